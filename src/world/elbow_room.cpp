#include "world/elbow_room.hpp"

namespace romp {
namespace {

/// Wider than any built-in toy. Two bigger things that overlap only at their ends go unnoticed.
constexpr float cell_metres = 2;
/// Things closer than these shares of their sizes can't just be touching.
constexpr float crowded_across = 0.75f;
constexpr float crowded_in_height = 0.5f;

float inner_radius(Vec3 size) {
    return std::min(size.x, size.z) / 2;
}

float outer_radius(Vec3 size) {
    return glm::length(flat(size)) / 2;
}

} // namespace

ElbowRoom::Cell ElbowRoom::cell_of(Vec3 position) {
    const glm::ivec3 cell = glm::floor(position / cell_metres);
    return {cell.x, cell.y, cell.z};
}

bool ElbowRoom::any_near(Vec3 position, const auto& is_in_the_way) const {
    const auto [x, y, z] = cell_of(position);
    for (const int across : {x - 1, x, x + 1}) {
        for (const int up : {y - 1, y, y + 1}) {
            const Cell last{across, up, z + 1};
            for (auto cell = taken_.lower_bound({across, up, z - 1});
                 cell != taken_.end() && cell->first <= last; ++cell) {
                if (std::ranges::any_of(cell->second, is_in_the_way)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool ElbowRoom::claim(Vec3 position, Vec3 size) {
    const bool crowded = any_near(position, [&](const Space& other) {
        const float shared_height = std::min(position.y + size.y, other.position.y + other.size.y) -
                                    std::max(position.y, other.position.y);
        return shared_height > crowded_in_height * std::min(size.y, other.size.y) &&
               glm::length(flat(position - other.position)) <
                   crowded_across * (inner_radius(size) + inner_radius(other.size));
    });
    if (!crowded) {
        taken_[cell_of(position)].push_back({position, size});
    }
    return !crowded;
}

Vec3 ElbowRoom::claim_near(Vec3 position, Vec3 size) {
    // The places tried wind outward like a sunflower's seeds, evenly spread.
    for (int& tried = searched_[cell_of(position)];;) {
        const auto turn = static_cast<float>(++tried);
        const Vec3 place =
            flat(position) + turn_by_yaw(golden_angle * turn) * x_axis * (0.3f * std::sqrt(turn));
        const bool blocked = any_near(place, [&](const Space& other) {
            return other.position.y < size.y && glm::length(flat(place - other.position)) <
                                                    outer_radius(size) + outer_radius(other.size);
        });
        if (!blocked) {
            taken_[cell_of(place)].push_back({place, size});
            return place;
        }
    }
}

} // namespace romp
