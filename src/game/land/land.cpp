#include "game/land/land.hpp"

#include "terrain/chunk_shape.hpp"
#include "terrain/reshaping.hpp"

namespace romp {
namespace {

constexpr struct {
    /// A thing that is this near to the ground is on it.
    float standing_gap = 0.3f;
    float sunken = 1;
    /// Anything fixed that is wider, such as a house, stays where it was built.
    float widest_fixed_rider = 6;
    float stacked_gap = 0.25f;
    float arrival_margin = 12;
} land_tuning;

/// Only the terrains and patches that `reshaping` reaches, as they will be.
Landscape preview_of(const Landscape& land, const Reshaping& reshaping) {
    Landscape after{.terrains = land.terrains};
    const bool is_whole = !reshaping.terrains.empty() || land.terrains.size() > 1;
    if (is_whole) {
        after.patches = land.patches;
    }
    for (const auto& [key, patch] : reshaping.patches) {
        GridRange{{key.x - 1, key.z - 1}, {key.x + 1, key.z + 1}}.each([&](glm::ivec2 at) {
            if (const Patch* near = land.patches.find({key.terrain, at.x, at.y})) {
                after.patches.set({key.terrain, at.x, at.y}, *near);
            }
        });
    }
    reshape(after, reshaping);
    return after;
}

bool is_over(const Bounds& box, Vec3 point) {
    return from_above(point) ==
           glm::clamp(from_above(point), from_above(box.low), from_above(box.high));
}

} // namespace

void add_chunks_near(PooledSet<PatchKey>& chunks, const Landscape& land, Vec3 point, float metres) {
    if (const TerrainId id = endless_terrain(land); id != TerrainId::none) {
        chunks_in(land.terrains.at(id), {point - metres, point + metres}).each([&](glm::ivec2 at) {
            chunks.insert({id, at.x, at.y});
        });
    }
}

float Land::height_at(Vec3 point) const {
    return on_ground(state_.now, point).y;
}

Table<ThingId, float> Land::riders_of(const Reshaping& reshaping) {
    std::set<std::pair<float, ThingId>> lowest_first;
    for (const Bounds& box : reach_of(state_.now, reshaping)) {
        for (const ThingId id : physics_.wake_within(box)) {
            if (const Vec3 foot = mover_.bounds(id).bottom_centre(); is_over(box, foot)) {
                lowest_first.emplace(foot.y, id);
            }
        }
    }
    Table<ThingId, float> riders;
    const Landscape after = lowest_first.empty() ? Landscape{} : preview_of(state_.now, reshaping);
    for (const auto& [bottom, id] : lowest_first) {
        const Thing& thing = things_.at(id);
        const Bounds bounds = mover_.bounds(id);
        const Vec3 foot = bounds.bottom_centre();
        const float gap = bottom - height_at(foot);
        const float width = std::max(bounds.size().x, bounds.size().z);
        const bool stays = thing.is_scenery() && (thing.block->make == Block::Make::blockout ||
                                                  width > land_tuning.widest_fixed_rider);
        float rise = 0;
        if (riders.contains(id) || stays || thing.origin.parent != ThingId::none) {
            continue;
        }
        // On a slope, the lowest corner of a thing is below the ground at its middle.
        if (gap < land_tuning.standing_gap && gap > -land_tuning.sunken - width) {
            rise = on_ground(after, foot).y - height_at(foot);
        } else if (const auto support = physics_.cast_ray({foot + y_axis * 0.05f, -y_axis},
                                                          land_tuning.stacked_gap, id);
                   support && riders.contains(support->owner)) {
            rise = riders.at(support->owner);
        } else if (gap > 0) {
            // What floats, or is in mid-air, is lifted by ground that would bury it.
            rise = std::max(on_ground(after, foot).y - bottom, 0.0f);
        }
        if (const std::vector<ThingId> parts = mover_.assembly_of(id);
            rise != 0 && !mover_.is_held_in_place(parts)) {
            for (const ThingId part : parts) {
                riders.set(part, rise);
            }
        }
    }
    return riders;
}

void Land::reshape(const Reshaping& reshaping) {
    const Table<ThingId, float> riders =
        things_.is_frozen() ? Table<ThingId, float>() : riders_of(reshaping);
    const std::vector<Bounds> reach = reach_of(state_.now, reshaping);
    romp::reshape(state_.now, reshaping);
    relay(reshaping);
    PooledSet<PatchKey> changed;
    for (const Bounds& box : reach) {
        for (const auto& [id, terrain] : state_.now.terrains) {
            if (!terrain.wilds || !reshaping.terrains.contains(id)) {
                chunks_in(terrain, box).each([&](glm::ivec2 at) {
                    if (!terrain.wilds || state_.bodies.contains({id, at.x, at.y})) {
                        changed.insert({id, at.x, at.y});
                    }
                });
            }
        }
        physics_.wake_within(box);
    }
    std::ranges::for_each(changed, [this](PatchKey chunk) { build(chunk); });
    for (const auto& [id, rise] : riders) {
        mover_.shift(id, {y_axis * rise});
    }
    if (!reshaping.terrains.empty()) {
        std::ranges::for_each(things_.all().ids(), [this](ThingId id) { adopt(id); });
    }
}

void Land::relay(const Reshaping& reshaping) {
    if (reshaping.terrains.empty()) {
        return;
    }
    for (const PatchKey chunk : state_.bodies.ids()) {
        if (reshaping.terrains.contains(chunk.terrain)) {
            demolish(chunk);
        }
    }
    std::vector<Bounds> holes;
    for (const auto& [id, terrain] : state_.now.terrains) {
        holes.push_back(extent_of(terrain));
    }
    dynamics_.cut_lawn(holes);
}

void Land::keep(const PooledSet<PatchKey>& needed, const PooledSet<PatchKey>& welcome) {
    const TerrainId endless = endless_terrain(state_.now);
    for (const PatchKey chunk : state_.bodies.ids()) {
        if (chunk.terrain == endless && !welcome.contains(chunk) && !needed.contains(chunk)) {
            demolish(chunk);
        }
    }
    for (const PatchKey chunk : needed) {
        if (!state_.bodies.contains(chunk)) {
            build(chunk);
        }
    }
}

void Land::build(PatchKey chunk) {
    const Shape shape = chunk_shape(state_.now, chunk);
    const Bounds extent = extent_of(state_.now.terrains.at(chunk.terrain), chunk);
    if (const BodyId* body = state_.bodies.find(chunk)) {
        physics_.set_shape(*body, shape);
    } else if (state_.bodies.size() < most_chunks) {
        state_.bodies.set(chunk,
                          physics_.add_body(shape, Dynamics::lawn_traits, {flat(extent.low)}));
    }
}

void Land::demolish(PatchKey chunk) {
    physics_.remove_body(state_.bodies.at(chunk));
    state_.bodies.erase(chunk);
}

void Land::adopt(ThingId id) {
    if (endless_terrain(state_.now) == TerrainId::none || things_.is_frozen() ||
        things_.at(id).is_fixed()) {
        return;
    }
    PooledSet<PatchKey> near;
    add_chunks_near(near, state_.now, mover_.pose(id).position, land_tuning.arrival_margin);
    for (const PatchKey chunk : near) {
        if (!state_.bodies.contains(chunk)) {
            build(chunk);
        }
    }
}

void Land::tick() {
    if (state_.now.terrains.empty()) {
        return;
    }
    for (const auto& [id, thing] : things_.all()) {
        const bool is_at_rest = thing.body != BodyId::none && physics_.is_asleep(thing.body);
        if (is_at_rest || !thing.loose || thing.is_zone()) {
            continue;
        }
        const Bounds bounds =
            thing.body != BodyId::none ? physics_.bounds(thing.body) : mover_.bounds(id);
        const float ground = height_at(bounds.centre());
        if (bounds.high.y - 0.25f * bounds.size().y > ground) {
            continue;
        }
        if (const std::vector<ThingId> parts = mover_.assembly_of(id);
            !mover_.is_held_in_place(parts)) {
            mover_.move(id, mover_.pose(id).position + y_axis * (ground - bounds.low.y), 0);
        }
    }
}

} // namespace romp
