#include "game/round/buttons.hpp"

namespace romp {

const ScriptAction* Buttons::find(std::string_view name) const {
    const auto found = std::ranges::find(state_.actions, name, &ScriptAction::name);
    return found != state_.actions.end() ? &*found : nullptr;
}

bool Buttons::was_pressed(std::string_view name) const {
    const ScriptAction* action = find(name);
    return action != nullptr && action->pressed_at == journal_.now();
}

bool Buttons::define(const ScriptAction& action) {
    const auto known = std::ranges::find(state_.actions, action.name, &ScriptAction::name);
    if (known != state_.actions.end()) {
        known->label = action.label;
        known->controls = action.controls;
        for (const RunId run : action.defined_by) {
            std::erase(known->defined_by, run);
            known->defined_by.push_back(run);
        }
    } else if (defined().size() < most_actions) {
        state_.actions.push_back(action);
    } else {
        return false;
    }
    return true;
}

void Buttons::forget_those_of(RunId run) {
    for (auto action = state_.actions.begin(); action != state_.actions.end();) {
        const bool is_over = std::erase(action->defined_by, run) > 0 && action->defined_by.empty();
        action = is_over ? state_.actions.erase(action) : action + 1;
    }
}

void Buttons::obey(const command::Act& act) {
    const auto action = std::ranges::find(state_.actions, act.name, &ScriptAction::name);
    if (action == state_.actions.end()) {
        return;
    }
    const bool was_held = action->is_held();
    action->value = act.value;
    if (action->is_held() != was_held) {
        (was_held ? action->released_at : action->pressed_at) = journal_.now();
        journal_.raise(
            {.kind = was_held ? Event::Kind::act_ended : Event::Kind::acted, .text = act.name});
    }
}

void Buttons::obey(const command::Steer& steer) {
    state_.stick = steer.stick;
    state_.pointer = steer.pointer.transform([](const Ray& ray) {
        return Pose{ray.origin, turn_between(z_axis, glm::normalize(ray.direction))};
    });
}

} // namespace romp
