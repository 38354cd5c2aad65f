#include "assets/jiggle/imported_chains.hpp"

#include "assets/jiggle/chain_names.hpp"
#include "assets/jiggle/jiggle_rigger.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <ranges>

namespace romp {
namespace {

constexpr struct {
    /// Out of 255. A joint that pulls a vertex this hard counts it as its skin.
    int least_weight = 50;
    /// A node that bears more of the model than this is no loose part, whatever it is called.
    float most_of_model = 0.5f;
    float top_of_piece = 0.12f;
    /// The radius of the column round a person's legs that keeps a cape behind them, in hip
    /// heights.
    float column = 0.6f;
} chain_tuning;

/// One node of the model at rest.
struct RestingNode {
    std::vector<std::uint32_t> joints;
    Vec3 origin{};
    std::vector<Vec3> skin;
    std::size_t borne = 0; ///< Its own skin, and all under it.
    int heir = -1;         ///< The child bone that bears the most.
    /// Whether a creature's leg, neck or trunk hangs from it.
    bool bears_body = false;
};

/// What a node hands on to those under it.
struct ChainSoFar {
    std::optional<ChainKind> kind;
    int link = -1;
    /// The nearest node above the chain that has a joint.
    int bearer = -1;
};

Vec3 mean_of(auto&& points) {
    Vec3 sum{};
    float count = 0;
    for (const Vec3 point : points) {
        sum += point;
        ++count;
    }
    return sum / std::max(count, 1.0f);
}

class ChainFinder {
public:
    ChainFinder(const Rigging& rigging, const FittedRig* fitted)
        : rigging_(rigging), fitted_(fitted),
          at_rest_(fitted != nullptr ? fitted->joints(fitted->anatomy->rest_poses())
                                     : rigging.pose().joints),
          nodes_(rigging.nodes.size()) {
        gather_skin();
        weigh_branches();
    }

    JiggleRig find(std::string_view bones, bool by_name) {
        std::vector<ChainSoFar> chains(nodes_.size());
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const Rigging::Node& node = rigging_.nodes[index];
            ChainSoFar chain = node.parent >= 0 ? chains[node.parent] : ChainSoFar{};
            if (!chain.kind && is_in_list(bones, node.name)) {
                chain.kind = chain_kind_named(node.name).value_or(ChainKind{});
            } else if (!chain.kind && by_name) {
                chain.kind = obvious_kind(index);
            }
            if (chain.kind) {
                chain.link = add_link(index, *chain.kind, chain);
            } else if (!nodes_[index].joints.empty()) {
                chain.bearer = static_cast<int>(index);
            }
            chains[index] = chain;
        }
        if (fitted_ != nullptr) {
            keep_out_of(*fitted_->anatomy);
        }
        return rigger_.finish();
    }

private:
    void gather_skin() {
        for (std::uint32_t joint = 0; joint < at_rest_.size(); ++joint) {
            // A spare weapon is shrunk to nothing.
            if (glm::determinant(at_rest_[joint]) != 0) {
                const Rigging::Binding& binding = rigging_.joints[joint];
                nodes_[binding.node].joints.push_back(joint);
                nodes_[binding.node].origin = at_rest_[joint] * glm::inverse(binding.to_node)[3];
            }
        }
        for (const Model::Part& part : rigging_.body->parts) {
            for (const Vertex& vertex : part.mesh.vertices) {
                for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
                    if (weight >= chain_tuning.least_weight) {
                        nodes_[rigging_.joints[joint].node].skin.emplace_back(
                            at_rest_[joint] * Vec4(vertex.position, 1));
                    }
                }
            }
        }
    }

    void weigh_branches() {
        for (std::size_t index = nodes_.size(); index-- > 0;) {
            RestingNode& node = nodes_[index];
            node.borne += node.skin.size();
            const int above = rigging_.nodes[index].parent;
            if (above < 0 || node.borne == 0) {
                continue;
            }
            RestingNode& parent = nodes_[above];
            parent.borne += node.borne;
            parent.bears_body |= node.bears_body || is_on_other_bone(node, parent);
            if (rigging_.nodes[index].is_bone && !node.joints.empty() &&
                (parent.heir < 0 || node.borne > nodes_[parent.heir].borne)) {
                parent.heir = static_cast<int>(index);
            }
        }
    }

    bool is_on_other_bone(const RestingNode& node, const RestingNode& parent) const {
        if (fitted_ == nullptr || node.joints.empty() || parent.joints.empty()) {
            return false;
        }
        const Anatomy::Index bone = fitted_->riders[node.joints.front()].bone;
        return bone != fitted_->riders[parent.joints.front()].bone &&
               fitted_->anatomy->bones[bone].role != Anatomy::Role::tail;
    }

