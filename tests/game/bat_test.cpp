#include "game/playground.hpp"

namespace romp::test {

TEST(Bat, HitsExactlyWhereItIsPointed) {
    for (const Vec3 point : {Vec3(0, 1.1f, 0), Vec3(0.1f, 1.5f, 0), Vec3(-0.11f, 0.25f, 0),
                             Vec3(0.34f, 0.7f, 0), Vec3(3.3f, 0.6f, 0.4f)}) {
        Playground play(level_of({{.block = "person"}, {.block = "crate", .position = {3, 0, 0}}}));
        const Pick seen = play.pick_at(point);
        play.swing_at(point);
        const std::vector<Event> hits = play.events_of(Event::Kind::hit);
        ASSERT_EQ(hits.size(), 1);
        EXPECT_EQ(hits[0].thing, ThingId{point.x > 1 ? 2u : 1u});
        EXPECT_EQ(hits[0].point, seen.point);
        EXPECT_TRUE(is_near(hits[0].point, point, 0.3f));
        EXPECT_TRUE(is_near(hits[0].push, {0, 2.5f, -8}, 0.01f));
    }
}

TEST(Bat, SendsAPersonFlyingTheWayItSwings) {
    for (const float heading : {0.0f, 1.0f, 2.5f, -2.0f}) {
        Playground play;
        const ThingId person = play.place("person", {});
        play.swing_at({0, 1.1f, 0}, heading);
        play.wait(2);
        EXPECT_EQ(play.state(person), "down");
        EXPECT_GT(glm::dot(play.position(person), turn_by_yaw(heading) * z_axis), 2);
    }
}

TEST(Bat, TumblesAPersonOverACrate) {
    Playground play(level_of({{.block = "person"}, {.block = "crate", .position = {0, 0, -1.2f}}}));
    play.swing_at({0, 1.1f, 0});
    play.wait(3);
    EXPECT_LT(play.position(ThingId{1}).z, play.position(ThingId{2}).z - 0.3f);
}

TEST(Bat, AimsItselfAtSomeoneNearATapOnTheLawn) {
    for (const auto& [distance, expected] :
         {std::pair(1.1f, "down"), std::pair(1.3f, "standing")}) {
        Playground play;
        const ThingId person = play.place("person", {});
        play.swing_at({0, 0, distance}, pi / 2 + pi);
        EXPECT_EQ(play.state(person), expected) << distance;
    }
}

TEST(Bat, SkipsNothingInItsArcAndHitsEachThingOnce) {
    for (int degrees = -70; degrees <= 85; degrees += 5) {
        const command::Swing swing{.point = {0, 0.65f, 0}, .heading = pi};
        const Vec3 tip = swing_pivot(swing) +
                         bat_direction(swing, from_degrees(static_cast<float>(degrees))) * 1.15f;
        Playground play;
        play.place("cone", flat(tip));
        play.tick({swing});
        play.wait(0.3f);
        EXPECT_EQ(play.events_of(Event::Kind::hit).size(), 1) << degrees;
    }
}

TEST(Bat, ASwingAtAThingThatHasGoneHitsNothing) {
    Playground play;
    const ThingId crate = play.place("crate", {});
    play.tick({command::Swing{crate, {0, 0.4f, 0.4f}, pi}, command::Undo{}});
    play.wait(0.5f);
    EXPECT_TRUE(play.events_of(Event::Kind::hit).empty());
}

} // namespace romp::test
