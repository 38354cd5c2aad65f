// The kinds of mark that can be left on the lawn or on a thing.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

/// In the order of shaders/marks.glsl.
enum class MarkKind : std::uint32_t { scorch, bullet, crack, splat };

inline constexpr auto mark_names =
    std::to_array<std::string_view>({"scorch", "bullet", "crack", "splat"});

} // namespace romp
