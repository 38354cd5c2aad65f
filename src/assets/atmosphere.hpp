// The light, the air and the sound of one mood, or of a blend of moods. It starts as the sunny day
// of a level that names none. Colours are linear.
#pragma once

#include "assets/ambience.hpp"
#include "base/field.hpp"
#include "base/math.hpp"

namespace romp {

struct Atmosphere {
    /// Or the moon, or whatever else casts the shadows.
    struct Sun {
        float height = 42;      ///< In degrees above the horizon.
        float bearing = -46.6f; ///< A yaw, in degrees.
        /// What a white, matt surface gives back when it faces it.
        Vec3 colour{0.92f, 0.81f, 0.6f};

        bool operator==(const Sun&) const = default;

        void fields(this auto& self, auto&& field) {
            field(Field{"height", "", -90, 90}, self.height);
            field(Field{"bearing", "", -360, 360}, self.bearing);
            field(Field{"colour", "", 0, 10}, self.colour);
        }
    };

    struct Dome {
        Vec3 high{0.06f, 0.27f, 0.82f};
        Vec3 low{0.2f, 0.52f, 0.95f};
        Vec3 horizon{0.6f, 0.78f, 0.88f}; ///< Haze and fog have it too.
        Vec3 glow{};                      ///< Added low down, on the sun's side.
        Vec3 disc{1};                     ///< Tints the sun or the moon. Black hides it.
        Vec3 clouds{1};
        float puffs = 1; ///< How big the fair-weather clouds are.
        float cover = 0; ///< How much of it is under a sheet of cloud.
        float stars = 0;
        float moon = 0; ///< At 1 the disc is the moon's.

        bool operator==(const Dome&) const = default;

        void fields(this auto& self, auto&& field) {
            field(Field{"high", "", 0, 10}, self.high);
            field(Field{"low", "", 0, 10}, self.low);
            field(Field{"horizon", "", 0, 10}, self.horizon);
            field(Field{"glow", "", 0, 10}, self.glow);
            field(Field{"disc", "", 0, 10}, self.disc);
            field(Field{"clouds", "", 0, 10}, self.clouds);
            field(Field{"puffs", "", 0, 2}, self.puffs);
            field(Field{"cover"}, self.cover);
            field(Field{"stars"}, self.stars);
            field(Field{"moon"}, self.moon);
        }
    };

    /// What a white, matt surface in the shade gives back, facing up and facing down.
    struct Shade {
        Vec3 above{0.42f, 0.49f, 0.64f};
        Vec3 below{0.46f, 0.42f, 0.26f};

        bool operator==(const Shade&) const = default;

        void fields(this auto& self, auto&& field) {
            field(Field{"above", "", 0, 10}, self.above);
            field(Field{"below", "", 0, 10}, self.below);
        }
    };

    /// In metres from the eye.
    struct Air {
        static constexpr float farthest = 100'000;

        float haze = 400; ///< Where things are half lost in it.
        /// Fog starts at the one, and hides everything past the other.
        float fog_start = farthest / 2;
        float fog_end = farthest;
        /// The radius of a pool of light round the origin, outside which the sun doesn't shine.
        float pool = farthest;

        bool operator==(const Air&) const = default;

        void fields(this auto& self, auto&& field) {
            field(Field{"haze", "", 1, farthest}, self.haze);
            field(Field{"near", "", 0, farthest}, self.fog_start);
            field(Field{"far", "", 0.1f, farthest}, self.fog_end);
            field(Field{"pool", "", 1, farthest}, self.pool);
        }
    };

    /// What is done to the light on its way to the screen.
    struct Grade {
        float exposure = 1;
        float saturation = 1;
        float contrast = 1;
        Vec3 shadows{1};
        Vec3 highlights{1};
        float bloom = 0.3f;
        float vignette = 0;

        bool operator==(const Grade&) const = default;

        void fields(this auto& self, auto&& field) {
            field(Field{"exposure", "", 0.1f, 10}, self.exposure);
            field(Field{"saturation", "", 0, 2}, self.saturation);
            field(Field{"contrast", "", 0.5f, 2}, self.contrast);
            field(Field{"shadows", "", 0, 2}, self.shadows);
            field(Field{"highlights", "", 0, 2}, self.highlights);
            field(Field{"bloom"}, self.bloom);
            field(Field{"vignette"}, self.vignette);
        }
    };

    Sun sun;
    Dome sky;
    Shade ambient;
    Air fog;
    Grade grade;
    float rain = 0;
    float lightning = 0;
    Ambience ambience{};

    bool operator==(const Atmosphere&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"sun"}, self.sun);
        field(Field{"sky"}, self.sky);
        field(Field{"ambient"}, self.ambient);
        field(Field{"fog"}, self.fog);
        field(Field{"grade"}, self.grade);
        field(Field{"rain"}, self.rain);
        field(Field{"lightning"}, self.lightning);
        field(Field{"ambience"}, self.ambience);
    }
};

} // namespace romp
