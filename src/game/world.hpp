// The simulation as a value. It advances in fixed ticks from commands alone, reads no clock, device
// or file, and can be saved, restored and hashed with the same result on any number of threads.
#pragma once

#include "game/scripts/scripts.hpp"
#include "game/systems.hpp"

namespace romp {

class World {
public:
    /// The level's scripts may define more blocks, or define these anew.
    explicit World(const Blocks& blocks, Level level = {}, const PhysicsOptions& options = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Obeys the commands in order, then moves time on. One that isn't valid is ignored, and so is
    /// one that its player may not give.
    void tick(std::span<const Command> commands = {});
    /// Does now what the next tick would do first, so that an edit shows at once.
    void obey(const Command& command);

    /// Tells the scripts that there will be no more ticks. Edits that are among `unsent`
    /// still reach the level.
    void shut_down(std::span<const Command> unsent = {});
    /// Chooses the script whose activity is kept.
    void watch(std::optional<ScriptKey> key) { scripts_.watch(std::move(key)); }

    Tick now() const { return systems_.journal.now(); }
    std::span<const Event> events() const {
        return retold_ ? std::span(*retold_) : systems_.journal.events();
    }
    /// Until the next tick, `events` gives these. Scripts and the hash still go by the real ones.
    void retell(PooledList<Event> events) { retold_ = std::move(events); }
    std::span<const Bump> bumps() const { return systems_.dynamics.bumps(); }

    /// It may use the memory of `room`.
    Bytes snapshot(Bytes room = {}) const;
    /// Takes a snapshot of any world that has the same blocks.
    void restore(std::span<const std::byte> snapshot);
    std::uint64_t hash() const;
    struct PartHash {
        std::string_view name;
        std::uint64_t hash = 0;
    };
    /// One for each system, in tick order, to find where two worlds have parted.
    PooledList<PartHash> hashes() const;

    const Systems& systems() const { return systems_; }
    const Blocks& blocks() const { return systems_.blocks; }
    const Level& level() const { return systems_.editor.level(); }
    /// The level's, with whatever scripts have changed.
    const Settings& settings() const { return systems_.editor.settings(); }
    const Physics& physics() const { return systems_.physics; }
    const Things& things() const { return systems_.things; }
    const Creatures& creatures() const { return systems_.creatures; }
    const Editor& editor() const { return systems_.editor; }
    const Players& players() const { return systems_.players; }
    const Player& player(PlayerId id = PlayerId::first) const { return systems_.players.at(id); }
    const Library& library() const { return library_; }
    const Scripts& scripts() const { return scripts_; }
    double score() const { return scripts_.score(); }

    /// Of a thing that exists, as it is posed now.
    Bounds bounds(ThingId id) const { return systems_.bounds(id); }

private:
    // These two keep a world in step with another, in place of its own systems.
    friend class Draft;
    friend class Mirror;

    void begin_tick();
    void end_tick();
    void start_afresh(bool building);
    Bytes save(SnapshotWriter out) const;

    Library library_;
    Systems systems_;
    Scripts scripts_;
    std::vector<Systems::Named> in_tick_order_;
    std::optional<PooledList<Event>> retold_;
    bool has_ticked_ = false; ///< Since the last command.
};

} // namespace romp
