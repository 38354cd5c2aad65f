#include "motion/balance.hpp"

#include "motion/figure.hpp"
#include "motion/ik.hpp"
#include "motion/stance.hpp"

namespace romp {
namespace {

using Role = Anatomy::Role;

/// Lengths are in hip heights, and torques in what its weight would make on a lever that long.
struct BalanceTuning {
    /// What each m/s of a shove costs, and what comes back each second.
    float poise_cost = 0.25f;
    float poise_regained = 0.8f;
    float strength_cost = 0.12f;
    float strength_regained = 0.9f;
    float least_strength = 0.15f;
    float pelvis_share = 0.4f;

    float leg_stiffness = 5;
    float ankle_share = 0.1f;
    float spine_stiffness = 2;
    float light_stiffness = 0.25f; ///< Of necks, arms and tails.
    float damping_seconds = 0.025f;
    /// The one force that isn't a muscle's: a torque that rights the pelvis.
    float righting_stiffness = 4;
    float most_righting = 0.7f;

    float capture = 1.1f;
    float longest_step = 0.55f;
    float shortest_step = 0.2f;
    float step_seconds = 0.95f; ///< Of the time that a leg takes to fall a radian.
    float lift = 0.35f;
    float crouch = 0.02f;
    /// Between these times after a shove, its legs begin to draw it over its feet and to brake it.
    float settling_from = 0.3f;
    float settled_by = 0.8f;
    float centring = 0.5f;
    float braking = 0.15f; ///< Seconds.
    float lean = 0.12f;    ///< Radians for each m/s, the way that it is going.

