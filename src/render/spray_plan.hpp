// Lays out a frame's sprays for shaders/particles.comp, with no GPU and no work for each particle.
#pragma once

#include "assets/particle_style.hpp"
#include "render/spray.hpp"

#include <span>

namespace romp {

/// `Style` in the shader. Each `Vec2` is a range.
struct PackedStyle {
    Vec2 life;
    Vec2 delay;
    Vec2 size;
    Vec2 spread; ///< As cosines.
    Vec2 speed;
    float grow;
    float shrink;
    float stretch;
    float radius;
    float height;
    float lift;
    float carry;
    float gravity;
    float drag;
    float wind;
    float bounce;
    float sway;
    float spin;
    float glow;
    std::uint32_t shape;
    std::uint32_t aimed;
    std::uint32_t mixed;
    std::uint32_t colour_count;
    std::array<Vec4, ParticleStyle::most_colours> colours;
};

/// `Spray` in the shader.
struct PackedSpray {
    Vec3 position;
    float age;
    Vec3 velocity;
    float interval;
    Vec3 direction;
    float size;
    Vec3 box;
    std::uint32_t seed;
    Vec3 wind;
    std::uint32_t first;
    Vec4 turn;
    Vec4 tint; ///< And whether it counts.
    std::uint32_t style;
    std::uint32_t count;
    std::uint32_t first_group;
    std::uint32_t first_slot;
    Vec4 floor; ///< In its first part.
};

/// Keep one and remake it for each frame, so that its memory is reused.
class SprayPlan {
public:
    /// A group of the shader works on this many particles, all of one spray.
    static constexpr std::uint32_t group_size = 32;

    /// Leaves out the sprays that make no sense, and the particles that there is no `room` for.
    void remake(std::span<const Spray> wanted, std::uint32_t room);

    std::vector<PackedStyle> styles;
    std::vector<PackedSpray> sprays;
    /// How many particles have each shape. Their slots follow one another in that order.
    std::array<std::uint32_t, ParticleStyle::shape_names.size()> shape_counts{};
    std::uint32_t group_count = 0;
    std::uint32_t particle_count = 0;

private:
    std::uint32_t index_of(const ParticleStyle& style);
    void give_out_slots();

    std::vector<const ParticleStyle*> originals_;
};

} // namespace romp
