#include "script/graph/literal.hpp"

#include "script/graph/snippet.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace romp::graph {
namespace {

using Syntax = syntax::Expression::Kind;

std::optional<double> number_of(const syntax::Expression& literal) {
    if (literal.kind == Syntax::unary) {
        return number_of(*literal.operands.front()).transform([](double size) { return -size; });
    }
    const bool hex = literal.word.starts_with("0x") || literal.word.starts_with("0X");
    const std::string_view digits = literal.word.substr(hex ? 2 : 0);
    double number = 0;
    const auto format = hex ? std::chars_format::hex : std::chars_format::general;
    if (literal.kind != Syntax::number ||
        std::from_chars(digits.begin(), digits.end(), number, format).ec != std::errc{}) {
        return std::nullopt;
    }
    return number;
}

const syntax::Expression* literal_in(const Snippet& snippet) {
    return snippet.expression() && is_literal(*snippet.expression()) ? snippet.expression()
                                                                     : nullptr;
}

} // namespace

std::string text_literal(std::string_view words) {
    std::string lua = "\"";
    for (const char letter : words) {
        if (letter == '"' || letter == '\\') {
            lua += {'\\', letter};
        } else if (letter == '\n') {
            lua += "\\n";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            lua += fmt::format("\\{:03}", int{letter});
        } else {
            lua += letter;
        }
    }
    return lua + '"';
}

std::string number_literal(double number) {
    constexpr double noise = 1e-12;
    return std::isfinite(number) && std::abs(number) > noise ? fmt::format("{:.12g}", number) : "0";
}

std::string vector_literal(const std::array<double, 3>& parts) {
    return fmt::format("Vec({}, {}, {})", number_literal(parts[0]), number_literal(parts[1]),
                       number_literal(parts[2]));
}

std::optional<std::string> text_in(std::string_view lua) {
    const std::vector<syntax::Token> tokens = syntax::tokens(lua);
    if (tokens.size() != 1 || tokens.front().kind != syntax::TokenKind::string) {
        return std::nullopt;
    }
    return syntax::string_value(tokens.front().in(lua));
}

std::optional<double> number_in(std::string_view lua) {
    const Snippet snippet(lua);
    const syntax::Expression* literal = literal_in(snippet);
    return literal ? number_of(*literal) : std::nullopt;
}

std::optional<std::array<double, 3>> vector_in(std::string_view lua) {
    const Snippet snippet(lua);
    const syntax::Expression* literal = literal_in(snippet);
    if (!literal || literal->kind != Syntax::call) {
        return std::nullopt;
    }
    const auto part = [&](int i) { return number_of(*literal->operands[i]).value_or(0); };
    return std::array{part(1), part(2), part(3)};
}

} // namespace romp::graph