    float falling_lean = 0.574f; ///< The cosine of 55°.
    float falling_drop = 0.35f;
    float still_speed = 0.3f;
    int least_ticks = 24;
    int most_ticks = 4 * ticks_per_second;
    int bracing_ticks = 45;
};

constexpr BalanceTuning balance_tuning;

/// Neighbours along a side, and across, are in different groups.
int group_of(std::size_t leg) {
    return static_cast<int>((leg + leg / 2) % 2);
}

} // namespace

struct Balance::Sense {
    BonePoses poses;
    Vec3 centre{}; ///< Of its mass, on the ground.
    Vec3 velocity{};
    std::vector<Vec3> soles;
    bool has_floor = false;
};

Balance::Balance(const Body& body, float yaw)
    : harness_(body.physics.add_harness(body.ragdoll.body(Rig::pelvis))), yaw_(yaw),
      strength_(body.rig.solid_count, 1) {
    for (const BodyId part : body.ragdoll.bodies()) {
        body.physics.set_drag(part, {0, 0});
    }
}

void Balance::relax(const Body& body) const {
    body.physics.remove_joint(harness_);
    for (Rig::Index bone = 1; bone < body.rig.solid_count; ++bone) {
        body.physics.set_muscle(body.ragdoll.joint(bone), {});
    }
}

void Balance::shove(const Body& body, Vec3 push, Vec3 point) {
    const float speed = glm::length(push);
    for (Rig::Index bone = 0; bone < body.rig.solid_count; ++bone) {
        const BodyId part = body.ragdoll.body(bone);
        const float share = bone == Rig::pelvis     ? balance_tuning.pelvis_share
                            : bone <= body.rig.head ? 1
                                                    : 0;
        body.physics.push(part, push * share, {}, 0);
        const float nearness = progress(1.5f * body.rig.hip_height, 0.3f * body.rig.hip_height,
                                        glm::distance(body.physics.centre_of_mass(part), point));
        strength_[bone] =
            std::max(strength_[bone] - balance_tuning.strength_cost * speed * nearness,
                     balance_tuning.least_strength);
    }
    poise_ -= balance_tuning.poise_cost * speed;
    heading_ = normalized_or(flat(push), heading_);
    ticks_ = 0;
    if (poise_ <= 0) {
        falling_ticks_ = 0;
    }
}

Balance::Sense Balance::sense(const Body& body, const Ground& ground) {
    const Rig& rig = body.rig;
    Sense now{body.ragdoll.poses(body.physics, rig)};
    for (Rig::Index bone = 0; bone < rig.solid_count; ++bone) {
        const BodyId part = body.ragdoll.body(bone);
        now.centre += body.physics.centre_of_mass(part) * rig.bones[bone].mass_share;
        now.velocity += body.physics.velocity(part).linear * rig.bones[bone].mass_share;
    }
    float lowest = std::numeric_limits<float>::max();
    for (const Rig::Limb& leg : rig.legs) {
        now.soles.push_back(rig.sole(now.poses, leg));
        lowest = std::min(lowest, now.soles.back().y);
    }
    // It may be standing on something loose, which its feet feel and no ray finds.
    now.centre.y = lowest;
    const auto floor = ground.under(now.centre, 0.4f * rig.hip_height);
    now.centre.y = floor ? floor->point.y : lowest;
    now.has_floor = floor.has_value();
    return now;
}

Balance::Footing Balance::tick(const Body& body, const Ground& ground) {
    const Rig& rig = body.rig;
    const Sense now = sense(body, ground);
    const float hips = now.poses[Rig::pelvis].position.y - now.centre.y;
    const bool is_down =
        (now.poses[Rig::chest].rotation * y_axis).y < balance_tuning.falling_lean ||
        rig.bones[Rig::pelvis].joint.y - hips >
            balance_tuning.falling_drop * rig.bones[Rig::pelvis].joint.y ||
        (!now.has_floor && now.velocity.y < -3);
    if (falling_ticks_ || is_down || ++ticks_ > balance_tuning.most_ticks) {
        falling_ticks_ = falling_ticks_.value_or(0) + 1;
        tense(body, bracing_posture(rig, now));
        return *falling_ticks_ < balance_tuning.bracing_ticks ? Footing::falling : Footing::limp;
    }

    poise_ = approach(poise_, 1, balance_tuning.poise_regained * tick_seconds);
    for (float& strength : strength_) {
        strength = approach(strength, 1, balance_tuning.strength_regained * tick_seconds);
    }
    choose_step(rig, now);
    tense(body, stepping_posture(rig, ground, now));
    const bool is_still = glm::length(now.velocity) < balance_tuning.still_speed;
    return is_still && !swing_ && ticks_ > balance_tuning.least_ticks ? Footing::recovered
                                                                      : Footing::staggering;
}

// A foot at the capture point would bring an inverted pendulum just to rest (Pratt and others,
// 2006).
Vec3 Balance::foot_goal(const Rig& rig, const Sense& now, std::size_t leg) const {
    const float length = rig.hip_height;
    const Quat facing = turn_by_yaw(yaw_);
    const Vec3 ahead = flat(now.velocity) * (balance_tuning.capture * std::sqrt(length / gravity));
    const Vec3 under =
        flat(now.poses[Rig::pelvis].position - facing * rig.bones[Rig::pelvis].joint);
    Vec3 goal = under + y_axis * now.centre.y + facing * rig.legs[leg].home +
                limit_length(ahead, balance_tuning.longest_step * length);
    if (rig.upright) {
        // Legs don't cross, so the one that follows only closes up.
        const Vec3 out = facing * x_axis * (leg == 0 ? 1.0f : -1.0f);
        const float gap = glm::dot(goal - now.soles[1 - leg], out);
        goal += out * std::max(1.8f * std::abs(rig.legs[leg].home.x) - gap, 0.0f);
    }
    return goal;
}

void Balance::choose_step(const Rig& rig, const Sense& now) {
    if (swing_) {
        *swing_ +=
            tick_seconds / (balance_tuning.step_seconds * std::sqrt(rig.hip_height / gravity));
        if (*swing_ < 1.2f) {
            return;
        }
        swing_.reset();
    }
    std::array<float, 2> errors{};
    for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) {
        float& error = errors.at(group_of(leg));
        error = std::max(error, glm::length(flat(foot_goal(rig, now, leg) - now.soles[leg])));
    }
    const int group = errors[0] >= errors[1] ? 0 : 1;
    if (errors.at(group) > balance_tuning.shortest_step * rig.hip_height) {
        group_ = group;
        swing_ = 0;
        lifted_from_ = now.soles;
    }
}

