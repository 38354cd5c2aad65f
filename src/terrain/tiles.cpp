#include "terrain/tiles.hpp"

#include "terrain/relief.hpp"

#include <charconv>

namespace romp::tiles {

std::optional<Tile> named(std::string_view name) {
    if (const auto* found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<Tile>(found - names.begin());
    }
    int number = 0;
    const bool is_read = std::from_chars(name.begin(), name.end(), number).ptr == name.end();
    return is_read && number >= 1 && number <= most ? std::optional(static_cast<Tile>(number - 1))
                                                    : std::nullopt;
}

std::string name_of(Tile tile) {
    return tile < names.size() ? std::string(names.at(tile)) : std::to_string(tile + 1);
}

Transition transition_in(const std::array<Tile, 9>& around) {
    const Tile own = around[4];
    Transition transition{own, 0, 0};
    for (const auto& [side, index] :
         {std::pair{less_x, 3}, {more_x, 5}, {less_z, 1}, {more_z, 7}}) {
        if (around.at(index) >= own) {
            transition.sides |= side;
        } else {
            transition.under = std::max(transition.under, around.at(index));
        }
    }
    for (int corner = 0; corner < 4; ++corner) {
        const int column = corner % 2 * 2;
        const int row = corner / 2 * 2;
        const Tile across = around.at(row * 3 + column);
        if (across < own && std::min(around.at(3 + column), around.at(row * 3 + 1)) >= own) {
            transition.open_corners |= static_cast<std::uint8_t>(1 << corner);
            transition.under = transition.sides == all_sides ? across : transition.under;
        }
    }
    return transition;
}

// Two open sides that meet are cut straight across, so a staircase of cells becomes a diagonal.
float depth_in_border(int sides, Vec2 within) {
    const Vec2 from_middle = within - 0.5f;
    const auto is_open = [sides](int side) { return (sides & side) == 0; };
    const std::array<std::pair<int, Vec2>, 4> outward{
        {{less_x, {-1, 0}}, {more_x, {1, 0}}, {less_z, {0, -1}}, {more_z, {0, 1}}}};
    const int joined = std::popcount(static_cast<unsigned>(sides));
    float depth = 0.5f;
    Vec2 open_way{};
    for (const auto& [side, way] : outward) {
        if (is_open(side)) {
            depth = std::min(depth, 0.5f - glm::dot(from_middle, way));
            open_way += way;
        }
    }
    if (joined == 2 && open_way != Vec2()) {
        return std::min(-glm::dot(from_middle, glm::normalize(open_way)), 0.5f);
    }
    // An end, or a cell on its own, is round.
    if (joined <= 1 && glm::dot(from_middle, open_way) >= 0) {
        return 0.5f - glm::length(from_middle);
    }
    return depth;
}

Image border_sheet() {
    constexpr int side = 32;
    Image sheet{4 * side, 4 * side};
    GridRange{{0, 0}, glm::ivec2(4 * side - 1)}.each([&](glm::ivec2 pixel) {
        const int sides = pixel.x / side + pixel.y / side * 4;
        const float depth = depth_in_border(sides, Vec2(pixel % side) / float{side - 1});
        const auto red = static_cast<std::uint8_t>(std::lround(255 * progress(-0.5f, 0.5f, depth)));
        sheet.rgba.append_range(std::array<std::uint8_t, 4>{red, 0, 0, 255});
    });
    return sheet;
}

} // namespace romp::tiles
