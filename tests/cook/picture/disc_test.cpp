// Discs, against an outside reader and the standard's own equations.
#include "base/os_programs.hpp"
#include "cook/disc/disc.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

Bytes bytes_in(std::string_view text) {
    return {std::from_range, std::as_bytes(std::span(text))};
}

/// Whether the bytes at those places are a Reed-Solomon word with the roots 1 and x.
bool is_a_code_word(std::span<const std::uint8_t> bytes, const std::vector<int>& places) {
    int sum = 0;
    int weighted = 0;
    for (const int place : places) {
        sum ^= bytes[place];
        weighted = (weighted << 1 ^ (weighted >= 128 ? 0x11d : 0)) ^ bytes[place];
    }
    return sum == 0 && weighted == 0;
}

} // namespace

TEST(ConsoleDisc, IsoinfoFindsEveryLevelInAFolderOfSeveralSectors) {
    const auto isoinfo = os::find_program("isoinfo");
    if (!isoinfo) {
        GTEST_SKIP() << "It needs the package genisoimage.";
    }
    std::vector<Bytes> levels(100);
    for (std::size_t number = 0; number < levels.size(); ++number) {
        levels[number] = bytes_in(std::string(97 * number, '.') + std::to_string(number));
    }
    const Bytes image = cook::disc_image("Sheep Hop!", bytes_in("program"), levels);
    const Scratch scratch;
    const std::string file =
        scratch.write("a.iso", {reinterpret_cast<const char*>(image.data()), image.size()});
    const auto ask = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {isoinfo->string(), "-i", file});
        const auto tool = or_throw(os::Process::start(words));
        EXPECT_EQ(tool->wait(), 0);
        return tool->output();
    };
    EXPECT_TRUE(ask({"-d"}).contains("Volume id: SHEEP_HOP_"));
    EXPECT_EQ(ask({"-x", "/SLUS_000.00;1"}), "program");
    EXPECT_TRUE(ask({"-x", "/SYSTEM.CNF;1"}).starts_with("BOOT = cdrom:\\SLUS_000.00;1"));
    for (const int number : {0, 42, 43, 99}) {
        EXPECT_EQ(bytes_in(ask({"-x", fmt::format("/LEVEL{:03}.DAT;1", number)})), levels[number]);
    }
}

TEST(ConsoleDisc, ASectorPassesTheChecksOfEcma130) {
    Bytes image(std::size_t{80} * 2048);
    for (std::size_t at = 0; at < image.size(); ++at) {
        image[at] = static_cast<std::byte>(at * at >> 5);
    }
    const Bytes raw = cook::raw_sectors(image);
    ASSERT_EQ(raw.size(), 80U * 2352);
    const auto* last = reinterpret_cast<const std::uint8_t*>(&raw[std::size_t{79} * 2352]);
    std::vector<std::uint8_t> sector(last + 12, last + 2352);
    EXPECT_EQ(std::vector(sector.begin(), sector.begin() + 4),
              (std::vector<std::uint8_t>{0, 3, 4, 2}));

    // With its check on the end, the data divides by (x^16 + x^15 + x^2 + 1)(x^16 + x^2 + x + 1).
    std::uint64_t rest = 0;
    for (int bit = 8 * 4; bit < 8 * (12 + 2048 + 4); ++bit) {
        rest = rest << 1 | (sector[bit / 8] >> bit % 8 & 1);
        rest ^= rest >> 32 != 0 ? 0x1'8001'801b : 0;
    }
    EXPECT_EQ(rest, 0U);

    std::fill_n(sector.begin(), 4, 0);
    for (int column = 0; column < 86; ++column) {
        std::vector<int> places(26);
        std::ranges::generate(places, [column, row = 0] mutable { return 86 * row++ + column; });
        EXPECT_TRUE(is_a_code_word(sector, places)) << column;
    }
    for (int diagonal = 0; diagonal < 52; ++diagonal) {
        std::vector<int> places(43);
        std::ranges::generate(places, [diagonal, step = 0] mutable {
            return (44 * step++ + 43 * (diagonal / 2)) % 1118 * 2 + diagonal % 2;
        });
        places.append_range(std::array{2236 + diagonal, 2288 + diagonal});
        EXPECT_TRUE(is_a_code_word(sector, places)) << diagonal;
    }
}

} // namespace romp::test
