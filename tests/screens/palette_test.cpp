#include "screens/player.hpp"

namespace romp::test {
namespace {

/// Replay lines that click on each of these in turn, a tenth of a second apart.
std::string clicks(std::initializer_list<std::string_view> targets, float at = 0.1f) {
    std::string replay;
    for (const std::string_view target : targets) {
        replay +=
            fmt::format("{0} point {1}\n{0} mouse down left\n{0} mouse up left\n", at, target);
        at += 0.1f;
    }
    return replay;
}

Level two_crates() {
    Level level = lawn_with("crate", {-1, 0, 0});
    level.things.set(ThingId{2}, {.block = "crate", .position = {1, 0, 0}});
    return level;
}

} // namespace

TEST(Palette, OnANarrowScreenASwipeScrollsTheRowAndBringsNothingOut) {
    Player player(R"(0.1 finger down 1 0.85 0.88
                     0.2 finger move 1 0.4 0.88
                     0.3 finger move 1 0.02 0.6
                     0.4 finger up 1 0.02 0.6)",
                  {.size = Vec2(500, 400)});
    const Palette& palette = player.screen().palette();
    EXPECT_GT(palette.rect_of(*palette.row().back()).high.x, 500);
    player.until(1);
    EXPECT_LT(palette.rect_of(*palette.row().back()).high.x, 500);
    EXPECT_EQ(player.things(), 0);
    EXPECT_EQ(player.screen().chosen().id, "grab");
}

TEST(Palette, OnAPhoneHeldUprightEightPicturesShowWithoutScrolling) {
    const Player player("", {.size = Vec2(360, 640)});
    const Palette& palette = player.screen().palette();
    for (const Card& card : palette.cards()) {
        EXPECT_GE(palette.rect_of(card).low.x, 0) << card.id;
        EXPECT_EQ(palette.rect_of(card).high.x <= 360, card.slot < 8 || !card.is_in_row())
            << card.id;
    }
}

TEST(Palette, EveryPictureCanBeReachedAndIsBigEnoughAtAnySize) {
    for (const Vec2 size : {Vec2(320, 240), Vec2(480, 800), Vec2(1280, 720), Vec2(3840, 2160)}) {
        Player player("", {.size = size});
        const Palette& palette = player.screen().palette();
        for (const Card& card : palette.cards()) {
            const Vec2 pixel = player.screen().locate_picture(card.id).value();
            EXPECT_TRUE((Rect{{}, size}.contains(pixel))) << card.id << ' ' << size.x;
            EXPECT_EQ(palette.card_at(pixel), &card) << card.id << ' ' << size.x;
            EXPECT_GE(glm::min(palette.rect_of(card).size().x, palette.rect_of(card).size().y), 48);
        }
    }
}

TEST(Palette, ARowThatFitsHasNoArrowOverItsLastPicture) {
    const Player player("", {.size = Vec2(960, 540)});
    const Palette& palette = player.screen().palette();
    EXPECT_LE(palette.rect_of(*palette.row().back()).high.x, 960);
    EXPECT_FALSE(palette.arrow(1));
}

TEST(Palette, OnAPhoneTheChestHasTwoFullPagesAndNothingOverlapsAboveLook) {
    const auto shown_in = [](const Palette& palette, Card::Place place) {
        return std::ranges::count_if(palette.cards(), [&](const Card& card) {
            return card.place == place && palette.shows(card);
        });
    };
    Player player(clicks({"picture look", "picture bat"}), {.size = Vec2(360, 640)});
    const Palette& palette = player.screen().palette();
    EXPECT_EQ(shown_in(palette, Card::Place::chest), 5);
    EXPECT_EQ(shown_in(palette, Card::Place::top_left),
              std::ranges::count(palette.cards(), Card::Place::top_left, &Card::place));
    player.until(1);
    EXPECT_EQ(shown_in(palette, Card::Place::top_left) + shown_in(palette, Card::Place::top_right),
              0);
    const Vec2 middle = player.screen().locate_world(player.screen().camera().target).value();
    EXPECT_NEAR(middle.y, palette.top() / 2, 1);
}

TEST(Palette, AboveLookNoCornerPictureLiesOnTheRow) {
    for (const Vec2 size : {Vec2(390, 844), Vec2(412, 915), Vec2(720, 1280), Vec2(768, 1024)}) {
        Player player("", {.look = "bat", .size = size});
        const Palette& palette = player.until(1).screen().palette();
        for (const Card& card : palette.cards()) {
            if (card.place == Card::Place::top_left && palette.shows(card)) {
                EXPECT_LE(palette.rect_of(card).high.y, palette.top()) << size.x;
            }
        }
    }
}

TEST(Palette, BesideLookNoCornerPictureIsCutOff) {
    for (const Vec2 size : {Vec2(640, 360), Vec2(800, 400), Vec2(960, 540), Vec2(1280, 720)}) {
        Player player("", {.look = "bat", .size = size});
        const Palette& palette = player.until(1).screen().palette();
        EXPECT_EQ(palette.is_cramped(), size.x < 960) << size.x;
        for (const Card& card : palette.cards()) {
            if (!card.is_in_row() && palette.shows(card)) {
                EXPECT_GE(palette.rect_of(card).low.x, 0) << size.x;
                EXPECT_LE(palette.rect_of(card).high.x, palette.view().x) << size.x;
            }
        }
    }
}

