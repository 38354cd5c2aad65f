#include "assets/import/import_rigging.hpp"

#include "assets/import/draft.hpp"

#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

namespace romp {
namespace {

constexpr std::size_t most_joints = std::numeric_limits<std::uint16_t>::max();
constexpr std::size_t longest_name = 100;

Mat4 mat4(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(matrix[0]));
}

Vec4 vec4(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z, 0};
}

Vec4 vec4(const aiQuaternion& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

/// Leaves out one that isn't made of numbers, or whose times are out of order.
void add_track(Clip& clip, Track track) {
    bool sound = !track.times.empty() && std::ranges::is_sorted(track.times);
    for (const float time : track.times) {
        sound = sound && std::isfinite(time);
    }
    for (const Vec4& value : track.values) {
        sound = sound && is_finite(value) && std::isfinite(value.w);
    }
    if (sound) {
        clip.seconds = std::max(clip.seconds, track.times.back());
        clip.tracks.push_back(std::move(track));
    }
}

template <class Key>
Track track_of(std::span<const Key> keys, Track track, double ticks_a_second, ModelFormat format) {
    // Only for glTF does assimp fill this in.
    const aiAnimInterpolation between =
        is_gltf(format) && !keys.empty() ? keys[0].mInterpolation : aiAnimInterpolation_Linear;
    if (between == aiAnimInterpolation_Step) {
        track.curve = Track::Curve::step;
    } else if (between == aiAnimInterpolation_Cubic_Spline && keys.size() % 3 == 0) {
        track.curve = Track::Curve::cubic;
    }
    for (const Key& key : keys) {
        if (track.curve != Track::Curve::cubic || track.values.size() % 3 == 1) {
            track.times.push_back(static_cast<float>(key.mTime / ticks_a_second));
        }
        track.values.push_back(vec4(key.mValue));
    }
    return track;
}

/// "Walk" for "Armature|Walk". No two are the same.
std::string clip_name(std::string_view written, const Rigging& rigging) {
    std::string stem = cut_text(written.substr(written.rfind('|') + 1), longest_name);
    stem = stem.empty() ? "Clip" : stem;
    return rigging.find_clip(stem) == nullptr
               ? stem
               : fmt::format("{} {}", stem, rigging.clips.size() + 1);
}

} // namespace

std::vector<const aiNode*> nodes_of(const aiScene& scene) {
    std::vector<const aiNode*> nodes;
    if (scene.mRootNode != nullptr) {
        nodes.push_back(scene.mRootNode);
    }
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        for (const aiNode* child : std::span(nodes[next]->mChildren, nodes[next]->mNumChildren)) {
            if (child != nullptr) {
                nodes.push_back(child);
            }
        }
    }
    return nodes;
}

RiggingReader::RiggingReader(const aiScene& scene, ModelFormat format, Rigging& rigging)
    : scene_(scene), format_(format), rigging_(rigging) {
    rigging_.nodes.emplace_back();
    for (const aiNode* node : nodes_of(scene)) {
        const auto index = static_cast<std::uint32_t>(rigging_.nodes.size());
        const auto parent = indices_.find(node->mParent);
        rigging_.nodes.push_back(
            {.name = node->mName.C_Str(),
             .parent = parent == indices_.end() ? 0 : static_cast<int>(parent->second),
             .rest = mat4(node->mTransformation)});
        indices_.emplace(node, index);
        // Bones and tracks go by name, and a mesh is often called after its bone.
        if (const auto [known, is_new] = named_.emplace(node->mName.C_Str(), index);
            !is_new && node->mNumMeshes == 0) {
            known->second = index;
        }
    }
}

