// `Writer`: conditions, `and`, `or` and comparisons.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {
namespace {

Type flag_that(bool can_hold, bool can_fail) {
    return can_hold == can_fail ? Type::flag()
                                : Type{can_hold ? Base::flag : Base::none, false, can_fail};
}

Code negated(const Code& test) {
    if (test.is_constant) {
        return Code::of_flag(test.type.can_be_false);
    }
    return test.then('!' + test.tight(),
                     flag_that(test.type.can_be_false, test.type.can_be_true()));
}

bool is_binary(const Expression& expression, std::string_view sign) {
    return expression.kind == Node::binary && expression.word == sign;
}

} // namespace

Code Writer::truth(const Code& code) {
    const Type type = flag_that(code.type.can_be_true(), code.type.can_be_untrue());
    if (code.type.is_never()) {
        return code.then("false", type);
    }
    if (code.is_constant) {
        return Code::of_flag(code.type.can_be_true());
    }
    return code.type.is_flag() ? code : Code::call("lua::is_true", {code}, type);
}

Code Writer::test(const Expression& expression) {
    const Program::Step step(program_, unit_, expression.span);
    if (expression.kind == Node::brackets) {
        return test(*expression.operands[0]);
    }
    if (expression.kind == Node::unary && expression.word == "not") {
        return negated(test(*expression.operands[0]));
    }
    const bool needs_both = is_binary(expression, "and");
    if (!needs_both && !is_binary(expression, "or")) {
        return truth(value(expression));
    }
    Code left = test(*expression.operands[0]);
    if (needs_both ? !left.type.can_be_true() : !left.type.can_be_false) {
        return left;
    }
    Branch right = apart([&] { return test(*expression.operands[1]); });
    const Type second = right.code.type;
    const Type type =
        needs_both
            ? flag_that(second.can_be_true(), left.type.can_be_false || second.can_be_false)
            : flag_that(left.type.can_be_true() || second.can_be_true(), second.can_be_false);
    if (right.lines.empty()) {
        return Code::between(left, needs_both ? "&&" : "||", right.code, type);
    }
    Code chosen = needs_both ? choose(left, std::move(right), {{}, Code::of_flag(false)})
                             : choose(left, {{}, Code::of_flag(true)}, std::move(right));
    chosen.type = type;
    return chosen;
}

Code Writer::choose(const Code& test, Branch yes, Branch no) {
    Type type;
    for (const Code* each : {&yes.code, &no.code}) {
        Type own = each->type;
        own.is_shared |= each->is_held && own.base == Base::vector;
        const std::optional<Type> joined = types_.join(type, own);
        if (!joined) {
            return refuse(each->span,
                          fmt::format("This may give {} or {}. On the PlayStation, what gives a "
                                      "table or a function can give nothing else but nil or false.",
                                      words_for(type.base), words_for(own.base)));
        }
        type = *joined;
    }
    yes.code = convert(yes.code, type);
    no.code = convert(no.code, type);
    if (yes.lines.empty() && no.lines.empty()) {
        Code code =
            test.then(fmt::format("{} ? {} : {}", test.tight(), yes.code.tight(), no.code.tight()),
                      type, std::max(yes.code.effect, no.code.effect));
        code.is_loose = true;
        return code;
    }
    Code result{.text = temporary(), .type = type};
    put(fmt::format("{} {}{{}};", types_.spelling(type), result.text));
    put(fmt::format("if ({}) {{", test.text));
    put(fmt::format("{} = {};", result.text, splice(std::move(yes)).text));
    put("} else {");
    put(fmt::format("{} = {};", result.text, splice(std::move(no)).text));
    put("}");
    return result;
}

Code Writer::both(const Expression& expression) {
    Code left = value(*expression.operands[0]);
    if (!left.type.can_be_true() && !left.type.is_never()) {
        return left;
    }
    if (!left.type.can_be_untrue()) {
        discard(left);
        return value(*expression.operands[1]);
    }
    Code untrue = left.type.can_be_nil ? Code::nil() : Code::of_flag(false);
    if (left.type.can_be_nil && left.type.can_be_false) {
        left = named(left);
        untrue = Code::call("lua::untrue<std::optional<bool>>", {left}, left.type.when_untrue());
    }
    Branch right = apart([&] { return value(*expression.operands[1]); });
    if (left.type.is_flag() && right.code.type.is_flag() && right.lines.empty()) {
        return Code::between(left, "&&", right.code,
                             flag_that(right.code.type.can_be_true(), true));
    }
    return choose(truth(left), std::move(right), {{}, untrue});
}

