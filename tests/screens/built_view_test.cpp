// How the view shows what Build makes, and its thumbnails.
#include "screens/player.hpp"
#include "screens/view/thumbnails.hpp"

#include <thread>

namespace romp::test {
namespace {

constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

struct BuiltView : testing::Test {
    PlayOptions drawing() const {
        return {.packs = {scratch.path()},
                .size = Vec2(320, 240),
                .quality = Quality::quick,
                .screenshot = scratch / "a.png"};
    }

    Scratch scratch;
};

} // namespace

TEST_F(BuiltView, ShowsShapesPlaceholdersAndLampsAndInBuildHidesWhatIsHidden) {
    Level level{.settings = {.grounds = {.garden = false}}};
    level.things.set(ThingId{1}, {.block = "blockout", .stretch = {3, 1, 1}, .hidden = true});
    level.things.set(ThingId{2}, {.block = "model", .asset = "gone/Shed", .position = {6, 0, 0}});
    level.things.set(ThingId{3}, {.block = "marker", .light = Lamp{.reach = 11}});
    Player player("", drawing(), level);
    const DrawList& list = player.until(0.05f).modules().get<Picture>().list();
    ASSERT_EQ(list.instances.size(), 2);
    EXPECT_TRUE(list.instances[0].finish.gridded && !list.instances[1].finish.gridded);
    EXPECT_EQ(list.instances[0].transform[0].x, 3);
    EXPECT_EQ(list.lights.at(0).reach, 11);

    player.modules().get<Simulation>().send(command::Build{true});
    player.until(0.1f);
    ASSERT_EQ(list.instances.size(), 1);
    EXPECT_EQ(list.instances[0].transform, (Pose{{6, 0, 0}}.matrix()));
}

TEST_F(BuiltView, APinnedAssetHasACardThatPlacesIt) {
    scratch.write("town/Gate.obj", triangle);
    Player player("0.1 point picture town/Gate\n0.2 mouse down left\n0.3 point world 0 0 0\n"
                  "0.4 mouse up left",
                  {.packs = {scratch.path()}}, {.settings = {.pinned = {"town/Gate"}}});
    EXPECT_EQ(player.until(0.6f).world().things().at(ThingId{1}).block->asset, "town/Gate");
}

TEST_F(BuiltView, AKeptThumbnailNeedsNoModelAndAChangedFileGetsANewOne) {
    const std::filesystem::path file = scratch.write("town/Gate.obj", triangle);
    Player player("", drawing());
    ToyShelf shelf(player.log);
    or_throw(shelf.open_packs(std::array{scratch / "town"}));
    const Asset& gate = *shelf.catalog().all().front();
    const auto gets_a_picture = [&] {
        Thumbnails thumbnails(shelf, {.folder = scratch / "kept"});
        thumbnails.start(player.modules());
        while (shelf.status(gate).state != ToyShelf::Loading::State::failed) {
            thumbnails.compose();
            std::error_code ignored;
            for (const auto& kept :
                 std::filesystem::directory_iterator(scratch / "kept", ignored)) {
                if (kept.path().extension() == ".png" && thumbnails.of(gate) != PictureId::none) {
                    return true;
                }
            }
            thumbnails.of(gate);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return false;
    };
    player.until(0.05f);
    EXPECT_TRUE(gets_a_picture());

    const auto written = std::filesystem::last_write_time(file);
    scratch.write("town/Gate.obj", std::string(triangle.size(), '#'));
    std::filesystem::last_write_time(file, written);
    EXPECT_TRUE(gets_a_picture());
    std::filesystem::last_write_time(file, written + std::chrono::seconds(1));
    EXPECT_FALSE(gets_a_picture());
}

} // namespace romp::test
