#include "terrain/chunk_model.hpp"

#include "assets/sculpt.hpp"
#include "terrain/relief.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

/// A hollow is this much darker for each unit of slope by which its sides rise.
constexpr float hollow_shade = 0.55f;
constexpr int smallest_merged = 4;

/// Values for a chunk and `Rim` cells all round it, counted from its first corner.
template <class T, int Rim>
class Excerpt {
public:
    static constexpr GridRange range() { return {glm::ivec2(-Rim), glm::ivec2(Patch::side + Rim)}; }

    auto& operator[](this auto& self, glm::ivec2 at) {
        return self.values_[(at.y + Rim) * side + at.x + Rim];
    }

private:
    static constexpr int side = Patch::side + 1 + 2 * Rim;

    std::array<T, std::size_t{side} * side> values_{};
};

class ChunkMesher {
public:
    ChunkMesher(const Landscape& land, PatchKey chunk)
        : land_(land), id_(chunk.terrain), terrain_(land.terrains.at(id_)),
          first_(glm::ivec2(chunk.x, chunk.z) * Patch::side),
          last_(glm::min(corners_of(terrain_).high - first_, Patch::side)) {
        const GridRange corners = corners_of(terrain_);
        heights_.range().each([&](glm::ivec2 at) {
            const glm::ivec2 nearest = glm::clamp(first_ + at, corners.low, corners.high);
            const GroundSpot beyond = nearest == first_ + at ? GroundSpot{} : ground_by(at);
            heights_[at] = beyond.terrain != TerrainId::none
                               ? beyond.height
                               : to_metres(height_of(land, id_, nearest));
        });
    }

    Mesh mesh() && {
        cover({0, 0}, Patch::side);
        for (const GridRange& square : merged_) {
            for (const glm::ivec2 corner : corners_round(square)) {
                vertex_at(corner);
            }
        }
        std::ranges::for_each(merged_, [this](const GridRange& square) { add_fan(square); });
        add_skirts();
        return std::move(mesh_);
    }

    Image cells() const {
        const GridRange cells = cells_of(terrain_);
        Excerpt<Tile, 2> laid;
        laid.range().each([&](glm::ivec2 at) {
            const glm::ivec2 nearest = glm::clamp(first_ + at, cells.low, cells.high);
            const GroundSpot beyond =
                nearest == first_ + at ? GroundSpot{} : ground_by(Vec2(at) + 0.5f);
            const Terrain* next = land_.terrains.find(beyond.terrain);
            laid[at] = next != nullptr && next->atlas == terrain_.atlas
                           ? tile_of(land_, beyond.terrain, beyond.cell)
                           : tile_of(land_, id_, nearest);
        });
        Image picture{Patch::side + 2, Patch::side + 2};
        GridRange{{-1, -1}, glm::ivec2(Patch::side)}.each([&](glm::ivec2 cell) {
            std::array<Tile, 9> around{};
            Tile* next = around.data();
            GridRange{cell - 1, cell + 1}.each([&](glm::ivec2 at) { *next++ = laid[at]; });
            picture.rgba.append_range(
                std::bit_cast<std::array<std::uint8_t, 4>>(tiles::transition_in(around)));
        });
        return picture;
    }

private:
    GroundSpot ground_by(Vec2 at) const {
        return ground_at(land_, place_of(terrain_, Vec2(first_) + at));
    }

    /// Counter-clockwise from above.
    static std::array<glm::ivec2, 4> corners_round(const GridRange& square) {
        return {
            square.low, {square.low.x, square.high.y}, square.high, {square.high.x, square.low.y}};
    }

    /// With the corners just outside it too, or their slope would tilt its normals.
    bool is_flat(const GridRange& square) const {
        bool is_level = GridRange{{0, 0}, last_}.contains(square.high);
        GridRange{square.low - 1, square.high + 1}.each(
            [&](glm::ivec2 at) { is_level = is_level && heights_[at] == heights_[square.low]; });
        return is_level;
    }

    void cover(glm::ivec2 low, int side) {
        const GridRange square{low, low + side};
        if (side >= smallest_merged && is_flat(square)) {
            merged_.push_back(square);
        } else if (side > 1) {
            GridRange{{0, 0}, {1, 1}}.each(
                [&](glm::ivec2 quarter) { cover(low + quarter * (side / 2), side / 2); });
        } else if (low.x < last_.x && low.y < last_.y) {
            const auto corners = corners_round(square);
            for (const int corner : {0, 1, 2, 0, 2, 3}) {
                mesh_.indices.push_back(vertex_at(corners.at(corner)));
            }
        }
    }

