// Runs every sample in README.md and docs/. docs/testing.md says how to write one.
#include "app/settings/preferences_file.hpp"
#include "cli/arguments.hpp"
#include "cli/program.hpp"
#include "cook/kitchen.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/stage.hpp"
#include "guards/app/commands.hpp"
#include "guards/app/manual.hpp"
#include "script/graph/json.hpp"
#include "world/level_file.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::test {
namespace {

TEST(Manual, EveryBlockIsOfAKindThatIsRun) {
    for (const Sample& sample : manual_samples()) {
        const std::set<std::string> kinds{"sh", "lua", "json", "cpp", "cmake", "replay", ""};
        EXPECT_TRUE(kinds.contains(sample.kind)) << sample.place;
        const std::string lines = '\n' + sample.text;
        EXPECT_FALSE(sample.kind.empty() &&
                     (lines.contains("\n./run") || lines.contains("\nromp ")))
            << sample.place << " needs to be marked sh.";
    }
}

/// Gives the names that samples may take for granted, and calls each hook once with its event.
std::string lua_setting() {
    std::string lua = R"(local crate, person, dog, sheep = 1, 2, 3, 4
        local point, normal, events = Vec(0, 0.5, 0), Vec(0, 1, 0), {} )";
    for (const EventType& event : gameplay_api().events) {
        lua += fmt::format("events.{} = {{ ", event.name);
        for (const Pin& field : event.fields) {
            const std::map<ValueType, const char*> values{{ValueType::thing, "person"},
                                                          {ValueType::vector, "point"},
                                                          {ValueType::text, "''"}};
            lua += fmt::format("{} = {}, ", field.name,
                               values.contains(field.type) ? values.at(field.type) : "1");
        }
        lua += "} ";
    }
    lua += R"(local add = hook.Add
        local strict = { __index = function(_, key) error("The event has no " .. key) end }
        local hook = { Run = hook.Run, Remove = hook.Remove, Add = function(event, name, work)
          add(event, name, work)
          timer.Simple(0, function() work(event == "Think" and 1 / 60 or
                                          setmetatable(events[event], strict)) end)
        end } )";
    std::ranges::replace(lua, '\n', ' ');
    return lua;
}

TEST(Manual, TheLuaRunsWithNoError) {
    const Level level = level_of({{.block = "crate"},
                                  {.block = "person", .position = {2, 0, 0}, .name = "Knight"},
                                  {.block = "dog", .position = {-6, 0, 0}, .name = "Friend"},
                                  {.block = "sheep", .position = {6, 0, 0}}});
    for (const Sample& sample : manual_samples("lua")) {
        Stage stage(level);
        ScriptKey key = ScriptKey::of_thing(ThingId{4});
        if (sample.text.contains("block.define")) {
            key = ScriptKey::of_block("sample");
            stage.edit(key, sample.text);
            stage.tick({command::Tap{stage.place("sample", {0, 0, 4})}});
            EXPECT_EQ(stage.ids().size(), 5) << sample.place;
        } else {
            stage.edit(key, lua_setting() + sample.text);
        }
        stage.wait(sample.text.contains("wait(") ? 3.5f : 0.2f);
        EXPECT_EQ(stage.error(key), "") << sample.place;
    }
}

void read_json_sample(const std::string& text) {
    const auto json = nlohmann::json::parse(text.starts_with('{') ? text : '{' + text + '}');
    const std::string format = json.value("format", "");
    if (!text.starts_with('{') || format == level_format) {
        const std::string start = R"({"format": "romp.level", "version": 4, "things": [], )";
        const Level level = or_throw(
            level_from_text(format.empty() ? start + text + '}' : text, "a", built_in_blocks()));
        EXPECT_TRUE(level.unknown.empty());
    } else if (format == "romp.settings") {
        const auto kept = nlohmann::json::parse(text_of(or_throw(parse_preferences(text, "a"))));
        for (const nlohmann::json& change : nlohmann::json::diff(kept, json)) {
            EXPECT_NE(change["op"], "add") << change;
        }
    } else if (json.contains("nodes")) {
        or_throw(graph::from_json(text, "a", &gameplay_api()));
    } else if (json.contains("title")) {
        or_throw(manifest_from_text(text, "game.json"));
    } else if (json.contains("hash")) {
        const User user;
        user.home.write("a.replay", frozen("steps.replay"));
        const auto real = user.shell("romp sim --replay a.replay --seconds 1 --report -").report();
        for (const nlohmann::json& change : nlohmann::json::diff(real, json)) {
            // Each kind of event has members of its own.
            EXPECT_TRUE(change["op"] == "replace" || change["path"].dump().contains("/events/"))
                << change;
        }
    } else {
        or_throw(mood_from_text(text, "a"));
    }
}

