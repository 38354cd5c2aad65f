#include "matter/pitting.hpp"

#include "assets/sculpt.hpp"
#include "matter/deforming.hpp"
#include "matter/refining.hpp"
#include "physics/physics.hpp"

namespace romp {
namespace {

constexpr int columns_across = 8;

constexpr struct {
    float steps = 24;
    float thinnest = 0.02f; ///< Less of a column than this is none.
    float spread = 1.3f;    ///< How far round a place is eaten, in columns.
    /// The most cubic metres that one prop turns to liquid. The rest is left as its puddle.
    float most_runoff = 1;
    /// What is left of one that runs off, so that it can still be mended.
    float smear = 0.01f;
    float drips = 0.15f; ///< The share that drips, of a material with no liquid of its own.
} pitting_tuning;

Vec2 cell_of(std::size_t column) {
    const std::size_t row = column / columns_across;
    return {column % columns_across, row};
}

/// In columns, from the middle of the first.
Vec2 among_columns(Vec3 in_frame, const Slump& slump) {
    return (Vec2(in_frame.x / slump.size.x, in_frame.z / slump.size.z) + 0.5f) *
               float{columns_across} -
           0.5f;
}

Vec3 foot_of(std::size_t column, const Slump& slump) {
    const Vec2 at = (cell_of(column) + 0.5f) / float{columns_across} - 0.5f;
    return Vec3(at.x, 0, at.y) * slump.size;
}

Thaw::Column column_at(const Physics& physics, const Shape& shape, const Slump& slump, Vec3 foot) {
    constexpr float clear = 0.1f;
    const Vec3 up = slump.frame.rotation * y_axis;
    const Vec3 below = slump.frame * foot - up * clear;
    const float reach = slump.size.y + 2 * clear;
    const auto under = physics.cast_ray_at(shape, {}, {below, up}, reach);
    const auto over = physics.cast_ray_at(shape, {}, {below + up * reach, -up}, reach);
    if (!under || !over) {
        return {};
    }
    const float low = under->distance - clear;
    return {low, std::max(reach - over->distance - clear, low)};
}

/// A Fibonacci lattice of columns measures round things far better than a square grid of as many.
float volume_of(const Physics& physics, const Shape& shape, const Slump& slump) {
    const bool is_small = slump.size.x * slump.size.z < 0.1f;
    const auto [count, stride] = is_small ? std::pair{34, 21} : std::pair{377, 233};
    float heights = 0;
    for (int index = 0; index < count; ++index) {
        const Vec2 at =
            (Vec2(index, index * stride % count) + 0.5f) / static_cast<float>(count) - 0.5f;
        const Thaw::Column column =
            column_at(physics, shape, slump, Vec3(at.x, 0, at.y) * slump.size);
        heights += column.high - column.low;
    }
    return heights / static_cast<float>(count) * slump.size.x * slump.size.z;
}

float total_height(const Thaw& thaw) {
    float total = 0;
    for (const Thaw::Column& column : thaw.columns) {
        total += column.high - column.low;
    }
    return total;
}

/// A column that misses the prop goes with those beside it, or a sliver of the rim would be left.
float eaten_at(const Thaw& thaw, std::size_t index) {
    const Thaw::Column& column = thaw.columns[index];
    float eaten = column.eaten;
    for (std::size_t other = 0; column.high == column.low && other < thaw.columns.size(); ++other) {
        if (glm::distance(cell_of(index), cell_of(other)) < 1.5f) {
            eaten = std::max(eaten, thaw.columns[other].eaten);
        }
    }
    return eaten;
}

/// A quadratic spline through the columns, so that a pit is round.
float pit_at(Vec3 in_frame, const Slump& slump) {
    const Vec2 at = among_columns(in_frame, slump);
    const Vec2 middle = glm::floor(at + 0.5f);
    const Vec2 part = at - middle;
    const std::array weights{0.5f * (0.5f - part) * (0.5f - part), 0.75f - part * part,
                             0.5f * (0.5f + part) * (0.5f + part)};
    float pit = 0;
    for (int row = 0; row < 3; ++row) {
        for (int across = 0; across < 3; ++across) {
            const glm::ivec2 cell =
                glm::clamp(glm::ivec2(middle) + glm::ivec2(across, row) - 1, 0, columns_across - 1);
            pit +=
                weights[across].x * weights[row].y * slump.pits[cell.y * columns_across + cell.x];
        }
    }
    return pit;
}

} // namespace

Thaw thaw_of(const Physics& physics, const Shape& shape, const Slump& slump, const Stuff& stuff,
             float mass) {
    Thaw thaw{.columns = std::vector<Thaw::Column>(columns_across * columns_across), .mass = mass};
    for (std::size_t column = 0; column < thaw.columns.size(); ++column) {
        thaw.columns[column] = column_at(physics, shape, slump, foot_of(column, slump));
    }
    thaw.volume = volume_of(physics, shape, slump);
    const float share = stuff.melts_into.empty() ? pitting_tuning.drips : 1 - pitting_tuning.smear;
    thaw.runny = thaw.volume > 0 ? std::min(share, pitting_tuning.most_runoff / thaw.volume) : 0;
    return thaw;
}

void eat_into(Thaw& thaw, const Slump& slump, Vec3 point, float share) {
    const Vec2 at = among_columns(slump.frame.inverse() * point, slump);
    std::array<float, std::size_t{columns_across} * columns_across> weights{};
    float all_weights = 0;
    for (std::size_t index = 0; index < thaw.columns.size(); ++index) {
        const Thaw::Column& column = thaw.columns[index];
        if (column.high > column.low && column.eaten < 1) {
            // It never quite falls to nothing, so the nearest that are left take it.
            const Vec2 apart = (cell_of(index) - at) / pitting_tuning.spread;
            const float near = 1 / (1 + glm::dot(apart, apart));
            weights[index] = near * near * near * near;
            all_weights += weights[index];
        }
    }
    const float metres = share * total_height(thaw);
    for (std::size_t index = 0; index < thaw.columns.size(); ++index) {
        if (Thaw::Column& column = thaw.columns[index]; weights[index] > 0) {
            const float own = metres * weights[index] / all_weights;
            column.eaten = std::min(column.eaten + own / (column.high - column.low), 1.0f);
        }
    }
}

float share_eaten(const Thaw& thaw) {
    float eaten = 0;
    for (const Thaw::Column& column : thaw.columns) {
        eaten += column.eaten * (column.high - column.low);
    }
    return eaten > 0 ? eaten / total_height(thaw) : 0;
}

std::vector<float> pits_of(const Thaw& thaw) {
    std::vector<float> pits;
    pits.reserve(thaw.columns.size());
    for (std::size_t index = 0; index < thaw.columns.size(); ++index) {
        pits.push_back(std::round(eaten_at(thaw, index) * pitting_tuning.steps) /
                       pitting_tuning.steps);
    }
    return std::ranges::any_of(pits, [](float pit) { return pit > 0; }) ? pits
                                                                        : std::vector<float>();
}

Shape pitted(const Thaw& thaw, const Slump& slump) {
    const Vec3 up = slump.frame.rotation * y_axis;
    const float sunk = glm::length(Vec3(Sinking(slump).squash * Vec4(up, 0)));
    Shape boxes;
    for (std::size_t index = 0; index < thaw.columns.size(); ++index) {
        const Vec2 span = Vec2(thaw.columns[index].low, thaw.columns[index].high) *
                          (sunk * (1 - slump.pits[index]));
        if (span.y - span.x > pitting_tuning.thinnest) {
            Vec3 half = slump.size / (2.0f * columns_across);
            half.y = (span.y - span.x) / 2;
            boxes.push_back(
                Solid::box(foot_of(index, slump) + y_axis * (span.x + half.y), half, 0));
            boxes.back().pose = slump.frame * boxes.back().pose;
        }
    }
    return boxes;
}

ModelRef pitted(const Model& model, const Slump& slump) {
    constexpr float edges_across = 13;
    const float longest = std::max(slump.size.x, slump.size.z) / edges_across;
    const Pose to_frame = slump.frame.inverse();
    const auto shortened = [&](Vec3 point) {
        const Vec3 at = to_frame * point;
        return slump.frame * (at * Vec3(1, std::max(1 - pit_at(at, slump), 1e-3f), 1));
    };
    const auto has_gone = [&](const Vertex& vertex) {
        return (1 - pit_at(to_frame * vertex.position, slump)) * slump.size.y <
               pitting_tuning.thinnest;
    };
    std::vector<Model::Part> parts;
    parts.reserve(model.parts.size());
    for (const auto& [mesh, material] : model.parts) {
        const auto is_too_long = [&](Vec3 /*middle*/, float length) { return length > longest; };
        parts.push_back(sculpt::Piece(refined(mesh, is_too_long))
                            .bend(shortened)
                            .trim(has_gone)
                            .part(material));
    }
    return sculpt::finish(std::move(parts));
}

} // namespace romp
