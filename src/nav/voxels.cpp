#include "nav/voxels.hpp"

#include <numeric>

namespace romp::nav {
namespace {

/// A triangle cut down to a strip. Rounding aside, it has at most five corners.
struct Outline {
    std::array<Vec3, 6> corners{};
    std::size_t count = 0;

    void add(Vec3 corner) { corners[count++] = corner; }
};

/// Visits the corners of the part of a convex outline that lies between two values of one axis.
/// Each is worked out from the outline alone, so neighbouring tiles agree on it to the last bit.
void clip(std::span<const Vec3> outline, int axis, float low, float high, const auto& visit) {
    const Vec3* from = &outline.back();
    for (const Vec3& to : outline) {
        const float start = (*from)[axis];
        const float end = to[axis];
        const auto cross = [&](float at) {
            if ((start < at && at < end) || (end < at && at < start)) {
                Vec3 point = *from + (to - *from) * ((at - start) / (end - start));
                point[axis] = at;
                visit(point);
            }
        };
        cross(start < end ? low : high);
        cross(start < end ? high : low);
        if (low <= end && end <= high) {
            visit(to);
        }
        from = &to;
    }
}

/// The first and the last of `count` voxels from `origin` that the corners reach along an axis.
std::pair<int, int> voxels_under(std::span<const Vec3> corners, int axis, int origin, int count) {
    const auto [low, high] = std::ranges::minmax(corners, {}, [axis](Vec3 v) { return v[axis]; });
    return {std::max(static_cast<int>(std::floor(low[axis])), origin),
            std::min(static_cast<int>(std::floor(high[axis])), origin + count - 1)};
}

} // namespace

void Voxels::Span::take_in(const Span& other) {
    low = std::min(low, other.low);
    top = std::max(top, other.top);
    if (other.floor > floor || (other.floor == floor && other.rise > rise)) {
        floor = other.floor;
        rise = other.rise;
    }
}

Voxels::Voxels(const Grid& grid, Square tile)
    : grid_(grid), side_(Tile::cells * Grid::voxels + 2 * grid.margin()),
      origin_{tile.x * Tile::cells * Grid::voxels - grid.margin(),
              tile.z * Tile::cells * Grid::voxels - grid.margin()},
      least_uprightness_(cosine(from_degrees(grid.profile().slope)) - 1e-3f),
      latest_(static_cast<std::size_t>(side_) * side_, std::numeric_limits<std::uint32_t>::max()) {
    spans_.reserve(2 * latest_.size());
}

void Voxels::add(std::span<const Vec3> corners, Stuff stuff) {
    const auto in_voxels = [this](Vec3 v) {
        return Vec3(v.x / grid_.voxel() + 0.5f, v.y, v.z / grid_.voxel() + 0.5f);
    };
    lump_start_ = spans_.size();
    effort_ += corners.size();
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        // Models are often wound the wrong way, so either face will do for a floor.
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const bool is_floor = stuff != Stuff::obstacle &&
                              std::abs(normal.y) > least_uprightness_ * glm::length(normal);
        add_triangle({in_voxels(corners[0]), in_voxels(corners[1]), in_voxels(corners[2])},
                     is_floor, stuff != Stuff::sheet);
    }
    if (stuff == Stuff::obstacle) {
        // However low it is, it mustn't pass for a step.
        for (Span& span : std::span(spans_).subspan(lump_start_)) {
            span.top += grid_.profile().step;
        }
    }
}

void Voxels::add_triangle(const std::array<Vec3, 3>& corners, bool is_floor, bool fills) {
    const bool is_level = corners[0].y == corners[1].y && corners[0].y == corners[2].y;
    const auto [first_row, last_row] = voxels_under(corners, 2, origin_.z, side_);
    for (int z = first_row; z <= last_row; ++z) {
        Outline row;
        clip(corners, 2, static_cast<float>(z), static_cast<float>(z + 1),
             [&row](Vec3 corner) { row.add(corner); });
        if (row.count == 0) {
            continue;
        }
        const std::span<const Vec3> outline = std::span(row.corners).first(row.count);
        const auto [first, last] = voxels_under(outline, 0, origin_.x, side_);
        effort_ += 2 + (is_level ? 0 : std::max(last - first + 1, 0));
        for (int x = first; x <= last; ++x) {
            Span span{static_cast<std::uint32_t>((z - origin_.z) * side_ + x - origin_.x),
                      corners[0].y, corners[0].y};
            if (!is_level) {
                span.low = std::numeric_limits<float>::max();
                span.top = no_floor;
                clip(outline, 0, static_cast<float>(x), static_cast<float>(x + 1), [&](Vec3 at) {
                    span.low = std::min(span.low, at.y);
                    span.top = std::max(span.top, at.y);
                });
            }
            if (is_floor) {
                span.floor = span.top;
                span.rise = span.top - span.low;
            }
            if (span.low <= span.top) {
                add_span(span, fills);
            }
        }
    }
}

void Voxels::add_span(const Span& span, bool fills) {
    std::uint32_t& latest = latest_[span.column];
    if (latest < spans_.size()) {
        // Joining those that touch at once keeps a fine mesh from piling them up.
        Span& earlier = spans_[latest];
        const bool touches = span.low <= earlier.top && earlier.low <= span.top;
        if (latest >= lump_start_ && (fills || touches)) {
            return earlier.take_in(span);
        }
    }
    latest = static_cast<std::uint32_t>(spans_.size());
    spans_.push_back(span);
    ++effort_;
}

std::vector<Voxels::Span> Voxels::merged() const {
    constexpr float touching = 0.01f;
    std::vector<std::uint32_t> ends(latest_.size() + 1);
    for (const Span& span : spans_) {
        ++ends[span.column + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Span> sorted(spans_.size());
    for (const Span& span : spans_) {
        sorted[ends[span.column]++] = span;
    }
    std::size_t kept = 0;
    std::uint32_t start = 0;
    for (const std::uint32_t end : ends) {
        const std::span<Span> column = std::span(sorted).subspan(start, end - start);
        if (column.size() > 1) {
            std::ranges::sort(column, {}, &Span::low);
        }
        const std::size_t first = kept;
        for (const Span& span : column) {
            if (kept > first && span.low <= sorted[kept - 1].top + touching) {
                sorted[kept - 1].take_in(span);
            } else {
                sorted[kept++] = span;
            }
        }
        start = end;
    }
    sorted.resize(kept);
    return sorted;
}

} // namespace romp::nav
