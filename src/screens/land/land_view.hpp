// Puts a landscape on the draw list, a chunk at a time. It finds what has changed by comparing the
// landscape with the one that it last drew, so an edit, an undo and a rewind are all the same to
// it.
#pragma once

#include "screens/land/tile_sets.hpp"
#include "screens/view/cast.hpp"
#include "terrain/relief.hpp"
#include "terrain/wilds.hpp"

namespace romp {

class World;

class LandView {
public:
    explicit LandView(const Cast& cast) : cast_(cast) {}

    /// Call it last: it tells particles where the ground is, and moves marks that lie on terrain
    /// from the lawn to their chunks.
    void draw(DrawList& list, const Landscape& land, const World& world, Modules& modules);
    /// Another level's atlases may have the same names.
    void start_afresh();
    /// A chunk goes once this many draws in a row have had no use for it.
    void set_views(int views) { views_ = views; }
    std::size_t chunk_count() const { return chunks_.size(); }

private:
    struct Chunk {
        ModelRef model;
        /// Each with the height of the ground under it.
        std::vector<std::pair<WildProp, float>> props;
        int draws_since_wanted = 0;
    };

    void forget_what_changed(const Landscape& land);
    Chunk make(PatchKey key, Modules& modules);
    const Chunk& want(PatchKey key, Modules& modules);
    /// Makes a few more chunks, from the middle outwards, and gives the square that is whole.
    GridRange unroll(TerrainId id, const GridRange& in_sight, Modules& modules);
    void draw_chunk(DrawList& list, PatchKey key, const Chunk& chunk, const World& world) const;

    const Cast& cast_;
    int views_ = 1;
    int draws_ = 0; ///< Of this level. Only the first few are counted.
    /// An endless terrain that comes in mid-play spreads over some frames, so that none stalls.
    bool is_unrolling_ = false;
    TileSets tile_sets_;
    Landscape drawn_;
    std::map<PatchKey, Chunk> chunks_;
};

/// Lifts a piece of the garden onto the terrain. False where nothing like it would grow.
bool seat_on(const Landscape& land, Mat4& transform);

} // namespace romp
