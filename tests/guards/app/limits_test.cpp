// Each limit that the manual states, passed in a process that has little memory to spend.
#include "app/script_watch.hpp"
#include "assets/heightmap.hpp"
#include "assets/image.hpp"
#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "base/sidecar.hpp"
#include "exchange/open_level.hpp"
#include "game/stage.hpp"
#include "guards/samples.hpp"
#include "input/replay.hpp"
#include "ship/archive.hpp"
#include "support/mutation.hpp"
#include "support/scratch.hpp"
#include "world/moods/mood_file.hpp"

namespace romp::test {
namespace {

/// The seconds are of the processor, and are there to end a hang.
constexpr os::Sidecar::Allowance meagre{.seconds = 20, .bytes = 256 * megabyte};

/// `work` throws a `Failure`, which has these words.
void expect_refused(std::string_view words, const std::function<void()>& work) {
    const auto answer = [&](std::span<const std::byte> /*question*/) {
        const Result<> done = attempt(work);
        const std::string said = done ? "accepted" : done.error().headline();
        return Bytes(std::from_range, std::as_bytes(std::span(said)));
    };
    const auto said = os::Sidecar(answer, meagre).ask({});
    constexpr std::array mishaps{"crashed", "was too slow", "ran out of memory", "was stopped"};
    ASSERT_TRUE(said) << words << ": it " << mishaps.at(std::to_underlying(said.error()));
    EXPECT_TRUE(has({reinterpret_cast<const char*>(said->data()), said->size()}, words));
}

std::string numbered(std::string_view pattern, int count) {
    std::string all;
    for (int number = 1; number <= count; ++number) {
        all += fmt::format(fmt::runtime(pattern), number);
    }
    return all;
}

std::string little_endian(std::uint64_t number, std::size_t bytes) {
    return {reinterpret_cast<const char*>(&number), bytes};
}

/// It lists one empty file many times over, and claims that each is `size` bytes long.
std::string zip_listing(std::size_t count, std::uint32_t size, const std::string& name = "a") {
    const std::string file =
        "PK\3\4" + std::string(22, '\0') + little_endian(name.size(), 4) + name;
    const std::string list =
        repeated("PK\1\2" + std::string(20, '\0') + little_endian(size, 4) +
                     little_endian(name.size(), 2) + std::string(16, '\0') + name,
                 count);
    return file + list + "PK\5\6" + std::string(4, '\0') + repeated(little_endian(count, 2), 2) +
           little_endian(list.size(), 4) + little_endian(file.size(), 4) + std::string(2, '\0');
}

struct Limits : testing::Test {
    /// It takes no room on the disk.
    std::filesystem::path sized(std::string_view name, std::size_t bytes) const {
        auto file = scratch.write(name, "");
        std::filesystem::resize_file(file, bytes);
        return file;
    }

    void expect_level_refused(std::string_view words, const std::string& text) const {
        const auto file = scratch.write("level", text);
        expect_refused(words, [&] { or_throw(open_level(file, blocks)); });
    }

