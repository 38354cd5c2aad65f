#include "cook/lua/program.hpp"

#include "cook/lua/writer.hpp"
#include "script/syntax/parser.hpp"

namespace romp::cook::lua {
namespace {

constexpr struct {
    /// Of statements and expressions, which is what the stack has to hold.
    int deepest = 250;
    /// Past this depth, a function that is called is written later.
    int deepest_call = 50;
    /// Statements and expressions in all the passes together.
    std::size_t most_work = 500'000;
    std::size_t most_remarks = 50;
    std::size_t longest_name = 40;
} program_limits;

Error error_at(const Unit& unit, std::size_t offset, std::string sentence) {
    return {std::move(sentence), unit.title, Place::of(unit.tree.text, offset)};
}

/// The name in `require("name")`.
std::optional<std::string> required_by(const syntax::Expression& call) {
    if (call.kind != Node::call || call.operands.size() != 2 ||
        call.operands[0]->word != "require" || call.operands[1]->kind != Node::string) {
        return {};
    }
    return module_name(syntax::string_value(call.operands[1]->word));
}

} // namespace

Program::Step::Step(Program& program, const Unit& unit, syntax::Span span) : program_(program) {
    if (program.depth_ >= program_limits.deepest) {
        throw Failure(error_at(unit, span.begin,
                               "This is nested too deeply for the PlayStation. Split it up."));
    }
    if (++program.work_ > program_limits.most_work) {
        throw Failure(error_at(program.units_.front(), 0,
                               "This script is too big or too tangled for the PlayStation. Split "
                               "it into several."));
    }
    ++program.depth_;
}

Program::Program(const ScriptKey& key, const ScriptSet& scripts) {
    const Script* script = scripts.find(key);
    add_unit(key, script != nullptr ? std::string_view(script->text) : "");
    if (const std::optional<Error>& mistake = units_.front().mistake) {
        throw Failure(*mistake);
    }
    Variable& me = variables_.emplace_back(Variable{.name = "me"});
    const bool has_a_thing =
        key.owner == ScriptKey::Owner::block || key.owner == ScriptKey::Owner::thing;
    me.type = {.base = Base::thing, .can_be_nil = !has_a_thing};
    me.assignments = 1;
    globals_["me"] = &me;
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t index = 0; index < units_.size(); ++index) {
        find_globals(units_[index]);
        for (const syntax::Expression& expression : units_[index].tree.expressions) {
            const std::optional<std::string> name = required_by(expression);
            const ScriptKey wanted{ScriptKey::Owner::module, name.value_or("")};
            if (name && scripts.contains(wanted) && !modules_.contains(*name)) {
                add_unit(wanted, scripts.at(wanted).text);
                modules_[*name] = &units_.back();
            }
        }
    }
}

void Program::add_unit(const ScriptKey& key, std::string_view text) {
    Unit& unit = units_.emplace_back();
    unit.title = key.title();
    unit.is_module = units_.size() > 1;
    if (Result<syntax::Tree> tree = syntax::parse(text)) {
        unit.tree = std::move(*tree);
    } else {
        unit.mistake = Error{tree.error().sentence, unit.title, tree.error().place};
    }
    unit.top = &add_routine(unit, unit.is_module ? "run_" + key.name : "top");
    if (unit.is_module) {
        unit.result_name = fresh_name(key.name + "_module");
        unit.once_name = fresh_name(key.name + "_once");
    }
}

void Program::find_globals(const Unit& unit) {
    const auto note = [&](std::string_view name) {
        Variable*& global = globals_[name];
        if (global == nullptr) {
            global = &variables_.emplace_back(Variable{.name = fresh_name(name)});
        }
        global->is_changed = true;
        ++global->assignments;
    };
    for (const syntax::Statement& statement : unit.tree.statements) {
        for (const syntax::Expression* target : statement.targets) {
            if (target->kind == Node::name && is_global(*target)) {
                note(target->word);
            }
        }
        for (const syntax::Variable* variable : statement.variables) {
            if (variable->global && !statement.values.empty()) {
                note(variable->name);
            }
        }
    }
}

Unit* Program::module(std::string_view required) {
    const auto found = modules_.find(module_name(required).value_or(""));
    return found != modules_.end() ? found->second : nullptr;
}

Variable* Program::global(std::string_view name) {
    const auto found = globals_.find(name);
    return found != globals_.end() ? found->second : nullptr;
}

Variable* Program::local(const void* declaration) {
    const auto found = locals_.find(declaration);
    return found != locals_.end() ? found->second : nullptr;
}

Variable& Program::declare(const void* declaration, std::string_view name) {
    Variable*& variable = locals_[declaration];
    if (variable == nullptr) {
        variable = &variables_.emplace_back(Variable{.name = fresh_name(name)});
    }
    return *variable;
}

