// The simulation as a value. It advances in fixed ticks from commands alone, reads no clock, device
// or file, and can be saved, restored and hashed with the same result on any number of threads.
#pragma once

#include "game/bat.hpp"
#include "game/hand.hpp"
#include "game/thrower.hpp"

namespace romp {

class World {
public:
    /// `blocks` must outlive the world, and hold every block that the level names.
    explicit World(const Blocks& blocks, Level level = {}, const PhysicsOptions& options = {});
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Obeys the commands in order, then moves time on. One that isn't valid is ignored.
    void tick(std::span<const Command> commands = {});

    Tick now() const { return journal_.now(); }
    std::span<const Event> events() const { return journal_.events(); }
    std::span<const Bump> bumps() const { return dynamics_.bumps(); }

    Bytes snapshot() const;
    /// Takes a snapshot of any world that has the same blocks.
    void restore(std::span<const std::byte> snapshot);
    std::uint64_t hash() const { return hash_of(snapshot()); }

    const Level& level() const { return editor_.level(); }
    const Physics& physics() const { return physics_; }
    const Things& things() const { return things_; }
    const People& people() const { return people_; }
    const Editor& editor() const { return editor_; }
    const Hand& hand() const { return hand_; }
    const Bat& bat() const { return bat_; }

    /// Of a thing that exists, as it is posed now.
    Bounds bounds(ThingId id) const;

private:
    void obey(const Command& command);
    void tap(const command::Tap& tap);

    Journal journal_;
    Physics physics_;
    Dynamics dynamics_{physics_, journal_};
    Things things_;
    People people_{things_, physics_, dynamics_, journal_};
    Editor editor_;
    Hand hand_{things_, people_, editor_, physics_, journal_};
    Bat bat_{things_, people_, physics_, journal_};
    Thrower thrower_;

    /// In tick order.
    std::array<System*, 7> systems_{&editor_, &things_,   &thrower_, &hand_,
                                    &bat_,    &dynamics_, &people_};
};

} // namespace romp
