// Small rigged models made in code, and the real ones of ROMP_TEST_DATA.
#pragma once

#include "assets/import/importer.hpp"
#include "assets/rigs/fitted_rig.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {

/// A skeleton whose bones each have a tube of skin. Nodes are numbered from 1 as they are added.
struct PuppetMaker {
    struct Stick {
        std::string name;
        std::string parent;
        Vec3 joint{};
        Vec3 tip{};
        float radius = 0; ///< With none, it has no skin.
    };

    std::vector<Stick> sticks;
    std::vector<Clip> clips;

    Stick& operator[](std::string_view name) {
        return *std::ranges::find(sticks, name, &Stick::name);
    }
    std::uint32_t node(std::string_view name) const {
        const auto found = std::ranges::find(sticks, name, &Stick::name);
        return found == sticks.end() ? 0 : static_cast<std::uint32_t>(found - sticks.begin() + 1);
    }
    /// Adds it at +X with ".L" after its name, and at -X with ".R".
    void add_pair(const Stick& stick) {
        for (const auto& [suffix, side] : {std::pair(".L", 1.0f), {".R", -1.0f}}) {
            const Vec3 flip{side, 1, 1};
            sticks.push_back({stick.name + suffix,
                              stick.parent + (node(stick.parent + suffix) != 0 ? suffix : ""),
                              stick.joint * flip, stick.tip * flip, stick.radius});
        }
    }
    /// Each bone runs to the next point, and hangs from the one before.
    void add_limbs(std::string parent, const std::vector<std::string>& names,
                   const std::vector<Vec3>& points, float radius) {
        for (const auto& [at, name] : std::views::enumerate(names)) {
            add_pair({name, std::exchange(parent, name), points[at], points[at + 1], radius});
        }
    }
    void remove(std::string_view start) {
        std::erase_if(sticks, [&](const Stick& stick) { return stick.name.starts_with(start); });
    }

    /// The file's own space is turned and scaled by `change`. No bone keeps its name.
    ModelRef model(const Mat4& change = Mat4(1)) const {
        Rigging rigging{.nodes = {{}}, .clips = clips};
        Mesh mesh;
        for (const Stick& stick : sticks) {
            const std::uint32_t parent = node(stick.parent);
            const Vec3 joint = change * Vec4(stick.joint, 1);
            const Vec3 from =
                parent > 0 ? Vec3(change * Vec4(sticks[parent - 1].joint, 1)) : Vec3();
            const auto index = static_cast<std::uint16_t>(rigging.joints.size());
            rigging.nodes.push_back(
                {"", static_cast<int>(parent), Pose{joint - from}.matrix(), true});
            rigging.joints.push_back({index + 1U, Pose{-joint}.matrix()});
            const Quat along = turn_between(y_axis, normalized_or(stick.tip - stick.joint, y_axis));
            for (int at = 0; stick.radius > 0 && at < 24; ++at) {
                const Vec3 out = along * turn_by_yaw(pi / 4 * static_cast<float>(at)) * x_axis;
                const Vec3 point =
                    glm::mix(stick.joint, stick.tip, std::floor(static_cast<float>(at) / 8) / 2);
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(
                    {.position = change * Vec4(point + out * stick.radius, 1), .joints = {index}});
            }
        }
        Model made;
        made.parts = {{mesh}};
        for (const Vertex& vertex : mesh.vertices) {
            made.bounds.add(vertex.position);
        }
        Model body = made;
        body.joint_count = static_cast<int>(sticks.size());
        rigging.body = std::make_shared<const Model>(body);
        made.rigging = std::make_shared<const Rigging>(rigging);
        return std::make_shared<const Model>(made);
    }

    /// 1.75 m tall. At 0 degrees their arms make a T.
    static PuppetMaker person(float arms_down_degrees = 0) {
        PuppetMaker maker{{{"root"},
                           {"hips", "root", {0, 0.92f, 0}, {0, 1.05f, 0}, 0.13f},
                           {"spine", "hips", {0, 1.05f, 0}, {0, 1.25f, 0}, 0.13f},
                           {"chest", "spine", {0, 1.25f, 0}, {0, 1.45f, 0}, 0.14f},
                           {"neck", "chest", {0, 1.45f, 0}, {0, 1.53f, 0}, 0.05f},
                           {"head", "neck", {0, 1.53f, 0}, {0, 1.75f, 0}, 0.1f}}};
        const Vec3 shoulder{0.19f, 1.42f, 0};
        const Vec3 way = turn_about(z_axis, -from_degrees(arms_down_degrees)) * x_axis;
        maker.add_limbs("chest", {"collar", "arm", "forearm", "hand", "finger", "fingertip"},
                        {{0.05f, 1.42f, 0},
                         shoulder,
                         shoulder + 0.28f * way,
                         shoulder + 0.54f * way,
                         shoulder + 0.63f * way,
                         shoulder + 0.68f * way,
                         shoulder + 0.72f * way},
                        0.04f);
        maker.add_limbs("hips", {"thigh", "shin", "foot", "toe"},
                        {{0.1f, 0.9f, 0},
                         {0.1f, 0.5f, 0},
                         {0.1f, 0.1f, 0},
                         {0.1f, 0.05f, 0.12f},
                         {0.1f, 0.05f, 0.2f}},
                        0.05f);
        return maker;
    }

