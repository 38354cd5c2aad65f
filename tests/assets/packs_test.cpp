#include "assets/catalog.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace romp::test {
namespace {

namespace fs = std::filesystem;
using Ids = std::vector<std::string>;

Ids ids_in(const fs::path& folder) {
    Ids ids;
    for (const Asset& model : or_throw(scan_packs(folder)).assets) {
        ids.push_back(model.id);
    }
    return ids;
}

TEST(Packs, OneModelInThreeFormatsIsOneEntryAndGltfWins) {
    const Scratch scratch;
    scratch.write("toys/FBX/Top.FBX", "");
    scratch.write("toys/Models/OBJ format/Top.obj", "");
    scratch.write("toys/FBX/._Top.fbx", "");
    const fs::path gltf = scratch.write("toys/glTF/Top.gltf", "");
    const auto models = or_throw(scan_packs(scratch.path())).assets;
    ASSERT_EQ(models.size(), 1U);
    EXPECT_EQ(models[0].id, "toys/Top");
    EXPECT_EQ(models[0].path, gltf);
}

TEST(Packs, IdsAreTheSameFromThePackAndFromAboveHoweverItIsSpelt) {
    for (const auto& [model, other] : {std::pair{"Top.obj", "notes.txt"},
                                       {"Assets/obj/Top.obj", "notes.txt"},
                                       {"Spinners/Top.obj", "License.txt"}}) {
        const Scratch scratch;
        scratch.write(std::string("jouets d'été/") + model, "");
        const fs::path pack = scratch.write(std::string("jouets d'été/") + other, "").parent_path();
        const fs::path before = fs::current_path();
        fs::current_path(pack);
        for (const fs::path& folder :
             {scratch.path(), pack, pack / "", pack / ".", {"."}, {"./"}, {".."}}) {
            EXPECT_EQ(ids_in(folder), Ids{"jouets d'été/Top"}) << model << " from " << folder;
        }
        fs::current_path(before);
    }
}

TEST(Packs, DifferentModelsWithOneNameAreKeptApart) {
    const Scratch scratch;
    for (const char* name :
         {"park/trees/Big.obj", "park/rocks/obj/Big.obj", "park/trees/Oak.obj"}) {
        scratch.write(name, "");
    }
    EXPECT_EQ(ids_in(scratch.path()), (Ids{"park/Oak", "park/rocks/Big", "park/trees/Big"}));
}

TEST(Packs, APackIsKnownByItsLicenceHoweverDeepItWasPut) {
    const Scratch scratch;
    for (const char* name :
         {"Ann/2024/toys/License.txt", "Ann/2024/toys/Tops/LICENSE", "Ann/2024/toys/Tops/Top.obj",
          "Ann/Nature/License.txt", "Ann/Nature/Oak.obj", "Bob/Nature/License.txt",
          "Bob/Nature/Oak.obj", "cars/Parts/license_plate.bin", "cars/Parts/Wheel.obj"}) {
        scratch.write(name, "");
    }
    EXPECT_EQ(ids_in(scratch.path()), (Ids{"Ann/Oak", "Bob/Oak", "cars/Wheel", "toys/Top"}));
}

TEST(Packs, AFolderOfOneFormatIsNamedAfterItsPackAndCaseMakesNoSecondEntry) {
    const Scratch scratch;
    scratch.write("toys/Models/FBX/TOP.fbx", "");
    scratch.write("toys/Models/GLB format/top.glb", "");
    EXPECT_EQ(ids_in(scratch / "toys/Models"), Ids{"toys/top"});
    EXPECT_EQ(ids_in(scratch / "toys/Models/FBX"), Ids{"toys/TOP"});
}

TEST(Catalog, AnIdStillFindsItsModelWhenANamesakeComesOrGoes) {
    const Scratch scratch;
    const auto found = [&](const char* id) {
        Catalog catalog;
        catalog.add(or_throw(scan_packs(scratch.path())).assets);
        const Asset* asset = catalog.find(id);
        return asset != nullptr ? asset->path : "none";
    };
    const fs::path rock = scratch.write("park/rocks/Big.obj", "");
    EXPECT_EQ(found("park/rocks/Big"), rock);
    EXPECT_EQ(found("park/trees/Big"), "none");
    scratch.write("park/trees/Big.obj", "");
    EXPECT_EQ(found("park/Big"), rock);
}

TEST(Packs, CategoriesComeFromFoldersOrElseFromTheWordsThatNamesShare) {
    const Scratch scratch;
    for (const char* name :
         {"city/SourceFiles/FBX/SM_Bld_House_01.fbx", "city/SourceFiles/OBJ/SM_Bld_House_01.obj",
          "city/SourceFiles/FBX/SM_Bld_Shop_01.fbx", "home/chair_A.gltf.glb", "home/chair_A.fbx",
          "home/chairLow.glb", "home/sink.glb", "park/Trees FBX/Oak.fbx", "park/Trees OBJ/Oak.obj",
          "park/Rocks/obj/Big.obj", "old_ship/scene.gltf"}) {
        scratch.write(name, "");
    }
    Ids found;
    for (const Asset& asset : or_throw(scan_packs(scratch.path())).assets) {
        found.push_back(asset.name + ": " + asset.category);
    }
    EXPECT_EQ(found, (Ids{"SM_Bld_House_01: Buildings", "SM_Bld_Shop_01: Buildings",
                          "chairLow: Chair", "chair_A: Chair", "sink: Other", "old_ship: Other",
                          "Big: Rocks", "Oak: Trees"}));
}

TEST(Packs, OneModelBelongsToThePackThatItLiesIn) {
    const Scratch scratch;
    scratch.write("toys/Assets/obj/Other.obj", "");
    EXPECT_EQ(ids_in(scratch.write("toys/Assets/obj/Top.obj", "")), Ids{"toys/Top"});
}

TEST(Packs, VariantsAreThePicturesThatCouldBeColours) {
    const Scratch scratch;
    for (const char* name :
         {"FBX/House.fbx", "Textures/Alts/City_01_B.png", "Textures/City_01_A.png",
          "Textures/City_Normals.png", "Previews/House.png"}) {
        scratch.write(std::string("city/") + name, "");
    }
    const auto variants = or_throw(scan_packs(scratch.path())).variants;
    EXPECT_EQ(Ids(std::from_range, std::views::keys(variants.at("city"))),
              (Ids{"City_01_A.png", "City_01_B.png"}));
}

TEST(Catalog, FindsABareNameInThePreferredPackAndSearchesByEveryWord) {
    Catalog catalog;
    catalog.add({{"town/Red_Door", "town", "Red_Door", "Doors", "first"},
                 {"farm/Red_Door", "farm", "Red_Door", "Barn"}});
    const Asset* door = catalog.find("town/Red_Door");
    catalog.add({{"town/Red_Door", "town", "Red_Door", "Doors", "second"},
                 {"town/Roof", "town", "Roof", "Roofs"}});
    EXPECT_EQ(door->path, "first");
    EXPECT_EQ(catalog.find("Red_Door")->pack, "farm");
    EXPECT_EQ(catalog.find("red_door", Ids{"gone", "Town"}), door);
    EXPECT_EQ(catalog.find("renamed/Roof")->pack, "town");
    EXPECT_EQ(catalog.find("farm/Roof"), nullptr);
    EXPECT_EQ(catalog.find("farm/Roof", Ids{"farm"}), catalog.find("town/Roof"));
    EXPECT_EQ(catalog.search({" DOOR  town red"}), std::vector{door});
    EXPECT_EQ(catalog.search({.category = "Doors"}), std::vector{door});
    EXPECT_EQ(catalog.search({.pack = "town"}).size(), 2);
    EXPECT_EQ(catalog.categories("town"), (Ids{"Doors", "Roofs"}));
    EXPECT_EQ(catalog.packs(), (Ids{"farm", "town"}));
}

TEST(Packs, ALinkedPackIsFoundAndALoopEnds) {
    const Scratch scratch;
    scratch.write("elsewhere/Top.obj", "");
    fs::create_directory(scratch / "packs");
    fs::create_directory_symlink(scratch / "elsewhere", scratch / "packs/toys");
    fs::create_directory_symlink(scratch / "packs", scratch / "elsewhere/again");
    EXPECT_EQ(ids_in(scratch / "packs"), Ids{"toys/Top"});
    fs::create_directory_symlink(scratch / "elsewhere", scratch / "alias");
    EXPECT_EQ(ids_in(scratch.path()), Ids{"elsewhere/Top"});
    EXPECT_EQ(ids_in(scratch / "packs/toys"), Ids{"toys/Top"});
}

TEST(Packs, AMissingOrEnormousFolderIsAnError) {
    const Scratch scratch;
    EXPECT_EQ(scan_packs(scratch / "gone").error().source, scratch / "gone");
    EXPECT_FALSE(scan_packs(scratch.write("a/b/c.txt", "")));
    EXPECT_TRUE(scan_packs(scratch.path(), 2).error().sentence.contains("the limit is 2 files"));
}

TEST(Packs, EachRealPackGivesTheSameIdsAloneAsAmongTheOthers) {
    const auto packs = test_data("packs");
    if (!packs) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    Ids one_by_one;
    for (const fs::directory_entry& pack : fs::directory_iterator(*packs)) {
        if (pack.is_directory()) {
            one_by_one.append_range(ids_in(pack));
        }
    }
    std::ranges::sort(one_by_one);
    EXPECT_EQ(ids_in(*packs), one_by_one);
    EXPECT_TRUE(std::ranges::contains(one_by_one, "kaykit_prototype_bits/Box_A"));
    EXPECT_EQ(ids_in(*packs / "kaykit_prototype_bits").size(), 77U);
}

} // namespace
} // namespace romp::test
