// The actions that a game defines, and each player's stick and pointer, as scripts see them.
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

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("label", self.label);
        field("controls", self.controls);
        field("defined_by", self.defined_by);
    }
};

/// What one player is doing with one action.
struct Pressing {
    float value = 0;
    std::optional<Tick> pressed_at;
    std::optional<Tick> released_at;

    bool is_held() const { return value >= 0.5f; }
    void fields(this auto& self, auto&& field) {
        field("value", self.value);
        field("pressed_at", self.pressed_at);
        field("released_at", self.released_at);
    }
};

/// What one player is doing with the controls.
struct Handset {
    Table<std::string, Pressing> actions;
    /// In place of what is wanted of everyone.
    std::optional<bool> wants_stick;
    Vec2 stick{};
    std::optional<Pose> pointer; ///< It points along its Z.

    void fields(this auto& self, auto&& field) {
        field("actions", self.actions);
        field("wants_stick", self.wants_stick);
        field("stick", self.stick);
        field("pointer", self.pointer);
    }
};

struct ButtonsState {
    /// The first two are every game's: the pointer's button, and Walk's jump.
    static constexpr std::array<std::string_view, 2> built_in{"press", "jump"};

    std::vector<ScriptAction> actions{{"press"}, {"jump"}};
    bool wants_stick = false;
    Table<PlayerId, Handset> handsets;

    void fields(this auto& self, auto&& field) {
        field("actions", self.actions);
        field("wants_stick", self.wants_stick);
        field("handsets", self.handsets);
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
    /// Whether it went down in this tick, for anyone.
    bool was_pressed(std::string_view name) const;

    /// Takes the place of one with its name. False when there is no room.
    bool define(const ScriptAction& action);
    void forget_those_of(RunId run);

    const Handset& of(PlayerId player) const;
    Pressing pressing(PlayerId player, const std::string& action) const;
    bool wants_stick(PlayerId player) const {
        return of(player).wants_stick.value_or(state_.wants_stick);
    }
    /// With no player, of everyone.
    void want_stick(PlayerId player, bool wanted);
    void let_go(PlayerId player);
    void forget_player(PlayerId player) { state_.handsets.erase(player); }
    /// For a mirror.
    void mirror(std::vector<ScriptAction> actions) { state_.actions = std::move(actions); }

    // These two are the journal's actor's.
    void obey(const command::Act& act);
    void obey(const command::Steer& steer);

private:
    Handset& handset(PlayerId player);

    const Handset idle_;
    Journal& journal_;
};

} // namespace romp
