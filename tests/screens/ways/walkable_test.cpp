// Build's view of the walkable space, and its tools for links and volumes.
#include "screens/build/ways/walkable.hpp"
#include "screens/builder.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

std::string verdict_of(const Player& player) {
    const nav::Overview* overview = player.modules().get<Walkable>().overview();
    return overview != nullptr ? overview->verdict().words : "hidden";
}

} // namespace

TEST(Walkable, EveryDeviceAddsAVolumeAndAJumpAndSeesThemCounted) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.navigation.volume").press("world 0 0 0").press("build.deselect");
        hands.press("build.navigation.jump").press("world -1 0 1").press("world 2 0 1");
        const auto player = built(hands.wait(0.2f));
        EXPECT_TRUE(is_at(placed(*player, 2).position, {-1, 0, 1}));
        EXPECT_TRUE(is_at(placed(*player, 2).nav_link.value().to, {3, 0, 0}));
        // The volume is 20 m across, and takes in the cells on its far edges too.
        EXPECT_EQ(verdict_of(*player), "1,681 spots, and 1 link");
    }
}

TEST(Walkable, FollowsEditsAndTheProfileAndIsOnlyThereWhileAskedFor) {
    Level level;
    level.things.set(ThingId{1}, {.block = std::string(marker_id),
                                  .position = {0, 0, -4},
                                  .nav_volume = NavVolume{{11.8f, 2, 11.8f}}});
    Hands hands;
    EXPECT_EQ(verdict_of(*built(hands, level)), "hidden");
    hands.press("build.navigation.show").wait(0.1f);
    EXPECT_EQ(verdict_of(*built(hands, level)), "576 spots");
    hands.press("crate").press("world 2 0 -1").wait(0.1f);
    EXPECT_LT(std::stoi(verdict_of(*built(hands, level))), 576);
    hands.step("key Ctrl+Z").press("build.navigation.spacing").type("1").wait(0.1f);
    EXPECT_EQ(verdict_of(*built(hands, level)), "144 spots");
    EXPECT_EQ(verdict_of(*built(hands.press("build.play"), level)), "hidden");
}

} // namespace romp::test
