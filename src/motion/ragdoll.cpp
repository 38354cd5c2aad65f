#include "motion/ragdoll.hpp"

namespace romp {
namespace {

struct RagdollTuning {
    float friction = 0.7f;
    float bounce = 0.1f;
    float limb_inertia_scale = 4;
    /// What joints' friction and the reach of a push are given for.
    float usual_mass = 70;
    float usual_hips = 0.6f;

    Drag loose{0.25f, 1};
    Drag dangling{2.2f, 2.5f};
    Drag settling{3, 8};
    Drag resting{12, 25};
    float slow_speed = 0.5f;
    float still_speed = 0.12f;
    int ticks_until_settling = 30;
    int ticks_until_resting = 120;

    /// Once the tumble is this slow they roll over, at this many radians a second, until they face
    /// up or have tried for this long.
    float rolling_from_speed = 2.2f;
    float rolling_speed = 7.5f;
    float face_up = 0.85f;
    float keeled = 0.45f;
    float flip_height = 2.2f; ///< In hip heights.
    int most_rolling_ticks = 70;
    /// On their backs they fling their limbs out toward these directions, for the left side.
    Vec3 sprawled_arm{1, -0.1f, 0};
    Vec3 sprawled_leg{0.62f, -1, 0};
    float sprawled = 0.96f;
    float sprawling_speed = 5;
    /// Someone who comes to rest this straight on their legs kicks, at this many radians a second.
    float straight = 0.93f;
    float kicking_speed = 9;

