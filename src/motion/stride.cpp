#include "motion/stride.hpp"

namespace romp {
namespace {

/// Lengths are in hip heights.
constexpr struct {
    float lift = 0.25f;
    /// A foot is down for no longer than this much travel, whatever the gait's duty.
    float longest_stance = 0.86f;
    float least_duty = 0.14f;
    /// An idle foot this far from its place, or turned by this many radians, steps back.
    float misplaced = 0.12f;
    float twisted = 0.35f;
    /// A foot left this far behind hurries the whole gait. At the last it lifts out of turn.
    float trailing = 0.46f;
    float hurry = 9;
    float overstretched = 0.66f;
    float overtwisted = 1.1f;
    /// A leg changes gait by running this much faster or slower than the rest.
    float catching_up = 0.4f;
    float hysteresis = 0.03f;
    float slowest = 0.06f; ///< Metres a second.
    /// After this share of its swing, a foot has made up its mind where to land.
    float committed = 0.85f;
    float least_swing_ticks = 3;
    float tuck = 0.3f;
} stride_tuning;

float fraction(float value) {
    return value - std::floor(value);
}

Pose on(const Foothold& hold, float yaw) {
    return {hold.point, turn_between(y_axis, hold.normal) * turn_by_yaw(yaw)};
}

/// At `wanted`, or else nearer to the body, or else level with it.
Pose foothold_near(const Rig& rig, const Ground& ground, Vec3 wanted, Vec3 body, float yaw) {
    const float range =
        std::max(0.8f * rig.hip_height, 0.2f) + 0.5f * glm::length(flat(wanted - body));
    for (const float share : {0.0f, 0.35f}) {
        if (const auto hold = ground.under(glm::mix(wanted, body, share), range)) {
            return on(*hold, yaw);
        }
    }
    return on({wanted}, yaw);
}

/// How far a planted foot is from its place, in hip heights, and how far it is turned.
struct Strain {
    float distance = 0;
    float twist = 0;
    bool trails = false;
};

Strain strain_of(const Rig& rig, const Travel& travel, const Stride::Foot& foot, std::size_t leg) {
    const Quat facing = turn_by_yaw(travel.yaw);
    const Vec3 offset = flat(foot.at.position - travel.position - facing * rig.legs[leg].home);
    return {glm::length(offset) / rig.hip_height,
            std::abs(wrap_angle(yaw_of(foot.at.rotation * z_axis) - travel.yaw)),
            glm::dot(offset, travel.velocity) <= 0};
}

/// Half eased, or at speed a foot would be left far behind before it got going.
float travelled(float swing) {
    return (swing + eased(0, 1, swing)) / 2;
}

/// How much of what is left lies between two shares of the way.
float share_of_rest(float from, float to) {
    return from < 1 ? std::min((to - from) / (1 - from), 1.0f) : 1;
}

} // namespace

struct Stride::Beat {
    const Footfalls& footfalls;
    bool moving = false;
    float cycle = 0; ///< Seconds.
    float duty = 0;
    float advance = 0; ///< Of the cycle.
};

Stride::Stride(const Rig& rig, const Ground& ground, Vec3 position, float yaw)
    : Stride(rig, position, yaw) {
    land(rig, ground, {position, yaw});
}

Stride::Stride(const Rig& rig, Vec3 position, float yaw)
    : gait_(footfalls_at(rig.legs.size(), rig.hip_height, 0).gait), level_(position.y),
      falling_speed_(0), at_rest_(false) {
    for (const Rig::Limb& leg : rig.legs) {
        feet_.push_back({.at = Pose{position, turn_by_yaw(yaw)} * Pose{leg.home}});
    }
}

void Stride::plant(const Rig& rig, const Ground& ground, const BonePoses& poses) {
    for (const auto& [foot, leg] : std::views::zip(feet_, rig.legs)) {
        const Vec3 sole = flat(rig.sole(poses, leg)) + y_axis * foot.at.position.y;
        foot.at = foothold_near(rig, ground, sole, sole, yaw_of(foot.at.rotation * z_axis));
    }
    level_ = level_of_feet(rig);
    at_rest_ = false;
}

void Stride::shift(const Pose& change) {
    for (Foot& foot : feet_) {
        foot.at = change * foot.at;
        foot.at.rotation = glm::normalize(foot.at.rotation);
        foot.goal = change * foot.goal;
    }
    level_ += change.position.y;
    at_rest_ = false;
}

void Stride::tick(const Rig& rig, const Ground& ground, const Travel& travel) {
    velocity_ += (turn_by_yaw(-travel.yaw) * flat(travel.velocity) - velocity_) * 0.2f;
    flight_ = approach(flight_, travel.airborne ? 1 : 0, 7 * tick_seconds);
    squash_ = approach(squash_, 0, (0.2f * rig.hip_height + 4 * squash_) * tick_seconds);
    if (travel.airborne) {
        return fly(rig, travel);
    }
    if (falling_speed_) {
        land(rig, ground, travel);
    }
    walk(rig, ground, travel);
    level_ += (level_of_feet(rig) - level_) * 0.5f;
}

const Footfalls& Stride::choose_gait(const Rig& rig, const Travel& travel) {
    const float speed = glm::length(velocity_);
    const auto at = [&](float factor) -> const Footfalls& {
        return footfalls_at(feet_.size(), rig.hip_height, speed * factor);
    };
    const Footfalls* chosen = travel.gait ? footfalls_of(feet_.size(), *travel.gait) : nullptr;
    for (const float factor : {1 - stride_tuning.hysteresis, 1 + stride_tuning.hysteresis}) {
        chosen = chosen == nullptr && at(factor).gait == gait_ ? &at(factor) : chosen;
    }
    chosen = chosen != nullptr ? chosen : &at(1);
    gait_ = chosen->gait;
    return *chosen;
}

void Stride::walk(const Rig& rig, const Ground& ground, const Travel& travel) {
    const float length = rig.hip_height;
    const float turning_radius = std::max(glm::length(rig.legs.front().home), 0.5f * length);
    const float speed =
        glm::length(flat(travel.velocity)) + std::abs(travel.turn_speed) * turning_radius;
    Beat beat{choose_gait(rig, travel), speed > stride_tuning.slowest};
    beat.cycle = cycle_seconds(length, beat.moving ? speed : length / 0.4f, beat.footfalls.duty);
    beat.duty =
        std::clamp(stride_tuning.longest_stance * length / std::max(speed * beat.cycle, 1e-3f),
                   stride_tuning.least_duty, beat.footfalls.duty);

    float lateness = 0;
    bool busy = beat.moving;
    for (std::size_t leg = 0; leg < feet_.size(); ++leg) {
        const Strain strain = strain_of(rig, travel, feet_[leg], leg);
        busy = busy || !feet_[leg].planted || strain.distance > stride_tuning.misplaced ||
               strain.twist > stride_tuning.twisted;
        if (feet_[leg].planted && strain.trails) {
            lateness = std::max(
                {lateness, strain.distance - stride_tuning.trailing, 0.5f * (strain.twist - 0.6f)});
        }
    }
    beat.advance = std::min((1 + stride_tuning.hurry * lateness) * tick_seconds / beat.cycle,
                            (1 - beat.duty) / stride_tuning.least_swing_ticks);

    Load load;
    if (busy) {
        phase_ = fraction(phase_ + beat.advance);
        const float share =
            2 * progress(0, 1.5f * length, speed) / static_cast<float>(feet_.size());
        for (std::size_t leg = 0; leg < feet_.size(); ++leg) {
            step(rig, ground, travel, beat, leg);
            const Foot& foot = feet_[leg];
            const float weight =
                foot.planted ? share * sine(pi * progress(0, beat.duty, foot.phase)) : 0;
            load.left += leg % 2 == 0 ? weight : -weight;
            load.front += rig.wheelbase > 0 ? 2 * weight * rig.legs[leg].home.z / rig.wheelbase : 0;
            load.all += weight;
        }
    } else {
        // The first foot is always just about to lift, so that it sets off at once.
        phase_ = fraction(beat.footfalls.phases[0] + beat.footfalls.duty);
        for (std::size_t leg = 0; leg < feet_.size(); ++leg) {
            feet_[leg].phase = fraction(phase_ - beat.footfalls.phases.at(leg) + 1e-4f);
        }
    }
    load_ = {glm::mix(load_.left, load.left, 0.5f), glm::mix(load_.front, load.front, 0.5f),
             glm::mix(load_.all, load.all, 0.5f)};
    at_rest_ = !busy && glm::length(velocity_) + load_.all + flight_ + squash_ +
                                glm::distance(level_, level_of_feet(rig)) <
                            1e-3f;
}

void Stride::step(const Rig& rig, const Ground& ground, const Travel& travel, const Beat& beat,
                  std::size_t leg) {
    Foot& foot = feet_[leg];
    const float behind =
        fraction(phase_ - beat.footfalls.phases.at(leg) - foot.phase - beat.advance + 0.5f) - 0.5f;
    const float leeway = stride_tuning.catching_up * beat.advance;
    float before = foot.phase;
    float after = before + beat.advance + std::clamp(behind, -leeway, leeway);

    if (foot.planted) {
        const Strain strain = strain_of(rig, travel, foot, leg);
        const bool is_needed = beat.moving || strain.distance > stride_tuning.misplaced ||
                               strain.twist > stride_tuning.twisted;
        // Past the middle of its swing it is too late to start one, and it waits a cycle.
        const bool is_its_turn = after >= beat.duty && before < (1 + beat.duty) / 2;
        // A leg that is much of it hoof can't reach as far.
        const float reach = std::min(1.1f * rig.legs[leg].reach / rig.hip_height, 1.0f);
        const bool cannot_wait = strain.distance > stride_tuning.overstretched * reach ||
                                 strain.twist > stride_tuning.overtwisted;
        if (cannot_wait && !is_its_turn) {
            before = beat.duty;
            after = before + beat.advance;
        } else if (!is_needed || !is_its_turn) {
            foot.phase = fraction(after);
            return;
        }
        foot.planted = false;
        foot.swing = 0;
        foot.lift = 0;
    }

    const float swing = glm::mix(foot.swing, 1.0f, share_of_rest(before, after));
    if (foot.swing < stride_tuning.committed) {
        // It aims for where its place will be when it is halfway through its next stance.
        const float seconds = (std::max(1 - after, 0.0f) + beat.duty / 2) * beat.cycle;
        const float turn = std::clamp(travel.turn_speed * seconds, -0.8f, 0.8f);
        const Vec3 body = travel.position + turn_by_yaw(turn / 2) * flat(travel.velocity) * seconds;
        foot.goal =
            foothold_near(rig, ground, body + turn_by_yaw(travel.yaw + turn) * rig.legs[leg].home,
                          travel.position, travel.yaw + turn);
    }
    const Vec3 left = foot.goal.position - foot.at.position;
    if (foot.swing == 0) {
        foot.lift = stride_tuning.lift * rig.hip_height *
                    glm::mix(0.35f, 1.0f, progress(0, 1.7f * rig.hip_height, glm::length(left)));
    }
    // It goes up a step early and down one late, to clear the edge.
    const auto [from, to] = left.y > 0 ? std::pair(0.0f, 0.6f) : std::pair(0.3f, 1.0f);
    const float share = share_of_rest(travelled(foot.swing), travelled(swing));
    foot.at.position +=
        flat(left) * share +
        y_axis * (left.y * share_of_rest(eased(from, to, foot.swing), eased(from, to, swing)));
    foot.at.rotation = blend(foot.at.rotation, foot.goal.rotation, share);
    foot.swing = swing;
    foot.phase = fraction(after);
    if (after >= 1) {
        foot.at = foot.goal;
        foot.planted = true;
    }
}

void Stride::fly(const Rig& rig, const Travel& travel) {
    const Quat facing = turn_by_yaw(travel.yaw);
    const float rising = progress(-3, 2, travel.velocity.y);
    for (std::size_t leg = 0; leg < feet_.size(); ++leg) {
        Foot& foot = feet_[leg];
        // Two legs scissor, and more stretch out before and behind.
        const float ahead =
            feet_.size() == 2 ? (leg == 0 ? 1.0f : -1.0f) : rig.legs[leg].home.z / rig.wheelbase;
        const Vec3 tucked =
            rig.legs[leg].home +
            Vec3(0, stride_tuning.tuck * (0.3f + 0.7f * rising), 0.2f * ahead) * rig.hip_height;
        const Pose carried{foot.sole() + travel.velocity * tick_seconds, foot.at.rotation};
        foot = {.at = blend(carried, Pose{travel.position, facing} * Pose{tucked}, 0.3f),
                .planted = false};
    }
    level_ = glm::mix(level_ + travel.velocity.y * tick_seconds, Vec2(travel.position.y), 0.3f);
    load_ = {};
    falling_speed_ = std::max(-travel.velocity.y, 0.0f);
    at_rest_ = false;
}

void Stride::land(const Rig& rig, const Ground& ground, const Travel& travel) {
    squash_ = 0.3f * rig.hip_height *
              progress(0, 6, std::exchange(falling_speed_, std::nullopt).value_or(0));
    const Footfalls& footfalls = choose_gait(rig, travel);
    phase_ = footfalls.phases[0];
    for (std::size_t leg = 0; leg < feet_.size(); ++leg) {
        const Vec3 below = flat(feet_[leg].at.position) + y_axis * travel.position.y;
        feet_[leg] = {.at = foothold_near(rig, ground, below, travel.position, travel.yaw),
                      .phase = fraction(phase_ - footfalls.phases.at(leg))};
    }
    level_ = level_of_feet(rig);
}

Vec2 Stride::level_of_feet(const Rig& rig) const {
    const auto pair_from = [&](std::size_t leg) {
        return (feet_[leg].at.position.y + feet_[leg + 1].at.position.y) / 2;
    };
    return {pair_from(rig.legs.size() - 2), pair_from(0)};
}

} // namespace romp
