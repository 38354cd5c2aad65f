#include "motion/swimming.hpp"

#include "motion/figure.hpp"
#include "motion/ik.hpp"

namespace romp {
namespace {

constexpr struct {
    float crawl_seconds = 1.2f;
    float kick_seconds = 0.4f;
    float treading_seconds = 1.5f;
    float paddle_seconds = 0.5f;
    /// A person lies down into the crawl between these speeds.
    Vec2 crawling{0.25f, 0.9f};
    /// In hip heights.
    float shoulders_out = 0.16f;
    float head_start = 0.55f;
    float paddle = 0.24f;
} swim_tuning;

Figure treading(const Stroke& stroke) {
    const float beat = 2 * pi * stroke.seconds / swim_tuning.treading_seconds;
    const Figure::Limb arm{
        .forward = 25 + 28 * sine(beat), .out = 72, .bend = 28 + 18 * cosine(beat)};
    const auto leg = [&](float side) {
        return Figure::Limb{30 + 24 * side * sine(beat), 14, 55 + 28 * side * cosine(beat)};
    };
    return {.lean = 8,
            .nod = -12,
            .look_left = to_degrees(stroke.look_left),
            .left_arm = arm,
            .right_arm = arm,
            .left_leg = leg(1),
            .right_leg = leg(-1)};
}

Figure crawling(const Stroke& stroke) {
    const float turns = glm::fract(stroke.seconds / swim_tuning.crawl_seconds);
    const float kick = sine(2 * pi * stroke.seconds / swim_tuning.kick_seconds);
    // Each arm goes right round: down through the water, and over the top with its elbow bent.
    const auto arm = [](float share) {
        return Figure::Limb{180 - 360 * share, 26, 14 + 34 * std::max(-sine(2 * pi * share), 0.0f)};
    };
    const auto leg = [](float beat) { return Figure::Limb{-8 + 20 * beat, 5, 24 + 18 * beat}; };
    const float rolling = sine(2 * pi * turns);
    return {.lean = 74,
            .roll = -20 * rolling,
            .stoop = -14,
            .nod = -48,
            .look_left = 14 * rolling,
            .left_arm = arm(turns),
            .right_arm = arm(glm::fract(turns + 0.5f)),
            .left_leg = leg(kick),
            .right_leg = leg(-kick)};
}

void paddle(const Rig& rig, const Pose& place, const Stroke& stroke, BonePoses& poses) {
    const float radius = swim_tuning.paddle * rig.hip_height;
    for (const auto& [index, leg] : std::views::enumerate(rig.legs)) {
        // Legs that are diagonally opposite go together.
        const float lead = (index + index / 2) % 2 == 0 ? 0 : pi;
        const float beat = 2 * pi * stroke.seconds / swim_tuning.paddle_seconds + lead;
        const Vec3 circling = leg.home + Vec3(0, 1.6f + cosine(beat), sine(beat)) * radius;
        reach_for(rig, leg, glm::mix(poses[leg.foot].position, place * circling, stroke.amount),
                  poses);
    }
}

} // namespace

float swimming_depth(const Rig& rig) {
    return rig.upright ? rig.bones[rig.head].joint.y - swim_tuning.shoulders_out * rig.hip_height
                       : rig.bones[Rig::chest].joint.y;
}

void swim(const Rig& rig, const Pose& place, const Stroke& stroke, BonePoses& poses) {
    if (!rig.upright) {
        return paddle(rig, place, stroke, poses);
    }
    const float going = eased(swim_tuning.crawling.x, swim_tuning.crawling.y, stroke.speed);
    const Posture swimming = blend(treading(stroke).posture(), crawling(stroke).posture(), going);
    const Posture posture = blend(rig.posture_of(poses, place.rotation), swimming, stroke.amount);
    const Vec3 neck = rig.bones[rig.head].joint +
                      Vec3(0, -0.05f, swim_tuning.head_start) * (going * rig.hip_height);
    const Vec3 wanted = glm::mix(poses[rig.head].position, place * neck, stroke.amount);
    poses = rig.pose(posture, {}, place.rotation);
    const Vec3 shift = wanted - poses[rig.head].position;
    for (Pose& pose : poses) {
        pose.position += shift;
    }
}

} // namespace romp
