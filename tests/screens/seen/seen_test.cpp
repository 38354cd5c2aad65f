// What shows only in some states, looked for by its colour in pictures from before and after.
#include "screens/builder.hpp"
#include "screens/shell/visitor.hpp"

namespace romp::test {
namespace {

class Seen : public testing::Test {
protected:
    /// Whatever the hands do next is to add at least so many pixels of that ink.
    Hands& expect(Ink ink, int pixels, const std::function<void()>& deeds) {
        take_picture();
        deeds();
        expected_.emplace_back(ink, pixels);
        return take_picture();
    }

    void play(Level level = {}, PlayOptions options = {}) {
        options.size = Vec2(800, 450);
        options.quality = Quality::quick;
        hands.run(std::move(options), std::move(level));
        for (const auto& [index, expected] : std::views::enumerate(expected_)) {
            const auto& [ink, pixels] = expected;
            EXPECT_GE(count(2 * index + 1, ink) - count(2 * index, ink), pixels)
                << "Number " << index + 1;
        }
    }

    Hands hands;
    Scratch scratch;

private:
    std::filesystem::path picture(std::ptrdiff_t number) const {
        return scratch / fmt::format("{}.png", number);
    }
    Hands& take_picture() {
        return hands.wait(0.4f).step("screenshot " + picture(taken_++).string());
    }
    std::ptrdiff_t count(std::ptrdiff_t number, Ink ink) const {
        const Image image = or_throw(load_image(picture(number)));
        const auto is_near = [](int byte, std::uint32_t wanted) {
            return std::abs(byte - static_cast<int>(wanted & 255)) < 8;
        };
        std::ptrdiff_t found = 0;
        for (const std::uint8_t* at = image.rgba.data(); at != std::to_address(image.rgba.end());
             at += 4) {
            found += is_near(at[0], ink.hex >> 16) && is_near(at[1], ink.hex >> 8) &&
                             is_near(at[2], ink.hex)
                         ? 1
                         : 0;
        }
        return found;
    }

