#include "app/modules/picture.hpp"
#include "game/stage.hpp"
#include "screens/player.hpp"
#include "screens/view/world_view.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// A world and its effects, with an effect "dots" that gives 100 a second, which live for one.
struct Watched : Stage {
    Watched() {
        load(R"(fx.define({ id = "dots", count = 7, rate = 100, life = 1,
                            light = { reach = 4 }, sound = "sizzle" }))");
        effects.follow(world);
    }

    void run(int ticks, const std::function<void(float seconds)>& each_tick = {}) {
        for (int done = 1; done <= ticks; ++done) {
            tick();
            effects.follow(world);
            if (each_tick) {
                each_tick(seconds_in(done));
            }
        }
    }

    DrawList drawn() const {
        DrawList list;
        effects.draw(list, world.now(), 1);
        return list;
    }

    EffectsView effects;
};

std::uint32_t particles_of(const DrawList& list) {
    return std::ranges::fold_left(list.sprays | std::views::transform(&Spray::count), 0U,
                                  std::plus());
}

/// The age and number of each spray, which is what changes as time goes by.
std::vector<std::pair<float, std::uint32_t>> ages_in(const Player& player) {
    std::vector<std::pair<float, std::uint32_t>> ages;
    for (const Spray& spray : player.modules().get<Picture>().list().sprays) {
        ages.emplace_back(spray.age, spray.count);
    }
    return ages;
}

class EffectsInPlay : public testing::Test {
protected:
    PlayOptions drawing() const {
        return {
            .size = Vec2(640, 360), .quality = Quality::quick, .screenshot = pictures_ / "a.png"};
    }

private:
    Scratch pictures_;
};

TEST(EffectsView, ASteadyFlowIsOneSprayWithRateTimesLifeParticlesThatDieOutAfterIt) {
    Watched lawn;
    lawn.run(180, [&](float) { lawn.effects.emit(ThingId{1}, "dots", {}); });
    EXPECT_EQ(lawn.drawn().sprays.size(), 1);
    EXPECT_NEAR(particles_of(lawn.drawn()), 100, 1);
    EXPECT_EQ(lawn.drawn().lights.size(), 1);
    EXPECT_EQ(lawn.effects.sounds().size(), 1);
    lawn.run(30);
    EXPECT_NEAR(particles_of(lawn.drawn()), 50, 1);
    EXPECT_TRUE(lawn.drawn().lights.empty());
    EXPECT_TRUE(lawn.effects.sounds().empty());
    lawn.run(31);
    EXPECT_TRUE(lawn.drawn().sprays.empty());
}

TEST(EffectsView, ParticlesAreBornAlongThePathOfASourceThatSwerves) {
    const auto path = [](float seconds) {
        return 2.0f * Vec3(sine(3 * seconds), 1, cosine(3 * seconds));
    };
    Watched lawn;
    lawn.run(120, [&](float seconds) { lawn.effects.emit(ThingId{1}, "dots", {path(seconds)}); });
    const DrawList list = lawn.drawn();
    EXPECT_NEAR(particles_of(list), 100, 8);
    EXPECT_LT(list.sprays.size(), 25);
    EXPECT_EQ(list.lights.size(), 1);
    for (const Spray& spray : list.sprays) {
        const float last = spray.interval * static_cast<float>(spray.count - 1);
        EXPECT_TRUE(
            is_near(spray.position + spray.velocity * last, path(2 - spray.age + last), 0.06f));
    }
}

TEST(EffectsView, ARowOfFiresSharesAFewLights) {
    Watched lawn;
    lawn.run(30, [&](float) {
        for (std::uint32_t fire = 1; fire <= 100; ++fire) {
            lawn.effects.emit(ThingId{fire}, "dots", {x_axis * (0.5f * static_cast<float>(fire))});
        }
    });
    const std::vector<Light> lights = lawn.drawn().lights;
    ASSERT_EQ(lights.size(), 8);
    EXPECT_GT(lights.back().position.x, 8);
    EXPECT_LT(lights.front().position.x, 2);
}

TEST(EffectsView, NonsenseShowsNothing) {
    Watched lawn;
    lawn.run(3, [&](float) {
        lawn.effects.burst("unheard of", {});
        lawn.effects.burst("dots", {.position = Vec3(std::nanf(""))});
        lawn.effects.emit(ThingId{1}, "dots", {.size = -1});
        lawn.effects.emit(ThingId{2}, "dots", {.strength = 0});
    });
    EXPECT_TRUE(lawn.drawn().sprays.empty());
    lawn.effects.burst("dots", {});
    EXPECT_EQ(particles_of(lawn.drawn()), 7);
}

