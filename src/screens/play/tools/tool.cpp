#include "screens/play/tools/tool.hpp"

namespace romp {

std::optional<Pick> Aim::pick() const {
    const float slack_dp = device == Device::mouse ? 7 : 16;
    const float metres_per_pixel =
        2 * glm::distance(camera.eye, camera.target) * camera.spread(view).y / view.y;
    // Someone who is walking never points at themselves.
    const ThingId walker = player().avatar.thing();
    return romp::pick(world(), ray(), std::span(&walker, walker != ThingId::none ? 1 : 0),
                      slack_dp * scale * metres_per_pixel);
}

Pick Aim::pick_or_air() const {
    // The lawn near the horizon is hundreds of metres off, where nothing could be seen.
    const float reach = 4 * glm::distance(camera.eye, camera.target) + 10;
    const std::optional<Pick> seen = pick();
    const bool counts =
        seen && (seen->thing != ThingId::none || glm::distance(seen->point, camera.eye) < reach);
    return counts ? *seen : Pick{.point = ray().at(reach)};
}

Markers Aim::highlight() const {
    const std::optional<Pick> seen = in_world ? pick() : std::nullopt;
    if (!seen) {
        return {};
    }
    return seen->thing != ThingId::none ? Markers{.glowing = seen->thing}
                                        : Markers{.target = seen->point};
}

void Tool::press(const Aim& aim) {
    if (aim.device != Device::finger) {
        use(aim);
    }
}

void Tool::release(const Aim& aim) {
    if (aim.device == Device::finger && aim.in_world) {
        use(aim);
    }
}

} // namespace romp
