// Which lamps shine, which of them cast shadows, and which reach each part of the picture.
#pragma once

#include "render/draw_list.hpp"
#include "render/tier.hpp"

#include <span>

namespace romp {

/// `Lamp` in shaders/frame.glsl.
struct PlacedLamp {
    Vec3 position;
    float inverse_reach_squared;
    Vec3 colour;
    /// Which of the shadowing lamps it is, plus how faint its shadows are. Below 0 for none.
    float shadows;
    /// Its dot product with the way from the lamp, and a 1, goes from 0 to 1 across the beam's rim.
    Vec4 beam;
};

/// A cube of six shadow maps round a lamp, in the order +X, -X, +Y, -Y, +Z, -Z.
struct LampShadows {
    Vec3 position{};
    float reach = 0;
    std::array<Mat4, 6> to_clip{};
    std::uint32_t lit_faces = 0; ///< A bit for each that its beam passes through.

    /// A bit for each face in which a box casts a shadow.
    std::uint32_t faces_with(Vec3 centre, Vec3 half_size) const;
};

/// The view is cut into columns, rows and slices of depth, and each has a bit for every lamp that
/// reaches into it. A cluster's lamps are those in all three of its own, so making the clusters
/// costs their sum and not their product (after Drobot, "Improved Culling for Tiled and Clustered
/// Rendering", 2017).
class LampClusters {
public:
    static constexpr int columns = 48;
    static constexpr int rows = 27;
    static constexpr int slices = 64;
    static constexpr float slices_per_doubling = 6;

    void remake(std::span<const PlacedLamp> lamps, const Mat4& to_clip);
    /// Those of the cluster that a point in view is in, as shaders/lamps.glsl finds them.
    std::vector<std::uint32_t> lamps_at(Vec3 point, const Mat4& to_clip) const;

    /// The words of each column, then of each row, and then of each slice. They come in fours.
    std::vector<std::uint32_t> bits;
    std::uint32_t words = 0;
};

class LampPlan {
public:
    /// Up to this many with no shadows are quicker to try one by one than to look up.
    static constexpr std::size_t few = 16;

    /// The lamps are chosen for the list's camera, and clustered for `to_clip`.
    void remake(const DrawList& list, Vec2 size, const Mat4& to_clip, const Tier& tier);
    bool is_clustered() const { return shining.size() > few || !shadows.empty(); }

    /// Nearest to what the camera looks at first.
    std::vector<PlacedLamp> shining;
    std::vector<LampShadows> shadows;
    LampClusters clusters;

private:
    struct Ranked {
        float metres;
        std::uint32_t index;

        auto operator<=>(const Ranked&) const = default;
    };

    void choose_shadows(const DrawList& list, const Tier& tier);

    std::vector<Ranked> in_view_;
    std::vector<Ranked> shadowing_;
};

} // namespace romp
