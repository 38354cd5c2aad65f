#include "cook/picture/looks/gaits.hpp"

#include "motion/figure.hpp"
#include "motion/ground.hpp"
#include "motion/stance.hpp"

namespace romp::cook::picture {
namespace {

using Poses = Sequence<BonePoses>;

constexpr struct {
    /// As the square roots of Froude numbers.
    float walk = 0.62f;
    float run = 1.75f;
    int settling_ticks = 150;
    int frames_a_stride = 12;
} gait_tuning;

/// A creature on a treadmill.
class Rehearsal {
public:
    Rehearsal(const Rig& rig, const Physics& nowhere, const Manner& manner, Vec3 velocity = {},
              bool is_airborne = false)
        : rig_(rig), ground_(nowhere, ThingId::none), manner_(manner),
          travel_{.velocity = velocity, .airborne = is_airborne}, stride_(rig, {}, 0) {
        for (int tick = 0; tick < gait_tuning.settling_ticks; ++tick) {
            advance();
        }
    }

    BonePoses advance() {
        travel_.position += travel_.velocity * tick_seconds;
        stride_.tick(rig_, ground_, travel_);
        stance_.tick(manner_, z_axis, 0, stride_);
        BonePoses poses = stance_.poses(rig_, stride_, travel_.position, 0);
        for (Pose& pose : poses) {
            pose.position -= travel_.position;
        }
        return poses;
    }

    /// Over so many seconds. What is left between its two ends is spread over all of it.
    Poses loop(std::string name, float seconds, int frames) {
        std::vector<BonePoses> ticks;
        while (static_cast<float>(ticks.size()) * tick_seconds < seconds + tick_seconds / 2) {
            ticks.push_back(advance());
        }
        return {std::move(name), evenly(ticks, frames), static_cast<float>(frames) / seconds};
    }

    /// From one landing of its first foot to the next.
    Poses stride(std::string name) {
        std::vector<BonePoses> ticks;
        for (int landings = 0, tick = 0; landings < 2 && tick < 600; ++tick) {
            const float before = stride_.feet()[0].phase;
            const BonePoses poses = advance();
            landings += stride_.feet()[0].phase < before - 0.5f ? 1 : 0;
            if (landings > 0 || tick > 500) {
                ticks.push_back(poses);
            }
        }
        const float metres =
            travel_.velocity.z * tick_seconds * static_cast<float>(std::max(ticks.size() - 1, 1UZ));
        return {std::move(name), evenly(ticks, gait_tuning.frames_a_stride),
                static_cast<float>(gait_tuning.frames_a_stride) / metres, 0,
                Poses::Pace::by_distance};
    }

private:
    static std::vector<BonePoses> evenly(const std::vector<BonePoses>& ticks, int count) {
        std::vector<BonePoses> frames;
        for (int frame = 0; frame < count; ++frame) {
            const float share = static_cast<float>(frame) / static_cast<float>(count);
            const float place = share * static_cast<float>(ticks.size() - 1);
            const auto before = static_cast<std::size_t>(place);
            BonePoses& poses = frames.emplace_back(ticks[before]);
            for (std::size_t bone = 0; bone < poses.size(); ++bone) {
                const Pose& first = ticks.front()[bone];
                const Pose& last = ticks.back()[bone];
                Pose& pose = poses[bone];
                pose = blend(pose, ticks[std::min(before + 1, ticks.size() - 1)][bone],
                             glm::fract(place));
                pose = {pose.position + (first.position - last.position) * share,
                        blend(unturned, first.rotation * glm::conjugate(last.rotation), share) *
                            pose.rotation};
            }
        }
        return frames;
    }

    const Rig& rig_;
    Ground ground_;
    Manner manner_;
    Travel travel_;
    Stride stride_;
    Stance stance_;
};

BonePoses posed(const Rig& rig, const Figure& figure, float lift = 0) {
    return rig.pose(figure.posture(), rig.bones[Rig::pelvis].offset + y_axis * lift, unturned);
}

/// `at` takes an angle that goes once round.
Poses keyed(std::string name, float seconds, const std::function<BonePoses(float)>& at) {
    constexpr int frames = 8;
    Poses poses{std::move(name), {}, frames / seconds};
    for (int frame = 0; frame < frames; ++frame) {
        poses.frames.push_back(at(2 * pi * static_cast<float>(frame) / frames));
    }
    return poses;
}

void add_antics(std::vector<Poses>& all, const Rig& rig) {
    all.push_back(keyed("cheer", 0.55f, [&](float angle) {
        const float hop = sine(angle / 2);
        const Figure::Limb arm{.out = 125 + 25 * hop, .bend = 25 - 15 * hop};
        const Figure::Limb leg{
            .forward = 14 * (1 - hop), .out = 4 + 5 * hop, .bend = 28 * (1 - hop)};
        return posed(
            rig, {.nod = -10, .left_arm = arm, .right_arm = arm, .left_leg = leg, .right_leg = leg},
            rig.hip_height * (0.25f * hop - 0.03f));
    }));
    all.push_back(keyed("tumble", 0.45f, [&](float angle) {
        const auto arm = [](float swing) { return Figure::Limb{40 + 50 * swing, 70, 35}; };
        const auto leg = [](float swing) {
            return Figure::Limb{20 + 35 * swing, 14, 45 - 25 * swing};
        };
        return posed(rig, {.left_arm = arm(sine(angle)),
                           .right_arm = arm(-sine(angle)),
                           .left_leg = leg(-cosine(angle)),
                           .right_leg = leg(cosine(angle))});
    }));
    all.push_back({"lie",
                   {posed(rig, {.look_left = 25,
                                .left_arm = {0, 65, 20},
                                .right_arm = {0, 40, 10},
                                .left_leg = {0, 14, 0},
                                .right_leg = {0, 9, 10}})},
                   1});
}

} // namespace

std::vector<Poses> gaits_of(const Rig& rig, const Physics& nowhere) {
    const float pace = std::sqrt(gravity * rig.hip_height);
    const auto rehearse = [&](const Manner& manner, Vec3 velocity = {}, bool is_airborne = false) {
        return Rehearsal(rig, nowhere, manner, velocity, is_airborne);
    };
    std::vector<Poses> all{rehearse({.wag = 0.1f}).loop("stand", 3, 10),
                           rehearse({}, z_axis * gait_tuning.walk * pace).stride("walk"),
                           rehearse({}, z_axis * gait_tuning.run * pace).stride("run"),
                           {"jump", {rehearse({}, {0, 2, pace}, true).advance()}, 1},
                           {"fall", {rehearse({}, {0, -3, pace / 2}, true).advance()}, 1},
                           rehearse({.graze = 1}).loop("graze", 2.4f, rig.upright ? 2 : 18)};
    if (rig.upright) {
        add_antics(all, rig);
    } else {
        all.push_back(rehearse({.wag = 1}).loop("cheer", 2 / 5.5f, 10));
        all.push_back({"tumble", all[2].frames, 30});
        all.push_back({"lie", all[4].frames, 1});
    }
    return all;
}

BonePoses spread_pose(const Rig& rig) {
    const Figure::Limb arm{.out = 38};
    const Figure::Limb leg{.out = 10};
    return rig.upright
               ? posed(rig, {.left_arm = arm, .right_arm = arm, .left_leg = leg, .right_leg = leg})
               : rig.pose(Posture(rig.bones.size(), unturned), rig.bones[Rig::pelvis].offset,
                          unturned);
}

} // namespace romp::cook::picture
