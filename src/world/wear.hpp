// What has befallen a thing: cracks, dents, char and sag. It is all that the view needs to draw
// that, and all that the world needs to work out its shape again.
#pragma once

#include "base/ids.hpp"
#include "physics/shape.hpp"
#include "world/components.hpp"

namespace romp {

/// One bit for each cell of a cut prop.
using Cells = std::uint64_t;

/// How a prop is cut into cells. The same cut of the same prop always gives the same cells.
struct Cut {
    Breakable::Pattern pattern = Breakable::Pattern::chunks;
    float chunk = 0.3f;
    std::uint32_t seed = 0;
    Vec3 hit{}; ///< Where radial cracks meet.
    Substance substance = Substance::wood;
    std::optional<Vec3> inside; ///< With none, it is the same colour all the way through.

    bool operator==(const Cut&) const = default;

    void fields(this auto& self, auto&& field) {
        field("pattern", self.pattern);
        field("chunk", self.chunk);
        field("seed", self.seed);
        field("hit", self.hit);
        field("substance", self.substance);
        field("inside", self.inside);
    }
};

struct Dent {
    Vec3 point{};
    Vec3 push{}; ///< How far its middle has gone in.
    float radius = 0;

    bool operator==(const Dent&) const = default;

    void fields(this auto& self, auto&& field) {
        field("point", self.point);
        field("push", self.push);
        field("radius", self.radius);
    }
};

/// How a prop sinks into a puddle, or a heap of ash.
struct Slump {
    Pose frame; ///< The middle of its underside as it began, with Y pointing to the sky.
    Vec3 size{};
    float share = 0; ///< At 1 there is nothing left of its form.
    bool to_ash = false;
    bool runs_off = false; ///< All of it becomes liquid, so it leaves only a smear.
    /// Where something hot has eaten into it: the share of its height that has gone, in a square
    /// grid across its frame. Empty if nothing has.
    std::vector<float> pits;

    bool operator==(const Slump&) const = default;

    void fields(this auto& self, auto&& field) {
        field("frame", self.frame);
        field("size", self.size);
        field("share", self.share);
        field("to_ash", self.to_ash);
        field("runs_off", self.runs_off);
        field("pits", self.pits);
    }
};

/// Places are in the thing's own space, at its full scale. The amounts go from 0 to 1.
struct Wear {
    /// Once it is broken, it is only these `cells` of this `cut`.
    std::optional<Cut> cut;
    Cells cells = 0;
    std::vector<Dent> dents;
    std::optional<Slump> slump;
    float charred = 0;
    float glow = 0;
    float flames = 0;
    bool melting = false;
    bool is_piece = false;
    std::optional<Tick> fading_since;

    /// Whether it has lost its form, and so no longer does what it did.
    bool is_ruined() const { return cut || slump; }
    bool operator==(const Wear&) const = default;

    void fields(this auto& self, auto&& field) {
        field("cut", self.cut);
        field("cells", self.cells);
        field("dents", self.dents);
        field("slump", self.slump);
        field("charred", self.charred);
        field("glow", self.glow);
        field("flames", self.flames);
        field("melting", self.melting);
        field("is_piece", self.is_piece);
        field("fading_since", self.fading_since);
    }
};

/// The body of a worn thing, in place of its block's.
struct Remains {
    Shape shape;
    float mass = 1;
    bool loose = true;
    Pose whole_at; ///< Where it was when it last had its own shape.

    void fields(this auto& self, auto&& field) {
        field("shape", self.shape);
        field("mass", self.mass);
        field("loose", self.loose);
        field("whole_at", self.whole_at);
    }
};

/// How a prop that has been given another material behaves, in place of what its block says.
struct Feel {
    Substance substance = Substance::wood;
    float bounce = 0;
    float friction = 0.5f;
    float weight = 40;

    bool operator==(const Feel&) const = default;

    void fields(this auto& self, auto&& field) {
        field("substance", self.substance);
        field("bounce", self.bounce);
        field("friction", self.friction);
        field("weight", self.weight);
    }
};

} // namespace romp
