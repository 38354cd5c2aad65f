#include "play/level.hpp"

#include <algorithm>

namespace romp::console {
namespace {

struct Slope {
    Number height;
    Number along_x; ///< Metres of rise to a metre.
    Number along_z;
};

Slope slope_at(const Level& level, const Vec& point) {
    Slope highest;
    bool is_lawn = true;
    for (const format::Heightfield& field : level[level->fields]) {
        const format::Grid& grid = field.grid;
        const Number x = (point.x - grid.x) * field.cells_a_metre;
        const Number z = (point.z - grid.z) * field.cells_a_metre;
        if (x < 0 || z < 0 || x.floor() >= grid.columns || z.floor() >= grid.rows) {
            continue;
        }
        const auto corner = [&](int column, int row) {
            const int index = (z.floor() + row) * (grid.columns + 1) + x.floor() + column;
            return Number::from_raw(level[field.heights][index] * 256);
        };
        // A cell is split from its first corner to its last.
        const Number across = x - x.floor();
        const Number down = z - z.floor();
        const Number first = corner(0, 0);
        const Number rise_x = across > down ? corner(1, 0) - first : corner(1, 1) - corner(0, 1);
        const Number rise_z = corner(1, 1) - first - rise_x;
        const Number height = first + rise_x * across + rise_z * down;
        if (is_lawn || height > highest.height) {
            highest = {height, rise_x * field.cells_a_metre, rise_z * field.cells_a_metre};
        }
        is_lawn = false;
    }
    return highest;
}

} // namespace

Text Level::clip_called(Text name) const {
    for (const format::Words words : (*this)[part_->clip_names]) {
        if (text(words) == name) {
            return text(words);
        }
    }
    return {};
}

const format::Scenery* Level::scenery(Thing thing) const {
    const auto all = (*this)[part_->scenery];
    const auto found = std::ranges::lower_bound(all, thing.number, {}, &format::Scenery::id);
    return found != all.end() && found->id == thing.number ? &*found : nullptr;
}

Number Level::ground_height(const Vec& point) const {
    return slope_at(*this, point).height;
}

Floor Level::ground(const Vec& point) const {
    const Slope slope = slope_at(*this, point);
    if (slope.along_x == 0 && slope.along_z == 0) {
        return {slope.height};
    }
    const Vec up{-slope.along_x, 1, -slope.along_z};
    return {slope.height, up * (1 / up.length())};
}

} // namespace romp::console
