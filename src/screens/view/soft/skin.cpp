#include "screens/view/soft/skin.hpp"

#include <map>
#include <numeric>

namespace romp {
namespace {

constexpr struct {
    /// The longest side of a triangle, as a share of the gap between nodes.
    float lump_side = 0.7f;
    float cloth_side = 0.9f;
    float simple_side = 1.6f;
    /// A part is cut no finer once it has gained this many triangles.
    std::size_t most_added = 30'000;
    /// What is this near a flag's cloth is part of it: off its face, and beyond its hung edge.
    float cloth_depth = 0.05f;
    float hem = 0.002f;
} skin_tuning;

Vertex halfway(const Vertex& one, const Vertex& other) {
    Vertex middle{.position = (one.position + other.position) / 2.0f,
                  .normal = normalized_or(one.normal + other.normal, one.normal),
                  .uv = (one.uv + other.uv) / 2.0f,
                  .second_uv = (one.second_uv + other.second_uv) / 2.0f};
    std::ranges::transform(one.colour, other.colour, middle.colour.begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::midpoint(a, b); });
    return middle;
}

/// Halves every side that is too long. Only its length decides, so two triangles that share a side
/// cut it alike, and no crack opens between them.
void cut_up(Mesh& mesh, const glm::mat3& axes, float longest) {
    using Triangle = std::array<std::uint32_t, 3>;
    std::vector<Triangle> waiting;
    for (std::size_t at = 0; at + 2 < mesh.indices.size(); at += 3) {
        waiting.push_back({mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]});
    }
    const std::size_t most = waiting.size() + 2 * skin_tuning.most_added;
    mesh.indices.clear();
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        Triangle corners = waiting[next];
        const auto length = [&](int side) {
            return glm::length(axes * (mesh.vertices[corners.at(side)].position -
                                       mesh.vertices[corners.at((side + 1) % 3)].position));
        };
        std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, length));
        if (length(0) <= longest || waiting.size() >= most) {
            mesh.indices.append_range(corners);
            continue;
        }
        const auto [middle, is_new] = middles.try_emplace(
            std::minmax(corners[0], corners[1]), static_cast<std::uint32_t>(mesh.vertices.size()));
        if (is_new) {
            mesh.vertices.push_back(halfway(mesh.vertices[corners[0]], mesh.vertices[corners[1]]));
        }
        waiting.push_back({corners[0], middle->second, corners[2]});
        waiting.push_back({middle->second, corners[1], corners[2]});
    }
}

bool is_in_cloth(const Softness& cloth, Vec3 point) {
    const Vec3 offset = point - cloth.corner;
    const auto is_along = [&](Vec3 edge, float before, float after) {
        const float along = glm::dot(offset, glm::normalize(edge));
        return along > -before && along < glm::length(edge) + after;
    };
    const Vec3 face = glm::normalize(glm::cross(cloth.across, cloth.down));
    const float depth = skin_tuning.cloth_depth * std::max(glm::length(cloth.down), 1.0f);
    return is_along(cloth.across, skin_tuning.hem, depth) && is_along(cloth.down, depth, depth) &&
           std::abs(glm::dot(offset, face)) < depth;
}

/// A soft body's nodes in order along its longest side, so that a search can stop early.
class NodeFinder {
public:
    /// The square of each one's distance, and its number. The nearest is first.
    using Nearest = std::array<std::pair<float, std::uint16_t>, 5>;

    NodeFinder(std::span<const Vec3> rest, Vec3 size)
        : axis_(std::ranges::max({0, 1, 2}, {}, [&](int axis) { return size[axis]; })) {
        for (const auto [number, place] : std::views::enumerate(rest)) {
            nodes_.push_back({place, static_cast<std::uint16_t>(number)});
        }
        std::ranges::sort(nodes_, {}, [this](const Node& node) { return node.place[axis_]; });
    }

    Nearest nearest_to(Vec3 point) const {
        Nearest nearest;
        nearest.fill({std::numeric_limits<float>::max(), 0});
        const auto may_be_near = [&](const Node& node) {
            const Vec3 gap = node.place - point;
            std::pair found{glm::dot(gap, gap), node.number};
            if (found < nearest.back()) {
                for (auto& each : nearest) {
                    found = found < each ? std::exchange(each, found) : found;
                }
            }
            return gap[axis_] * gap[axis_] <= nearest.back().first;
        };
        auto after = std::ranges::lower_bound(
            nodes_, point[axis_], {}, [this](const Node& node) { return node.place[axis_]; });
        auto before = std::make_reverse_iterator(after);
        while (after != nodes_.end() || before != nodes_.rend()) {
            after = after != nodes_.end() && may_be_near(*after) ? after + 1 : nodes_.end();
            before = before != nodes_.rend() && may_be_near(*before) ? before + 1 : nodes_.rend();
        }
        return nearest;
    }

private:
    struct Node {
        Vec3 place;
        std::uint16_t number;
    };

