// Build's browser and file dialog.
#include "screens/builder.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr std::string_view post =
    "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

PlayOptions with_packs(const Scratch& scratch) {
    for (int index = 0; index < 60; ++index) {
        scratch.write(fmt::format("packs/yard/fences/Post_{}.obj", index), post);
    }
    scratch.write("packs/yard/trees/Oak.obj", post);
    scratch.write("packs/shop/Till.obj", post);
    scratch.write("packs/shop/Torn.glb", "glTF");
    return {.packs = {scratch / "packs"}};
}

std::string cells_of(const Player& player) {
    std::string names;
    for (const ui::Control& control : player.modules().get<BuildScreen>().form().controls()) {
        names += control.kind == ui::Control::Kind::cell ? control.text + " " : "";
    }
    return names;
}

TEST(Browser, SearchesAndFiltersByPackAndCategory) {
    const Scratch scratch;
    const PlayOptions options = with_packs(scratch);
    EXPECT_EQ(cells_of(*built(Hands().step("key Ctrl+F").step("text OAK"), {}, options)), "Oak ");
    for (const Device device : every_device) {
        Hands hands(device);
        EXPECT_EQ(cells_of(*built(hands.press("build.models.pack").press("build.menu:shop"), {},
                                  options)),
                  "Till Torn ");
        hands.press("build.models.pack").press("build.menu:yard");
        hands.press("build.models.category").press("build.menu:trees");
        EXPECT_EQ(cells_of(*built(hands, {}, options)), "Oak ");
    }
}

TEST(Browser, ListsOnlyTheCellsNearTheScreen) {
    const Scratch scratch;
    const PlayOptions options = with_packs(scratch);
    EXPECT_FALSE(cells_of(*built(Hands(), {}, options)).contains("Post_9"));
    const std::string scrolled = cells_of(*built(Hands().point("yard/Post_9"), {}, options));
    EXPECT_TRUE(scrolled.contains("Post_9") && !scrolled.contains("Stairs")) << scrolled;
}

TEST(Browser, AModelIsPlacedByItsBottomCentreAndCanBePinnedForPlay) {
    const Scratch scratch;
    Hands hands;
    hands.press("yard/Oak").press("build.models.pin").press("world 2 0 1").step("key F2");
    const auto player = built(hands.drag("yard/Oak", "world -2 0 0"), {}, with_packs(scratch));
    EXPECT_TRUE(is_at(placed(*player, 1).position, {2, 0, 1}));
    EXPECT_EQ(placed(*player, 2).asset, "yard/Oak");
    EXPECT_NEAR(player->world().bounds(ThingId{2}).size().y, 2, 0.1f);
}

TEST(Browser, ADamagedModelSaysWhyAndIsNotPlaced) {
    const Scratch scratch;
    const auto player =
        built(Hands().press("shop/Torn").press("world 0 0 0"), {}, with_packs(scratch));
    player->expected_errors = player->log.error_count();
    EXPECT_EQ(player->things(), 0);
    EXPECT_TRUE(bench_of(*player).remark.has_value() && bench_of(*player).remark->is_trouble);
}

TEST(Browser, WithNoPacksAFolderCanBePicked) {
    const Scratch scratch;
    with_packs(scratch);
    Hands hands;
    hands.press("build.models.choose_folder").type((scratch / "packs").string());
    EXPECT_EQ(built(hands.press("shop/Till").press("world 0 0 0"))->things(), 1);
}

TEST(FileDialog, EnterAloneNeverWritesOverAnotherLevel) {
    const Scratch scratch;
    scratch.write("town.romp.json", level_to_text({}));
    Hands hands;
    hands.step("key Ctrl+S").type((scratch / "town").string());
    built(hands, crates_at({{}}));
    EXPECT_FALSE(scratch.read("town.romp.json").contains("crate"));
    built(hands.press("build.file.ok"), crates_at({{}}));
    EXPECT_TRUE(scratch.read("town.romp.json").contains("crate"));
}

} // namespace
} // namespace romp::test
