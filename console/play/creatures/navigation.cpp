// `Navigation`: the map of footholds, and what stands in the way on it now.
#include "play/world.hpp"

namespace romp::console {
namespace {

using format::Foothold;

constexpr struct {
    Number floor_within = 1.3;
    int looks_round = 3; ///< Cells.
    Number elbow_room = 0.3;
    int longest_look = 24; ///< Cells.
} map_tuning;

const Foothold& foothold_of(int index) {
    return world().level[world().level->footholds][index];
}

Number height_of(const Foothold& foothold) {
    return Number::from_raw(foothold.height * 512);
}

struct Cell {
    int column = 0;
    int row = 0;
};

Cell cell_of(const Vec& point) {
    const format::Grid& grid = world().level->nav_grid;
    // Dividing them as whole numbers is quicker.
    const auto count = [&](Number offset) {
        return offset < 0 ? (offset.raw() + 1) / grid.cell.raw() - 1
                          : offset.raw() / grid.cell.raw();
    };
    return grid.columns == 0 ? Cell{-1, -1}
                             : Cell{count(point.x - grid.x), count(point.z - grid.z)};
}

} // namespace

void Navigation::work_in(void* room) {
    notes_ = static_cast<Note*>(room);
    std::fill_n(notes_, world().level->footholds.count, Note{});
}

Vec Navigation::place_of(int foothold) const {
    const format::Grid& grid = world().level->nav_grid;
    const Foothold& at = foothold_of(foothold);
    return {grid.x + grid.cell * (2 * at.column + 1) / 2, height_of(at),
            grid.z + grid.cell * (2 * at.row + 1) / 2};
}

int Navigation::foothold_in(int column, int row, Number height, Number within) const {
    const Level& level = world().level;
    const format::Grid& grid = level->nav_grid;
    if (column < 0 || row < 0 || column >= grid.columns || row >= grid.rows) {
        return none;
    }
    const std::uint16_t* start = &level[level->foothold_starts][row * grid.columns + column];
    int nearest = none;
    for (int index = start[0]; index != start[1]; ++index) {
        if (const Number gap = abs(height_of(foothold_of(index)) - height); gap < within) {
            nearest = index;
            within = gap;
        }
    }
    return nearest;
}

int Navigation::foothold_at(const Vec& point) const {
    const auto [column, row] = cell_of(point);
    return foothold_in(column, row, point.y, map_tuning.floor_within);
}

int Navigation::foothold_near(const Vec& point) const {
    const auto [column, row] = cell_of(point);
    for (int ring = 0; ring <= map_tuning.looks_round; ++ring) {
        int nearest = none;
        Number least = format::reach;
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; x += z == -ring || z == ring ? 1 : 2 * ring) {
                const int found =
                    foothold_in(column + x, row + z, point.y, 2 * map_tuning.floor_within);
                if (found == none || notes_[found].blocked == mark_) {
                    continue;
                }
                if (const Number distance = (place_of(found) - point).length(); distance < least) {
                    nearest = found;
                    least = distance;
                }
            }
        }
        if (nearest != none) {
            return nearest;
        }
    }
    return none;
}

int Navigation::neighbour(int foothold, int side) const {
    const Foothold& at = foothold_of(foothold);
    if ((at.sides >> side & 1) == 0) {
        return none;
    }
    const int step = side < Foothold::less_x ? 1 : -1;
    const bool is_along_x = side == Foothold::more_x || side == Foothold::less_x;
    const int found = foothold_in(at.column + (is_along_x ? step : 0),
                                  at.row + (is_along_x ? 0 : step), height_of(at), format::reach);
    return notes_[found].blocked == mark_ ? none : found;
}

bool Navigation::is_clear(const Vec& from, const Vec& to) const {
    const format::Grid& grid = world().level->nav_grid;
    const Cell first = cell_of(from);
    int at = foothold_at(from);
    if (at == none) {
        return first.column < 0 || first.row < 0 || first.column >= grid.columns ||
               first.row >= grid.rows;
    }
    const Cell last = cell_of(to);
    const int across = std::abs(last.column - first.column);
    const int down = std::abs(last.row - first.row);
    if (across + down > map_tuning.longest_look) {
        return false;
    }
    // Through every cell that the line crosses, a side at a time.
    for (int x = 0, z = 0; at != none && (x < across || z < down);) {
        if (z == down || (x < across && (2 * x + 1) * down < (2 * z + 1) * across)) {
            at = neighbour(at, last.column > first.column ? Foothold::more_x : Foothold::less_x);
            ++x;
        } else {
            at = neighbour(at, last.row > first.row ? Foothold::more_z : Foothold::less_z);
            ++z;
        }
    }
    return at != none && abs(height_of(foothold_of(at)) - to.y) < 2 * map_tuning.floor_within;
}

void Navigation::block_obstacles() {
    for (const Actor* actor : world().actors.all()) {
        // A creature steps aside, and a ball is kicked there.
        if ((actor->traits & (Kind::trigger | Kind::creature | Kind::rolls)) != 0 ||
            actor->kind->lumps.count == 0 || actor->height() < format::step_height) {
            continue;
        }
        const Box around = grown(actor->box, map_tuning.elbow_room);
        const Box own = grown(actor->kind->box, map_tuning.elbow_room);
        const Cell low = cell_of(around.low);
        const Cell high = cell_of(around.high);
        const format::Grid& grid = world().level->nav_grid;
        for (int row = std::max(low.row, 0); row <= std::min(high.row, grid.rows - 1); ++row) {
            for (int column = std::max(low.column, 0);
                 column <= std::min(high.column, grid.columns - 1); ++column) {
                const int found =
                    foothold_in(column, row, actor->box.low.y, map_tuning.floor_within);
                if (found == none) {
                    continue;
                }
                Vec point = unturned(place_of(found) - actor->position, actor->facing);
                point.y = own.high.y;
                if (meet(own, {point, point})) {
                    notes_[found].blocked = mark_;
                }
            }
        }
    }
}

void Navigation::build_bridges() {
    bridges_.clear();
    for (const Actor* actor : world().actors.all()) {
        const format::Link& link = actor->link;
        if (link.way == format::Link::none) {
            continue;
        }
        const Vec end = actor->position + turned(link.to, actor->facing);
        const int near = foothold_near(actor->position);
        const int far = foothold_near(end);
        const auto add = [&](int from, int to, const Vec& landing) {
            bridges_.add(
                {from, to, {static_cast<format::Link::Way>(link.way), {}, landing, link.arc}});
            notes_[from].bridged = mark_;
        };
        if (near != none && far != none) {
            add(near, far,
                far == foothold_at(end) ? Vec{end.x, place_of(far).y, end.z} : place_of(far));
            if (link.is_one_way == 0) {
                add(far, near, place_of(near));
            }
        }
    }
}

} // namespace romp::console
