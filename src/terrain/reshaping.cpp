#include "terrain/reshaping.hpp"

namespace romp {
namespace {

constexpr struct {
    float side = 32;
    float cell = 0.5f;
} plot_tuning;

template <class Id, class T>
void add_difference(Table<Id, std::optional<T>>& changes, const Table<Id, T>& from,
                    const Table<Id, T>& to) {
    auto old = from.begin();
    for (const auto& [id, value] : to) {
        for (; old != from.end() && old->first < id; ++old) {
            changes.set(old->first, std::nullopt);
        }
        const bool was_there = old != from.end() && old->first == id;
        if (!was_there || old->second != value) {
            changes.set(id, value);
        }
        std::advance(old, was_there ? 1 : 0);
    }
    for (; old != from.end(); ++old) {
        changes.set(old->first, std::nullopt);
    }
}

/// Null for one that won't be there.
const Terrain* terrain_after(const Landscape& land, const Reshaping& reshaping, TerrainId id) {
    if (const std::optional<Terrain>* changed = reshaping.terrains.find(id)) {
        return *changed ? &**changed : nullptr;
    }
    return land.terrains.find(id);
}

/// `onto`, changed as `before` was to become `after`.
Patch changed_alike(const Patch& before, const Patch& after, Patch onto) {
    for (std::size_t index = 0; index < Patch::area; ++index) {
        onto.heights[index] =
            to_steps(to_metres(onto.heights[index]) + to_metres(after.heights[index]) -
                     to_metres(before.heights[index]));
        onto.tiles[index] =
            after.tiles[index] != before.tiles[index] ? after.tiles[index] : onto.tiles[index];
    }
    return onto;
}

/// The biggest part of `plot` that is to one side of `taken`.
Bounds beside(const Bounds& plot, const Bounds& taken, const Bounds& wanted) {
    const auto shared_area = [](const Bounds& one, const Bounds& other) {
        const Vec3 size =
            glm::max(glm::min(one.high, other.high) - glm::max(one.low, other.low), 0.0f);
        return size.x * size.z;
    };
    if (shared_area(plot, taken) < 1e-3f) {
        return plot;
    }
    std::array<Bounds, 4> sides{plot, plot, plot, plot};
    sides[0].high.x = taken.low.x;
    sides[1].low.x = taken.high.x;
    sides[2].high.z = taken.low.z;
    sides[3].low.z = taken.high.z;
    const auto use_of = [&](const Bounds& side) { return shared_area(side, wanted); };
    const Bounds best = std::ranges::max(sides, {}, use_of);
    return use_of(best) > 0 ? best : Bounds{plot.low, plot.low};
}

} // namespace

Patch& Reshaper::patch(PatchKey key) {
    std::optional<Patch>* changed = reshaping_.patches.find(key);
    std::optional<Patch>& patch = changed != nullptr ? *changed : reshaping_.patches.set(key, {});
    return patch ? *patch : patch.emplace(patch_of(land_, key));
}

void Reshaper::set_height(TerrainId id, glm::ivec2 corner, Height height) {
    if (height != height_of(land_, id, corner)) {
        const auto [key, index] = home_of(id, corner);
        patch(key).heights[index] = height;
    }
}

void Reshaper::set_tile(TerrainId id, glm::ivec2 cell, Tile tile) {
    if (tile != tile_of(land_, id, cell)) {
        const auto [key, index] = home_of(id, cell);
        patch(key).tiles[index] = tile;
    }
}

bool can_reshape(const Landscape& land, const Reshaping& reshaping) {
    std::size_t endless = 0;
    for (const auto& [id, terrain] : land.terrains) {
        endless += terrain.wilds && !reshaping.terrains.contains(id) ? 1 : 0;
    }
    for (const auto& [id, terrain] : reshaping.terrains) {
        endless += terrain && terrain->wilds ? 1 : 0;
    }
    const auto has_a_place = [&](const auto& entry) {
        const auto& [key, patch] = entry;
        return !patch ||
               (terrain_after(land, reshaping, key.terrain) != nullptr &&
                GridRange{glm::ivec2(-farthest_patch), glm::ivec2(farthest_patch)}.contains(
                    {key.x, key.z}));
    };
    return endless <= 1 && count_after(land.terrains, reshaping.terrains) <= Terrain::most &&
           count_after(land.patches, reshaping.patches) <= Patch::most &&
           std::ranges::all_of(reshaping.patches, has_a_place);
}

Reshaping spelt_out(const Landscape& land, Reshaping reshaping) {
    if (!reshaping.terrains.empty()) {
        for (const auto& [key, patch] : land.patches) {
            if (terrain_after(land, reshaping, key.terrain) == nullptr) {
                reshaping.patches.set(key, std::nullopt);
            }
        }
    }
    return reshaping;
}

void reshape(Landscape& land, const Reshaping& reshaping) {
    for (const auto& [id, terrain] : reshaping.terrains) {
        land.terrains.put(id, terrain);
    }
    for (const auto& [key, patch] : reshaping.patches) {
        land.patches.put(key, land.terrains.contains(key.terrain) ? patch : std::nullopt);
    }
}

Reshaping carried_over(const Landscape& from, const Reshaping& change, const Landscape& onto) {
    Reshaping carried{.terrains = change.terrains};
    for (const auto& [key, patch] : change.patches) {
        const Terrain* terrain = from.terrains.find(key.terrain);
        const Terrain* other = onto.terrains.find(key.terrain);
        if (change.terrains.contains(key.terrain)) {
            carried.patches.set(key, patch);
        } else if (terrain != nullptr && other != nullptr && *terrain == *other) {
            const Patch before = patch_of(from, key);
            const Patch there = patch_of(onto, key);
            const Patch after = patch ? *patch : patch_of({.terrains = from.terrains}, key);
            carried.patches.set(key, before == there ? patch : changed_alike(before, after, there));
        }
    }
    return spelt_out(onto, std::move(carried));
}

Reshaping with_fields(const Landscape& land, TerrainId id, const Terrain& terrain) {
    Reshaping reshaping;
    reshaping.terrains.set(id, terrain);
    const Landscape was{.terrains = land.terrains};
    Landscape will_be;
    will_be.terrains.set(id, terrain);
    for (const auto& [key, patch] : land.patches) {
        if (key.terrain == id && terrain.wilds) {
            reshaping.patches.set(key,
                                  changed_alike(patch_of(was, key), patch, patch_of(will_be, key)));
        }
    }
    return reshaping;
}

Reshaping difference(const Landscape& from, const Landscape& to) {
    Reshaping changes;
    add_difference(changes.terrains, from.terrains, to.terrains);
    add_difference(changes.patches, from.patches, to.patches);
    return changes;
}

std::vector<Bounds> reach_of(const Landscape& land, const Reshaping& reshaping) {
    std::vector<Bounds> boxes;
    for (const auto& [id, terrain] : reshaping.terrains) {
        for (const Terrain* each : {land.terrains.find(id), terrain ? &*terrain : nullptr}) {
            if (each != nullptr) {
                boxes.push_back(extent_of(*each));
            }
        }
    }
    for (const auto& [key, patch] : reshaping.patches) {
        const Terrain* terrain = land.terrains.find(key.terrain);
        if (terrain == nullptr || reshaping.terrains.contains(key.terrain)) {
            continue;
        }
        const Patch* old = land.patches.find(key);
        Bounds box;
        for (std::size_t index = 0; index < Patch::area; ++index) {
            if (old == nullptr || !patch || old->heights[index] != patch->heights[index] ||
                old->tiles[index] != patch->tiles[index]) {
                const Vec2 corner = Vec2(key.x, key.z) * float{Patch::side} +
                                    Vec2(index % Patch::side, index / Patch::side);
                box.add(at_height(place_of(*terrain, corner), 0));
            }
        }
        if (!box.empty()) {
            const Vec3 margin = at_height(Vec2(0.99f * terrain->cell), extent_of(*terrain).high.y);
            boxes.push_back({box.low - margin, box.high + margin});
        }
    }
    return boxes;
}

TerrainId next_terrain_id(const Landscape& land) {
    std::uint32_t id = 1;
    while (land.terrains.contains(TerrainId{id})) {
        ++id;
    }
    return TerrainId{id};
}

Reshaping with_terrain(const Landscape& land, const Terrain& terrain) {
    Reshaping reshaping;
    for (const TerrainId id : terrain.wilds ? land.terrains.ids() : PooledList<TerrainId>()) {
        reshaping.terrains.set(id, std::nullopt);
    }
    reshaping.terrains.set(next_terrain_id(land), terrain);
    return reshaping;
}

bool is_a_plot(const Terrain& terrain) {
    return terrain.cell == plot_tuning.cell && !terrain.atlas &&
           static_cast<float>(std::max(terrain.columns, terrain.rows)) * terrain.cell <=
               plot_tuning.side;
}

Reshaping plots_under(const Landscape& land, const Bounds& box) {
    const auto square_of = [](Vec3 point) -> glm::ivec2 {
        return glm::floor(from_above(point) / plot_tuning.side + 0.5f);
    };
    Landscape laid{.terrains = land.terrains};
    Reshaping plots;
    GridRange{square_of(box.low), square_of(box.high)}.each([&](glm::ivec2 square) {
        Bounds plot{at_height((Vec2(square) - 0.5f) * plot_tuning.side, 0),
                    at_height((Vec2(square) + 0.5f) * plot_tuning.side, 0)};
        for (const auto& [id, terrain] : laid.terrains) {
            plot = beside(plot, extent_of(terrain), box);
        }
        const glm::ivec2 cells = from_above(plot.size()) / plot_tuning.cell + 0.01f;
        if (std::min(cells.x, cells.y) >= 2 && laid.terrains.size() < Terrain::most) {
            const Terrain terrain{from_above(plot.centre()), cells.x, cells.y, plot_tuning.cell};
            const TerrainId id = next_terrain_id(laid);
            laid.terrains.set(id, terrain);
            plots.terrains.set(id, terrain);
        }
    });
    return plots;
}

} // namespace romp
