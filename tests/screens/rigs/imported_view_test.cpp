// How the view poses imported rigs, and sways what has none.
#include "app/modules/picture.hpp"
#include "assets/rigs/puppet_maker.hpp"
#include "screens/hands.hpp"

namespace romp::test {
namespace {

struct ImportedView : testing::Test {
    const ModelRef model = PuppetMaker::lifter();
    Scratch scratch;
    Player player{
        "", {.size = Vec2(160, 90), .quality = Quality::quick, .screenshot = scratch / "a.png"}};
    Simulation& simulation = player.modules().get<Simulation>();
    float seconds = 0;

    void place(Placement placement) {
        const auto still = std::make_shared<const Block>(model_block("gym/Lifter", model));
        simulation.obey_now(command::Supply{still});
        simulation.obey_now(command::Supply{std::make_shared<const Block>(
            creature_block(*player.world().blocks().find("person"), *still))});
        command::Revise revise;
        revise.things.set(ThingId{1}, std::move(placement));
        simulation.obey_now(revise);
        wait(0.7f);
    }
    void run(const std::string& lua) { simulation.send(command::LoadFile{{.name = "test"}, lua}); }
    void wait(float more) { player.until(seconds += more); }

    /// Of the left hand, as it is drawn.
    float height_of_hand() const {
        const DrawList& list = player.modules().get<Picture>().list();
        const auto drawn =
            std::ranges::find(list.instances, model->rigging->body.get(), &Instance::model);
        PuppetMaker maker = PuppetMaker::person();
        return drawn == list.instances.end()
                   ? NAN
                   : (list.joints.at(drawn->first_joint + maker.node("hand.L") - 1) *
                      Vec4(maker["hand.L"].joint, 1))
                         .y;
    }
};

TEST_F(ImportedView, AStillModelPlaysItsOwnClip) {
    place({.block = "model", .asset = "gym/Lifter"});
    run(R"(models.play(1, "Lift", false, 1, 0))");
    wait(0.5f);
    // The hand is 0.54 m from a shoulder that is 1.42 m up.
    EXPECT_NEAR(height_of_hand(), 1.42f + 0.54f * sine(pi / 4), 0.04f);
    wait(0.45f);
    EXPECT_NEAR(height_of_hand(), 1.42f + 0.54f, 0.04f);
}

TEST_F(ImportedView, ACreaturesSkinFollowsItsBones) {
    place({.block = "person", .asset = "gym/Lifter"});
    EXPECT_NEAR(height_of_hand(), 0.9f, 0.15f);
    run(R"(models.play(1, "Lift", false, 1, 0))");
    wait(0.95f);
    EXPECT_GT(height_of_hand(), 1.75f);
}

TEST_F(ImportedView, APropThatJigglesLeansAsItIsMovedAndThenStandsStraight) {
    const auto lean = [&] {
        float most = 0;
        for (const Instance& each : player.modules().get<Picture>().list().instances) {
            most = std::max(most,
                            glm::length(flat(Vec3(each.transform[3]) - player.position(1))) < 0.3f
                                ? std::abs(each.transform[1].x)
                                : 0);
        }
        return most;
    };
    place({.block = "crate", .jiggle = Jiggle{}});
    run("play.push(1, Vec(2, 0, 0))");
    wait(0.08f);
    EXPECT_GT(lean(), 0.03f);
    wait(4);
    EXPECT_LT(lean(), 0.005f);
}

} // namespace
} // namespace romp::test