    /// Its hind legs have a knee and a hock, as real ones do.
    static PuppetMaker beast() {
        PuppetMaker maker{{{"hips", "", {0, 0.55f, -0.3f}, {0, 0.55f, 0}, 0.13f},
                           {"chest", "hips", {0, 0.55f, 0}, {0, 0.55f, 0.33f}, 0.14f},
                           {"neck", "chest", {0, 0.6f, 0.35f}, {0, 0.75f, 0.5f}, 0.06f},
                           {"head", "neck", {0, 0.75f, 0.5f}, {0, 0.75f, 0.75f}, 0.1f},
                           {"tail1", "hips", {0, 0.6f, -0.4f}, {0, 0.55f, -0.55f}, 0.03f},
                           {"tail2", "tail1", {0, 0.55f, -0.55f}, {0, 0.45f, -0.7f}, 0.03f}}};
        maker.add_limbs(
            "chest", {"arm", "forearm", "hand"},
            {{0.1f, 0.5f, 0.3f}, {0.1f, 0.27f, 0.31f}, {0.1f, 0.04f, 0.3f}, {0.1f, 0.03f, 0.36f}},
            0.03f);
        maker.add_limbs("hips", {"thigh", "shin", "hock", "foot"},
                        {{0.1f, 0.5f, -0.3f},
                         {0.1f, 0.34f, -0.24f},
                         {0.1f, 0.2f, -0.37f},
                         {0.1f, 0.04f, -0.33f},
                         {0.1f, 0.03f, -0.27f}},
                        0.03f);
        return maker;
    }

    /// A person with a clip of one second, "Lift", in which the left arm goes from level to
    /// upright, and another, "Still", in which nothing moves.
    static ModelRef lifter() {
        PuppetMaker maker = person();
        const float half = std::sqrt(0.5f);
        const Track lift{.moves = Track::Moves::rotation,
                         .target = maker.node("arm.L"),
                         .times = {0, 1},
                         .values = {{0, 0, 0, 1}, {0, 0, half, half}}};
        maker.clips = {{"Lift", 1, {lift}}, {"Still", 1}};
        return maker.model();
    }
};

struct RealRig {
    std::string_view file;
    std::string_view block;
    /// By the artist's names: the head, and the first leg's upper and lower bones and foot.
    std::array<std::string_view, 4> bones;
};

inline constexpr auto real_rigs = std::to_array<RealRig>(
    {{"kaykit_adventurers/Characters/gltf/Knight.glb",
      "person",
      {"head", "upperleg.l", "lowerleg.l", "foot.l"}},
     {"quaternius_universal_animation_library/glTF/AnimationLibrary_Godot_Standard.gltf",
      "person",
      {"DEF-head", "DEF-thigh.L", "DEF-shin.L", "DEF-foot.L"}},
     {"quaternius_animated_men/FBX/Male_Casual.fbx",
      "person",
      {"Head", "UpperLeg.L", "LowerLeg.L", "Foot.L"}},
     {"quaternius_farm_animals/FBX/Cow.fbx",
      "cow",
      {"Head", "FrontUpLeg.L", "FrontLowLeg.L", "FrontFoot.L"}},
     {"quaternius_farm_animals/FBX/Horse.fbx",
      "horse",
      {"Head", "FrontUpLeg.L", "FrontLowLeg.L", "FrontFoot.L"}},
     {"quaternius_farm_animals/FBX/Pig.fbx",
      "pig",
      {"Head", "FrontUpLeg.L", "FrontLowLeg.L", "FrontFoot.L"}},
     {"quaternius_farm_animals/FBX/Sheep.fbx",
      "sheep",
      {"Head", "FrontUpLeg.L", "FrontLowLeg.L", "FrontFoot.L"}},
     {"khronos_samples/Fox/glTF-Binary/Fox.glb",
      "dog",
      {"b_Head_05", "b_LeftUpperArm_09", "b_LeftForeArm_010", "b_LeftHand_011"}}});

struct RealRigs : testing::Test {
    void SetUp() override {
        if (!test_data("packs")) {
            GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
        }
    }

    ModelRef load(const RealRig& rig) {
        return or_throw(importer.model(test_data("packs").value() / rig.file)).model;
    }

    Importer importer;
};

/// Each vertex of the rigging's body, part after part, as the shaders would place it.
inline std::vector<Vec3> skinned(const Rigging& rigging, std::span<const Mat4> joints) {
    std::vector<Vec3> points;
    for (const Model::Part& part : rigging.body->parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            Vec4 point{};
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (const float weight = vertex.weights.at(slot); weight > 0) {
                    point +=
                        joints[vertex.joints.at(slot)] * Vec4(vertex.position, 1) * (weight / 255);
                }
            }
            points.emplace_back(point);
        }
    }
    return points;
}

} // namespace romp::test
