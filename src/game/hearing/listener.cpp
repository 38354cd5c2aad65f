#include "game/hearing/listener.hpp"

#include "game/systems.hpp"

namespace romp {
namespace {

/// Of the player's height.
constexpr float ear_height = 0.88f;

} // namespace

Listener listener_of(const Systems& systems, Vec3 eye, Vec3 target) {
    const Vec3 level = normalized_or(flat(target - eye), -z_axis);
    if (const std::optional<SoundSpot>& ears = systems.acoustics->now().ears) {
        return {place_of(systems, *ears), level, ears->thing, true};
    }
    if (const ThingId player = systems.avatar.thing();
        player != ThingId::none && !systems.theatre.now().shot) {
        const Bounds body = systems.bounds(player);
        return {body.bottom_centre() + y_axis * (ear_height * body.size().y), level, player, true};
    }
    return {eye, normalized_or(target - eye, -z_axis)};
}

Listener listener_of(const Systems& systems) {
    return listener_of(systems, systems.creatures.viewer(), systems.viewpoint.target());
}

Vec3 place_of(const Systems& systems, const SoundSpot& spot) {
    return systems.pose(spot.thing).value_or(Pose{}) * spot.point;
}

} // namespace romp
