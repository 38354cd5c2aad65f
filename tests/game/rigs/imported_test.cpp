// Imported rigs as creatures: walking, falling, playing clips and holding poses.
#include "assets/rigs/puppet_maker.hpp"
#include "game/stage.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr ThingId imported{1};
constexpr ThingId built_in{2};

void supply(Stage& stage, const std::string& asset, const ModelRef& model) {
    const auto still = std::make_shared<const Block>(model_block(asset, model));
    const Block& base = *stage.blocks.find(still->fitted->block);
    stage.tick({command::Supply{still},
                command::Supply{std::make_shared<const Block>(creature_block(base, *still))}});
}

/// The lifter is the first thing, and the built-in person the second.
struct Gym : Stage {
    Gym()
        : Stage(level_of({{.block = "person", .asset = "gym/Lifter"},
                          {.block = "person", .position = {3, 0, 0}}})) {
        supply(*this, "gym/Lifter", PuppetMaker::lifter());
    }

    /// In degrees above the level.
    float left_arm(ThingId id) const {
        const BonePoses poses = world.creatures().poses(id);
        const Vec3 along =
            poses[humanoid::left_forearm].position - poses[humanoid::left_upper_arm].position;
        return to_degrees(arc_tangent(along.y, glm::length(flat(along))));
    }
    std::string marks() const {
        std::string all;
        for (const Event& event : events_of(Event::Kind::clip_marked)) {
            all += event.clip + ":" + event.text + " ";
        }
        return all;
    }
};

/// The most that any edge of the skin has grown by, in metres.
float worst_stretch(const Rigging& rigging, std::span<const Vec3> rest, std::span<const Vec3> now) {
    float worst = 0;
    for (std::size_t base = 0; const Model::Part& part : rigging.body->parts) {
        const std::vector<std::uint32_t>& corners = part.mesh.indices;
        for (std::size_t at = 0; at < corners.size(); ++at) {
            const std::size_t from = base + corners[at];
            const std::size_t to = base + corners[at - at % 3 + (at + 1) % 3];
            worst = std::max(worst, glm::distance(now[from], now[to]) -
                                        glm::distance(rest[from], rest[to]));
        }
        base += part.mesh.vertices.size();
    }
    return worst;
}

TEST_F(RealRigs, WalkFallAndGetUpWithTheirSkinOn) {
    for (const RealRig& real : real_rigs) {
        SCOPED_TRACE(real.file);
        const std::string asset(real.file);
        Stage stage(level_of({{.block = std::string(real.block), .asset = asset}}));
        supply(stage, asset, load(real));
        const FittedRig& fitted = *stage.world.things().at(imported).block->fitted;
        const float height = stage.world.creatures().find(imported)->rig->height;
        const auto skin_in = [&](const BonePoses& poses) {
            return skinned(*fitted.rigging, fitted.joints(poses));
        };
        const std::vector<Vec3> rest = skin_in(fitted.anatomy->rest_poses());
        const auto watch = [&](const std::string& line, int halves_of_a_second) {
            stage.load(line);
            for (int half = 0; half < halves_of_a_second; ++half) {
                stage.wait(0.5f);
                const std::vector<Vec3> now = skin_in(stage.world.creatures().poses(imported));
                // A coarse mesh gives over a joint. A bone that was left behind would be far worse.
                EXPECT_LT(worst_stretch(*fitted.rigging, rest, now), 0.25f * height) << line;
            }
        };
        watch("play.walk(1, Vec(1.2, 0, 0))", 4);
        EXPECT_GT(stage.position(imported).x, 1.8f);
        watch("play.walk(1) ai.remove(1)", 2);
        watch("play.stagger(1, Vec(0, 0, 9))", 2);
        EXPECT_EQ(stage.state(imported), "down");
        watch("", 12);
        EXPECT_EQ(stage.state(imported), "standing");
        const std::vector<Vec3> standing = skin_in(stage.world.creatures().poses(imported));
        EXPECT_NEAR(std::ranges::min(standing, {}, &Vec3::y).y, 0, 0.02f);
    }
}

TEST_F(RealRigs, CatchALightShoveFromAnySide) {
    for (const RealRig& real : real_rigs) {
        const std::string asset(real.file);
        std::vector<Placement> row;
        for (float x = 0; row.size() < 8; x += 12) {
            row.push_back(
                {.block = std::string(real.block), .asset = asset, .position = {x, 0, 0}});
        }
        Stage stage(level_of(row));
        supply(stage, asset, load(real));
        stage.wait(0.5f);
        stage.load("for id = 1, 8 do local way = id * math.pi / 4 "
                   "play.stagger(id, Vec(math.sin(way), 0, math.cos(way)) * 3) end");
        stage.wait(7);
        // The Knight's legs are a fifth of its height, and can't always step far enough.
        EXPECT_LE(stage.events_of(Event::Kind::fell_over).size(), asset.contains("Knight") ? 2 : 0)
            << asset;
        for (const ThingId id : stage.ids()) {
            EXPECT_EQ(stage.state(id), "standing") << asset;
        }
    }
}

TEST(ImportedCreature, TheBuiltInOneStandsInUntilItsPackComesAndItKeepsItsBonesThroughANewRecipe) {
    Stage stage(level_of({{.block = "dog", .asset = "zoo/Gronk"}}));
    const auto hip = [&] { return stage.world.creatures().find(imported)->rig->hip_height; };
    EXPECT_NEAR(hip(), stage.blocks.find("dog")->proportions.hip_height, 0.001f);
    supply(stage, "zoo/Gronk", PuppetMaker::beast().model());
    EXPECT_NEAR(hip(), 0.5f, 0.01f);
    stage.edit(ScriptKey::of_block("dog"), stage.blocks.find("dog")->text + "\nplay.say('Woof')");
    stage.wait(0.1f);
    EXPECT_EQ(stage.said(), "Woof");
    EXPECT_NEAR(hip(), 0.5f, 0.01f);
    EXPECT_EQ(stage.ask("play.isCreature(play.spawn('zoo/Gronk', Vec(4, 0, 0)))"), "true");
}

