#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <zip.h>

namespace romp::test {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;
using Ids = std::vector<std::string>;

const std::string triangle = "mtllib Top.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";

struct Zips : testing::Test {
    /// Gives its bytes.
    std::string make(const std::string& name, const Files& files) const {
        const std::filesystem::path path = scratch.write(name, "");
        zip_t* archive = zip_open(path.c_str(), ZIP_TRUNCATE, nullptr);
        for (const auto& [file, bytes] : files) {
            zip_file_add(archive, file.c_str(),
                         zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                         ZIP_FL_ENC_UTF_8);
        }
        EXPECT_EQ(zip_close(archive), 0);
        return scratch.read(name);
    }

    static Ids ids_in(const std::filesystem::path& source) {
        return {std::from_range,
                or_throw(scan_packs(source)).assets | std::views::transform(&Asset::id)};
    }

    Scratch scratch;
    Importer importer;
};

TEST_F(Zips, AZipHasTheIdsOfTheFolderThatItWouldUnpackTo) {
    make("packs/jouets d'été.zip", {{"Models/OBJ format/Top.obj", triangle},
                                    {"__MACOSX/Models/._Top.obj", "junk"},
                                    {"License.txt", ""}});
    make("packs/download (2).ZIP", {{R"(Town\fbx\House.fbx)", ""}, {"Town/gltf/House.glb", ""}});
    EXPECT_EQ(ids_in(scratch / "packs"), (Ids{"Town/House", "jouets d'été/Top"}));
    EXPECT_EQ(ids_in(scratch / "packs/jouets d'été.zip"), Ids{"jouets d'été/Top"});
    EXPECT_EQ(ids_in(scratch / "packs/download (2).ZIP"), Ids{"Town/House"});
}

TEST_F(Zips, AModelInAZipInAZipFindsItsTextureInTheOuterOne) {
    or_throw(save_png({1, 1, {9, 8, 7, 255}}, scratch / "a.png"));
    const std::string inner =
        make("inner.zip",
             {{"Top.obj", triangle}, {"top.MTL", "newmtl m\nmap_Kd D:\\art\\Old wood.psd\n"}});
    make("top.zip", {{"source/Top.zip", inner}, {"textures/old_wood.png", scratch.read("a.png")}});
    const Findings findings = or_throw(scan_packs(scratch / "top.zip"));
    ASSERT_EQ(findings.assets.size(), 1);
    const Imported imported = or_throw(importer.model(findings.assets[0].path));
    ASSERT_EQ(imported.missing_textures, Ids{});
    EXPECT_EQ(imported.model->parts.at(0).material.texture.picture->rgba.at(0), 9);
    EXPECT_TRUE(findings.variants.at("top").contains("old_wood.png"));
}

TEST_F(Zips, NamesThatLeadOutsideAreLeftOutAndNothingIsUnpacked) {
    make("in/toys.zip",
         {{"../Out.obj", triangle}, {"a/../../Up.obj", triangle}, {"Top.obj", triangle}});
    EXPECT_EQ(ids_in(scratch / "in"), Ids{"toys/Top"});
    EXPECT_EQ(std::ranges::distance(std::filesystem::recursive_directory_iterator(scratch.path())),
              2);
}

TEST_F(Zips, OneThatIsCutShortOrTooDeepIsReportedAndTheRestAreFound) {
    const std::string whole = make("packs/good.zip", {{"Top.obj", triangle}});
    scratch.write("packs/cut.zip", whole.substr(0, whole.size() / 2));
    make("packs/deep.zip", {{"b.zip", make("b.zip", {{"c.zip", whole}})}});
    const Findings findings = or_throw(scan_packs(scratch / "packs"));
    EXPECT_EQ(findings.assets.size(), 1);
    EXPECT_EQ(findings.problems.size(), 2);
    EXPECT_TRUE(scan_packs(scratch / "packs/cut.zip").error().sentence.contains("unzipped"));
}

TEST_F(Zips, AFileThatSwellsPastTheLimitIsRefusedWhateverLengthItClaims) {
    std::string bytes = make("big.zip", {{"a.obj", std::string(3 * megabyte, ' ')}});
    const auto complaint = [&](const char* zip) {
        return importer.model(scratch / zip / "a.obj", {.bytes = megabyte}).error().sentence;
    };
    EXPECT_EQ(complaint("big.zip"), "This file is too big: the limit is 1 MB.");
    bytes.replace(bytes.find("PK\1\2") + 24, 4, std::string("\1\0\0\0", 4));
    scratch.write("modest.zip", bytes);
    EXPECT_TRUE(complaint("modest.zip").contains("too big") ||
                complaint("modest.zip").contains("unzipped"));
}

} // namespace
} // namespace romp::test
