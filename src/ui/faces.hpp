// The typefaces, and how wide text is in them. None of it needs a `Canvas`, so a run that draws
// nothing lays its screens out just as one with a window does.
#pragma once

#include "base/pool.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace romp::ui {

enum class Face : std::uint8_t { plain, bold, mono };

inline constexpr std::size_t face_count = 3;

/// Its TrueType file.
std::span<const unsigned char> file_of(Face face);

/// Whether it has a letter that only a `Typeface` can set.
bool needs_shaping(std::string_view text, Face face);

/// Of one line that is `size` pixels high. Sizes are rounded to whole pixels, as when drawn.
float text_width(std::string_view text, float size, Face face = Face::bold);

/// The offset of the gap between letters that is nearest to `x` pixels along the line.
std::size_t offset_at(std::string_view text, float x, float size, Face face = Face::bold);

/// `text`, cut short with an ellipsis if it would be wider than `widest`.
PooledText shortened(std::string_view text, float widest, float size, Face face = Face::bold);

/// `text` in lines no wider than `widest`, broken at spaces where it can be and at each "\n".
PooledList<std::string_view> wrapped(std::string_view text, float widest, float size,
                                     Face face = Face::bold);

} // namespace romp::ui
