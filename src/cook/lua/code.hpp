// Pieces of C++, and how to write a user's numbers and texts in them.
#pragma once

#include "cook/lua/types.hpp"
#include "script/syntax/tree.hpp"

#include <fmt/format.h>

#include <span>

namespace romp::cook::lua {

/// Lua works a list out from left to right, and C++ in any order. This says when that shows.
enum class Effect : std::uint8_t {
    none,
    local, ///< It reads a variable that a statement may change, but no call can.
    reads, ///< Or it may fail.
    acts,
};

struct Variable;

/// An expression. Its type in C++ is always the spelling of `type`.
struct Code {
    std::string text = "lua::Nil{}";
    Type type;
    Effect effect = Effect::none;
    /// It needs brackets to be an operand.
    bool is_loose = false;
    /// It is what a variable, a field or an item holds.
    bool is_held = false;
    bool is_constant = false;
    // These two are of a constant.
    std::optional<double> number;
    std::optional<std::string> words;
    /// A quicker way to write it where it mustn't be nil, if there is one.
    std::string needed;
    syntax::Span span;
    /// If it is just that.
    const Variable* variable = nullptr;

    static Code nil();
    static Code of_flag(bool flag);
    static Code of_whole(double whole);
    static Code of_number(double number);
    static Code of_text(std::string words);

    std::string tight() const { return is_loose ? '(' + text + ')' : text; }
    /// Of a constant, even if `text` is its name.
    std::string literal() const;
    /// Something made of this alone.
    Code then(std::string made, Type result, Effect own = Effect::none) const;
    /// `a sign b`.
    static Code between(const Code& a, std::string_view sign, const Code& b, Type result);
    static Code call(std::string_view function, std::span<const Code> arguments, Type result,
                     Effect own = Effect::none);
    static Code call(std::string_view function, std::initializer_list<Code> arguments, Type result,
                     Effect own = Effect::none) {
        return call(function, std::span(arguments), result, own);
    }
};

using Codes = std::vector<Code>;
using Lines = std::vector<std::string>;

inline constexpr double biggest_whole = 2'147'483'647;
inline constexpr double biggest_number = biggest_whole / 65'536;

/// A C++ string literal, whatever bytes it has.
std::string cpp_literal(std::string_view bytes);
std::string with_commas(std::span<const std::string> items);
std::string with_commas(std::span<const Code> codes);
std::string one_text(std::span<const std::string> lines);
/// Indents by the braces that end and start its lines.
std::string indented(std::string_view cpp);

} // namespace romp::cook::lua
