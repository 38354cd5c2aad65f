// All that is known about a script and its modules. It is compiled in passes: each writes the C++
// with what is known so far and learns more, and the first that learns nothing is right.
//
// The script becomes a struct. Its functions are the methods, and its globals and the top-level
// variables that they use are the members. Any other variable that a function captures is passed
// to it: by value if it never changes, and otherwise as a pointer to a box on the heap.
#pragma once

#include "cook/lua/code.hpp"
#include "cook/lua/compiler.hpp"

#include <unordered_map>

namespace romp::cook::lua {

struct Routine;

/// The script itself, or a module.
struct Unit {
    std::string title;
    bool is_module = false;
    syntax::Tree tree;
    /// Of a module that doesn't parse.
    std::optional<Error> mistake;
    Routine* top = nullptr;
    /// What running a module gave, and the member that says whether it has been run.
    Type result;
    std::string result_name;
    std::string once_name;
};

struct Variable {
    std::string name; ///< In C++.
    Type type;
    /// Null for a global.
    const Routine* owner = nullptr;
    /// Its declaration is at the top level, and in no loop.
    bool is_made_once = true;
    std::size_t loops_round_it = 0;
    bool is_captured = false;
    bool is_changed = false;
    /// Of a global: how many statements give it a value, and whether in this pass one of them is
    /// sure to have done so by now.
    int assignments = 0;
    bool is_set = false;

    // One that always stands for the same function, constant or part of a library takes no room.
    Routine* routine = nullptr;
    std::optional<Code> constant;
    std::string alias;

    bool takes_room() const { return routine == nullptr && !constant && alias.empty(); }
    bool is_member() const { return owner == nullptr || (is_captured && is_made_once); }
    bool is_boxed() const { return is_captured && is_changed && !is_member(); }
};

/// A function, or a unit's top level.
struct Routine {
    enum class State : std::uint8_t { unreached, reached, written };

    std::string name;
    Unit* unit = nullptr;
    const syntax::Function* function = nullptr;
    const Routine* parent = nullptr;
    bool is_method = false;
    int number = 0; ///< From 1.
    Type type;
    std::vector<Variable*> captures;
    // These two are of this pass.
    State state = State::unreached;
    std::string cpp;

    std::size_t parameter_count() const {
        return function != nullptr ? function->parameters.size() + (is_method ? 1 : 0) : 0;
    }
};

/// What a loop does to lists. One that it reaches only through one variable gets a view.
struct Loop {
    /// Those that it indexes, which were declared outside it. They are in the order of the text.
    std::vector<const Variable*> lists;
    /// Those that it may lengthen or shorten, each with the variable that it goes through, if any.
    std::vector<std::pair<Type, const Variable*>> changes;
    /// It runs other code, which may do anything.
    bool calls_out = false;
};

class Program {
public:
    /// Counts a level of nesting and a step of work. It throws `Failure` if there is too much.
    class Step {
    public:
        Step(Program& program, const Unit& unit, syntax::Span span);
        Step(const Step&) = delete;
        ~Step() { --program_.depth_; }

    private:
        Program& program_;
    };

    /// Throws `Failure` if the script doesn't parse.
    Program(const ScriptKey& key, const ScriptSet& scripts);
    Translation translate();

    Types& types() { return types_; }
    /// Null if there is no such script.
    Unit* module(std::string_view required);
    /// Null if nothing gives it a value.
    Variable* global(std::string_view name);
    /// Null until it has been declared.
    Variable* local(const void* declaration);
    Variable& declare(const void* declaration, std::string_view name);
    Routine& routine(const syntax::Function& function, const Routine& parent, std::string_view name,
                     bool is_method = false);
    /// Of the tables that are made at one place in the text.
    Type table_from(const void* place);
    Loop& loop(const syntax::Statement& statement) { return loops_[&statement]; }
    const std::string& field_name(const std::string& field);

    /// Has it written in this pass: at once if there is room on the stack, so that its results are
    /// known sooner.
    void reach(Routine& routine);
    void write_reached();

    void spend(std::size_t steps) { work_ += steps; }
    void refuse(const Unit& unit, syntax::Span span, const std::string& sentence);
    void warn(const Unit& unit, syntax::Span span, const std::string& sentence);
    void mention(const std::string& text) { pass_.mentions.insert(text); }
    /// Nothing for a block that isn't written out.
    void note_spawn(const std::optional<std::string>& block);
    void note_action() { pass_.acts = true; }

private:
    /// By title and offset, so that each place has only the first that was found for it.
    using Remarks =
        std::map<std::pair<std::string_view, std::size_t>, std::pair<const Unit*, std::string>>;

    struct Pass {
        Remarks mistakes;
        Remarks warnings;
        Mentions mentions;
        Mentions spawned;
        bool spawns_anything = false;
        bool acts = false;
    };

    void add_unit(const ScriptKey& key, std::string_view text);
    void find_globals(const Unit& unit);
    Routine& add_routine(Unit& unit, std::string_view name);
    std::string fresh_name(std::string_view word);
    void write(Routine& routine);
    void pass();
    std::string cpp();
    std::string structs();
    std::string members();

    Types types_;
    std::deque<Unit> units_;
    std::map<std::string, Unit*> modules_;
    std::deque<Variable> variables_;
    std::map<std::string_view, Variable*> globals_;
    std::unordered_map<const void*, Variable*> locals_;
    std::deque<Routine> routines_;
    std::unordered_map<const syntax::Function*, Routine*> functions_;
    std::unordered_map<const void*, Type> tables_;
    std::unordered_map<const syntax::Statement*, Loop> loops_;
    std::map<std::string, std::string> field_names_;
    std::map<std::string, int> name_counts_;
    std::set<std::string> names_;
    std::vector<Routine*> unwritten_;
    Pass pass_;
    int depth_ = 0;
    std::size_t work_ = 0;
};

} // namespace romp::cook::lua
