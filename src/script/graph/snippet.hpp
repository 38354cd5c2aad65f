// Small pieces of Lua that blocks hold: an input's value, grey code and the toy's table.
#pragma once

#include "base/error.hpp"
#include "script/graph/graph.hpp"
#include "script/syntax/tree.hpp"

namespace romp::graph {

/// Tighter than any operator: literals, and then what `.x` or `(…)` may follow.
inline constexpr int literal_binding = 20;
inline constexpr int prefix_binding = 21;

/// One expression, parsed on its own.
class Snippet {
public:
    explicit Snippet(std::string_view lua);
    Snippet(const Snippet&) = delete;

    /// Null unless the text is exactly one expression.
    const syntax::Expression* expression() const;
    std::string complaint() const;
    const syntax::Tree& tree() const { return *tree_; }
    /// How tightly it holds together. Zero for what isn't an expression.
    int binding() const;

private:
    std::string text_;
    Result<syntax::Tree> tree_;
};

/// Whether it is plain enough to sit in a pin: a constant, or a `Vec` of three numbers.
bool is_literal(const syntax::Expression& expression);
/// The text of such a literal, spaced in the usual way.
std::string literal_text(const syntax::Expression& expression);

/// The fields of the toy's table that are literals, in order, as name and Lua.
std::vector<std::pair<std::string, std::string>> toy_fields(std::string_view table);
/// The toy's table as written, but with its values.
std::string toy_table(const Node& toy);

/// The names that a block's own Lua uses without making them, and those it leaves behind.
struct Mentions {
    std::vector<std::string> used;
    std::vector<std::string> made;
};
Mentions mentions_in(const Node& node);

/// Moves each later line left by up to `out` and then right by `in`, but not inside a string or a
/// comment.
std::string reindented(std::string_view lua, std::size_t out, std::size_t in);
/// With "\n" for every kind of line end, which Lua doesn't tell apart.
std::string with_plain_line_ends(std::string_view lua);

} // namespace romp::graph
