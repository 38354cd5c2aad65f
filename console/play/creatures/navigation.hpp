// Finding routes over the cooked footholds, by A*. One search runs at a time, a few steps a tick.
#pragma once

#include "play/creatures/creatures.hpp"

namespace romp::console {

class Navigation {
public:
    void work_in(void* room);
    void* room() const { return notes_; }

    void send(Creature& creature, const Vec& goal, bool runs, bool is_a_whim);
    /// These two end its journey with no event. `pause` remembers one that failed.
    void stop(Creature& creature);
    void pause(Creature& creature);
    void tick();

    Vec place_of(int foothold) const;
    /// Whether a creature could walk straight from one to the other. Off the map, it is taken to.
    bool is_clear(const Vec& from, const Vec& to) const;

private:
    static constexpr int none = -1;
    static constexpr std::uint8_t on_foot = 0xff;

    /// Of one foothold. A mark counts only while it is that of the present search.
    struct Note {
        std::uint16_t steps = 0;
        std::uint16_t before = 0;
        std::uint8_t way_in = on_foot; ///< Or which of `bridges_`.
        std::uint8_t reached = 0;
        std::uint8_t blocked = 0;
        std::uint8_t bridged = 0;
    };
    static_assert(sizeof(Note) == format::foothold_room);

    struct Bridge {
        int from = 0;
        int to = 0;
        Journey::Hop hop;
    };

    // In navigation.cpp: the map.
    int foothold_in(int column, int row, Number height, Number within) const;
    int foothold_at(const Vec& point) const;
    /// The nearest that isn't blocked, a few cells round.
    int foothold_near(const Vec& point) const;
    int neighbour(int foothold, int side) const;
    void block_obstacles();
    void build_bridges();

    // In search.cpp.
    void begin_search(Creature& creature);
    std::uint32_t estimate(int foothold) const;
    void reach(int foothold, int before, int steps, std::uint8_t way_in);
    void search_on();
    void finish_search();

    Note* notes_ = nullptr;
    std::uint8_t mark_ = 1;
    Creature* searcher_ = nullptr;
    int next_seat_ = 0;
    int start_ = 0;
    int goal_ = 0;
    /// A heap of estimates, each with its foothold in the low half.
    ShortList<std::uint32_t, 1024> frontier_;
    ShortList<Bridge, 32> bridges_;
};

} // namespace romp::console
