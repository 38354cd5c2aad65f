#include "game/hearing/listener.hpp"

#include "game/systems.hpp"

namespace romp {
namespace {

/// Of the player's height.
constexpr float ear_height = 0.88f;

} // namespace

Listener listener_of(const Systems& systems, const Player& player, Vec3 eye, Vec3 target) {
    const Vec3 level = normalized_or(flat(target - eye), -z_axis);
    if (const std::optional<SoundSpot>& ears = systems.acoustics->now().ears) {
        return {place_of(systems, *ears), level, ears->thing, true};
    }
    if (const ThingId walker = player.avatar.thing();
        walker != ThingId::none && !systems.theatre.now().shot) {
        const Bounds body = systems.bounds(walker);
        return {body.bottom_centre() + y_axis * (ear_height * body.size().y), level, walker, true};
    }
    return {.position = eye, .facing = normalized_or(target - eye, -z_axis), .target = target};
}

Listener listener_of(const Systems& systems, const Player& player) {
    return listener_of(systems, player, player.viewpoint.eye(), player.viewpoint.target());
}

Vec3 place_of(const Systems& systems, const SoundSpot& spot) {
    return systems.pose(spot.thing).value_or(Pose{}) * spot.point;
}

} // namespace romp