Code Writer::either(const Expression& expression) {
    const auto second = [&] { return value(*expression.operands[1]); };
    const Expression& first = *expression.operands[0];
    Code left;
    // `condition and a or b` is the way that Lua says `condition ? a : b`.
    if (is_binary(first, "and")) {
        const Code condition = test(*first.operands[0]);
        if (!condition.type.can_be_true()) {
            discard(condition);
            return second();
        }
        Branch chosen = apart([&] { return value(*first.operands[1]); });
        if (!condition.type.can_be_false) {
            discard(condition);
            left = splice(std::move(chosen));
        } else if (!chosen.code.type.can_be_untrue()) {
            return choose(condition, std::move(chosen), apart(second));
        } else {
            const Code untrue = chosen.code.type.can_be_nil ? Code::nil() : Code::of_flag(false);
            left = choose(condition, std::move(chosen), {{}, untrue});
        }
    } else {
        left = value(first);
    }
    if (!left.type.can_be_true()) {
        discard(left);
        return second();
    }
    if (!left.type.can_be_untrue()) {
        return left;
    }
    Branch right = apart(second);
    if (left.type.is_flag() && right.code.type.is_flag() && right.lines.empty()) {
        return Code::between(left, "||", right.code, flag_that(true, right.code.type.can_be_false));
    }
    left = named(left);
    return choose(truth(left), {{}, convert(left, left.type.when_true())}, std::move(right));
}

Code Writer::equality(const Code& a, const Code& b, bool wants_same) {
    if (a.type.is_never() || b.type.is_never()) {
        discard(a);
        discard(b);
        return truth({});
    }
    Code same;
    if (a.is_constant && a.type == Type::nil() && b.type != Type::nil()) {
        return equality(b, a, wants_same);
    }
    if (b.is_constant && b.type == Type::nil()) {
        same = Code::call("lua::is_nil", {a},
                          flag_that(a.type.can_be_nil, !a.type.without_nil().is_never()));
    } else if (a.type.is_numeric() && b.type.is_numeric() && a.type.base != Base::thing &&
               b.type.base != Base::thing && !a.type.can_be_untrue() && !b.type.can_be_untrue()) {
        return comparison(a, wants_same ? "==" : "!=", b);
    } else if (types_.spelling(a.type) == types_.spelling(b.type) && a.type.can_be_true() &&
               a.type.base != Base::any && a.type.base != Base::function &&
               (a.type.is_flag() || !a.type.can_be_false)) {
        return Code::between(a, wants_same ? "==" : "!=", b, Type::flag());
    } else {
        same = Code::call("lua::equal", {a, b}, Type::flag());
    }
    return wants_same ? same : negated(same);
}

Code Writer::comparison(const Code& a, std::string_view sign, const Code& b) {
    if (!a.type.can_be_true() || !b.type.can_be_true()) {
        discard(sure(a));
        discard(sure(b));
        return truth({});
    }
    if (a.type.base == Base::any || b.type.base == Base::any) {
        const Code order = Code::call("lua::order", {as_value(a), as_value(b), {where(a.span)}},
                                      {Base::whole}, Effect::reads);
        return Code::between(order, sign, Code::of_whole(0), Type::flag());
    }
    if (a.type.base == Base::text) {
        return Code::between(sure(a), sign,
                             b.type.base == Base::text ? sure(b) : refuse_kind(b, "text"),
                             Type::flag());
    }
    const auto fits = [](const Code& code) {
        return code.type.base == Base::number ||
               (code.number && std::abs(*code.number) <= biggest_number);
    };
    if (a.type.base != Base::number && b.type.base != Base::number) {
        const Base base = a.type.is_numeric() && b.type.is_numeric() ? Base::whole : Base::number;
        return Code::between(as(a, base), sign, as(b, base), Type::flag());
    }
    if (fits(a) && fits(b)) {
        return Code::between(as(a, Base::number), sign, as(b, Base::number), Type::flag());
    }
    const auto wide = [&](const Code& code) {
        const bool is_whole = code.type.is_numeric() && code.type.base != Base::number;
        return Code::call("lua::wide", {as(code, is_whole ? Base::whole : Base::number)}, {});
    };
    return Code::between(wide(a), sign, wide(b), Type::flag());
}

} // namespace romp::cook::lua
