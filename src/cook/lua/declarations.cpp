// `Program`: the structs that go round the functions that have been written.
#include "cook/lua/program.hpp"

namespace romp::cook::lua {

std::string Program::members() {
    std::string text;
    for (const Variable& variable : variables_) {
        if (variable.constant) {
            text += fmt::format("static constexpr {} {} = {};\n",
                                types_.spelling(variable.constant->type), variable.name,
                                variable.constant->text);
        } else if (variable.is_member() && variable.takes_room()) {
            text += fmt::format("{} {}{{}};\n", types_.spelling(variable.type), variable.name);
        }
    }
    for (const Unit& unit : units_) {
        if (unit.is_module && unit.top->state == Routine::State::written) {
            text += fmt::format("lua::Once {};\n{} {}{{}};\n", unit.once_name,
                                types_.spelling(unit.result), unit.result_name);
        }
    }
    for (const Routine& routine : routines_) {
        text += routine.cpp.empty() ? "" : '\n' + routine.cpp;
    }
    return text;
}

// They hold only pointers to each other, so any order will do.
std::string Program::structs() {
    std::string names;
    std::string bodies;
    while (const std::optional<Type> type = types_.take_spelt()) {
        const std::string name = types_.struct_name(*type);
        names += fmt::format("struct {};\n", name);
        if (type->base == Base::function) {
            const Signature& signature = types_.signature(*type);
            Lines parameters;
            for (const Type parameter : signature.parameters) {
                parameters.push_back(types_.spelling(parameter));
            }
            bodies += fmt::format("struct {} : lua::Closure<{}({})> {{}};\n", name,
                                  types_.return_spelling(signature), with_commas(parameters));
            continue;
        }
        const Shape& shape = types_.shape(*type);
        std::string base;
        if (shape.kind() == Shape::Kind::list) {
            base = fmt::format(" : lua::List<{}>", types_.spelling(shape.item));
        } else if (shape.kind() == Shape::Kind::map) {
            base = fmt::format(" : lua::Map<{}, {}>", types_.spelling(shape.key),
                               types_.spelling(shape.item));
        }
        std::string fields;
        for (const auto& [field, held] : shape.fields) {
            fields += fmt::format("\n{} {}{{}};", types_.spelling(held), field_name(field));
        }
        const bool has_fields = !fields.empty() && !shape.has_texts_for_keys();
        bodies += fmt::format("struct {}{} {{{}}};\n", name, base, has_fields ? fields + '\n' : "");
    }
    return names.empty() ? "" : names + '\n' + bodies + '\n';
}

std::string Program::cpp() {
    const std::string script = members();
    const Type me = globals_.at("me")->type;
    return indented(fmt::format(
        "{}struct Script {{\n{}}};\n\nvoid start(Thing me) {{\nlua::attempt([me] {{\n"
        "Script* const script = lua::make<Script>();\nscript->me = {};\nscript->{}();\n}});\n}}\n",
        structs(), script,
        types_.spelling(me) == "Thing" ? "me" : "lua::to<decltype(script->me)>(me)",
        units_.front().top->name));
}

} // namespace romp::cook::lua
