#include "assets/image.hpp"
#include "cli/program.hpp"

namespace romp::test {

TEST(AssetsCommand, GivesEachFileARowAndFailsIfOneCannotBeRead) {
    const User user;
    user.home.write("packs/é \"a\"/Top.obj",
                    "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    user.home.write("packs/é \"a\"/a.mtl", "newmtl m\nmap_Kd C:\\gone.png\n");
    const auto top = nlohmann::json::parse(R"({"path": "é \"a\"/Top.obj", "triangles": 1,
        "joints": 0, "animations": 0, "size": [1, 2, 0], "missing_textures": ["gone.png"],
        "error": null, "creature": null, "rig_problem": null})");
    const Outcome good = user.shell("romp assets packs/ --json");
    EXPECT_EQ(good.status, 0) << good.errors;
    EXPECT_EQ(good.report(), nlohmann::json::array({top}));

    user.home.write("packs/Top.glb", "");
    const Outcome mixed = user.shell("cd packs && romp assets . --json");
    EXPECT_EQ(mixed.status, 1);
    EXPECT_EQ(mixed.report().at(0).at("error"), "This file is empty.");
    EXPECT_EQ(mixed.report().at(1), top);
}

TEST(AssetsCommand, SaysWhatCreatureARigIsOrWhatItLacks) {
    if (!test_data("packs")) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    const auto row_for = [](const char* name) {
        const auto folder = test_data("packs").value() / "khronos_samples" / name;
        return User().shell("romp assets --json '" + folder.string() + "'").report().at(0);
    };
    EXPECT_EQ(row_for("Fox").at("creature"), "dog");
    EXPECT_EQ(row_for("RiggedSimple").at("rig_problem"),
              "This rig has no legs: none of its bones come in a left and right pair.");
}

TEST(AssetsCommand, ATableSaysWhatEachLacksAndASheetLeavesAGapForOneThatIsUnread) {
    const User user;
    user.home.write("packs/A.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    user.home.write("packs/a.mtl", "newmtl m\nmap_Kd gone.png\n");
    user.home.write("packs/B.glb", "");
    const Outcome run = user.shell("romp assets packs --sheet sheet.png");
    EXPECT_TRUE(run.output.contains("1.00    2.00    0.00   A.obj, without \"gone.png\"\n"))
        << run.output;
    EXPECT_TRUE(run.output.contains(" B.glb: This file is empty.\n")) << run.output;
    const Image sheet = or_throw(load_image(user.home / "sheet.png"));
    std::array<int, 2> marked{};
    for (int pixel = 0; pixel < sheet.width * sheet.height; ++pixel) {
        marked.at(2 * (pixel % sheet.width) / sheet.width) +=
            sheet.rgba.at(4UZ * pixel) != sheet.rgba[0] ? 1 : 0;
    }
    EXPECT_GT(marked[0], 100);
    EXPECT_EQ(marked[1], 0);
}

} // namespace romp::test