TEST_F(EffectsInPlay, StandStillAndFallSilentWhilePausedAndCrawlInSlowMotion) {
    Player player("", drawing(),
                  scripted(R"(fx.play("confetti", Vec(0, 1, 0)) fx.start("fire", Vec(0, 0, 0)))"));
    auto& simulation = player.modules().get<Simulation>();
    const auto& view = player.modules().get<WorldView>();
    const auto oldest = [&] { return std::ranges::max(ages_in(player)).first; };
    const auto before = ages_in(player.until(0.5f));
    EXPECT_EQ(view.lasting_sounds().size(), 1);
    simulation.set_paused(true);
    EXPECT_EQ(ages_in(player.until(1)), before);
    EXPECT_TRUE(view.lasting_sounds().empty());

    simulation.set_paused(false);
    simulation.set_slow(true);
    player.until(1.1f);
    for (int frame = 1; frame <= 6; ++frame) {
        const float age = oldest();
        player.until(1.1f + seconds_in(frame));
        EXPECT_NEAR(oldest() - age, tick_seconds / 4, 1e-4f);
    }
}

TEST_F(EffectsInPlay, ScrubbingShowsWhatWasSeenThenAndRewindingForgetsWhatCameAfter) {
    Player player("", drawing(), scripted(R"(local fire = fx.start("fire", Vec(0, 0, 0))
        timer.Simple(2, function()
          fx.stop(fire)
          fx.play("blast", Vec(0, 1, 0))
          decal.place("scorch", Vec(0, 0, 0))
          sprite.picture("star", Vec(0, 1, 0))
        end))"));
    auto& simulation = player.modules().get<Simulation>();
    const DrawList& list = player.modules().get<Picture>().list();
    const auto burning = ages_in(player.until(1.5f));
    const auto blasted = ages_in(player.until(2.2f));
    EXPECT_TRUE(ages_in(player.until(8)).empty());
    EXPECT_FALSE(burning.empty());

    simulation.scrub_to(132);
    EXPECT_EQ(ages_in(player.until(8.1f)), blasted);
    EXPECT_EQ(list.lawn_decals.size() + list.billboards.size(), 2);
    simulation.scrub_to(90);
    EXPECT_EQ(ages_in(player.until(8.2f)), burning);
    EXPECT_EQ(list.lawn_decals.size() + list.billboards.size(), 0);

    simulation.stop_scrubbing();
    player.until(8.9f);
    EXPECT_EQ(player.world().now(), 132);
    EXPECT_EQ(std::ranges::count(list.sprays, 0.0f, &Spray::interval), 5)
        << "The layers of one blast, after its flash";
}

TEST(EffectsUnseen, AFireIsHeardInARunThatDrawsNothing) {
    const Scratch scratch;
    Player("", {.audio_out = scratch / "fire.wav"}, scripted(R"(fx.start("fire", Vec(0, 0, 0)))"))
        .until(2)
        .modules()
        .stop();
    const std::string wav = scratch.read("fire.wav");
    ASSERT_GT(wav.size(), 100'000);
    // The high byte of a quiet sample is 0 or -1.
    int loud = 0;
    for (std::size_t high = wav.size() - 99'999; high < wav.size(); high += 2) {
        loud += std::abs(static_cast<signed char>(wav[high])) > 2 ? 1 : 0;
    }
    EXPECT_GT(loud, 1000);
}

TEST_F(EffectsInPlay, TheCampfireLightsTheLawnAndATapLeavesAMarkOnTheCrateAlone) {
    Player player(
        "1 point world -3.2 0.5 0\n1.1 key Space", drawing(),
        load_level(ROMP_SOURCE_DIR "/content/levels/campfire.romp.json", built_in_blocks())
            .value());
    const DrawList& list = player.until(0.9f).modules().get<Picture>().list();
    const std::uint32_t before = particles_of(list);
    ASSERT_EQ(list.lights.size(), 1);
    EXPECT_GT(list.lights[0].colour.x, 2 * list.lights[0].colour.z);
    player.until(1.5f);
    EXPECT_GT(particles_of(list), before + 150);
    ASSERT_EQ(list.decals.size(), 1);
    const auto is_marked = [](const Instance& instance) {
        return instance.finish.decals.count > 0;
    };
    ASSERT_EQ(std::ranges::count_if(list.instances, is_marked), 1);
    EXPECT_TRUE(is_near(std::ranges::find_if(list.instances, is_marked)->transform[3],
                        player.position(5), 0.5f));
}

} // namespace
} // namespace romp::test
