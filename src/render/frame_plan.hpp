// Works out what a frame draws, with no GPU: what each view can see, in how much detail, and in
// which batches.
#pragma once

#include "render/draw_list.hpp"
#include "render/shadow_fit.hpp"

namespace romp {

/// An `Instance`, as shaders/placement.glsl reads it.
struct PlacedInstance {
    std::array<Vec4, 3> rows;
    Vec3 tint;
    Vec3 glow;
    std::uint32_t first_joint;
    Vec4 paint;
    /// Metal and roughness, which are below 0 to be the material's, opacity and char.
    Vec4 finish;
    std::uint32_t first_weight;
};

/// All that instances must have in common to be drawn together.
struct BatchKind {
    const Model* model = nullptr;
    bool simple = false;
    /// Its triangles wind the other way.
    bool mirrored = false;
    /// Its `Finish` has a metal or a roughness.
    bool finished = false;
    bool gridded = false;
    bool outlined = false;
    bool ghostly = false; ///< All of it is see-through.
    const Image* variant = nullptr;
    DecalRange decals;

    auto operator<=>(const BatchKind&) const = default;
};

/// Instances that one draw call for each part can share, nearest first.
struct Batch : BatchKind {
    float nearest = 0;
    std::uint32_t first_instance = 0;
    std::uint32_t instance_count = 0;
};

enum class Framing : std::uint8_t {
    on_the_lawn,
    /// The instances alone, always in full detail.
    portrait
};

/// Keep one and remake it for each frame, so that its memory is reused.
class FramePlan {
public:
    void remake(const DrawList& list, Vec2 size, Framing how);

    Framing framing = Framing::on_the_lawn;
    bool any_weather = false;
    bool lawn_is_gridded = false;
    bool lawn_is_holed = false;
    /// Depth runs from 1 at the near plane to 0 at infinity, which suits floating point.
    Mat4 to_clip{1};
    ShadowFit shadows;
    ShadowCells shadow_cells;

    std::vector<PlacedInstance> instances;
    /// Nearest first, so that what is hidden fails the depth test before it is shaded.
    std::vector<Batch> seen;
    /// Those of them with blended parts, but for the ghostly: one a batch, farthest first.
    std::vector<Batch> see_through;
    std::array<std::vector<Batch>, 2> casters;
    std::vector<ImageRef> variants;
    /// Those whose light is in view, nearest first, and at most `Light::most`.
    std::vector<Light> lights;
    int seen_count = 0;

private:
    struct Pick {
        BatchKind kind;
        float distance;
        const Instance* instance;
    };

    /// Sorts the picks, whose instances then follow one another in that order.
    void make_batches(std::vector<Pick>& picks, std::vector<Batch>& batches);
    void find_the_see_through();

    std::vector<Pick> seen_picks_;
    std::array<std::vector<Pick>, 2> caster_picks_;
};

} // namespace romp
