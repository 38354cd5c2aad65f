#include "minds/action.hpp"

namespace romp::minds {
namespace {

/// The seconds that each takes to go all the way from 0 to 1, or back.
constexpr struct {
    float starving = 45;
    float eating = 30;
    float parching = 300;
    float drinking = 5;
    float tiring = 240;
    float tiring_at_a_run = 60;
    float resting = 22;
} need_tuning;

} // namespace

Needs needs_after(Needs needs, const Species& species, Action action, float speed, float seconds) {
    const auto change = [seconds](float& need, float rate) {
        need = std::clamp(need + rate * seconds, 0.0f, 1.0f);
    };
    const bool is_settled = speed < 0.6f * species.walk_speed;
    change(needs.hunger, action == Action::graze ? -1 / need_tuning.eating
                                                 : species.appetite / need_tuning.starving);
    change(needs.thirst, action == Action::drink && is_settled
                             ? -1 / need_tuning.drinking
                             : species.appetite / need_tuning.parching);
    change(needs.tiredness, action == Action::rest
                                ? -1 / need_tuning.resting
                                : 1 / glm::mix(need_tuning.tiring, need_tuning.tiring_at_a_run,
                                               std::min(speed / species.run_speed, 1.0f)));
    return needs;
}

} // namespace romp::minds
