#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "assets/rigging.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fstream>

namespace romp::test {
namespace {

constexpr std::string_view corners = "v 4 1 0\nv 6 1 0\nv 4 4 0\n";

std::size_t triangles(const Model& model) {
    std::size_t count = 0;
    for (const Model::Part& part : model.parts) {
        count += part.mesh.indices.size() / 3;
    }
    return count;
}

/// A triangle facing +Z, with corners at the origin and a metre along X and Y.
std::string gltf(std::string_view node,
                 std::string_view buffer = "data:application/octet-stream;base64,"
                                           "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA") {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"mesh": 0, {}}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 36}}],
        "buffers": [{{"byteLength": 36, "uri": "{}"}}]}})",
                       node, buffer);
}

/// A triangle that reaches 2 units along X and 3 along Z.
std::string fbx(int centimetres_per_unit, bool z_is_up) {
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7400
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",{}
    P: "FrontAxis", "int", "Integer", "",{}
    P: "FrontAxisSign", "int", "Integer", "",{}
    P: "UnitScaleFactor", "double", "Number", "",{}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::a", "Mesh" {{
    Vertices: *9 {{
      a: 0,0,0,2,0,0,0,0,3
    }}
    PolygonVertexIndex: *3 {{
      a: 0,1,-3
    }}
  }}
  Model: 2, "Model::a", "Mesh" {{
    Version: 232
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
}}
)",
                       z_is_up ? 2 : 1, z_is_up ? 1 : 2, z_is_up ? -1 : 1, centimetres_per_unit);
}

struct Import : testing::Test {
    ModelRef load(std::string_view name, std::string_view contents) {
        return load(scratch.write(name, contents));
    }

    ModelRef load(const std::filesystem::path& path) {
        const Imported imported = or_throw(importer.model(path));
        problems.append_range(imported.problems);
        return imported.model;
    }

    ModelRef load_textured(std::string_view texture) {
        scratch.write("pack/models/a.mtl",
                      fmt::format("newmtl m\nKd 0.5 0 0\nmap_Kd {}\n", texture));
        return load("pack/models/a.obj",
                    fmt::format("mtllib a.mtl\nusemtl m\n{}vt 0 0.25\nf 1/1 2/1 3/1\n", corners));
    }

    std::string complaint(std::string_view name, std::string_view contents,
                          ImportLimits limits = {}) {
        const auto model = importer.model(scratch.write(name, contents), limits);
        EXPECT_TRUE(model || model.error().source == (scratch / name).string());
        return model ? "none" : model.error().sentence;
    }

    Scratch scratch;
    Importer importer;
    std::vector<Error> problems;
};

TEST_F(Import, AModelStandsOnItsOrigin) {
    const ModelRef model = load("a.OBJ", fmt::format("{}f 1 2 3\n", corners));
    EXPECT_EQ(model->bounds.low, Vec3(-1, 0, 0));
    EXPECT_EQ(model->bounds.high, Vec3(1, 3, 0));
    EXPECT_EQ(model->origin, Vec3(-5, -1, 0));
    EXPECT_EQ(model->parts.at(0).mesh.vertices.at(0).position, Vec3(-1, 0, 0));
}

TEST_F(Import, AMirroredNodeStillFacesOutward) {
    const ModelRef model = load("a.gltf", gltf(R"("scale": [-2, 1, 1])"));
    EXPECT_EQ(model->bounds.size(), Vec3(2, 1, 0));
    EXPECT_EQ(model->parts.at(0).mesh.vertices.at(0).normal, z_axis);
}

TEST_F(Import, FbxUnitsAndAxesBecomeMetresWithYUp) {
    EXPECT_LT(glm::distance(load("a.fbx", fbx(1, false))->bounds.size(), Vec3(0.02f, 0, 0.03f)),
              1e-5f);
    EXPECT_LT(glm::distance(load("a.fbx", fbx(100, false))->bounds.size(), Vec3(2, 0, 3)), 1e-5f);
    EXPECT_LT(glm::distance(load("a.fbx", fbx(10, true))->bounds.size(), Vec3(0.2f, 0.3f, 0)),
              1e-5f);
}

