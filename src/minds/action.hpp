// What a creature can be doing, and the needs that drive it.
#pragma once

#include "minds/species.hpp"

namespace romp::minds {

enum class Action : std::uint8_t {
    idle,
    wander,
    watch,
    investigate,
    graze,
    drink,
    rest,
    regroup,
    flee,
    fight,
    hunt,
    order_moveto,
    order_follow,
    order_attack,
    order_hold,
    order_flee,
    order_interact,
};

inline constexpr auto action_names = std::to_array<std::string_view>(
    {"idle", "wander", "watch", "investigate", "graze", "drink", "rest", "regroup", "flee", "fight",
     "hunt", "order_moveto", "order_follow", "order_attack", "order_hold", "order_flee",
     "order_interact"});

/// The first so many are those that it chooses for itself.
inline constexpr std::size_t pastime_count = std::to_underlying(Action::order_moveto);

constexpr bool is_flight(Action action) {
    return action == Action::flee || action == Action::order_flee;
}

constexpr Tick ticks_in(float seconds) {
    return static_cast<Tick>(seconds * ticks_per_second);
}

inline constexpr auto need_names =
    std::to_array<std::string_view>({"hunger", "thirst", "tiredness"});

/// Each is from 0 to 1, which is worst.
struct Needs {
    float hunger = 0;
    float thirst = 0;
    float tiredness = 0;
    bool are_given = false; ///< By a script. Otherwise each creature starts with its own.

    /// In the order of `need_names`.
    auto& at(this auto& self, std::size_t index) {
        return *std::array{&self.hunger, &self.thirst, &self.tiredness}.at(index);
    }

    void fields(this auto& self, auto&& field) {
        field("hunger", self.hunger);
        field("thirst", self.thirst);
        field("tiredness", self.tiredness);
        field("are_given", self.are_given);
    }
};

/// What `seconds` of an action at that `speed` leave of them.
Needs needs_after(Needs needs, const Species& species, Action action, float speed, float seconds);

} // namespace romp::minds
