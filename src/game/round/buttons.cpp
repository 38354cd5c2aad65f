#include "game/round/buttons.hpp"

namespace romp {

const ScriptAction* Buttons::find(std::string_view name) const {
    const auto found = std::ranges::find(state_.actions, name, &ScriptAction::name);
    return found != state_.actions.end() ? &*found : nullptr;
}

bool Buttons::was_pressed(std::string_view name) const {
    return std::ranges::any_of(std::views::keys(state_.handsets), [&](PlayerId player) {
        return pressing(player, std::string(name)).pressed_at == journal_.now();
    });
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
        for (auto& [player, each] : state_.handsets) {
            if (is_over) {
                each.actions.erase(action->name);
            }
        }
        action = is_over ? state_.actions.erase(action) : action + 1;
    }
}

const Handset& Buttons::of(PlayerId player) const {
    const Handset* found = state_.handsets.find(player);
    return found != nullptr ? *found : idle_;
}

Handset& Buttons::handset(PlayerId player) {
    Handset* found = state_.handsets.find(player);
    return found != nullptr ? *found : state_.handsets.set(player, {});
}

Pressing Buttons::pressing(PlayerId player, const std::string& action) const {
    const Pressing* found = of(player).actions.find(action);
    return found != nullptr ? *found : Pressing{};
}

void Buttons::want_stick(PlayerId player, bool wanted) {
    if (player != PlayerId::none) {
        handset(player).wants_stick = wanted;
        return;
    }
    state_.wants_stick = wanted;
    for (auto& [id, each] : state_.handsets) {
        each.wants_stick.reset();
    }
}

void Buttons::let_go(PlayerId player) {
    const OnBehalf theirs(journal_, player);
    for (const std::string& name : of(player).actions.ids()) {
        obey(command::Act{name, 0});
    }
    obey(command::Steer{});
}

void Buttons::obey(const command::Act& act) {
    if (find(act.name) == nullptr) {
        return;
    }
    Pressing action = pressing(journal_.actor(), act.name);
    const bool was_held = action.is_held();
    action.value = act.value;
    if (action.is_held() != was_held) {
        (was_held ? action.released_at : action.pressed_at) = journal_.now();
        journal_.raise(
            {.kind = was_held ? Event::Kind::act_ended : Event::Kind::acted, .text = act.name});
    }
    handset(journal_.actor()).actions.set(act.name, action);
}

void Buttons::obey(const command::Steer& steer) {
    Handset& own = handset(journal_.actor());
    own.stick = steer.stick;
    own.pointer = steer.pointer.transform([](const Ray& ray) {
        return Pose{ray.origin, turn_between(z_axis, glm::normalize(ray.direction))};
    });
}

} // namespace romp
