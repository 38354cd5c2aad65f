// `Writer`: declaring variables, reading them and assigning to them.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {
namespace {

std::string place_of(const Variable& variable) {
    return variable.is_boxed() ? "(*" + variable.name + ')' : variable.name;
}

} // namespace

Variable* Writer::variable_of(const Expression& name) {
    if (is_global(name)) {
        return program_.global(name.word);
    }
    Variable* variable = program_.local(name.variable);
    // The tree doesn't say which variable is a method's `self`, so that goes by the method.
    for (const Routine* each = &routine_; variable == nullptr && each != nullptr;
         each = each->parent) {
        variable = each->is_method ? program_.local(each->function) : nullptr;
        if (variable != nullptr && name.variable->assigned) {
            types_.learn(variable->is_changed);
        }
    }
    return variable;
}

std::string Writer::library_name(const Expression& expression) {
    const Expression& name = expression.kind == Node::field ? *expression.operands[0] : expression;
    if (name.kind != Node::name) {
        return {};
    }
    const Variable* variable = variable_of(name);
    const std::string root = variable != nullptr ? variable->alias : std::string(name.word);
    return root.empty() || &name == &expression ? root : root + '.' + std::string(expression.word);
}

void Writer::use(Variable& variable) {
    if (variable.owner == nullptr && !variable.is_set) {
        types_.widen(variable.type, Type::nil());
    } else if (variable.owner != nullptr && variable.owner != &routine_) {
        types_.learn(variable.is_captured);
        program_.spend(routine_.captures.size() / 100);
        if (!variable.is_member() && !std::ranges::contains(routine_.captures, &variable)) {
            routine_.captures.push_back(&variable);
            types_.learn();
        }
    }
}

Code Writer::read(const Expression& name) {
    if (const std::string library = library_name(name); !library.empty()) {
        return library_value(library, name.span);
    }
    Variable& variable = *variable_of(name);
    if (variable.routine != nullptr) {
        return closure(*variable.routine, true);
    }
    if (variable.constant) {
        Code code = *variable.constant;
        code.text = variable.name;
        code.is_loose = false;
        return code;
    }
    use(variable);
    const bool is_exposed = variable.is_captured || variable.owner == nullptr;
    return {.text = place_of(variable),
            .type = variable.type,
            .effect = !variable.is_changed ? Effect::none
                      : is_exposed         ? Effect::reads
                                           : Effect::local,
            .is_held = true,
            .variable = &variable};
}

void Writer::assign(Variable& variable, const Code& code) {
    if (variable.owner != nullptr) {
        use(variable);
    }
    put(fmt::format("{} = {};", place_of(variable), store(variable.type, code).text));
}

Variable& Writer::introduce(const void* key, std::string_view name, bool is_assigned) {
    Variable& variable = program_.declare(key, name);
    variable.owner = &routine_;
    variable.is_made_once = routine_.function == nullptr && loops_.empty() && labels_.empty();
    variable.loops_round_it = loops_.size();
    variable.is_changed |= is_assigned;
    variable.routine = nullptr;
    variable.constant.reset();
    variable.alias.clear();
    return variable;
}

void Writer::initialise(Variable& variable, const Code& code) {
    if (code.is_constant && !variable.is_changed) {
        variable.constant = code;
        variable.constant->text = code.literal();
        return;
    }
    const std::string text = store(variable.type, code).text;
    const std::string type = types_.spelling(variable.type);
    if (variable.is_member()) {
        put(fmt::format("{} = {};", variable.name, text));
    } else if (variable.is_boxed()) {
        put(fmt::format("{0}* {1} = lua::box<{0}>({2});", type, variable.name, text));
    } else {
        put(fmt::format("{} {} = {};", type, variable.name, text));
    }
}

void Writer::declare(const syntax::Variable& declared, const Code& code) {
    initialise(introduce(&declared, declared.name, declared.assigned), code);
}

void Writer::declare_locals(const Statement& statement) {
    std::vector<const syntax::Variable*> variables;
    std::vector<const Expression*> expressions;
    const bool are_paired = statement.variables.size() == statement.values.size();
    for (std::size_t index = 0; index < statement.variables.size(); ++index) {
        const syntax::Variable& declared = *statement.variables[index];
        if (declared.attribute == "close" || declared.name == "_ENV") {
            refuse(statement.span, fmt::format("The PlayStation has no {}. Leave it out.",
                                               declared.name == "_ENV" ? "_ENV" : "<close>"));
        }
        const Expression* given = are_paired ? statement.values[index] : nullptr;
        const bool is_steady = given != nullptr && !declared.assigned;
        if (Routine* routine = is_steady ? routine_of(*given, declared.name) : nullptr) {
            introduce(&declared, declared.name, false).routine = routine;
        } else if (std::string name = is_steady ? library_name(*given) : "";
                   !name.empty() && name != "math.pi" && name != "math.huge" &&
                   is_in_a_library(name)) {
            introduce(&declared, declared.name, false).alias = std::move(name);
        } else {
            variables.push_back(&declared);
            expressions.push_back(given);
        }
    }
    if (statement.kind == Statement::Kind::local_function && !variables.empty()) {
        // It can see itself.
        declare(*variables[0], Code::nil());
        assign(*program_.local(variables[0]), value(*expressions[0]));
        return;
    }
    Codes codes = values(are_paired ? expressions : statement.values,
                         are_paired ? Last::is_one : Last::spreads);
    adjust(codes, variables.size());
    for (std::size_t index = 0; index < variables.size(); ++index) {
        declare(*variables[index], codes[index]);
    }
}

