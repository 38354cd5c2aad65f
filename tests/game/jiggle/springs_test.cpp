// The springs alone, against the damped oscillator's own solution and at any frame rate.
#include "assets/jiggle/jiggle_rigger.hpp"
#include "motion/jiggle/springs.hpp"

#include <gtest/gtest.h>

#include <ranges>

namespace romp::test {
namespace {

constexpr std::array frame_rates{15, 30, 60, 144, 240};

/// A metre of chain that hangs from the origin of its one frame.
struct Dangling {
    explicit Dangling(const JiggleFeel& feel, int links = 1,
                      const std::optional<JiggleRig::Capsule>& collider = {}) {
        JiggleChain chain{.feel = feel};
        for (int point = 0; point <= links; ++point) {
            chain.points.push_back(-y_axis *
                                   (static_cast<float>(point) / static_cast<float>(links)));
        }
        JiggleRigger rigger;
        rigger.add(chain, rigger.frame_on(0, Mat4(1)));
        if (collider) {
            rigger.keep_out(*collider);
        }
        rig = rigger.finish();
        settle({});
    }

    void settle(const Pose& pose) {
        frames[0] = pose.matrix();
        state = hang_at_rest(rig, frames, conditions);
    }
    void step(const Pose& pose, float seconds) {
        frames[0] = pose.matrix();
        swing_on(state, rig, frames, seconds, conditions);
    }
    /// Where its skin would be drawn.
    Vec3 tip_of(std::size_t link) const {
        std::vector<Mat4> joints(rig.links.size(), frames[0]);
        swing_joints(rig, state.swings, joints);
        return joints[link] * Vec4(rig.links[link].tip, 1);
    }
    Vec3 tip() const { return tip_of(rig.links.size() - 1); }
    Vec3 stray() const { return tip() - Vec3(frames[0] * Vec4(0, -1, 0, 1)); }
    float degrees_of(std::size_t link) const {
        return to_degrees(2 * std::acos(std::min(std::abs(state.swings[link].rotation.w), 1.0f)));
    }