    /// A push is whole within `near` of where it lands, and down to `least_share` at `far`.
    float near = 0.28f;
    float far = 0.52f;
    float least_share = 0.2f;
    /// Wherever it lands, the torso takes this much, and every bone this much of the lift.
    float least_torso_share = 0.55f;
    float least_lift_share = 0.7f;
    float spin_share = 0.03f;
};

constexpr RagdollTuning ragdoll_tuning;

/// Sets the part of a body's spin that is about `axis`.
void spin_about(Physics& physics, BodyId body, Vec3 axis, float speed) {
    Velocity velocity = physics.velocity(body);
    velocity.angular += axis * (speed - glm::dot(velocity.angular, axis));
    physics.set_velocity(body, velocity);
}

// Stiff joints can keep a limp person standing, as when a balloon has drawn them up and let go.
bool kick_if_standing(Physics& physics, std::span<const BodyId> bodies) {
    using namespace humanoid;
    const auto turn_of = [&](Rig::Index bone) { return physics.pose(bodies[bone]).rotation; };
    for (const Rig::Index bone : {Rig::pelvis, Rig::Index{left_thigh}, Rig::Index{right_thigh}}) {
        if ((turn_of(bone) * y_axis).y < ragdoll_tuning.straight) {
            return false;
        }
    }
    for (const Rig::Index thigh : {left_thigh, right_thigh}) {
        spin_about(physics, bodies[thigh], turn_of(thigh) * -x_axis, ragdoll_tuning.kicking_speed);
    }
    return true;
}

} // namespace

Ragdoll Ragdoll::make(Physics& physics, const Rig& rig, const BonePoses& poses, Vec3 velocity,
                      float mass, ThingId owner) {
    Ragdoll ragdoll;
    for (Rig::Index index = 0; index < rig.solid_count; ++index) {
        const Rig::Bone& bone = rig.bones[index];
        const BodyTraits traits{
            .mass = mass * bone.mass_share,
            .friction = ragdoll_tuning.friction,
            .bounce = ragdoll_tuning.bounce,
            .drag = ragdoll_tuning.loose,
            .inertia_scale = index > rig.head ? ragdoll_tuning.limb_inertia_scale : 1,
            .owner = owner,
            // Parts with one number all take each other for their parent.
            .part = rig.collides_with_itself ? index : Rig::pelvis,
            .parent_part = rig.collides_with_itself ? bone.parent : Rig::pelvis};
        ragdoll.bodies_.push_back(
            physics.add_body(rig.body_shape(index), traits, poses[index], {velocity}));
        if (index != Rig::pelvis) {
            JointLimits limits = bone.limits;
            limits.friction_torque *= mass / ragdoll_tuning.usual_mass *
                                      std::min(rig.hip_height / ragdoll_tuning.usual_hips, 1.0f);
            ragdoll.joints_.push_back(
                physics.add_joint(ragdoll.bodies_[bone.parent], ragdoll.bodies_[index], limits));
        }
    }
    return ragdoll;
}

void Ragdoll::remove(Physics& physics) const {
    for (const ConstraintId joint : joints_) {
        physics.remove_joint(joint);
    }
    for (const BodyId body : bodies_) {
        physics.remove_body(body);
    }
}

BonePoses Ragdoll::poses(const Physics& physics, const Rig& rig) const {
    BonePoses poses(rig.bones.size());
    for (std::size_t bone = 0; bone < poses.size(); ++bone) {
        poses[bone] = bone < bodies_.size()
                          ? physics.pose(bodies_[bone])
                          : poses[rig.bones[bone].parent] * Pose{rig.bones[bone].offset};
    }
    return poses;
}

float Ragdoll::speed(const Physics& physics) const {
    return std::max(glm::length(physics.velocity(bodies_[Rig::pelvis]).linear),
                    glm::length(physics.velocity(bodies_[Rig::chest]).linear));
}

void Ragdoll::push(Physics& physics, const Rig& rig, Vec3 velocity, Vec3 point) const {
    const float scale = rig.upright ? 1 : ragdoll_tuning.usual_hips / rig.hip_height;
    for (const BodyId body : bodies_) {
        const float distance = scale * glm::distance(physics.centre_of_mass(body), point);
        const float least = body == bodies_[Rig::chest] ? ragdoll_tuning.least_torso_share
                                                        : ragdoll_tuning.least_share;
        const float share =
            glm::mix(1.0f, least, progress(ragdoll_tuning.near, ragdoll_tuning.far, distance));
        const float lift = velocity.y * std::max(share, ragdoll_tuning.least_lift_share);
        physics.push(body, flat(velocity) * share + y_axis * lift, point,
                     ragdoll_tuning.spin_share);
    }
}

void Ragdoll::set_velocity(Physics& physics, Vec3 velocity) const {
    for (const BodyId body : bodies_) {
        physics.set_velocity(body, {velocity, physics.velocity(body).angular});
    }
}

void Ragdoll::set_conduct(Physics& physics, const Conduct& conduct) const {
    for (const BodyId body : bodies_) {
        physics.set_conduct(body, conduct);
    }
}

void Ragdoll::move_by(Physics& physics, Vec3 offset) const {
    for (const BodyId body : bodies_) {
        physics.set_pose(body, Pose{offset} * physics.pose(body));
        physics.set_velocity(body, {});
    }
}

bool Ragdoll::roll_onto_back(Physics& physics) const {
    using namespace humanoid;
    bool rolled = false;
    for (const Bone bone : {pelvis, torso, head}) {
        const Quat turn = physics.pose(bodies_[bone]).rotation;
        const Vec3 spine = turn * y_axis;
        const Vec3 skyward = normalized_or(y_axis - spine * spine.y, {});
        const Vec3 front = turn * z_axis;
        if (std::abs(spine.y) > 0.75f || glm::dot(front, skyward) > ragdoll_tuning.face_up) {
            continue;
        }
        // The torso picks the way round, so that the spine doesn't wring itself.
        const Quat chest = physics.pose(bodies_[torso]).rotation;
        const bool leads = (chest * z_axis).y > 0;
        const float way = ((leads ? turn : chest) * x_axis).y > 0 ? 1 : -1;
        spin_about(physics, bodies_[bone], spine, way * ragdoll_tuning.rolling_speed);
        rolled = true;
    }
    return rolled;
}

// Legs at the end of their range would otherwise prop it up, as if it had only sat down.
bool Ragdoll::keel_over(Physics& physics, const Rig& rig) const {
    const Quat chest = physics.pose(bodies_[Rig::chest]).rotation;
    // Spread legs are too wide to roll over, so a bug flips itself onto its back with a hop.
    const bool flips = rig.legs.size() > 4;
    if ((chest * y_axis).y < (flips ? -ragdoll_tuning.keeled : ragdoll_tuning.keeled)) {
        return false;
    }
    const float way = (chest * x_axis).y > 0 ? 1 : -1;
    if (flips) {
        const Vec3 middle = physics.centre_of_mass(bodies_[Rig::chest]);
        const float hop = std::sqrt(2 * gravity * ragdoll_tuning.flip_height * rig.hip_height);
        const Vec3 spin = chest * z_axis * (way * pi * gravity / (2 * hop));
        for (const BodyId body : rolling_ticks_ == 0 ? bodies() : std::span<const BodyId>()) {
            physics.set_velocity(
                body,
                {y_axis * hop + glm::cross(spin, physics.centre_of_mass(body) - middle), spin});
        }
        return true;
    }
    for (const Rig::Index bone : {Rig::pelvis, Rig::chest}) {
        spin_about(physics, bodies_[bone], chest * z_axis, way * ragdoll_tuning.rolling_speed);
    }
    return true;
}

bool Ragdoll::sprawl(Physics& physics) const {
    using namespace humanoid;
    const Quat chest = physics.pose(bodies_[torso]).rotation;
    if ((chest * z_axis).y < 0.5f) {
        return false;
    }
    bool moved = false;
    for (const Bone limb : {left_upper_arm, right_upper_arm, left_thigh, right_thigh}) {
        const float side = person_joints[limb].x < 0 ? -1 : 1;
        const Vec3 spread =
            limb < left_thigh ? ragdoll_tuning.sprawled_arm : ragdoll_tuning.sprawled_leg;
        const Vec3 wanted = normalized_or(flat(chest * (spread * Vec3(side, 1, 1))), {});
        const Vec3 along = physics.pose(bodies_[limb]).rotation * -y_axis;
        if (glm::dot(along, wanted) < ragdoll_tuning.sprawled) {
            spin_about(physics, bodies_[limb], normalized_or(glm::cross(along, wanted), {}),
                       ragdoll_tuning.sprawling_speed);
            moved = true;
        }
    }
    return moved;
}

void Ragdoll::settle(Physics& physics, const Rig& rig, bool held, bool staying_down) {
    if (physics.is_asleep(bodies_[Rig::pelvis])) {
        return;
    }
    const float trunk_speed = speed(physics);
    if (held || trunk_speed > 2 * ragdoll_tuning.rolling_from_speed) {
        rolling_ticks_ = 0;
    } else if ((staying_down || !rig.upright) && trunk_speed < ragdoll_tuning.rolling_from_speed &&
               rolling_ticks_ < ragdoll_tuning.most_rolling_ticks &&
               slow_ticks_ < ragdoll_tuning.ticks_until_resting) {
        const bool rolled = rig.upright ? roll_onto_back(physics) : keel_over(physics, rig);
        const bool sprawled = rig.upright && sprawl(physics);
        rolling_ticks_ += rolled || sprawled ? 1 : 0;
    }
    const bool slow = !held && trunk_speed < ragdoll_tuning.slow_speed;
    slow_ticks_ = slow ? std::min(slow_ticks_ + 1, ragdoll_tuning.ticks_until_resting) : 0;

    if (slow_ticks_ == ragdoll_tuning.ticks_until_resting && rig.upright &&
        kick_if_standing(physics, bodies_)) {
        slow_ticks_ = 0;
    }

    // A limb squeezed in a heap trembles for ever, and would keep the whole heap awake.
    if (slow_ticks_ == ragdoll_tuning.ticks_until_resting &&
        trunk_speed < ragdoll_tuning.still_speed) {
        for (const BodyId body : bodies_) {
            physics.allow_to_doze(body);
        }
    }

    Drag drag = held ? ragdoll_tuning.dangling : ragdoll_tuning.loose;
    if (slow_ticks_ >= ragdoll_tuning.ticks_until_settling) {
        drag = slow_ticks_ >= ragdoll_tuning.ticks_until_resting ? ragdoll_tuning.resting
                                                                 : ragdoll_tuning.settling;
    }
    if (physics.traits(bodies_[Rig::pelvis]).drag != drag) {
        for (const BodyId body : bodies_) {
            physics.set_drag(body, drag);
        }
    }
}

} // namespace romp
