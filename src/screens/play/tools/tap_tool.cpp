#include "screens/play/tools/tap_tool.hpp"

namespace romp {

void TapTool::use(const Aim& aim) {
    if (const std::optional<Pick> seen = aim.pick()) {
        aim.simulation.send(command::Use{block_.id, seen->thing, seen->point, seen->normal});
        point_ = seen->point;
        ++uses_;
    }
}

Markers TapTool::update(const Aim& aim) {
    const Pick seen =
        aim.in_world ? aim.pick_or_air() : Pick{.point = point_.value_or(aim.camera.target)};
    point_ = seen.point;
    return {.glowing = seen.thing, .tool = Markers::InHand{&block_, seen.point, {}, uses_}};
}

} // namespace romp