TEST_F(Import, ATextureIsFoundHoweverItIsNamedAndIsShared) {
    ASSERT_TRUE(save_png({1, 1, {1, 2, 3, 255}}, scratch.write("pack/Textures/Old Wood.png", "")));
    const ModelRef first = load_textured("../Textures/Old Wood.png");
    const Model::Part& part = first->parts.at(0);
    ASSERT_NE(part.material.texture.picture, nullptr);
    EXPECT_EQ(part.material.colour, Vec4(1));
    EXPECT_EQ(part.mesh.vertices.at(0).uv, Vec2(0, 0.75f));
    for (const char* name : {R"(C:\Users\Ann\Export\Old Wood.png)", R"(..\textures\OLD WOOD.PNG)",
                             "Old%20Wood.png", "Old Wood.psd"}) {
        EXPECT_EQ(load_textured(name)->parts.at(0).material.texture.picture,
                  part.material.texture.picture)
            << name;
    }
    EXPECT_TRUE(problems.empty());
}

TEST_F(Import, AnArtistsWorkingFileIsPlayedByTheFirstPictureMadeFromIt) {
    for (const auto& [name, red] :
         {std::pair("City_Normals", 1), {"Alts/City_01_A", 2}, {"Alts/City_02_A", 3}}) {
        or_throw(save_png({1, 1, {static_cast<std::uint8_t>(red), 0, 0, 255}},
                          scratch.write(fmt::format("pack/Textures/{}.png", name), "")));
    }
    const Material material = load_textured(R"(U:\Work\City.psd)")->parts.at(0).material;
    ASSERT_TRUE(material.texture.picture && material.takes_variant);
    EXPECT_EQ(material.texture.picture->rgba.at(0), 2);
}

TEST_F(Import, ATextureTransformIsWorkedIntoTheVertices) {
    or_throw(save_png({1, 1, {0, 0, 0, 255}}, scratch / "a.png"));
    std::string text = gltf(R"("name": "a")");
    const auto put_after = [&](std::string_view place, std::string_view added) {
        text.insert(text.find(place) + place.size(), added);
    };
    // Read as pairs, the buffer holds the UVs (0, 0), (0, 1) and (0, 0).
    put_after(R"("POSITION": 0)", R"(, "TEXCOORD_0": 1)");
    put_after(R"("primitives": [{)", R"("material": 0, )");
    put_after(R"("VEC3"})",
              R"(, {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"})");
    put_after("{", R"("extensionsUsed": ["KHR_texture_transform"], "images": [{"uri": "a.png"}],
        "textures": [{"source": 0}], "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {
        "index": 0, "extensions": {"KHR_texture_transform":
        {"offset": [0.25, 0.5], "rotation": 1.5707963, "scale": [2, 3]}}}}}],)");
    const Mesh mesh = load("a.gltf", text)->parts.at(0).mesh;
    EXPECT_LT(glm::distance(mesh.vertices.at(0).uv, Vec2(0.25f, 0.5f)), 1e-4f);
    EXPECT_LT(glm::distance(mesh.vertices.at(1).uv, Vec2(3.25f, 0.5f)), 1e-4f);
}

TEST_F(Import, ATextureIsFoundInAnyAlphabetAndAnywhereInItsOwnPack) {
    const auto is_found = [&](const std::string& file, std::string_view name) {
        or_throw(save_png({1, 1, {1, 2, 3, 255}}, scratch.write(file, "")));
        return load_textured(name)->parts.at(0).material.texture.picture != nullptr;
    };
    EXPECT_TRUE(is_found("pack/models/дерево.png", R"(C:\Текстуры\ДЕРЕВО.png)"));
    EXPECT_TRUE(is_found("pack/models/cafe\u0301.png", "CAFÉ.png"));
    EXPECT_TRUE(is_found("pack/models/Tür.png", "T\xfcr.png"));
    EXPECT_TRUE(is_found("pack/models/red wall.png", R"("red wall.png")"));
    EXPECT_TRUE(is_found("pack/Art/Atlas/atlas.png", R"(D:\atlas.png)"));
    EXPECT_TRUE(is_found("pack/Textures/only.psd", R"(D:\only.psd)"));
    EXPECT_FALSE(is_found("other/Art/theirs.png", "theirs.png"));
}

TEST_F(Import, AModelSavedByAWindowsEditorLoads) {
    EXPECT_EQ(complaint("a.gltf", "\xef\xbb\xbf" + gltf(R"("name": "a")")), "none");
    std::string wide = "\xff\xfe";
    for (const char letter : fmt::format("{}f 1 2 3", corners)) {
        wide += {letter, 0};
    }
    EXPECT_EQ(complaint("a.obj", wide), "none");
}