TEST(Manual, TheJsonIsReadAsWhatItIs) {
    for (const Sample& sample : manual_samples("json")) {
        SCOPED_TRACE(sample.place);
        EXPECT_NO_THROW(read_json_sample(sample.text));
    }
}

TEST(Manual, TheReplaysPlay) {
    for (const Sample& sample : manual_samples("replay")) {
        const User user;
        user.home.write("a.replay", sample.text);
        const Outcome outcome =
            user.shell("romp play --headless --quality quick --replay a.replay");
        EXPECT_EQ(outcome.status, 0) << sample.place << outcome.errors;
    }
}

bool is_an_excerpt(const std::string& text) {
    const auto squeezed = [](std::string code) {
        std::erase_if(code, [](char letter) { return letter == ' ' || letter == '\n'; });
        return code;
    };
    // Only a file that has its longest word can have all of it.
    const std::string word = std::ranges::max(words_in(text), {}, &std::string::size);
    return std::ranges::any_of(samples_in(checkout / "src"), [&](const std::string& source) {
        return source.contains(word) && squeezed(source).contains(squeezed(text));
    });
}

TEST(Manual, TheCppBuildsAndPlaysOrIsTakenFromTheSources) {
    const std::vector<Sample> builds = manual_samples("cmake");
    ASSERT_EQ(builds.size(), 1);
    for (const Sample& sample : manual_samples("cpp")) {
        if (!sample.text.contains("<romp/romp.hpp>")) {
            EXPECT_TRUE(is_an_excerpt(sample.text)) << sample.place;
            continue;
        }
        const User user;
        user.home.write("hop/game.json", R"({"id": "a.hop", "title": "Hop"})");
        user.home.write("hop/src/game.cpp", sample.text);
        user.home.write("hop/CMakeLists.txt", builds[0].text);
        const Outcome outcome = user.shell("romp sim hop --seconds 0.5");
        EXPECT_EQ(outcome.status, 0) << sample.place << outcome.errors;
    }
}

/// A line that has one of these isn't run, for the reason beside it.
constexpr auto exempt_commands = std::to_array<std::string_view>({
    "sudo ",       // It needs root.
    "--join ",     // It needs another machine.
    "mednafen ",   // It runs until its window is closed. The tests of cook play discs in it.
    "./run test",  // It is what runs this test.
    "/app_tests ", // So is this.
});

TEST(Manual, TheCommandsRun) {
    const User user;
    std::set<std::string> exemptions_used;
    for (const Sample& sample : manual_samples("sh")) {
        if (sample.text.contains("playstation") && !missing_console_tools().empty()) {
            continue;
        }
        std::string script = fmt::format("source '{}' '{}' '{}'\n",
                                         (checkout / "tests/guards/app/manual.sh").string(),
                                         checkout.string(), shared_cache.string());
        for (const std::string& line : lines_in(sample.text)) {
            const auto* exempt = std::ranges::find_if(
                exempt_commands, [&](std::string_view words) { return line.contains(words); });
            if (exempt == exempt_commands.end()) {
                script += line + '\n';
            } else {
                exemptions_used.emplace(*exempt);
            }
        }
        const Outcome outcome = user.shell(script);
        EXPECT_EQ(outcome.status, 0) << sample.place << '\n' << outcome.errors;
    }
    EXPECT_TRUE(exemptions_used.size() == exempt_commands.size() ||
                !missing_console_tools().empty());
}

TEST(Manual, TheCommandsWithinSentencesAreUnderstood) {
    for (const Sample& sample : commands_in_sentences()) {
        std::vector<std::string> words = words_in(sample.text);
        words.erase(words.begin());
        const Result<Request> request = parse_arguments(words);
        EXPECT_TRUE(request) << sample.place << ": " << request.error().sentence;
        for (const std::string& word : words) {
            EXPECT_TRUE(!word.starts_with("content/") || is_there(checkout / word)) << sample.place;
        }
    }
}

} // namespace
} // namespace romp::test
