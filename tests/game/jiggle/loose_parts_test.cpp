// What swings on the built-in cast and on imported models, and a thing's settings for it.
#include "assets/animals/animal.hpp"
#include "assets/jiggle/chain_names.hpp"
#include "assets/jiggle/imported_chains.hpp"
#include "assets/rigs/puppet_maker.hpp"
#include "assets/toys/person.hpp"
#include "assets/toys/physique.hpp"
#include "game/stage.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "world/level_file.hpp"

#include <set>

namespace romp::test {
namespace {

constexpr ThingId jiggler{1};

void add_joints_in(const Model& model, std::set<std::uint32_t>& used) {
    for (const Vertex& vertex : model.parts.front().mesh.vertices) {
        for (std::size_t slot = 0; slot < 4; ++slot) {
            if (vertex.weights[slot] > 40) {
                used.insert(vertex.joints[slot]);
            }
        }
    }
}

/// Those from `first` on.
std::set<std::uint32_t> joints_swung(const JiggleRig& rig, std::size_t first) {
    std::set<std::uint32_t> swung;
    for (const JiggleRig::Link& link : rig.links) {
        if (link.joints.front() >= first) {
            swung.insert(link.joints.front());
        }
    }
    return swung;
}

/// Unlike `PuppetMaker`'s, its bones have their names.
ModelRef with_names(const PuppetMaker& maker) {
    Model model = *maker.model();
    Rigging rigging = *model.rigging;
    for (std::size_t stick = 0; stick < maker.sticks.size(); ++stick) {
        rigging.nodes[stick + 1].name = maker.sticks[stick].name;
    }
    model.rigging = std::make_shared<const Rigging>(std::move(rigging));
    return std::make_shared<const Model>(std::move(model));
}

std::string names_swung(const Model& model, const FittedRig* fitted, std::string_view bones = {},
                        bool by_name = true) {
    const Rigging& rigging = *model.rigging;
    const JiggleRig rig = imported_jiggle_rig(rigging, fitted, bones, by_name);
    std::string names;
    for (const JiggleRig::Link& link : rig.links) {
        names = list_with(names, rigging.nodes[rigging.joints[link.joints[0]].node].name, true);
    }
    return names;
}

TEST(LooseParts, EveryoneHasABellyAndSomethingOnTheirHeadAndEachLinkMovesSomeSkin) {
    const Wardrobe wardrobe;
    std::map<const Model*, std::set<std::uint32_t>> joints_of;
    for (std::uint32_t variant = 0; variant < 100; ++variant) {
        const Outfit outfit = wardrobe.outfit(variant);
        std::set<std::uint32_t> used;
        for (const Outfit::Garment& garment : outfit.body) {
            std::set<std::uint32_t>& own = joints_of[garment.model];
            if (own.empty()) {
                add_joints_in(*garment.model, own);
            }
            used.insert(own.lower_bound(humanoid::bone_count), own.end());
        }
        EXPECT_GE(used.size(), 2) << variant;
        EXPECT_EQ(joints_swung(wardrobe.jiggle_rig(outfit, Physique{}), 0), used) << variant;
    }
}

TEST(LooseParts, EachAnimalsLinksAreTheJointsThatItsSkinIsBoundTo) {
    const Anatomy anatomy = Anatomy::of_animal({});
    const std::size_t bones = anatomy.bones.size();
    for (const std::string_view name : animal_names()) {
        const Animal animal = Animal::make(name, anatomy);
        std::set<std::uint32_t> used;
        for (const ModelRef& model : {animal.coat, animal.markings, animal.trimmings}) {
            add_joints_in(*model, used);
        }
        std::erase_if(used, [&](std::uint32_t joint) { return joint < bones; });
        EXPECT_GE(used.size(), 2) << name;
        EXPECT_EQ(joints_swung(*animal.jiggle, bones), used) << name;
    }
}

TEST(LooseParts, ADogsEarsFlapAsItRunsAndFallsAndComeToRestAboveTheLawn) {
    Stage stage(level_of({{.block = "dog"}}));
    stage.load("ai.remove(1)");
    const Anatomy& anatomy = *stage.world.things().at(jiggler).block->anatomy;
    const Animal dog = Animal::make("dog", anatomy);
    const JiggleRig::Link& ear =
        *std::ranges::find(dog.jiggle->links, jiggle_feels::hanging.hertz,
                           [](const JiggleRig::Link& link) { return link.feel.hertz; });
    Jiggling jiggling(dog.jiggle);
    jiggling.conditions.floor = 0;
    jiggling.carry(stage.world.creatures().poses(jiggler));
    jiggling.settle();

    Vec3 tip{};
    // How far the ear's tip roams, as the head sees it.
    const auto roaming = [&](const std::string& line, int ticks) {
        stage.load(line);
        Bounds bounds;
        for (int tick = 0; tick < ticks; ++tick) {
            stage.tick();
            const BonePoses poses = stage.world.creatures().poses(jiggler);
            jiggling.carry(poses);
            jiggling.tick();
            const Pose head = poses[dog.head] * Pose{-anatomy.bones[dog.head].joint};
            std::vector<Mat4> joints(anatomy.bones.size() + dog.flaps.size(), head.matrix());
            jiggling.swing(joints, 1);
            tip = joints[ear.joints.front()] * Vec4(ear.tip, 1);
            bounds.add(head.inverse() * tip);
        }
        return glm::length(bounds.size());
    };
    EXPECT_GT(roaming("play.walk(1, Vec(3, 0, 0))", 90), 0.1f);
    EXPECT_GT(roaming("play.ragdoll(1, Vec(0, 3, 4))", 240), 0.15f);
    EXPECT_LT(roaming("", 20), 0.01f);
    EXPECT_TRUE(stage.world.creatures().find(jiggler)->is_down());
    EXPECT_GT(tip.y, -0.01f);
}

TEST(LooseParts, ChainsAreFoundByWholeWordsAndOthersWhenTheyAreNamed) {
    PuppetMaker maker = PuppetMaker::beast();
    maker.add_pair({"Ear", "head", {0.06f, 0.83f, 0.55f}, {0.1f, 0.98f, 0.55f}, 0.02f});
    maker.sticks.push_back({"Detail", "head", {0, 0.85f, 0.65f}, {0, 0.95f, 0.7f}, 0.01f});
    const ModelRef model = with_names(maker);
    const FittedRig fitted = FittedRig::of(*model, "dog").value();
    for (const FittedRig* alive : {&fitted, static_cast<const FittedRig*>(nullptr)}) {
        EXPECT_EQ(names_swung(*model, alive), "tail1, tail2, Ear.L, Ear.R");
        EXPECT_EQ(names_swung(*model, alive, " detail ,nothing,", false), "Detail");
        EXPECT_EQ(names_swung(*model, alive, "TAIL2", false), "tail2");
    }
}

TEST(LooseParts, ASpineBoneCalledBellyIsLeftAlone) {
    PuppetMaker maker = PuppetMaker::person();
    maker["spine"].name = "Belly";
    maker["chest"].parent = "Belly";
    EXPECT_EQ(names_swung(*with_names(maker), nullptr), "");
}

TEST_F(RealRigs, HaveTheirTailsAndCapesFound) {
    const auto found_in = [&](const RealRig& real) {
        const ModelRef model = load(real);
        const FittedRig fitted = FittedRig::of(*model, real.file).value();
        return names_swung(*model, &fitted);
    };
    EXPECT_EQ(found_in(real_rigs.front()), "Knight_Cape");
    EXPECT_EQ(found_in(real_rigs[1]), "");
    EXPECT_EQ(found_in(real_rigs[4]), "Tail1, Tail2, Tail3, Tail4");
    EXPECT_EQ(found_in(real_rigs.back()), "b_Tail01_012, b_Tail02_013, b_Tail03_014");
}

TEST(JiggleSettings, AScriptNamesABoneAndIsToldOfASlip) {
    Stage stage(level_of({{.block = "model", .asset = "zoo/Beast"}}));
    stage.tick({command::Supply{std::make_shared<const Block>(
        model_block("zoo/Beast", with_names(PuppetMaker::beast())))}});
    stage.load(R"(jiggle.add(1, "neck") jiggle.add(1, "tail2") jiggle.add(1, "neck")
                  play.say(jiggle.bones(1)[1]) jiggle.add(1, "wing"))");
    EXPECT_EQ(stage.world.things().at(jiggler).look.jiggle.value().bones, "tail2, neck");
    EXPECT_EQ(stage.said(), "hips");
    EXPECT_TRUE(has(stage.error(), R"(There is no bone called "wing". There are: hips, chest)"));
}

TEST(JiggleSettings, TheToyIsOneStepOfUndoAndIsSavedAndSnapshotted) {
    Stage stage(level_of({{.block = "pig"}}));
    stage.tick();
    stage.tick({command::Use{.tool = "jiggle", .thing = jiggler}});
    stage.tick();
    const Jiggle given = stage.world.things().at(jiggler).look.jiggle.value();
    EXPECT_GT(given.amount, 1);

    const Level reopened =
        level_from_text(level_to_text(stage.world.editor().level()), "saved", stage.blocks).value();
    EXPECT_EQ(reopened.things.at(jiggler).jiggle, given);
    Stage restored;
    restored.world.restore(stage.world.snapshot());
    EXPECT_EQ(restored.world.things().at(jiggler).look.jiggle, given);

    stage.tick({command::Undo{}});
    EXPECT_FALSE(stage.world.things().at(jiggler).look.jiggle.has_value());
}

} // namespace
} // namespace romp::test
