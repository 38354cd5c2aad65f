#include "assets/rigging.hpp"

#include <optional>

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
        const Quat turn = glm::slerp(as_rotation(value(last)), as_rotation(value(next)), t);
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

Rigging::Posed Rigging::pose(const Clip* clip, float seconds) const {
    Posed posed{.weights = rest_weights};
    std::vector<std::optional<Parts>> moved(nodes.size());
    for (const Track& track : clip != nullptr ? clip->tracks : std::span<const Track>()) {
        const Vec4 value = track.at(seconds);
        if (track.moves == Track::Moves::weight) {
            posed.weights[track.target] = value.x;
            continue;
        }
        std::optional<Parts>& parts = moved[track.target];
        if (!parts) {
            parts.emplace(nodes[track.target].rest);
        }
        if (track.moves == Track::Moves::rotation) {
            parts->pose.rotation = as_rotation(value);
        } else {
            (track.moves == Track::Moves::scale ? parts->scale : parts->pose.position) = value;
        }
    }

    std::vector<Mat4> placed;
    placed.reserve(nodes.size());
    for (const Node& node : nodes) {
        const std::optional<Parts>& parts = moved[placed.size()];
        const Mat4 own = parts ? parts->pose.matrix(parts->scale) : node.rest;
        placed.push_back(node.parent < 0 ? own : placed[node.parent] * own);
    }
    posed.joints.reserve(joints.size());
    for (const Binding& joint : joints) {
        posed.joints.push_back(placed[joint.node] * joint.to_node);
    }
    return posed;
}

} // namespace romp
