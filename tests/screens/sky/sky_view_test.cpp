#include "app/modules/picture.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/player.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

const DrawList& drawn_for(const Player& player) {
    return player.modules().get<Picture>().list();
}

struct SkyView : testing::Test {
    PlayOptions drawing() const {
        return {
            .size = Vec2(640, 504), .quality = Quality::quick, .screenshot = pictures / "a.png"};
    }

    Scratch pictures;
};

} // namespace

TEST_F(SkyView, TheMoonFromThePaletteBringsStarsAndRewindingTakesThemAway) {
    Player player(R"(0.3 point picture moon
                     0.4 mouse down left
                     0.5 point world 0 0 0
                     0.6 mouse up left
                     3.0 rewind 2.8)",
                  drawing(), lawn_with("ball", {2, 1, 0}));
    EXPECT_FALSE(drawn_for(player.until(0.5f)).weather);
    const float rising =
        drawn_for(player.until(1.6f)).weather.value_or(Weather{}).atmosphere.sky.stars;
    EXPECT_NEAR(rising, 0.5f, 0.1f);
    EXPECT_EQ(drawn_for(player.until(2.9f)).weather.value_or(Weather{}).atmosphere.sky.stars, 1);
    EXPECT_FALSE(drawn_for(player.until(3.1f)).weather);
}

TEST_F(SkyView, TheExampleHasSpotsGlassAndAScrollingBelt) {
    Player player("", drawing(),
                  or_throw(load_level(ROMP_SOURCE_DIR "/content/levels/lanterns.romp.json",
                                      built_in_blocks())));
    const DrawList& list = drawn_for(player.until(0.1f));
    const auto shines_on_the_stage = [](const Light& light) {
        return light.cone < 1 && light.direction.y < 0 && light.direction.z < 0;
    };
    EXPECT_EQ(std::ranges::count_if(list.lights, shines_on_the_stage), 2);
    const auto finishes = list.instances | std::views::transform(&Instance::finish);
    EXPECT_EQ(std::ranges::count(finishes, 0.5f, &Finish::opacity), 3);
    EXPECT_EQ(std::ranges::count(finishes, Vec2(0.5f, 0), &Finish::scroll), 1);
}

} // namespace romp::test
