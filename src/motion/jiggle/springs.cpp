#include "motion/jiggle/springs.hpp"

#include <array>

namespace romp {
namespace {

using Link = JiggleRig::Link;
using Spring = JiggleState::Spring;

constexpr struct {
    float longest_substep = 1.0f / 59;
    float hitch_seconds = 0.25f;
    /// In metres a second. What seems to go faster has been moved, and has not travelled.
    float teleport_speed = 45;
    float hardest_jolt = 8;
    /// How much of its parent's swing a link feels. With all of it, a long chain cracks like a
    /// whip.
    float whip = 0.6f;
    float most_lean = 0.9f; ///< In the wind.
    float widest_degrees = 120;
    /// How far a tip stays above the floor, in lengths of its link.
    float thickness = 0.12f;
    /// The share of its limit that a poke swings it by, and which way.
    float poke = 0.75f;
    Vec3 poke_way{0.75f, -0.55f, 0.35f};
} spring_tuning;

/// A link where its frame and its parent have put it.
struct CarriedLink {
    Vec3 pivot{};
    Vec3 way{};
    float length = 0;
    Vec3 anchor{};
    Vec3 lead{};
    Vec3 sag{}; ///< The pull of gravity, less what it was made to bear.
};

Vec3 placed_by(const Mat4& frame, Vec3 point) {
    return Vec3(frame[0]) * point.x + Vec3(frame[1]) * point.y + Vec3(frame[2]) * point.z +
           Vec3(frame[3]);
}

CarriedLink carried(const Link& link, std::span<const Mat4> frames, const Pose* above) {
    const Mat4& frame = frames[link.frame];
    Vec3 pivot = placed_by(frame, link.pivot);
    const Vec3 unswung = placed_by(frame, link.tip);
    Vec3 tip = unswung;
    Vec3 up = glm::normalize(Vec3(frame[1]));
    if (above != nullptr) {
        pivot = *above * pivot;
        tip = *above * tip;
        up = above->rotation * up;
    }
    const float length = glm::distance(pivot, tip);
    return {
        pivot,         (tip - pivot) / length,
        length,        link.base == link.frame ? unswung : placed_by(frames[link.base], link.tip),
        tip - unswung, up - y_axis};
}

/// All that a swing does to the world round its pivot.
Pose about_pivot(const Pose& swing, Vec3 pivot) {
    return {pivot + swing.position - swing.rotation * pivot, swing.rotation};
}

/// The longest that its bend may be.
float reach_of(const JiggleFeel& feel, const JiggleConditions& conditions) {
    const float own = feel.degrees * std::sqrt(std::max(conditions.amount, 1.0f));
    const float asked = conditions.degrees.value_or(own);
    const float half =
        from_degrees(std::min(asked, feel.slides ? own : spring_tuning.widest_degrees)) / 2;
    // Padé's tangent, which is a little under the true one and within 0.2% of it here.
    return 2 * half * (15 - half * half) / (15 - 6 * half * half);
}

float pace_of(const JiggleFeel& feel, const JiggleConditions& conditions) {
    return 2 * pi * feel.hertz * std::sqrt(conditions.stiffness);
}

/// It stops dead against whatever moved it there, and slides along that.
void move_bend(Spring& spring, Vec3 to) {
    const Vec3 push = normalized_or(to - spring.bend, {});
    spring.speed -= push * std::min(glm::dot(spring.speed, push), 0.0f);
    spring.bend = to;
}

void keep_within(Spring& spring, float reach) {
    if (const float square = glm::dot(spring.bend, spring.bend); square > reach * reach) {
        move_bend(spring, spring.bend * (reach / std::sqrt(square)));
    }
}

Vec3 way_of(Vec3 rest, Vec3 bend) {
    const float square = glm::dot(bend, bend);
    return (rest * (4 - square) + bend * 4.0f) / (4 + square);
}

/// Turns `way` just out of the cone round `axis`, and says whether it was inside.
bool leave_cone(Vec3& way, Vec3 axis, float cone_cosine) {
    const float along = glm::dot(way, axis);
    if (along <= cone_cosine || !(cone_cosine > -1)) {
        return false;
    }
    const Vec3 out =
        normalized_or(way - axis * along, normalized_or(glm::cross(axis, x_axis), z_axis));
    way = axis * cone_cosine + out * std::sqrt(1 - std::min(cone_cosine * cone_cosine, 1.0f));
    return true;
}

// A tip moves on a sphere, and a ball or a floor cuts a circle out of that. So each is a cone to
// leave, and no link ever stretches.
void keep_clear(Spring& spring, const Link& link, const CarriedLink& at,
                std::span<const Mat4> frames, float floor) {
    Vec3 way = way_of(at.way, spring.bend);
    bool touched = false;
    for (const JiggleRig::Capsule& collider : link.colliders) {
        const Mat4& frame = frames[collider.frame];
        const Vec3 tip = at.pivot + way * at.length;
        const Vec3 centre = JiggleRig::Capsule{.from = placed_by(frame, collider.from),
                                               .to = placed_by(frame, collider.to)}
                                .nearest_to(tip);
        const float square =
            collider.radius * collider.radius * glm::dot(Vec3(frame[2]), Vec3(frame[2]));
        if (glm::dot(tip - centre, tip - centre) < square) {
            const float gap = std::max(glm::distance(centre, at.pivot), 1e-6f);
            touched |=
                leave_cone(way, (centre - at.pivot) / gap,
                           (at.length * at.length + gap * gap - square) / (2 * at.length * gap));
        }
    }
    if (at.pivot.y - 2 * at.length < floor) {
        touched |=
            leave_cone(way, -y_axis, (at.pivot.y - floor) / at.length - spring_tuning.thickness);
    }
    if (touched) {
        const float along = glm::dot(way, at.way);
        move_bend(spring, (way - at.way * along) * (2 / std::max(1 + along, 0.01f)));
    }
}

/// Gives it the jolt of any change in how it is being carried.
void feel_carrier(Spring& spring, const Link& link, const CarriedLink& at, float seconds,
                  float amount, bool knows_drive) {
    const Vec3 velocity = (at.anchor - spring.anchor) / seconds;
    if (!(glm::length(velocity) < spring_tuning.teleport_speed)) {
        return;
    }
    const Vec3 drive = velocity * amount + (at.lead - spring.lead) * (spring_tuning.whip / seconds);
    if (knows_drive) {
        spring.speed -= limit_length(drive - spring.drive, spring_tuning.hardest_jolt) *
                        (link.feel.inertia / at.length);
    }
    spring.drive = drive;
}

// The trapezium rule, which neither gains nor loses energy, however stiff the spring.
void oscillate(Spring& spring, Vec3 goal, float pace, float damping, float reach, float seconds) {
    const int steps = static_cast<int>(seconds / spring_tuning.longest_substep) + 1;
    const float step = seconds / static_cast<float>(steps);
    const float drag = step * pace * (damping + step * pace / 4);
    for (int left = steps; left > 0; --left) {
        const Vec3 speed =
            (spring.speed * (1 - drag) + (goal - spring.bend) * (step * pace * pace)) / (1 + drag);
        spring.bend += (spring.speed + speed) * (step / 2);
        spring.speed = speed;
        keep_within(spring, reach);
    }
}

/// With no `seconds`, it goes straight to where it would settle.
Pose swing_link(Spring& spring, const Link& link, const CarriedLink& at,
                std::span<const Mat4> frames, float seconds, const JiggleConditions& conditions) {
    const JiggleFeel& feel = link.feel;
    const float reach = reach_of(feel, conditions);
    const auto across = [&](Vec3 v) { return feel.slides ? v : v - at.way * glm::dot(v, at.way); };
    const Vec3 lean = limit_length((conditions.wind * conditions.amount - spring.drive) * feel.air,
                                   spring_tuning.most_lean);
    const Vec3 goal = across(at.sag * (feel.droop * std::min(conditions.amount, 1.0f)) + lean) /
                      conditions.stiffness;
    if (seconds > 0) {
        spring.bend = across(spring.bend);
        spring.speed = across(spring.speed);
        oscillate(spring, goal, pace_of(feel, conditions), feel.damping * conditions.damping, reach,
                  seconds);
    } else {
        spring.bend = limit_length(goal, reach);
    }
    if (feel.slides) {
        return {spring.bend * at.length};
    }
    keep_clear(spring, link, at, frames, conditions.floor);
    keep_within(spring, reach);
    return {.rotation = glm::normalize(Quat(2, glm::cross(at.way, spring.bend)))};
}

void swing_links(JiggleState& state, const JiggleRig& rig, std::span<const Mat4> frames,
                 float seconds, const JiggleConditions& conditions) {
    std::array<Pose, JiggleRig::most_links> moves;
    for (std::size_t index = 0; index < rig.links.size(); ++index) {
        const Link& link = rig.links[index];
        const Pose* above = link.parent >= 0 ? &moves[link.parent] : nullptr;
        const CarriedLink at = carried(link, frames, above);
        Spring& spring = state.springs[index];
        Pose& swing = state.swings[index];
        // A clip may shrink a bone to nothing.
        if (!std::isfinite(at.way.x + at.sag.y + at.anchor.x)) {
            spring = {};
            swing = {};
            continue;
        }
        if (seconds > 0) {
            feel_carrier(spring, link, at, seconds, conditions.amount, state.knows_drive);
        }
        spring.anchor = at.anchor;
        spring.lead = at.lead;
        swing = swing_link(spring, link, at, frames, seconds, conditions);
        const Pose own = about_pivot(swing, at.pivot);
        moves[index] = above != nullptr ? own * *above : own;
    }
    state.knows_drive = seconds > 0;
}

} // namespace

JiggleState hang_at_rest(const JiggleRig& rig, std::span<const Mat4> frames,
                         const JiggleConditions& conditions) {
    JiggleState state;
    state.springs.resize(rig.links.size());
    state.swings.resize(rig.links.size());
    swing_links(state, rig, frames, 0, conditions);
    return state;
}

void swing_on(JiggleState& state, const JiggleRig& rig, std::span<const Mat4> frames, float seconds,
              const JiggleConditions& conditions) {
    if (seconds > spring_tuning.hitch_seconds) {
        state = hang_at_rest(rig, frames, conditions);
    } else if (seconds > 0) {
        swing_links(state, rig, frames, seconds, conditions);
    }
}

void shake_up(JiggleState& state, const JiggleRig& rig, const JiggleConditions& conditions) {
    for (std::size_t index = 0; index < rig.links.size(); ++index) {
        const JiggleFeel& feel = rig.links[index].feel;
        state.springs[index].speed +=
            spring_tuning.poke_way * (spring_tuning.poke * std::min(conditions.amount, 1.0f) *
                                      reach_of(feel, conditions) * pace_of(feel, conditions));
    }
}

void swing_joints(const JiggleRig& rig, std::span<const Pose> swings, std::span<Mat4> joints) {
    std::array<Pose, JiggleRig::most_links> moves;
    for (std::size_t index = 0; index < rig.links.size(); ++index) {
        const Link& link = rig.links[index];
        if (link.joints.empty()) {
            continue;
        }
        // It turns about the pivot as that is drawn, so it stays on whatever else has moved it.
        const Vec3 pivot = placed_by(joints[link.joints.front()], link.skin_pivot);
        moves[index] = link.parent >= 0 ? about_pivot(swings[index], moves[link.parent] * pivot) *
                                              moves[link.parent]
                                        : about_pivot(swings[index], pivot);
        const Mat4 move = moves[index].matrix();
        for (const std::uint32_t joint : link.joints) {
            joints[joint] = move * joints[joint];
        }
    }
}

} // namespace romp
