// All that changes as a game is played. The API's operations take no world to act on, so there is
// just one.
#pragma once

#include "play/camera.hpp"
#include "play/creatures/creatures.hpp"
#include "play/creatures/navigation.hpp"
#include "play/players.hpp"
#include "play/rules.hpp"
#include "play/scripts/scripts.hpp"
#include "play/show.hpp"
#include "play/space/queries.hpp"
#include "play/space/triggers.hpp"
#include "play/store.hpp"
#include "play/tweens.hpp"

#include <algorithm>
#include <utility>

namespace romp::console {

inline constexpr Number tick_seconds = 1.0 / ticks_per_second;

constexpr Tick ticks_in(Number seconds) {
    return static_cast<Tick>((std::int64_t{seconds.raw()} * ticks_per_second + Number::one / 2) >>
                             16);
}
constexpr Number seconds_in(Tick ticks) {
    return Number(ticks / ticks_per_second) + Number(ticks % ticks_per_second) / ticks_per_second;
}

/// Xorshift.
class Random {
public:
    explicit Random(std::uint32_t seed = 0) : state_(seed * 2'654'435'761u | 1) {}

    std::uint32_t next() {
        state_ ^= state_ << 13;
        state_ ^= state_ >> 17;
        return state_ ^= state_ << 5;
    }
    Number between(Number low, Number high) {
        return low + (high - low) * Number::from_raw(static_cast<std::int32_t>(next() >> 16));
    }
    std::uint32_t state() const { return state_; }

private:
    std::uint32_t state_;
};

/// It begins afresh with each level.
struct World {
    Level level;
    Tick now = 0;
    Random random;
    Actors actors;
    Players players;
    Rules rules;
    Tweens tweens;
    Creatures creatures;
    Navigation navigation;
    Triggers triggers;
    Camera camera;
    Show show;
    Obstacles obstacles; ///< For whichever query is under way.
    Scripts scripts;

    /// Makes a thing, and starts its recipe. Null if there is no room.
    Actor* spawn(const Kind& kind, const Vec& position, Angle yaw);
    void forget(Actor& actor);
    void forget(const Run& run);

    // These know of scenery too, and give nothing for what has gone.
    std::optional<Text> block_of(Thing thing) const;
    std::optional<Vec> position_of(Thing thing) const;
};

/// What goes along from one level to the next.
struct Luggage {
    Store store;
    Number score;
    int lives = -1;
    std::array<bool, most_players> has_joined{};
    Pads pads;
};

namespace seat {
/// Raw memory, since a constructed world would make the program's file that much bigger.
template <class T>
struct Of {
    alignas(T) static inline std::byte bytes[sizeof(T)]; // NOLINT(*-non-const-global-*,*-c-arrays)
};
} // namespace seat

inline World& world() {
    return *reinterpret_cast<World*>(seat::Of<World>::bytes);
}
inline Luggage& luggage() {
    return *reinterpret_cast<Luggage*>(seat::Of<Luggage>::bytes);
}

} // namespace romp::console
