// Rigid bodies, over Jolt. Everything it answers comes in a fixed order, and it can be saved and
// loaded whole, so the same calls give the same world on any number of threads.
#pragma once

#include "base/pool.hpp"
#include "base/snapshot.hpp"
#include "physics/body.hpp"
#include "physics/ready_solid.hpp"
#include "physics/triangle_mesh.hpp"

#include <functional>
#include <memory>

namespace romp {

inline constexpr float gravity = 9.81f;

struct PhysicsOptions {
    int threads = 1;
    bool allow_sleep = true;
};

/// What a query passes through.
struct Ignored {
    // NOLINTNEXTLINE(*-explicit-constructor): most queries ignore one thing, and just name it.
    Ignored(ThingId thing = ThingId::none) : things(thing == ThingId::none ? 0 : 1, thing) {}
    explicit Ignored(std::span<const ThingId> several) : things(std::from_range, several) {
        std::ranges::sort(things);
    }

    /// For what the player points at, which may be a trigger.
    static Ignored only_the_unseen() {
        Ignored ignored;
        ignored.triggers = false;
        return ignored;
    }

    PooledList<ThingId> things; ///< In order.
    bool triggers = true;
    bool all_that_is_loose = false;
    ThingId but_not = ThingId::none; ///< A loose thing that is found all the same.
};

class Physics {
public:
    static constexpr std::size_t most_bodies = 152'000;

    explicit Physics(const PhysicsOptions& options = {});
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// Starts again with no bodies.
    void clear();
    /// From now on a shape may name it, as may a snapshot that is loaded.
    void learn(const TriangleMesh& mesh);
    /// Saves building it again for the shapes that are made soon after. It changes no result.
    void learn(const ReadySolid& solid);

    BodyId add_body(const Shape& shape, const BodyTraits& traits, const Pose& pose,
                    const Velocity& velocity = {});
    /// Wakes whatever rested on it. Its joints, grips and ties go with it.
    void remove_body(BodyId body);
    bool has_body(BodyId body) const;
    std::size_t body_count() const;
    std::size_t awake_count() const;
    PooledList<BodyId> soft_bodies() const;
    /// The owners of the bodies that are awake or soft, in no order, and some more than once.
    PooledList<ThingId> restless_things() const;
    /// Counts loads, bodies added or removed, and fixed or guided ones put somewhere. Until it
    /// changes, only what was restless before a step or is after it can have moved. It isn't saved.
    std::uint64_t rearrangements() const;

    const BodyTraits& traits(BodyId body) const;
    const Shape& shape(BodyId body) const;
    Pose pose(BodyId body) const;
    Vec3 centre_of_mass(BodyId body) const;
    Velocity velocity(BodyId body) const;
    bool is_asleep(BodyId body) const;
    /// A soft body's pose and velocity are those that fit it best, and this is how it differs.
    SoftPose soft_pose(BodyId body) const;
    /// Round its shape and its cloth, as they are bent now.
    Bounds bounds(BodyId body) const;
    /// Of a loose body, under the plane through `point` that faces `up`.
    Immersion immersion(BodyId body, Vec3 point, Vec3 up) const;

    void set_pose(BodyId body, const Pose& pose);
    void set_velocity(BodyId body, const Velocity& velocity);
    /// For the small change of one tick, which wakes nothing else.
    void nudge(BodyId body, const Pose& pose);
    /// It keeps its mass, so this is for one that never turns.
    void set_shape(BodyId body, const Shape& shape);
    void set_friction(BodyId body, float friction);
    void set_drag(BodyId body, Drag drag);
    void set_conduct(BodyId body, const Conduct& conduct);
    void set_layers_collide(int first, int second, bool collide);
    /// For a mirror. From now on each new rigid body that is loose starts pinned: it is guided,
    /// though its traits still say what it is in the real world. Neither of these is saved.
    void pin_all();
    void pin(BodyId body, bool pinned);
    /// Takes a guided body to `target` over the next step.
    void guide(BodyId body, const Pose& target);
    void wake(BodyId body);
    /// Wakes all that touches the box, and gives the things whose bodies do, in order.
    std::vector<ThingId> wake_within(const Bounds& bounds);
    /// For the next step, its trembling won't keep the bodies that it touches from sleeping.
    void allow_to_doze(BodyId body);
    /// Adds `velocity`, and `spin_share` of the spin that a blow at `point` would add with it.
    void push(BodyId body, Vec3 velocity, Vec3 point, float spin_share);
    /// A force that lasts the next step, as the velocity that it adds at `point`, and a spin to add
    /// besides. Unlike a blow, it dents nothing and lets the body fall asleep.
    void buoy(BodyId body, Vec3 velocity, Vec3 point, Vec3 spin);

