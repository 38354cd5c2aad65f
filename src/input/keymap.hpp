// The controls as they are now: Romp's own and the open game's, with the player's changes.
#pragma once

#include "base/error.hpp"
#include "base/pool.hpp"
#include "input/bindings.hpp"
#include "input/rebindings.hpp"

#include <array>
#include <span>

namespace romp {

/// An action that a game adds.
struct GameAction {
    std::string name;
    std::string label;
    std::string controls; ///< Such as "key E, pad x".

    bool operator==(const GameAction&) const = default;
};

/// A list of actions that can be rebound.
enum class ActionSet : std::uint8_t { play, walk, build, look, game };

inline constexpr auto action_set_names =
    std::to_array<std::string_view>({"play", "walk", "build", "look", "game"});

class Keymap {
public:
    Keymap() { remake(); }

    void rebind(const Rebindings& rebindings);
    /// An action whose controls can't be read is left with none, and the first such is the error.
    Result<> set_game_actions(std::string game, std::span<const GameAction> actions);

    const Rebindings& rebindings() const { return rebindings_; }
    std::span<const GameAction> game_actions() const { return game_actions_; }
    std::optional<Action> game_action_named(std::string_view name) const;
    /// All that work in a context, the game's included.
    const Bindings& in(InputContext context, bool typing = false) const;
    bool uses_gyro() const;

    /// In the order in which they are listed for the player.
    std::vector<Action> actions_of(ActionSet set) const;
    Bindings bindings_of(ActionSet set, Action action) const;
    /// The player's changes, with one more. Another action of the set loses any control that this
    /// one gains.
    Rebindings with(ActionSet set, Action action, const Bindings& bindings) const;
    Rebindings with_usual(ActionSet set) const;

    /// Such as "E" or "LB + A". Empty if the device has no control for it.
    std::string control_of(Action action, InputContext context, Device device) const;
    /// A hint, with each usual control in square brackets replaced by what does its job now.
    PooledText reworded(std::string_view hint, InputContext context, Device device) const;

private:
    Bindings usual(ActionSet set) const;
    Rebindings::Changes& changes_in(Rebindings& rebindings, ActionSet set) const;
    std::string_view name_in(ActionSet set, Action action) const;
    void remake();

    Rebindings rebindings_;
    std::string game_;
    std::vector<GameAction> game_actions_;
    std::array<Bindings, action_set_names.size()> by_set_;
    std::array<Bindings, input_context_count> by_context_;
    std::array<Bindings, input_context_count> while_typing_;
};

} // namespace romp
