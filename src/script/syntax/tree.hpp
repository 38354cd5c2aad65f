// A parsed Lua script. Expressions and statements lie in flat lists and refer to each other by
// address, and every name knows the variable that it means.
#pragma once

#include "script/syntax/lexer.hpp"

#include <deque>

namespace romp::syntax {

/// Byte offsets: the first, and one past the last.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Variable {
    std::string_view name;
    /// "const", "close" or nothing, as written.
    std::string_view attribute;
    /// Declared with `global`.
    bool global = false;
    bool read_only = false;
    /// Something is assigned to it after its declaration.
    bool assigned = false;
};

struct Expression;
struct Statement;

struct Body {
    std::vector<const Statement*> statements;
    /// All that lies between the tokens that open and close it.
    Span span;
};

struct Function {
    /// Without the `self` of a method.
    std::vector<const Variable*> parameters;
    bool variadic = false;
    /// The `rest` of `...rest`.
    std::string_view rest;
    Body body;
};

/// `value`, `name = value` or `[key] = value`, in a table.
struct Field {
    std::string_view name;
    const Expression* key = nullptr;
    const Expression* value = nullptr;
};

struct Expression {
    enum class Kind : std::uint8_t {
        constant, ///< `nil`, `true` or `false`.
        number,
        string,
        dots,
        name,
        field,    ///< operands[0].word
        index,    ///< operands[0][operands[1]]
        call,     ///< operands[0](operands[1], …)
        method,   ///< operands[0]:word(operands[1], …)
        unary,    ///< word operands[0]
        binary,   ///< operands[0] word operands[1]
        brackets, ///< (operands[0])
        table,
        function,
    };

    Kind kind = Kind::constant;
    Span span;
    /// A literal as written, a name or an operator.
    std::string_view word;
    std::vector<const Expression*> operands;
    std::vector<Field> fields;
    const Function* function = nullptr;
    /// What a name means. Null for a global that was never declared.
    Variable* variable = nullptr;
    /// The longest way down through `operands`.
    int height = 1;

    /// Last in a list, it stands for any number of values.
    bool spreads() const {
        return kind == Kind::call || kind == Kind::method || kind == Kind::dots;
    }
};

struct Statement {
    enum class Kind : std::uint8_t {
        local,           ///< local variables = values
        global,          ///< global variables = values; no variables for `global *`
        assignment,      ///< targets = values
        call,            ///< values[0]
        scope,           ///< do bodies[0] end
        branch,          ///< A body for each of the values, and one more for `else`.
        while_loop,      ///< while values[0] do bodies[0] end
        repeat_loop,     ///< repeat bodies[0] until values[0]
        count_loop,      ///< for variables[0] = values do bodies[0] end
        each_loop,       ///< for variables in values do bodies[0] end
        function,        ///< function targets[0], with values[0] the function
        method,          ///< The same, with a colon before the last name.
        local_function,  ///< local function variables[0], with values[0] the function
        global_function, ///< The same, with `global`.
        return_values,
        break_loop,
        jump, ///< goto word
        label,
    };

    Kind kind = Kind::call;
    Span span;
    std::string_view word;
    std::vector<const Variable*> variables;
    std::vector<const Expression*> targets;
    std::vector<const Expression*> values;
    std::vector<Body> bodies;
};

/// It can be moved, but a copy would point into the original.
struct Tree {
    Tree() = default;
    Tree(Tree&&) = default; // NOLINT(performance-noexcept-move-constructor): a deque's may throw.
    Tree& operator=(Tree&&) = default;

    std::string_view text;
    Body top;
    /// All but the comments.
    std::vector<Token> tokens;
    std::vector<Token> comments;
    std::vector<std::size_t> line_starts;

    std::deque<Expression> expressions;
    std::deque<Statement> statements;
    std::deque<Function> functions;
    std::deque<Variable> variables;

    std::string_view text_of(Span span) const {
        return text.substr(span.begin, span.end - span.begin);
    }
    /// Counted from 1, as Lua counts them.
    int line_of(std::size_t offset) const;
};

/// How tightly a binary operator holds what is on each side of it. Zero for anything else.
struct Binding {
    int left = 0;
    int right = 0;
};

Binding binding_of(std::string_view word);
inline constexpr int unary_binding = 12;

/// "play.say" for a name with any fields after it, and nothing for other expressions.
std::string dotted_name(const Expression& expression);
/// What such a chain of fields starts from.
const Expression& root_of(const Expression& expression);

} // namespace romp::syntax
