// Which variables and labels can be seen from where the parser is, and Lua's rules about them.
#pragma once

#include "script/syntax/token_reader.hpp"

#include <map>

namespace romp::syntax {

class Scopes {
public:
    enum class Kind : std::uint8_t { plain, loop, function };

    /// Breaches are refused through `reader`. A piece may jump out of itself.
    Scopes(const TokenReader& reader, bool piece) : reader_(reader), piece_(piece) {}

    void open(Kind kind);
    void close();

    /// `global *` is a variable called "*".
    void declare(Variable& variable);
    Variable* resolve(std::string_view name, std::size_t offset) const;
    void assign(const Expression& name);

    /// A label that `ends_scope` is outside the reach of the scope's variables.
    void label(std::string_view name, std::size_t offset, bool ends_scope);
    void jump(std::string_view name, std::size_t offset);
    void break_loop(std::size_t offset) const;

private:
    struct Jump {
        std::size_t offset = 0;
        /// How many variables had been declared by then.
        std::size_t variables = 0;
    };

    struct Scope {
        Kind kind = Kind::plain;
        std::size_t variables_before = 0;
        std::map<std::string_view, std::size_t> labels;
        /// The first jump to each label that hasn't come yet.
        std::map<std::string_view, Jump> jumps;
    };

    Variable* innermost(std::string_view name) const;
    bool sees_label(std::string_view name) const;

    const TokenReader& reader_;
    bool piece_;
    std::vector<Scope> scopes_;
    std::vector<Variable*> variables_;
    std::map<std::string_view, std::vector<Variable*>> by_name_;
    /// While there are any, every global must be declared.
    int global_declarations_ = 0;
};

} // namespace romp::syntax