TEST(Clips, OneMovesItsOwnRigAndABorrowerAlikeAtTheSpeedAskedFor) {
    Gym gym;
    gym.load("for id = 1, 2 do models.play(id, 'Lift', true, 0.5, 0, 1) end");
    gym.wait(1);
    EXPECT_NEAR(gym.left_arm(imported), 45, 2);
    EXPECT_NEAR(gym.left_arm(built_in), 45, 2);
    gym.ask("models.play(1, 'Lift', true, 2)");
    EXPECT_NEAR(gym.left_arm(imported), 49, 3);
    gym.wait(0.5f);
    EXPECT_NEAR(gym.left_arm(imported), 49, 3);
    EXPECT_NEAR(gym.position(built_in).y, 0, 0.02f);
}

TEST(Clips, TheyFadeIntoEachOtherAndBackToTheGait) {
    Gym gym;
    gym.load("models.play(1, 'Lift', false)");
    gym.wait(2);
    EXPECT_NEAR(gym.left_arm(imported), 90, 1);
    gym.ask("models.play(1, 'Still', true, 1, 1)");
    gym.wait(0.5f);
    EXPECT_NEAR(gym.left_arm(imported), 45, 5);
    gym.ask("models.play(1)");
    gym.wait(0.5f);
    EXPECT_LT(gym.left_arm(imported), -70);
    EXPECT_TRUE(gym.world.things().at(imported).look.clips.empty());
}

TEST(Clips, MarksAreRaisedOnceEachTimeRound) {
    Gym gym;
    gym.load(R"(models.event(1, "Lift", 0.5, "half") models.event(1, "Lift", 0, "go")
        models.event(1, "Still", 0.1, "other") models.play(1, "Lift")
        hook.Add("AnimEvent", "a", function(e) play.say(e.instance .. e.clip .. e.name) end))");
    gym.wait(1.9f);
    EXPECT_EQ(gym.said(), "1Liftgo 1Lifthalf 1Liftgo 1Lifthalf");
    gym.events.clear();
    gym.ask("models.play(1, 'Still', false, 3)");
    gym.wait(2);
    EXPECT_EQ(gym.marks(), "Still:other Still:end ");
}

TEST(Clips, ARagdollStartsFromOneAndEndsIt) {
    Gym gym;
    gym.load("models.play(1, 'Still')");
    gym.wait(1);
    gym.ask("play.ragdoll(1, Vec())");
    EXPECT_NEAR(gym.left_arm(imported), 0, 15);
    EXPECT_EQ(gym.ask("models.playing(1), models.play(1, 'Lift')"), "nil, false");
}

TEST(Clips, APlacedClipPlaysAndMistakesAreExplained) {
    Gym gym;
    gym.load("play.set(1, 'surface.clip', 'Still')");
    gym.wait(0.5f);
    EXPECT_NEAR(gym.left_arm(imported), 0, 1);
    EXPECT_TRUE(
        has(gym.ask("models.play(1, 'Lyft')"), R"(There is no clip called "Lyft". There are: )"));
    EXPECT_EQ(gym.ask("models.play(play.spawn('dog', Vec(9, 0, 0)), 'Lift', true, 1, 0, 1)"),
              "false");
    EXPECT_EQ(gym.ask("table.concat(models.clips(1), ' ') == 'Lift Still'"), "true");
}

TEST(Clips, TheyGoOnTheSameFromASnapshotTakenInTheMiddleOfAFade) {
    Gym gym;
    gym.load(R"(models.event(2, "Lift", 0.6, "fall") models.play(2, "Lift", true, 1, 1, 1)
        hook.Add("AnimEvent", "a", function(e) play.ragdoll(e.instance) end))");
    gym.wait(0.3f);
    Gym other;
    other.world.restore(gym.world.snapshot());
    EXPECT_EQ(other.left_arm(built_in), gym.left_arm(built_in));
    gym.wait(1);
    other.wait(1);
    EXPECT_EQ(other.state(built_in), "down");
    EXPECT_EQ(other.world.hash(), gym.world.hash());
}

TEST(Posing, APoseIsSavedAndIsHeldWheneverTheCreatureStandsStill) {
    Gym gym;
    Placement posed = gym.world.level().things.at(imported);
    posed.turn_bone("left_upper_arm", {0, 0, 120});
    command::Revise revise;
    revise.things.set(imported, posed);
    gym.tick({revise});
    gym.wait(0.5f);
    EXPECT_GT(gym.left_arm(imported), 30);
    EXPECT_TRUE(has(level_to_text(gym.world.level()),
                    R"("bones": [{"bone": "left_upper_arm", "turn": [0, 0, 120]}])"));
    EXPECT_EQ(or_throw(level_from_text(level_to_text(gym.world.level()), "a", gym.blocks)),
              gym.world.level());

    gym.load("play.walk(1, Vec(0, 0, 1.2))");
    gym.wait(1);
    EXPECT_LT(gym.left_arm(imported), -45);
    gym.load("play.walk(1)");
    gym.wait(1.5f);
    EXPECT_GT(gym.left_arm(imported), 30);
}

} // namespace
} // namespace romp::test
