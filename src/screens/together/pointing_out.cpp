#include "screens/together/pointing_out.hpp"

#include "app/modules/simulation.hpp"
#include "screens/modes.hpp"

namespace romp {
namespace {

constexpr struct {
    float seconds_between = 0.045f;
    float least_metres = 0.01f;
} pointing_tuning;

bool looks_the_same(const Pointing& one, const Pointing& other) {
    return one.building == other.building && one.selection == other.selection &&
           (one.at && other.at ? glm::distance(*one.at, *other.at) < pointing_tuning.least_metres
                               : one.at == other.at);
}

} // namespace

void PointingOut::react(float seconds) {
    auto& simulation = modules_->get<Simulation>();
    seconds_since_sent_ += seconds;
    if (simulation.world().players().all().size() < 2 || simulation.is_paused() ||
        seconds_since_sent_ < pointing_tuning.seconds_between) {
        return;
    }
    const auto& modes = modules_->get<Modes>();
    const Pointing now{.at = modes.pointed_at(),
                       .building = modes.mode() == Mode::build,
                       .selection = modes.markers().selected |
                                    std::views::take(Pointing::most_selected) |
                                    std::ranges::to<std::vector>()};
    if (!looks_the_same(now, simulation.player().pointing) && !simulation.player().badge.away) {
        seconds_since_sent_ = 0;
        simulation.send(command::Point{now});
    }
}

} // namespace romp
