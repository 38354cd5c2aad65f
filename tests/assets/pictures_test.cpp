#include "assets/image.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

using namespace std::string_literals;
using Pixels = std::vector<std::uint8_t>;

void expect_only_whole_to_give(const std::string& bytes, const Pixels& pixels) {
    EXPECT_EQ(or_throw(decode_image(bytes, "a")).rgba, pixels);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_FALSE(decode_image(bytes.substr(0, length), "a")) << length;
    }
}

TEST(Pictures, TgaBmpAndPsdAreReadTheRightWayUpAndRefusedWhenCutShort) {
    const std::string tga = "\0\0\x0a\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0"
                            "\x81\3\2\1\1\6\5\4\x09\x08\7"s;
    const std::string tga_with_palette = "\0\1\1\0\0\3\0\x18\0\0\0\0\2\0\2\0\x08\x20"
                                         "\3\2\1\6\5\4\x09\x08\7\1\2\0\0"s;
    const std::string bmp = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\2\0\0\0\1\0\x18\0"s +
                            std::string(24, '\0') + "\3\2\1\3\2\1\0\0\6\5\4\x09\x08\7"s;
    const std::string psd = "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\2\0\0\0\2\0\x08\0\3"s +
                            std::string(12, '\0') +
                            "\0\1\0\3\0\2\0\3\0\2\0\3\0\2"
                            "\1\4\7\xff\1\1\5\x08\xff\2\1\6\x09\xff\3"s;
    for (const std::string& bytes : {tga, tga_with_palette, bmp, psd}) {
        expect_only_whole_to_give(bytes, {4, 5, 6, 255, 7, 8, 9, 255, 1, 2, 3, 255, 1, 2, 3, 255});
    }
}

TEST(Pictures, ADdsBlockBlendsItsTwoColoursAndItsTwoAlphas) {
    const auto four_by_one = [](const char* kind) {
        return ("DDS \x7c\0\0\0\0\0\0\0\1\0\0\0\4"s + std::string(111, '\0')).replace(84, 4, kind);
    };
    const std::string red_to_blue = "\0\xf8\x1f\0\xe4\0\0\0"s;
    expect_only_whole_to_give(four_by_one("DXT5") + "\x46\0\x88\x0e\0\0\0\0"s + red_to_blue,
                              {255, 0, 0, 70, 0, 0, 255, 0, 170, 0, 85, 60, 85, 0, 170, 10});
    const std::string blue_to_red = "\x1f\0\0\xf8\xe4\0\0\0"s;
    expect_only_whole_to_give(four_by_one("DXT1") + blue_to_red,
                              {0, 0, 255, 255, 255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0});
}

} // namespace
} // namespace romp::test
