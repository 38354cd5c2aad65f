// Runs a world ahead of what is known of the other peers' inputs, and goes back to put it right.
//
// A snapshot or a check "of tick N" is of the world when its clock says N, before that tick's
// inputs.
#pragma once

#include "game/world.hpp"
#include "net/rollback/inputs.hpp"
#include "net/rollback/retelling.hpp"

namespace romp::net::rollback {

struct GuessTuning {
    /// Between snapshots of ticks that may yet prove wrong.
    Tick snapshot_every = 4;
    Tick check_every = 32;
    std::size_t kept_checks = 10;
    Tick kept_inputs = 20 * Tick{ticks_per_second};
};
inline constexpr GuessTuning guess_tuning;

/// `World::hashes`, without their names.
using Hashes = PooledList<std::uint64_t>;
Hashes hashes_of(const World& world);

/// Models that have been loaded go straight onto the world's shelf, which is in no snapshot. True
/// if there were any.
bool take_supplies(World& world, std::span<const Command> commands);

class Guesswork {
public:
    struct Tally {
        std::int64_t rollbacks = 0; ///< For a wrong guess, and not for a check.
        std::int64_t ticks_again = 0;
        std::int64_t checks = 0;
    };

    Guesswork(const World& world, std::span<const PlayerId> peers);

    const Table<PlayerId, Track>& tracks() const { return tracks_; }
    /// The world's clock.
    Tick now() const { return now_; }
    /// Every input before this is known.
    Tick confirmed() const;
    const Tally& tally() const { return tally_; }

    /// Does nothing for a tick that is known already.
    void learn(PlayerId peer, Tick tick, Input input);
    /// Runs again whatever was guessed wrong, and leaves the clock where it was.
    void correct(World& world);
    /// Corrects, and runs one new tick. The world's events are then those that are yet to be told.
    void advance(World& world);
    /// Something else has changed the world, and the next correction is to undo that.
    void distrust() { wrong_from_ = 0; }

    /// Checks are of confirmed ticks, `check_every` apart from the first.
    Tick last_checked() const { return next_check_ - guess_tuning.check_every; }
    /// Null unless that is one of the latest checks.
    const Hashes* checked(Tick tick) const;
    /// The hashes of each tick since the check before this one, found by running them again. Empty
    /// if that is too long ago.
    std::vector<Hashes> trail_to(World& world, Tick check) const;

private:
    static constexpr Tick never = std::numeric_limits<Tick>::max();

    struct Check {
        Hashes hashes;
        Bytes snapshot;
    };

    void run_tick(World& world) const;
    void check(const World& world);
    void keep_snapshot(const World& world);
    void drop_snapshot(PooledMap<Tick, Bytes>::iterator snapshot);

    Table<PlayerId, Track> tracks_;
    Tick now_;
    Tick wrong_from_ = never;
    Tick next_check_;
    /// The first is never of a guess.
    PooledMap<Tick, Bytes> snapshots_;
    /// Copying into these is quicker than into new memory.
    std::vector<Bytes> spare_;
    PooledMap<Tick, Check> checks_;
    Retelling retelling_;
    Tally tally_;
};

} // namespace romp::net::rollback