TEST_F(Import, AMissingOrDamagedTextureLeavesThePlainColourAndIsReported) {
    scratch.write("pack/models/torn.png", "\x89PNG and no more");
    EXPECT_EQ(load_textured(R"(C:\gone.png)")->parts.at(0).material.colour, Vec4(0.5f, 0, 0, 1));
    EXPECT_EQ(load_textured("torn.png")->parts.at(0).material.texture.picture, nullptr);
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].sentence, "Its texture \"gone.png\" is missing.");
    EXPECT_EQ(problems[1].sentence, "This picture is damaged.");
}

TEST_F(Import, BadFilesAreRefusedWithTheCause) {
    const std::string damaged = "This model is damaged or cut short.";
    EXPECT_EQ(complaint("a.glb", ""), "This file is empty.");
    EXPECT_EQ(complaint("a.stl", "solid"), "This isn't a glTF, GLB, FBX or OBJ file.");
    EXPECT_EQ(complaint("a.glb", "glTF, but only in name"), damaged);
    EXPECT_EQ(complaint("a.gltf", gltf(R"("name": "a")").substr(0, 200)), damaged);
    EXPECT_EQ(complaint("a.fbx", "Kaydara FBX Binary  "), damaged);
    EXPECT_EQ(complaint("a.obj", fmt::format("{}f 1 2 9\n", corners)), damaged);
    for (const char* end : {"f 1/1 2/1 3/", "f 1/1 2/1 3", "f 1 2", "v 1 2 3."}) {
        EXPECT_EQ(complaint("a.obj", fmt::format("{}vt 0 0\nf 1 2 3\n{}", corners, end)), damaged)
            << end;
    }
    EXPECT_EQ(complaint("a.obj", fmt::format("mtllib gone.mtl\n{}f 1 2 9\n", corners)), damaged);
    EXPECT_TRUE(complaint("a.fbx", "version https://git-lfs.github.com/spec/v1\n").contains("LFS"));
    EXPECT_TRUE(complaint("a.fbx", "FBXHeaderExtension: {\n FBXVersion: 6100\n}\n")
                    .contains("before 2011"));
    EXPECT_EQ(complaint("a.obj", fmt::format("{}l 1 2\n", corners)),
              "This model has no triangles.");
    EXPECT_EQ(complaint("a.gltf", gltf(R"("scale": [0, 0, 0])")), "This model has no size.");
    EXPECT_EQ(complaint("a.gltf", gltf(R"("name": "a")", "gone.bin")),
              "This model needs \"gone.bin\", which can't be read.");
    scratch.write("nan.bin", std::string(36, '\xff'));
    EXPECT_TRUE(complaint("a.gltf", gltf(R"("name": "a")", "nan.bin")).contains("finite"));
    EXPECT_FALSE(importer.model(scratch / "missing.glb"));
}

TEST_F(Import, EachLimitIsStated) {
    const std::string square = fmt::format("{}v 6 4 0\nf 1 2 4 3\n", corners);
    EXPECT_EQ(complaint("a.obj", square, {.triangles = 2}), "none");
    EXPECT_TRUE(complaint("a.obj", square, {.triangles = 1}).contains("the limit is 1."));
    EXPECT_TRUE(complaint("a.obj", square, {.polygon_corners = 3}).contains("the limit is 3."));
    EXPECT_TRUE(complaint("a.obj", square, {.metres = 2}).contains("the limit is 2 m."));
    std::filesystem::resize_file(scratch / "a.obj", 257 * megabyte);
    EXPECT_TRUE(importer.model(scratch / "a.obj").error().sentence.contains("256 MB"));
}

