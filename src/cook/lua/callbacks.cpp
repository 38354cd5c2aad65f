// `Writer`: the functions that hooks and timers are given, and the events that those are given.
#include "base/text.hpp"
#include "cook/lua/writer.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/cpp_header.hpp"

namespace romp::cook::lua {

void Writer::add_callback(const Operation& operation, const Expression& call) {
    const std::vector<Pin>& pins = operation.inputs;
    if (call.operands.size() != 1 + pins.size()) {
        refuse(call.span, fmt::format("{} needs {} values, and the last must be a function.",
                                      operation.name, pins.size()));
        return;
    }
    Codes arguments = values(Expressions(call.operands).subspan(1, pins.size() - 1), Last::is_one);
    std::optional<std::string> event;
    if (operation.name == "hook.Add") {
        event = arguments[0].words;
        if (!event) {
            refuse(arguments[0].span, "On the PlayStation, the event's name must be written out.");
            return;
        }
        const EventType* type = gameplay_api().event(*event);
        if (type != nullptr && !type->is_on_console) {
            program_.warn(unit_, call.span,
                          fmt::format("The PlayStation has no {} event, so this hook is left out.",
                                      in_quotes(*event)));
            return;
        }
    }
    // Nothing may be allocated once Romp holds the only copy of what the function has captured.
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const bool is_constant = arguments[index].is_constant;
        arguments[index] = argument(pins[index], arguments[index]);
        arguments[index] = is_constant ? arguments[index] : named(arguments[index]);
    }
    arguments.push_back(callback(*call.operands.back(), event));
    program_.note_action();
    put(Code::call(cpp_name_of(operation.name), arguments, {}).text + ';');
}

Code Writer::callback(const Expression& function, const std::optional<std::string>& event) {
    Callee callee{routine_of(function, event ? "on_" + cpp_name_of(*event) : "later")};
    if (callee.routine == nullptr) {
        callee.value = named(as_function(value(function)));
        if (callee.value.type.is_never()) {
            return {"Function()"};
        }
    }
    const Type type = callee.routine != nullptr ? callee.routine->type : callee.value.type;
    const EventType* known = event ? gameplay_api().event(*event) : nullptr;
    Lines parameters;
    const auto parameter = [&](Type given) {
        Code code{.text = temporary(), .type = given, .span = function.span};
        const std::string name = types_.spelling(given);
        parameters.push_back((name == "Value" ? "const Value&" : name) + ' ' + code.text);
        return code;
    };
    const Branch body = apart([&] {
        Codes arguments;
        const std::size_t wanted = event ? types_.signature(type).parameters.size() : 0;
        while (arguments.size() < wanted) {
            if (known == nullptr) {
                arguments.push_back(
                    Code::call("lua::keep", {parameter(Type::anything()), {where(function.span)}},
                               Type::anything()));
            } else if (known->positional && arguments.size() < known->fields.size()) {
                arguments.push_back(parameter(type_of(known->fields[arguments.size()])));
            } else if (!known->positional && arguments.empty()) {
                const std::string fields =
                    named({"Table::from_value(" + parameter(Type::anything()).text + ')'}).text;
                arguments.push_back(record_from(fields, known->fields, &function, function.span));
            } else {
                break;
            }
        }
        Code call = begin_call(callee, std::move(arguments), function.span);
        const Signature& signature = types_.signature(type);
        if (!event || signature.results.empty()) {
            put(call.text + ';');
            return Code();
        }
        if (signature.waits) {
            // One that is waiting has given no answer.
            call = named(call);
            put(fmt::format("if (!{}.await_ready()) {{\nreturn Value();\n}}", call.text));
            call.text += ".await_resume()";
        }
        Code answer = results_in(call, signature)[0];
        answer.span = function.span;
        discard(answer.type.is_never() ? answer : Code());
        put(fmt::format("return {};", as_value(answer).text));
        return Code();
    });
    return {fmt::format("lua::callback([=, this]({}) {{\n{}}})", with_commas(parameters),
                        one_text(body.lines))};
}

Code Writer::record_from(const std::string& table, std::span<const Pin> fields, const void* place,
                         Span span) {
    Code record = new_table(place, span);
    std::set<std::string> given;
    for (const Pin& pin : fields) {
        const Shape& shape = types_.shape(record.type);
        given.insert(pin.name);
        if (shape.fields.contains(pin.name) || shape.is_walked || shape.has_texts_for_keys()) {
            const Type type = type_of(pin);
            Code code{
                .text = fmt::format("{}[\"{}\"].as<{}>()", table, pin.name, types_.spelling(type)),
                .type = type,
                .span = span};
            set(record, Code::of_text(pin.name),
                type.base == Base::text ? Code::call("lua::keep", {code}, type) : code);
        }
    }
    complete(record, given);
    return record;
}

} // namespace romp::cook::lua
