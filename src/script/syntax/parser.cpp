#include "script/syntax/parser.hpp"

#include "base/text.hpp"
#include "script/syntax/grammar.hpp"

#include <fmt/format.h>

namespace romp::syntax {
namespace {

using StatementKind = Statement::Kind;

Result<Tree> read(std::string_view text, bool piece) {
    Tree tree;
    tree.text = text;
    try {
        Grammar(tree, piece).script();
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
    return tree;
}

} // namespace

Result<Tree> parse(std::string_view text) {
    return read(text, false);
}

Result<Tree> parse_piece(std::string_view text) {
    return read(text, true);
}

Grammar::Deeper::Deeper(Grammar& grammar) : depth_(grammar.depth_) {
    if (++depth_ > deepest_nesting) {
        grammar.in_.refuse(grammar.in_.here(),
                           fmt::format("This is nested more than {} deep.", deepest_nesting));
    }
}

void Grammar::script() {
    scopes_.open(Scopes::Kind::function);
    tree_.top = statements();
    if (!in_.done()) {
        in_.refuse(in_.here(), fmt::format("This {} has nothing to close.", in_quotes(in_.peek())));
    }
    scopes_.close();
}

bool Grammar::at_end_of_body(std::size_t ahead) const {
    const std::string_view word = in_.peek(ahead);
    return word.empty() || word == "end" || word == "else" || word == "elseif" || word == "until";
}

Body Grammar::statements() {
    Body body{.span = {.begin = in_.behind()}};
    while (!at_end_of_body()) {
        if (in_.accept(";")) {
            continue;
        }
        body.statements.push_back(statement());
        if (body.statements.back()->kind == StatementKind::return_values) {
            in_.accept(";");
            if (!at_end_of_body()) {
                in_.missing("After \"return\", an \"end\"");
            }
        }
    }
    body.span.end = in_.here();
    return body;
}

Body Grammar::scoped_body(Scopes::Kind kind) {
    scopes_.open(kind);
    Body body = statements();
    scopes_.close();
    return body;
}

const Statement* Grammar::statement() {
    const Deeper deeper(*this);
    const std::size_t begin = in_.here();
    Statement& made = tree_.statements.emplace_back(Statement{.span = {.begin = begin}});
    if (in_.accept("if")) {
        branch(made);
    } else if (in_.accept("while")) {
        made.kind = StatementKind::while_loop;
        made.values = {expression()};
        in_.expect("do");
        made.bodies = {scoped_body(Scopes::Kind::loop)};
        in_.expect_closing("end", begin);
    } else if (in_.accept("do")) {
        made.kind = StatementKind::scope;
        made.bodies = {scoped_body(Scopes::Kind::plain)};
        in_.expect_closing("end", begin);
    } else if (in_.accept("for")) {
        for_loop(made);
    } else if (in_.accept("repeat")) {
        made.kind = StatementKind::repeat_loop;
        scopes_.open(Scopes::Kind::loop);
        made.bodies = {statements()};
        in_.expect_closing("until", begin);
        made.values = {expression()};
        scopes_.close();
    } else if (in_.accept("function")) {
        named_function(made);
    } else if (in_.peek() == "local" || at_global_declaration()) {
        declaration(made, in_.take() == "global");
    } else if (in_.accept("::")) {
        label(made);
    } else if (in_.accept("return")) {
        made.kind = StatementKind::return_values;
        if (!at_end_of_body() && in_.peek() != ";") {
            made.values = expressions();
        }
    } else if (in_.accept("break")) {
        made.kind = StatementKind::break_loop;
        scopes_.break_loop(begin);
    } else if (in_.accept("goto")) {
        made.kind = StatementKind::jump;
        made.word = in_.take_name();
        scopes_.jump(made.word, begin);
    } else {
        call_or_assignment(made);
    }
    made.span.end = in_.behind();
    return &made;
}

void Grammar::branch(Statement& made) {
    made.kind = StatementKind::branch;
    do {
        made.values.push_back(expression());
        in_.expect("then");
        made.bodies.push_back(scoped_body(Scopes::Kind::plain));
    } while (in_.accept("elseif"));
    if (in_.accept("else")) {
        made.bodies.push_back(scoped_body(Scopes::Kind::plain));
    }
    in_.expect_closing("end", made.span.begin);
}

void Grammar::for_loop(Statement& made) {
    std::vector<Variable*> variables;
    do {
        variables.push_back(&tree_.variables.emplace_back(
            Variable{.name = in_.take_name(), .read_only = variables.empty()}));
    } while (in_.accept(","));
    if (variables.size() == 1 && in_.accept("=")) {
        made.kind = StatementKind::count_loop;
        made.values = {expression()};
        in_.expect(",");
        made.values.push_back(expression());
        if (in_.accept(",")) {
            made.values.push_back(expression());
        }
    } else if (in_.accept("in")) {
        made.kind = StatementKind::each_loop;
        made.values = expressions();
    } else {
        in_.missing(variables.size() == 1 ? "\"=\" or \"in\"" : "\"in\"");
    }
    in_.expect("do");
    scopes_.open(Scopes::Kind::loop);
    for (Variable* variable : variables) {
        scopes_.declare(*variable);
        made.variables.push_back(variable);
    }
    made.bodies = {scoped_body(Scopes::Kind::plain)};
    in_.expect_closing("end", made.span.begin);
    scopes_.close();
}

void Grammar::named_function(Statement& made) {
    const Expression* target = name();
    made.kind = StatementKind::function;
    while (made.kind == StatementKind::function && (in_.peek() == "." || in_.peek() == ":")) {
        made.kind = in_.take() == ":" ? StatementKind::method : StatementKind::function;
        target = &make(Expression::Kind::field, target->span.begin, in_.take_name(), {target});
    }
    if (target->kind == Expression::Kind::name) {
        scopes_.assign(*target);
    }
    made.targets = {target};
    made.values = {function(made.span.begin, made.kind == StatementKind::method)};
}

// "global" is an ordinary name unless what follows could only be a declaration.
bool Grammar::at_global_declaration() const {
    return in_.peek() == "global" && (in_.at(TokenKind::name, 1) || in_.peek(1) == "<" ||
                                      in_.peek(1) == "*" || in_.peek(1) == "function");
}

void Grammar::declaration(Statement& made, bool global) {
    std::vector<Variable*> variables;
    const auto note = [&](std::string_view word, std::string_view quality) {
        variables.push_back(&tree_.variables.emplace_back(word, quality, global, !quality.empty()));
        made.variables.push_back(variables.back());
    };
    if (const std::size_t keyword = in_.here(); in_.accept("function")) {
        made.kind = global ? StatementKind::global_function : StatementKind::local_function;
        note(in_.take_name(), {});
        scopes_.declare(*variables.front());
        scopes_.resolve(variables.front()->name, keyword);
        made.values = {function(keyword, false)};
        return;
    }
    made.kind = global ? StatementKind::global : StatementKind::local;
    const std::string_view common = attribute(global);
    if (global && in_.accept("*")) {
        scopes_.declare(tree_.variables.emplace_back("*", common, true, !common.empty()));
        return;
    }
    int to_close = 0;
    do {
        const std::string_view word = in_.take_name();
        const std::string_view own = attribute(global);
        note(word, own.empty() ? common : own);
        if (variables.back()->attribute == "close" && ++to_close > 1) {
            in_.refuse(made.span.begin, "Only one variable in a list can be <close>.");
        }
    } while (in_.accept(","));
    if (in_.accept("=")) {
        made.values = expressions();
    }
    for (Variable* variable : variables) {
        scopes_.declare(*variable);
    }
}

std::string_view Grammar::attribute(bool global) {
    if (!in_.accept("<")) {
        return {};
    }
    const std::size_t begin = in_.here();
    const std::string_view word = in_.take_name();
    if (word != "const" && (global || word != "close")) {
        in_.refuse(begin, global ? "A global can only be <const>."
                                 : "A local can only be <const> or <close>.");
    }
    in_.expect(">");
    return word;
}

void Grammar::label(Statement& made) {
    made.kind = StatementKind::label;
    made.word = in_.take_name();
    in_.expect("::");
    if (in_.here() >= labels_end_) {
        std::size_t ahead = 0;
        while (in_.peek(ahead) == ";" || in_.peek(ahead) == "::") {
            ahead += in_.peek(ahead) == ";" ? 1 : 3;
        }
        labels_end_scope_ = at_end_of_body(ahead) && in_.peek(ahead) != "until";
        labels_end_ = in_.here(ahead) + 1;
    }
    scopes_.label(made.word, made.span.begin, labels_end_scope_);
}

void Grammar::call_or_assignment(Statement& made) {
    if (in_.at(TokenKind::broken)) {
        in_.refuse(in_.here(), fault_in(in_.peek()));
    }
    if (in_.peek() != "(" && !in_.at(TokenKind::name)) {
        in_.refuse(in_.here(), fmt::format("{} wasn't expected here.", in_quotes(in_.peek(), 40)));
    }
    const Expression* first = suffixed();
    if (in_.peek() != "=" && in_.peek() != ",") {
        if (in_.at(TokenKind::broken)) {
            in_.refuse(in_.here(), fault_in(in_.peek()));
        }
        if (!first->spreads()) {
            in_.refuse(first->span.begin,
                       fmt::format("{} needs \"=\" and a value after it, or \"(\" to call it.",
                                   in_quotes(tree_.text_of(first->span), 40)));
        }
        made.values = {first};
        return;
    }
    made.kind = StatementKind::assignment;
    made.targets = {first};
    while (in_.accept(",")) {
        made.targets.push_back(suffixed());
    }
    for (const Expression* target : made.targets) {
        if (target->kind == Expression::Kind::name) {
            scopes_.assign(*target);
        } else if (target->spreads() || target->kind == Expression::Kind::brackets) {
            in_.refuse(target->span.begin, "Only a variable or a field can be given a value.");
        }
    }
    in_.expect("=");
    made.values = expressions();
}

} // namespace romp::syntax