    int axis_;
    std::vector<Node> nodes_;
};

/// To the four nearest nodes. A weight fades to nothing as its node becomes the fifth nearest, so
/// the skin has no steps in it (Franke and Nielson's form of Shepard's method).
void bind(Vertex& vertex, const SoftForm& form, const NodeFinder& nodes, Vec3 point) {
    if (form.softness.kind == Softness::Kind::flag && !is_in_cloth(form.softness, point)) {
        vertex.joints = {static_cast<std::uint16_t>(form.rest.size())};
        vertex.weights = {255};
        return;
    }
    const NodeFinder::Nearest nearest = nodes.nearest_to(point);
    Vec4 weights;
    for (int slot = 0; slot < 4; ++slot) {
        weights[slot] = 1.02f - std::sqrt(nearest.at(slot).first / (nearest.back().first + 1e-12f));
        vertex.joints.at(slot) = nearest.at(slot).second;
    }
    weights *= 255 / glm::dot(weights, Vec4(1));
    vertex.weights[0] = 255;
    for (int slot = 1; slot < 4; ++slot) {
        vertex.weights.at(slot) = static_cast<std::uint8_t>(weights[slot]);
        vertex.weights[0] -= vertex.weights.at(slot);
    }
}

/// Out of the front of cloth, and as long as the gap between its nodes at rest.
Vec3 face_at(const SoftForm& form, std::span<const Vec3> points, glm::ivec3 cell) {
    const auto along = [&](glm::ivec3 step) {
        return points[form.index(cell + step)] - points[form.index(cell - step)];
    };
    return normalized_or(glm::cross(along({1, 0, 0}), along({0, 1, 0})), y_axis) *
           glm::distance(form.rest[0], form.rest[1]);
}

} // namespace

ModelRef skinned_to(const SoftForm& form, const Model& model, const Mat4& placed) {
    Bounds rest;
    for (const Vec3 point : form.rest) {
        rest.add(point);
    }
    const bool is_cloth = form.softness.is_cloth();
    const float gap = glm::length(rest.size()) / glm::length(Vec3(form.counts - 1));
    const NodeFinder nodes(form.rest, rest.size());
    const auto skin = [&](std::vector<Model::Part> parts, float side) {
        for (Model::Part& part : parts) {
            part.mesh.morphs.clear();
            cut_up(part.mesh, glm::mat3(placed), side * gap);
            for (Vertex& vertex : part.mesh.vertices) {
                bind(vertex, form, nodes, placed * Vec4(vertex.position, 1));
            }
        }
        return parts;
    };
    const auto skinned = std::make_shared<Model>();
    skinned->parts = skin(model.parts, is_cloth ? skin_tuning.cloth_side : skin_tuning.lump_side);
    skinned->simple_parts =
        skin(model.simple_parts, is_cloth ? skin_tuning.cloth_side : skin_tuning.simple_side);
    skinned->joint_count = static_cast<int>(form.rest.size()) + 1;

    // It mustn't be culled, however it bends.
    const float reach = glm::length(rest.size()) * (is_cloth ? 0.6f : 0.1f);
    skinned->bounds = Bounds{rest.low - reach, rest.high + reach}.transformed(glm::inverse(placed));
    skinned->bounds.add(model.bounds);
    return skinned;
}

// Each is the linear map that best takes the ways to a node's neighbours from rest to now.
PooledList<Mat4> node_moves(const SoftForm& form, std::span<const Vec3> points) {
    const int layers = form.softness.is_cloth() ? 1 : 3;
    PooledList<Mat4> moves;
    moves.reserve(points.size());
    for (std::size_t node = 0; node < points.size(); ++node) {
        const glm::ivec3 cell = form.cell(node);
        glm::mat3 now(0);
        glm::mat3 before(0);
        const auto add = [&](Vec3 way, Vec3 at_rest) {
            now += glm::outerProduct(way, at_rest);
            before += glm::outerProduct(at_rest, at_rest);
        };
        for (int step = 0; step < 9 * layers; ++step) {
            const std::uint32_t other =
                form.index(cell + glm::ivec3(step % 3, step / 3 % 3, step / 9) - 1);
            add(points[other] - points[node], form.rest[other] - form.rest[node]);
        }
        if (form.softness.is_cloth()) {
            add(face_at(form, points, cell), face_at(form, form.rest, cell));
        }
        Mat4& move = moves.emplace_back(now * glm::inverse(before));
        move[3] = Vec4(points[node] - glm::mat3(move) * form.rest[node], 1);
    }
    return moves;
}

} // namespace romp
