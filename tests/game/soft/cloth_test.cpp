#include "game/soft/soft_play.hpp"

namespace romp::test {

TEST(Cloth, ItDrapesOverACrateWithoutStretchingOrPassingThrough) {
    SoftPlay play({{.block = "crate"}, {.block = "cloth", .position = {0, 1.2f, 0}}});
    play.wait(6);
    const Bounds draped = play.world.bounds(second);
    EXPECT_NEAR(draped.high.y, 0.86f, 0.07f);
    EXPECT_LT(draped.low.y, 0.2f);
    EXPECT_LT(draped.size().x, 1.7f);

    const std::vector<Vec3> nodes = play.nodes(second);
    const SoftForm& form = *play.world.physics().soft_pose(play.body(second)).form;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const Vec3 from_middle = glm::abs(nodes[node] - Vec3(0, 0.4f, 0));
        ASSERT_GT(std::max({from_middle.x, from_middle.y, from_middle.z}), 0.4f);
        const std::size_t next = form.index(form.cell(node) + glm::ivec3(1, 0, 0));
        ASSERT_LE(glm::distance(nodes[node], nodes[next]),
                  1.05f * glm::distance(form.rest[node], form.rest[next]));
    }
    EXPECT_TRUE(is_near(play.position(first), {}, 0.01f));
    EXPECT_EQ(play.world.physics().awake_count(), 0);

    play.tick({command::Remove{first}});
    play.wait(3);
    EXPECT_LT(play.world.bounds(second).high.y, 0.4f);
}

TEST(Cloth, ItLiesOnTheOutsideOfAJelly) {
    SoftPlay play({{.block = "jelly"}, {.block = "cloth", .position = {0, 1.2f, 0}}});
    play.wait(3);
    EXPECT_NEAR(play.world.bounds(second).high.y, play.world.bounds(first).high.y + 0.07f, 0.07f);
}

TEST(Cloth, ItFallsFlatAtTheSpeedThatDragAllows) {
    SoftPlay play({{.block = "cloth", .position = {0, 30, 0}}});
    play.wait(2);
    // Two kilograms over four square metres, in air of 1.2 kg a cubic metre, as a flat plate.
    const float terminal = std::sqrt(2 * 2 * gravity / (1.2f * 1.17f * 4));
    EXPECT_NEAR(play.velocity(first).y, -terminal, 0.15f * terminal);
}

TEST(Cloth, ItIsPickedWhereItHangsAndSpreadsOutInTheHand) {
    SoftPlay play({{.block = "crate"},
                   {.block = "cloth", .position = {0, 1, 0}},
                   {.block = "barrel", .position = {3, 0, 0}}});
    play.wait(3);
    EXPECT_EQ(play.pick_at({0.9f, 0.9f, -0.5f}).thing, ThingId::none);
    ASSERT_EQ(play.grab_at({0, 0.85f, 0}).thing, second);
    play.carry_to({3, 0.9f, 0}, 1.5f);
    EXPECT_GT(play.world.bounds(second).size().x, 1.8f);
    play.tick({command::SetDown{}});
    play.wait(3);
    EXPECT_TRUE(is_near(flat(play.position(second)), {3, 0, 0}, 0.45f));
    EXPECT_GT(play.world.bounds(second).high.y, play.world.bounds(third).high.y);
    EXPECT_LT(play.world.bounds(second).low.y, 0.5f);
    EXPECT_TRUE(is_near(play.position(first), {}, 0.1f));
}

TEST(Cloth, ItStaysFlatUnderFeetAndCrates) {
    SoftPlay play({{.block = "cloth"},
                   {.block = "person", .position = {-2, 0, 0.5f}},
                   {.block = "crate", .position = {0, 0.6f, -0.5f}}});
    play.wait(1);
    play.load("play.walk(2, Vec(1.4, 0, 0))");
    play.wait(3.5f);
    EXPECT_GT(play.position(second).x, 1.8f);
    EXPECT_LT(play.world.bounds(first).high.y, 0.2f);
    EXPECT_TRUE(is_near(flat(play.position(first)), {}, 0.08f));
    EXPECT_NEAR(play.position(third).y, 0, 0.02f);
    EXPECT_TRUE(play.is_asleep(first));
}

TEST(Cloth, ABannerFliesAndFluttersFromAPoleThatStandsStill) {
    SoftPlay play({{.block = "banner"}});
    play.wait(2);
    Bounds tip;
    play.most(3, [&] {
        const std::vector<Vec3> nodes = play.nodes(first);
        EXPECT_NEAR(nodes.front().x, 0.055f, 0.01f);
        tip.add(nodes.back());
        return 0.0f;
    });
    EXPECT_GT(tip.centre().x, 0.9f);
    EXPECT_GT(tip.size().z, 0.15f);
    EXPECT_TRUE(play.is_asleep(first));
    EXPECT_EQ(play.pick_at({0.5f, 1.75f, 0}).thing, first);
}

TEST(Cloth, ABannerSwingsRoundToFlyDownwind) {
    SoftPlay play({{.block = "banner"}});
    play.load("fx.wind(Vec(0, 0, -8))");
    play.wait(4);
    const Bounds bounds = play.world.bounds(first);
    EXPECT_LT(bounds.low.z, -1);
    EXPECT_LT(bounds.high.x, 0.5f);
}

TEST(Cloth, ABlockFileSaysWhichPartItIsAndItHangsByTheNearestEdge) {
    SoftPlay play;
    const auto define = [&](const std::string& cloth) {
        const ScriptKey key = ScriptKey::of_block("curtain");
        play.edit(key, "block.define({ fixed = true, cloth = " + cloth + R"(, body = {
            { shape = "box", at = Vec(0, 1.5, 0), size = Vec(2, 1, 0.02) },
            { shape = "capsule", from = Vec(-1, 2.05, 0), to = Vec(1, 2.05, 0), radius = 0.04 },
        } }))");
        return play.error(key);
    };
    EXPECT_TRUE(has(define("2"), "`cloth` of block.define must be the number of a box"));
    EXPECT_TRUE(has(define("3"), "a number from 1 to 2"));
    ASSERT_EQ(define("1"), "");
    const ThingId curtain = play.place("curtain", {});
    play.wait(2);
    const std::vector<Vec3> nodes = play.nodes(curtain);
    const auto is_on_rail = [](Vec3 node) { return std::abs(node.y - 2) < 0.001f; };
    EXPECT_EQ(std::ranges::count_if(nodes, is_on_rail), 21);
    EXPECT_NEAR(play.world.bounds(curtain).low.y, 1.1f, 0.15f);
}

} // namespace romp::test
