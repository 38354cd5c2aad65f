#include "cook/picture/carving/facet.hpp"

namespace romp::cook::picture {
namespace {

/// The cosine of the sharpest fold in a quad.
constexpr float flat_enough = 0.8f;

Corner between_corners(const Corner& a, const Corner& b) {
    Corner middle = a;
    middle.position = (a.position + b.position) / 2.0f;
    middle.normal = normalized_or(a.normal + b.normal, a.normal);
    middle.uv = (a.uv + b.uv) / 2.0f;
    middle.colour = (a.colour + b.colour) / 2.0f;
    return middle;
}

} // namespace

Vec3 Facet::middle() const {
    Vec3 sum{};
    for (const Corner& corner : corners) {
        sum += corner.position;
    }
    return sum / static_cast<float>(corners.size());
}

Vec3 Facet::area() const {
    return glm::cross(corners[2].position - corners[0].position,
                      corners.back().position - corners[1].position) /
           2.0f;
}

void Facet::add_triangles_to(std::vector<Triangle>& triangles) const {
    triangles.push_back({corners[0].position, corners[1].position, corners.back().position});
    if (corners.size() == 4) {
        triangles.push_back({corners[1].position, corners[2].position, corners[3].position});
    }
}

Facet Facet::from_behind() const {
    Facet back = *this;
    std::swap(back.corners[1], back.corners.back());
    for (Corner& corner : back.corners) {
        corner.normal = -corner.normal;
    }
    return back;
}

int triangle_count(const Facets& facets) {
    int count = 0;
    for (const Facet& facet : facets) {
        count += facet.triangle_count();
    }
    return count;
}

Bounds bounds_of(const Facets& facets) {
    Bounds bounds;
    for (const Facet& facet : facets) {
        for (const Corner& corner : facet.corners) {
            bounds.add(corner.position);
        }
    }
    return bounds;
}

std::vector<Polygon> pair_up(const Shell& shell,
                             const std::function<bool(std::size_t, std::size_t)>& may_pair) {
    struct Match {
        float cost;
        std::size_t other;
        Polygon quad;
    };
    // An edge is known by where it starts in `indices`.
    const auto point = [&](std::size_t edge, std::size_t on) {
        return shell.indices[edge / 3 * 3 + (edge + on) % 3];
    };
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> edges;
    std::vector<Match> matches;
    for (std::size_t edge = 0; edge < shell.indices.size(); ++edge) {
        edges[{point(edge, 0), point(edge, 1)}] = edge;
        const auto twin = edges.find({point(edge, 1), point(edge, 0)});
        if (twin == edges.end() || (may_pair && !may_pair(edge / 3, twin->second / 3))) {
            continue;
        }
        const Polygon quad{{point(edge, 2), point(edge, 0), point(twin->second, 2), point(edge, 1)},
                           edge / 3};
        const auto at = [&](int corner) { return shell.points[quad.points[corner]]; };
        const float flatness = glm::dot(normalized_or(area_of(shell[edge / 3]), y_axis),
                                        normalized_or(area_of(shell[twin->second / 3]), -y_axis));
        if (flatness > flat_enough) {
            const float slenderness = glm::distance(at(0), at(2)) / glm::distance(at(1), at(3));
            matches.push_back({slenderness + 4 * (1 - flatness), twin->second / 3, quad});
        }
    }
    std::ranges::stable_sort(matches, {}, &Match::cost);
    std::vector<bool> is_used(shell.size());
    std::vector<Polygon> polygons;
    for (const Match& match : matches) {
        if (!is_used[match.other] && !is_used[match.quad.triangle]) {
            is_used[match.other] = is_used[match.quad.triangle] = true;
            polygons.push_back(match.quad);
        }
    }
    for (std::size_t each = 0; each < shell.size(); ++each) {
        if (!is_used[each]) {
            polygons.push_back(
                {{point(3 * each, 0), point(3 * each, 1), point(3 * each, 2)}, each});
        }
    }
    return polygons;
}

Facets split_long_edges(Facets facets, float longest) {
    Facets done;
    while (!facets.empty()) {
        const Facet facet = std::move(facets.back());
        facets.pop_back();
        const std::size_t count = facet.corners.size();
        std::size_t worst = 0;
        const auto at = [&](std::size_t on) { return facet.corners[(worst + on) % count]; };
        const auto length = [&](std::size_t edge) {
            return glm::distance(facet.corners[edge % count].position,
                                 facet.corners[(edge + 1) % count].position);
        };
        for (std::size_t edge = 1; edge < count; ++edge) {
            worst = length(edge) > length(worst) ? edge : worst;
        }
        const auto add = [&](std::vector<Corner> corners) {
            facets.emplace_back(facet).corners = std::move(corners);
        };
        const Corner middle = between_corners(at(0), at(1));
        if (length(worst) <= longest) {
            done.push_back(facet);
        } else if (count == 3) {
            add({at(0), middle, at(2)});
            add({middle, at(1), at(2)});
        } else if (length(worst + 2) > longest) {
            const Corner across = between_corners(at(2), at(3));
            add({at(0), middle, across, at(3)});
            add({middle, at(1), at(2), across});
        } else {
            worst = 0;
            add({at(0), at(1), at(3)});
            add({at(1), at(2), at(3)});
        }
    }
    return done;
}

} // namespace romp::cook::picture
