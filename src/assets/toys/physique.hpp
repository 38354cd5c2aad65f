// The proportions of the built-in person, and how each one's build stretches them.
#pragma once

#include "assets/anatomy.hpp"

namespace romp {

/// The joints of a person of middling build at rest, standing on the origin. Models and collision
/// shapes are made around these, and then stretched by a `Physique`.
inline constexpr humanoid::PerBone<Vec3> person_joints{{
    {0, 0.72f, 0},      // pelvis
    {0, 0.80f, 0},      // torso
    {0, 1.22f, 0},      // head
    {0.265f, 1.13f, 0}, // left arm
    {0.305f, 0.91f, 0},
    {-0.265f, 1.13f, 0}, // right arm
    {-0.305f, 0.91f, 0},
    {0.105f, 0.65f, 0}, // left leg
    {0.11f, 0.38f, 0},
    {-0.105f, 0.65f, 0}, // right leg
    {-0.11f, 0.38f, 0},
    {0.11f, 0.11f, 0}, // ankles
    {-0.11f, 0.11f, 0},
}};

inline constexpr Vec3 person_head_centre{0, 1.455f, 0};
inline constexpr float person_head_radius = 0.245f;

struct Physique {
    /// There are few builds, so that people share their collision shapes.
    static constexpr int count = 9;
    static int index_for(std::uint32_t variant);
    static Physique at(int index);

    float height = 1;
    float girth = 1;

    /// How a bone is stretched, about its joint. Heads stay round.
    Vec3 stretch(humanoid::Bone bone) const;
    Anatomy anatomy() const;
};

} // namespace romp
