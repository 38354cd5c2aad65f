// How an imported model moves: its skeleton, its morphs and its clips, as its file has them.
#pragma once

#include "assets/model.hpp"

#include <span>
#include <string>

namespace romp {

/// One value through time.
struct Track {
    enum class Moves : std::uint8_t { position, rotation, scale, weight };
    enum class Curve : std::uint8_t { step, linear, cubic };

    Moves moves = Moves::position;
    std::uint32_t target = 0; ///< A node, or a morph's weight.
    Curve curve = Curve::linear;
    std::vector<float> times; ///< Seconds, in order. There is at least one.
    /// A rotation is x, y, z, w. A cubic has three for each time: slope in, value and slope out.
    std::vector<Vec4> values;

    Vec4 at(float seconds) const;
};

struct Clip {
    std::string name;
    float seconds = 0;
    std::vector<Track> tracks;
};

struct Rigging {
    /// A bone, or anything else that has a place in the file's tree.
    struct Node {
        std::string name;
        int parent = -1; ///< It comes earlier in the list.
        Mat4 rest{1};    ///< Within its parent.
        bool is_bone = false;
    };

    /// What a vertex is bound to.
    struct Binding {
        std::uint32_t node = 0;
        Mat4 to_node{1};
    };

    /// The first takes the file's space to the model's.
    std::vector<Node> nodes;
    std::vector<Binding> joints;
    std::vector<float> rest_weights; ///< Of its morphs.
    std::vector<std::string> morph_names;
    std::vector<Clip> clips;
    /// The skinned model that the joints and weights move.
    ModelRef body;

    /// Null if there is none.
    const Clip* find_clip(std::string_view name) const;
    std::size_t bone_count() const;

    /// A moment of a clip, laid over those before it. With no clip, it is the stored pose.
    struct Layer {
        const Clip* clip = nullptr;
        float seconds = 0;
        float amount = 1;
    };
    /// Each node, in the model's space. It is safe inside a tick.
    std::vector<Mat4> place(std::span<const Layer> layers = {}) const;

    struct Posed {
        std::vector<Mat4> joints; ///< Into the model's space.
        std::vector<float> weights;
    };
    /// With no clip, it is the stored pose. Past a clip's end, it is held there.
    Posed pose(const Clip* clip = nullptr, float seconds = 0) const;
    Posed pose(std::span<const Layer> layers) const;
};

} // namespace romp
