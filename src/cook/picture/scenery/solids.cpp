#include "cook/picture/scenery/solids.hpp"

#include "terrain/relief.hpp"

namespace romp::cook::picture {
namespace {

constexpr float solid_square = 8;
constexpr float touching = 0.004f;

glm::ivec2 square_under(Vec3 point) {
    return glm::floor(from_above(point) / solid_square);
}

} // namespace

void Solids::add(const Facets& facets) {
    Solid solid{bounds_of(facets)};
    for (const Facet& facet : facets) {
        const Vec3 normal = normalized_or(facet.area(), y_axis);
        const Vec4 plane(normal, -glm::dot(normal, facet.middle()));
        if (std::ranges::none_of(
                solid.planes, [&](Vec4 other) { return glm::distance(plane, other) < touching; })) {
            solid.planes.push_back(plane);
        }
    }
    for (const Facet& facet : facets) {
        const Vec4 middle(facet.middle(), 1);
        if (std::ranges::any_of(
                solid.planes, [&](Vec4 plane) { return glm::dot(plane, middle) > 5 * touching; })) {
            return;
        }
    }
    GridRange{square_under(solid.box.low - 2.0f), square_under(solid.box.high + 2.0f)}.each(
        [&](glm::ivec2 square) { squares_[{square.x, square.y}].push_back(solids_.size()); });
    solids_.push_back(std::move(solid));
}

std::span<const std::size_t> Solids::near(Vec3 point) const {
    const auto found = squares_.find({square_under(point).x, square_under(point).y});
    return found != squares_.end() ? found->second : std::span<const std::size_t>();
}

bool Solids::hides_all(std::span<const Vec3> points) const {
    return std::ranges::any_of(near(points[0]), [&](std::size_t solid) {
        return std::ranges::all_of(solids_[solid].planes, [&](Vec4 plane) {
            return std::ranges::all_of(
                points, [&](Vec3 point) { return glm::dot(plane, Vec4(point, 1)) < touching; });
        });
    });
}

bool Solids::hides(const Facet& facet) const {
    const Vec3 out = normalized_or(facet.area(), y_axis) * (3 * touching);
    std::vector<Vec3> points;
    points.reserve(facet.corners.size());
    for (const Corner& corner : facet.corners) {
        points.push_back(corner.position + out);
    }
    return hides_all(points);
}

bool Solids::is_under_one(const Facet& facet) const {
    const Bounds own = bounds_of({facet});
    return normalized_or(facet.area(), x_axis).y > 0.9f &&
           std::ranges::any_of(near(own.centre()), [&](std::size_t solid) {
               const Bounds& box = solids_[solid].box;
               const Vec3 overlap = glm::min(box.high, own.high) - glm::max(box.low, own.low);
               return overlap.x > 0.15f && overlap.z > 0.15f && box.low.y < own.high.y + 0.05f &&
                      box.high.y > own.high.y + touching;
           });
}

} // namespace romp::cook::picture
