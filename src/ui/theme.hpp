// The interface's colours.
#pragma once

#include <cstdint>

namespace romp {

/// sRGB as `0xRRGGBB`, and how solid it is.
struct Ink {
    std::uint32_t hex = 0xffffff;
    float opacity = 1;

    constexpr Ink faded(float by) const { return {hex, opacity * by}; }
};

namespace theme {

inline constexpr Ink text{0x4a2f1e};
inline constexpr Ink paper{0xfffaf0};
inline constexpr Ink white{0xffffff};
inline constexpr Ink shadow{0x14300a};
inline constexpr Ink trouble{0xd83a2c};
inline constexpr Ink quiet_text{0xa08a70};
inline constexpr Ink selection{0x8fd0ff, 0.55f};
inline constexpr Ink caret{0xe8730c};

/// A card's face, the patch behind its picture, and the edge that gives it thickness.
struct CardColours {
    Ink face;
    Ink patch;
    Ink edge;
};

inline constexpr CardColours toy{paper, {0xffe7b8}, {0xdcb87e}};
inline constexpr CardColours tool{paper, {0xb5e0ff}, {0x86b5dc}};
inline constexpr CardColours action{paper, {0xf6ebd6}, {0xcdb994}};
inline constexpr CardColours chosen{{0xffd23f}, {0xfff3c2}, {0xd98e0b}};

} // namespace theme

} // namespace romp
