// What a rigid body is, and the joints that tie bodies together.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"
#include "physics/softness.hpp"

#include <array>

namespace romp {

enum class BodyId : std::uint32_t { none = 0xffffffff };
enum class ConstraintId : std::uint32_t { none = 0 };

struct Velocity {
    Vec3 linear{};
    Vec3 angular{};
};

/// The share of its speed that a body loses each second.
struct Drag {
    float linear = 0.05f;
    float angular = 0.05f;

    bool operator==(const Drag&) const = default;

    void fields(this auto& self, auto&& field) {
        field("linear", self.linear);
        field("angular", self.angular);
    }
};

/// The traits that can change while a body lasts.
struct Conduct {
    static constexpr int layer_count = 16;
    /// A layer beyond the numbered ones, that can't be told not to collide.
    static constexpr std::uint8_t ground_layer = layer_count;

    float gravity_factor = 1;
    std::uint8_t layer = 0;
    bool listens = false; ///< Whether `Physics::contacts` lists it.
    bool bursts = false;  ///< Two that do pass through each other.

    bool operator==(const Conduct&) const = default;

    void fields(this auto& self, auto&& field) {
        field("gravity_factor", self.gravity_factor);
        field("layer", self.layer);
        field("listens", self.listens);
        field("bursts", self.bursts);
    }
};

struct BodyTraits {
    enum class Motion : std::uint8_t {
        fixed,
        loose,
        upright, ///< Loose, but never turns.
        fast,    ///< Loose, and swept so that it can't pass through thin things.
        guided,  ///< Goes where `Physics::guide` says, whatever is in the way.
    };
    enum class Presence : std::uint8_t {
        solid,
        trigger, ///< Loose things pass through it. Queries find it only if they ask to.
        unseen,  ///< A trigger that no query finds.
        ghost,   ///< One that passes through the ground too, so something else must hold it up.
    };

    Motion motion = Motion::loose;
    float mass = 1;
    float friction = 0.5f;
    float bounce = 0;
    Drag drag;
    /// Thin limbs are steadier when they are harder to spin than their shape says.
    float inertia_scale = 1;

    ThingId owner = ThingId::none;
    /// Parts of one owner collide with each other, except a part with its parent.
    std::uint8_t part = 0;
    std::uint8_t parent_part = 0;

    Presence presence = Presence::solid;
    Conduct conduct;
    std::optional<Softness> soft;

    bool is_loose() const { return motion != Motion::fixed && motion != Motion::guided; }
    bool operator==(const BodyTraits&) const = default;

    void fields(this auto& self, auto&& field) {
        field("motion", self.motion);
        field("mass", self.mass);
        field("friction", self.friction);
        field("bounce", self.bounce);
        field("drag", self.drag);
        field("inertia_scale", self.inertia_scale);
        field("owner", self.owner);
        field("part", self.part);
        field("parent_part", self.parent_part);
        field("presence", self.presence);
        field("conduct", self.conduct);
        field("soft", self.soft);
    }
};

/// How far a joint lets its child turn: a twist about the joint's X axis, and a swing within an
/// elliptic cone around that axis. With no swing it is a hinge.
struct JointLimits {
    Pose in_parent; ///< The joint's frame in the middle of its swing.
    Pose in_child;
    float least_twist = 0;
    float most_twist = 0;
    float swing_about_y = 0;
    float swing_about_z = 0;
    float friction_torque = 0;

    void fields(this auto& self, auto&& field) {
        field("in_parent", self.in_parent);
        field("in_child", self.in_child);
        field("least_twist", self.least_twist);
        field("most_twist", self.most_twist);
        field("swing_about_y", self.swing_about_y);
        field("swing_about_z", self.swing_about_z);
        field("friction_torque", self.friction_torque);
    }
};

/// Ties nothing down, but lets a `Muscle` turn a body against the world.
struct Harness {
    void fields(this auto& /*self*/, auto&& /*field*/) {}
};

/// A motor that turns a joint toward a pose, as a damped spring would. One with no torque is off.
struct Muscle {
    Quat target = unturned; ///< The child's rotation within its parent.
    float stiffness = 0;    ///< Newton metres a radian.
    float damping = 0;
    float most_torque = 0;

    void fields(this auto& self, auto&& field) {
        field("target", self.target);
        field("stiffness", self.stiffness);
        field("damping", self.damping);
        field("most_torque", self.most_torque);
    }
};

/// A strong spring from a point of a body to a moving place in the world.
struct Grip {
    Vec3 point{};        ///< In the body's own space.
    float load = 1;      ///< The mass of everything that hangs from it.
    bool steers = false; ///< Whether it turns the body too.

    void fields(this auto& self, auto&& field) {
        field("point", self.point);
        field("load", self.load);
        field("steers", self.steers);
    }
};

/// Holds two bodies together. The owners of its bodies don't collide, unless it is a rope. A truce
/// does only that.
struct Tie {
    enum class Kind : std::uint8_t { rope, weld, hinge, truce };

    struct End {
        BodyId body = BodyId::none; ///< None for the world.
        Pose frame;                 ///< In the body's own space. A hinge turns about its X axis.

        bool operator==(const End&) const = default;

        void fields(this auto& self, auto&& field) {
            field("body", self.body);
            field("frame", self.frame);
        }
    };

    Kind kind = Kind::rope;
    std::array<End, 2> ends{};
    float length = 0;
    float motor_speed = 0; ///< Radians a second.
    float motor_torque = 0;

    bool operator==(const Tie&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("ends", self.ends);
        field("length", self.length);
        field("motor_speed", self.motor_speed);
        field("motor_torque", self.motor_torque);
    }
};

/// Two bodies touch, closing at `speed`.
struct Impact {
    BodyId first = BodyId::none;
    BodyId second = BodyId::none;
    Vec3 point{};
    Vec3 normal{}; ///< From the first toward the second.
    float speed = 0;
    float first_speed = 0; ///< The first's own part of that.
};

/// The part of a body that is below a plane.
struct Immersion {
    float share = 0; ///< Of its volume.
    Vec3 centre{};
};

/// What a query found.
struct Touch {
    BodyId body = BodyId::none;
    ThingId owner = ThingId::none;
    Vec3 point{};
    Vec3 normal{};      ///< Out of the body.
    float distance = 0; ///< Along a cast, or how deep an overlap is.
};

} // namespace romp
