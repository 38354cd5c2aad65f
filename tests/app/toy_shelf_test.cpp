#include "app/toy_shelf.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

using enum ToyShelf::Loading::State;

struct Shelf : testing::Test {
    void add_model(const std::string& name, int height = 1) const {
        scratch.write(name, fmt::format("v 0 0 0\nv 1 0 0\nv 0 {} 0\nf 1 2 3\n", height));
    }

    Scratch scratch;
    Log log;
    ToyShelf shelf{log};
};

TEST_F(Shelf, ABareNameWaitsForTheSearchAndComesFromThePreferredPack) {
    add_model("farm/Gate.obj", 1);
    add_model("town/Gate.obj", 2);
    const std::vector<std::string> preferred{"town"};
    shelf.add_source(scratch / "farm");
    shelf.add_source(scratch / "town");
    EXPECT_EQ(shelf.want("Gate", preferred).state, loading);
    EXPECT_EQ(shelf.want("Wall").state, loading);
    EXPECT_LT(shelf.progress().done, shelf.progress().total);

    shelf.finish();
    EXPECT_EQ(shelf.progress().done, shelf.progress().total);
    const Blocks::Shared block = shelf.want("Gate", preferred).block;
    ASSERT_NE(block, nullptr);
    EXPECT_EQ(block->imported->bounds.high.y, 2);
    EXPECT_EQ(shelf.blocks().find(model_id, "Gate"), block.get());
    EXPECT_EQ(shelf.take_arrivals(), std::vector{block});
    EXPECT_EQ(shelf.want("Wall").state, missing);
    EXPECT_EQ(shelf.status(*shelf.catalog().find("farm/Gate")).state, unasked);
}

TEST_F(Shelf, ABadFileMarksOnlyItsOwnAssetUntilItIsMendedAndSearchedAgain) {
    add_model("town/Gate.obj");
    scratch.write("town/Wall.obj", "");
    shelf.add_source(scratch / "town");
    shelf.add_source(scratch / "gone");
    shelf.want_for({.settings = {.pinned = {"town/Gate", "town/Wall", "farm/Pig"}}});
    shelf.finish();
    EXPECT_EQ(shelf.looked_in()[0].models, 2);
    EXPECT_TRUE(shelf.looked_in()[1].problem.contains("no such file"));
    EXPECT_EQ(shelf.want("town/Gate").state, ready);
    EXPECT_EQ(shelf.status(*shelf.catalog().find("town/Wall")).reason, "This file is empty.");
    EXPECT_EQ(shelf.take_arrivals().size(), 1);

    add_model("town/Wall.obj");
    add_model("farm/Pig.obj");
    shelf.add_source(scratch / "town");
    shelf.add_source(scratch / "farm/Pig.obj");
    shelf.finish();
    EXPECT_EQ(shelf.take_arrivals().size(), 2);
    EXPECT_EQ(log.error_count(), 0);
}

TEST_F(Shelf, AModelThatStoodInIsMissingOnceItsNamedPackTurnsUpWithoutIt) {
    add_model("town/Gate.obj");
    add_model("farm/Pig.obj");
    for (const auto& [pack, state] :
         {std::pair("town", ready), {"farm", missing}, {"farm", missing}}) {
        shelf.add_source(scratch / pack);
        shelf.want("farm/Gate");
        shelf.finish();
        EXPECT_EQ(shelf.want("farm/Gate").state, state);
    }
}

TEST_F(Shelf, StartingUpNeverWaitsForAHugeBox) {
    add_model("town/Box.obj");
    std::filesystem::resize_file(scratch.write("town/Crate.obj", ""), 100 * megabyte);
    or_throw(shelf.open_packs(std::array{scratch.path()}));
    EXPECT_EQ(shelf.offered().size(), 1);
    // To read it would have been to find that it has no triangles.
    EXPECT_EQ(shelf.status(*shelf.catalog().find("town/Crate")).state, unasked);
}

TEST_F(Shelf, AVariantIsLoadedWhenItIsAskedForAndOnlyFromTheAssetsOwnPack) {
    add_model("farm/Pig.obj");
    add_model("town/Gate.obj");
    or_throw(save_png({1, 1, {7, 0, 0, 255}}, scratch.write("town/Textures/Snow.png", "")));
    or_throw(shelf.open_packs(std::array{scratch.path()}));
    EXPECT_EQ(shelf.variants_of("town/Gate"), std::vector<std::string>{"Snow.png"});
    EXPECT_EQ(shelf.variant("town/Gate", "Snow.png"), nullptr);
    shelf.finish();
    EXPECT_EQ(shelf.variant("town/Gate", "SNOW.PNG")->rgba.at(0), 7);
    EXPECT_EQ(shelf.variant("farm/Pig", "Snow.png"), nullptr);
}

} // namespace
} // namespace romp::test
