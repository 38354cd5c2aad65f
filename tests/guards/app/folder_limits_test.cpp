// The limits on whole folders, passed with little memory to spend.
#include "assets/import/find_texture.hpp"
#include "assets/import/texture_cache.hpp"
#include "assets/packs.hpp"
#include "cli/program.hpp"
#include "game/stage.hpp"
#include "support/memory_cap.hpp"

namespace romp::test {
namespace {

namespace fs = std::filesystem;

struct FolderLimits : testing::Test {
    /// Names for a few empty files, which are far quicker to make than as many files.
    void fill(const fs::path& folder, int count, std::string_view extension) const {
        constexpr int most_names = 30'000;
        fs::create_directories(folder);
        fs::path file;
        for (int number = 0; number < count; ++number) {
            if (number % most_names == 0) {
                file = scratch.write(fmt::format("{}{}", folder.filename().string(), number), "");
            }
            fs::create_hard_link(file, folder / fmt::format("{}{}", number, extension));
        }
    }

    Scratch scratch;
};

TEST_F(FolderLimits, ASearchForPacksStopsAt200000Files) {
    fill(scratch / "packs/heap", 200'001, ".obj");
    const MemoryCap cap(64);
    EXPECT_TRUE(has(scan_packs(scratch / "packs/heap").error().sentence, "200000 files"));
    EXPECT_TRUE(has(scan_packs(scratch / "packs").error().sentence, "200000 files"));
    EXPECT_EQ(PackFiles().list(scratch / "packs/heap", 10)->size(), 10);
}

TEST_F(FolderLimits, ASearchForATextureStopsThreeFoldersDownAndAfter5000Files) {
    const fs::path model = scratch.write("town/house.obj", "");
    scratch.write("town/License.txt", "");
    scratch.write("town/m/b/c/near.png", "");
    scratch.write("town/m/b/c/d/far.png", "");
    const MemoryCap cap(64);
    PackFiles files;
    EXPECT_EQ(find_texture("near.png", model, files), scratch / "town/m/b/c/near.png");
    EXPECT_FALSE(find_texture("far.png", model, files));
    fill(scratch / "town/clutter", 5000, ".txt");
    EXPECT_FALSE(find_texture("near.png", model, files));
}

TEST_F(FolderLimits, TexturesStopAt1GB) {
    constexpr int side = TextureCache::largest_side;
    or_throw(save_png({side, side, std::vector<std::uint8_t>(std::size_t{4} * side * side)},
                      scratch / "a.png"));
    const MemoryCap cap(1024 + 128);
    TextureCache cache;
    std::vector<Result<ImageRef>> read;
    // What follows a picture's end makes it another one.
    for (std::string bytes = scratch.read("a.png"); read.size() < 200; bytes += ' ') {
        read.push_back(cache.decode(bytes, "a.png"));
    }
    EXPECT_EQ(std::ranges::count_if(read, &Result<ImageRef>::has_value), 64);
    EXPECT_TRUE(has(read.back().error().sentence, "the limit of 1024 MB"));
}

TEST_F(FolderLimits, AGameHas200MoodsAnd500FilesOfLua) {
    const User user;
    ASSERT_EQ(user.shell("romp new game --template blank").status, 0);
    const auto complaint = [&](const char* folder, int count, const char* name, const char* text) {
        const fs::path first = user.home.write(fmt::format("game/{}/0{}", folder, name), text);
        for (int number = 1; number < count; ++number) {
            fs::create_hard_link(first, first.parent_path() / fmt::format("{}{}", number, name));
        }
        const Outcome run =
            user.shell(fmt::format("{} romp sim game --threads 1 --seconds 1.2",
                                   MemoryCap::is_enforced ? "ulimit -d 524288;" : ""));
        EXPECT_EQ(run.status, run.errors.empty() ? 0 : 1) << run.errors;
        fs::remove_all(first.parent_path());
        return run.errors;
    };
    EXPECT_EQ(complaint("moods", 200, ".json", "{}"), "");
    EXPECT_TRUE(complaint("moods", 5000, ".json", "{}").ends_with("up to 200 moods.\n"));
    const std::string of_lua = complaint("scripts/parts", 5000, ".lua", "return 1");
    EXPECT_TRUE(of_lua.ends_with("up to 500 files of Lua.\n"));
    EXPECT_EQ(std::ranges::count(of_lua, '\n'), 1);
}

} // namespace
} // namespace romp::test
