#include "assets/sculpt.hpp"
#include "base/files.hpp"
#include "cook/kitchen.hpp"
#include "cook/play/footholds.hpp"
#include "cook/sound/sound_part.hpp"
#include "cook/weighing.hpp"

namespace romp::test {
namespace {

using console::format::Foothold;

cook::GameIngredients game_with(const std::string& things, const std::string& script = "") {
    const Scratch folder;
    folder.write("game.json", R"({"id": "a.b", "title": "A", "mode": "walk"})");
    folder.write("levels/one.romp.json",
                 R"({"format": "romp.level", "version": 3, )" + things + "}");
    folder.write("scripts/main.lua", script);
    return ingredients_in(folder.path());
}

std::string first_refusal(const cook::GameIngredients& game) {
    const std::vector<cook::Snag> snags = cook::cast_game(game).snags;
    const auto found = std::ranges::find(snags, true, &cook::Snag::is_fatal);
    return found != snags.end() ? found->error.describe() : "";
}

std::vector<cook::Convex> box_at(Vec3 centre, Vec3 half) {
    return cook::convexes_of({Solid::box(centre, half)}, {}, nullptr);
}

} // namespace

TEST(Casting, OnlyWhatMayMoveOrRunsSomethingIsNotScenery) {
    const cook::GameCasting casting =
        cook::cast_game(game_with(R"("things": [
        {"id": 1, "block": "tree", "position": [0, 0, 0], "name": "Oak"},
        {"id": 2, "block": "tree", "position": [4, 0, 0], "name": "Elm"},
        {"id": 3, "block": "tree", "position": [8, 0, 0], "parent": 2},
        {"id": 4, "block": "crate", "position": [0, 0, 4]},
        {"id": 5, "block": "door", "position": [0, 0, 8]},
        {"id": 6, "block": "ramp", "position": [4, 0, 8]}])",
                                  R"(play.turn(play.find("Elm"), 9) play.spawn("coin"))"));
    ASSERT_TRUE(casting.is_fit());
    const cook::Casting& level = casting.levels.at(0);
    EXPECT_EQ(level.cast.scenery, (std::vector{ThingId{1}, ThingId{6}}));
    EXPECT_EQ(level.actors.at(ThingId{2}).look, level.actors.at(ThingId{3}).look);
    ASSERT_EQ(level.spawned.size(), 1);
    EXPECT_EQ(casting.scripts.at(level.spawned[0].script.value()).title, "coin.lua");
}

TEST(Casting, ARefusalNamesTheThingOrTheLineAndWhatToDo) {
    const std::string bomb = first_refusal(game_with(
        R"("things": [{"id": 7, "block": "bomb", "name": "Big one", "position": [0, 0, 0]}])"));
    EXPECT_TRUE(bomb.starts_with("bomb.lua:") &&
                bomb.contains(R"(The bomb "Big one" (thing 7) in one)"))
        << bomb;
    const std::string line = first_refusal(game_with(R"("things": [])", "\nliquid.clear()"));
    EXPECT_TRUE(line.contains("main.lua:2") && line.contains("liquid.clear")) << line;
    EXPECT_TRUE(
        first_refusal(game_with(R"("things": [], "terrains": [{"seed": 3}])")).contains("endless"));
    EXPECT_TRUE(
        first_refusal(
            game_with(R"("things": [{"id": 2, "block": "tree", "position": [2000, 0, 0]}])"))
            .contains("(thing 2) is more than 900 m"));

    std::string crowd;
    for (int id = 1; id <= 25; ++id) {
        crowd += fmt::format(R"({}{{"id": {}, "block": "person", "position": [{}, 0, 0]}})",
                             id > 1 ? "," : "", id, id);
    }
    EXPECT_TRUE(first_refusal(game_with(R"("things": [)" + crowd + "]"))
                    .contains("(thing 25) is one too many"));
}

