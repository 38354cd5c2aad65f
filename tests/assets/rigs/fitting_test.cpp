// Recognising rigs by their shape, and fitting them.
#include "assets/rigs/puppet_maker.hpp"
#include "base/random.hpp"

namespace romp::test {
namespace {

using Role = Anatomy::Role;

/// The names of the sticks that lead the anatomy's bones after the trunk, or else the error.
std::string reading_of(const PuppetMaker& maker, const Mat4& change = Mat4(1)) {
    const Result<FittedRig> fitted = FittedRig::of(*maker.model(change), "Thing");
    if (!fitted) {
        return fitted.error().sentence;
    }
    std::string names;
    for (const FittedRig::Leader& leader : fitted->leaders | std::views::drop(2)) {
        names += (names.empty() ? "" : " ") + maker.sticks[leader.node - 1].name;
    }
    return names;
}

constexpr std::string_view a_person =
    "head arm.L forearm.L arm.R forearm.R thigh.L shin.L thigh.R shin.R foot.L foot.R";
constexpr std::string_view a_beast = "neck head arm.L forearm.L arm.R forearm.R thigh.L hock.L "
                                     "thigh.R hock.R tail1 hand.L hand.R foot.L foot.R tail2";

std::vector<Mat4> odd_spaces() {
    return {Mat4(1),
            Pose{{3, 1, -2}, turn_by_yaw(pi)}.matrix(Vec3(100)),
            Pose{{}, turn_by_yaw(pi / 2)}.matrix(Vec3(0.01f)),
            Pose{{}, turn_by_yaw(0.6f)}.matrix(),
            Pose{{}, turn_about(x_axis, pi / 2)}.matrix(),
            Pose{{}, turn_about(x_axis, -pi / 2) * turn_by_yaw(pi / 2)}.matrix()};
}

TEST(Fitting, NamelessRigsAreReadAtAnySizeAndAnyWayUp) {
    for (const auto& [index, space] : std::views::enumerate(odd_spaces())) {
        for (const float arms : {0.0f, 45.0f, 80.0f}) {
            EXPECT_EQ(reading_of(PuppetMaker::person(arms), space), a_person)
                << index << " " << arms;
        }
        EXPECT_EQ(reading_of(PuppetMaker::beast(), space), a_beast) << index;
    }
}

TEST(Fitting, APersonRestsAtLifeSizeWithArmsHangingAndSkinOnTheGround) {
    for (const Mat4& space : odd_spaces()) {
        const FittedRig fitted = or_throw(FittedRig::of(*PuppetMaker::person().model(space), "X"));
        Bounds skin;
        for (const Vec3 point :
             skinned(*fitted.rigging, fitted.joints(fitted.anatomy->rest_poses()))) {
            skin.add(point);
        }
        EXPECT_NEAR(skin.low.y, 0, 0.002f);
        EXPECT_NEAR(skin.high.y, 1.75f, 0.002f);
        EXPECT_LT(skin.size().x, 0.7f);
        EXPECT_NEAR(skin.high.z, 0.2f, 0.01f);
        EXPECT_NEAR(fitted.anatomy->bones[humanoid::left_calf].radius, 0.05f, 0.002f);
    }
}

TEST(Fitting, TwistBonesInLineOrBesideRideOnTheirLimb) {
    PuppetMaker maker = PuppetMaker::person(40);
    for (const std::string side : {".L", ".R"}) {
        for (const auto& [bone, next] : {std::pair("arm", "forearm"),
                                         {"forearm", "hand"},
                                         {"thigh", "shin"},
                                         {"shin", "foot"}}) {
            PuppetMaker::Stick twist = maker[bone + side];
            twist.parent = std::exchange(twist.name, "twist " + twist.name);
            twist.joint = maker[bone + side].tip = (twist.joint + twist.tip) / 2.0f;
            maker[next + side].parent = twist.name;
            maker.sticks.insert(maker.sticks.begin() + maker.node(bone + side), twist);
        }
    }
    maker.add_pair({"roll", "hips", {0.1f, 0.9f, 0}, {0.1f, 0.7f, 0}, 0.05f});
    EXPECT_EQ(reading_of(maker), a_person);
    const FittedRig fitted = or_throw(FittedRig::of(*maker.model(), "X"));
    EXPECT_EQ(fitted.riders[maker.node("twist arm.R") - 1].bone, humanoid::right_upper_arm);
    EXPECT_EQ(fitted.riders[maker.node("roll.L") - 1].bone, humanoid::left_thigh);
}

TEST(Fitting, LimbsFeetAndHandsMayHangFromTheRoot) {
    for (const std::vector<std::string>& loose :
         {std::vector<std::string>{"foot"}, {"foot", "hand"}, {"thigh", "arm", "collar"}}) {
        PuppetMaker maker = PuppetMaker::person(30);
        for (const std::string& name : loose) {
            maker[name + ".L"].parent = maker[name + ".R"].parent = "root";
        }
        EXPECT_EQ(reading_of(maker), a_person) << loose.back();
    }
}

TEST(Fitting, EarsWingsSkirtsAndControlsAreNotTakenForLimbs) {
    PuppetMaker maker = PuppetMaker::person();
    maker.add_limbs("head", {"ear", "ear tip"},
                    {{0.08f, 1.7f, 0}, {0.1f, 1.9f, 0}, {0.1f, 2.1f, 0}}, 0.02f);
    maker.add_limbs("chest", {"wing", "wing tip"},
                    {{0.08f, 1.35f, -0.12f}, {0.3f, 1.5f, -0.4f}, {0.5f, 1.4f, -0.9f}}, 0.02f);
    maker.add_limbs("hips", {"skirt", "hem"},
                    {{0.15f, 0.95f, 0.08f}, {0.2f, 0.55f, 0.15f}, {0.25f, 0.15f, 0.2f}}, 0.02f);
    maker.add_limbs(
        "head", {"plait", "plait 2", "plait 3", "plait 4"},
        {{0.1f, 1.9f, 0}, {0.2f, 1.6f, 0}, {0.2f, 1.3f, 0}, {0.2f, 1, 0}, {0.2f, 0.7f, 0}}, 0.02f);
    maker.add_pair({"pole", "root", {0.1f, 0.5f, 0.8f}});
    maker.sticks.push_back({"hair", "head", {0, 1.72f, -0.1f}, {0, 1.4f, -0.2f}, 0.04f});
    EXPECT_EQ(reading_of(maker), a_person);
}

TEST(Fitting, ARigThatCannotBeReadSaysWhichPartIsMissing) {
    const auto without = [](PuppetMaker maker, std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) {
            maker.remove(part);
        }
        return maker;
    };
    const PuppetMaker person = PuppetMaker::person();
    EXPECT_EQ(reading_of(without(person, {"neck", "head"})), "This rig has no bone for its head.");
    EXPECT_EQ(
        reading_of(without(person, {"arm.R", "forearm.R", "hand.R", "finger.R", "fingertip.R"})),
        "This rig has two legs but no right arm above them.");
    EXPECT_EQ(reading_of(without(person, {"thigh", "shin", "foot", "toe"})),
              "This rig has no legs that reach the ground.");
    EXPECT_EQ(reading_of(without(PuppetMaker::beast(), {"arm.R", "forearm.R", "hand.R"})),
              "This rig has a leg missing on its right.");

