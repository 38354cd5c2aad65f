// The breaking yard, and the smash drawer's tools in the hand and on foot.
#include "game/playground.hpp"
#include "game/report.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/hands.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

std::string_view state_called(const Player& player, std::string_view name) {
    for (const auto& [id, thing] : player.world().things().all()) {
        if (thing.origin.name == name && !thing.is_piece()) {
            return state_name(player.world(), id);
        }
    }
    return "gone";
}

} // namespace

TEST(BreakingYard, ItsButtonsBreakBurnAndMeltAndThenMendItAll) {
    const std::string path = ROMP_SOURCE_DIR "/content/levels/yard.romp.json";
    Player player(
        clicks({"picture panel.throw", "picture panel.burn", "picture panel.melt"}, 0.3f) +
            clicks({"picture panel.mend"}, 10),
        {}, level_from_text(read_file(path, megabyte).value(), path, built_in_blocks()).value());
    player.until(9.5f);
    for (const char* name : {"wood", "stone", "glass", "ceramic", "window", "wall"}) {
        EXPECT_NE(state_called(player, name), "whole") << name;
    }
    EXPECT_EQ(state_called(player, "rubber"), "whole");
    EXPECT_EQ(state_called(player, "fuse"), "burnt");
    EXPECT_EQ(state_called(player, "tower"), "melted");

    for (const auto& [id, thing] : player.until(12).world().things().all()) {
        if (!thing.block->is_creature()) {
            EXPECT_FALSE(thing.look.wear) << thing.block->id;
            EXPECT_TRUE(is_near(flat(player.world().bounds(id).centre()),
                                flat(thing.origin.position), 0.2f))
                << thing.block->id;
        }
    }
}

constexpr std::array<std::pair<const char*, const char*>, 3> harms{
    {{"gun", "broken"}, {"fire", "burning"}, {"melt", "melting"}}};

TEST(SmashTools, EachWorksByMouseFingerAndPad) {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        for (const auto& [tool, state] : harms) {
            Hands hands(device);
            hands.wait(0.2f).press(tool).press("world 0 0.5 0.4").wait(0.5f);
            EXPECT_EQ(state_name(hands.run({}, lawn_with("crate"))->world(), ThingId{1}), state)
                << tool;
        }
    }
}

TEST(SmashTools, AWalkerCannotShootTheirOwnFoot) {
    Level level;
    level.scripts.set(ScriptKey::of_level(), {"wait(0.5) player.give('gun')"});
    Hands hands(Device::pad);
    hands.press("walk").wait(1).button("rs").step("pad axis righty 1", 2);
    const auto player = hands.step("pad axis rt 1").step("pad axis rt 0", 0.3f).run({}, level);
    EXPECT_EQ(player->world().systems().show.marks().size(), 1);
    EXPECT_FALSE(player->events.contains("FellOver"));
}

TEST(SmashTools, TheBatChipsTheWall) {
    Hands hands;
    hands.wait(0.2f).press("bat").press("world 0 0.9 0.15").wait(0.6f);
    EXPECT_EQ(state_name(hands.run({}, lawn_with("brick_wall"))->world(), ThingId{1}), "broken");
}

TEST(SmashTools, EachWorksWhenItIsHeldInWalk) {
    for (const auto& [tool, state] : harms) {
        Level level = lawn_with("crate");
        level.scripts.set(ScriptKey::of_level(),
                          {fmt::format("wait(0.5) player.give('{}')", tool)});
        Hands hands;
        hands.step("key F3").wait(1).press("world 0 0.5 0.4").press("world 0 0.5 0.4").wait(0.3f);
        EXPECT_EQ(state_name(hands.run({}, level)->world(), ThingId{1}), state) << tool;
    }
}

} // namespace romp::test