MeshBinding RiggingReader::bind(const aiNode& node, const aiMesh& mesh) {
    const std::uint32_t own = indices_.at(&node);
    MeshBinding binding{.own = joint_for(own, Mat4(1))};
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto named = named_.find(bone->mName.C_Str());
        if (named == named_.end()) {
            binding.bones.push_back(binding.own);
            continue;
        }
        rigging_.nodes[named->second].is_bone = true;
        binding.bones.push_back(joint_for(named->second, mat4(bone->mOffsetMatrix)));
    }

    // The meshes of one node share its weights.
    if (mesh.mNumAnimMeshes > 0) {
        Weights& weights = weights_[own];
        if (weights.count < mesh.mNumAnimMeshes) {
            weights = {static_cast<std::uint32_t>(rigging_.rest_weights.size()),
                       mesh.mNumAnimMeshes};
            for (const aiAnimMesh* morph : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
                rigging_.rest_weights.push_back(is_gltf(format_) ? morph->mWeight : 0);
                rigging_.morph_names.emplace_back(morph->mName.C_Str());
            }
        }
        binding.first_weight = weights.first;
    }
    return binding;
}

std::uint16_t RiggingReader::joint_for(std::uint32_t node, const Mat4& to_node) {
    for (auto [joint, end] = joints_.equal_range(node); joint != end; ++joint) {
        if (rigging_.joints[joint->second].to_node == to_node) {
            return joint->second;
        }
    }
    if (rigging_.joints.size() == most_joints) {
        throw Failure({.sentence = fmt::format("This model has too many parts: the limit is {}.",
                                               most_joints)});
    }
    const auto joint = static_cast<std::uint16_t>(rigging_.joints.size());
    rigging_.joints.push_back({node, to_node});
    return joints_.emplace(node, joint)->second;
}

void RiggingReader::read_clips() {
    constexpr double usual_ticks_a_second = 25;
    for (const aiAnimation* from : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
        const double rate =
            from->mTicksPerSecond > 0 ? from->mTicksPerSecond : usual_ticks_a_second;
        Clip clip{.name = clip_name(from->mName.C_Str(), rigging_)};
        for (const aiNodeAnim* channel : std::span(from->mChannels, from->mNumChannels)) {
            const auto node = named_.find(channel->mNodeName.C_Str());
            if (node == named_.end()) {
                continue;
            }
            const auto add = [&](Track::Moves moves, const auto* keys, unsigned count) {
                add_track(clip,
                          track_of(std::span(keys, count), {moves, node->second}, rate, format_));
            };
            add(Track::Moves::position, channel->mPositionKeys, channel->mNumPositionKeys);
            add(Track::Moves::rotation, channel->mRotationKeys, channel->mNumRotationKeys);
            add(Track::Moves::scale, channel->mScalingKeys, channel->mNumScalingKeys);
        }
        add_weight_tracks(*from, rate, clip);
        rigging_.clips.push_back(std::move(clip));
    }
}

void RiggingReader::add_weight_tracks(const aiAnimation& from, double ticks_a_second,
                                      Clip& clip) const {
    for (const aiMeshMorphAnim* channel :
         std::span(from.mMorphMeshChannels, from.mNumMorphMeshChannels)) {
        // From an FBX, the node's name has a star and a number after it.
        const std::string name = channel->mName.C_Str();
        const auto node = named_.find(is_gltf(format_) ? name : name.substr(0, name.rfind('*')));
        const auto weights = node == named_.end() ? weights_.end() : weights_.find(node->second);
        if (weights == weights_.end()) {
            continue;
        }
        std::vector<Track> tracks(weights->second.count, {.moves = Track::Moves::weight});
        for (const aiMeshMorphKey& key : std::span(channel->mKeys, channel->mNumKeys)) {
            for (unsigned at = 0; at < key.mNumValuesAndWeights; ++at) {
                if (key.mValues[at] < tracks.size()) {
                    Track& track = tracks[key.mValues[at]];
                    track.target = weights->second.first + key.mValues[at];
                    track.times.push_back(static_cast<float>(key.mTime / ticks_a_second));
                    track.values.emplace_back(static_cast<float>(key.mWeights[at]));
                }
            }
        }
        for (Track& track : tracks) {
            add_track(clip, std::move(track));
        }
    }
}

} // namespace romp
