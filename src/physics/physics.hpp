// Rigid bodies, over Jolt. Everything it answers comes in a fixed order, and it can be saved and
// loaded whole, so the same calls give the same world on any number of threads.
#pragma once

#include "base/snapshot.hpp"
#include "physics/body.hpp"
#include "physics/shape.hpp"

#include <memory>

namespace romp {

inline constexpr float gravity = 9.81f;

struct PhysicsOptions {
    int threads = 1;
    bool allow_sleep = true;
};

class Physics {
public:
    static constexpr std::size_t most_bodies = 1 << 17;

    explicit Physics(const PhysicsOptions& options = {});
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    BodyId add_body(const Shape& shape, const BodyTraits& traits, const Pose& pose,
                    const Velocity& velocity = {});
    /// Wakes whatever rested on it. Remove its joints first.
    void remove_body(BodyId body);
    std::size_t body_count() const;
    std::size_t awake_count() const;

    const BodyTraits& traits(BodyId body) const;
    Pose pose(BodyId body) const;
    Vec3 centre_of_mass(BodyId body) const;
    Velocity velocity(BodyId body) const;
    bool is_asleep(BodyId body) const;

    void set_pose(BodyId body, const Pose& pose);
    void set_velocity(BodyId body, const Velocity& velocity);
    void set_drag(BodyId body, Drag drag);
    /// For the next step, its trembling won't keep the bodies that it touches from sleeping.
    void allow_to_doze(BodyId body);
    /// Adds `velocity`, and `spin_share` of the spin that a blow at `point` would add with it.
    void push(BodyId body, Vec3 velocity, Vec3 point, float spin_share);

    JointId add_joint(BodyId parent, BodyId child, const JointLimits& limits);
    JointId add_grip(BodyId body, const Grip& grip);
    void move_grip(JointId grip, const Pose& target);
    void remove_joint(JointId joint);

    /// Advances one tick. False when more things touched than there is room to keep apart.
    bool step();
    /// Those of the last step.
    std::span<const Impact> impacts() const;

    // Queries skip the bodies of `ignored`.
    std::optional<Touch> cast_ray(const Ray& ray, float reach,
                                  ThingId ignored = ThingId::none) const;
    std::optional<Touch> cast_shape(const Shape& shape, const Pose& from, Vec3 travel,
                                    ThingId ignored = ThingId::none) const;
    /// The deepest overlap with each body, in body order.
    std::vector<Touch> overlaps(const Shape& shape, const Pose& pose,
                                ThingId ignored = ThingId::none) const;
    /// Tests a shape that isn't a body.
    std::optional<Touch> cast_ray_at(const Shape& shape, const Pose& pose, const Ray& ray,
                                     float reach) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
