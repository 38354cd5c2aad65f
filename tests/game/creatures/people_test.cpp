#include "base/random.hpp"
#include "game/playground.hpp"

namespace romp::test {
namespace {

/// A hundred people, dropped into one place from high enough to knock them all over.
Level falling_crowd(std::uint64_t seed) {
    Random random(seed);
    std::vector<Placement> crowd;
    for (int person = 0; person < 100; ++person) {
        const Vec3 cell(person % 3, person / 9, person / 3 % 3);
        const Vec3 jitter{random.between(-0.1f, 0.1f), 0, random.between(-0.1f, 0.1f)};
        crowd.push_back({.block = "person",
                         .position = cell * Vec3(0.8f, 1.8f, 0.8f) + jitter + y_axis * 3.0f,
                         .yaw_degrees = random.between(-180, 180),
                         .variant = random.next()});
    }
    return level_of(crowd);
}

} // namespace

TEST(People, StandingCostsOneBodyAndTurnsToFaceTheViewer) {
    Playground play;
    const ThingId person = play.place("person", {});
    play.tick({command::LookFrom{{-6, 3, -6}}});
    play.wait(2);
    EXPECT_EQ(play.world.physics().body_count(), 2);
    const Vec3 facing = play.world.creatures().poses(person)[humanoid::pelvis].rotation * z_axis;
    EXPECT_TRUE(is_near(facing, glm::normalize(Vec3(-1, 0, -1)), 0.1f));
    EXPECT_NEAR(play.world.bounds(person).size().y, 1.7f, 0.1f);
}

TEST(People, AHeavyBallFellsThemAndABeachBallDoesNot) {
    Playground play;
    const ThingId person = play.place("person", {});
    play.place("ball", {0.05f, 5, 0});
    play.wait(2);
    EXPECT_EQ(play.state(person), "standing");
    play.tick({command::Throw{{0, 1.2f, 4}, {0, 0, -18}}});
    play.wait(0.5f);
    EXPECT_EQ(play.state(person), "down");
}

TEST(People, GoDownLikeSkittles) {
    Playground play(
        level_of({{.block = "person"}, {.block = "person", .position = {0, 0, -1.7f}}}));
    play.swing_at({0, 1.1f, 0});
    play.wait(1);
    EXPECT_EQ(play.events_of(Event::Kind::hit).size(), 1);
    EXPECT_EQ(play.state(ThingId{2}), "down");
}

TEST(People, GetUpSmoothlyWhereTheyLie) {
    for (std::uint32_t variant = 0; variant < 12; ++variant) {
        Playground play;
        const ThingId person = play.place("person", {}, variant);
        play.swing_at({0, variant % 3 == 0 ? 0.3f : 1.1f, 0}, static_cast<float>(variant));
        play.wait(5);
        ASSERT_EQ(play.world.physics().awake_count(), 0);
        const Vec3 lay_at = play.position(person);

        BonePoses before = play.world.creatures().poses(person);
        play.tick({command::GetUp{}});
        EXPECT_EQ(play.state(person), "getting_up");
        float biggest_jump = 0;
        float lowest = 1;
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            const BonePoses now = play.world.creatures().poses(person);
            for (int bone = 0; bone < humanoid::bone_count; ++bone) {
                biggest_jump = std::max(biggest_jump,
                                        glm::distance(now[bone].position, before[bone].position));
            }
            lowest = std::min(lowest, play.position(person).y);
            before = now;
            play.tick();
        }
        EXPECT_LT(biggest_jump, 0.1f) << variant;
        EXPECT_GT(lowest, -0.02f) << variant;
        EXPECT_EQ(play.state(person), "standing");
        EXPECT_TRUE(is_near(play.position(person), lay_at, 0.5f)) << variant;
        EXPECT_EQ(play.events_of(Event::Kind::stood_up).size(), 1);
    }
}

TEST(People, KneesAndElbowsBendOnlyTheWayTheyShould) {
    using namespace humanoid;
    Playground play;
    const ThingId person = play.place("person", {});
    Random random(7);
    for (int blow = 0; blow < 12; ++blow) {
        play.tick({command::Swing{
            person, play.world.creatures().poses(person)[random.below(left_foot)].position,
            random.between(-pi, pi)}});
        play.wait(2.5f);
        const Posture posture = play.world.creatures().find(person)->rig->posture_of(
            play.world.creatures().poses(person), unturned);
        const auto bend = [&](Bone bone) {
            const Vec3 down = posture[bone] * -y_axis;
            EXPECT_NEAR(down.x, 0, 0.1f);
            return to_degrees(arc_tangent(-down.z, -down.y));
        };
        for (const Bone knee : {left_calf, right_calf}) {
            EXPECT_NEAR(bend(knee), (140 - 3) / 2.0f, (140 + 3) / 2.0f + 4);
        }
        for (const Bone elbow : {left_forearm, right_forearm}) {
            EXPECT_NEAR(-bend(elbow), (145 - 3) / 2.0f, (145 + 3) / 2.0f + 4);
        }
        EXPECT_GT((posture[torso] * y_axis).y, cosine(from_degrees(40 + 5)));
        EXPECT_LT(-(posture[left_thigh] * -y_axis).z, sine(from_degrees(20 + 8)));
    }
}

TEST(People, AHeapOfAHundredSleepsWithinFifteenSecondsAndThenGetsUp) {
    Playground play(falling_crowd(1), 2);
    play.wait(15);
    EXPECT_EQ(play.world.physics().awake_count(), 0);
    float top = 0;
    for (const auto& [id, person] : play.world.creatures().all()) {
        const Bounds bounds = play.world.bounds(id);
        EXPECT_EQ(play.state(id), "down");
        EXPECT_TRUE(is_finite(bounds.low) && is_finite(bounds.high));
        EXPECT_GT(bounds.low.y, -0.03f);
        top = std::max(top, bounds.high.y);
    }
    EXPECT_GT(top, 1.2f) << "they should lie on one another";

    play.tick({command::GetUp{}});
    play.wait(3);
    for (const auto& [id, person] : play.world.creatures().all()) {
        EXPECT_EQ(play.state(id), "standing");
        EXPECT_NEAR(play.position(id).y, 0, 0.03f);
    }
}

TEST(People, EndATumbleOnTheirBacks) {
    int face_up = 0;
    for (std::uint32_t variant = 0; variant < 10; ++variant) {
        Playground play;
        const ThingId person = play.place("person", {}, variant);
        play.swing_at({0, 1.1f, 0}, static_cast<float>(variant));
        play.wait(4);
        face_up +=
            (play.world.creatures().poses(person)[humanoid::torso].rotation * z_axis).y > 0.5f ? 1
                                                                                               : 0;
    }
    EXPECT_GE(face_up, 8);
}

} // namespace romp::test