void Writer::declare_globals(const Statement& statement) {
    if (statement.kind == Statement::Kind::global_function) {
        const std::string_view name = statement.variables[0]->name;
        define_global(*program_.global(name), *statement.values[0], name);
    } else if (!statement.values.empty()) {
        Codes codes = values(statement.values, Last::spreads);
        adjust(codes, statement.variables.size());
        for (Code& code : codes) {
            code = named(code);
        }
        for (std::size_t index = 0; index < codes.size(); ++index) {
            set_global(*program_.global(statement.variables[index]->name), codes[index]);
        }
    }
}

// A global that is sure to be set before anything can read it need never be nil.
void Writer::set_global(Variable& global, const Code& code) {
    assign(global, code);
    if (is_sure_to_run_) {
        program_.write_reached();
        global.is_set = true;
    }
}

void Writer::define_global(Variable& global, const Expression& function, std::string_view name) {
    Routine& routine = program_.routine(*function.function, routine_, name);
    if (is_sure_to_run_) {
        program_.write_reached();
    }
    if (is_sure_to_run_ && global.assignments == 1 && !global.type.can_be_nil) {
        global.routine = &routine;
    } else {
        Code code = closure(routine, false);
        code.span = function.span;
        set_global(global, code);
    }
}

void Writer::assignment(const Statement& statement) {
    const Expression& first = *statement.targets[0];
    const Expression& given = *statement.values[0];
    const bool is_single = statement.targets.size() == 1 && statement.values.size() == 1;
    if (is_single && given.kind == Node::function) {
        if (first.kind == Node::name && is_global(first)) {
            return define_global(*variable_of(first), given, first.word);
        }
        program_.routine(*given.function, routine_, first.word,
                         statement.kind == Statement::Kind::method);
    }
    // Tables and keys are worked out first, then the values, and only then is anything changed.
    std::vector<const Expression*> expressions;
    for (const Expression* target : statement.targets) {
        if (target->kind == Node::field && !library_name(*target).empty()) {
            const std::string library = library_name(*target->operands[0]);
            library == "shared"
                ? void(refuse_library(library, target->span))
                : void(refuse(target->span,
                              "The library's own tables can't be changed. Use a local."));
            return;
        }
        expressions.append_range(target->operands);
    }
    const std::size_t part_count = expressions.size();
    expressions.append_range(statement.values);
    Codes codes = values(expressions, Last::spreads);
    adjust(codes, part_count + statement.targets.size());
    for (Code& code : codes) {
        code = is_single ? code : named(code);
    }
    std::size_t part = 0;
    for (std::size_t index = 0; index < statement.targets.size(); ++index) {
        Target target{statement.targets[index]};
        if (target.expression->kind != Node::name) {
            target.owner = codes[part++];
            target.key = target.expression->kind == Node::index
                             ? codes[part++]
                             : Code::of_text(std::string(target.expression->word));
            target.key.span = target.expression->span;
        }
        assign(target, codes[part_count + index]);
    }
}

void Writer::assign(const Target& target, const Code& code) {
    const Expression& expression = *target.expression;
    if (expression.kind == Node::name) {
        Variable& variable = *variable_of(expression);
        variable.owner == nullptr ? set_global(variable, code) : assign(variable, code);
    } else if (const std::string key = target.key.words.value_or("");
               target.owner.type.base == Base::vector ||
               (target.owner.type.base == Base::any && (key == "x" || key == "y" || key == "z"))) {
        assign_part(target, code);
    } else {
        set(target.owner, target.key, code);
    }
}

// In Lua a Vec is a table, so all that hold it see the change. Here each has its own.
void Writer::assign_part(const Target& target, const Code& code) {
    const Expression& holder = *target.expression->operands[0];
    const std::string part = target.key.words.value_or("");
    const auto is_plain = [](const Expression& expression) {
        const Expression* at = &expression;
        while (at->kind == Node::field ||
               (at->kind == Node::index && at->operands[1]->kind <= Node::name)) {
            at = at->operands[0];
        }
        return at->kind == Node::name;
    };
    if (part != "x" && part != "y" && part != "z") {
        refuse(target.key.span, "A Vec has only an x, a y and a z.");
    } else if (const Type& type = target.owner.type;
               type.is_shared || type.base == Base::any || !is_plain(holder) ||
               (type.can_be_false && holder.kind == Node::index)) {
        refuse(target.key.span,
               fmt::format("{} may be a Vec that something else holds too, and on the PlayStation "
                           "that wouldn't change. Give it a whole new Vec(x, y, z) instead.",
                           quoted(holder.span)));
    } else {
        if (holder.kind == Node::name) {
            types_.learn(variable_of(holder)->is_changed);
        }
        // What was worked out before may be a copy. This is the Vec itself.
        const Code number = named(as(code, Base::number));
        put(fmt::format("{}.{} = {};", sure(value(holder)).text, part, number.text));
    }
}

} // namespace romp::cook::lua
