#include "assets/rigging.hpp"

#include <optional>
#include <ranges>

namespace romp {
namespace {

Quat as_rotation(Vec4 value) {
    return glm::normalize(Quat(value.w, value.x, value.y, value.z));
}

/// A node's matrix, taken apart so that a track can replace one part.
struct Parts {
    explicit Parts(const Mat4& matrix) {
        glm::mat3 axes(matrix);
        const float handedness = glm::determinant(axes) < 0 ? -1.0f : 1.0f;
        for (int axis = 0; axis < 3; ++axis) {
            scale[axis] = handedness * glm::length(axes[axis]);
            axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : glm::mat3(1)[axis];
        }
        pose = {matrix[3], glm::normalize(glm::quat_cast(axes))};
    }

    Pose pose;
    Vec3 scale{};
};

/// At an even speed, and without the C library's trigonometry.
Quat turn_part_way(Quat from, Quat to, float amount) {
    Quat change = to * glm::conjugate(from);
    change = change.w < 0 ? -change : change;
    const Vec3 axis{change.x, change.y, change.z};
    const float half_sine = glm::length(axis);
    return half_sine < 0.01f
               ? blend(from, to, amount)
               : turn_about(axis / half_sine, 2 * arc_tangent(half_sine, change.w) * amount) * from;
}

std::span<const Track> tracks_in(const Rigging::Layer& layer) {
    return layer.clip != nullptr ? layer.clip->tracks : std::span<const Track>();
}

/// Of the nodes that it moves.
std::vector<std::optional<Parts>> parts_in(const Rigging& rigging, const Rigging::Layer& layer) {
    std::vector<std::optional<Parts>> moved(rigging.nodes.size());
    for (const Track& track : tracks_in(layer)) {
        if (track.moves == Track::Moves::weight) {
            continue;
        }
        std::optional<Parts>& parts = moved[track.target];
        if (!parts) {
            parts.emplace(rigging.nodes[track.target].rest);
        }
        const Vec4 value = track.at(layer.seconds);
        if (track.moves == Track::Moves::rotation) {
            parts->pose.rotation = as_rotation(value);
        } else {
            (track.moves == Track::Moves::scale ? parts->scale : parts->pose.position) = value;
        }
    }
    return moved;
}

} // namespace

Vec4 Track::at(float seconds) const {
    const auto value = [&](std::size_t key) {
        return values[curve == Curve::cubic ? 3 * key + 1 : key];
    };
    const std::size_t next = std::ranges::upper_bound(times, seconds) - times.begin();
    if (next == 0 || next == times.size() || curve == Curve::step) {
        return value(std::max<std::size_t>(next, 1) - 1);
    }
    const std::size_t last = next - 1;
    const float span = times[next] - times[last];
    const float t = (seconds - times[last]) / span;
    if (curve == Curve::cubic) {
        // Hermite's curve, as the glTF specification has it.
        return glm::mix(value(last), value(next), t * t * (3 - 2 * t)) +
               span * t * (1 - t) * ((1 - t) * values[3 * last + 2] - t * values[3 * next]);
    }
    if (moves == Moves::rotation) {
        const Quat turn = turn_part_way(as_rotation(value(last)), as_rotation(value(next)), t);
        return {turn.x, turn.y, turn.z, turn.w};
    }
    return glm::mix(value(last), value(next), t);
}

const Clip* Rigging::find_clip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? nullptr : &*found;
}

std::size_t Rigging::bone_count() const {
    return std::ranges::count(nodes, true, &Node::is_bone);
}

std::vector<Mat4> Rigging::place(std::span<const Layer> layers) const {
    std::vector<std::optional<Parts>> moved(nodes.size());
    for (const Layer& layer : layers) {
        for (const auto& [node, under, over] :
             std::views::zip(nodes, moved, parts_in(*this, layer))) {
            if (layer.amount >= 1) {
                under = over;
            } else if (under || over) {
                const Parts to = over ? *over : Parts(node.rest);
                Parts& from = under ? *under : under.emplace(node.rest);
                from.pose = blend(from.pose, to.pose, layer.amount);
                from.scale = glm::mix(from.scale, to.scale, layer.amount);
            }
        }
    }
    std::vector<Mat4> placed;
    placed.reserve(nodes.size());
    for (const auto& [node, parts] : std::views::zip(nodes, moved)) {
        const Mat4 own = parts ? parts->pose.matrix(parts->scale) : node.rest;
        placed.push_back(node.parent < 0 ? own : placed[node.parent] * own);
    }
    return placed;
}

Rigging::Posed Rigging::pose(const Clip* clip, float seconds) const {
    return pose(std::array{Layer{clip, seconds}});
}

Rigging::Posed Rigging::pose(std::span<const Layer> layers) const {
    Posed posed{.weights = rest_weights};
    for (const Layer& layer : layers) {
        std::vector<float> weights = rest_weights;
        for (const Track& track : tracks_in(layer)) {
            if (track.moves == Track::Moves::weight) {
                weights[track.target] = track.at(layer.seconds).x;
            }
        }
        for (const auto& [under, over] : std::views::zip(posed.weights, weights)) {
            under = glm::mix(under, over, layer.amount);
        }
    }
    const std::vector<Mat4> placed = place(layers);
    posed.joints.reserve(joints.size());
    for (const Binding& joint : joints) {
        posed.joints.push_back(placed[joint.node] * joint.to_node);
    }
    return posed;
}

} // namespace romp
