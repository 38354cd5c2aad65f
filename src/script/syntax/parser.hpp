// Reads Lua 5.5 into a tree, and refuses what Lua's own compiler would for its grammar or scopes.
#pragma once

#include "base/error.hpp"
#include "script/syntax/tree.hpp"

namespace romp::syntax {

/// How deep blocks and brackets may nest. Lua itself stops a little sooner.
inline constexpr int deepest_nesting = 200;
/// How tall an expression may grow through chains such as `a + b + c` and `a.b.c`.
inline constexpr int longest_chain = 1000;

/// The tree points into `text`. An error has a line and a column, and no source.
Result<Tree> parse(std::string_view text);

/// Reads a piece cut from a script: it may use `...`, and jump to labels and out of loops that
/// aren't in it.
Result<Tree> parse_piece(std::string_view text);

} // namespace romp::syntax
