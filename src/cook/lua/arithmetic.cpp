// `Writer`: the operators on numbers and Vecs.
#include "cook/lua/writer.hpp"

#include <bit>

namespace romp::cook::lua {
namespace {

/// As Lua works it out. Nothing for what it would rather leave until it is run.
std::optional<double> folded(double a, std::string_view sign, double b) {
    if (sign == "+" || sign == "-" || sign == "*") {
        return sign == "+" ? a + b : sign == "-" ? a - b : a * b;
    }
    if (sign == "^") {
        return std::isnan(std::pow(a, b)) ? std::nullopt : std::optional(std::pow(a, b));
    }
    if (b == 0) {
        return {};
    }
    return sign == "/" ? a / b : sign == "//" ? std::floor(a / b) : a - std::floor(a / b) * b;
}

bool is_whole_number(const Code& code) {
    return code.type.base == Base::whole || code.type.base == Base::thing;
}

} // namespace

Code Writer::unary(const Expression& expression) {
    if (expression.word == "not") {
        return test(expression);
    }
    const Code operand = value(*expression.operands[0]);
    const Base base = operand.type.base;
    if (base == Base::none) {
        return sure(operand);
    }
    if (expression.word == "~") {
        return bitwise(operand, "~", Code::of_whole(-1));
    }
    if (expression.word == "#") {
        const bool is_text = base == Base::text || base == Base::any;
        Code counted = is_text ? as(operand, Base::text) : as_list(operand);
        if (counted.type.is_never()) {
            return {};
        }
        return is_text ? counted.then("Whole(" + counted.tight() + ".size())", {Base::whole})
                       : counted.then(view_of(counted) + "->size()", {Base::whole}, Effect::reads);
    }
    if (operand.number || base == Base::any) {
        return arithmetic(operand, "*", Code::of_whole(-1), expression.span);
    }
    const Code size = as(operand, base == Base::vector       ? base
                                  : is_whole_number(operand) ? Base::whole
                                                             : Base::number);
    Code code = size.then('-' + size.tight(), {size.type.base});
    code.is_loose = true;
    return code;
}

Code Writer::binary(const Expression& expression) {
    const std::string_view sign = expression.word;
    if (sign == "and" || sign == "or") {
        return sign == "and" ? both(expression) : either(expression);
    }
    if (sign == "..") {
        return concatenate(expression);
    }
    const Codes codes = values(expression.operands, Last::is_one);
    if (sign == "==" || sign == "~=") {
        return equality(codes[0], codes[1], sign == "==");
    }
    if (sign == "<" || sign == "<=" || sign == ">" || sign == ">=") {
        return comparison(codes[0], sign, codes[1]);
    }
    if (sign == "&" || sign == "|" || sign == "~" || sign == "<<" || sign == ">>") {
        return bitwise(codes[0], sign, codes[1]);
    }
    return arithmetic(codes[0], sign, codes[1], expression.span);
}

Code Writer::constant(double number, bool is_whole, Span span) {
    const double size = std::abs(number);
    // 1e6 is too big to have a fraction, but it has none.
    if (size <= biggest_whole && (is_whole || size > biggest_number) && size == std::floor(size)) {
        return Code::of_whole(number);
    }
    if (size <= biggest_number) {
        return Code::of_number(number);
    }
    return refuse(span, "This is too big for the PlayStation, where whole numbers go up to "
                        "2,147,483,647 and others to 32,767. For the biggest, write math.huge.");
}

Code Writer::arithmetic(const Code& a, std::string_view sign, const Code& b, Span span) {
    if (!a.type.can_be_true() || !b.type.can_be_true()) {
        discard(sure(a));
        discard(sure(b));
        return {};
    }
    if (a.type.base == Base::any || b.type.base == Base::any) {
        const Code letter{fmt::format("'{}'", sign == "//" ? "f" : sign)};
        return Code::call("lua::reckon", {as_value(a), letter, as_value(b), {where(span)}},
                          {Base::any}, Effect::reads);
    }
    if (a.type.base == Base::vector || b.type.base == Base::vector) {
        return vector_arithmetic(a, sign, b, span);
    }
    for (const Code* each : {&a, &b}) {
        if (!each->type.is_numeric()) {
            return refuse_kind(*each, "a number");
        }
    }
    const bool is_whole = is_whole_number(a) && is_whole_number(b) && sign != "/" && sign != "^";
    if (const auto known =
            a.number && b.number ? folded(*a.number, sign, *b.number) : std::nullopt) {
        return constant(*known, is_whole, span);
    }
    if (!is_whole) {
        return number_arithmetic(a, sign, b, span);
    }
    const Code left = as(a, Base::whole);
    const Code right = as(b, Base::whole);
    if (sign != "//" && sign != "%") {
        return Code::between(left, sign, right, {Base::whole});
    }
    if (const auto by = static_cast<unsigned>(std::max(b.number.value_or(0), 0.0));
        std::has_single_bit(by)) {
        return sign == "%"
                   ? Code::between(left, "&", Code::of_whole(by - 1), {Base::whole})
                   : Code::between(left, ">>", Code::of_whole(std::countr_zero(by)), {Base::whole});
    }
    return Code::call(sign == "%" ? "lua::modulo" : "lua::floor_divide",
                      {left, right, {where(span)}}, {Base::whole}, Effect::reads);
}

Code Writer::vector_arithmetic(const Code& a, std::string_view sign, const Code& b, Span span) {
    const auto factor = [&](const Code& code) {
        return as(code, code.type.base == Base::vector ? Base::vector : Base::number);
    };
    if (sign == "+" || sign == "-") {
        return Code::between(as(a, Base::vector), sign, as(b, Base::vector), {Base::vector});
    }
    if (sign == "*") {
        return Code::between(factor(a), sign, factor(b), {Base::vector});
    }
    if (sign == "/" && a.type.base == Base::vector) {
        return Code::between(as(a, Base::vector), sign, as(b, Base::number), {Base::vector});
    }
    return refuse(span, "Vecs can only be added, taken away, multiplied, and divided by a number.");
}

Code Writer::number_arithmetic(const Code& a, std::string_view sign, const Code& b, Span span) {
    const Type number{Base::number};
    // Multiplying or dividing by a whole number is exact and quicker, and it may be of any size.
    const auto is_exact = [](const Code& code) {
        return is_whole_number(code) || (code.number && *code.number == std::floor(*code.number));
    };
    if (sign == "/" && is_whole_number(a) && is_exact(b)) {
        return Code::call("lua::divide", {as(a, Base::whole), as(b, Base::whole)}, number);
    }
    if (sign == "/" && is_whole_number(a)) {
        return Code::call("lua::divide", {as(a, Base::whole), as(b, Base::number)}, number);
    }
    if (sign == "*" && is_whole_number(a)) {
        return Code::between(as(a, Base::whole), sign, as(b, Base::number), number);
    }
    if ((sign == "*" || sign == "/") && is_exact(b)) {
        return Code::between(as(a, Base::number), sign, as(b, Base::whole), number);
    }
    if (sign == "*" && is_exact(a)) {
        return Code::between(as(a, Base::whole), sign, as(b, Base::number), number);
    }
    if (sign == "^" && b.number == 0.5) {
        return Code::call("lua::root", {sure(is_whole_number(a) ? as(a, Base::whole) : a)}, number);
    }
    const Code left = as(a, Base::number);
    const Code right = as(b, Base::number);
    if (sign == "^") {
        return b.number == 2 ? Code::call("lua::square", {left}, number)
                             : Code::call("lua::power", {left, right}, number);
    }
    if (sign == "//" || sign == "%") {
        return Code::call(sign == "%" ? "lua::modulo" : "lua::floor_divide",
                          {left, right, {where(span)}}, number);
    }
    return Code::between(left, sign, right, number);
}

Code Writer::bitwise(const Code& a, std::string_view sign, const Code& b) {
    const Code left = as(a, Base::whole);
    const Code right = as(b, Base::whole);
    if (sign == "<<" || sign == ">>") {
        const Code count = sign == "<<" ? right : right.then('-' + right.tight(), right.type);
        return Code::call("lua::shift", {left, count}, {Base::whole});
    }
    return Code::between(left, sign == "~" ? "^" : sign, right, {Base::whole});
}

} // namespace romp::cook::lua
