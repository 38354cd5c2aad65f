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
};

/// Instances that one draw call for each part can share, nearest first.
struct Batch {
    const Model* model = nullptr;
    bool simple = false;
    /// Its triangles wind the other way.
    bool mirrored = false;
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
    /// Depth runs from 1 at the near plane to 0 at infinity, which suits floating point.
    Mat4 to_clip{1};
    ShadowFit shadows;
    ShadowCells shadow_cells;

    std::vector<PlacedInstance> instances;
    /// Nearest first, so that what is hidden fails the depth test before it is shaded.
    std::vector<Batch> seen;
    std::array<std::vector<Batch>, 2> casters;
    int seen_count = 0;

private:
    struct Pick {
        const Model* model;
        bool simple;
        bool mirrored;
        float distance;
        const Instance* instance;
    };

    void make_batches(std::vector<Pick>& picks, std::vector<Batch>& batches);

    std::vector<Pick> seen_picks_;
    std::array<std::vector<Pick>, 2> caster_picks_;
};

} // namespace romp
