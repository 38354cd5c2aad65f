// The parsers of pictures, models, zips, libraries and what tools print.
#include "assets/heightmap.hpp"
#include "assets/image.hpp"
#include "assets/import/assemble.hpp"
#include "assets/import/importer.hpp"
#include "assets/import/read_scene.hpp"
#include "assets/packs.hpp"
#include "base/text.hpp"
#include "guards/samples.hpp"
#include "ship/code_build.hpp"
#include "ship/linux/binary.hpp"
#include "support/fuzz.hpp"

#include <gtest/gtest.h>

#include <fstream>

namespace romp::test {
namespace {

const std::filesystem::path rigged_model = checkout / "tests/console_games/tour/models/waver.gltf";

TEST(Fuzz, TextInAnyEncoding) {
    using namespace std::string_literals;
    fuzz({"a.txt",
          {"\xef\xbb\xbfZoë 🪙\r\n", "\xff\xfeZ\0\x3e\xd8\x99\xde\r\0"s, "\0Z\0o"s, "Zo\xeb"},
          500,
          Fuzzed::Form::bytes},
         [](auto& bytes, auto& /*file*/) {
             const std::string text = clean_text(bytes);
             EXPECT_FALSE(text.contains('\r'));
             EXPECT_LE(cut_text(bytes, 5).size(), 5);
         });
}

TEST(Fuzz, Pictures) {
    fuzz({"picture", samples_in(frozen_folder / "pictures"), 500, Fuzzed::Form::bytes},
         [](auto& /*bytes*/, auto& file) {
             const Image image = or_throw(load_image(file));
             EXPECT_EQ(image.rgba.size(), std::size_t{4} * image.width * image.height);
         });
}

TEST(Fuzz, Heightmaps) {
    fuzz({"a.png", {frozen("heights.png"), frozen("pictures/flag.png")}, 200, Fuzzed::Form::bytes},
         [](auto& /*bytes*/, auto& file) {
             const Heightmap map = or_throw(load_heightmap(file));
             EXPECT_EQ(map.greys.size(), std::size_t{1} * map.width * map.height);
         });
}

TEST(Fuzz, Models) {
    Importer importer;
    const auto read = [&](auto& /*text*/, auto& file) {
        EXPECT_TRUE(is_finite(or_throw(importer.model(file)).model->bounds.size()));
    };
    fuzz({"a.gltf", {bytes_in(rigged_model)}, 20}, read);
}

// The process that reads a model may have been led astray by it.
TEST(Fuzz, WhatTheModelReaderAnswers) {
    PackFiles files;
    const Bytes whole = pack_draft(read_scene(rigged_model, {}, files));
    fuzz({.file = "draft",
          .samples = {{reinterpret_cast<const char*>(whole.data()), whole.size()}},
          .rounds = 300,
          .form = Fuzzed::Form::bytes,
          .names_its_file = false},
         [](auto& bytes, auto& /*file*/) {
             ModelDraft draft = or_throw(unpack_draft(std::as_bytes(std::span(bytes))));
             const std::vector<ImageRef> pictures(draft.pictures.size());
             EXPECT_TRUE(
                 is_finite(or_throw(assemble(std::move(draft), pictures, {}))->bounds.size()));
         });
}

TEST(Fuzz, ZippedPacks) {
    fuzz({"a.zip", {frozen("game.romp")}, 100, Fuzzed::Form::bytes}, [](auto&, auto& file) {
        std::ignore = scan_packs(file);
        EXPECT_FALSE(or_throw(PackFiles().read(file / "levels/cellar.romp.json", megabyte))
                         .contains("pogo"));
    });
}

TEST(Fuzz, TheHeadersOfALibrary) {
    constexpr std::size_t headers = 640;
    const std::string whole = bytes_in(ROMP_PROBE_GAME);
    fuzz({"a.so", {whole.substr(0, headers)}, 100, Fuzzed::Form::bytes},
         [&](auto& head, auto& file) {
             std::ofstream(file, std::ios::binary | std::ios::app) << whole.substr(headers);
             Binary library(file);
             library.needs();
             library.look_only_beside_itself();
             EXPECT_EQ(library.bytes().size(), head.size() + whole.size() - headers);
         });
}

TEST(Fuzz, WhatACompilerPrints) {
    fuzz({"output",
          {"[1/2] Building a.o\n/hop/src/game.cpp:2:22: error: 'hop' was not declared\n  2 | hop\n",
           "CMake Error at CMakeLists.txt:4 (romp_add_game):\n  Cannot find source file\n",
           "ld: a.o: game.cpp:(.text+0x5): undefined reference to `hop()'\n"},
          200},
         [](auto& text, auto& /*file*/) {
             EXPECT_FALSE(first_mistake_in(text, "/hop").headline().empty());
         });
}

} // namespace
} // namespace romp::test