    std::vector<std::pair<Ink, int>> expected_;
    int taken_ = 0;
};

Image magenta_square() {
    Image image{32, 32};
    for (int pixel = 0; pixel < 32 * 32; ++pixel) {
        image.rgba.append_range(std::array<std::uint8_t, 4>{255, 0, 255, 255});
    }
    return image;
}

TEST_F(Seen, BuildsBonesOutlinesSlidersAndTimeline) {
    hands.press("build.thing:1");
    expect(theme::white, 100, [&] { hands.press("build.section:bones"); });
    hands.press("build.section:bones").press("build.surface.colour").press("build.menu:2b7fe0");
    expect({0x00ffff}, 200, [&] { hands.press("build.menu:hex").type("0ff"); });
    hands.step("key Escape")
        .press("build.land")
        .press("build.land.terrain")
        .press("build.menu:new");
    expect(theme::chosen.face, 300, [&] { hands.press("build.land.cell").type("0.25"); });
    hands.press("build.film").press("build.film.new");
    expect({0xd6c2ff}, 500, [&] { hands.press("build.film.add:slow"); });
    play(lawn_with("person"), {.mode = Mode::build});
}

TEST_F(Seen, TheWalkableSpaceWithItsLinksAndVolumes) {
    Level level;
    level.things.set(ThingId{1}, {.block = "marker", .nav_volume = NavVolume{{6, 2, 6}}});
    level.things.set(ThingId{2}, {.block = "marker", .nav_link = NavLink{.to = {20, 0, 0}}});
    expect(theme::trouble, 1000, [&] { hands.press("build.navigation.show"); });
    play(level, {.mode = Mode::build});
}

TEST_F(Seen, TheTesterLightsWhatIsPressedOnEachDevice) {
    hands = in_settings().press("menu.tab.controls").press("menu.tester");
    for (const char* step :
         {"pad button x 1", "pad axis rt 1", "mouse down right", "joy button 3 1"}) {
        hands.step(std::string_view(step).starts_with("joy") ? "joy button 1 1" : "key Q");
        expect(theme::chosen.face, 60, [&] { hands.step(step); });
    }
    play();
}

TEST_F(Seen, AGamesOwnTitleAndItsBannerOnTheShelf) {
    scratch.write("romp/shelf/hop/game.json",
                  R"({"id": "a.hop", "title": "Hop", "banner": "banner.png"})");
    or_throw(save_png(magenta_square(), scratch / "romp/shelf/hop/banner.png"));
    const EnvironmentVariable data("XDG_DATA_HOME", scratch.path());
    expect({0xe8402f}, 3000, [&] { hands.step("key Q"); });
    expect({0xff00ff}, 10'000,
           [&] { hands.press("menu.play").step("key Pause").press("menu.shelf"); });
    play({}, {.level = scratch / "romp/shelf/hop", .intro = true});
}

TEST_F(Seen, AGamesSlidersChecksMapsPicturesAndWordsInTheWorld) {
    scratch.write("hop/game.json", R"({"id": "a.hop", "title": "Hop", "mode": "fly"})");
    scratch.write("hop/pictures/dot.png", "");
    or_throw(save_png(magenta_square(), scratch / "hop/pictures/dot.png"));
    scratch.write("hop/scripts/main.lua", R"(
        local shows = {
          { kind = "slider", id = "a", value = 1, fill = "#00ffff", width = 300 },
          { kind = "check", id = "b", value = 1, fill = "#0000ff", anchor = "left" },
          { kind = "map", marks = { cone = "#ff0000" }, anchor = "right" },
          { picture = "dot", width = 50, height = 50, anchor = "top" },
        }
        play.spawn("cone", Vec(3, 0, 0))
        input.define("next", "Next", "key N")
        local shown = 0
        hook.Add("ActionEnded", "a", function()
          shown = shown + 1
          if shows[shown] then
            ui.define("s" .. shown, shows[shown])
            ui.open("s" .. shown)
          else
            sprite.words("Baa", Vec(0, 2, 0), nil, 1, "#8000ff")
          end
        end))");
    for (const auto& [hex, pixels] : {std::pair{0x28ffffU, 50},
                                      {0x0000ff, 50},
                                      {0xff0000, 10},
                                      {0xff00ff, 500},
                                      {0x8000ff, 200}}) {
        expect({hex}, pixels, [&] { hands.step("key N"); });
    }
    play({}, {.level = scratch / "hop"});
}

TEST_F(Seen, MarksOfSoundsAndThePingButton) {
    hands = in_settings().press("menu.tab.sound").press("menu.marks").press("menu.ping_button");
    hands.press("menu.done").press("menu.walk").wait(1);
    expect(theme::chosen.face, 800, [&] { hands.step("key N"); });
    expect({0x4be08a}, 100, [&] { hands.press("ping"); });
    play(scripted(R"(input.define("moo", "Moo", "key N")
        hook.Add("ActionEnded", "a", function() sound.play("moo", Vec(0, 0, -12))
          sound.play("baa", Vec(1, 0, 3)) end))"));
}

TEST_F(Seen, TheSofasSpareViewAndAPadThatIsUnplugged) {
    hands = Hands(Device::pad).step("pad 2 button a 1").step("pad 2 button a 0");
    expect({0xd9974f}, 20'000, [&] { hands.step("pad 3 button a 1").step("pad 3 button a 0"); });
    expect(theme::paper, 5000, [&] { hands.step("pad 2 detach"); });
    play();
}

TEST_F(Seen, TheHintForACallInTheLua) {
    hands.press("look.show_lua").press("look.lua");
    expect({0xffe48c}, 100, [&] { hands.step("text play.paint("); });
    play({}, {.look = "level"});
}

} // namespace
} // namespace romp::test
