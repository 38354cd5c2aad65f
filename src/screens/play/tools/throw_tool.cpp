#include "screens/play/tools/throw_tool.hpp"

namespace romp {

void ThrowTool::use(const Aim& aim) {
    // From far away the ball starts part of the way there, or it would fall short.
    constexpr float longest_flight = 20;
    const Vec3 target = aim.pick_or_air().point;
    const float distance = glm::distance(aim.ray().origin, target);
    const float head_start = std::max(std::min(aim.head_start > 0 ? 0.3f : 1.2f, distance / 3),
                                      distance - longest_flight);
    Vec3 from = aim.ray().at(head_start);
    from.y = std::max(from.y - (aim.head_start > 0 ? 0 : 0.8f),
                      std::min(from.y, aim.world().physics().ground_height(from) + 0.3f));
    aim.simulation.send(command::Throw{from, launch_velocity(from, target, Thrower::usual_speed)});
}

Markers ThrowTool::update(const Aim& aim) {
    return aim.highlight();
}

} // namespace romp
