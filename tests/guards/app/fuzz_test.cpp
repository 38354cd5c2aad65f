// The parsers of the layers that need a window.
#include "app/settings/preferences_file.hpp"
#include "audio/music/track.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cook/lua/compiler.hpp"
#include "cook/tools/console.hpp"
#include "cook/tools/mistakes.hpp"
#include "guards/app/commands.hpp"
#include "guards/samples.hpp"
#include "input/binding_text.hpp"
#include "input/replay.hpp"
#include "support/fuzz.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

TEST(Fuzz, WhatAConsoleSaysOfItself) {
    const cook::Report sound{.samples = 3, .ticks = 3, .printed_size = 2, .printed = {'h', 'i'}};
    const auto* start = reinterpret_cast<const char*>(&sound);
    const auto read = [&](const std::string& damaged, std::size_t from) {
        std::string whole(start, sizeof sound);
        whole.replace(from, damaged.size(), damaged).resize(sizeof sound);
        cook::Console console([&](const cook::Console::Question&) {
            return cook::Console::Answer{
                .report = {std::from_range, std::as_bytes(std::span(whole))}};
        });
        or_throw(console.step({}));
        or_throw(console.catch_up());
        EXPECT_GE(console.ticks().size(), console.report().samples);
        EXPECT_LE(console.ticks().size(), 600);
        EXPECT_LE(console.printed().size(), 1 << 20);
    };
    // Only the counts steer the reading, so the damage is aimed at them.
    for (const std::size_t from :
         {offsetof(cook::Report, samples), offsetof(cook::Report, printed_size)}) {
        fuzz({"report", {std::string(start + from, 12)}, 40, Fuzzed::Form::bytes, false},
             [&](auto& bytes, auto&) { read(bytes, from); });
        EXPECT_THROW(read("\xff\xff\xff\x7f", from), Failure);
    }
    EXPECT_THROW(read("\x09", offsetof(cook::Report, samples)), Failure);
}

TEST(Fuzz, Settings) {
    fuzz({"settings.json", {frozen("settings.json")}, 300}, [](auto& bytes, auto& file) {
        const std::string text = clean_text(bytes);
        const Preferences read = or_throw(parse_preferences(text, file.string()));
        for (const std::string& saved : {text_of(read), text_of({}, text, read)}) {
            const Result<Preferences> again = parse_preferences(saved, "saved");
            EXPECT_TRUE(again) << again.error().describe();
        }
    });
}

TEST(Fuzz, Bindings) {
    fuzz({.file = "bindings",
          .samples = {"key Space, double-tap pad a, pad lb + pad a", "hold key Q, mouse left",
                      "pad 2 a, joy button 3", "letter Ctrl+Shift+Z, key Ctrl + wheel up",
                      "toggle pad lt, gyro 3 roll-left, joy axis 4-, joy hat 1 left"},
          .rounds = 500,
          .names_its_file = false},
         [](auto& text, auto& /*file*/) {
             const Bindings read = or_throw(parse_bindings({}, text));
             EXPECT_TRUE(parse_bindings({}, text_of(read)) == read) << text_of(read);
         });
}

TEST(Fuzz, Replays) {
    fuzz({"a.replay", {frozen("steps.replay")}, 500}, [](auto& /*text*/, auto& file) {
        const Replay replay = or_throw(load_replay(file));
        EXPECT_TRUE(std::ranges::is_sorted(replay.steps, {}, &Replay::Step::seconds));
        for (const Replay::Step& step : replay.steps) {
            EXPECT_TRUE(std::isfinite(step.seconds) && step.seconds >= 0);
        }
    });
}

// They are only read, and never carried out.
TEST(Fuzz, CommandLines) {
    fuzz({.file = "line", .samples = lines_in(frozen("commands.txt")), .names_its_file = false},
         [](auto& line, auto& /*file*/) { or_throw(parse_arguments(words_in(line))); });
}

TEST(Fuzz, Sounds) {
    fuzz({"sound", samples_in(checkout / "tests/audio/tones"), 60, Fuzzed::Form::bytes},
         [](auto& /*bytes*/, auto& file) {
             const auto track = or_throw(open_track(file));
             std::array<float, 4096> samples{};
             EXPECT_LE(track->read(samples), samples.size());
             EXPECT_TRUE(
                 std::ranges::all_of(samples, [](float one) { return std::isfinite(one); }));
         });
}

TEST(Fuzz, LuaForTheConsole) {
    ScriptSet scripts;
    scripts.set({ScriptKey::Owner::module, "lib/dice"},
                {bytes_in(checkout / "tests/console_games/same/lib/dice.lua")});
    fuzz({"test.lua", samples_in(checkout / "tests/console_games/same"), 200},
         [&](auto& text, auto& /*file*/) {
             scripts.set({.name = "test"}, {text});
             const cook::Translation made = cook::translate({.name = "test"}, scripts);
             EXPECT_NE(made.cpp.empty(), made.mistakes.empty());
             for (const Error& mistake : made.mistakes) {
                 EXPECT_GT(mistake.place.line, 0) << mistake.headline();
             }
         });
}

TEST(Fuzz, WhatTheConsolesToolsPrint) {
    fuzz({"output",
          {"/hop/src/a.cpp:3:9: error: use of deleted function 'void romp::v1::play::paint()'\n",
           "ld: a.o: undefined reference to `__muldf3'\n"}},
         [](auto& text, auto& /*file*/) {
             EXPECT_FALSE(cook::explain_compiler(text, "/hop").headline().empty());
             EXPECT_FALSE(cook::explain_linker(text, "/hop", {}, {}).headline().empty());
         });
}

} // namespace
} // namespace romp::test
