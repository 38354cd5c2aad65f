// Lua's grammar, by recursive descent: statements in parser.cpp, expressions in expressions.cpp.
#pragma once

#include "script/syntax/scopes.hpp"

namespace romp::syntax {

/// Fills in a tree from its text, or throws `Failure`.
class Grammar {
public:
    Grammar(Tree& tree, bool piece) : tree_(tree), in_(tree), scopes_(in_, piece) {}

    void script();

private:
    /// Counts one level of nesting while it lives.
    class Deeper {
    public:
        explicit Deeper(Grammar& grammar);
        ~Deeper() { --depth_; }

    private:
        int& depth_;
    };

    bool at_end_of_body(std::size_t ahead = 0) const;
    Body statements();
    Body scoped_body(Scopes::Kind kind);
    const Statement* statement();
    void branch(Statement& made);
    void for_loop(Statement& made);
    void named_function(Statement& made);
    bool at_global_declaration() const;
    void declaration(Statement& made, bool global);
    std::string_view attribute(bool global);
    void label(Statement& made);
    void call_or_assignment(Statement& made);

    std::vector<const Expression*> expressions();
    const Expression* expression(int binding = 0);
    const Expression* simple();
    const Expression* name();
    const Expression* suffixed();
    void arguments(std::vector<const Expression*>& operands);
    const Expression* table();
    const Expression* function(std::size_t opened, bool is_method);
    /// One that runs from `begin` to the last token taken.
    Expression& make(Expression::Kind kind, std::size_t begin, std::string_view word = {},
                     std::vector<const Expression*> operands = {});

    Tree& tree_;
    TokenReader in_;
    Scopes scopes_;
    int depth_ = 0;
    bool variadic_ = true;
    /// Where the latest run of labels ends, and whether its scope ends there too.
    std::size_t labels_end_ = 0;
    bool labels_end_scope_ = false;
};

} // namespace romp::syntax
