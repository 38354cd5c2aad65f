// The settings file.
#include "app/settings/preference_keeper.hpp"
#include "app/settings/preferences_file.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace romp::test {
namespace {

/// One run of the program, which does this to the settings in `file`.
void run_with(const std::filesystem::path& file, Log& log,
              const std::function<void(Preferences&)>& use) {
    Modules modules(log);
    PreferenceKeeper& keeper = modules.add<PreferenceKeeper>(file);
    ASSERT_TRUE(modules.start());
    use(keeper.now());
    modules.stop();
}

TEST(SettingsFile, EverySettingIsThereNextTime) {
    const Preferences chosen{
        true,
        false,
        144,
        Quality::quick,
        60,
        1.15f,
        1.3f,
        true,
        false,
        {0.5f, 0.25f, 0.05f, 0.75f, 0.1f},
        {true, false, true, true, true},
        {2.2f, true, true},
        {true, true, {{"walk", {{"jump", "double-tap pad 2 a"}}}}, {{"org.cars", {{"honk", ""}}}}},
        {{"gun", "fire"}, true, true},
        "Zoë",
        {{{"Pad", "0300", "", "usb-1"}}, {{"Stick", "0400", "7", "usb-2"}}},
        true};
    const Scratch home;
    Log log;
    run_with(home / "new/settings.json", log, [&](Preferences& now) { now = chosen; });
    run_with(home / "new/settings.json", log, [&](Preferences& now) { EXPECT_EQ(now, chosen); });
    EXPECT_EQ(log.error_count(), 0);
}

TEST(SettingsFile, WhatANewerRompWroteIsKept) {
    const Scratch home;
    const auto file =
        home.write("settings.json", "\xef\xbb\xbf{\"format\": \"romp.settings\",\r\n"
                                    R"("version": 9, "smell": 3, "picture": {"hdr": true},})");
    Log log;
    run_with(file, log, [](Preferences& now) { now.vsync = false; });
    const std::string text = home.read("settings.json");
    for (const char* kept :
         {R"("version": 9)", R"("smell": 3)", R"("hdr": true)", R"("vsync": false)"}) {
        EXPECT_TRUE(text.contains(kept)) << text;
    }
}

TEST(SettingsFile, ADamagedOneIsExplainedAndSetAside) {
    const Scratch home;
    int count = 0;
    for (const auto& [member, cause] :
         {std::pair{R"("picture": {"brightness": 9})", "brightness"},
          {R"("controls": {"bindings": {"play": {"use": "kye"}}})", "kye"},
          {R"("volumes": [)", ""}}) {
        const std::string text = fmt::format("{{\"format\": \"romp.settings\",\n{}}}", member);
        Log log;
        run_with(home.write("settings.json", text), log, [](Preferences& now) {
            EXPECT_EQ(now, Preferences{});
            now.fullscreen = true;
        });
        ASSERT_EQ(log.error_count(), 1);
        EXPECT_EQ(log.errors()[0].place.line, 2);
        EXPECT_TRUE(log.errors()[0].sentence.contains(cause)) << log.errors()[0].sentence;
        EXPECT_EQ(home.read(fmt::format("settings.damaged-{}.json", ++count)), text);
    }
}

TEST(SettingsFile, WhatAnotherRompChangedMeanwhileIsKept) {
    Preferences theirs;
    theirs.locks.quit = true;
    Preferences mine;
    mine.vsync = !mine.vsync;
    const Preferences both = or_throw(parse_preferences(text_of(mine, text_of(theirs)), ""));
    EXPECT_TRUE(both.locks.quit);
    EXPECT_EQ(both.vsync, mine.vsync);
}

TEST(SettingsFile, ThoseOfANewerRompAreNotTakenForDamaged) {
    const auto read = parse_preferences(
        R"({"format": "romp.settings", "version": 2, "picture": {"quality": "dazzling"}})", "");
    ASSERT_FALSE(read);
    EXPECT_TRUE(are_from_newer_romp(read.error()));
}

} // namespace
} // namespace romp::test
