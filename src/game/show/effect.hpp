// An effect as data: layers of particles, and the light and sound that go with them.
#pragma once

#include "assets/particle_style.hpp"

#include <memory>
#include <string>

namespace romp {

struct Datum;

struct Effect {
    static constexpr std::size_t most_layers = 12;

    struct Layer : ParticleStyle {
        float count = 0; ///< In a burst.
        float rate = 0;  ///< Each second, while it lasts.

        void fields(this auto& self, auto&& field) {
            field(Field{"count", {}, 0, 1e6f}, self.count);
            field(Field{"rate", {}, 0, 1e6f}, self.rate);
            using Style =
                std::conditional_t<std::is_const_v<std::remove_reference_t<decltype(self)>>,
                                   const ParticleStyle, ParticleStyle>;
            static_cast<Style&>(self).fields(field);
        }
    };

    struct Lamp {
        Vec3 colour{1};
        float brightness = 1;
        float reach = 4;
        float flicker = 0;    ///< The share of its brightness that comes and goes.
        float seconds = 0.3f; ///< How long a burst's flash takes to fade.

        void fields(this auto& self, auto&& field) {
            field(Field{"colour"}, self.colour);
            field(Field{"brightness", {}, 0, 10}, self.brightness);
            field(Field{"reach", {}, 0.1f, 50}, self.reach);
            field(Field{"flicker", {}, 0, 1}, self.flicker);
            field(Field{"seconds", {}, 0.02f, 10}, self.seconds);
        }
    };

    std::string id;
    std::vector<Layer> layers;
    std::optional<Lamp> light;
    std::string sound; ///< Heard while it lasts. Empty for none.

    /// From a burst to the end of its last particle, or of its flash.
    float longest_seconds() const;

    void fields(this auto& self, auto&& field) {
        field("id", self.id);
        field("layers", self.layers);
        field("light", self.light);
        field("sound", self.sound);
    }
};

using EffectRef = std::shared_ptr<const Effect>;

/// From the table that is given to `fx.define`. Throws a `Failure` that names the key at fault.
Effect read_effect(const Datum& table);
/// Those of content/effects.lua. The first call must not come from inside a script.
std::span<const EffectRef> built_in_effects();

} // namespace romp
