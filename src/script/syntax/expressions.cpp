#include "script/syntax/grammar.hpp"
#include "script/syntax/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace romp::syntax {

using Kind = Expression::Kind;

Expression& Grammar::make(Kind kind, std::size_t begin, std::string_view word,
                          std::vector<const Expression*> operands) {
    int height = 1;
    for (const Expression* operand : operands) {
        height = std::max(height, operand->height + 1);
    }
    if (height > longest_chain) {
        in_.refuse(begin, fmt::format("More than {} steps are chained here. Split them up.",
                                      longest_chain));
    }
    return tree_.expressions.emplace_back(Expression{.kind = kind,
                                                     .span = {begin, in_.behind()},
                                                     .word = word,
                                                     .operands = std::move(operands),
                                                     .height = height});
}

std::vector<const Expression*> Grammar::expressions() {
    std::vector<const Expression*> list{expression()};
    while (in_.accept(",")) {
        list.push_back(expression());
    }
    return list;
}

const Expression* Grammar::expression(int binding) {
    const Deeper deeper(*this);
    const std::size_t begin = in_.here();
    const Expression* left = nullptr;
    if (const std::string_view word = in_.peek();
        word == "not" || word == "-" || word == "#" || word == "~") {
        in_.take();
        left = &make(Kind::unary, begin, word, {expression(unary_binding)});
    } else {
        left = simple();
    }
    while (binding_of(in_.peek()).left > binding) {
        const std::string_view word = in_.take();
        left = &make(Kind::binary, begin, word, {left, expression(binding_of(word).right)});
    }
    return left;
}

const Expression* Grammar::simple() {
    const std::size_t begin = in_.here();
    const std::string_view word = in_.peek();
    if (in_.at(TokenKind::number) || in_.at(TokenKind::string)) {
        const Kind kind = in_.at(TokenKind::number) ? Kind::number : Kind::string;
        return &make(kind, begin, in_.take());
    }
    if (word == "nil" || word == "true" || word == "false") {
        return &make(Kind::constant, begin, in_.take());
    }
    if (word == "...") {
        if (!variadic_) {
            in_.refuse(begin, "\"...\" can only be used in a function that takes \"...\".");
        }
        return &make(Kind::dots, begin, in_.take());
    }
    if (word == "{") {
        return table();
    }
    if (in_.accept("function")) {
        return function(begin, false);
    }
    if (word != "(" && !in_.at(TokenKind::name)) {
        in_.missing("A value");
    }
    return suffixed();
}

const Expression* Grammar::name() {
    const std::size_t begin = in_.here();
    Expression& made = make(Kind::name, begin, in_.take_name());
    made.variable = scopes_.resolve(made.word, begin);
    return &made;
}

const Expression* Grammar::suffixed() {
    const std::size_t begin = in_.here();
    const Expression* head = nullptr;
    if (in_.accept("(")) {
        const Expression* inner = expression();
        in_.expect_closing(")", begin);
        head = &make(Kind::brackets, begin, {}, {inner});
    } else {
        head = name();
    }
    for (;;) {
        const std::size_t suffix = in_.here();
        if (in_.accept(".")) {
            head = &make(Kind::field, begin, in_.take_name(), {head});
        } else if (in_.accept("[")) {
            const Expression* key = expression();
            in_.expect_closing("]", suffix);
            head = &make(Kind::index, begin, {}, {head, key});
        } else if (in_.peek() == ":" || in_.peek() == "(" || in_.peek() == "{" ||
                   in_.at(TokenKind::string)) {
            const std::string_view word = in_.accept(":") ? in_.take_name() : "";
            std::vector<const Expression*> operands{head};
            arguments(operands);
            head =
                &make(word.empty() ? Kind::call : Kind::method, begin, word, std::move(operands));
        } else {
            return head;
        }
    }
}

void Grammar::arguments(std::vector<const Expression*>& operands) {
    if (in_.peek() == "{" || in_.at(TokenKind::string)) {
        operands.push_back(simple());
        return;
    }
    const std::size_t opened = in_.here();
    in_.expect("(");
    if (in_.peek() != ")" && !in_.done()) {
        const std::vector<const Expression*> list = expressions();
        operands.insert(operands.end(), list.begin(), list.end());
    }
    in_.expect_closing(")", opened);
}

const Expression* Grammar::table() {
    const std::size_t begin = in_.here();
    in_.take();
    std::vector<Field> fields;
    while (in_.peek() != "}" && !in_.done()) {
        Field& entry = fields.emplace_back();
        const std::size_t opened = in_.here();
        if (in_.at(TokenKind::name) && in_.peek(1) == "=") {
            entry.name = in_.take();
            in_.take();
        } else if (in_.accept("[")) {
            entry.key = expression();
            in_.expect_closing("]", opened);
            in_.expect("=");
        }
        entry.value = expression();
        if (!in_.accept(",") && !in_.accept(";")) {
            break;
        }
    }
    if (in_.at(TokenKind::name) && in_.peek(1) == "=") {
        in_.missing("A comma");
    }
    in_.expect_closing("}", begin);
    Expression& made = make(Kind::table, begin);
    made.fields = std::move(fields);
    return &made;
}

const Expression* Grammar::function(std::size_t opened, bool is_method) {
    Function& made = tree_.functions.emplace_back();
    const auto declare = [&](std::string_view word) {
        Variable& variable = tree_.variables.emplace_back(Variable{.name = word});
        scopes_.declare(variable);
        return &variable;
    };
    scopes_.open(Scopes::Kind::function);
    if (is_method) {
        declare("self");
    }
    const std::size_t bracket = in_.here();
    in_.expect("(");
    for (bool more = in_.peek() != ")"; more; more = !made.variadic && in_.accept(",")) {
        made.variadic = in_.accept("...");
        if (!made.variadic) {
            made.parameters.push_back(declare(in_.take_name()));
        } else if (in_.at(TokenKind::name)) {
            made.rest = in_.take();
            declare(made.rest)->read_only = true;
        }
    }
    in_.expect_closing(")", bracket);
    const bool outer = std::exchange(variadic_, made.variadic);
    made.body = statements();
    variadic_ = outer;
    in_.expect_closing("end", opened);
    scopes_.close();
    Expression& value = make(Kind::function, opened);
    value.function = &made;
    return &value;
}

} // namespace romp::syntax