TEST(Casting, ALevelThatIsTooBigBlamesTheKindThatTakesMostAndNotTheBiggestOne) {
    const cook::GameIngredients game = game_with(R"("things": [
        {"id": 1, "block": "boulder", "position": [0, 0, 0]},
        {"id": 2, "block": "tree", "position": [4, 0, 0]},
        {"id": 3, "block": "tree", "position": [8, 0, 0]}])");
    cook::CookedParts parts;
    parts.picture.part.resize(2 * megabyte);
    for (const auto& [id, kilobytes] : {std::pair{1, 900}, {2, 400}, {3, 400}}) {
        parts.picture.scenery.set(static_cast<ThingId>(id), {.memory = kilobytes * 1024uz});
        parts.play.shapes.set(static_cast<ThingId>(id), id > 1 ? 100 * 1024 : 0);
    }
    const cook::Snag snag =
        cook::weigh(game.levels[0], cook::cast_game(game).levels[0], parts, 1024).snags.at(0);
    EXPECT_TRUE(
        snag.error.sentence.starts_with("RAM: this level needs 2,049 of 2,048 KB. The tree (thing "
                                        "2) and 1 more like it take the most, 1,000 KB."))
        << snag.error.sentence;
    EXPECT_EQ(snag.thing, ThingId{2});
}

TEST(Convex, ACylindersSidesStayWithinFourCentimetresOfIt) {
    const cook::Convex drum =
        cook::convexes_of({Solid::cylinder({0, 1, 0}, 2, 2)}, {{5, 0, 0}}, nullptr).at(0);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Vec3 out = turn_by_yaw(from_degrees(static_cast<float>(degrees))) * z_axis;
        EXPECT_NEAR(drum.span_at(Vec3(5, 0, 0) + out * 1.99f, 0).value().top, 2, 0.001);
        EXPECT_FALSE(drum.span_at(Vec3(5, 0, 0) + out * 2.041f, 0));
    }
}

TEST(Footholds, AThinWallPartsTheCellsEitherSideAndABridgeHasAFloorUnderIt) {
    std::vector<cook::Convex> scenery = box_at({0, 1, 0}, {0.03f, 1, 200});
    scenery.append_range(box_at({50, 3, 0}, {5, 0.1f, 5}));
    // So wide that its cells are 2 m or more, and no cell's middle is near the wall.
    const cook::FootholdMap map =
        cook::find_footholds({{-100, 0, -100}, {100, 0, 100}}, {}, scenery);
    const float cell = static_cast<float>(map.grid.cell.raw()) / Fixed::one;
    ASSERT_GT(cell, 2);
    int on_the_bridge = 0;
    for (const Foothold& each : map.footholds) {
        const float x = -100 + (static_cast<float>(each.column) + 0.5f) * cell;
        if (each.height > 0) {
            on_the_bridge += each.height == std::lround(3.1 * 128) ? 1 : 0;
        } else if (each.column + 1 < map.grid.columns) {
            EXPECT_EQ((each.sides >> Foothold::more_x & 1) == 0, x < 0 && x + cell > 0) << x;
        }
    }
    EXPECT_NEAR(on_the_bridge, 100 / (cell * cell), 8);
}

TEST(Convex, AModelsOwnTrianglesBecomeThinSlabsAndAFineOneIsMadeCoarser) {
    const auto slabs_of = [](const sculpt::Piece& piece) {
        const ModelRef model = sculpt::finish({piece.part()});
        return cook::convexes_of({{.kind = Solid::Kind::mesh, .half_size = Vec3(2)}}, {},
                                 model.get());
    };
    const std::vector<cook::Convex> ball = slabs_of(sculpt::ellipsoid(Vec3(1), 96));
    EXPECT_LT(ball.size(), 1000);
    float top = 0;
    for (const cook::Convex& slab : ball) {
        top = std::max(top, slab.span_at({0.5f, 0, 0}, 0).value_or(cook::Convex::Span{}).top);
        // It is hollow.
        const auto span = slab.span_at({}, 0);
        EXPECT_TRUE(!span || span->bottom > 1 || span->top < -1);
    }
    EXPECT_NEAR(top, std::sqrt(4 - 0.25f), 0.15f);
}

TEST(ConsoleSounds, AGamesOwnIsCookedOnlyIfAScriptNamesIt) {
    const Scratch game;
    game.write("sounds/ding.wav",
               or_throw(read_file(ROMP_SOURCE_DIR "/tests/audio/tones/tone.wav", megabyte)));
    game.write("sounds/broken.wav", "RIFF");
    cook::Larder larder = shared_larder();
    const auto memory_for = [&](const cook::Mentions& names) {
        return cook::cook_sound(names, game.path(), larder).memory;
    };
    const std::size_t once = memory_for({"ding"});
    EXPECT_GT(once, memory_for({}) + 500);
    EXPECT_EQ(memory_for({"ding", "sounds/ding.wav"}), once);
    EXPECT_EQ(attempt([&] { memory_for({"broken"}); }).error().source, game / "sounds/broken.wav");
}

} // namespace romp::test