    JiggleRig rig;
    std::array<Mat4, 1> frames{};
    JiggleConditions conditions;
    JiggleState state;
};

float seconds_at(int frame, int rate) {
    return static_cast<float>(frame) / static_cast<float>(rate);
}

Pose thrashing(float time) {
    return {Vec3(std::sin(23 * time), std::sin(17 * time), std::sin(29 * time)) * 0.4f,
            turn_about(z_axis, 2 * std::sin(5 * time))};
}

TEST(Jiggle, ASuddenStartRingsAsADampedOscillatorDoesAtAnyFrameRate) {
    constexpr JiggleFeel feel{.hertz = 1.5f, .damping = 0.15f};
    constexpr float speed = 0.5f;
    const float pace = 2 * pi * feel.hertz;
    const float ringing = pace * std::sqrt(1 - feel.damping * feel.damping);
    for (const int rate : frame_rates) {
        Dangling it(feel);
        it.step({}, seconds_at(1, rate));
        for (int frame = 1; frame <= 2 * rate; ++frame) {
            const float time = seconds_at(frame, rate);
            it.step({x_axis * (speed * time)}, seconds_at(1, rate));
            const float expected =
                -speed / ringing * std::exp(-feel.damping * pace * time) * std::sin(ringing * time);
            // It swings by 43 mm.
            ASSERT_NEAR(it.stray().x, expected, 0.001f) << rate << " at " << time;
        }
    }
}

TEST(Jiggle, AChainOnSomeoneDancingGoesAlikeAtAnyFrameRate) {
    const auto path_at = [](int rate) {
        const auto dancer = [](float time) {
            const float begun = eased(0, 1, time);
            return Pose{Vec3(0.2f * std::sin(7 * time), 0.1f * std::sin(9 * time), time) * begun,
                        turn_about(x_axis, 0.3f * begun * std::sin(4 * time))};
        };
        Dangling it(jiggle_feels::hanging, 3);
        std::vector<Vec3> path;
        for (int frame = 1; frame <= 6 * rate; ++frame) {
            it.step(dancer(seconds_at(frame, rate)), seconds_at(1, rate));
            if (frame % (rate / 3) == 0) {
                path.push_back(it.stray());
            }
        }
        return path;
    };
    const std::vector<Vec3> finest = path_at(960);
    float widest = 0;
    for (const Vec3 stray : finest) {
        widest = std::max(widest, glm::length(stray));
    }
    EXPECT_GT(widest, 0.15f);
    for (const int rate : frame_rates) {
        float worst = 0;
        for (const auto& [stray, fine] : std::views::zip(path_at(rate), finest)) {
            worst = std::max(worst, glm::distance(stray, fine));
        }
        EXPECT_LT(worst / widest, 2.0f / static_cast<float>(rate)) << rate;
    }
}

TEST(Jiggle, NoBoneStretchesOrPassesItsLimitHoweverItIsThrownAboutAndThenItSettles) {
    for (const int rate : frame_rates) {
        Dangling it(jiggle_feels::hanging, 5);
        it.conditions = {.amount = 3, .stiffness = 4, .damping = 0.25f, .degrees = 20.0f};
        float widest = 0;
        for (int frame = 1; frame <= 2 * rate; ++frame) {
            it.step(thrashing(seconds_at(frame, rate)), seconds_at(1, rate));
            for (std::size_t link = 1; link < 5; ++link) {
                widest = std::max(widest, it.degrees_of(link));
                ASSERT_NEAR(glm::distance(it.tip_of(link), it.tip_of(link - 1)), 0.2f, 1e-4f);
            }
        }
        EXPECT_NEAR(widest, 20, 0.1f) << rate;
        for (int frame = 0; frame < 15 * rate; ++frame) {
            it.step({}, seconds_at(1, rate));
        }
        EXPECT_LT(glm::length(it.stray()), 0.002f) << rate;
    }
}

TEST(Jiggle, ATeleportDoesNotShakeItAndALongHitchLeavesItAtRest) {
    for (const int rate : frame_rates) {
        Dangling it(jiggle_feels::hanging, 3);
        for (int frame = 0; frame < 20; ++frame) {
            it.step({frame < 10 ? Vec3() : Vec3(100, 20, -50)}, seconds_at(1, rate));
            ASSERT_LT(glm::length(it.stray()), 0.001f) << rate;
        }
        shake_up(it.state, it.rig);
        it.step({{100, 20, -50}}, 0.05f);
        EXPECT_GT(glm::length(it.stray()), 0.05f);
        it.step({{103, 20, -50}}, 5);
        EXPECT_LT(glm::length(it.stray()), 0.001f);
    }
}

TEST(Jiggle, AFrameThatIsNotANumberDoesNoLastingHarm) {
    Dangling it(jiggle_feels::hanging, 3);
    it.step({Vec3(std::numeric_limits<float>::quiet_NaN())}, 0.02f);
    for (int frame = 0; frame < 300; ++frame) {
        it.step({}, 0.02f);
    }
    EXPECT_LT(glm::length(it.stray()), 0.002f);
}

TEST(Jiggle, ATipStaysOutOfAColliderThatItWouldSwingThrough) {
    const JiggleRig::Capsule post{0, {0.5f, -0.9f, -1}, {0.5f, -0.9f, 1}, 0.3f};
    for (const int rate : frame_rates) {
        const auto nearest_with = [&](const std::optional<JiggleRig::Capsule>& collider) {
            Dangling it(jiggle_feels::hanging, 1, collider);
            it.conditions.wind = x_axis * 5.0f;
            float nearest = 1;
            for (int frame = 0; frame < 2 * rate; ++frame) {
                it.step({}, seconds_at(1, rate));
                nearest = std::min(nearest, glm::distance(it.tip(), post.nearest_to(it.tip())));
            }
            return nearest;
        };
        EXPECT_LT(nearest_with(std::nullopt), 0.1f) << rate;
        EXPECT_NEAR(nearest_with(post), 0.3f, 0.005f) << rate;
    }
}

TEST(Jiggle, OnItsSideItDroopsButNotThroughTheFloorAndSettlingFindsTheSamePlace) {
    const Pose lying{{0, 0.4f, 0}, turn_about(z_axis, pi / 2)};
    Dangling it(jiggle_feels::hanging, 3);
    it.settle(lying);
    const Vec3 settled = it.tip();
    EXPECT_LT(settled.y, -0.2f);

    it.settle({});
    for (int frame = 0; frame < 600; ++frame) {
        it.step(lying, seconds_at(1, 60));
    }
    EXPECT_LT(glm::distance(it.tip(), settled), 0.005f);

    it.conditions.floor = 0;
    for (int frame = 0; frame < 120; ++frame) {
        it.step(lying, seconds_at(1, 60));
    }
    EXPECT_GT(it.tip().y, 0);
    EXPECT_LT(it.tip().y, 0.1f);
}

} // namespace
} // namespace romp::test
