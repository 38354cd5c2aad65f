// The shapes that sculpt.hpp starts from.
#include "assets/sculpt.hpp"

#include <cmath>

namespace romp::sculpt {
namespace {

constexpr float same_place = 1e-6f;

bool coincide(Vec3 a, Vec3 b) {
    return glm::distance(a, b) < same_place;
}

/// Leaves out a triangle with no area, such as those that a grid has at a pole or a crease.
void add_triangle(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto apart = [&](std::uint32_t one, std::uint32_t other) {
        return !coincide(mesh.vertices[one].position, mesh.vertices[other].position);
    };
    if (apart(a, b) && apart(b, c) && apart(c, a)) {
        mesh.indices.append_range(std::array{a, b, c});
    }
}

/// A sheet of quads, facing the side from which columns run rightward and rows upward.
Mesh grid(int columns, int rows, const std::function<Vertex(int column, int row)>& vertex_at) {
    Mesh mesh;
    std::vector<std::uint32_t> index_at;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vertex vertex = vertex_at(column, row);
            const auto repeats = [&](int earlier) {
                const Vertex& other = mesh.vertices[index_at[row * (columns + 1) + earlier]];
                return coincide(vertex.position, other.position) &&
                       coincide(vertex.normal, other.normal);
            };
            if (column > 0 && repeats(column - 1)) {
                index_at.push_back(index_at.back());
            } else if (column > 0 && repeats(0)) {
                index_at.push_back(index_at[index_at.size() - column]);
            } else {
                index_at.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(vertex);
            }
        }
    }
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int low = row * (columns + 1) + column;
            const int high = low + columns + 1;
            add_triangle(mesh, index_at[low], index_at[low + 1], index_at[high + 1]);
            add_triangle(mesh, index_at[low], index_at[high + 1], index_at[high]);
        }
    }
    return mesh;
}

float angle_along(Arc arc, int step, int steps) {
    return glm::mix(arc.from, arc.to, static_cast<float>(step) / static_cast<float>(steps));
}

int steps_along(Arc arc, int sides) {
    const float share = (arc.to - arc.from) / (2 * pi);
    return std::max(1, static_cast<int>(std::lround(share * static_cast<float>(sides))));
}

Vec2 on_circle(float angle) {
    return {cosine(angle), sine(angle)};
}

/// A (radius, height) pair, swung about Y.
Vec3 swing(Vec2 point, float angle) {
    return {point.x * sine(angle), point.y, point.x * cosine(angle)};
}

Vec2 profile_normal(const std::vector<Vec2>& profile, std::size_t index) {
    const Vec2 here = profile[index];
    const auto outward = [](Vec2 step) {
        return glm::length(step) < same_place ? Vec2() : glm::normalize(Vec2(step.y, -step.x));
    };
    const Vec2 before = index > 0 ? outward(here - profile[index - 1]) : Vec2();
    const Vec2 after = index + 1 < profile.size() ? outward(profile[index + 1] - here) : Vec2();
    const Vec2 sum = before + after;
    return here.x < same_place ? Vec2(0, std::copysign(1.0f, sum.y))
                               : Vec2(normalized_or(Vec3(sum, 0), x_axis));
}

} // namespace

Piece rounded_box(Vec3 size, float radius, int sides) {
    // A ball, cut into eighths that are pushed out to the corners.
    const int steps = std::max(1, sides / 4);
    const int per_quarter = steps + 1;
    const int columns = 4 * per_quarter;
    const Vec3 core = glm::max(size / 2.0f - radius, 0.0f);
    const auto vertex_at = [&](int column, int row) {
        const int quarter = column % columns / per_quarter;
        const int half = row / per_quarter;
        const float around = angle_along({0, pi / 2}, column % columns - quarter, steps);
        const Vec3 normal = swing(on_circle(angle_along({-pi / 2, 0}, row - half, steps)), around);
        const Vec3 corner{quarter < 2 ? 1 : -1, half == 0 ? -1 : 1, quarter % 3 == 0 ? 1 : -1};
        return Vertex{.position = corner * core + normal * radius, .normal = normal};
    };
    const int rows = 2 * per_quarter - 1;
    Piece piece(grid(columns, rows, vertex_at));
    const auto lid = [&](int row, std::array<int, 4> quarters) {
        std::vector<Vec3> corners;
        corners.reserve(quarters.size());
        for (const int quarter : quarters) {
            corners.push_back(vertex_at(quarter * per_quarter, row).position);
        }
        return polygon(corners);
    };
    return piece.add(lid(rows, {0, 1, 2, 3})).add(lid(0, {3, 2, 1, 0}));
}

Piece box(Vec3 size) {
    Piece cube;
    for (const Vec3 out : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        const Vec3 right{out.z, out.x, out.y};
        const Vec3 up = glm::cross(out, right);
        cube.add(polygon({out - right - up, out + right - up, out + right + up, out - right + up}));
    }
    return cube.scale(size / 2.0f);
}

