#include "app/modules/picture.hpp"
#include "game/hearing/listener.hpp"
#include "screens/effects/effects_view.hpp"
#include "screens/hearing/happenings.hpp"
#include "screens/player.hpp"
#include "screens/view/cast.hpp"
#include "world/show_names.hpp"

#include <set>

namespace romp::test {

TEST(Wardrobe, AHundredPeopleAreAllDifferentAndEachIsAlwaysTheSame) {
    const Wardrobe wardrobe;
    std::vector<Outfit> seen;
    for (std::uint32_t variant = 0; variant < 100; ++variant) {
        EXPECT_FALSE(std::ranges::contains(seen, wardrobe.outfit(variant))) << variant;
        EXPECT_EQ(seen.emplace_back(wardrobe.outfit(variant)), wardrobe.outfit(variant));
    }
}

TEST(Faces, BlinkBrieflyEveryFewSecondsAndOutOfStep) {
    int shut = 0;
    int shut_together = 0;
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick) {
        const bool first = Expression::of({}, 1, seconds_in(tick)).blinking;
        shut += first ? 1 : 0;
        shut_together += first && Expression::of({}, 2, seconds_in(tick)).blinking ? 1 : 0;
    }
    EXPECT_NEAR(seconds_in(shut), 2.5f, 1);
    EXPECT_LT(shut_together, shut / 3);
}

TEST(WorldSounds, AFallingThingSoundsOfItsSubstanceAndOfTheLawnWhereItLands) {
    for (const auto& [block, substance] :
         {std::pair("crate", Substance::wood), std::pair("ball", Substance::rubber),
          std::pair("cone", Substance::plastic)}) {
        Player player("", {}, lawn_with(block, {3, 1, 0}));
        std::vector<Sound> sounds;
        for (int tick = 1; tick < 60 && sounds.empty(); ++tick) {
            add_sounds_of(player.until(seconds_in(tick)).world(), {}, sounds);
        }
        ASSERT_EQ(sounds.size(), 2) << block;
        EXPECT_TRUE(std::ranges::contains(sounds, substance, &Sound::substance)) << block;
        EXPECT_TRUE(std::ranges::contains(sounds, Substance::dirt, &Sound::substance)) << block;
        EXPECT_NEAR(sounds[0].position.value().x, 3, 0.5f);
    }
}

TEST(WorldSounds, EveryNameThatAScriptCanAskForHasASoundOfItsOwn) {
    std::set<std::pair<Cue, Substance>> heard;
    for (const std::string_view name : sound_names) {
        const Sound sound = sound_named(name, {});
        EXPECT_TRUE(heard.emplace(sound.cue, sound.substance).second) << name;
    }
}

TEST(WorldSounds, ATappedAnimalCriesInItsOwnVoice) {
    for (const auto& [block, cry] : {std::pair("cow", Cue::moo), {"sheep", Cue::baa}}) {
        Player player("0.1 point world 0 0.7 0\n0.2 key Space", {}, lawn_with(block));
        std::vector<Sound> sounds;
        for (int tick = 1; tick < 30; ++tick) {
            add_sounds_of(player.until(seconds_in(tick)).world(), {}, sounds);
        }
        EXPECT_EQ(std::ranges::count(sounds, cry, &Sound::cue), 1) << block;
    }
}

TEST(WorldSounds, ACoinIsHeardOnceAndNotAsATapAScoreAndAVanishing) {
    Player player("0.1 point world 0 0.42 0\n0.2 key Space", {}, lawn_with("coin"));
    std::vector<Sound> sounds;
    for (int tick = 1; tick < 30; ++tick) {
        add_sounds_of(player.until(seconds_in(tick)).world(), {}, sounds);
    }
    ASSERT_EQ(sounds.size(), 1);
    EXPECT_EQ(sounds[0].cue, Cue::coin);
}

TEST(DeveloperPanels, PauseAndStepTheWorldAndKeepClicksFromIt) {
    const Scratch pictures;
    // The cone in hand would be placed by any click that got through.
    Player player(
        R"(0.00 key 6
                     0.00 key F1
                     0.05 mouse move 0.045 0.045
                     0.10 mouse down left
                     0.15 mouse up left
                     0.25 mouse move 0.13 0.045
                     0.30 mouse down left
                     0.35 mouse up left
                     0.45 key F1)",
        {.size = Vec2(640, 504), .quality = Quality::quick, .screenshot = pictures / "a.png"});
    const Tick paused_at = player.until(0.22f).world().now();
    EXPECT_EQ(player.until(0.3f).world().now(), paused_at);
    EXPECT_EQ(player.until(0.44f).world().now(), paused_at + 1);
    EXPECT_GT(player.modules().get<Picture>().renderer().stats().draw_calls, 5);
    EXPECT_GT(player.until(0.6f).world().now(), paused_at + 5);
    EXPECT_EQ(player.things(), 0);
}

} // namespace romp::test
