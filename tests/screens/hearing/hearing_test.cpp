#include "app/modules/speakers.hpp"
#include "app/settings/preference_keeper.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/hearing/audience.hpp"
#include "screens/hearing/footsteps.hpp"
#include "screens/hearing/happenings.hpp"
#include "screens/hearing/ping_button.hpp"
#include "screens/hearing/pings.hpp"
#include "screens/hearing/recordings.hpp"
#include "screens/hearing/rubbing.hpp"
#include "screens/hearing/sound_marks.hpp"
#include "screens/hearing/world_sounds.hpp"

namespace romp::test {
namespace {

Preferences::Hearing& hearing_of(const Player& player) {
    return player.modules().get<PreferenceKeeper>().now().hearing;
}

TEST(Hearing, ABellInACaveRingsOnForACameraThatIsOutside) {
    const auto tail = [](Vec3 cave) {
        Level level = lawn_with("bell", {0, 0.06f, -7});
        level.things.set(ThingId{2}, {.block = "cave", .position = cave});
        const Ears ears = heard_on_lawn(
            1.6f, "sound.listenFrom() play.switch(play.nearby(Vec(0, 0, -7), 1, 'bell')[1])",
            level);
        return decibels(ears.between(0.9, 1.5).both(), ears.both());
    };
    EXPECT_GT(tail({0, 0, -7}), tail({30, 0, -7}) + 15);
}

TEST(Hearing, ASoundTakesTwoBendsRoundAZigZagAndNoneOutOfAShutRoom) {
    // A roofed passage, with a baffle from each side in turn.
    Level level;
    add_slab(level, {0, 3, 0}, {7, 0.5f, 15}, Substance::stone);
    for (const float side : {-1.0f, 1.0f}) {
        add_slab(level, {3.25f * side, 0, 0}, {0.5f, 3, 15}, Substance::stone);
        add_slab(level, {0, 0, 7.25f * side}, {6, 3, 0.5f}, Substance::stone);
        add_slab(level, {0.75f * side, 0, 1.5f * side}, {4.5f, 3, 0.4f}, Substance::stone);
    }
    const auto path_in = [](const Level& passage) {
        const World world(built_in_blocks(), passage);
        return trace_sound(SoundRays(world.systems()), {0, 1.5f, -5}, {0, 1.5f, 5});
    };
    const SoundPath open = path_in(level);
    EXPECT_EQ(open.way, SoundPath::Way::round);
    EXPECT_LT(glm::distance(flat(open.from), Vec3(-1.5f, 0, 1.5f)), 0.6f);
    // By the baffles' corners.
    EXPECT_NEAR(open.metres, 2 * std::hypot(1.5, 3.3) + 0.8 + std::hypot(3, 2.6), 0.8);

    add_slab(level, {}, {6, 3, 0.1f}, Substance::wood);
    const SoundPath shut = path_in(level);
    EXPECT_EQ(shut.way, SoundPath::Way::through);
    EXPECT_EQ(shut.wall, Substance::stone);
}

TEST(Hearing, UnderWaterAClapHasLostItsTreble) {
    const auto clap = [](const char* water) {
        return heard_on_lawn(0.9f, fmt::format("{} wait(0.4) sound.play('clap')", water)).left;
    };
    EXPECT_LT(typical_hertz(clap("water.sea(4, 0)")), typical_hertz(clap("")) / 2);
}

TEST(Hearing, APassingBuzzFallsInPitchAsDopplerSays) {
    constexpr double speed = 30;
    const Ears ears = heard_on_lawn(2.1f, R"(
        local bee = play.spawn("lamp", Vec(-30, 0.5, -1))
        sound.loop("buzz", nil, bee)
        play.gravity(bee, 0)
        hook.Add("Think", "fly", function() physics.setVelocity(bee, Vec(30, 0, 0)) end))");
    EXPECT_NEAR(pitch_hertz(ears.between(0.3, 0.7).left, 220), 220 * 343 / (343 - speed), 2);
    EXPECT_NEAR(pitch_hertz(ears.between(1.6, 2).right, 220), 220 * 343 / (343 + speed), 2);
}

TEST(Hearing, TheAmbienceMakesWayForACowAndComesBack) {
    const auto crickets = [](const char* ducks) {
        // With the voices turned right down, all that is left to measure is what they duck.
        return heard_on_lawn(2.4f, fmt::format(R"(
            sound.setAmbience("crickets", 1) sound.setVolume("voices", 0)
            sound.setEffect("ducking", {}) wait(0.4) sound.play("moo", Vec(0, 1, -2)))",
                                               ducks));
    };
    const Ears ducked = crickets("true");
    const Ears plain = crickets("false");
    const auto change = [&](double from, double to) {
        return decibels(ducked.between(from, to).both(), plain.between(from, to).both());
    };
    EXPECT_LT(change(0.6, 0.9), -5);
    EXPECT_NEAR(change(2, 2.4), 0, 0.5);
}

TEST(Hearing, AScriptsDuckLastsItsSecondsAndSparesOtherBuses) {
    const Ears ears = heard_on_lawn(1.8f, R"(
        sound.loop("buzz", Vec(0, 1.5, -2)) sound.duck("music", 0, 9)
        wait(0.5) sound.duck("effects", 0.5, 0.6))");
    const double usual = ears.between(0.3, 0.58).both();
    EXPECT_NEAR(decibels(ears.between(0.85, 1.13).both(), usual), -6, 0.5);
    EXPECT_NEAR(decibels(ears.between(1.45, 1.73).both(), usual), 0, 0.5);
}

TEST(Hearing, ACollapseInAStoneRoomNeverClips) {
    const Samples left = heard_on_lawn(1.5f, R"(
        play.spawn("cave", Vec(0, 0, 0))
        for index = 0, 31 do
          play.spawn("crate", Vec(index % 4 - 1.5, 0.6 + index // 16, index // 4 % 4 - 1.5))
        end
        for _ = 1, 20 do
          for _, name in ipairs({ "boom", "bang", "clang", "metal", "stone" }) do
            sound.play(name, Vec(-1, 1.5, 0))
          end
          wait(0.05)
        end)")
                             .left;
    const float loudest = peak_of(left);
    EXPECT_GT(loudest, 0.5f);
    EXPECT_LT(loudest, 0.95f);
    EXPECT_EQ(std::ranges::search_n(left, 3, loudest).size(), 0U);
}

TEST(Hearing, EachFootIsHeardOnWhatItComesDownOn) {
    Level level;
    add_slab(level, {0, -0.17f, -3}, {6, 0.2f, 2}, Substance::metal);
    add_slab(level, {0, -0.17f, -5}, {6, 0.2f, 2}, Substance::cloth);
    level.settings.spawn = {{0, 0, 0.1f}, 180};
    Player player("0.5 key down W\n3.7 key up W", {.mode = Mode::walk}, level);
    Footsteps footsteps;
    std::vector<Sound> steps;
    for (int tick = 1; tick < 270; ++tick) {
        const Systems& systems = player.until(seconds_in(tick)).world().systems();
        footsteps.add(systems, listener_of(systems, systems.players.acting()), steps);
    }
    std::set<Underfoot> grounds;
    for (const Sound& step : steps) {
        const float z = step.position.value().z;
        if (std::abs(z + 2) > 0.05f && std::abs(z + 4) > 0.05f) {
            const Underfoot slab = z > -4 ? Underfoot::metal : Underfoot::carpet;
            EXPECT_EQ(step.underfoot, z > -2 ? Underfoot::grass : slab) << z;
        }
        grounds.insert(step.underfoot);
    }
    EXPECT_EQ(grounds.size(), 3);
    // Some 5.6 metres, in steps of from 0.3 to 1.
    EXPECT_GT(steps.size(), 5);
    EXPECT_LT(steps.size(), 19);
}

TEST(Hearing, ABallRollsACrateScrapesAndNeitherIsHeardInTheAirOrAtRest) {
    for (const auto& [block, cue, seconds] :
         {std::tuple{"ball", Cue::roll, 1.2f}, {"crate", Cue::scrape, 0.7f}}) {
        const Scratch scratch;
        const auto script = scratch.write("shove.lua", R"(
            wait(0.5) physics.setVelocity(1, Vec(3, 0, 0))
            wait(1) physics.setVelocity(1, Vec(3, 5, 0)))");
        Player player("", {.scripts = {script}}, lawn_with(block));
        const auto rubbing = [&](float then) {
            return find_rubbing(player.until(then).world().systems(), {});
        };
        EXPECT_TRUE(rubbing(0.4f).empty()) << block;
        const PooledList<Rubbing> moving = rubbing(seconds);
        ASSERT_EQ(moving.size(), 1) << block;
        EXPECT_EQ(moving[0].sound.cue, cue) << block;
        EXPECT_TRUE(rubbing(2).empty()) << block;
    }
}

TEST(Hearing, MarksShowOnlyWhenAskedForAndSayWhatAWallHasMuffled) {
    Level level = lawn_with("cave", {0, 0, 0});
    const Scratch scratch;
    const auto script = scratch.write("noisy.lua", R"(
        sound.listenFrom(Vec(0, 1, -6))
        timer.Create("noise", 0.5, 0, function()
          sound.play("moo", Vec(6, 1, -6))
          sound.play("knock", Vec(0, 1, -1))
        end))");
    Player player("", {.scripts = {script}}, level);
    const SoundMarks& marks = player.until(0.7f).modules().get<WorldSounds>().marks();
    EXPECT_TRUE(marks.all().empty());
    hearing_of(player).marks = true;
    player.until(1.7f);
    ASSERT_EQ(marks.all().size(), 2);
    EXPECT_EQ(marks.all()[1].word, "Moo");
    EXPECT_EQ(marks.all()[1].place, Vec3(6, 1, -6));
    EXPECT_FALSE(marks.all()[1].is_muffled);
    EXPECT_TRUE(marks.all()[0].is_muffled);
}

TEST(Hearing, PingsGoRoundByKeyPadMouseAndFinger) {
    Level level = lawn_with("cave");
    level.settings.spawn = {{0, 0.06f, -1}, 180};
    for (const char* replay : {"1 key G", "0.5 pad attach\n1 pad axis lt 1",
                               "0.9 point picture ping\n1 mouse down left", ""}) {
        std::string steps = replay;
        if (steps.empty()) {
            Player scout("", {.mode = Mode::walk}, level);
            hearing_of(scout).ping_button = true;
            const Vec2 pixel =
                or_throw(scout.until(0.9f).modules().get<PingButton>().locate_picture("ping"));
            steps = fmt::format("1 finger down 1 {} {}", pixel.x / 1280, pixel.y / 720);
        }
        Player player(steps, {.mode = Mode::walk}, level);
        hearing_of(player).ping_button = true;
        const Pings& pings = player.until(2.7f).modules().get<WorldSounds>().pings();
        ASSERT_EQ(pings.blips().size(), 8) << steps;
        for (std::size_t turn = 0; turn < 8; ++turn) {
            EXPECT_EQ(pings.blips()[turn].sounding.kind,
                      turn == 4 ? Sounding::Kind::open : Sounding::Kind::wall);
        }
        EXPECT_NEAR(pings.blips()[0].sounding.metres, 1.2f, 0.1f);
        EXPECT_NEAR(pings.blips()[2].sounding.way.x, 1, 0.01f);
    }
}

TEST(Hearing, PingsWarnOfADropAheadWhileThePlayerWalksAtIt) {
    Level level;
    add_slab(level, {}, {8, 2, 8}, Substance::stone);
    level.settings.spawn = {{0, 2, 0}, 180};
    Player player("1 key down W", {.mode = Mode::walk}, level);
    hearing_of(player).pings = true;
    const Pings& pings = player.until(0.9f).modules().get<WorldSounds>().pings();
    EXPECT_TRUE(pings.blips().empty());
    player.until(2.4f);
    ASSERT_EQ(pings.blips().size(), 1);
    EXPECT_EQ(pings.blips()[0].sounding.kind, Sounding::Kind::drop);
}

TEST(Hearing, PingsForgetEarsThatWereRewoundAwayAndEndWithThePlay) {
    Audience audience({}, "wait(0.5) sound.listenFrom(nil, play.spawn('crate', Vec(0, 0, 0)))");
    Player& player = audience.player.until(0.7f);
    auto& sounds = player.modules().get<WorldSounds>();
    auto& simulation = player.modules().get<Simulation>();
    ASSERT_NE(sounds.listener().thing, ThingId::none);
    simulation.rewind(0.5f);
    EXPECT_EQ(sounds.listener().thing, ThingId::none);
    sounds.ping();
    player.until(1.2f);
    EXPECT_FALSE(sounds.pings().blips().empty());

    simulation.obey_now(command::Build{true});
    simulation.obey_now(command::Build{false});
    player.until(1.5f);
    EXPECT_TRUE(sounds.pings().blips().empty());
}

/// Those of the first tick that has any, for ears at the origin.
std::vector<Sound> sounds_made_by(const std::string& script) {
    const Scratch scratch;
    Player player("", {.scripts = {scratch.write("noise.lua", "wait(0.1) " + script)}});
    std::vector<Sound> sounds;
    for (int tick = 1; tick < 20 && sounds.empty(); ++tick) {
        add_sounds_of(player.until(seconds_in(tick)).world(), {.is_close = true}, sounds);
    }
    return sounds;
}

TEST(Hearing, OnlySoundsInUnisonMergeAndTheLoudestAtTheEarsAreKept) {
    EXPECT_EQ(sounds_made_by("for _, pitch in ipairs({ 1, 1.25, 1.5, 1.5 }) do "
                             "sound.play('bell', Vec(2, 0, 0), nil, 1, pitch) end")
                  .size(),
              3);
    const std::vector<Sound> claps =
        sounds_made_by("for x = 100, 5, -5 do sound.play('clap', Vec(x, 0, 0)) end");
    ASSERT_EQ(claps.size(), 4);
    EXPECT_EQ(claps.front().position, Vec3(5, 0, 0));
    EXPECT_EQ(claps.back().position, Vec3(20, 0, 0));
}

TEST(Hearing, OnlyASoundWithNoPlaceIsAtTheEars) {
    const auto clap = [](const char* place) {
        return heard_on_lawn(0.6f, fmt::format("sound.listenFrom(Vec(0, 1.5, 48)) wait(0.1) "
                                               "play.sound('clap', {})",
                                               place))
            .both();
    };
    // The camera is 40 m off, which is ten times as far as a sound keeps its full level.
    EXPECT_NEAR(decibels(clap("Vec(0, 4, 8)"), clap("nil")), -20, 4);
}

TEST(Hearing, AThingThatGoesIsAnEffect) {
    const auto poof = [](int volume) {
        return heard_on_lawn(
                   0.9f,
                   fmt::format("sound.setVolume('effects', {}) wait(0.4) play.remove(1)", volume),
                   lawn_with("crate"))
            .between(0.45, 0.9)
            .both();
    };
    EXPECT_LT(poof(0), poof(1) / 100);
}

TEST(Hearing, NoRaysAreSpentOnALoopWhileItIsSilent) {
    const World world(built_in_blocks(), lawn_with("cave"));
    Earshot earshot;
    const auto hum_at = [&](float volume) {
        earshot.follow(world.systems(), {.position = {0, 1.5f, -1}});
        return earshot.keep(world.systems(), {Earshot::Key::Kind::hum}, {0, 1, -9}, ThingId::none,
                            volume, 1);
    };
    for (int tick = 0; tick < 20; ++tick) {
        hum_at(0);
        EXPECT_EQ(earshot.rays_spent(), 0);
    }
    EXPECT_LT(earshot.arrival(hum_at(1))->gain, 0.5f);
}

TEST(Hearing, ARecordingStartsOnlyJustAfterAPressAndNotOnRewindingIntoOne) {
    const Scratch scratch;
    Log log;
    Recordings recordings(scratch.path());
    const auto starts_after = [&](float seconds) {
        recordings.follow(false, seconds, log);
        recordings.follow(true, 0, log);
        return recordings.file().has_value();
    };
    EXPECT_FALSE(starts_after(0));
    recordings.allow();
    EXPECT_FALSE(starts_after(0.6f));
    recordings.allow();
    EXPECT_TRUE(starts_after(0.1f));
    EXPECT_FALSE(starts_after(0)) << "One press is good for one.";

    recordings.follow(false, 0, log);
    recordings.allow();
    recordings.jump_to(true);
    recordings.follow(true, 0, log);
    EXPECT_FALSE(recordings.file());
}

TEST(Hearing, ARecordingNeverReplacesAnotherAndThereAreOnlySoMany) {
    const Scratch scratch;
    Recordings recordings(scratch.path());
    Audience audience({}, "");
    auto& speakers = audience.player.modules().get<Speakers>();
    Log& log = audience.player.log;
    scratch.write("sound-1.wav", "mine");
    recordings.allow();
    recordings.follow(true, 0, log);
    speakers.record_into(recordings.file());
    audience.player.until(0.5f);
    recordings.follow(false, 0, log);
    speakers.record_into(recordings.file());
    EXPECT_EQ(scratch.read("sound-1.wav"), "mine");
    EXPECT_EQ(read_wav(scratch.read("sound-2.wav")).left.size(), 24'000U);

    for (int number = 3; number <= Recordings::most; ++number) {
        scratch.write(fmt::format("sound-{}.wav", number), "");
    }
    recordings.allow();
    recordings.follow(true, 0, log);
    EXPECT_FALSE(recordings.file());
    audience.player.expected_errors = 1;
}

} // namespace
} // namespace romp::test
