#include "screens/land/land_view.hpp"

#include "game/land/wilderness.hpp"
#include "game/world.hpp"
#include "terrain/reshaping.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

/// In metres from the eye, on an endless terrain.
constexpr struct {
    float ground = 380;
    float props = 330;
    /// Over this much before that, they grow out of nothing.
    float sprouting = 50;
} land_view_tuning;

/// Of an endless terrain that is unrolling. Each takes about a millisecond.
constexpr int most_new_chunks_a_draw = 5;
/// By then the program has got going, and few players have dug yet.
constexpr int draws_before_making_tiles = 30;

} // namespace

void LandView::start_afresh() {
    tile_sets_.forget_atlases();
    draws_ = 0;
    is_unrolling_ = false;
    drawn_ = {};
    chunks_.clear();
}

void LandView::forget_what_changed(const Landscape& land) {
    const Reshaping changes = difference(drawn_, land);
    const std::vector<Bounds> reach = reach_of(drawn_, changes);
    reshape(drawn_, changes);
    is_unrolling_ =
        is_unrolling_ || (draws_ > 0 && changes.terrains.contains(endless_terrain(land)));
    std::erase_if(
        chunks_, [&](const auto& entry) { return changes.terrains.contains(entry.first.terrain); });
    for (const Bounds& box : reach) {
        for (const auto& [id, terrain] : land.terrains) {
            // A corner tilts the normals of those next to it, and a tile shapes their borders.
            const float margin = 1.5f * terrain.cell;
            const GridRange stale = chunks_in(terrain, {box.low - margin, box.high + margin});
            for (auto each = chunks_.lower_bound({id, stale.low.x, stale.low.y});
                 each != chunks_.end() &&
                 each->first <= PatchKey{id, stale.high.x, stale.high.y};) {
                each = stale.contains({each->first.x, each->first.z}) ? chunks_.erase(each)
                                                                      : std::next(each);
            }
        }
    }
}

LandView::Chunk LandView::make(PatchKey key, Modules& modules) {
    const Terrain& terrain = drawn_.terrains.at(key.terrain);
    Chunk chunk{chunk_model(drawn_, key, tile_sets_.of(terrain, modules))};
    for (const WildProp& prop : wild_props(drawn_, key)) {
        chunk.props.emplace_back(prop, ground_at(drawn_, prop.at).height);
    }
    return chunk;
}

GridRange LandView::unroll(TerrainId id, const GridRange& in_sight, Modules& modules) {
    const glm::ivec2 middle = (in_sight.low + in_sight.high) / 2;
    int allowance = most_new_chunks_a_draw;
    GridRange whole{middle, middle};
    for (int rings = 0; allowance >= 0 && is_unrolling_; ++rings) {
        const GridRange next = GridRange{middle - rings, middle + rings}.within(in_sight);
        next.each([&](glm::ivec2 at) {
            const PatchKey key{id, at.x, at.y};
            allowance -= chunks_.contains(key) ? 0 : 1;
            if (allowance >= 0 || chunks_.contains(key)) {
                want(key, modules);
            }
        });
        whole = allowance >= 0 ? next : whole;
        is_unrolling_ = whole.low != in_sight.low || whole.high != in_sight.high;
    }
    return whole;
}

const LandView::Chunk& LandView::want(PatchKey key, Modules& modules) {
    auto found = chunks_.find(key);
    found = found != chunks_.end() ? found : chunks_.emplace(key, make(key, modules)).first;
    found->second.draws_since_wanted = 0;
    return found->second;
}

void LandView::draw(DrawList& list, const Landscape& land, const World& world, Modules& modules) {
    forget_what_changed(land);
    draws_ = std::min(draws_ + 1, draws_before_making_tiles);
    if (draws_ == draws_before_making_tiles) {
        tile_sets_.get_ready();
    }
    const Bounds sight{list.camera.eye - land_view_tuning.ground,
                       list.camera.eye + land_view_tuning.ground};
    for (const auto& [id, terrain] : land.terrains) {
        GridRange range = terrain.wilds ? chunks_in(terrain, sight) : chunks_of(terrain);
        range = terrain.wilds && is_unrolling_ ? unroll(id, range, modules) : range;
        range.each([&](glm::ivec2 at) {
            const PatchKey key{id, at.x, at.y};
            draw_chunk(list, key, want(key, modules), world);
        });
        const Vec2 low = place_of(terrain, range.low * Patch::side);
        const Vec2 high =
            place_of(terrain, glm::min((range.high + 1) * Patch::side, corners_of(terrain).high));
        // The lawn runs a little way under the edge, so that no crack shows.
        list.lawn_holes.emplace_back(low + 0.01f, high - 0.01f);
    }
    std::erase_if(chunks_,
                  [this](auto& entry) { return entry.second.draws_since_wanted++ >= views_; });
    for (Spray& spray : list.sprays) {
        spray.floor = on_ground(land, spray.position).y;
    }
    std::erase_if(list.lawn_decals, [&](const Decal& mark) {
        return ground_at(land, from_above(mark.centre)).terrain != TerrainId::none;
    });
}

void LandView::draw_chunk(DrawList& list, PatchKey key, const Chunk& chunk,
                          const World& world) const {
    const Bounds extent = extent_of(drawn_.terrains.at(key.terrain), key);
    DecalRange marks{static_cast<std::uint32_t>(list.decals.size())};
    for (const Decal& mark : list.lawn_decals) {
        if (glm::distance(mark.centre, glm::clamp(mark.centre, extent.low, extent.high)) <
            mark.radius) {
            list.decals.push_back(mark);
            ++marks.count;
        }
    }
    list.instances.push_back({.model = chunk.model.get(),
                              .transform = Pose{flat(extent.low)}.matrix(),
                              .casts_shadow = chunk.model->bounds.size().y > 0,
                              .finish = {.decals = marks.count > 0 ? marks : DecalRange{}}});
    for (const auto& [index, entry] : std::views::enumerate(chunk.props)) {
        const auto& [prop, height] = entry;
        const float grown =
            progress(land_view_tuning.props, land_view_tuning.props - land_view_tuning.sprouting,
                     glm::distance(prop.at, from_above(list.camera.eye)));
        const Block* block = grown > 0 ? world.blocks().find(prop.block) : nullptr;
        if (block != nullptr && world.systems().wilderness->is_distant(key, index)) {
            const Pose pose{at_height(prop.at, height), turn_by_yaw(prop.yaw)};
            Cast::draw_toy(list, cast_.toy(*block), pose.matrix(Vec3(prop.size * grown)), {},
                           {.paint = block->paint});
        }
    }
}

bool seat_on(const Landscape& land, Mat4& transform) {
    const GroundSpot spot = ground_at(land, {transform[3].x, transform[3].z});
    if (spot.terrain == TerrainId::none) {
        return true;
    }
    const Terrain& terrain = land.terrains.at(spot.terrain);
    Mat4 leaning(1);
    leaning[0].y = spot.slope.x;
    leaning[2].y = spot.slope.y;
    leaning[3].y = spot.height - glm::dot(spot.slope, Vec2(transform[3].x, transform[3].z));
    transform = leaning * transform;
    return is_a_plot(terrain) && glm::length(spot.slope) < 1 &&
           tile_of(land, spot.terrain, spot.cell) == tiles::grass;
}

} // namespace romp