Routine& Program::add_routine(Unit& unit, std::string_view name) {
    return routines_.emplace_back(Routine{.name = fresh_name("do_" + std::string(name)),
                                          .unit = &unit,
                                          .number = static_cast<int>(routines_.size()) + 1,
                                          .type = types_.new_function()});
}

Routine& Program::routine(const syntax::Function& function, const Routine& parent,
                          std::string_view name, bool is_method) {
    Routine*& routine = functions_[&function];
    if (routine == nullptr) {
        routine = &add_routine(*parent.unit, name);
        routine->function = &function;
        routine->parent = &parent;
        routine->is_method = is_method;
    }
    std::vector<Type>& parameters = types_.signature(routine->type).parameters;
    if (parameters.size() < routine->parameter_count()) {
        parameters.resize(routine->parameter_count());
        types_.learn();
    }
    return *routine;
}

Type Program::table_from(const void* place) {
    const auto [found, is_new] = tables_.try_emplace(place);
    return found->second = is_new ? types_.new_table() : found->second;
}

const std::string& Program::field_name(const std::string& field) {
    std::string& name = field_names_[field];
    return name = name.empty() ? fresh_name(field) : name;
}

// No keyword, macro or name of Romp's starts with a letter and ends with an underscore.
std::string Program::fresh_name(std::string_view word) {
    std::string stem;
    for (const char letter : word.substr(0, program_limits.longest_name)) {
        const bool is_digit = letter >= '0' && letter <= '9';
        if (((letter | ' ') >= 'a' && (letter | ' ') <= 'z') || (is_digit && !stem.empty())) {
            stem += letter;
        } else if (!stem.empty() && !stem.ends_with('_')) {
            stem += '_';
        }
    }
    stem += stem.empty() ? "unnamed_" : stem.ends_with('_') ? "" : "_";
    std::string name = stem;
    for (int& count = name_counts_[stem]; !names_.insert(name).second;) {
        name = fmt::format("{}{}_", stem, ++count + 1);
    }
    return name;
}

void Program::reach(Routine& routine) {
    if (routine.state != Routine::State::unreached) {
        return;
    }
    routine.state = Routine::State::reached;
    if (depth_ < program_limits.deepest_call) {
        write(routine);
    } else {
        unwritten_.push_back(&routine);
    }
}

void Program::write_reached() {
    while (!unwritten_.empty()) {
        Routine& routine = *unwritten_.back();
        unwritten_.pop_back();
        write(routine);
    }
}

void Program::write(Routine& routine) {
    routine.cpp = Writer(*this, routine).write();
    routine.state = Routine::State::written;
}

void Program::refuse(const Unit& unit, syntax::Span span, const std::string& sentence) {
    if (pass_.mistakes.size() < program_limits.most_remarks) {
        pass_.mistakes.try_emplace({unit.title, span.begin}, &unit, sentence);
    }
}

void Program::warn(const Unit& unit, syntax::Span span, const std::string& sentence) {
    if (pass_.warnings.size() < program_limits.most_remarks) {
        pass_.warnings.try_emplace({unit.title, span.begin}, &unit, sentence);
    }
}

void Program::note_spawn(const std::optional<std::string>& block) {
    if (block) {
        pass_.spawned.insert(*block);
    }
    pass_.spawns_anything |= !block;
}

void Program::pass() {
    pass_ = {};
    types_.forget_spelt();
    for (Routine& routine : routines_) {
        routine.state = Routine::State::unreached;
        routine.cpp.clear();
    }
    for (const auto& [name, global] : globals_) {
        global->is_set = name == "me";
        global->routine = nullptr;
    }
    spend(routines_.size() + globals_.size());
    reach(*units_.front().top);
    write_reached();
}

Translation Program::translate() {
    do {
        pass();
    } while (types_.take_change());

    Translation translation{.title = units_.front().title};
    for (const Unit& unit : units_) {
        if (unit.mistake && unit.top->state != Routine::State::unreached) {
            translation.mistakes.push_back(*unit.mistake);
        }
    }
    for (const auto& [place, remark] : pass_.mistakes) {
        translation.mistakes.push_back(error_at(*remark.first, place.second, remark.second));
    }
    for (const auto& [place, remark] : pass_.warnings) {
        translation.warnings.push_back(error_at(*remark.first, place.second, remark.second));
    }
    translation.mentions = pass_.mentions;
    translation.spawned = pass_.spawns_anything ? pass_.mentions : pass_.spawned;
    if (translation.mistakes.empty()) {
        translation.cpp = cpp();
        translation.is_inert = !pass_.acts;
    }
    return translation;
}

} // namespace romp::cook::lua
