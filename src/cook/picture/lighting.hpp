// The light of a level's mood, and the way from light to a pixel, as shaders/daylight.glsl has it.
#pragma once

#include "cook/ingredients.hpp"
#include "cook/picture/carving/facet.hpp"

namespace romp::cook::picture {

/// How much of the sun and of the sky a point can see, each from 0 to 1.
using Exposure = Vec2;

class Lighting {
public:
    explicit Lighting(const LevelIngredients& level);

    const Atmosphere& mood() const { return mood_; }
    Vec3 to_sun() const { return to_sun_; }
    Vec3 lawn_colour() const { return lawn_; }

    /// What a white, matt surface gives back.
    Vec3 light_on(Vec3 position, Vec3 normal, Exposure exposure = Vec2(1)) const;
    Vec3 sky_toward(Vec3 way) const;
    /// What is left of `light`, after so many metres of haze.
    Vec3 through_haze(Vec3 light, float metres) const;

    format::Rgb pixel_of(Vec3 light) const;
    /// What the GPU must multiply a texture of that paleness by, for it to be in that light.
    format::Rgb tint_of(Vec3 light, float paleness) const;
    /// For a portrait, which was painted on a sunny day.
    format::Rgb portrait_tint(Vec3 tint, Vec3 position) const;

    format::Air air() const;

private:
    struct Lantern {
        Vec3 position;
        Vec3 down;
        Lamp lamp;
    };

    /// sRGB, from 0 to 1.
    Vec3 developed(Vec3 light) const;
    Vec3 gain_of(Vec3 light, float paleness) const;
    Vec3 daylight_on(Vec3 normal, Exposure exposure) const;

    Atmosphere mood_;
    Vec3 to_sun_;
    Vec3 lawn_;
    std::vector<Lantern> lanterns_;
};

} // namespace romp::cook::picture
