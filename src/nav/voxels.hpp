// What is solid over one tile and its margin, as stretches of height in thin columns.
#pragma once

#include "nav/tile.hpp"

namespace romp::nav {

class Voxels {
public:
    static constexpr float no_floor = std::numeric_limits<float>::lowest();

    struct Span {
        std::uint32_t column = 0;
        float low = 0;
        float top = 0;
        float floor = no_floor; ///< The highest surface in it that is level enough to stand on.
        float rise = 0;         ///< How far that slopes within the column.

        void take_in(const Span& other);
    };

    enum class Stuff : std::uint8_t {
        sheet,    ///< Only the triangles themselves are solid.
        lump,     ///< They enclose something convex.
        obstacle, ///< A lump that would be pushed along, and so can't be stood on.
    };

    Voxels(const Grid& grid, Square tile);

    /// Three corners a triangle.
    void add(std::span<const Vec3> corners, Stuff stuff);

    const Grid& grid() const { return grid_; }
    int side() const { return side_; }
    /// In the world's voxels.
    Square origin() const { return origin_; }
    /// Column by column and from the bottom up, with those that touch made one.
    std::vector<Span> merged() const;
    /// A measure of the work that has gone into it.
    std::size_t effort() const { return effort_; }

private:
    /// Its X and Z are in voxels.
    void add_triangle(const std::array<Vec3, 3>& corners, bool is_floor, bool fills);
    void add_span(const Span& span, bool fills);

    Grid grid_;
    int side_;
    Square origin_;
    float least_uprightness_;
    std::vector<Span> spans_;
    /// The last span of each column, by which a lump's top finds its bottom.
    std::vector<std::uint32_t> latest_;
    std::size_t lump_start_ = 0;
    std::size_t effort_ = 0;
};

} // namespace romp::nav
