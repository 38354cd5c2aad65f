// The tour, and through it the panels that scripts show.
#include "game/report.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/hands.hpp"
#include "screens/panels/panel_screen.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr ThingId tour_dog{1};

std::unique_ptr<Player> toured(const Hands& hands, Vec2 size = {1280, 720}) {
    const std::string path = ROMP_SOURCE_DIR "/content/levels/tour.romp.json";
    return hands.run(
        {.size = size},
        level_from_text(read_file(path, megabyte).value(), path, built_in_blocks()).value());
}

std::string words_on(const Player& player, std::size_t sheet) {
    std::string words;
    for (const PanelSheet::Line& line :
         player.modules().get<PanelScreen>().sheets().at(sheet).lines) {
        words += line.text + " ";
    }
    return words;
}

TEST(Tour, EveryDeviceTurnsTheCardsAndIsToldWhatToTryOnIt) {
    for (const auto& [device, advice] : {std::pair(Device::mouse, "Click +"),
                                         {Device::finger, "Tap +"},
                                         {Device::pad, "Press A"}}) {
        Hands hands(device);
        hands.wait(0.2f)
            .press("panel.next")
            .press("panel.next")
            .press("panel.next")
            .press("panel.back");
        const auto player = toured(hands.press("panel.gait.less").wait(2));
        EXPECT_TRUE(words_on(*player, 0).starts_with("3. Walk, trot, gallop"))
            << words_on(*player, 0);
        EXPECT_TRUE(words_on(*player, 0).contains(advice)) << words_on(*player, 0);
        EXPECT_TRUE(words_on(*player, 1).contains("Dog pronk")) << words_on(*player, 1);
        EXPECT_LT(glm::distance(player->screen().camera().target,
                                player->world().bounds(tour_dog).centre()),
                  0.6f);
    }
}

TEST(Tour, TheFifthStopHitsLightlyAndThenHard) {
    Hands hands;
    const auto player = toured(hands.wait(0.2f).press("panel.back").press("panel.back"));
    std::string states;
    std::string_view last = "standing";
    for (int eighths = 8; eighths < 88; ++eighths) {
        const float seconds = static_cast<float>(eighths) / 8;
        if (const std::string_view now = state_name(player->until(seconds).world(), ThingId{3});
            now != last) {
            states += fmt::format("{} ", last = now);
        }
    }
    EXPECT_EQ(states, "staggering standing down getting_up standing ");
}

TEST(Tour, ItsPanelsKeepClearOfEachOtherAndOfThePalette) {
    for (const Vec2 size : {Vec2(800, 600), Vec2(480, 800), Vec2(3840, 2160)}) {
        const auto player = toured(Hands().wait(0.2f), size);
        const auto& sheets = player->modules().get<PanelScreen>().sheets();
        EXPECT_LT(sheets.at(0).rect.high.x, sheets.at(1).rect.low.x);
        EXPECT_LT(std::max(sheets[0].rect.high.y, sheets[1].rect.high.y),
                  player->screen().palette().top());
    }
}

} // namespace
} // namespace romp::test