TEST_F(Import, EveryRealModelHasWhatItsFileHoldsAndOneSizeInEveryFormat) {
    const auto packs = test_data("packs");
    if (!packs) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    std::ifstream table(*packs / "expected.tsv");
    std::map<std::string, ModelRef> models;
    std::string row;
    std::getline(table, row);
    while (std::getline(table, row)) {
        const std::string name = row.substr(0, row.find('\t'));
        const Model& model = *(models[name] = load(*packs / name));
        EXPECT_EQ(fmt::format("{}\t{}\t{}\t{}", name, triangles(model),
                              model.rigging ? model.rigging->bone_count() : 0,
                              model.rigging ? model.rigging->clips.size() : 0),
                  row);
    }
    EXPECT_EQ(models.size(), or_throw(scan_packs(*packs)).files.size());
    EXPECT_TRUE(problems.empty());

    int compared = 0;
    for (const auto& [name, fbx] : models) {
        const std::string stem = std::filesystem::path(name).stem().string();
        if (name.contains("prototype_bits/Assets/fbx/")) {
            const Model& twin = *models.at("kaykit_prototype_bits/Assets/gltf/" + stem + ".gltf");
            EXPECT_LT(glm::distance(fbx->bounds.size(), twin.bounds.size()), 0.001f) << name;
            EXPECT_LT(glm::distance(fbx->origin, twin.origin), 0.001f) << name;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 72);
}

TEST_F(Import, ARealPropIsTheSameInThreeFormatsAndAnEmbeddedTextureLoads) {
    const auto packs = test_data("packs");
    if (!packs) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    std::vector<ModelRef> doors;
    for (const char* name : {"gltf/Door_A.gltf", "fbx/Door_A.fbx", "obj/Door_A.obj"}) {
        doors.push_back(load(*packs / "kaykit_prototype_bits/Assets" / name));
        EXPECT_NEAR(doors.back()->bounds.high.y, 2.8f, 0.01f) << name;
        EXPECT_LT(glm::distance(doors.back()->bounds.size(), doors[0]->bounds.size()), 0.001f);
        EXPECT_NE(doors.back()->parts.at(0).material.texture.picture, nullptr);
        EXPECT_EQ(doors.back()->parts.at(0).material.texture.picture,
                  doors[0]->parts.at(0).material.texture.picture);
    }
    const auto fox = load(*packs / "khronos_samples/Fox/glTF-Binary/Fox.glb");
    EXPECT_NE(fox->parts.at(0).material.texture.picture, nullptr);
}

} // namespace
TEST_F(Import, RefusesSmallFilesThatWouldOverflowTheStackOrFillTheMemory) {
    const auto complaint = [&](std::string_view name, const std::string& contents) {
        const Result<Imported> model = importer.model(scratch.write(name, contents));
        return model ? "accepted" : model.error().describe();
    };
    std::string chain = R"("children": [1])";
    std::string fork = R"("children": [1, 1])";
    std::string text_fbx;
    for (int node = 2; node < 30'000; ++node) {
        chain += fmt::format(R"(}}, {{"children": [{}])", node);
        fork += node < 40 ? fmt::format(R"(}}, {{"children": [{0}, {0}])", node) : "";
        text_fbx += "A: {\n";
    }
    using namespace std::string_literals;
    std::string binary_fbx = "Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0"s;
    for (int record = 0; record < 30'000; ++record) {
        binary_fbx += "\0\0\x06\0\0\0\0\0\0\0\0\0\1A"s;
    }
    std::string boastful = gltf(R"("name": "a")");
    boastful.replace(boastful.find(R"("count": 3)"), 10, R"("count": 30000000)");

    const std::string too_deep = "This model's parts go more than 256 deep.";
    EXPECT_TRUE(complaint("chain.gltf", gltf(chain + "}, {")).ends_with(too_deep));
    EXPECT_TRUE(complaint("nest.gltf", gltf(R"("extras": )" + std::string(50'000, '[')))
                    .ends_with(too_deep));
    EXPECT_TRUE(complaint("text.fbx", text_fbx).ends_with(too_deep));
    EXPECT_TRUE(complaint("binary.fbx", binary_fbx).ends_with(too_deep));
    EXPECT_TRUE(complaint("fork.gltf", gltf(fork + "}, {")).ends_with("Node 1 has two parents."));
    EXPECT_TRUE(complaint("boast.gltf", boastful).contains("too many triangles"));
    EXPECT_TRUE(complaint("other.gltf", std::string(corners) + "f 1 2 3\n").contains("damaged"));
}

TEST_F(Import, LeavesOutTexturesOnceTheBudgetIsSpent) {
    TextureCache tight(4);
    const auto decode = [&](std::uint8_t red) {
        or_throw(save_png({1, 1, {red, 0, 0, 255}}, scratch / "a.png"));
        return tight.decode(scratch.read("a.png"), "a.png");
    };
    auto first = decode(1);
    EXPECT_TRUE(decode(2).error().sentence.contains("left out"));
    first.value().reset();
    EXPECT_TRUE(decode(2));
}

} // namespace romp::test
