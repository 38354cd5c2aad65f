#include "terrain/dungeon.hpp"

#include "base/random.hpp"
#include "terrain/relief.hpp"

#include <set>

namespace romp {
namespace {

/// Rooms' hearts are this many squares apart. Passages run from heart to heart.
constexpr int room_pitch = 5;
constexpr float loop_chance = 0.25f;
constexpr std::array<glm::ivec2, 4> four_ways{{{0, -1}, {1, 0}, {-1, 0}, {0, 1}}};

struct RoomSlot {
    glm::ivec2 place{};
    std::vector<std::size_t> joined;
};

std::vector<RoomSlot> grow_slots(std::size_t count, Random& random) {
    std::vector<RoomSlot> slots(1);
    const auto join = [&](std::size_t one, std::size_t other) {
        slots[one].joined.push_back(other);
        slots[other].joined.push_back(one);
    };
    while (slots.size() < count) {
        const auto from = static_cast<std::size_t>(random.below(static_cast<int>(slots.size())));
        const glm::ivec2 place = slots[from].place + random.pick(four_ways);
        if (place.y > 0 || std::ranges::contains(slots, place, &RoomSlot::place)) {
            continue;
        }
        slots.push_back({place});
        for (std::size_t other = 0; other + 1 < slots.size(); ++other) {
            const bool is_next_door = std::ranges::contains(four_ways, slots[other].place - place);
            if (other == from || (is_next_door && random.chance(loop_chance))) {
                join(other, slots.size() - 1);
            }
        }
    }
    return slots;
}

std::vector<std::size_t> nearest_first(const std::vector<RoomSlot>& slots) {
    std::vector<std::size_t> order{0};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const std::size_t other : slots[order[next]].joined) {
            if (!std::ranges::contains(order, other)) {
                order.push_back(other);
            }
        }
    }
    return order;
}

/// Square (0, -1) is the first inside the door.
Bounds floor_of(const GridRange& squares) {
    return {at_height((Vec2(squares.low) - Vec2(0.5f, 0)) * Dungeon::square, 0),
            at_height((Vec2(squares.high) + Vec2(0.5f, 1)) * Dungeon::square, 0)};
}

} // namespace

Dungeon plan_dungeon(std::uint32_t seed, int rooms) {
    Random random(seed);
    const std::vector<RoomSlot> slots =
        grow_slots(std::clamp(rooms, 1, Dungeon::most_rooms), random);
    const auto heart_of = [&](std::size_t slot) {
        return slots[slot].place * room_pitch - glm::ivec2(0, 3);
    };
    Dungeon plan;
    std::set<std::pair<int, int>> floor;
    const auto dig = [&](const GridRange& squares) {
        squares.each([&](glm::ivec2 at) { floor.emplace(at.x, at.y); });
        return floor_of(squares);
    };
    plan.passages.push_back(dig({heart_of(0), {0, -1}}));
    for (const std::size_t slot : nearest_first(slots)) {
        // Each is 2 to 4 squares each way, and leaves at least one between it and the next.
        const glm::ivec2 back{1 + random.below(2), 1 + random.below(2)};
        const glm::ivec2 on{random.below(2), random.below(2)};
        plan.rooms.push_back(dig({heart_of(slot) - back, heart_of(slot) + on}));
        for (const std::size_t other : slots[slot].joined) {
            if (other > slot) {
                plan.passages.push_back(dig({glm::min(heart_of(slot), heart_of(other)),
                                             glm::max(heart_of(slot), heart_of(other))}));
            }
        }
    }
    for (const auto& [x, z] : floor) {
        for (const glm::ivec2 way : four_ways) {
            const glm::ivec2 next = glm::ivec2(x, z) + way;
            if (!floor.contains({next.x, next.y}) && next != glm::ivec2(0, 0)) {
                const Vec3 middle = floor_of({{x, z}, {x, z}}).centre();
                plan.walls.push_back(
                    {middle + at_height(way, 0) * (Dungeon::square / 2), way.x == 0});
            }
        }
    }
    return plan;
}

} // namespace romp
