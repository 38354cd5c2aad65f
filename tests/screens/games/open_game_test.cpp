#include "app/modules/saved_values.hpp"
#include "app/modules/speakers.hpp"
#include "app/modules/together.hpp"
#include "audio/recording.hpp"
#include "screens/shell/visitor.hpp"
#include "ship/games.hpp"

#include <SDL3/SDL_events.h>

namespace romp::test {
namespace {

/// Its script counts the levels in `store`, and goes on from the first after a second.
struct TwoLevels : Scratch {
    TwoLevels() {
        write("game.json", manifest_with(R"(, "mode": "fly")"));
        write("levels/1.romp.json", level_with(R"({"block": "crate", "position": [0, 0, 0]})"));
        write("levels/2.romp.json", level_with(R"({"block": "pogo", "position": [0, 0, 0]})"));
        write("blocks/pogo.lua", "block.define({ label = 'Pogo', model = 'cone' })");
        write("scripts/lib/count.lua", "return function() return store.add('levels') end");
        write("scripts/main.lua", "play.addScore(require('lib.count')())\nwait(1)\nscene.next()");
    }
};

struct SavedOnTheThirdLevel : TwoLevels {
    SavedOnTheThirdLevel() {
        write("levels/3.romp.json", level_with(""));
        write("store.lua",
              R"(return { ["saved game: auto"] = { data = "precious", level = "3" } })");
    }

