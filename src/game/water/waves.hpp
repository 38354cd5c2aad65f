// The shape of a sea: a sum of Gerstner waves, each as fast as deep water carries its length. It is
// a function of the place and the time alone. render/shaders/water.vert adds up the same waves.
#pragma once

#include "terrain/landscape.hpp"
#include "world/water.hpp"

#include <array>

namespace romp {

/// The water over one point of the ground.
struct WaterSpot {
    float height = 0;
    Vec2 slope{}; ///< How far it rises in a metre along X, and along Z.
    Vec3 flow{};  ///< At the depth that was asked about.
    bool is_still = true;

    Vec3 normal() const { return glm::normalize(Vec3(-slope.x, 1, -slope.y)); }
};

class Waves {
public:
    /// Shallows calm the waves. The ground is measured for that on a grid with squares this wide.
    static constexpr float shoal_metres = 2;

    struct Wave {
        Vec2 way{};       ///< In X and Z.
        float number = 0; ///< Radians a metre.
        float rate = 0;   ///< Radians a second.
        float amplitude = 0;
        float offset = 0;

        /// Within half a turn of 0, however far off or late it is. A crest is at 0.
        float phase_at(Vec2 rest, double seconds) const;
    };

    explicit Waves(const Sea& sea = {});

    const Sea& sea() const { return sea_; }
    const std::array<Wave, 8>& all() const { return waves_; }
    /// How high a crest would be if all the waves met.
    float tallest() const { return tallest_; }
    /// The share of their height that the waves keep where the ground is at height 0, and what they
    /// lose for each metre higher.
    Vec2 shelter() const;

    /// A thing that is `length` metres long feels little of the waves that are shorter.
    WaterSpot at(const Landscape& land, Vec3 point, double seconds, float length = 0) const;

private:
    float shelter_at(const Landscape& land, Vec2 rest) const;

    Sea sea_;
    std::array<Wave, 8> waves_{};
    float tallest_ = 0;
};

} // namespace romp
