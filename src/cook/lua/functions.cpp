// `Writer`: functions, calls of them, and modules.
#include "base/text.hpp"
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {

std::string Writer::write() {
    const Program::Step step(program_, unit_, {});
    const syntax::Function* function = routine_.function;
    const std::string opening = heading();
    if (block(function != nullptr ? function->body : unit_.tree.top)) {
        give({}, {});
        const Signature& signature = types_.signature(routine_.type);
        if (signature.results.empty() && !signature.waits) {
            lines_.pop_back();
        }
    } else if (lines_.empty() ||
               !(lines_.back().starts_with("return") || lines_.back().starts_with("co_return"))) {
        give({Code()}, {});
    }
    const std::string place =
        function != nullptr
            ? fmt::format("// Line {}.\n", unit_.tree.line_of(function->body.span.begin))
            : "";
    return fmt::format("{}{} {{\n{}}}\n", place, opening, one_text(lines_));
}

std::string Writer::heading() {
    Lines parameters;
    for (const Variable* captured : routine_.captures) {
        parameters.push_back(fmt::format("{}{} {}", types_.spelling(captured->type),
                                         captured->is_boxed() ? "*" : "", captured->name));
    }
    const std::vector<Type> given = types_.signature(routine_.type).parameters;
    program_.spend(given.size() + parameters.size());
    for (std::size_t index = 0; index < std::max(given.size(), routine_.parameter_count());
         ++index) {
        const Type type = index < given.size() ? given[index] : Type();
        std::string name;
        if (index < routine_.parameter_count()) {
            const syntax::Variable* declared =
                routine_.is_method && index == 0
                    ? nullptr
                    : routine_.function->parameters[index - (routine_.is_method ? 1 : 0)];
            Variable& variable = declared != nullptr
                                     ? introduce(declared, declared->name, declared->assigned)
                                     : introduce(routine_.function, "self", false);
            name = variable.name;
            if (!types_.widen(variable.type, type) || variable.is_boxed() ||
                types_.spelling(variable.type) != types_.spelling(type)) {
                name = temporary();
                initialise(variable,
                           {.text = name, .type = type, .span = routine_.function->body.span});
            }
        }
        parameters.push_back(types_.spelling(type) + (name.empty() ? "" : ' ' + name));
    }
    if (routine_.function != nullptr && routine_.function->variadic) {
        const std::size_t end = routine_.function->body.span.begin;
        refuse({end - 1, end}, "The PlayStation has no \"...\". Pass a list instead.");
    }
    return fmt::format("{} {}({})", types_.return_spelling(types_.signature(routine_.type)),
                       routine_.name, with_commas(parameters));
}

Routine* Writer::routine_of(const Expression& expression, std::string_view name) {
    if (expression.kind == Node::function) {
        return &program_.routine(*expression.function, routine_, name);
    }
    const Variable* variable = expression.kind == Node::name ? variable_of(expression) : nullptr;
    return variable != nullptr ? variable->routine : nullptr;
}

/// With a comma after each.
std::string Writer::captures_for(const Routine& routine) {
    std::string names;
    program_.spend(routine.captures.size());
    for (Variable* captured : std::vector(routine.captures)) {
        use(*captured);
        names += captured->name + ", ";
    }
    return names;
}

Code Writer::closure(Routine& routine, bool is_named) {
    const std::string kind = types_.struct_name(routine.type);
    const int origin = is_named ? routine.number : 0;
    // One that is never called is never compiled.
    if (!types_.signature(routine.type).is_called) {
        return {.text = fmt::format("lua::close<{}>({})", kind, origin), .type = routine.type};
    }
    program_.reach(routine);
    Lines parameters;
    std::string arguments = captures_for(routine);
    for (const Type type : types_.signature(routine.type).parameters) {
        const std::string name = temporary();
        parameters.push_back(types_.spelling(type) + ' ' + name);
        arguments += name + ", ";
    }
    arguments.resize(std::max(arguments.size(), 2uz) - 2);
    return {.text = fmt::format("lua::close<{}>({}, [=, this]({}) {{ return {}({}); }})", kind,
                                origin, with_commas(parameters), routine.name, arguments),
            .type = routine.type};
}

Codes Writer::call(const Expression& expression) {
    if (expression.kind == Node::method) {
        return call_method(expression);
    }
    const Expression& function = *expression.operands[0];
    if (const std::string name = library_name(function); !name.empty()) {
        return call_library(name, expression);
    }
    if (Routine* routine = routine_of(function, "function")) {
        return invoke({routine}, values(Expressions(expression.operands).subspan(1), Last::spreads),
                      expression.span);
    }
    Codes codes =
        values(expression.operands, expression.operands.size() > 1 ? Last::spreads : Last::is_one);
    return invoke({nullptr, as_function(codes[0])}, {codes.begin() + 1, codes.end()},
                  expression.span);
}

Codes Writer::call_method(const Expression& expression) {
    const Expressions arguments = Expressions(expression.operands).subspan(1);
    const std::string name(expression.word);
    const Span span = expression.span;
    const Code owner = value(*expression.operands[0]);
    const Base base = owner.type.base;
    if (base == Base::table || base == Base::none) {
        const Code self = named(sure(owner));
        Code key = Code::of_text(name);
        key.span = span;
        Code method = get(self, key);
        method.span = span;
        const Codes codes = values(arguments, Last::spreads, {method, self});
        return invoke({nullptr, as_function(codes[0])}, {codes.begin() + 1, codes.end()}, span);
    }
    Codes codes = values(arguments, Last::spreads, {owner});
    const bool takes_another = name == "dot" || name == "cross";
    if (takes_another || name == "length" || name == "normalized") {
        adjust(codes, takes_another ? 2 : 1);
        const Code vector = as(codes[0], Base::vector);
        const Codes other = takes_another ? Codes{as(codes[1], Base::vector)} : Codes();
        return {Code::call(vector.tight() + '.' + name, other,
                           {name == "dot" || name == "length" ? Base::number : Base::vector},
                           vector.effect)};
    }
    if (base != Base::text && base != Base::any) {
        return {refuse(span, fmt::format("{} is {}, which has no \":{}\".", quoted(owner.span),
                                         words_for(base), name.substr(0, 40)))};
    }
    std::optional<Codes> results = call_string("string." + name, codes);
    return results ? std::move(*results) : Codes{refuse_library("string." + name, span)};
}

Code Writer::as_function(const Code& code) {
    return code.type.base == Base::function || code.type.base == Base::none
               ? sure(code)
               : refuse_kind(code, "a function");
}

Code Writer::begin_call(const Callee& callee, Codes arguments, Span span) {
    Routine* const routine = callee.routine;
    Signature& signature = types_.signature(routine != nullptr ? routine->type : callee.value.type);
    types_.learn(signature.is_called);
    note_call();
    adjust(arguments, signature.parameters.size());
    program_.spend(arguments.size());
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        arguments[index].span = arguments[index].span.end > 0 ? arguments[index].span : span;
        arguments[index] = store(signature.parameters[index], arguments[index]);
    }
    if (routine != nullptr) {
        program_.reach(*routine);
    }
    if (routine == nullptr || routine->state != Routine::State::written) {
        put(fmt::format("lua::check_depth({});", where(span)));
    }
    if (routine == nullptr) {
        return Code::call("(*" + callee.value.tight() + ')', arguments, {}, Effect::acts);
    }
    std::string list = captures_for(*routine) + with_commas(arguments);
    if (arguments.empty() && !list.empty()) {
        list.resize(list.size() - 2);
    }
    return {.text = fmt::format("{}({})", routine->name, list), .effect = Effect::acts};
}