Posture Balance::stepping_posture(const Rig& rig, const Ground& ground, const Sense& now) const {
    const Vec3 tipping = limit_length(glm::cross(y_axis, now.velocity) * balance_tuning.lean, 0.3f);
    const Quat facing =
        turn_about(normalized_or(tipping, x_axis), rig.upright ? glm::length(tipping) : 0) *
        turn_by_yaw(yaw_);
    Posture posture(rig.bones.size(), unturned);
    if (rig.upright) {
        const float alarm = std::max(progress(0.1f, 0.8f, glm::length(now.velocity)), 1 - poise_);
        const float whirl = 25 * alarm * sine(0.3f * static_cast<float>(ticks_));
        posture = Figure{.left_arm = {20 * alarm + whirl, 8 + 70 * alarm, 25},
                         .right_arm = {20 * alarm - whirl, 8 + 70 * alarm, 25}}
                      .posture();
    }
    // A leg that bears weight pushes toward the trunk as it should be. One that swings
    // starts from where the trunk really is, or it would miss.
    const Vec3 pelvis = now.poses[Rig::pelvis].position;
    const float height =
        now.centre.y + rig.bones[Rig::pelvis].joint.y - balance_tuning.crouch * rig.hip_height;
    Vec3 astray{};
    for (const auto& [leg, sole] : std::views::zip(rig.legs, now.soles)) {
        astray +=
            (sole - pelvis - facing * (leg.home - rig.bones[Rig::pelvis].joint * Vec3(1, 0, 1))) /
            static_cast<float>(rig.legs.size());
    }
    const float settling = progress(balance_tuning.settling_from, balance_tuning.settled_by,
                                    static_cast<float>(ticks_) * tick_seconds);
    const Vec3 drawn =
        settling *
        limit_length(flat(astray * balance_tuning.centring - now.velocity * balance_tuning.braking),
                     0.3f * rig.hip_height);
    BonePoses bearing = rig.pose(posture, flat(pelvis) + drawn + y_axis * height, facing);
    BonePoses real = now.poses;
    for (std::size_t index = 0; index < rig.legs.size(); ++index) {
        const Rig::Limb& leg = rig.legs[index];
        const bool swings = swing_ && group_ == group_of(index);
        Vec3 sole = flat(now.poses[leg.foot].position) + y_axis * now.centre.y;
        if (swings) {
            sole =
                glm::mix(lifted_from_[index], foot_goal(rig, now, index), eased(0, 0.8f, *swing_));
        }
        if (const auto hold = ground.under(sole, 0.4f * rig.hip_height)) {
            sole.y = hold->point.y;
        }
        if (swings) {
            sole.y += balance_tuning.lift * rig.hip_height * sine(pi * std::min(*swing_, 1.0f));
        }
        BonePoses& poses = swings ? real : bearing;
        reach_for(rig, leg, sole + y_axis * rig.bones[leg.foot].joint.y, poses);
        poses[leg.foot].rotation = turn_by_yaw(yaw_);
        for (const Rig::Index bone : {leg.upper, leg.lower, leg.foot}) {
            posture[bone] =
                glm::conjugate(poses[rig.bones[bone].parent].rotation) * poses[bone].rotation;
        }
    }
    posture[Rig::pelvis] = facing;
    return posture;
}

Posture Balance::bracing_posture(const Rig& rig, const Sense& now) const {
    if (!rig.upright) {
        // Its legs give way, and splay toward the fall.
        Posture posture = crouching(rig, 0.7f, 0.8f);
        const Vec3 toward = turn_by_yaw(-yaw_) * heading_;
        for (const Rig::Limb& leg : rig.legs) {
            posture[leg.upper] = turn_about(glm::cross(toward, y_axis), -0.3f) * posture[leg.upper];
        }
        return posture;
    }
    const float forward = (turn_by_yaw(-yaw_) * heading_).z;
    // The head is held away from the ground.
    Posture posture = Figure{.stoop = -14 * forward,
                             .nod = -30 * forward,
                             .left_leg = {25, 6, 40},
                             .right_leg = {10, 6, 25}}
                          .posture();
    BonePoses poses = now.poses;
    for (const Rig::Limb& arm : rig.arms) {
        const Vec3 shoulder = poses[arm.upper].position;
        const Vec3 out = normalized_or(shoulder - poses[rig.head].position, {});
        const Vec3 way = glm::normalize(0.7f * heading_ - y_axis + 0.35f * flat(out));
        reach_for(rig, arm, shoulder + way * (0.93f * arm.reach), poses);
        for (const Rig::Index bone : {arm.upper, arm.lower}) {
            posture[bone] =
                glm::conjugate(poses[rig.bones[bone].parent].rotation) * poses[bone].rotation;
        }
    }
    return posture;
}

void Balance::tense(const Body& body, const Posture& posture) const {
    const Rig& rig = body.rig;
    const float unit = body.mass * gravity * rig.hip_height;
    const auto muscle = [&](Quat target, float stiffness, float most) {
        return Muscle{target, stiffness * unit, stiffness * unit * balance_tuning.damping_seconds,
                      most * unit};
    };
    const float legs = balance_tuning.leg_stiffness * 2 / static_cast<float>(rig.legs.size());
    for (Rig::Index bone = 1; bone < rig.solid_count; ++bone) {
        const Role role = rig.bones[bone].role;
        float stiffness =
            role == Role::chest ? balance_tuning.spine_stiffness : balance_tuning.light_stiffness;
        if (role == Role::upper_leg || role == Role::lower_leg || role == Role::foot) {
            stiffness = legs * (is_falling()         ? 0.03f
                                : role == Role::foot ? balance_tuning.ankle_share
                                                     : 1);
        }
        stiffness *= strength_[bone] * strength_[bone];
        body.physics.set_muscle(body.ragdoll.joint(bone),
                                muscle(posture[bone], stiffness, stiffness));
    }
    const float righting = is_falling() ? 0 : balance_tuning.most_righting;
    body.physics.set_muscle(
        harness_, muscle(posture[Rig::pelvis], balance_tuning.righting_stiffness, righting));
}

} // namespace romp