    PuppetMaker stiff = without(person, {"shin"});
    for (const std::string side : {".L", ".R"}) {
        stiff["thigh" + side].tip = stiff["foot" + side].joint;
        stiff["foot" + side].parent = "thigh" + side;
    }
    EXPECT_EQ(reading_of(stiff), "This rig has no knee in its left leg.");

    PuppetMaker bug = PuppetMaker::beast();
    bug.add_limbs("chest", {"middle", "lower"}, {{0.1f, 0.5f, 0}, {0.1f, 0.25f, 0}, {0.1f, 0, 0}},
                  0.03f);
    EXPECT_EQ(reading_of(bug), "This rig has 6 legs, and only two or four can be fitted.");
}

TEST(Fitting, AnAnimalIsSizedByItsNameOrElseKeepsALikelySize) {
    const auto fit = [](std::string_view name, float scale) {
        const FittedRig fitted =
            or_throw(FittedRig::of(*PuppetMaker::beast().model(Pose{}.matrix(Vec3(scale))), name));
        const Anatomy::Bone& chest = fitted.anatomy->bones[1];
        return std::pair(fitted.block, std::lround(10 * (chest.joint.y + chest.radius)));
    };
    EXPECT_EQ(fit("farm/SK_BrownCow_02", 9), std::pair(std::string("cow"), 14L));
    EXPECT_EQ(fit("cows/Gronk", 2), std::pair(std::string("dog"), 14L));
    EXPECT_EQ(fit("Gronk", 100), std::pair(std::string("dog"), 7L));
}

TEST(Fitting, MangledRigsAreRefusedOrFittedWithSoundNumbers) {
    Random random(5);
    int fitted_count = 0;
    for (int round = 0; round < 300; ++round) {
        PuppetMaker maker = round % 2 == 0 ? PuppetMaker::person(30) : PuppetMaker::beast();
        for (int change = 0; change < 3; ++change) {
            const std::uint32_t at =
                1 + random.below(static_cast<std::uint32_t>(maker.sticks.size() - 1));
            PuppetMaker::Stick& stick = maker.sticks[at];
            const PuppetMaker::Stick& earlier = maker.sticks[random.below(at)];
            switch (random.below(4)) {
            case 0:
                stick.parent = earlier.name;
                break;
            case 1:
                stick.joint = earlier.joint;
                break;
            case 2:
                stick.radius = 0;
                break;
            default:
                stick.joint.y = random.between(-2, 2);
            }
        }
        if (const Result<FittedRig> fitted = FittedRig::of(*maker.model(), "X")) {
            ++fitted_count;
            for (const Anatomy::Bone& bone : fitted->anatomy->bones) {
                EXPECT_TRUE(is_finite(bone.joint + bone.tip + bone.hinge) && bone.radius > 0)
                    << round;
                EXPECT_TRUE(bone.role != Role::foot || bone.joint.y > 0) << round;
            }
        }
    }
    EXPECT_GT(fitted_count, 50);
}

TEST_F(RealRigs, AreReadAsTheirArtistsNamedThemWhateverBecomesOfTheNames) {
    for (const RealRig& real : real_rigs) {
        SCOPED_TRACE(real.file);
        const ModelRef model = load(real);
        for (const int mischief : {0, 1, 2, 3}) {
            Rigging rigging = *model->rigging;
            Random random(mischief);
            for (Rigging::Node& node : rigging.nodes) {
                const auto other = random.below(static_cast<std::uint32_t>(rigging.nodes.size()));
                node.name = mischief == 0   ? node.name
                            : mischief == 1 ? model->rigging->nodes[other].name
                                            : "";
            }
            const std::array turns{unturned, unturned, turn_by_yaw(pi), turn_about(x_axis, pi / 2)};
            rigging.nodes[0].rest = Pose{{}, turns.at(mischief)}.matrix() * rigging.nodes[0].rest;
            Model changed;
            changed.rigging = std::make_shared<const Rigging>(rigging);
            const Result<FittedRig> fitted = FittedRig::of(changed, real.file);
            ASSERT_TRUE(fitted) << mischief << fitted.error().sentence;
            const Anatomy& anatomy = *fitted->anatomy;
            std::vector<std::string_view> found;
            for (const Role role : {Role::head, Role::upper_leg, Role::lower_leg, Role::foot}) {
                found.emplace_back(
                    model->rigging->nodes[fitted->leaders[anatomy.all(role)[0]].node].name);
            }
            EXPECT_EQ(found, std::vector(std::from_range, real.bones)) << mischief;
            EXPECT_EQ(fitted->block, real.block);
            // Each foot has a bone of its own, though the farm's hang from the root.
            for (const Anatomy::Index foot : anatomy.all(Role::foot)) {
                EXPECT_NE(fitted->leaders[foot].node,
                          fitted->leaders[anatomy.bones[foot].parent].node);
            }
        }
    }
}

TEST_F(RealRigs, ShowTheirOwnClipsJustAsTheFileHasThem) {
    for (const RealRig& real : real_rigs) {
        const FittedRig fitted = or_throw(FittedRig::of(*load(real), real.file));
        const Rigging::Layer layer{&fitted.rigging->clips.back(), 0.3f};
        const BonePoses poses = fitted.poses_like(fitted.rigging->place(std::array{layer}));
        const std::vector<Mat4> shown =
            fitted.joints(poses, std::array{FittedRig::Detail{layer, 1}});
        std::vector<Mat4> wanted = fitted.rigging->pose(layer.clip, layer.seconds).joints;
        for (const auto& [joint, rider, own] : std::views::zip(wanted, fitted.riders, shown)) {
            joint = rider.is_put_away ? own : fitted.to_life * joint;
        }
        float worst = 0;
        for (const auto& [first, second] :
             std::views::zip(skinned(*fitted.rigging, shown), skinned(*fitted.rigging, wanted))) {
            worst = std::max(worst, glm::distance(first, second));
        }
        EXPECT_LT(worst, 0.001f) << real.file;
        // The Knight holds one sword and one shield, of seven.
        EXPECT_EQ(std::ranges::count(fitted.riders, true, &FittedRig::Rider::is_put_away),
                  real.file.contains("Knight") ? 5 : 0);
    }
}

} // namespace
} // namespace romp::test
