// A material, as data: how it breaks, burns, melts and bounces. A game can tune one or add its own.
#pragma once

#include "world/components.hpp"

namespace romp {

struct Stuff {
    /// As a temperature: too hot to reach.
    static constexpr float never = 10'000;

    std::string id;
    Substance substance = Substance::wood; ///< What it sounds like, and its inside looks like.
    std::optional<Vec3> inside;            ///< With none, the prop's own colour.

    Breakable::Pattern pattern = Breakable::Pattern::chunks;
    float chunk = 0.3f;
    /// The speeds of the thrown ball that just break a sheet of it, and a block 0.8 m thick.
    float thin_speed = 9;
    float thick_speed = 14.7f;
    float reach = 0.4f; ///< How far round such a hit the pieces come free.
    int cluster = 1;    ///< How many cells hold together at the edge of that.
    float span = 1;     ///< How far it can jut out with nothing under it.

    // Degrees Celsius.
    float burns_at = never;
    float melts_at = never;
    float burn_seconds = 15; ///< For a crate of it.
    /// The liquid that all of it melts into. With none it drips a little, in its own colour.
    std::string melts_into;
    float conducts = 1; ///< How quickly it takes heat from a liquid, beside ice.

    float bounce = 0.1f;
    float friction = 0.55f;
    float weight = 40;
    float density = 600; ///< Kilograms a cubic metre, for floating.

    bool can_burn() const { return burns_at < never; }
    /// The speed that breaks or dents a prop of this size.
    float strength(Vec3 size) const;

    void fields(this auto& self, auto&& field) {
        field("id", self.id);
        field("substance", self.substance);
        field("inside", self.inside);
        field("pattern", self.pattern);
        field("chunk", self.chunk);
        field("thin_speed", self.thin_speed);
        field("thick_speed", self.thick_speed);
        field("reach", self.reach);
        field("cluster", self.cluster);
        field("span", self.span);
        field("burns_at", self.burns_at);
        field("melts_at", self.melts_at);
        field("burn_seconds", self.burn_seconds);
        field("melts_into", self.melts_into);
        field("conducts", self.conducts);
        field("bounce", self.bounce);
        field("friction", self.friction);
        field("weight", self.weight);
        field("density", self.density);
    }
};

/// One for each substance, in their order and by their names, and then those made to be melted.
std::vector<Stuff> built_in_stuffs();

} // namespace romp
