#include "game/world.hpp"

namespace romp {

World::World(const Blocks& blocks, Level level, const PhysicsOptions& options)
    : systems_(blocks, options), in_tick_order_(systems_.before_scripts) {
    in_tick_order_.append_range(systems_.after_scripts);
    systems_.editor.open(std::move(level));
}

void World::tick(std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (is_valid(command)) {
            systems_.obey(command);
        }
    }
    for (System* system : in_tick_order_) {
        system->tick();
    }
    systems_.journal.end_tick();
}

Bytes World::snapshot() const {
    return save(SnapshotWriter::Purpose::restoring);
}

std::uint64_t World::hash() const {
    return hash_of(save(SnapshotWriter::Purpose::hashing));
}

Bytes World::save(SnapshotWriter::Purpose purpose) const {
    SnapshotWriter out(purpose);
    out.write(systems_.journal);
    for (const System* system : in_tick_order_) {
        system->save(out);
    }
    return std::move(out).bytes();
}

void World::restore(std::span<const std::byte> snapshot) {
    SnapshotReader in(snapshot);
    in.read(systems_.journal);
    for (System* system : in_tick_order_) {
        system->load(in);
    }
}

} // namespace romp
