#include "cook/picture/scenery/visibility.hpp"

#include "terrain/relief.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    int smallest_cell = 6;
    float most_cells = 20; ///< Along a side.
    float highest_eye = 3.6f;
    float lowest_eye = 1.1f;
    float near_enough = 1.5f;
    int fan = 40; ///< Rays all round, which find what is seen through a door.
} sight_tuning;

float gap_to(const Bounds& box, Vec3 point) {
    return glm::distance(glm::clamp(point, box.low, box.high), point);
}

class Lookout {
public:
    Lookout(std::span<const Landmark> landmarks, const TriangleTree& tree,
            std::span<std::byte> bits)
        : landmarks_(landmarks), tree_(tree), bits_(bits) {}

    void look_from(Vec3 eye, float always_within) {
        for (std::size_t each = 0; each < landmarks_.size(); ++each) {
            const Landmark& landmark = landmarks_[each];
            const auto is_reached = [&](Vec3 target) {
                const Ray ray{eye, normalized_or(target - eye, y_axis)};
                const auto hit =
                    tree_.cast(ray, glm::distance(eye, target), TriangleTree::Sides::front);
                return !hit ||
                       gap_to(landmark.box, ray.at(hit->distance)) < sight_tuning.near_enough;
            };
            if (!is_seen(each) && (gap_to(landmark.box, eye) < always_within ||
                                   std::ranges::any_of(landmark.targets, is_reached))) {
                mark(each);
            }
        }
        for (int ray = 0; ray < sight_tuning.fan; ++ray) {
            const Ray level{eye, turn_by_yaw(2 * pi * static_cast<float>(ray) /
                                             static_cast<float>(sight_tuning.fan)) *
                                     z_axis};
            const auto hit = tree_.cast(level, 200, TriangleTree::Sides::front);
            for (std::size_t each = 0; hit && each < landmarks_.size(); ++each) {
                if (!is_seen(each) && gap_to(landmarks_[each].box, level.at(hit->distance)) <
                                          sight_tuning.near_enough) {
                    mark(each);
                }
            }
        }
    }

private:
    bool is_seen(std::size_t each) const {
        return (bits_[each / 8] >> each % 8 & std::byte{1}) != std::byte{};
    }
    void mark(std::size_t each) { bits_[each / 8] |= std::byte{1} << each % 8; }

    std::span<const Landmark> landmarks_;
    const TriangleTree& tree_;
    std::span<std::byte> bits_;
};

} // namespace

Sightlines find_sightlines(std::span<const Landmark> landmarks, std::span<const Triangle> blockers,
                           const Landscape& land) {
    Bounds all;
    for (const Triangle& triangle : blockers) {
        std::ranges::for_each(triangle, [&](Vec3 corner) { all.add(corner); });
    }
    if (all.empty()) {
        return {};
    }
    const auto margin = static_cast<float>(sight_tuning.smallest_cell);
    const Vec2 extent = from_above(all.size()) + 2 * margin;
    Sightlines found{
        glm::floor(from_above(all.low) - margin),
        std::max(static_cast<int>(std::max(extent.x, extent.y) / sight_tuning.most_cells) + 1,
                 sight_tuning.smallest_cell)};
    found.size = glm::ivec2(extent) / found.cell + 1;
    const TriangleTree tree(blockers);
    const std::size_t bytes = (landmarks.size() + 7) / 8;
    GridRange{{}, found.size - 1}.each([&](glm::ivec2 square) {
        std::vector<Vec3> feet;
        for (const Vec2 share : {Vec2(0.5f), Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            feet.push_back(
                on_ground(land, at_height(Vec2(found.origin) + (Vec2(square) + share) *
                                                                   static_cast<float>(found.cell),
                                          0)));
        }
        const float ceiling = std::ranges::max(feet, {}, &Vec3::y).y + sight_tuning.highest_eye;
        found.ceilings.push_back(ceiling);
        found.bits.resize(found.bits.size() + bytes);
        Lookout lookout(landmarks, tree, std::span(found.bits).last(bytes));
        for (const Vec3 foot : feet) {
            lookout.look_from(at_height(from_above(foot), ceiling), static_cast<float>(found.cell));
            // Under a roof, a low eye sees what a high one can't.
            const Vec3 low = foot + y_axis * sight_tuning.lowest_eye;
            if (tree.cast({low, y_axis}, 100, TriangleTree::Sides::both)) {
                lookout.look_from(low, static_cast<float>(found.cell));
            }
        }
    });
    return found;
}

} // namespace romp::cook::picture
