// What has been released must go on working. The files are in tests/frozen.
#include "app/settings/preferences_file.hpp"
#include "assets/heightmap.hpp"
#include "assets/image.hpp"
#include "cli/arguments.hpp"
#include "cli/program.hpp"
#include "exchange/open_level.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/stage.hpp"
#include "guards/app/commands.hpp"
#include "guards/samples.hpp"
#include "script/graph/convert.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// The script starts among copies of the frozen files.
Outcome with_frozen_files(const std::string& script) {
    Outcome outcome =
        User().shell(fmt::format("set -e; cp -r '{}'/. .; {}", frozen_folder.string(), script));
    EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
    return outcome;
}

const nlohmann::json* called(const nlohmann::json& list, const nlohmann::json& name) {
    const auto found = std::find_if(
        list.begin(), list.end(), [&](const nlohmann::json& each) { return each["name"] == name; });
    return found == list.end() ? nullptr : &*found;
}

/// An input may become optional or gain choices, and an output may stop being optional.
void expect_pin_kept(const nlohmann::json& old, const nlohmann::json& now, bool is_input) {
    EXPECT_EQ(now["name"], old["name"]);
    EXPECT_EQ(now["type"], old["type"]);
    EXPECT_EQ(now.value("repeats", false), old.value("repeats", false));
    EXPECT_TRUE(now["optional"] == old.value("optional", false) || now["optional"] == is_input);
    for (const nlohmann::json& choice : old.value("choices", nlohmann::json::array())) {
        EXPECT_TRUE(std::ranges::contains(now.value("choices", nlohmann::json()), choice))
            << choice;
    }
}

void expect_signature_kept(const nlohmann::json& old, const nlohmann::json& now) {
    EXPECT_TRUE(now["console"] == true || !old.value("console", false));
    EXPECT_EQ(now.value("positional", false), old.value("positional", false));
    for (const std::string side : {"inputs", "outputs", "fields"}) {
        const nlohmann::json was = old.value(side, nlohmann::json::array());
        const nlohmann::json is = now.value(side, nlohmann::json::array());
        ASSERT_GE(is.size(), was.size()) << side;
        for (std::size_t pin = 0; pin < is.size(); ++pin) {
            if (pin < was.size()) {
                expect_pin_kept(was[pin], is[pin], side == "inputs");
            } else if (side == "inputs") {
                EXPECT_EQ(is[pin]["optional"], true) << is[pin];
            }
        }
    }
}

TEST(Frozen, NoFileHasBeenEditedAndEachIsListed) {
    with_frozen_files("sha256sum --check --quiet SHA256SUMS");
    EXPECT_EQ(lines_in(frozen("SHA256SUMS")).size() + 1, files_in(frozen_folder).size());
}

TEST(Frozen, EveryOperationAndEventKeepsItsSignature) {
    const nlohmann::json released = nlohmann::json::parse(frozen("api.json"));
    const nlohmann::json today = User().shell("romp api --json").report();
    for (const char* list : {"operations", "events"}) {
        for (const nlohmann::json& old : released[list]) {
            SCOPED_TRACE(old["name"].dump());
            const nlohmann::json* now = called(today[list], old["name"]);
            ASSERT_NE(now, nullptr);
            expect_signature_kept(old, *now);
        }
    }
}

TEST(Frozen, EveryCommandAndFlagIsUnderstood) {
    for (const std::string& line : lines_in(frozen("commands.txt"))) {
        const Result<Request> request = parse_arguments(words_in(line));
        EXPECT_TRUE(request) << line << ": " << request.error().sentence;
    }
}

TEST(Frozen, AGameInLuaPlaysAndResumesItsSaveFromItsFolderAndFromItsArchive) {
    for (const char* game : {"game", "game.romp"}) {
        const Outcome outcome = with_frozen_files(
            fmt::format("romp sim {} --store store.lua --seconds 1 --report -", game));
        EXPECT_EQ(outcome.report()["said"].dump(),
                  R"(["hello pogo","true","down Ana","true","true","cellar 40 7","brass"])");
        EXPECT_FALSE(outcome.errors.contains("no mood")) << outcome.errors;
    }
}

