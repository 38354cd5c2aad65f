// Feet that stay where they land, in the order that the tables give.
#include "base/random.hpp"
#include "game/creatures/countryside.hpp"

namespace romp::test {
namespace {

struct Footprints {
    float slide = 0; ///< The farthest that a planted foot moved.
    float gap = 0;   ///< The farthest that one was from the ground.
    int count = 0;
    float highest = 0;
    std::vector<std::optional<Vec3>> landed_at;

    void watch(const Paddock& paddock, ThingId id) {
        const std::vector<Vec3> soles = paddock.soles(id);
        landed_at.resize(soles.size());
        for (std::size_t leg = 0; leg < soles.size(); ++leg) {
            if (!paddock.creature(id).stride.feet()[leg].planted) {
                landed_at[leg].reset();
                continue;
            }
            count += landed_at[leg] ? 0 : 1;
            landed_at[leg] = landed_at[leg].value_or(soles[leg]);
            slide = std::max(slide, glm::distance(*landed_at[leg], soles[leg]));
            const auto ground =
                paddock.world.physics().cast_ray({soles[leg] + y_axis, -y_axis}, 3, id);
            gap = std::max(gap, std::abs(ground.value().distance - 1));
            highest = std::max(highest, soles[leg].y);
        }
    }
};

/// The share of a cycle at which each foot lands after the first, and the share for which that is
/// down.
std::pair<std::vector<float>, float> footfalls_seen(Paddock& paddock, ThingId id) {
    std::vector<std::vector<float>> landings(paddock.soles(id).size());
    std::vector<bool> was_down(landings.size(), true);
    int ticks_down = 0;
    constexpr int ticks = 360;
    for (int tick = 0; tick < ticks; ++tick) {
        paddock.tick();
        for (const auto [leg, sole] : std::views::enumerate(paddock.soles(id))) {
            const bool is_down = sole.y < 1e-3f;
            if (is_down && !was_down[leg]) {
                landings[leg].push_back(static_cast<float>(tick));
            }
            was_down[leg] = is_down;
        }
        ticks_down += was_down[0] ? 1 : 0;
    }
    const float cycle =
        (landings[0].back() - landings[0].front()) / static_cast<float>(landings[0].size() - 1);
    std::vector<float> phases;
    for (const std::vector<float>& ticks_landed : landings) {
        Vec3 mean{};
        for (const float tick : ticks_landed) {
            mean += turn_by_yaw(2 * pi * tick / cycle) * z_axis;
        }
        phases.push_back(yaw_of(mean) / (2 * pi));
    }
    return {phases, static_cast<float>(ticks_down) / ticks};
}

TEST(Gait, PlantedFeetStayPutOnTheGroundThroughAMinuteOfHillsAndSteps) {
    for (const std::string block : every_creature) {
        Paddock paddock(hills_and_steps());
        const ThingId id = paddock.add(block);
        const float size = std::sqrt(paddock.creature(id).rig->hip_height / 0.5f);
        Footprints prints;
        float way = 1;
        float farthest = 0;
        for (const float speed : {1.1f, 2.2f, 0.6f, 4.0f, 1.3f, 0.0f, 2.6f, 1.0f, 4.5f, 1.4f}) {
            for (int tick = 0; tick < 6 * ticks_per_second; ++tick) {
                const Vec3 at = paddock.world.systems().pose(id).value().position;
                const float was = std::exchange(way, at.x > 28 ? -1 : at.x < 1 ? 1 : way);
                if (tick == 0 || way != was) {
                    paddock.walk(id, Vec3(way, 0, at.z > 0 ? -0.15f : 0.15f) * (speed * size));
                } else {
                    paddock.tick();
                }
                prints.watch(paddock, id);
                farthest = std::max(farthest, at.x);
            }
        }
        EXPECT_GT(farthest, 27) << block;
        EXPECT_GT(prints.count, 150) << block;
        EXPECT_GT(prints.highest, 1.2f) << block;
        EXPECT_LT(prints.slide, 0.01f) << block;
        EXPECT_LT(prints.gap, 0.02f) << block;
        EXPECT_TRUE(paddock.events_of(Event::Kind::fell_over).empty()) << block;
    }
}

TEST(Gait, FeetFallInThePublishedOrder) {
    struct Row {
        const char* block;
        const char* asked;
        float froude;
        const char* gait;
        std::vector<float> phases;
        float duty;
    };
    const std::vector<Row> rows{
        {"person", "auto", 0.3f, "walk", {0, 0.5f}, 0.62f},
        {"person", "auto", 1.2f, "run", {0, 0.5f}, 0.38f},
        {"horse", "auto", 0.2f, "walk", {0.25f, 0.75f, 0, 0.5f}, 0.75f},
        {"horse", "auto", 1, "trot", {0, 0.5f, 0.5f, 0}, 0.5f},
        {"horse", "auto", 3, "gallop", {0.5f, 0.4f, 0, 0.1f}, 0.32f},
        {"horse", "pace", 1, "pace", {0, 0.5f, 0, 0.5f}, 0.5f},
        {"horse", "canter", 1, "canter", {0.3f, 0.6f, 0, 0.3f}, 0.4f},
        {"dog", "bound", 1, "bound", {0.5f, 0.5f, 0, 0}, 0.4f},
        {"sheep", "pronk", 1, "pronk", {0, 0, 0, 0}, 0.4f},
        {"beetle",
         "auto",
         0.08f,
         "wave",
         {2 / 6.0f, 5 / 6.0f, 1 / 6.0f, 4 / 6.0f, 0, 0.5f},
         5 / 6.0f},
        {"beetle", "auto", 0.4f, "tripod", {0, 0.5f, 0.5f, 0, 0, 0.5f}, 0.5f},
        {"spider",
         "auto",
         0.08f,
         "wave",
         {0.375f, 0.875f, 0.25f, 0.75f, 0.125f, 0.625f, 0, 0.5f},
         0.875f},
        {"spider", "auto", 0.4f, "tripod", {0, 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0}, 0.5f}};
    for (const Row& row : rows) {
        SCOPED_TRACE(fmt::format("{} {}", row.block, row.gait));
        Paddock paddock;
        const ThingId id = paddock.add(row.block);
        const float speed = std::sqrt(row.froude * gravity * paddock.creature(id).rig->hip_height);
        paddock.run(fmt::format("play.setGait(1, '{}')", row.asked));
        paddock.walk(id, z_axis * speed);
        paddock.wait(4);
        EXPECT_NEAR(paddock.world.systems().velocity(id).value().z, speed, 0.02f * speed);
        EXPECT_EQ(gait_names.at(std::to_underlying(paddock.creature(id).stride.gait())), row.gait);
        const auto [phases, duty] = footfalls_seen(paddock, id);
        EXPECT_NEAR(duty, row.duty, 0.05f);
        for (std::size_t leg = 0; leg < phases.size(); ++leg) {
            EXPECT_NEAR(
                std::remainder(phases[leg] - phases[0] - row.phases[leg] + row.phases[0], 1.0f), 0,
                0.03f)
                << leg;
        }
    }
}

TEST(Gait, NoFootLandsOnARagdoll) {
    Paddock paddock;
    const ThingId lying = paddock.add("person", {0, 0, 3});
    paddock.run("play.ragdoll(1, Vec(2, 0, 0))");
    paddock.wait(3);
    const ThingId horse = paddock.add("horse", {paddock.position(lying).x, 0, 0});
    paddock.walk(horse, z_axis);
    int over_them = 0;
    for (int tick = 0; tick < 7 * ticks_per_second; ++tick) {
        paddock.tick();
        for (const Stride::Foot& foot : paddock.creature(horse).stride.feet()) {
            const auto below =
                paddock.world.physics().cast_ray({foot.at.position + y_axis, -y_axis}, 2, horse);
            over_them += foot.planted && below && below->owner == lying ? 1 : 0;
            ASSERT_TRUE(!foot.planted || foot.at.position.y < 0.02f) << foot.at.position.y;
        }
    }
    EXPECT_GT(over_them, 0);
}

TEST(Gait, AnyProportionsWithinTheLimitsWalkFallAndGetUp) {
    Random random(5);
    const auto either = [&](float low, float high) { return random.chance(0.5f) ? low : high; };
    for (int round = 0; round < 24; ++round) {
        const float hips = either(0.08f, 4);
        const std::string block = fmt::format(
            "block.define({{ mass = {}, creature = {{ legs = {}, hipHeight = {}, length = {}, "
            "width = {}, girth = {}, "
            "legRadius = {}, neck = {}, neckAngle = {}, head = {}, snout = {}, tail = {}, "
            "tailAngle = {} }} }})",
            either(0.5f, 5000), 2 + 2 * random.below(4), hips, either(0.05f, 8), either(0.04f, 4),
            either(0.04f, std::min(hips, 2.0f)), either(0.01f, 0.5f), either(0.02f, 4),
            either(-20, 85), either(0.03f, 1.5f), either(0, 2), either(0, 5), either(-85, 85));
        SCOPED_TRACE(block);
        Level level = level_of({{.block = "odd"}});
        level.scripts.set(ScriptKey::of_block("odd"), {block});
        Paddock paddock(std::move(level));
        paddock.walk(ThingId{1}, {1, 0, 1});
        paddock.wait(1);
        paddock.shove(ThingId{1}, 6.0f * x_axis);
        paddock.wait(6);
        const Bounds bounds = paddock.world.bounds(ThingId{1});
        EXPECT_TRUE(within_level(bounds.low) && within_level(bounds.high));
        EXPECT_EQ(paddock.state(ThingId{1}), "standing");
    }
}

TEST(Gait, NoCreatureWalksUpAWallOrThroughIt) {
    for (const std::string block : every_creature) {
        Paddock paddock(level_of({{.block = std::string(blockout_id),
                                   .position = {0, 0, 3},
                                   .blockout = Blockout{.size = {40, 1.8f, 2}}}}));
        const ThingId id = paddock.add(block);
        paddock.walk(id, {0.3f, 0, 3});
        for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
            paddock.tick();
            ASSERT_LT(paddock.world.systems().pose(id).value().position.y, 0.02f) << block;
        }
        EXPECT_EQ(paddock.state(id), "standing") << block;
        EXPECT_LT(paddock.world.creatures().poses(id)[paddock.creature(id).rig->head].position.z, 2)
            << block;
    }
}

TEST(Gait, ACreatureThatStopsStandsSquareAndSleeps) {
    for (const std::string block : every_creature) {
        Paddock paddock;
        const ThingId id = paddock.add(block);
        paddock.walk(id, {2, 0, 1});
        paddock.wait(2);
        paddock.walk(id, {});
        paddock.wait(3);
        EXPECT_EQ(paddock.world.physics().awake_count(), 0) << block;
        const Rig& rig = *paddock.creature(id).rig;
        for (const auto& [leg, sole] : std::views::zip(rig.legs, paddock.soles(id))) {
            EXPECT_TRUE(is_near(sole, paddock.world.systems().pose(id).value() * leg.home,
                                0.13f * rig.hip_height))
                << block;
        }
    }
}

} // namespace
} // namespace romp::test
