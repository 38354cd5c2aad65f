// The last minute of a world, recorded beside it. Any tick of it can be shown at no cost, and the
// world can be taken back to exactly what it was then.
#pragma once

#include "base/files.hpp"
#include "base/pool.hpp"
#include "game/rewind/reel.hpp"
#include "world/commands.hpp"
#include "world/events.hpp"

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace romp {

class World;

struct TimelineLimits {
    Tick longest = 60 * Tick{ticks_per_second};
    /// The oldest seconds go to keep within this. With none, nothing is recorded.
    std::size_t most_bytes = 256 * megabyte;
};

/// It begins after a world's first tick, so that what the world was opened with is never undone.
/// It holds nothing in Build, and begins anew afterwards.
class Timeline {
public:
    /// A hit, a fall or a point: something worth finding again.
    struct Landmark {
        Tick tick = 0;
        Event::Kind kind = Event::Kind::hit;
    };

    explicit Timeline(const TimelineLimits& limits = {}) : limits_(limits) {}

    /// Call after every tick, with the commands that it was given.
    void record(const World& world, std::span<const Command> commands);

    /// Before the first tick, in Build, and while the world is too big to record.
    bool empty() const { return stretches_.empty(); }
    /// The ticks that can be reached, both included. They are the same when it is empty.
    Tick oldest() const;
    Tick newest() const { return newest_; }
    std::size_t bytes() const;
    std::vector<Landmark> landmarks() const;

    // These two take the nearest tick that there is, and need a timeline that isn't empty.
    Moment moment_at(Tick tick) const;
    /// Makes `world` what it was at `tick`, scripts and all, and forgets what came after. Gives how
    /// many ticks had to be simulated again.
    int go_back(World& world, Tick tick);

private:
    /// A keyframe, and the rest of the second that starts with it.
    struct Stretch {
        Tick first = 0;
        Bytes keyframe;
        /// Those of each tick since the keyframe.
        PooledList<PooledList<Command>> commands;
        std::size_t command_bytes = 0;
        Reel reel;
        PooledList<Landmark> landmarks;
    };

    /// When recording was given up, and how big the world was.
    struct Overflow {
        Tick tick = 0;
        std::size_t bodies = 0;
    };

    bool is_worth_starting(const World& world) const;
    Bytes take_keyframe(const World& world);
    void begin_stretch(const World& world, Bytes keyframe);
    void extend_stretch(const World& world, std::span<const Command> commands);
    void film(const World& world);
    void keep_within_limits(const World& world);
    std::size_t stretch_index(Tick tick) const;

    TimelineLimits limits_;
    std::deque<Stretch, Pooled<Stretch>> stretches_;
    /// That of the last stretch to go, for the next to be written over.
    Bytes spare_keyframe_;
    Tick newest_ = 0;
    std::uint32_t start_ = 0; ///< Which of the world's starts is being recorded.
    std::optional<Overflow> overflow_;
};

} // namespace romp