    // Many a spine has a bone called "Belly", and many a hat's root is called "Hat".
    std::optional<ChainKind> obvious_kind(std::size_t index) const {
        const RestingNode& node = nodes_[index];
        const std::optional<ChainKind> kind = chain_kind_named(rigging_.nodes[index].name);
        const bool bears_most = static_cast<float>(node.borne) >
                                chain_tuning.most_of_model * static_cast<float>(nodes_[0].borne);
        if (!kind || node.bears_body || bears_most || (kind->feel.slides && node.heir >= 0)) {
            return std::nullopt;
        }
        return kind;
    }

    std::uint32_t frame_of(const RestingNode& node) {
        const std::uint32_t joint = node.joints.front();
        return fitted_ != nullptr ? rigger_.frame_on(*fitted_->anatomy, fitted_->riders[joint].bone)
                                  : rigger_.frame_on(joint, glm::inverse(at_rest_[joint]));
    }

    /// A rigid piece's own origin may be anywhere.
    Vec3 hinge_of_piece(const RestingNode& node, bool hangs, int bearer) const {
        Bounds bounds;
        for (const Vec3 point : node.skin) {
            bounds.add(point);
        }
        if (!hangs) {
            return glm::clamp(bearer >= 0 ? nodes_[bearer].origin : node.origin, bounds.low,
                              bounds.high);
        }
        const float top = bounds.high.y - chain_tuning.top_of_piece * bounds.size().y;
        return mean_of(node.skin | std::views::filter([top](Vec3 at) { return at.y >= top; }));
    }

    /// Gives the link that moves the node, which is the one above if it gets none of its own.
    int add_link(std::size_t index, const ChainKind& kind, const ChainSoFar& above) {
        const RestingNode& node = nodes_[index];
        const bool is_bone = rigging_.nodes[index].is_bone;
        const bool can_swing = is_bone ? node.borne > 0 : above.link < 0 && !node.skin.empty();
        if (can_swing && !node.joints.empty()) {
            const Vec3 pivot =
                is_bone ? node.origin : hinge_of_piece(node, kind.hangs, above.bearer);
            const Vec3 past_skin = node.skin.empty() ? pivot : 2.0f * mean_of(node.skin) - pivot;
            const Vec3 tip = is_bone && node.heir >= 0 ? nodes_[node.heir].origin : past_skin;
            const int link =
                glm::distance(pivot, tip) > 1e-4f
                    ? rigger_.add(JiggleRig::Link{
                          .parent = above.link,
                          .frame = frame_of(node),
                          .base = frame_of(above.bearer >= 0 ? nodes_[above.bearer] : node),
                          .pivot = pivot,
                          .tip = tip,
                          .feel = is_bone ? kind.feel : kind.rigid_feel,
                          .joints = node.joints,
                          .skin_pivot =
                              Vec3(glm::inverse(at_rest_[node.joints.front()]) * Vec4(pivot, 1))})
                    : -1;
            if (link >= 0) {
                return link;
            }
        }
        if (above.link >= 0) {
            for (const std::uint32_t joint : node.joints) {
                rigger_.add_rider(above.link, joint);
            }
        }
        return above.link;
    }

    void keep_out_of(const Anatomy& anatomy) {
        using enum Anatomy::Role;
        for (const Anatomy::Role role : {pelvis, chest, head}) {
            const Anatomy::Index index = anatomy.all(role).front();
            const Anatomy::Bone& bone = anatomy.bones[index];
            rigger_.keep_out({rigger_.frame_on(anatomy, index), bone.joint, bone.tip, bone.radius});
        }
        if (const Vec3 hips = anatomy.bones.front().joint; anatomy.upright) {
            rigger_.keep_out(
                {rigger_.frame_on(anatomy, 0), hips, flat(hips), chain_tuning.column * hips.y});
        }
    }

    const Rigging& rigging_;
    const FittedRig* fitted_;
    std::vector<Mat4> at_rest_; ///< For each joint.
    std::vector<RestingNode> nodes_;
    JiggleRigger rigger_;
};

} // namespace

std::vector<std::string> chain_starts(const Rigging& rigging) {
    std::vector<bool> is_drawn(rigging.nodes.size());
    for (const Model::Part& part : rigging.body->parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
                if (weight >= chain_tuning.least_weight) {
                    is_drawn[rigging.joints[joint].node] = true;
                }
            }
        }
    }
    std::vector<std::string> names;
    for (std::size_t index = rigging.nodes.size(); index-- > 0;) {
        const Rigging::Node& node = rigging.nodes[index];
        if (is_drawn[index] && node.parent >= 0) {
            is_drawn[node.parent] = true;
            if (!node.name.empty() && !node.name.contains(',')) {
                names.push_back(node.name);
            }
        }
    }
    std::ranges::reverse(names);
    return names;
}

JiggleRig imported_jiggle_rig(const Rigging& rigging, const FittedRig* fitted,
                              std::string_view bones, bool by_name) {
    return ChainFinder(rigging, fitted).find(bones, by_name);
}

} // namespace romp
