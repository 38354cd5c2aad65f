// `Goo`: turning what has melted off a prop into drops.
#include "assets/sculpt.hpp"
#include "game/goo/goo.hpp"
#include "game/systems.hpp"
#include "matter/original.hpp"

namespace romp {
namespace {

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

/// Just outside it, somewhere on its shoulders.
Vec3 place_on(const Thing& thing, const Physics& physics, Random& random) {
    const Bounds bounds = physics.bounds(thing.body);
    const Vec3 out = turn_by_yaw(random.between(0, 2 * pi)) * Vec3(1, random.between(0, 0.9f), 0);
    const float far = glm::length(bounds.size()) + 1;
    const Ray inward{bounds.centre() + glm::normalize(out) * far, -glm::normalize(out)};
    const std::optional<Touch> skin =
        physics.cast_ray_at(physics.shape(thing.body), physics.pose(thing.body), inward, far);
    return (skin ? skin->point + skin->normal * (fluid::spacing / 2) : bounds.centre()) +
           y_axis * (fluid::spacing / 4);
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
        for (auto count = drops_in(runoff->before); count < drops_in(runoff->after); ++count) {
            const Vec3 place = pits.empty()
                                   ? place_on(thing, world_.physics, state_.random)
                                   : state_.random.pick(pits) + y_axis * (fluid::spacing / 2) +
                                         jitter(fluid::spacing / 2);
            fluid::Drop& drop = add(*kind, place, world_.physics.velocity(thing.body).linear);
            if (has_own_colour) {
                drop.tint = tint_of(thing, *world_.fractures);
            }
        }
    }
}

} // namespace romp