Codes Writer::invoke(const Callee& callee, Codes arguments, Span span) {
    const Type type = callee.routine != nullptr ? callee.routine->type : callee.value.type;
    if (type.is_never()) {
        adjust(arguments, 0);
        return {Code()};
    }
    Code code = begin_call(callee, std::move(arguments), span);
    const Signature& signature = types_.signature(type);
    if (signature.waits) {
        types_.learn(types_.signature(routine_.type).waits);
        // GCC 12 is safe with a `co_await` only where it is all that a statement does.
        code.text = "co_await " + named(code).text;
        code = signature.results.empty() ? code : named(code);
    }
    return results_in(code, signature);
}

Codes Writer::results_in(const Code& code, const Signature& signature) {
    if (signature.results.empty()) {
        put(code.text + ';');
        return signature.returns ? Codes() : Codes{Code()};
    }
    if (signature.results.size() == 1) {
        return {code.then(code.text, signature.results[0])};
    }
    const Code all = named(code);
    Codes results;
    for (const Type type : signature.results) {
        results.push_back(
            all.then(fmt::format("std::get<{}>({})", results.size(), all.text), type));
    }
    return results;
}

void Writer::give(Codes codes, Span span) {
    Signature& signature = types_.signature(routine_.type);
    if (std::ranges::any_of(codes, [](const Code& code) { return code.type.is_never(); })) {
        adjust(codes, 0);
        codes = {Code()};
    } else {
        types_.learn(signature.returns);
        if (codes.size() > signature.results.size()) {
            signature.results.resize(codes.size());
            types_.learn();
        }
    }
    adjust(codes, signature.results.size());
    program_.spend(codes.size());
    for (std::size_t index = 0; index < codes.size(); ++index) {
        codes[index].span = codes[index].span.end > 0 ? codes[index].span : span;
        codes[index] = store(signature.results[index], codes[index]);
    }
    const Code all =
        codes.size() == 1 ? codes[0] : Code::call(types_.result_spelling(signature), codes, {});
    if (signature.waits) {
        put(fmt::format("co_return {};", codes.empty() ? all.text : named(all).text));
    } else {
        put(codes.empty() ? "return;" : fmt::format("return {};", all.text));
    }
}

Code Writer::require(const Expression& call) {
    if (call.operands.size() != 2 || call.operands[0]->word != "require" ||
        call.operands[1]->kind != Node::string) {
        return refuse(call.span, "The name must be written out, as in require(\"helpers\").");
    }
    const std::string name = syntax::string_value(call.operands[1]->word);
    Unit* const module = program_.module(name);
    if (module == nullptr) {
        return refuse(call.span, in_quotes(name) + " isn't one of this game's scripts.");
    }
    put(fmt::format("if ({}.begin({})) {{", module->once_name, where(call.span)));
    Codes results = invoke({module->top}, {}, call.span);
    results.resize(1, module->mistake ? Code() : Code::of_flag(true));
    results[0].span = call.span;
    put(fmt::format("{} = {};", module->result_name, store(module->result, results[0]).text));
    put(module->once_name + ".end();");
    put("}");
    return {.text = module->result_name, .type = module->result, .is_held = true};
}

} // namespace romp::cook::lua
