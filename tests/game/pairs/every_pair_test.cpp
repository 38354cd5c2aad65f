// Each tool on each toy, and each toy dropped on each. ROMP_PAIRS=all tries every pair, and any
// other run a sample in which every block has a turn.
#include "base/os.hpp"
#include "base/random.hpp"
#include "game/stage.hpp"

namespace romp::test {
namespace {

struct Trial : Stage {
    /// Twice what the fastest toy, the thrown ball, is given.
    float silly_speed = 36;
};

/// The physics lets what rests sink 2 cm, which is enough to hide a sliver.
constexpr float silly_depth = 0.03f;

using Names = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

Names blocks_that(bool are_tools) {
    Names names;
    const Blocks blocks = built_in_blocks();
    for (const Block& block : blocks.all()) {
        if (block.make == Block::Make::toy && (block.kind == Block::Kind::tool) == are_tools) {
            names.push_back(block.id);
        }
    }
    return names;
}

Pairs pairs_of(const Names& firsts, const Names& seconds) {
    const bool wants_all = os::environment("ROMP_PAIRS") == "all";
    Random random(12);
    Pairs pairs;
    const int shift = random.below(static_cast<int>(firsts.size()));
    for (std::size_t second = 0; second < seconds.size(); ++second) {
        for (std::size_t first = 0; first < firsts.size(); ++first) {
            if (wants_all || first == (second + shift) % firsts.size()) {
                pairs.emplace_back(firsts[first], seconds[second]);
            }
        }
    }
    return pairs;
}

/// What is wrong with the world as it is now, or nothing.
std::string silliness_in(const Trial& stage) {
    const World& world = stage.world;
    if (const std::span<const Error> errors = world.scripts().new_errors(); !errors.empty()) {
        return errors.front().headline();
    }
    if (!world.physics().lost().empty()) {
        return "the physics lost a body";
    }
    for (const auto& [id, thing] : world.things().all()) {
        const Bounds bounds = world.bounds(id);
        const float speed = glm::length(world.systems().mover.velocity(id));
        if (!within_level(bounds.low) || !within_level(bounds.high) ||
            !(speed < stage.silly_speed)) {
            return fmt::format("{} is going at {} m/s", thing.block_id(), speed);
        }
        if (const float depth = world.physics().ground_height(bounds.centre()) - bounds.high.y;
            !thing.is_fixed() && depth > silly_depth) {
            return fmt::format("{} is {} m under the ground", thing.block_id(), depth);
        }
    }
    return {};
}

std::string silliness_within(Trial& stage, int ticks) {
    std::string found = silliness_in(stage);
    for (; ticks > 0 && found.empty(); --ticks) {
        stage.tick();
        found = silliness_in(stage);
    }
    return found;
}

/// Lets it play for long enough for a bomb to go off, and then the last second once more.
std::string what_comes_of(Trial& stage) {
    std::string found = silliness_within(stage, 90);
    const Bytes snapshot = stage.world.snapshot();
    found = found.empty() ? silliness_within(stage, 60) : found;
    if (!found.empty()) {
        return found;
    }
    const std::uint64_t hash = stage.world.hash();
    stage.world.restore(snapshot);
    stage.wait(1);
    return stage.world.hash() == hash ? "" : "it went another way after a restore";
}

Command use_of(const Block& tool, ThingId thing, ThingId other, const World& world) {
    const Bounds bounds = world.bounds(thing);
    const Vec3 point{bounds.centre().x, bounds.centre().y, bounds.high.z};
    if (tool.gesture == Block::Gesture::swing) {
        return command::Swing{thing, point, pi};
    }
    const bool links = tool.gesture == Block::Gesture::link;
    return command::Use{tool.id,
                        thing,
                        point,
                        z_axis,
                        links ? other : ThingId::none,
                        links ? world.bounds(other).centre() : Vec3()};
}

} // namespace

TEST(EveryPair, EachToolOnEachToy) {
    const Pairs pairs = pairs_of(blocks_that(true), blocks_that(false));
    for (const auto& [tool, toy] : pairs) {
        Trial stage;
        const ThingId thing = stage.place(toy, {});
        const ThingId other = stage.place("crate", x_axis * (stage.world.bounds(thing).high.x + 1));
        stage.wait(0.1f);
        stage.tick({use_of(*stage.blocks.find(tool), thing, other, stage.world)});
        EXPECT_EQ(what_comes_of(stage), "") << tool << " on " << toy;
    }
    EXPECT_GT(pairs.size(), 60);
}

TEST(EveryPair, EachToyDroppedOnEachAndBothTapped) {
    const Pairs pairs = pairs_of(blocks_that(false), blocks_that(false));
    for (const auto& [upper, lower] : pairs) {
        Trial stage;
        const ThingId below = stage.place(lower, {});
        const float top = stage.world.bounds(below).high.y;
        const ThingId above = stage.place(upper, {0.05f, top + 0.3f, 0.03f});
        EXPECT_EQ(silliness_within(stage, 30), "") << upper << " onto " << lower;
        stage.tick({command::Tap{below, y_axis * top}, command::Tap{above, y_axis * top}});
        EXPECT_EQ(what_comes_of(stage), "") << upper << " on " << lower;
    }
    EXPECT_GT(pairs.size(), 60);
}

TEST(EveryPair, EachToyCarriedOffWithACreatureOrACrateGluedToIt) {
    for (const auto& [stuck, toy] :
         pairs_of({"person", "horse", "chicken", "spider", "crate"}, blocks_that(false))) {
        Trial stage;
        // The hand goes at 22 m/s, and cracks the two like a whip.
        stage.silly_speed = 60;
        const ThingId carried = stage.place(toy, {});
        const Bounds bounds = stage.world.bounds(carried);
        const ThingId other = stage.place(stuck, x_axis * (bounds.high.x + 1.5f));
        stage.tick({use_of(*stage.blocks.find("glue"), carried, other, stage.world)});
        stage.tick({command::Grab{carried, bounds.centre(), Stage::toward(bounds.centre())},
                    command::Carry{Stage::toward({3, 0, -11})}});
        EXPECT_EQ(silliness_within(stage, 6), "") << toy << " lifted with " << stuck;
        stage.tick({command::SetDown{}});
        EXPECT_EQ(what_comes_of(stage), "") << toy << " carried with " << stuck;
    }
}

} // namespace romp::test
