#include "minds/lessons.hpp"
#include "minds/senses.hpp"

#include <gtest/gtest.h>

namespace romp::minds {
namespace {

TEST(Crowd, FindsTheSameNeighboursAsLookingAtEveryone) {
    Random random(2);
    const auto spot = [&] { return Vec3(random.between(-20, 20), 0, random.between(-20, 20)); };
    std::vector<Figure> figures;
    for (std::uint32_t id = 1; id <= 300; ++id) {
        figures.push_back({ThingId{id}, spot()});
    }
    Crowd crowd;
    crowd.assign({std::from_range, figures});
    for (int round = 0; round < 100; ++round) {
        const Vec3 point = spot();
        const float reach = random.between(0, 12);
        EXPECT_EQ(std::ssize(crowd.near(point, reach)),
                  std::ranges::count_if(figures, [&](const Figure& each) {
                      return each.distance_to(point) <= reach;
                  }));
    }
}

TEST(Senses, SightHasARangeAndABlindSpot) {
    const Species owl{.sight = 10, .field_of_view = 180};
    EXPECT_TRUE(is_in_view({}, owl, {0, 0, 9}));
    EXPECT_TRUE(is_in_view({}, owl, {5, 0, 0.1f}));
    EXPECT_FALSE(is_in_view({}, owl, {0, 0, 11}));
    EXPECT_FALSE(is_in_view({}, owl, {5, 0, -0.1f}));
    EXPECT_TRUE(is_in_view({}, owl, {0, 0, -1})) << "It feels what is right behind it.";
}

TEST(Steering, TwoThatMeetHeadOnPassWithoutTouching) {
    std::array<Figure, 2> pair{};
    for (const auto [figure, way] : std::views::zip(pair, std::array{1.0f, -1.0f})) {
        figure = {.position = z_axis * (-4 * way),
                  .forward = z_axis * way,
                  .half_width = 0.3f,
                  .half_length = 0.3f};
    }
    for (int tick = 0; tick < 7 * ticks_per_second; ++tick) {
        for (const std::size_t index : {0, 1}) {
            Figure& self = pair.at(index);
            const std::array<const Figure*, 1> other{&pair.at(1 - index)};
            self.velocity = among_others(self, self.forward * 1.5f, other);
            self.position += self.velocity * tick_seconds;
        }
        ASSERT_GT(pair[0].distance_to(pair[1].position), 0.6f);
    }
    EXPECT_GT(pair[0].position.z, 4);
}

TEST(Lessons, ARuleIsLearntWellEnoughForCasesThatWereNeverShown) {
    Random random(8);
    const auto situation = [&] {
        return Features{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
    };
    const auto worst_need = [](const Features& needs) {
        constexpr std::array cures{Action::graze, Action::drink, Action::rest};
        return cures.at(std::ranges::max_element(needs) - needs.begin());
    };
    Lessons lessons;
    for (int example = 0; example < 150; ++example) {
        const Features needs = situation();
        lessons.teach(needs, worst_need(needs));
    }
    EXPECT_FALSE(lessons.advice(situation()));
    EXPECT_GT(lessons.learn(), 0.95f);
    int right = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Features needs = situation();
        right += lessons.advice(needs) == worst_need(needs) ? 1 : 0;
    }
    EXPECT_GT(right, 180);
}

TEST(Lessons, ContradictionsShowInTheAccuracy) {
    Lessons lessons;
    lessons.teach({}, Action::graze);
    lessons.teach({}, Action::rest);
    EXPECT_EQ(lessons.learn(), 0.5f);
}

} // namespace
} // namespace romp::minds
