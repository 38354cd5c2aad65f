#include "assets/rigs/armature.hpp"

#include "assets/packs/names.hpp"

namespace romp::rigs {
namespace {

constexpr struct {
    /// A dense mesh is measured at about this many of its vertices.
    std::size_t most_points = 40'000;
    /// Out of 255. A bone that pulls a vertex this hard counts it as its skin.
    int least_weight = 90;
    /// With fewer skinned bones than this, it is a jointed doll made of rigid pieces.
    std::size_t fewest_skinned = 4;
    /// How far a bone may be from where it was bound, in sizes of the model. Only the roots, and
    /// what hangs from them, are ever moved by much.
    float root_drift = 0.35f;
    float bone_drift = 0.02f;
} armature_tuning;

void mark_joints(Armature& armature, const Rigging& rigging, bool is_doll) {
    std::vector<bool> leads_to_bone(rigging.nodes.size());
    for (auto node = std::ssize(rigging.nodes) - 1; node > 0; --node) {
        const Rigging::Node& own = rigging.nodes[node];
        if ((own.is_bone || leads_to_bone[node]) && own.parent >= 0) {
            leads_to_bone[own.parent] = true;
        }
    }
    for (const auto& [node, own] : std::views::enumerate(rigging.nodes)) {
        Armature::Bone& bone = armature.bones[node];
        if (own.parent >= 0) {
            const Armature::Bone& above = armature[own.parent];
            bone.parent = above.is_joint ? own.parent : above.parent;
        }
        bone.is_joint = is_doll || own.is_bone || (leads_to_bone[node] && bone.parent != no_node);
        bone.words = words_in_name(own.name);
    }
}

bool is_alike_in_scale(const Mat4& first, const Mat4& second) {
    return std::abs(glm::length(Vec3(first[0])) / glm::length(Vec3(second[0])) - 1) < 0.1f;
}

/// Where the mesh was when it was bound to `root`. Formats disagree, so each likely place is tried.
Mat4 space_of_skin(const Armature& stored, const Rigging::Binding& root, float size) {
    const Mat4 implied = stored[static_cast<Node>(root.node)].placed * root.to_node;
    for (const Armature::Bone& node : stored.bones) {
        if (node.parent != no_node || node.is_joint || !is_alike_in_scale(node.placed, implied)) {
            continue;
        }
        const Vec3 bound = (node.placed * glm::inverse(root.to_node))[3];
        if (glm::distance(bound, stored[static_cast<Node>(root.node)].joint()) <
                armature_tuning.root_drift * size &&
            std::abs(glm::dot(turn_in(node.placed), turn_in(implied))) > 0.93f) {
            return node.placed;
        }
    }
    return implied;
}

void pose_as_bound(Armature& armature, const Rigging& rigging) {
    std::vector<std::vector<Mat4>> bindings(rigging.nodes.size());
    const Rigging::Binding* root = nullptr;
    for (const Rigging::Binding& binding : rigging.joints) {
        if (rigging.nodes[binding.node].is_bone) {
            bindings[binding.node].push_back(glm::inverse(binding.to_node));
            root = root == nullptr || binding.node < root->node ? &binding : root;
        }
    }
    if (root == nullptr) {
        return;
    }
    Bounds spread;
    for (const Armature::Bone& bone : armature.bones) {
        spread.add(bone.joint());
    }
    const float size = glm::length(spread.size());
    const Mat4 space = space_of_skin(armature, *root, size);
    armature.axes = glm::mat3_cast(turn_in(space));
    for (const auto& [node, own] : std::views::enumerate(rigging.nodes)) {
        Armature::Bone& bone = armature.bones[node];
        const Mat4 stored = own.parent < 0 ? own.rest : armature[own.parent].placed * own.rest;
        const bool is_free = bone.parent == no_node || armature[bone.parent].parent == no_node;
        float nearest = size * (is_free ? armature_tuning.root_drift : armature_tuning.bone_drift);
        bone.placed = stored;
        // A binding that would put it far away belongs to another mesh, with a space of its own.
        for (const Mat4& binding : bindings[node]) {
            const Mat4 bound = space * binding;
            const float drift = glm::distance(Vec3(bound[3]), Vec3(stored[3]));
            if (drift < nearest && is_alike_in_scale(bound, stored)) {
                nearest = drift;
                bone.placed = bound;
            }
        }
    }
}

void gather_skin(Armature& armature, const Rigging& rigging) {
    std::vector<Mat4> matrices;
    matrices.reserve(rigging.joints.size());
    for (const Rigging::Binding& binding : rigging.joints) {
        matrices.push_back(armature.bones[binding.node].placed * binding.to_node);
    }
    std::size_t count = 0;
    for (const Model::Part& part : rigging.body->parts) {
        count += part.mesh.vertices.size();
    }
    const auto step = static_cast<std::ptrdiff_t>(count / armature_tuning.most_points + 1);
    for (const Model::Part& part : rigging.body->parts) {
        for (const Vertex& vertex : part.mesh.vertices | std::views::stride(step)) {
            Vec4 point{};
            for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
                point += matrices[joint] * Vec4(vertex.position, 1) * (weight / 255.0f);
            }
            for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
                Armature::Bone& bone = armature.bones[rigging.joints[joint].node];
                if (weight >= armature_tuning.least_weight && is_finite(point)) {
                    (bone.is_joint ? bone.skin : bone.worn).emplace_back(point);
                }
            }
        }
    }
}

} // namespace

