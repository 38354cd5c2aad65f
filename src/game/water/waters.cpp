// `Waters`: where the water is.
#include "game/water/waters.hpp"

#include "game/land/land.hpp"
#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    /// How fast a sea changes, each second.
    float tide = 0.6f;
    float freshening = 6;
    float roughening = 0.5f;
    /// A thing is let go this far above the water, so that it plops in.
    float drop = 0.3f;
} waters_tuning;

bool is_over_pond(const Pond& pond, Vec3 point) {
    const Vec3 apart = flat(point - pond.middle);
    return glm::dot(apart, apart) < pond.radius * pond.radius;
}

} // namespace

const Water& Waters::wanted() const {
    return world_.editor.settings().water;
}

// A sea that has only just come, or that is frozen in Build, has nothing to ease from.
std::optional<Sea> Waters::sea() const {
    return wanted().sea && state_.sea ? state_.sea : wanted().sea;
}

Water Waters::now() const {
    return {sea(), wanted().ponds};
}

std::optional<float> Waters::sea_level() const {
    return sea().transform([](const Sea& now) { return now.level; });
}

std::optional<float> Waters::surface_at(Vec3 point) const {
    return at(point).transform([](const WaterSpot& spot) { return spot.height; });
}

std::optional<WaterSpot> Waters::at(Vec3 point, float length) const {
    std::optional<WaterSpot> top;
    for (const Pond& pond : wanted().ponds) {
        if (is_over_pond(pond, point) && (!top || pond.middle.y > top->height)) {
            top = {pond.middle.y};
        }
    }
    const std::optional<Sea> now = sea();
    if (!top && !now) {
        return std::nullopt;
    }
    const float ground = world_.land->height_at(point);
    if (now) {
        const Waves waves = waves_.sea() == *now ? waves_ : Waves(*now);
        if (ground < now->level + waves.tallest()) {
            const double seconds = static_cast<double>(world_.journal.now()) / ticks_per_second;
            const WaterSpot spot = waves.at(world_.land->now(), point, seconds, length);
            top = top && top->height > spot.height ? top : spot;
        }
    }
    return top && top->height > ground ? top : std::nullopt;
}

// It takes the sea to be flat, so that what follows the pointer doesn't slide about on the waves.
std::optional<Vec3> Waters::cast_at(const Ray& ray, float reach) const {
    std::optional<Vec3> nearest;
    const auto meet = [&](float height, const Pond* pond) {
        const std::optional<float> along = ray.distance_to_height(height);
        if (ray.direction.y < 0 && along && *along < reach &&
            (pond == nullptr || is_over_pond(*pond, ray.at(*along))) &&
            world_.land->height_at(ray.at(*along)) < height) {
            reach = *along;
            nearest = ray.at(*along);
        }
    };
    for (const Pond& pond : wanted().ponds) {
        meet(pond.middle.y, &pond);
    }
    if (const std::optional<float> level = sea_level()) {
        meet(*level, nullptr);
    }
    return nearest;
}

std::optional<Vec3> Waters::drop_under(const Ray& pointer, float reach, const Landing& landing,
                                       const Ignored& ignored) const {
    const std::optional<Vec3> met = cast_at(pointer, reach);
    if (!met || world_.physics.cast_ray(pointer, glm::distance(pointer.origin, *met), ignored)) {
        return std::nullopt;
    }
    const float surface = std::max(surface_at(*met).value_or(met->y), met->y);
    const Vec3 clear = flat(*met) + y_axis * (surface + waters_tuning.drop);
    return glm::max(clear, landing.on_top_at(clear));
}

bool Waters::propel(ThingId id, Helm helm) {
    const bool is_afloat = state_.wet.contains(id) && world_.creatures.find(id) == nullptr;
    if (is_afloat) {
        state_.helms.set(id, helm);
    }
    return is_afloat;
}

void Waters::catch_up() {
    const std::optional<Sea> before = std::exchange(state_.sea, wanted().sea);
    if (!state_.sea) {
        return;
    }
    Sea& now = *state_.sea;
    if (before) {
        now.level = approach(before->level, now.level, waters_tuning.tide * tick_seconds);
        now.wind = approach(before->wind, now.wind, waters_tuning.freshening * tick_seconds);
        now.choppiness =
            approach(before->choppiness, now.choppiness, waters_tuning.roughening * tick_seconds);
    }
    if (waves_.sea() != now) {
        waves_ = Waves(now);
    }
}

void Waters::tick() {
    if (any() || state_.known.any()) {
        const bool is_roused = state_.known != wanted() || state_.sea != wanted().sea;
        if (is_roused) {
            state_.known = wanted();
            catch_up();
        }
        for (const auto& [id, thing] : world_.things.all()) {
            if (!thing.is_fixed()) {
                soak(id, thing, is_roused);
            }
        }
        for (const ThingId id : world_.things.touched()) {
            take_note_of(id);
        }
        state_.helms = {};
    }
    douse();
}

void Waters::take_note_of(ThingId id) {
    if (!state_.wet.contains(id)) {
        return;
    }
    if (const Thing& thing = world_.things.at(id); thing.is_fixed()) {
        forget(id);
        if (world_.creatures.find(id) != nullptr) {
            world_.creatures.soak(id, std::nullopt);
        }
    } else if (thing.body != BodyId::none) {
        // It may have another density.
        world_.physics.wake(thing.body);
    }
}

void Waters::forget(ThingId id) {
    state_.wet.erase(id);
    state_.helms.erase(id);
}

void Waters::mirror(const std::optional<Sea>& sea) {
    state_.sea = sea;
    waves_ = Waves(sea.value_or(Sea{}));
}

void Waters::load(SnapshotReader& in) {
    SystemWith::load(in);
    waves_ = Waves(state_.sea.value_or(Sea{}));
}

} // namespace romp