TEST(Frozen, AGameInCppBuildsAndPlays) {
    EXPECT_EQ(with_frozen_files("romp sim cpp_game --seconds 1 --report -").report()["said"].dump(),
              R"(["falls 1","true","whole 1"])");
}

TEST(Frozen, AReplayOfEveryKindOfStepPlaysAndItsReportHasEveryMember) {
    const nlohmann::json report =
        with_frozen_files("romp sim --replay steps.replay --seconds 2 --report -").report();
    for (const char* member :
         {"/tick", "/hash", "/score", "/round/state", "/round/level", "/round/lives", "/said",
          "/players/0/number", "/players/0/name", "/players/0/may", "/errors", "/things/0/id",
          "/things/0/asset", "/things/0/position/2", "/things/0/size/2", "/things/0/state",
          "/events/0/tick", "/events/0/name", "/events/0/target"}) {
        EXPECT_TRUE(report.contains(nlohmann::json::json_pointer(member))) << member;
    }
    EXPECT_EQ(report["things"][0]["block"], "person");
}

TEST(Frozen, AGraphGivesTheLuaThatItWasMadeFrom) {
    EXPECT_EQ(with_frozen_files("romp graph to-lua graph.json").output, frozen("graph.lua"));
}

TEST(Frozen, EverySettingIsRead) {
    const std::string text = frozen("settings.json");
    const auto written = nlohmann::json::parse(text_of(or_throw(parse_preferences(text, "a"))));
    const nlohmann::json settings = nlohmann::json::parse(text).flatten();
    for (const auto& [path, value] : settings.items()) {
        EXPECT_EQ(written.at(nlohmann::json::json_pointer(path)), value) << path;
    }
}

TEST(Frozen, EveryMemberOfALevelIsUnderstoodAndKept) {
    const std::string text = frozen("levels/every_member.romp.json");
    const Level level = or_throw(level_from_text(text, "a", built_in_blocks()));
    EXPECT_TRUE(level.unknown.empty());
    for (const auto& [id, thing] : level.things) {
        EXPECT_TRUE(thing.unknown.empty()) << std::to_underlying(id);
    }
    nlohmann::json written = nlohmann::json::parse(level_to_text(level));
    written["version"] = 4;
    EXPECT_EQ(nlohmann::json::diff(nlohmann::json::parse(text), written).dump(), "[]");
}

TEST(Frozen, KkesSceneAndWhatItWasConvertedToPlayAndKeepTheirBlocksInPlace) {
    for (const char* name : {"kke/garden.scene.yaml", "levels/with_layouts.romp.json"}) {
        const OpenedLevel opened = or_throw(open_level(frozen_folder / name, built_in_blocks()));
        EXPECT_TRUE(opened.notes.empty());
        EXPECT_EQ(opened.level.things.size(), 10);
        const Script& script = opened.level.scripts.at(ScriptKey::of_level());
        const auto graph = or_throw(graph::from_lua(script.text, script.layout, gameplay_api()));
        EXPECT_TRUE(std::ranges::contains(graph.nodes, Vec2(800, 200), &graph::Node::position));
        Stage stage(opened.level);
        stage.wait(1.5f);
        EXPECT_EQ(stage.said(), "Welcome");
    }
    const auto layout =
        or_throw(open_level(frozen_folder / "kke/sandbox.layout.json", built_in_blocks()));
    EXPECT_EQ(layout.level.things.at(ThingId{1}).breakable,
              (Breakable{.material = "wood", .seed = 12}));
}

TEST(Frozen, PicturesAndHeightmapsAreReadTheRightWayUp) {
    for (const std::string& name : files_in(frozen_folder / "pictures")) {
        const Image flag = or_throw(load_image(frozen_folder / "pictures" / name));
        ASSERT_EQ(flag.rgba.size(), 4 * 4 * 4) << name;
        EXPECT_NEAR(flag.rgba[0], 255, 8) << name;
        EXPECT_NEAR(flag.rgba[62], 255, 8) << name;
    }
    const Heightmap map = or_throw(load_heightmap(frozen_folder / "heights.png"));
    EXPECT_EQ(map.greys, (std::vector<std::uint16_t>{0, 1000, 2000, 65535}));
    EXPECT_EQ(map.range, Vec2(-1.5f, 3));
}

} // namespace
} // namespace romp::test