Armature::Armature(const Rigging& rigging, Posed posed) : bones(rigging.nodes.size()) {
    for (const auto& [bone, placed] : std::views::zip(bones, rigging.place())) {
        bone.placed = placed;
    }
    mark_joints(*this, rigging, rigging.bone_count() < armature_tuning.fewest_skinned);
    if (posed == Posed::as_bound) {
        pose_as_bound(*this, rigging);
    }
    gather_skin(*this, rigging);
    for (Bone& bone : bones | std::views::reverse) {
        bone.matters |= bone.is_joint && !bone.skin.empty();
        if (bone.parent != no_node && (bone.matters || !bone.worn.empty())) {
            bones[bone.parent].matters = true;
        }
    }
    for (const auto& [node, bone] : std::views::enumerate(bones)) {
        if (bone.matters) {
            joints.push_back(static_cast<Node>(node));
        }
    }
}

Vec3 Armature::Bone::middle() const {
    return skin.empty() ? joint() : bounds_round(skin).centre();
}

bool Armature::Bone::is_called(std::initializer_list<std::string_view> any) const {
    return std::ranges::find_first_of(words, any) != words.end();
}

void Armature::move(const Mat4& by) {
    moved = by * moved;
    for (Bone& bone : bones) {
        bone.placed = by * bone.placed;
        for (std::vector<Vec3>* points : {&bone.skin, &bone.worn}) {
            for (Vec3& point : *points) {
                point = by * Vec4(point, 1);
            }
        }
    }
}

bool Armature::is_under(Node node, Node ancestor) const {
    while (node > ancestor) {
        node = bones[node].parent;
    }
    return node == ancestor;
}

Bounds Armature::skin_bounds() const {
    Bounds all;
    for (const Node node : joints) {
        all.add(bounds_round(bones[node].skin));
    }
    return all;
}

float Armature::size() const {
    const Vec3 sides = skin_bounds().size();
    return std::max({sides.x, sides.y, sides.z});
}

Bounds bounds_round(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3 point : points) {
        bounds.add(point);
    }
    return bounds;
}

Quat turn_in(const Mat4& matrix) {
    const auto unit = [&](int axis) { return glm::normalize(Vec3(matrix[axis])); };
    const Vec3 z = glm::normalize(glm::cross(unit(0), unit(1)));
    return glm::normalize(glm::quat_cast(glm::mat3(unit(0), glm::cross(z, unit(0)), z)));
}

} // namespace romp::rigs
