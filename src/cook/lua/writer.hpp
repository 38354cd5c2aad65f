// Writes one function in C++, and tells the program what it finds out on the way.
//
// An expression gives a `Code`, and may first put down statements that the code relies on. A
// mistake gives a code with no type, which whatever uses it passes over in silence.
#pragma once

#include "cook/lua/program.hpp"
#include "script/api.hpp"

#include <functional>

namespace romp::cook::lua {

using syntax::Expression;
using syntax::Span;
using syntax::Statement;
using Node = Expression::Kind;
using Expressions = std::span<const Expression* const>;

inline bool is_global(const Expression& name) {
    return name.variable == nullptr || name.variable->global;
}

/// Whether Lua or Romp gives scripts something of that name, on a PC.
bool is_in_a_library(std::string_view name);

/// Of a plain parameter, result or field.
Type type_of(const Pin& pin);

class Writer {
public:
    Writer(Program& program, Routine& routine)
        : program_(program), types_(program.types()), routine_(routine), unit_(*routine.unit) {}

    std::string write();

private:
    /// A value, with statements that are run only if it is wanted.
    struct Branch {
        Lines lines;
        Code code;
    };
    /// A function that is known, or else a value that is one.
    struct Callee {
        Routine* routine = nullptr;
        Code value;
    };
    /// What may be assigned to: a variable, or else something in a table or a Vec.
    struct Target {
        const Expression* expression = nullptr;
        Code owner;
        Code key;
    };
    enum class Last : bool { is_one, spreads };
    enum class Use : bool { read, write };

    // values.cpp
    void put(std::string line);
    Branch apart(const std::function<Code()>& make);
    Code splice(Branch branch);
    std::string temporary() { return fmt::format("t{}", ++temporaries_); }
    /// It is worked out here and now, and can then be used any number of times.
    Code named(const Code& code);
    void discard(const Code& code);
    Code value(const Expression& expression);
    Code evaluate(const Expression& expression);
    Code number(const Expression& literal);
    /// `before` have been worked out already. They come first in what it gives.
    Codes values(Expressions list, Last last, Codes before = {});
    /// Makes it that long, as Lua does.
    void adjust(Codes& codes, std::size_t count);
    std::string where(Span span) const;
    std::string quoted(Span span) const;
    Code refuse(Span span, const std::string& sentence);

    // conversions.cpp
    Code blank(Type type);
    /// To a type that can hold it.
    Code convert(Code code, Type type);
    /// Widens `holder` for it, and converts it.
    Code store(Type& holder, const Code& code);
    /// It fails at run time if it is nil.
    Code sure(const Code& code);
    Code as(const Code& code, Base wanted);
    /// For a parameter that is optional in C++.
    Code as_maybe(const Code& code, Base wanted);
    Code as_value(const Code& code);
    Code refuse_kind(const Code& code, std::string_view wanted);

    // variables.cpp
    Variable* variable_of(const Expression& name);
    /// "math.floor", if it names something that the script hasn't made.
    std::string library_name(const Expression& expression);
    void use(Variable& variable);
    Code read(const Expression& name);
    void assign(Variable& variable, const Code& code);
    Variable& introduce(const void* key, std::string_view name, bool is_assigned);
    void initialise(Variable& variable, const Code& code);
    void declare(const syntax::Variable& declared, const Code& code);
    void declare_locals(const Statement& statement);
    void declare_globals(const Statement& statement);
    void set_global(Variable& global, const Code& code);
    void define_global(Variable& global, const Expression& function, std::string_view name);
    void assignment(const Statement& statement);
    void assign(const Target& target, const Code& code);
    void assign_part(const Target& target, const Code& code);

    // statements.cpp and loops.cpp. Each gives whether what follows it can be reached.
    bool block(const syntax::Body& body, const Expression* until = nullptr);
    bool statement(const Statement& statement);
    bool branch(const Statement& statement);
    void jump(const Statement& statement);
    bool loop(const Statement& statement);
    /// Gives whether it has a `break`.
    bool loop_body(const std::function<void()>& write);
    std::string patience(Span span);
    bool while_loop(const Statement& statement);
    bool repeat_loop(const Statement& statement);
    Code limit_for_rounded(const Code& first, const Code& last, const Code& step);
    void count_loop(const Statement& statement);
    void each_loop(const Statement& statement);
    Codes begin_pairs(const Code& table);

