// Shoves, and the steps and falls that answer them.
#include "game/creatures/countryside.hpp"

namespace romp::test {
namespace {

Vec3 direction_of(int eighth) {
    return turn_by_yaw(pi / 4 * static_cast<float>(eighth)) * z_axis;
}

/// Counts the feet that leave the ground as part of a ragdoll, and land farther along `way`.
int steps_along(Paddock& paddock, ThingId id, Vec3 way) {
    const float length = paddock.creature(id).rig->hip_height;
    std::vector<Vec3> last_down = paddock.soles(id);
    std::vector<float> height(last_down.size());
    int steps = 0;
    for (; paddock.creature(id).ragdoll && !paddock.creature(id).is_down(); paddock.tick()) {
        for (const auto [leg, sole] : std::views::enumerate(paddock.soles(id))) {
            height[leg] = std::max(height[leg], sole.y);
            if (sole.y < 0.05f * length) {
                steps += height[leg] > 0.1f * length &&
                                 glm::dot(sole - last_down[leg], way) > 0.25f * length
                             ? 1
                             : 0;
                last_down[leg] = sole;
                height[leg] = 0;
            }
        }
    }
    return steps;
}

TEST(Balance, ALightShoveFromAnySideIsCaughtWithSteps) {
    for (const std::string block : {"person", "dog", "sheep", "cow", "horse", "pig"}) {
        for (int eighth = 0; eighth < 8; ++eighth) {
            SCOPED_TRACE(fmt::format("{} {}", block, eighth));
            Paddock paddock;
            const ThingId id = paddock.add(block, {}, eighth);
            paddock.shove(id, 3.0f * direction_of(eighth));
            EXPECT_EQ(paddock.state(id), "staggering");
            EXPECT_GE(steps_along(paddock, id, direction_of(eighth)), 1);
            paddock.wait(0.5f);
            EXPECT_EQ(paddock.state(id), "standing");
            EXPECT_EQ(paddock.world.physics().body_count(), 2);
            EXPECT_TRUE(paddock.events_of(Event::Kind::fell_over).empty());
        }
    }
}

TEST(Balance, AHardShoveFellsAnyoneAndTheyAreUpWithinEightSeconds) {
    for (const std::string block : every_creature) {
        for (int eighth = 0; eighth < 8; eighth += block == "person" || block == "dog" ? 1 : 3) {
            SCOPED_TRACE(fmt::format("{} {}", block, eighth));
            Paddock paddock;
            const ThingId id = paddock.add(block, {}, eighth);
            paddock.shove(id, 9.0f * direction_of(eighth));
            paddock.wait(1.55f);
            EXPECT_EQ(paddock.state(id), "down");
            const Rig& rig = *paddock.creature(id).rig;
            const Pose chest = paddock.world.creatures().poses(id)[Rig::chest];
            EXPECT_TRUE((chest.rotation * y_axis).y < 0.5f ||
                        chest.position.y < 0.6f * rig.bones[Rig::chest].joint.y);
            paddock.wait(6.4f);
            EXPECT_EQ(paddock.state(id), "standing");
            EXPECT_EQ(paddock.events_of(Event::Kind::fell_over).size(), 1);
            EXPECT_EQ(paddock.events_of(Event::Kind::stood_up).size(), 1);
        }
    }
}

TEST(Balance, SomeoneFallingForwardMeetsTheGroundWithTheirHandsBeforeTheirHead) {
    Paddock paddock;
    const ThingId id = paddock.add("person");
    paddock.shove(id, 5.0f * z_axis);
    const Rig& rig = *paddock.creature(id).rig;
    const auto lowest = [&](humanoid::Bone bone) {
        return bounds_of(rig.bones[bone].shape, paddock.world.creatures().poses(id)[bone]).low.y;
    };
    for (int tick = 0; tick < ticks_per_second && lowest(humanoid::left_forearm) > 0.02f; ++tick) {
        paddock.tick();
    }
    EXPECT_LT(lowest(humanoid::left_forearm), 0.02f);
    EXPECT_GT(lowest(humanoid::head), 0.1f);
}

TEST(Balance, AHitWeakensTheMusclesWhereItLands) {
    Paddock paddock;
    const ThingId id = paddock.add("person");
    paddock.run("play.stagger(1, Vec(0, 0, -3), Vec(0.11, 0.25, 0))");
    const Balance& balance = paddock.creature(id).balance.value();
    EXPECT_NEAR(balance.strength(humanoid::left_calf), 1 - 3 * 0.12f, 0.04f);
    EXPECT_EQ(balance.strength(humanoid::head), 1);
}

TEST(Balance, AStaggerDoesNotGetInTheWayOfAPushAGlideOrATurn) {
    for (const std::string deed : {"play.push(1, Vec(0.1, 0, 0))", "play.push(1, Vec(0, 5, 0))",
                                   "play.move(1, Vec(6, 0, 0), 3)", "play.turn(1, 180)"}) {
        Paddock paddock;
        const ThingId id = paddock.add("person");
        paddock.shove(id, x_axis);
        paddock.wait(0.1f);
        paddock.run(deed);
        paddock.wait(1.5f);
        EXPECT_EQ(paddock.state(id), "standing") << deed;
        EXPECT_NEAR(paddock.position(id).x, deed.contains("move") ? 3 : 0, 1) << deed;
        EXPECT_NEAR(std::abs(paddock.creature(id).yaw), deed.contains("turn") ? pi : 0, 0.2f)
            << deed;
    }
}

TEST(Balance, AnAnimalGetsUpByItselfAfterFiveSeconds) {
    Paddock paddock;
    const ThingId id = paddock.add("sheep");
    paddock.run("play.ragdoll(1, Vec(5, 2, 0))");
    paddock.wait(4.9f);
    EXPECT_EQ(paddock.state(id), "down");
    paddock.wait(0.3f);
    EXPECT_EQ(paddock.state(id), "getting_up");
}

TEST(Balance, AStaggerGoesOnTheSameFromASnapshot) {
    Paddock paddock;
    const ThingId id = paddock.add("dog");
    paddock.shove(id, 3.0f * x_axis);
    paddock.wait(0.15f);
    World other(paddock.blocks);
    other.restore(paddock.world.snapshot());
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        paddock.tick();
        other.tick();
    }
    EXPECT_EQ(other.hash(), paddock.world.hash());
}

} // namespace
} // namespace romp::test
