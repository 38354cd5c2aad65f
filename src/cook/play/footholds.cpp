#include "cook/play/footholds.hpp"

#include "terrain/relief.hpp"

namespace romp::cook {
namespace {

using console::format::Foothold;

constexpr struct {
    float smallest_cell = 0.5f;
    float most_cells = 96 * 96;
    int most_across = 255;
    std::size_t most_floors = 3;
    float elbow_room = 0.35f;
    float footing = 0.12f;
    float headroom = 1.5f;
    float stride = 0.2f;
    float step = static_cast<float>(console::format::step_height.raw()) / Fixed::one;
    /// A little gentler than they can manage, so that none slips.
    float steepest = static_cast<float>(console::format::steepest_floor.raw()) / Fixed::one + 0.05f;
} foothold_tuning;

/// The ground, and the scenery that is near one cell.
struct Surroundings {
    const Landscape& land;
    std::vector<const Convex*> near;

    /// Lowest first.
    std::vector<float> floors_at(Vec3 at) const {
        const GroundSpot ground = ground_at(land, from_above(at));
        std::vector<float> floors;
        if (ground.normal().y >= foothold_tuning.steepest) {
            floors.push_back(ground.height);
        }
        for (const Convex* convex : near) {
            if (const auto span = convex->span_at(at, foothold_tuning.footing);
                span && span->flatness >= foothold_tuning.steepest && span->top > ground.height) {
                floors.push_back(span->top);
            }
        }
        std::ranges::sort(floors);
        // Of two that are within a step, it is the upper that is stood on.
        std::vector<float> kept;
        for (const auto [index, floor] : std::views::enumerate(floors)) {
            const bool is_covered =
                index + 1 < std::ssize(floors) && floors[index + 1] - floor <= foothold_tuning.step;
            if (!is_covered && has_room({at.x, floor, at.z})) {
                kept.push_back(floor);
            }
        }
        return kept;
    }

    bool has_room(Vec3 feet) const {
        return std::ranges::none_of(near, [&](const Convex* convex) {
            // Beside stairs and slopes, what is a little further off may be a little higher.
            return std::ranges::any_of(std::array{0.0f, 1.0f}, [&](float share) {
                const auto span = convex->span_at(
                    feet, std::lerp(foothold_tuning.footing, foothold_tuning.elbow_room, share));
                return span && span->top > feet.y + foothold_tuning.step * (1 + share / 4) &&
                       span->bottom < feet.y + foothold_tuning.headroom;
            });
        });
    }

    /// The height at which a walk from `from` ends, if it gets there.
    std::optional<float> walk(Vec3 from, Vec3 by) const {
        const int strides = static_cast<int>(std::ceil(glm::length(by) / foothold_tuning.stride));
        float height = from.y;
        for (int stride = 1; stride <= strides; ++stride) {
            const std::vector<float> floors =
                floors_at(from + by * (static_cast<float>(stride) / static_cast<float>(strides)));
            const auto next = std::ranges::find_if(floors, [&](float floor) {
                return std::abs(floor - height) <= foothold_tuning.step;
            });
            if (next == floors.end()) {
                return {};
            }
            height = *next;
        }
        return height;
    }
};

float metres_up(const Foothold& foothold) {
    return static_cast<float>(foothold.height) / 128;
}

} // namespace

FootholdMap find_footholds(const Bounds& area, const Landscape& land,
                           std::span<const Convex> scenery) {
    const Vec3 size = area.high - area.low;
    const float cell =
        std::ceil(16 * std::max({foothold_tuning.smallest_cell,
                                 std::sqrt(size.x * size.z / foothold_tuning.most_cells),
                                 std::max(size.x, size.z) /
                                     static_cast<float>(foothold_tuning.most_across)})) /
        16;
    const glm::ivec2 cells = glm::max(glm::ivec2(glm::ceil(from_above(size) / cell)), 1);
    FootholdMap map{.grid = {area.low.x, area.low.z, cell, cells.x, cells.y}};
    const auto middle_of = [&](glm::ivec2 at) {
        return flat(area.low) + at_height((Vec2(at) + 0.5f) * cell, 0);
    };

    std::vector<Surroundings> surroundings(static_cast<std::size_t>(cells.x) * cells.y, {land});
    const GridRange all{{0, 0}, cells - 1};
    for (const Convex& convex : scenery) {
        const auto cell_of = [&](Vec3 point) {
            return glm::ivec2(glm::floor(from_above(point - area.low) / cell));
        };
        const float margin = cell + foothold_tuning.elbow_room;
        GridRange{cell_of(convex.bounds.low - margin), cell_of(convex.bounds.high + margin)}
            .within(all)
            .each([&](glm::ivec2 at) {
                surroundings[at.y * cells.x + at.x].near.push_back(&convex);
            });
    }
    all.each([&](glm::ivec2 at) {
        map.starts.push_back(static_cast<std::uint16_t>(map.footholds.size()));
        for (const float floor : surroundings[at.y * cells.x + at.x].floors_at(middle_of(at)) |
                                     std::views::take(foothold_tuning.most_floors)) {
            if (std::abs(floor) < 255) {
                map.footholds.push_back({static_cast<std::int16_t>(std::lround(floor * 128)),
                                         static_cast<std::uint8_t>(at.x),
                                         static_cast<std::uint8_t>(at.y)});
            }
        }
    });
    map.starts.push_back(static_cast<std::uint16_t>(map.footholds.size()));

    // The console takes a cell's neighbour to be whichever foothold there is nearest in height.
    const auto nearest_in = [&](glm::ivec2 at, float height) -> Foothold* {
        const std::size_t index = static_cast<std::size_t>(at.y) * cells.x + at.x;
        const std::span there(map.footholds.begin() + map.starts[index],
                              map.footholds.begin() + map.starts[index + 1]);
        const auto found = std::ranges::min_element(
            there, {}, [=](const Foothold& each) { return std::abs(metres_up(each) - height); });
        return found != there.end() ? &*found : nullptr;
    };
    for (Foothold& from : map.footholds) {
        const glm::ivec2 at(from.column, from.row);
        for (const int side : {Foothold::more_x, Foothold::more_z}) {
            const glm::ivec2 step(side == Foothold::more_x, side == Foothold::more_z);
            Foothold* to =
                all.contains(at + step) ? nearest_in(at + step, metres_up(from)) : nullptr;
            if (to == nullptr || nearest_in(at, metres_up(*to)) != &from) {
                continue;
            }
            const auto height = surroundings[at.y * cells.x + at.x].walk(
                middle_of(at) + y_axis * metres_up(from), at_height(Vec2(step) * cell, 0));
            if (height && std::abs(*height - metres_up(*to)) < 0.1f) {
                from.sides |= static_cast<std::uint16_t>(1 << side);
                to->sides |= static_cast<std::uint16_t>(1 << (side + 2));
            }
        }
    }
    return map;
}

} // namespace romp::cook
