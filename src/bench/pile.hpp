// The pile of boxes, which several benchmarks take for their work or their baseline.
#pragma once

#include "game/rewind/timeline.hpp"
#include "game/world.hpp"
#include "physics/bare_jolt.hpp"

namespace romp {

/// The bottom centre of each box.
std::vector<Vec3> pile_positions();

void lay_bare_pile(BareJolt& bare);

/// As a whole world, with rewind recording.
struct RecordedPile {
    static constexpr int ticks = 600;

    explicit RecordedPile(int threads) : world(open(blocks, threads)) {}
    void tick();

    Blocks blocks;
    World world;
    Timeline timeline;

private:
    static World open(Blocks& blocks, int threads);
};

} // namespace romp
