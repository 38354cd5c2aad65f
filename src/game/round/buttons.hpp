// The actions that a game defines, and the player's stick and pointer, as scripts see them.
#pragma once

#include "game/scripts/script_run.hpp"
#include "world/commands.hpp"
#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

struct ScriptAction {
    std::string name;
    std::string label;
    std::string controls;          ///< Such as "key E, pad x". Only the screens can read it.
    std::vector<RunId> defined_by; ///< It lasts while any of them does.
    float value = 0;
    std::optional<Tick> pressed_at;
    std::optional<Tick> released_at;

    bool is_held() const { return value >= 0.5f; }

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("label", self.label);
        field("controls", self.controls);
        field("defined_by", self.defined_by);
        field("value", self.value);
        field("pressed_at", self.pressed_at);
        field("released_at", self.released_at);
    }
};

struct ButtonsState {
    /// The first two are every game's: the pointer's button, and Walk's jump.
    static constexpr std::array<std::string_view, 2> built_in{"press", "jump"};

    std::vector<ScriptAction> actions{{"press"}, {"jump"}};
    bool wants_stick = false;
    Vec2 stick{};
    std::optional<Pose> pointer; ///< It points along its Z.

    void fields(this auto& self, auto&& field) {
        field("actions", self.actions);
        field("wants_stick", self.wants_stick);
        field("stick", self.stick);
        field("pointer", self.pointer);
    }
};

class Buttons final : public SystemWith<ButtonsState> {
public:
    static constexpr std::size_t most_actions = 32;

    explicit Buttons(Journal& journal) : journal_(journal) {}

    const ButtonsState& now() const { return state_; }
    /// Those that scripts have defined, in the order that they first did.
    std::span<const ScriptAction> defined() const {
        return std::span(state_.actions).subspan(ButtonsState::built_in.size());
    }
    /// Null when there is none.
    const ScriptAction* find(std::string_view name) const;
    /// Whether it went down in this tick.
    bool was_pressed(std::string_view name) const;

    /// Takes the place of one with its name. False when there is no room.
    bool define(const ScriptAction& action);
    void forget_those_of(RunId run);
    void want_stick(bool wanted) { state_.wants_stick = wanted; }
    void obey(const command::Act& act);
    void obey(const command::Steer& steer);

private:
    Journal& journal_;
};

} // namespace romp