    /// It takes in every vertex along its rim that a neighbour has, or may have, so no crack shows.
    void add_fan(const GridRange& square) {
        const auto corners = corners_round(square);
        const std::uint32_t middle = vertex_at((square.low + square.high) / 2);
        std::uint32_t before = vertex_at(corners[0]);
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const glm::ivec2 end = corners.at((side + 1) % corners.size());
            for (glm::ivec2 at = corners.at(side); at != end;) {
                at += glm::sign(end - at);
                if (numbers_[at] != 0 || !GridRange{{1, 1}, last_ - 1}.contains(at)) {
                    const std::uint32_t next = vertex_at(at);
                    mesh_.indices.append_range(
                        std::array{middle, std::exchange(before, next), next});
                }
            }
        }
    }

    /// Where the terrain's edge is above or below what is next to it, a wall closes the gap.
    void add_skirts() {
        const auto corners = corners_round({{0, 0}, last_});
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const glm::ivec2 end = corners.at((side + 1) % corners.size());
            const glm::ivec2 step = glm::sign(end - corners.at(side));
            const glm::ivec2 out{-step.y, step.x};
            for (glm::ivec2 at = corners.at(side);
                 at != end && !corners_of(terrain_).contains(first_ + at + out); at += step) {
                add_skirt(at, at + step, out);
            }
        }
    }

    void add_skirt(glm::ivec2 from, glm::ivec2 to, Vec2 out) {
        constexpr float nudge = 0.002f;
        const Vec2 along = Vec2(to - from) * nudge;
        const float beside_from = ground_by(Vec2(from) + along + out * nudge).height;
        const float beside_to = ground_by(Vec2(to) - along + out * nudge).height;
        const float drop = heights_[from] - beside_from + heights_[to] - beside_to;
        if (std::abs(heights_[from] - beside_from) + std::abs(heights_[to] - beside_to) < 0.02f) {
            return;
        }
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (const auto& [at, height] : {std::pair{from, heights_[from]},
                                         {from, beside_from},
                                         {to, beside_to},
                                         {to, heights_[to]}}) {
            mesh_.vertices.push_back({at_height(Vec2(at) * terrain_.cell, height),
                                      at_height(drop > 0 ? out : -out, 0), Vec2(at) - 0.5f * out});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            mesh_.indices.push_back(first + corner);
        }
    }

    std::uint32_t vertex_at(glm::ivec2 at) {
        if (numbers_[at] == 0) {
            const auto rise = [&](int x, int z) {
                return (heights_[at + glm::ivec2(x, z)] - heights_[at]) / terrain_.cell;
            };
            const float hollow = (rise(-1, 0) + rise(1, 0) + rise(0, -1) + rise(0, 1)) / 2;
            mesh_.vertices.push_back(
                {at_height(Vec2(at) * terrain_.cell, heights_[at]),
                 glm::normalize(Vec3(rise(-1, 0) - rise(1, 0), 2, rise(0, -1) - rise(0, 1))), at,
                 sculpt::srgb_bytes(Vec3(1 - std::clamp(hollow_shade * hollow, 0.0f, 0.3f)))});
            numbers_[at] = static_cast<std::uint32_t>(mesh_.vertices.size());
        }
        return numbers_[at] - 1;
    }

    const Landscape& land_;
    TerrainId id_;
    const Terrain& terrain_;
    glm::ivec2 first_;
    glm::ivec2 last_; ///< Its last corner, from its first.
    Excerpt<float, 1> heights_;
    Excerpt<std::uint32_t, 0> numbers_; ///< Of each corner's vertex, from 1.
    std::vector<GridRange> merged_;
    Mesh mesh_;
};

} // namespace

ModelRef chunk_model(const Landscape& land, PatchKey chunk, const TileSet& tile_set) {
    ChunkMesher mesher(land, chunk);
    const Atlas layout = tile_set.own.value_or(tiles::built_in_layout);
    Material material;
    material.texture.picture = tile_set.atlas;
    material.tiling =
        Tiling{std::make_shared<Image>(mesher.cells()), tile_set.borders,
               land.terrains.at(chunk.terrain).cell,    static_cast<std::uint32_t>(layout.columns),
               static_cast<std::uint32_t>(layout.rows), !tile_set.own};
    return sculpt::finish({{std::move(mesher).mesh(), std::move(material)}});
}

} // namespace romp
