#include "play/space/queries.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    /// A ray is tested in pieces of this length, so that each has a small box.
    Number piece = 6;
    int ground_samples = 8;
    int halvings = 8;
} ray_tuning;

void gather_scenery(Obstacles& found, const Box& box) {
    const Level& level = world().level;
    const format::Grid& grid = level->lump_grid;
    const auto column_of = [&](Number x) { return (x - grid.x).floor() >> level->lump_shift; };
    const auto row_of = [&](Number z) { return (z - grid.z).floor() >> level->lump_shift; };
    const int first_column = std::max(column_of(box.low.x), 0);
    const int first_row = std::max(row_of(box.low.z), 0);
    const int last_column = std::min(column_of(box.high.x), grid.columns - 1);
    const int last_row = std::min(row_of(box.high.z), grid.rows - 1);
    const auto starts = level[level->lump_starts];
    const auto by_cell = level[level->lumps_by_cell];
    const auto lumps = level[level->lumps];
    for (int row = first_row; row <= last_row; ++row) {
        for (int column = first_column; column <= last_column; ++column) {
            const int cell = row * grid.columns + column;
            for (std::uint32_t item = starts[cell]; item != starts[cell + 1]; ++item) {
                // One that is in several of these cells is taken from the first.
                if (const format::Lump& lump = lumps[by_cell[item]];
                    meet(lump.box, box) &&
                    column == std::max(column_of(lump.box.low.x), first_column) &&
                    row == std::max(row_of(lump.box.low.z), first_row)) {
                    found.add({&lump});
                }
            }
        }
    }
}

std::optional<Crossing> crossing_of_ground(const Vec& from, const Vec& to) {
    const Level& level = world().level;
    if (level->fields.count == 0) {
        return from.y >= 0 && to.y < 0
                   ? std::optional(Crossing{from.y / (from.y - to.y), {0, 1, 0}})
                   : std::nullopt;
    }
    const auto is_under = [&](Number share) {
        const Vec point = from + (to - from) * share;
        return point.y < level.ground_height(point);
    };
    if (is_under(0)) {
        return {};
    }
    for (int sample = 1; sample <= ray_tuning.ground_samples; ++sample) {
        Number step = Number(1) / ray_tuning.ground_samples;
        if (Number share = step * sample; is_under(share)) {
            for (int halving = 0; halving < ray_tuning.halvings; ++halving) {
                step /= 2;
                share -= is_under(share - step) ? step : 0;
            }
            return Crossing{share, level.ground(from + (to - from) * share).normal};
        }
    }
    return {};
}

} // namespace

Planes Obstacle::planes() const {
    return world().level.planes_of(*lump);
}

Thing Obstacle::thing() const {
    const Level& level = world().level;
    return actor != nullptr ? actor->id : Thing{level[level->scenery][lump->scenery].id};
}

void gather(Obstacles& found, const Box& box, Ignored ignored) {
    found.clear();
    const int passed = Kind::trigger | (ignored.all_that_is_loose ? Kind::loose : 0);
    for (Actor* actor : world().actors.all()) {
        if ((actor->traits & passed) == 0 && meet(actor->box, box) && actor->id != ignored.thing) {
            for (const format::Lump& lump : world().level[actor->kind->lumps]) {
                found.add({&lump, actor});
            }
        }
    }
    gather_scenery(found, box);
}

std::optional<RayHit> cast_ray(const Vec& from, const Vec& direction, Number reach,
                               Ignored ignored) {
    Obstacles& near = world().obstacles;
    for (Number gone = 0; gone < reach; gone += ray_tuning.piece) {
        // Pieces overlap a little, so that no surface can fall between two.
        const Number length = std::min(reach - gone, ray_tuning.piece + 0.125);
        const Vec start = from + direction * gone;
        const Vec end = start + direction * length;
        gather(near,
               {{std::min(start.x, end.x), std::min(start.y, end.y), std::min(start.z, end.z)},
                {std::max(start.x, end.x), std::max(start.y, end.y), std::max(start.z, end.z)}},
               ignored);
        std::optional<Crossing> first = crossing_of_ground(start, end);
        Thing thing;
        for (const Obstacle& each : near) {
            if (const auto found = crossing(each.planes(), each.own(start), each.own(end));
                found && (!first || found->share < first->share)) {
                first = {found->share, each.outward(found->normal)};
                thing = each.thing();
            }
        }
        if (first) {
            const Number distance = gone + length * first->share;
            return RayHit{thing, from + direction * distance, first->normal, distance};
        }
    }
    return {};
}

} // namespace romp::console
