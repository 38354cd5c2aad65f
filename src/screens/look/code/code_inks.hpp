// The code editor's colours. Words of the API have the colours of their blocks in the graph.
#pragma once

#include "ui/theme.hpp"

namespace romp::look::code_ink {

inline constexpr Ink page{0xfffdf7};
inline constexpr Ink margin{0xfbefd7};
inline constexpr Ink current_line{0xffe7b8, 0.45f};
inline constexpr Ink running{0x9be878, 0.55f};
inline constexpr Ink trouble_paper{0xffe3dc};

inline constexpr Ink keyword{0xd2600a};
inline constexpr Ink call{0x1c6fc9};
inline constexpr Ink string{0x2a8a35};
inline constexpr Ink number{0xb03aa8};
inline constexpr Ink comment{0x94826b};
inline constexpr Ink symbol{0x80664e};

} // namespace romp::look::code_ink