    PlayOptions titled() const {
        return {.level = path(), .intro = true, .store = path() / "store.lua"};
    }
};

OpenGame& game_of(const Player& player) {
    return player.modules().get<OpenGame>();
}

} // namespace

TEST(OpenGame, AScriptsWishOpensTheNextLevelWithTheScoreAndTheStore) {
    const TwoLevels folder;
    Player player("", {.level = folder.path()});
    EXPECT_TRUE(player.until(0.5f).world().systems().rules.is_on());
    EXPECT_EQ(game_of(player).role(), OpenGame::Role::playing);
    player.until(1.5f);
    EXPECT_EQ(game_of(player).level(), "2");
    EXPECT_EQ(player.world().score(), 1 + 2);
    EXPECT_EQ(player.world().things().at(ThingId{1}).block->label, "Pogo");

    game_of(player).restart();
    player.until(1.7f);
    EXPECT_EQ(game_of(player).level(), "1");
    EXPECT_EQ(player.world().score(), 3);
}

TEST(OpenGame, AScriptCanSpawnTheGamesOwnModels) {
    const TwoLevels folder;
    folder.write("models/statue.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    folder.write("scripts/main.lua", "play.spawn('statue', Vec(3, 0, 0))");
    Player player("", {.level = folder.path()});
    EXPECT_EQ(player.until(0.1f).things(), 2);
}

TEST(OpenGame, ALevelThatCannotBeReadIsReportedOnceAndPlayGoesOn) {
    const TwoLevels folder;
    folder.write("levels/2.romp.json", "{");
    Player player("", {.level = folder.path()});
    player.expected_errors = 1;
    player.until(2);
    EXPECT_EQ(game_of(player).level(), "1");
}

TEST(OpenGame, LeavingBuildSavesTheLevelAndBeginsARound) {
    const TwoLevels folder;
    Player player("0.1 key Ctrl+A\n0.2 key Delete\n0.5 key F2\n",
                  {.level = folder.path(), .mode = Mode::build});
    EXPECT_FALSE(player.until(0.4f).world().systems().rules.is_on());
    EXPECT_EQ(player.modules().get<LevelFiles>().recent().size(), 2);
    EXPECT_TRUE(folder.read("levels/1.romp.json").contains("crate"));
    EXPECT_TRUE(player.until(0.7f).world().systems().rules.is_on());
    EXPECT_FALSE(folder.read("levels/1.romp.json").contains("crate"));
}

TEST(OpenGame, AReplayCarriesOnFromTheLawnIntoAGameAndItsEditor) {
    const TwoLevels folder;
    Player player("0.5 key F2\n");
    game_of(player.until(0.1f)).go_to(folder.path());
    EXPECT_EQ(game_of(player.until(0.3f)).role(), OpenGame::Role::playing);
    EXPECT_FALSE(game_of(player).is_first());
    EXPECT_EQ(game_of(player.until(0.7f)).role(), OpenGame::Role::editing);

    game_of(player).go_to(folder / "gone/game.json");
    player.expected_errors = 1;
    EXPECT_EQ(game_of(player.until(0.9f)).role(), OpenGame::Role::editing);
    game_of(player).go_to(std::nullopt);
    EXPECT_EQ(game_of(player.until(1.1f)).game(), nullptr);
}

TEST(OpenGame, ItsTitleBeginsItOrGoesOnFromTheSaveWhichWaitingThereDoesNotSpoil) {
    const TwoLevels folder;
    folder.write("scripts/main.lua", R"(hook.Add("Began", "a", function()
        if game.loaded() then return end
        wait(0.2) game.save("auto") wait(0.4) play.addScore(5) game.save("auto") end)
        hook.Add("Shutdown", "a", function() store.add("rounds") end))");
    const PlayOptions titled{.level = folder.path(), .intro = true, .store = folder / "store.lua"};
    const auto score_after = [&](const Hands& hands) {
        const auto player = hands.run(titled, {});
        player->modules().get<SavedValues>().stop();
        return player->world().score();
    };
    EXPECT_FALSE(page_has(*Hands().wait(1).step("key Q").run(titled, {}), "continue"));
    score_after(Hands().step("key Q").wait(1));
    EXPECT_EQ(folder.read("store.lua"), "");
    EXPECT_EQ(score_after(Hands().press("menu.play").wait(0.8f)), 5);
    // Behind the title it has just saved a score of 0.
    EXPECT_EQ(score_after(Hands().wait(0.2f).press("menu.continue")), 5);
    EXPECT_FALSE(folder.read("store.lua").contains("rounds"));
    EXPECT_EQ(score_after(Hands().press("menu.continue").step("key Pause").press("menu.restart")),
              0);
}

TEST(OpenGame, ContinueBringsTheSaveWhateverTheRoundBehindTheTitleIsDoing) {
    for (const std::string mischief :
         {"game.setSpeed(3) hook.Add('Shutdown', 'a', function() game.save('auto', 'title') end)",
          "hook.Add('Tick', 'a', function() scene.next() end)",
          "hook.Add('Tick', 'a', function() game.save('auto', 'title') end)"}) {
        const SavedOnTheThirdLevel folder;
        folder.write("scripts/main.lua", "if scene.current() == '1' then " + mischief +
                                             " else play.addScore(#game.loaded()) end");
        const auto player =
            Hands().wait(0.3f).press("menu.continue").wait(0.3f).run(folder.titled(), {});
        EXPECT_EQ(game_of(*player).level(), "3") << mischief;
        EXPECT_EQ(player->world().score(), std::string_view("precious").size()) << mischief;
        player->modules().get<SavedValues>().stop();
        EXPECT_TRUE(folder.read("store.lua").contains("precious")) << mischief;
    }
}

TEST(OpenGame, ASaveIsNotOfferedWithoutItsLevelAndOutlastsOneThatWontOpen) {
    const SavedOnTheThirdLevel folder;
    folder.write("scripts/main.lua", "wait(0.2) scene.load('3')");
    folder.write("levels/3.romp.json", "{");
    {
        Player player("", {.level = folder.path(), .store = folder / "store.lua"});
        player.expected_errors = 1;
        player.until(0.5f).modules().get<SavedValues>().stop();
    }
    EXPECT_TRUE(folder.read("store.lua").contains("precious"));
    folder.write("scripts/main.lua", "");
    const auto is_offered = [&] {
        return page_has(*Hands().step("key Q").wait(0.1f).run(folder.titled(), {}), "continue");
    };
    EXPECT_TRUE(is_offered());
    std::filesystem::remove(folder / "levels/3.romp.json");
    EXPECT_FALSE(is_offered());
}

TEST(OpenGame, AContinueThatWontOpenComesBackToTheTitleWithTheSaveUnharmed) {
    const SavedOnTheThirdLevel folder;
    folder.write("levels/3.romp.json", "{");
    Player player(Hands().press("menu.continue").replay(), folder.titled());
    player.expected_errors = 1;
    // By now the round on show has wished for the second level.
    player.until(2).modules().get<SavedValues>().stop();
    EXPECT_TRUE(page_has(player, "continue"));
    EXPECT_EQ(game_of(player).level(), "1");
    EXPECT_TRUE(folder.read("store.lua").contains("precious"));
}

TEST(OpenGame, ALevelThatIsWonStaysWonThoughThePlayerQuitsAtItsCard) {
    const TwoLevels folder;
    folder.write("scripts/main.lua",
                 "if scene.current() == '1' then wait(0.3) play.addScore(4) game.win() end");
    const PlayOptions titled{.level = folder.path(), .intro = true, .store = folder / "store.lua"};
    Hands().press("menu.play").wait(0.6f).run(titled, {})->modules().get<SavedValues>().stop();
    // The pad starts on Continue.
    const auto player = Hands(Device::pad).wait(0.2f).button("a").wait(0.2f).run(titled, {});
    EXPECT_EQ(game_of(*player).level(), "2");
    EXPECT_EQ(player->world().score(), 4);
}

TEST(OpenGame, TryingLevelsOutOrPlayingAnUnlistedOneLeavesTheSaveAlone) {
    const SavedOnTheThirdLevel folder;
    folder.write("game.json", manifest_with(R"(, "levels": ["1", "2", "3"])"));
    folder.write("levels/spare.romp.json", level_with(""));
    folder.write("scripts/main.lua", "store.save(scene.current(), true) wait(0.2) game.win()");
    for (const std::string level : {"2", "3", "spare"}) {
        const bool builds = level != "spare";
        Player player(builds ? "0.1 key F2" : "", {.level = folder.path(),
                                                   .first_level = level,
                                                   .mode = builds ? Mode::build : Mode::play,
                                                   .store = folder / "store.lua"});
        EXPECT_EQ(player.until(0.6f).world().systems().rules.now().phase, Round::Phase::won);
        player.modules().get<SavedValues>().stop();
        const std::string store = folder.read("store.lua");
        EXPECT_TRUE(store.contains("precious") && store.contains(level + "\"] = true")) << store;
    }
}

TEST(OpenGame, ATrialKeepsItsOwnSaveAndOneThatIsMadeMeanwhileInAnotherWindow) {
    const SavedOnTheThirdLevel folder;
    folder.write("scripts/main.lua", R"(store.add("rounds")
        if game.loaded() then play.addScore(game.loaded())
        else wait(0.3) game.save("auto", 7) game.load("auto") end)");
    Player player("", {.level = folder.path(), .is_trial = true, .store = folder / "store.lua"});
    player.until(0.2f);
    folder.write("store.lua",
                 R"(return { ["saved game: auto"] = { data = "newer", level = "2" } })");
    EXPECT_EQ(player.until(0.8f).world().score(), 7);
    player.modules().get<SavedValues>().stop();
    const std::string store = folder.read("store.lua");
    EXPECT_TRUE(store.contains("newer") && store.contains(R"(["rounds"] = 2)")) << store;
}

TEST(OpenGame, TheStoreGoesFromLevelToLevelThoughItsFileCannotBeWritten) {
    const TwoLevels folder;
    const std::filesystem::path no_folder = folder.write("in the way", "");
    Player player("", {.level = folder.path(), .store = no_folder / "store.lua"});
    player.expected_errors = 1;
    EXPECT_EQ(player.until(1.5f).world().score(), 1 + 2);
}

TEST(OpenGame, HostingFromTheTitleGoesOnFromTheSave) {
    const SavedOnTheThirdLevel folder;
    folder.write("scripts/main.lua", "");
    Player player(
        Hands().wait(0.3f).press("menu.together").press("menu.players").press("menu.done").replay(),
        folder.titled());
    or_throw(player.until(0.1f).modules().get<Together>().host({.address = {"127.0.0.1", 0}}));
    EXPECT_EQ(game_of(player.until(3)).level(), "3");
}

TEST(OpenGame, ContinueWaitsForALevelThatIsAlreadyOnItsWay) {
    const SavedOnTheThirdLevel folder;
    Player player("", folder.titled());
    player.until(0.2f).modules().get<LevelFiles>().open({folder / "levels/1.romp.json"});
    shell_of(player).close();
    game_of(player).continue_saved();
    EXPECT_EQ(game_of(player.until(0.5f)).level(), "3");
}

TEST(OpenGame, ARoundThatIsLeftForTheTitleKeepsWhatItStoresAsItShutsDown) {
    const SavedOnTheThirdLevel folder;
    folder.write("scripts/main.lua", R"(if scene.current() == "3" then
        hook.Add("Shutdown", "a", function() store.save("best", 41) end) game.lose() end)");
    const auto player = Hands()
                            .press("menu.continue")
                            .wait(3)
                            .press("ui.leave")
                            .wait(0.2f)
                            .press("menu.play")
                            .wait(0.3f)
                            .run(folder.titled(), {});
    player->modules().get<SavedValues>().stop();
    EXPECT_EQ(game_of(*player).level(), "1");
    EXPECT_TRUE(folder.read("store.lua").contains(R"(["best"] = 41)")) << folder.read("store.lua");
}

TEST(OpenGame, TryingALevelAgainKeepsItsSaveAndComingToItAfreshReplacesIt) {
    const TwoLevels folder;
    folder.write("scripts/main.lua", "");
    Player player("", {.level = folder.path()});
    float seconds = 0.1f;
    const auto ask = [&](const std::string& line) {
        player.until(seconds += 0.1f)
            .modules()
            .get<Simulation>()
            .send(command::Try{{.name = "scripts/main"}, line});
        return player.until(seconds += tick_seconds).world().scripts().console().back().text;
    };
    const auto saved_data = [&] { return ask("store.load('saved game: auto').data"); };
    ask("scene.next()");
    ask("game.save('auto', 7), game.restart()");
    EXPECT_EQ(saved_data(), "7");
    ask("game.load('auto')");
    ask("game.restart()");
    EXPECT_EQ(ask("game.loaded()"), "7");
    ask("scene.load('1')");
    ask("scene.next()");
    EXPECT_EQ(saved_data(), "nil");
}

TEST(OpenGame, AGameThatIsDroppedOnTheWindowOpens) {
    const TwoLevels folder;
    Player player("");
    const std::string path = folder.path().string();
    SDL_Event drop{.drop = {.type = SDL_EVENT_DROP_FILE, .data = path.c_str()}};
    game_of(player.until(0.1f)).on_device_event(drop);
    ASSERT_NE(game_of(player.until(0.2f)).game(), nullptr);
    EXPECT_EQ(game_of(player).game()->manifest.title, "Hop");
}

TEST(OpenGame, ItsOwnSoundIsHeardFromWhereItIsPlayedAndToyBoxLeavesIt) {
    const TwoLevels folder;
    folder.write("sounds/ding.wav",
                 or_throw(read_file(ROMP_SOURCE_DIR "/tests/audio/tones/tone.wav", megabyte)));
    folder.write("scripts/main.lua", R"(
        for _, name in ipairs({ "birds", "breeze" }) do sound.setAmbience(name, 0) end
        wait(0.3) audio.play("ding", Vec(-6, 2, 4)))");
    Player player(
        "1 key Pause\n1.1 point picture menu.toy_box\n1.2 mouse down left\n1.3 mouse up left",
        {.level = folder.path(), .audio_out = folder / "heard.wav"});
    player.until(0.8f).modules().get<Speakers>().stop();
    const Ears ears = read_wav(folder.read("heard.wav")).between(0.35, 0.6);
    EXPECT_GT(energy(octave(ears.left, 440)), 2 * energy(octave(ears.right, 440)));
    EXPECT_EQ(game_of(player.until(1.5f)).game(), nullptr);
}

} // namespace romp::test