Piece ellipsoid(Vec3 radii, int sides) {
    const int rows = std::max(2, sides / 2);
    return Piece(grid(sides, rows,
                      [&](int column, int row) {
                          const Vec2 point = on_circle(angle_along({-pi / 2, pi / 2}, row, rows));
                          const Vec3 normal = swing(point, angle_along({}, column, sides));
                          return Vertex{.position = normal, .normal = normal};
                      }))
        .scale(radii);
}

Piece capsule(Vec3 from, Vec3 to, float from_radius, float to_radius, int sides) {
    const float length = glm::distance(from, to);
    // The latitude at which the taper touches both balls.
    const float lean = std::clamp((from_radius - to_radius) / (length + same_place), -1.0f, 1.0f);
    const float touch = arc_tangent(lean, std::sqrt(1 - lean * lean));
    const int steps = std::max(1, sides / 4);
    Piece upright(grid(sides, 2 * steps + 1, [&](int column, int row) {
        const bool upper = row > steps;
        const float latitude = upper ? angle_along({touch, pi / 2}, row - steps - 1, steps)
                                     : angle_along({-pi / 2, touch}, row, steps);
        const Vec3 normal = swing(on_circle(latitude), angle_along({}, column, sides));
        return Vertex{.position =
                          upper ? normal * to_radius + y_axis * length : normal * from_radius,
                      .normal = normal};
    }));
    return upright.turn(turn_between(y_axis, normalized_or(to - from, y_axis))).move(from);
}

Piece lathe(const std::vector<Vec2>& profile, int sides, Arc arc) {
    const int steps = steps_along(arc, sides);
    return Piece(grid(steps, static_cast<int>(profile.size()) - 1, [&](int column, int row) {
        const float angle = angle_along(arc, column, steps);
        return Vertex{.position = swing(profile[row], angle),
                      .normal = swing(profile_normal(profile, row), angle)};
    }));
}

Piece torus(float radius, float tube_radius, int sides, int tube_sides, Arc arc) {
    const int steps = steps_along(arc, sides);
    Piece tube(grid(steps, tube_sides, [&](int column, int row) {
        const Vec3 out(on_circle(angle_along(arc, column, steps)), 0);
        const Vec2 round = on_circle(angle_along({}, row, tube_sides));
        const Vec3 normal = out * round.x + z_axis * round.y;
        return Vertex{.position = out * radius + normal * tube_radius, .normal = normal};
    }));
    if (arc.to - arc.from < 2 * pi - 1e-3f) {
        for (const float end : {arc.from, arc.to}) {
            tube.add(ellipsoid(Vec3(tube_radius), tube_sides)
                         .move(x_axis * radius)
                         .turn(turn_about(z_axis, end)));
        }
    }
    return tube;
}

Piece disc(float radius, float height, float bevel, int sides) {
    const int steps = sides > 16 ? 3 : 1;
    const Vec2 core = glm::max(Vec2(radius, height / 2) - bevel, 0.0f);
    return Piece(grid(sides, 2 * steps + 3, [&](int column, int row) {
        // The first and last rows are the middles of its two faces.
        const int rim = std::clamp(row - 1, 0, 2 * steps + 1);
        const int half = rim / (steps + 1);
        const Vec2 normal = on_circle(angle_along({-pi / 2, 0}, rim - half, steps));
        Vec2 point = core * Vec2(1, half == 0 ? -1 : 1) + normal * bevel;
        point.x = rim == row - 1 ? point.x : 0;
        const float angle = angle_along({}, column, sides);
        return Vertex{.position = swing(point, angle), .normal = swing(normal, angle)};
    }));
}

Piece cord(const std::vector<Vec3>& points, float radius, int sides) {
    // Each ring is turned as little as can be from the one before, so the cord doesn't twist.
    std::vector<Quat> rings;
    Quat turn = unturned;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3 ahead = points[std::min(index + 1, points.size() - 1)] -
                           points[std::max<std::size_t>(index, 1) - 1];
        turn = glm::normalize(turn_between(turn * y_axis, glm::normalize(ahead)) * turn);
        rings.push_back(turn);
    }
    Piece tube(grid(sides, static_cast<int>(points.size()) - 1, [&](int column, int row) {
        const Vec3 normal = rings[row] * swing({1, 0}, angle_along({}, column, sides));
        return Vertex{.position = points[row] + normal * radius, .normal = normal};
    }));
    return tube.add(ellipsoid(Vec3(radius), sides).turn(rings.front()).move(points.front()))
        .add(ellipsoid(Vec3(radius), sides).turn(rings.back()).move(points.back()));
}

Piece polygon(const std::vector<Vec3>& corners) {
    Vec3 area{};
    for (std::size_t index = 2; index < corners.size(); ++index) {
        area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    const Vec3 normal = area == Vec3() ? y_axis : glm::normalize(area);
    Mesh mesh;
    for (const Vec3 corner : corners) {
        mesh.vertices.push_back({.position = corner, .normal = normal});
    }
    for (std::uint32_t index = 2; index < corners.size(); ++index) {
        add_triangle(mesh, 0, index - 1, index);
    }
    return Piece(std::move(mesh));
}

} // namespace romp::sculpt
