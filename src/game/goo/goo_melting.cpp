// `Goo`: turning what has melted off a prop into drops.
#include "assets/sculpt.hpp"
#include "game/goo/goo.hpp"
#include "game/systems.hpp"
#include "matter/original.hpp"

namespace romp {
namespace {

constexpr int most_steps_out = 14;

std::string_view melt_of(const Stuff& stuff) {
    if (!stuff.melts_into.empty()) {
        return stuff.melts_into;
    }
    if (stuff.melts_at < heat_tuning.radiant || stuff.melts_at == Stuff::never) {
        return "goo";
    }
    return stuff.substance == Substance::metal ? "aluminium" : "lava";
}

fluid::Tint tint_of(const Thing& thing, Fractures& fractures) {
    const auto bytes = sculpt::srgb_bytes(
        thing.look.paint ? *thing.look.paint
                         : fractures.whole(Original::of(*thing.block, thing.look)).colour);
    return {bytes[0], bytes[1], bytes[2]};
}

/// From just outside it, somewhere on its lower half.
Ray spring_on(const Thing& thing, const Physics& physics, Random& random) {
    const Bounds bounds = physics.bounds(thing.body);
    const Vec3 out = turn_by_yaw(random.between(0, 2 * pi)) * x_axis;
    const Vec3 core =
        bounds.bottom_centre() + y_axis * (random.between(0.05f, 0.6f) * bounds.size().y);
    const float far = glm::length(bounds.size());
    const std::optional<Touch> skin = physics.cast_ray_at(
        physics.shape(thing.body), physics.pose(thing.body), {core + out * far, -out}, far);
    const Vec3 way = glm::normalize(out + 0.6f * y_axis);
    return {(skin ? skin->point : core) + (out + y_axis) * (fluid::spacing / 2), way};
}

std::vector<Vec3> places_near(std::span<const fluid::Drop> drops, const Bounds& bounds) {
    const Vec3 margin = Vec3(2 + most_steps_out / 2.0f) * fluid::spacing;
    std::vector<Vec3> places;
    for (const fluid::Drop& drop : drops) {
        if (glm::clamp(drop.position, bounds.low - margin, bounds.high + margin) == drop.position) {
            places.push_back(drop.position);
        }
    }
    return places;
}

/// A melt wells up through whatever lies on it. Made among other drops, it would burst out of them.
Vec3 clear_of(std::span<const Vec3> taken, Ray spring) {
    Vec3 place = spring.origin;
    const auto is_in_the_way = [&](Vec3 other) {
        return glm::dot(other - place, other - place) < fluid::spacing * fluid::spacing;
    };
    for (int step = 0; step < most_steps_out && std::ranges::any_of(taken, is_in_the_way); ++step) {
        place += spring.direction * (fluid::spacing / 2);
    }
    return place;
}

} // namespace

void Goo::gather_melt() {
    for (const auto& [id, heated] : world_.heat.all()) {
        const std::optional<Runoff> runoff =
            heated.thaw.runny > 0 ? world_.heat.drain(id) : std::nullopt;
        const std::optional<Stuffs::MakeUp> make_up =
            runoff ? world_.stuffs.of(id, Stuffs::Harm::on_purpose) : std::nullopt;
        const std::optional<std::uint8_t> kind =
            make_up ? called(melt_of(make_up->stuff)) : std::nullopt;
        if (!runoff || !make_up || !kind) {
            continue;
        }
        const Thing& thing = world_.things.at(id);
        const fluid::Liquid& liquid = state_.liquids[*kind];
        const auto drops_in = [&](float volume) {
            return std::lround(volume * liquid.solid_density / liquid.density / fluid::drop_volume);
        };
        const bool has_own_colour =
            make_up->stuff.melts_into.empty() || (thing.look.paint && liquid.opacity == 1);
        std::vector<Vec3> pits;
        for (const auto& [scalded, point] : scalded_) {
            if (scalded == id && !heated.warmth.torched) {
                pits.push_back(point);
            }
        }
        const auto count = drops_in(runoff->after) - drops_in(runoff->before);
        std::vector<Vec3> taken = count > 0 ? places_near(drops_, world_.physics.bounds(thing.body))
                                            : std::vector<Vec3>();
        for (auto left = count; left > 0; --left) {
            const Vec3 place = clear_of(
                taken,
                pits.empty()
                    ? spring_on(thing, world_.physics, state_.random)
                    : Ray{state_.random.pick(pits) + flat(jitter(fluid::spacing / 4)), y_axis});
            taken.push_back(place);
            fluid::Drop& drop = add(*kind, place, world_.physics.velocity(thing.body).linear);
            if (has_own_colour) {
                drop.tint = tint_of(thing, *world_.fractures);
            }
        }
    }
}

} // namespace romp