    Scratch scratch;
    Blocks blocks = built_in_blocks();
};

TEST_F(Limits, TheSizeOfEachKindOfFile) {
    using File = std::filesystem::path;
    const std::vector<std::tuple<const char*, std::size_t, std::function<void(const File&)>>> kinds{
        {"64 MB", 64 * megabyte, [&](auto& file) { or_throw(open_level(file, blocks)); }},
        {"32 MB", 32 * megabyte, [](auto& file) { or_throw(load_replay(file)); }},
        {"1 MB", megabyte, [](auto& file) { or_throw(read_manifest(file)); }},
        {"1 MB", megabyte, [](auto& file) { or_throw(ScriptWatch::open({&file, 1}, {}, {})); }},
        {"64 KB", 64 << 10, [](auto& file) { or_throw(load_mood(file)); }},
        {"256 MB", 256 * megabyte, [](auto& file) { or_throw(load_image(file)); }},
        {"256 MB", 256 * megabyte, [](auto& file) { or_throw(Importer().model(file)); }},
        {"256 MB", 512 * megabyte,
         [&](auto& file) { or_throw(import_archive(file, scratch / "shelf")); }}};
    for (const auto& [limit, bytes, read] : kinds) {
        for (const std::size_t size : {bytes + 1, std::size_t{8} << 30}) {
            expect_refused(fmt::format("limit is {}", limit), [&] { read(sized("a.obj", size)); });
        }
    }
    expect_refused("limit is 64 MB", [&] { or_throw(open_level("/dev/zero", blocks)); });
}

TEST_F(Limits, WhatALevelHolds) {
    const std::string cone = R"({"block": "cone", "position": [0, 0, 0]},)";
    const std::vector<std::pair<const char*, std::string>> cases{
        {"the limit is 100000", R"("things": [)" + repeated(cone, 100'001) + "]"},
        {"the limit is 100000", R"("things": [)" + repeated(cone, 900'000) + "]"},
        {"the limit is 2000", R"("things": [], "joints": [)" + repeated("{},", 2001) + "]"},
        {"the limit is 2000", R"("things": [], "joints": [)" + repeated("{},", 2'900'000) + "]"},
        {"the limit is 100000",
         R"("objects": [)" + repeated(R"({"asset": "A"},)", 2'000'000) + "]"},
        {"6000000 values", R"("things": [], "a": [)" + repeated("0,", 6'000'001) + "]"},
        {"64 deep", R"("things": [], "a": )" + repeated("[", 1'000'000)},
        {"10000", R"("things": [], "name": ")" + repeated("a", 10'001) + '"'},
        {"1 MB", R"("things": [], "scripts": [{"for": "level", "name": "a", "lua": ")" +
                     repeated("a", megabyte + 1) + "\"}]"},
        {"the limit is 64", R"("things": [], "terrains": [)" + repeated("{},", 65) + "]"},
        {"1 to 256", R"("things": [], "terrains": [{"columns": 257}])"},
        {"the limit is 20000", R"("things": [], "terrains": [{"patches": [)" +
                                   numbered(R"([{}, 0, "A-HA-H"],)", 20'001) + "]}]"},
        {"the limit is 256", R"("things": [], "ponds": [)" + repeated("{},", 257) + "]"}};
    for (const auto& [words, members] : cases) {
        expect_level_refused(words, R"({"format": "romp.level", "version": 4, )" + members + "}");
    }
}

TEST_F(Limits, WhatAKkeSceneHolds) {
    std::string aliases = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n";
    for (int level = 1; level < 12; ++level) {
        aliases += fmt::format("a{0}: &a{0} [{1}]\n", level,
                               repeated(fmt::format("*a{}, ", level - 1), 10));
    }
    const std::string grid = "- {asset: A, grid: {count: [100, 100]}}\n";
    const std::string graph = "objects: []\ngraph:\n";
    const std::vector<std::pair<const char*, std::string>> cases{
        {"8 MB", repeated("#", 8 * megabyte)},
        {"1000000 values", aliases},
        {"1000000 values", "a: [" + repeated("1,", 4'000'000) + "]"},
        {"256 levels", "a: " + repeated("[", 1'000'000)},
        {"256 levels", "a:\n" + repeated("- ", 1'000'000)},
        {"10000 copies", "objects: [{asset: A, grid: {count: [100000, 100000]}}]"},
        {"100000 things", "objects:\n" + repeated(grid, 1000)},
        {"the limit is 5000", graph + "  nodes: [" + repeated("{},", 5001) + "]"},
        {"the limit is 20000", graph + "  nodes: []\n  links: [" + repeated("{},", 20'001) + "]"}};
    for (const auto& [words, members] : cases) {
        expect_level_refused(words, "format: kke.scene\nversion: 1\n" + members);
    }
}

TEST_F(Limits, TheSidesOfAPictureAndTheMeasuresOfAModel) {
    // Where each header has its width. The other bytes of it are zeros already.
    for (const auto& [name, offset] :
         {std::pair{"bmp", 19}, {"dds", 17}, {"psd", 20}, {"tga", 13}}) {
        std::string bytes = frozen(fmt::format("pictures/flag.{}", name));
        bytes.at(offset) = '\x7f';
        expect_refused("8192 a side", [&] { or_throw(decode_image(bytes, "a")); });
    }
    const auto wide = scratch / "wide.png";
    or_throw(save_png({8193, 1, std::vector<std::uint8_t>(std::size_t{4} * 8193)}, wide));
    expect_refused("8192 a side", [&] { or_throw(load_image(wide)); });
    expect_refused("8192 a side", [&] { or_throw(load_heightmap(wide)); });

    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    const std::vector<std::tuple<const char*, const char*, std::string>> models{
        {"2000000", "a.gltf", R"({"accessors": [{"count": 6000003}]})"},
        {"2000000", "a.obj", corners + repeated("f 1 2 3\n", 2'000'001)},
        {"10000 m", "a.obj", corners + "v 10001 0 0\nf 1 3 4\n"},
        {"256 deep", "a.fbx", repeated("A: {\n", 1'000'000)}};
    for (const auto& [words, name, text] : models) {
        const auto file = scratch.write(name, text);
        expect_refused(words, [&] { or_throw(Importer().model(file)); });
    }
}

TEST_F(Limits, WhatAZipHolds) {
    const auto import = [&] { or_throw(import_archive(scratch / "a.zip", scratch / "shelf")); };
    const auto open = [&] { or_throw(Zip::open(scratch / "a.zip")); };
    scratch.write("a.zip", zip_listing(1, 257 * megabyte));
    expect_refused("256 MB", import);
    expect_refused("256 MB", [&] { or_throw(PackFiles().read(scratch / "a.zip/a", 256 << 20)); });
    scratch.write("a.zip", zip_listing(5001, 0));
    expect_refused("5000 files", import);
    scratch.write("a.zip", zip_listing(2'000'000, 0));
    expect_refused("5000 files", import);
    expect_refused("200000 files", open);

    const auto search = [&] { throw Failure(or_throw(scan_packs(scratch.path())).problems.at(0)); };
    scratch.write("a.zip", zip_listing(1, 513 * megabyte, "b.zip"));
    expect_refused("512 MB", search);
}

TEST_F(Limits, WhatAScriptMayAskFor) {
    // Each `must` is of an operation that refuses by giving nil or false.
    const std::string must = R"(local function must(ok) if not ok then error("no room") end end )";
    const std::vector<std::pair<const char*, std::string>> cases{
        {"was stopped", "while true do end"},
        {"memory limit", R"(local s = "x" while true do s = s .. s end)"},
        {"no room", R"(for i = 1, 201 do must(play.spawn("cone", Vec(i, 0, 0))) end)"},
        {"no room", R"(local a = play.spawn("crate")
            for i = 1, 2001 do must(play.rope(a, Vec(), nil, Vec(0, 1, 0))) end)"},
        {"too many events", R"(for i = 1, 10001 do play.sound("wood") end)"},
        {"setting each other off",
         R"(hook.Add("A", 1, function() hook.Run("A") end) hook.Run("A"))"},
        {"too many", R"(for i = 1, 1001 do hook.Add("A", i, print) end)"},
        {"too many", "for i = 1, 2001 do timer.Simple(9, print) end"},
        {"1 MB", R"(store.save("a", ("x"):rep(6e5)) store.save("b", ("x"):rep(6e5)))"},
        {"too big to keep",
         R"(local t = {} for _ = 1, 12 do t = { t, t, t, t, t, t } end store.save("a", t))"},
        {"4096 bytes", R"(net.send("a", ("x"):rep(5000)))"},
        {"1024", "local t = {} for i = 1, 1025 do t[i] = { from = Vec() } end physics.raycasts(t)"},
        {"32", R"(for i = 1, 33 do ui.define("s" .. i, {}) end)"},
        {"16", R"(for i = 1, 17 do ui.define("s" .. i, {}) ui.open("s" .. i) end)"},
        {"1000", R"(local t = {} for i = 1, 1001 do t[i] = {} end ui.define("s", t))"},
        {"too big to keep", R"(local t = {} for _ = 1, 17 do t = { t } end ui.define("s", t))"},
        {"text", R"(ui.define("s", { text = ("x"):rep(9000) }))"},
        {"1 MB", R"(ui.set("a", ("x"):rep(6e5)) ui.set("b", ("x"):rep(6e5)))"},
        {"1000", R"(for i = 1, 1001 do fx.define({ id = "e" .. i }) end)"},
        {"12",
         R"(local t = {} for i = 1, 13 do t[i] = {} end fx.define({ id = "e", layers = t }))"},
        {"no room", R"(for _ = 1, 257 do must(fx.start("smoke", Vec())) end)"},
        {"no room", R"(for _ = 1, 257 do must(sprite.picture("star", Vec())) end)"},
        {"no room", R"(for _ = 1, 257 do must(liquid.pour("water", Vec())) end)"},
        {"64", R"(for i = 1, 65 do liquid.define({ id = "l" .. i, like = "water" }) end)"},
        {"256", R"(for i = 1, 257 do ai.defineSpecies({ id = "s" .. i }) end)"},
        {"no room", R"(for i = 1, 33 do must(panel.text("left", "r" .. i, "a")) end)"},
        {"at most 128", "terrain.raise(Vec(), 129, 1)"}};
    // Lua's memory is set aside once, and isn't used until it is touched.
    Stage stage;
    for (const auto& [words, lua] : cases) {
        SCOPED_TRACE(lua);
        expect_refused(words, [&] {
            stage.load(must + lua);
            if (const std::optional<Error> error = stage.world.scripts().error_of(Stage::file())) {
                throw Failure(*error);
            }
        });
    }
}

} // namespace
} // namespace romp::test
