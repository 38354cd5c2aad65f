// `Writer`: expressions, and the order that they are worked out in.
#include "base/text.hpp"
#include "cook/lua/writer.hpp"

#include <charconv>

namespace romp::cook::lua {
namespace {

/// As in Lua itself.
constexpr std::size_t longest_list = 250;
/// Writing this much counts as one more step of work.
constexpr std::size_t bytes_in_a_step = 200;

} // namespace

void Writer::put(std::string line) {
    program_.spend(1 + line.size() / bytes_in_a_step);
    lines_.push_back(std::move(line));
}

Writer::Branch Writer::apart(const std::function<Code()>& make) {
    Lines outer = std::exchange(lines_, {});
    Code code = make();
    return {std::exchange(lines_, std::move(outer)), std::move(code)};
}

Code Writer::splice(Branch branch) {
    for (std::string& line : branch.lines) {
        put(std::move(line));
    }
    return std::move(branch.code);
}

Code Writer::named(const Code& code) {
    if (code.is_constant || (code.effect == Effect::none && syntax::is_name(code.text))) {
        return code;
    }
    Code name{.text = temporary(), .type = code.type, .is_held = code.is_held, .span = code.span};
    put(fmt::format("const auto {} = {};", name.text, code.text));
    return name;
}

void Writer::discard(const Code& code) {
    if (code.effect >= Effect::reads) {
        put(fmt::format("static_cast<void>({});", code.text));
    }
}

Code Writer::value(const Expression& expression) {
    const Program::Step step(program_, unit_, expression.span);
    Code code = evaluate(expression);
    code.span = expression.span;
    program_.spend((code.text.size() + (code.words ? code.words->size() : 0)) / bytes_in_a_step);
    return code;
}

Code Writer::evaluate(const Expression& expression) {
    switch (expression.kind) {
    case Node::constant:
        return expression.word == "nil" ? Code::nil() : Code::of_flag(expression.word == "true");
    case Node::number:
        return number(expression);
    case Node::string: {
        std::string words = syntax::string_value(expression.word);
        program_.mention(words);
        return Code::of_text(std::move(words));
    }
    case Node::dots:
        return refuse(expression.span, "The PlayStation has no \"...\". Pass a list instead.");
    case Node::name:
        return read(expression);
    case Node::field: {
        if (const std::string name = library_name(expression); !name.empty()) {
            return library_value(name, expression.span);
        }
        Code key = Code::of_text(std::string(expression.word));
        key.span = expression.span;
        return get(value(*expression.operands[0]), key);
    }
    case Node::index: {
        const Codes codes = values(expression.operands, Last::is_one);
        return get(codes[0], codes[1]);
    }
    case Node::call:
    case Node::method: {
        Codes results = call(expression);
        adjust(results, 1);
        return results[0];
    }
    case Node::unary:
        return unary(expression);
    case Node::binary:
        return binary(expression);
    case Node::brackets:
        return value(*expression.operands[0]);
    case Node::table:
        return construct(expression);
    case Node::function:
        return closure(program_.routine(*expression.function, routine_, "function"), false);
    }
    return {};
}

Code Writer::number(const Expression& literal) {
    const bool is_hex = lower_case(literal.word.substr(0, 2)) == "0x";
    const std::string_view digits = literal.word.substr(is_hex ? 2 : 0);
    double number = HUGE_VAL;
    std::from_chars(digits.data(), digits.data() + digits.size(), number,
                    is_hex ? std::chars_format::hex : std::chars_format::general);
    return constant(number, digits.find_first_of(is_hex ? ".pP" : ".eE") == std::string_view::npos,
                    literal.span);
}

Codes Writer::values(Expressions list, Last last, Codes before) {
    Codes codes = std::move(before);
    if (list.size() > longest_list) {
        codes.push_back(refuse(list.front()->span, "There are too many values in this list."));
        return codes;
    }
    // Where each would have to be worked out, to keep its place among the statements.
    std::vector<std::size_t> marks(codes.size(), lines_.size());
    for (const Expression* each : list) {
        if (last == Last::spreads && each == list.back() && each->spreads() &&
            each->kind != Node::dots) {
            const Program::Step step(program_, unit_, each->span);
            for (Code& code : call(*each)) {
                code.span = each->span;
                codes.push_back(std::move(code));
            }
        } else {
            codes.push_back(value(*each));
        }
        marks.resize(codes.size(), lines_.size());
    }
    // Any but a constant may yet be checked, and so fail.
    const bool has_several = std::ranges::count(codes, false, &Code::is_constant) > 1;
    const std::size_t end = lines_.size();
    bool is_followed = false;
    for (std::size_t index = codes.size(); index-- > 0;) {
        Code& code = codes[index];
        is_followed |= marks[index] < end;
        if (code.effect >= Effect::reads &&
            (is_followed || (has_several && code.effect == Effect::acts))) {
            is_followed |= code.effect == Effect::acts;
            code = named(code);
            program_.spend((lines_.size() - marks[index]) / bytes_in_a_step);
            std::rotate(lines_.begin() + static_cast<std::ptrdiff_t>(marks[index]),
                        lines_.end() - 1, lines_.end());
        }
    }
    return codes;
}

void Writer::adjust(Codes& codes, std::size_t count) {
    for (std::size_t index = count; index < codes.size(); ++index) {
        discard(codes[index]);
    }
    // After what has failed, or hasn't been seen to return yet, nothing is known to be nil.
    Code missing = !codes.empty() && codes.back().type.is_never() ? Code() : Code::nil();
    missing.span = codes.empty() ? Span() : codes.back().span;
    codes.resize(count, missing);
}

std::string Writer::where(Span span) const {
    const int line = unit_.tree.line_of(span.begin);
    return unit_.is_module ? cpp_literal(fmt::format("{}:{}", unit_.title, line))
                           : std::to_string(line);
}

std::string Writer::quoted(Span span) const {
    constexpr std::size_t longest = 40;
    return in_quotes(unit_.tree.text_of(span).substr(0, 2 * longest), longest);
}

Code Writer::refuse(Span span, const std::string& sentence) {
    program_.refuse(unit_, span, sentence);
    return {.span = span};
}

} // namespace romp::cook::lua
