// The Lua that an unwired input holds, to and from what a person sees and types.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace romp::graph {

/// `wood` gives `"wood"`.
std::string text_literal(std::string_view words);
/// Without the noise of repeated steps: 0.1 + 0.2 gives `0.3`, and 2 gives `2`.
std::string number_literal(double number);
std::string vector_literal(const std::array<double, 3>& parts);

/// Each gives nothing when the Lua is anything else.
std::optional<std::string> text_in(std::string_view lua);
std::optional<double> number_in(std::string_view lua);
std::optional<std::array<double, 3>> vector_in(std::string_view lua);

} // namespace romp::graph