TEST(Palette, BesideLookItIsOneRowThatShowsTheOpenToy) {
    Player player("", {.look = "bomb", .size = Vec2(960, 540)});
    const Palette& palette = player.until(1).screen().palette();
    const Rect bomb = palette.rect_of(*palette.find("bomb"));
    EXPECT_TRUE(palette.shows(*palette.find("bomb")));
    EXPECT_LT(bomb.high.x, palette.view().x);
    EXPECT_EQ(bomb.size().y, palette.row_rect().size().y);
}

TEST(Palette, ANarrowChestTurnsToEveryDrawerByItsArrow) {
    Player player("", {.size = Vec2(320, 240)});
    Palette palette = player.screen().palette();
    std::set<std::string> seen;
    for (int turn = 0; turn < 5; ++turn) {
        for (const Card& card : palette.cards()) {
            if (card.place == Card::Place::chest && palette.shows(card)) {
                seen.insert(card.id);
            }
        }
        palette.press(palette.chest_arrow().value().centre());
    }
    EXPECT_EQ(std::ssize(seen),
              std::ranges::count(palette.cards(), Card::Place::chest, &Card::place));
}

TEST(Palette, AFingerOpensADrawerAndDragsAToyOutOfIt) {
    Player player(R"(0.1 finger down 1 0.04 0.93
                     0.2 finger up 1 0.04 0.93
                     0.3 finger down 1 0.37 0.88
                     0.4 finger move 1 0.5 0.62
                     0.5 finger up 1 0.5 0.62)");
    ASSERT_EQ(player.until(1).things(), 1);
    EXPECT_EQ(player.world().things().at(ThingId{1}).block->id, "trampoline");
    EXPECT_EQ(player.screen().hint(), "Whatever lands on it bounces high.");
}

TEST(Palette, APadsShoulderButtonStepsThroughEveryDrawerAndLook) {
    std::string replay = "0 pad attach\n";
    for (int press = 1; press < 100; ++press) {
        replay += fmt::format("{0}.2 pad button rb 1\n{0}.4 pad button rb 0\n", press);
    }
    Player player(replay);
    const Palette& palette = player.until(0.1f).screen().palette();
    float seconds = 0;
    for (const Card& card : palette.cards()) {
        if (card.take_up) {
            EXPECT_EQ(player.until(++seconds).screen().chosen().id, card.id);
            EXPECT_TRUE(palette.shows(card)) << card.id;
        }
    }
    EXPECT_EQ(player.screen().chosen().id, "look");
    EXPECT_EQ(player.until(seconds + 1).screen().chosen().id, "grab");
}

TEST(Palette, ANewBlockIsShownInItsOwnDrawerAndCanLeaveItWhileInHand) {
    Player player(clicks({"picture brick", "world 0 0 0"}, 0.5f) + "1 key 2");
    const Palette& palette = player.screen().palette();
    EXPECT_EQ(palette.find("drawer.mine"), nullptr);
    player.until(0.1f).modules().get<Simulation>().send(command::SetScript{
        ScriptKey::of_block("brick"), Script{"block.define({ label = 'Brick' })"}});
    EXPECT_EQ(player.until(0.3f).screen().palette().row().back()->label, "Brick");
    EXPECT_NE(palette.find("drawer.mine"), nullptr);
    EXPECT_EQ(player.until(1.05f).things(), 1);
    EXPECT_EQ(player.screen().chosen().id, "brick");

    player.modules().get<Simulation>().send(
        command::SetScript{ScriptKey::of_block("brick"), Script{"block.define({ drawer = '' })"}});
    EXPECT_EQ(player.until(1.5f).screen().chosen().id, "grab");
    EXPECT_EQ(palette.find("brick"), nullptr);
    EXPECT_EQ(palette.open_drawer(), 0);
}

TEST(Tools, ALinkIsOneDragOrTwoTapsAndEscapeDropsItsFirstEnd) {
    const auto ends_after = [](const std::string& gesture) {
        Player player(clicks({"picture rope"}) + gesture, {}, two_crates());
        std::vector<ThingId> ends;
        for (const auto& [id, joint] : player.until(1).world().level().joints) {
            ends.append_range(std::array{joint.ends[0].thing, joint.ends[1].thing});
        }
        return ends;
    };
    const std::vector both{ThingId{1}, ThingId{2}};
    EXPECT_EQ(ends_after("0.2 point world -1 0.4 0.4\n0.3 mouse down left\n"
                         "0.4 point world 1 0.4 0.4\n0.5 mouse up left"),
              both);
    EXPECT_EQ(ends_after(clicks({"world -1 0.4 0.4", "world 1 0.4 0.4"}, 0.2f)), both);
    EXPECT_EQ(ends_after(clicks({"world 0 0 1.5", "world 1 0.4 0.4"}, 0.2f)),
              (std::vector{ThingId{2}, ThingId::none}));
    EXPECT_TRUE(ends_after(clicks({"world -1 0.4 0.4"}, 0.2f) + "0.3 key Escape\n" +
                           clicks({"world 1 0.4 0.4"}, 0.4f))
                    .empty());
}

TEST(Tools, FourClicksWithTheWheelMakeABoxDriveOff) {
    const std::string_view box = "world 0 0.6 0.4";
    Player player(clicks({"picture wheel", box, box, box, box}), {}, lawn_with("crate"));
    EXPECT_EQ(player.until(1).things(), 5);
    EXPECT_GT(std::abs(player.until(3.5f).position(1).x), 2);
}

} // namespace romp::test