    // views.cpp
    void open_views(const Loop& loop);
    /// What to put before `->` to index a list.
    std::string view_of(const Code& list);
    void note_change(const Code& list, bool is_through_its_view);
    void note_call();

    // logic.cpp
    Code truth(const Code& code);
    /// As a `bool`.
    Code test(const Expression& expression);
    Code choose(const Code& test, Branch yes, Branch no);
    Code both(const Expression& expression);
    Code either(const Expression& expression);
    Code equality(const Code& a, const Code& b, bool wants_same);
    Code comparison(const Code& a, std::string_view sign, const Code& b);

    // arithmetic.cpp
    Code unary(const Expression& expression);
    Code binary(const Expression& expression);
    Code constant(double number, bool is_whole, Span span);
    Code arithmetic(const Code& a, std::string_view sign, const Code& b, Span span);
    Code vector_arithmetic(const Code& a, std::string_view sign, const Code& b, Span span);
    Code number_arithmetic(const Code& a, std::string_view sign, const Code& b, Span span);
    Code bitwise(const Code& a, std::string_view sign, const Code& b);

    // tables.cpp
    Code new_table(const void* place, Span span);
    Code construct(const Expression& expression);
    /// The fields that it wasn't `given` may be nil.
    void complete(const Code& table, const std::set<std::string>& given);
    Type& field(Shape& shape, const std::string& name);
    Code as_table(const Code& code);
    Code as_list(const Code& code);
    Code key_for(const Code& table, const Code& key, Use use);
    Code get(const Code& owner, const Code& key);
    void set(const Code& owner, const Code& key, const Code& code);
    /// As an item of that table, which may be nil if `code` may.
    Code item_for(const Code& table, const Code& code);

    // functions.cpp
    std::string heading();
    Routine* routine_of(const Expression& expression, std::string_view name);
    std::string captures_for(const Routine& routine);
    Code closure(Routine& routine, bool is_named);
    Codes call(const Expression& expression);
    Codes call_method(const Expression& expression);
    Code as_function(const Code& code);
    /// What the C++ function gives, which is a task if it waits.
    Code begin_call(const Callee& callee, Codes arguments, Span span);
    Codes invoke(const Callee& callee, Codes arguments, Span span);
    Codes results_in(const Code& code, const Signature& signature);
    void give(Codes codes, Span span);
    Code require(const Expression& call);

    // operations.cpp
    Codes perform(const Operation& operation, const Expression& call);
    Code argument(const Pin& pin, const Code& code);
    Codes results_of(const Operation& operation, Code call, const Expression& expression);
    Code vector(Codes parts);
    void wait(Codes arguments);
    Code cast_rays(const Code& rays, const Expression& call);

    // callbacks.cpp
    void add_callback(const Operation& operation, const Expression& call);
    /// With no `event` it is for a timer, and with one that isn't known, for a game's own.
    Code callback(const Expression& function, const std::optional<std::string>& event);
    /// A table with those of `fields` that the script uses.
    Code record_from(const std::string& table, std::span<const Pin> fields, const void* place,
                     Span span);

    // library.cpp, maths.cpp and texts.cpp. Those that are optional give nothing for another name.
    Code library_value(const std::string& name, Span span);
    Codes call_library(const std::string& name, const Expression& call);
    Code refuse_library(const std::string& name, Span span);
    std::optional<Codes> call_base(const std::string& name, Codes& arguments, Span span);
    std::optional<Codes> call_table(const std::string& name, Codes& arguments, Span span);
    void sort(const Code& list, const Code& comes_first, Span span);
    std::optional<Codes> call_maths(const std::string& name, Codes& arguments, Span span);
    /// All as whole numbers if they are, and otherwise all as numbers.
    Base unify_numbers(Codes& codes);
    std::optional<Codes> call_string(const std::string& name, Codes& arguments);
    Code text_of(const Code& code);
    Code concatenate(const Expression& expression);
    Code format(const Codes& arguments);

    Program& program_;
    Types& types_;
    Routine& routine_;
    Unit& unit_;
    Lines lines_;
    int temporaries_ = 0;
    /// How many blocks, and which loops, what is being written is in.
    int blocks_ = 0;
    std::vector<Loop*> loops_;
    std::map<const Variable*, std::string> views_;
    bool has_break_ = false;
    /// What is being written is a statement of the script's top level that nothing can skip.
    bool is_sure_to_run_ = false;
    /// For each block that has any, its labels' names in C++.
    std::vector<std::map<std::string_view, std::string>> labels_;
};

} // namespace romp::cook::lua
