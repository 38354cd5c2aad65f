#include "cook/lua/code.hpp"

#include <cmath>

namespace romp::cook::lua {

Code Code::nil() {
    return {.type = Type::nil(), .is_constant = true};
}

Code Code::of_flag(bool flag) {
    return {.text = flag ? "true" : "false",
            .type = flag ? Type{Base::flag} : Type{.can_be_false = true},
            .is_constant = true};
}

Code Code::of_whole(double whole) {
    return {.text = std::to_string(static_cast<std::int64_t>(whole)),
            .type = {Base::whole},
            .is_loose = whole < 0,
            .is_constant = true,
            .number = whole};
}

Code Code::of_number(double number) {
    // What is meant as "nearly nothing" mustn't become nothing.
    constexpr double smallest = 1.0 / 65'536;
    const double size = number == 0 ? 0 : std::max(std::abs(number), smallest);
    return {.text = fmt::format("{}{}{}_n", number < 0 ? "-" : "", size,
                                size == std::floor(size) ? ".0" : ""),
            .type = {Base::number},
            .is_loose = number < 0,
            .is_constant = true,
            .number = number};
}

Code Code::of_text(std::string words) {
    return {.text = cpp_literal(words) + "sv",
            .type = {Base::text},
            .is_constant = true,
            .words = std::move(words)};
}

std::string Code::literal() const {
    if (number) {
        return (type.base == Base::whole ? of_whole(*number) : of_number(*number)).text;
    }
    return (words ? of_text(*words) : type.can_be_nil ? nil() : of_flag(type.can_be_true())).text;
}

Code Code::then(std::string made, Type result, Effect own) const {
    return {.text = std::move(made), .type = result, .effect = std::max(effect, own), .span = span};
}

Code Code::between(const Code& a, std::string_view sign, const Code& b, Type result) {
    Code code = a.then(fmt::format("{} {} {}", a.tight(), sign, b.tight()), result, b.effect);
    code.is_loose = true;
    return code;
}

Code Code::call(std::string_view function, std::span<const Code> arguments, Type result,
                Effect own) {
    for (const Code& argument : arguments) {
        own = std::max(own, argument.effect);
    }
    return {.text = fmt::format("{}({})", function, with_commas(arguments)),
            .type = result,
            .effect = own,
            .span = arguments.empty() ? syntax::Span() : arguments.front().span};
}

std::string cpp_literal(std::string_view bytes) {
    std::string literal = "\"";
    for (const char byte : bytes) {
        // Two question marks could start a trigraph.
        if (byte == '"' || byte == '\\' || (byte == '?' && literal.back() == '?')) {
            literal += {'\\', byte};
        } else if (byte >= ' ' && byte <= '~') {
            literal += byte;
        } else {
            literal += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
        }
    }
    return literal + '"';
}

std::string with_commas(std::span<const std::string> items) {
    std::string list;
    for (const std::string& item : items) {
        list.append(&item == items.data() ? "" : ", ").append(item);
    }
    return list;
}

std::string with_commas(std::span<const Code> codes) {
    std::string list;
    for (const Code& code : codes) {
        list.append(&code == codes.data() ? "" : ", ").append(code.text);
    }
    return list;
}

std::string one_text(std::span<const std::string> lines) {
    std::string text;
    for (const std::string& line : lines) {
        text.append(line) += '\n';
    }
    return text;
}

std::string indented(std::string_view cpp) {
    constexpr int deepest = 20;
    std::string text;
    int depth = 0;
    while (!cpp.empty()) {
        const std::string_view line = cpp.substr(0, cpp.find('\n'));
        cpp.remove_prefix(std::min(line.size() + 1, cpp.size()));
        depth -= line.starts_with('}') ? 1 : 0;
        text.append(line.empty() ? 0 : 4 * std::clamp(depth, 0, deepest), ' ').append(line) += '\n';
        depth += line.ends_with('{') ? 1 : 0;
    }
    return text;
}

} // namespace romp::cook::lua
