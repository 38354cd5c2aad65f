// Khronos's samples and real rigs, against what their files say.
#include "assets/import/importer.hpp"
#include "assets/rigging.hpp"
#include "base/random.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <set>

namespace romp::test {
namespace {

struct Samples : testing::Test {
    void SetUp() override {
        if (!test_data("packs")) {
            GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
        }
    }

    static std::filesystem::path khronos(const std::string& name) {
        return test_data("packs").value() / "khronos_samples" / name / "glTF-Binary" /
               (name + ".glb");
    }

    ModelRef load(const std::filesystem::path& path) {
        return or_throw(importer.model(test_data("packs").value() / path)).model;
    }

    /// As the shaders would place it.
    static Bounds bounds_at(const Rigging& rigging, const Clip* clip, float seconds) {
        const Rigging::Posed pose = rigging.pose(clip, seconds);
        Bounds bounds;
        for (const auto& [mesh, material] : rigging.body->parts) {
            for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
                const Vertex& vertex = mesh.vertices[index];
                Vec3 own = vertex.position;
                for (const Morph& morph : mesh.morphs) {
                    own += pose.weights[morph.weight] * morph.shifts[index].position;
                }
                Vec4 placed{};
                for (const std::size_t slot : {0, 1, 2, 3}) {
                    placed += pose.joints[vertex.joints[slot]] * Vec4(own, 1) *
                              (vertex.weights[slot] / 255.0f);
                }
                bounds.add(Vec3(placed));
            }
        }
        return bounds;
    }

    Importer importer;
};

TEST_F(Samples, ARigStandsInItsStoredPoseAndItsClipsKeepItsSize) {
    for (const auto& [file, clip_name, height] :
         {std::tuple("quaternius_animated_men/FBX/Male_Casual.fbx", "Man_Walk", 4.83f),
          {"quaternius_farm_animals/FBX/Sheep.fbx", "Idle", 4.36f},
          {"kaykit_adventurers/Characters/gltf/Knight.glb", "Walking_A", 2.47f},
          {"khronos_samples/Fox/glTF-Binary/Fox.glb", "Walk", 79.03f}}) {
        const ModelRef model = load(file);
        const Rigging& rigging = *model->rigging;
        EXPECT_NEAR(model->bounds.high.y, height, 0.01f) << file;
        EXPECT_LT(glm::distance(bounds_at(rigging, nullptr, 0).high, model->bounds.high), 0.001f);
        const Clip* clip = rigging.find_clip(clip_name);
        ASSERT_NE(clip, nullptr) << file;
        EXPECT_TRUE(clip->seconds > 0.5f && clip->seconds < 10) << file << clip->seconds;
        const Bounds moved = bounds_at(rigging, clip, 0.3f * clip->seconds);
        EXPECT_NEAR(moved.high.y, height, 0.15f * height) << file;
        EXPECT_NE(moved.high, bounds_at(rigging, clip, 0).high) << file;
    }
}

TEST_F(Samples, ClipsStepOrGoStraightOrEaseAsTheirFileSays) {
    const ModelRef model = load(khronos("InterpolationTest"));
    // The share of the way from its first key to its second, a quarter of the time through.
    const auto progress_of = [&](const char* name) {
        const Clip* clip = model->rigging->find_clip(name);
        for (const Track& track : clip != nullptr ? clip->tracks : std::span<const Track>()) {
            if (track.times.size() > 1) {
                const Vec4 first = track.at(track.times[0]);
                return glm::distance(track.at(glm::mix(track.times[0], track.times[1], 0.25f)),
                                     first) /
                       glm::distance(track.at(track.times[1]), first);
            }
        }
        return -1.0f;
    };
    EXPECT_EQ(progress_of("Step Translation"), 0);
    EXPECT_NEAR(progress_of("Linear Translation"), 0.25f, 1e-4f);
    EXPECT_NEAR(progress_of("CubicSpline Translation"), 3.0f / 16 - 2.0f / 64, 1e-4f);
}

TEST_F(Samples, AMorphChangesTheShape) {
    const ModelRef model = load(khronos("AnimatedMorphCube"));
    const Rigging& rigging = *model->rigging;
    ASSERT_EQ(rigging.rest_weights.size(), 2);
    float least = 2;
    for (int tenth = 0; tenth < 42; ++tenth) {
        const Vec3 size =
            bounds_at(rigging, &rigging.clips.at(0), 0.1f * static_cast<float>(tenth)).size();
        least = std::min({least, size.x, size.y, size.z});
    }
    EXPECT_LT(least, 0.5f);
}

TEST_F(Samples, MaterialsKeepTheirAlphaModesWrapsAndMaps) {
    using enum Material::Alpha;
    std::set<std::pair<Material::Alpha, float>> modes;
    for (const ModelRef model = load(khronos("AlphaBlendModeTest"));
         const auto& part : model->parts) {
        modes.emplace(part.material.alpha, part.material.cutoff);
    }
    EXPECT_EQ(modes,
              (decltype(modes){
                  {opaque, 0.5f}, {mask, 0.25f}, {mask, 0.5f}, {mask, 0.75f}, {blend, 0.5f}}));

    std::set<std::array<Material::Wrap, 2>> wraps;
    for (const ModelRef model = load(khronos("TextureSettingsTest"));
         const auto& part : model->parts) {
        wraps.insert(part.material.texture.wrap);
    }
    EXPECT_EQ(wraps.size(), 5);

    const Material bumpy = load(khronos("NormalTangentTest"))->parts.at(0).material;
    EXPECT_TRUE(bumpy.normal_map.picture && bumpy.occlusion_map.picture && bumpy.metal_map.picture);
    EXPECT_EQ(bumpy.metal_map.picture, bumpy.roughness_map.picture);
}

TEST_F(Samples, AFileThatIsCutOrCorruptedAnywhereLoadsOrIsRefusedAndTheNextIsUnharmed) {
    const Scratch scratch;
    const std::filesystem::path props = test_data("packs/kaykit_prototype_bits/Assets").value();
    Random random(4);
    for (const std::filesystem::path& path :
         {props / "fbx/Box_A.fbx", props / "obj/Box_A.obj", khronos("RiggedSimple"),
          khronos("AnimatedMorphCube"),
          test_data("packs/khronos_samples/SimpleSkin/glTF-Embedded/SimpleSkin.gltf").value()}) {
        const std::string whole = or_throw(read_file(path, megabyte));
        int refused = 0;
        for (int round = 0; round < 40; ++round) {
            std::string bytes = whole;
            const auto anywhere = [&] { return random.below(static_cast<int>(whole.size())); };
            for (int change = 0; change < round % 4; ++change) {
                // A digit for a digit gets past the parser, to what trusts the numbers.
                const std::size_t digit = bytes.find_first_of("0123456789", anywhere());
                bytes[std::min(digit, bytes.size() - 1)] =
                    static_cast<char>(round % 8 < 4 ? '0' + random.below(10) : random.below(256));
            }
            bytes.resize(round % 4 == 0 ? anywhere() : bytes.size());
            const auto model = importer.model(scratch.write(path.filename().string(), bytes));
            refused += model ? 0 : 1;
            EXPECT_TRUE(model ? is_finite(model->model->bounds.size())
                              : model.error().sentence.ends_with('.'));
        }
        EXPECT_GT(refused, 0) << path;
        EXPECT_TRUE(importer.model(path)) << path;
    }
}

} // namespace
} // namespace romp::test