    ConstraintId add_joint(BodyId parent, BodyId child, const JointLimits& limits);
    ConstraintId add_harness(BodyId body);
    /// For a joint or a harness.
    void set_muscle(ConstraintId joint, const Muscle& muscle);
    ConstraintId add_grip(BodyId body, const Grip& grip);
    void move_grip(ConstraintId grip, const Pose& target);
    ConstraintId add_tie(const Tie& tie);
    bool has_joint(ConstraintId joint) const;
    /// Does nothing for one that went with its body.
    void remove_joint(ConstraintId joint);

    /// For the next step. It isn't saved.
    void set_air(const Air& air);
    /// The housekeeping of a step, for a tick in which nothing moves.
    void tidy();
    /// Advances one tick. False when more things touched than there is room to keep apart.
    bool step();
    /// The owners of bodies that the last step lost track of, in order. Those bodies have been put
    /// out of the way, and must be removed before the next.
    std::span<const ThingId> lost() const;
    /// The bodies that began to touch during the last step, at speed.
    std::span<const Impact> impacts() const;
    /// Every pair that touched during it, of which one listens and one was awake.
    std::span<const Impact> contacts() const;
    /// Has every body listen. It isn't saved: say it again after a load.
    void listen_to_all(bool listens);

    std::optional<Touch> cast_ray(const Ray& ray, float reach, const Ignored& ignored = {}) const;
    std::optional<Touch> cast_shape(const Shape& shape, const Pose& from, Vec3 travel,
                                    const Ignored& ignored = {}) const;
    /// Lowers the first solid of `body` from `from` onto the first floor, passing by any wall.
    std::optional<Touch> cast_down(BodyId body, Vec3 from, float depth,
                                   const Ignored& ignored) const;
    /// The deepest overlap with each body, in body order.
    PooledList<Touch> overlaps(const Shape& shape, const Pose& pose,
                               const Ignored& ignored = {}) const;
    /// The same for other things' solid bodies within `margin`, where a gap is a negative depth.
    PooledList<Touch> overlaps(BodyId body, float margin) const;
    /// Of the lawn or the terrain that is over or under `point`, whatever stands on it.
    float ground_height(Vec3 point) const;
    /// `point`, or the ground if that is higher.
    Vec3 above_ground(Vec3 point) const {
        return {point.x, std::max(point.y, ground_height(point)), point.z};
    }
    /// The solid, rigid bodies whose boxes meet this one, in order.
    PooledList<BodyId> bodies_within(const Bounds& bounds) const;
    /// The same for equal shapes, and all but certain to differ for any others.
    std::uint64_t shape_hash(BodyId body) const;
    /// Gives the surface of each of its solids near the box, as three corners a triangle, which go
    /// anticlockwise as seen from outside. A convex solid is given whole.
    using SurfaceSink = std::function<void(std::span<const Vec3> corners, bool is_convex)>;
    void trace_surface(BodyId body, const Bounds& near, const SurfaceSink& sink) const;
    /// Tests a shape that isn't a body.
    std::optional<Touch> cast_ray_at(const Shape& shape, const Pose& pose, const Ray& ray,
                                     float reach) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    /// Readies them for the rigid bodies' step.
    void settle_soft_bodies();

    friend class BareJolt;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
