// People and animals: walking at a wished-for velocity, tumbling, and getting up.
#pragma once

#include "play/creatures/journey.hpp"
#include "play/creatures/mind.hpp"

namespace romp::console {

struct Creature {
    enum class State : std::uint8_t { standing, down, getting_up };

    static constexpr Number fastest_walk = 2.1;

    Actor* actor = nullptr; ///< Null while this seat is free.
    bool is_a_player = false;
    State state = State::standing;
    bool wants_up = false;
    bool is_told = false; ///< `play.walk` has set its wish.
    Tick since = 0;
    Tick air_ticks = 0;
    Tick landed = 0; ///< From a real fall.
    Vec wish;
    Number speed; ///< Over the ground.
    Number metres;
    std::int32_t spin = 0; ///< Of a tumble, each tick.
    Name pastime = 0;      ///< A clip for when it stands still.
    Mind mind;
    Journey journey;

    bool is_in_the_air() const;
    void leap(const Vec& velocity);
    /// False if it is down already.
    bool fall(const Vec& push);
    void pose(Figure& figure) const;
};

class Creatures {
public:
    Creature* begin() { return seats_.begin(); }
    Creature* end() { return seats_.end(); }

    int free_seats() const;
    void adopt(Actor& actor);
    void tick();

private:
    std::array<Creature, format::most_creatures + format::most_players> seats_;
};

} // namespace romp::console
