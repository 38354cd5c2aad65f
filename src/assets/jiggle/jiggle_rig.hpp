// The parts of a model that swing by themselves, such as ears, tails, hair and bellies: where they
// hinge, how they feel, and what they must keep out of.
#pragma once

#include "base/math.hpp"

#include <vector>

namespace romp {

struct JiggleFeel {
    float hertz = 2;
    float damping = 0.2f; ///< At 1 it comes back without overshooting.
    float degrees = 60;   ///< The most that it turns.
    /// Radians that it sags when it is tipped on its side. The right way up it is as it was made.
    float droop = 0;
    float inertia = 1; ///< How much of a sudden move it is left behind by.
    float air = 0;     ///< Radians that it leans for each metre a second of wind.
    /// It shifts any way without turning, as flesh does, by as much as its tip would have swung.
    bool slides = false;
};

namespace jiggle_feels {

inline constexpr JiggleFeel hanging{1.9f, 0.17f, 80, 1.3f, 1.1f, 0.1f};
inline constexpr JiggleFeel floppy{2.3f, 0.13f, 60, 0.55f, 1, 0.05f};
inline constexpr JiggleFeel springy{3.1f, 0.11f, 38, 0.25f, 0.8f, 0.02f};
inline constexpr JiggleFeel tail{2.4f, 0.18f, 65, 0.7f, 0.9f, 0.02f};
inline constexpr JiggleFeel firm{3.6f, 0.14f, 14, 0.08f, 0.6f, 0.005f};
inline constexpr JiggleFeel flesh{3.3f, 0.11f, 17, 0.1f, 1, 0, true};
inline constexpr JiggleFeel fluff{2.9f, 0.13f, 11, 0.06f, 0.8f, 0.012f, true};

} // namespace jiggle_feels

/// Every point is in one space, that of the model at rest, with Y up.
struct JiggleRig {
    static constexpr std::size_t most_links = 64;

    /// Something that carries links or colliders.
    struct Frame {
        std::uint32_t source = 0; ///< A creature's bone, or a prop's joint.
        Mat4 from_rest{1};        ///< Into the source's space.
    };

    struct Capsule {
        std::uint32_t frame = 0;
        Vec3 from{};
        Vec3 to{};
        float radius = 0;

        /// On the line from end to end.
        Vec3 nearest_to(Vec3 point) const;
    };

    /// One bone on a spring.
    struct Link {
        int parent = -1; ///< It comes earlier in the list.
        std::uint32_t frame = 0;
        /// The frame whose moves shake it. For a tail that is the hips, or its own weight would
        /// cancel its wag.
        std::uint32_t base = 0;
        Vec3 pivot{};
        Vec3 tip{};
        JiggleFeel feel;
        std::vector<Capsule> colliders;
        /// The skinning matrices that it moves, and its pivot as the first of them takes it.
        std::vector<std::uint32_t> joints;
        Vec3 skin_pivot{};
    };

    std::vector<Frame> frames;
    std::vector<Link> links;
};

} // namespace romp
