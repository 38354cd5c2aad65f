// `Writer`: calls of the gameplay API, by the signatures that the registry gives.
#include "cook/lua/writer.hpp"
#include "script/cpp_header.hpp"

namespace romp::cook::lua {

Type type_of(const Pin& pin) {
    using enum ValueType;
    constexpr auto bases = std::to_array(
        {Base::any, Base::flag, Base::number, Base::whole, Base::text, Base::vector, Base::thing});
    if (pin.type == any || pin.type > thing) {
        return Type::anything();
    }
    return {bases.at(std::to_underlying(pin.type)), pin.optional || pin.type == thing,
            pin.type == flag};
}

Codes Writer::perform(const Operation& operation, const Expression& call) {
    const std::string& name = operation.name;
    if (name == "require") {
        return {require(call)};
    }
    const std::vector<Pin>& pins = operation.inputs;
    if (!pins.empty() && pins.back().type == ValueType::function) {
        add_callback(operation, call);
        return {};
    }
    Codes given = values(Expressions(call.operands).subspan(1), Last::spreads);
    if (name == "Vec") {
        return {vector(std::move(given))};
    }
    if (name == "wait") {
        wait(std::move(given));
        return {};
    }
    const bool is_random = name.ends_with(".random");
    const bool acts = operation.kind == Operation::Kind::action || is_random;
    // These run hooks at once, which may be this script's.
    if (name == "hook.Run" || name == "play.spawn") {
        note_call();
    }
    if (acts) {
        program_.note_action();
    }
    if (pins.empty() || !pins.back().repeats) {
        adjust(given, std::min(given.size(), pins.size()));
    }
    if (name == "physics.raycasts" && !given.empty()) {
        return {cast_rays(given[0], call)};
    }

    Codes arguments;
    for (const Pin& pin : pins) {
        const std::size_t index = arguments.size();
        if (pin.repeats) {
            Codes rest;
            for (const Code& each : given | std::views::drop(index)) {
                rest.push_back(
                    as_value(name == "print" && each.type.is_reference() ? text_of(each) : each));
            }
            arguments.push_back({'{' + with_commas(rest) + '}'});
        } else if (index < given.size()) {
            arguments.push_back(argument(pin, given[index]));
        } else if (std::ranges::all_of(pins | std::views::drop(index), &Pin::optional)) {
            break;
        } else if (pin.optional || pin.type == ValueType::any || pin.type == ValueType::flag ||
                   (!given.empty() && given.back().type.is_never())) {
            arguments.push_back({"{}"});
        } else {
            return {refuse(call.span, fmt::format("{} needs its `{}`.", name, pin.name))};
        }
    }
    if (name == "play.spawn" && !given.empty()) {
        program_.note_spawn(given[0].words);
    }
    const Code code =
        Code::call(cpp_name_of(name), arguments, {}, acts ? Effect::acts : Effect::reads);
    if (name == "math.random" && !given.empty() && !given[0].type.can_be_nil) {
        return {code.then(code.text + ".floor()", {Base::whole})};
    }
    return results_of(operation, code, call);
}

Code Writer::argument(const Pin& pin, const Code& code) {
    const Base wanted = type_of(pin).base;
    if (wanted == Base::any) {
        return as_value(code);
    }
    if (wanted != Base::flag) {
        return pin.optional ? as_maybe(code, wanted) : as(code, wanted);
    }
    if (!pin.optional || !code.type.can_be_nil) {
        return truth(code);
    }
    const Code flag = named(code);
    return choose(equality(flag, Code::nil(), true), {{}, Code::nil()},
                  {{}, flag.then(truth(flag).text, Type::flag())});
}

Codes Writer::results_of(const Operation& operation, Code call, const Expression& expression) {
    const std::vector<Pin>& pins = operation.outputs;
    if (pins.empty()) {
        put(call.text + ';');
        return {};
    }
    if (pins.size() > 1) {
        call = named(call);
        Codes results;
        for (const Pin& pin : pins) {
            results.push_back(call.then(call.text + '.' + cpp_name_of(pin.name), type_of(pin)));
        }
        return results;
    }
    const Pin& pin = pins[0];
    if (pin.type == ValueType::things) {
        const std::string mark = named({"console::scratch_mark()"}).text;
        Code list = as_list(new_table(&expression, expression.span));
        complete(list, {});
        const Code thing{.text = temporary(), .type = {Base::thing}, .span = expression.span};
        put(fmt::format("for (const Thing {} : {}) {{", thing.text, call.text));
        put(fmt::format("{}->append({});", list.text, item_for(list, thing).text));
        put("}");
        put(fmt::format("console::rewind_scratch({});", mark));
        return {list};
    }
    if (pin.type == ValueType::any) {
        return {Code::call("lua::keep", {call, {where(expression.span)}}, Type::anything())};
    }
    if (pin.type == ValueType::whole && (pin.name == "tween" || pin.name == "sprite")) {
        return {Code::call("lua::id_or_nil", {call}, type_of(pin).or_nil())};
    }
    return {call.then(call.text, type_of(pin))};
}

Code Writer::vector(Codes parts) {
    adjust(parts, std::min(parts.size(), 3uz));
    const bool has_nil =
        std::ranges::any_of(parts, [](const Code& part) { return part.type.can_be_nil; });
    for (Code& part : parts) {
        part = as_maybe(part, Base::number);
    }
    Code code = Code::call("vec", parts, {Base::vector});
    code.text = has_nil ? code.text : "Vec{" + with_commas(parts) + '}';
    return code;
}

void Writer::wait(Codes arguments) {
    adjust(arguments, 1);
    const Code seconds = as_maybe(arguments[0], Base::number);
    types_.learn(types_.signature(routine_.type).waits);
    note_call();
    const bool is_given = arguments[0].type != Type::nil();
    const Code timer = named(
        {fmt::format("lua::Wait{{{}}}", !is_given && arguments[0].is_constant ? ""
                                        : seconds.type.can_be_nil ? seconds.tight() + ".value_or(0)"
                                                                  : seconds.text)});
    put(fmt::format("co_await {};", timer.text));
}

// The rays are copied into Romp's own kind of table, and the hits are copied back.
Code Writer::cast_rays(const Code& rays, const Expression& call) {
    static const std::vector<Pin> ray_fields{
        {.name = "from", .type = ValueType::vector},
        {.name = "direction", .type = ValueType::vector, .optional = true},
        {.name = "reach", .type = ValueType::number, .optional = true}};
    static const std::vector<Pin> hit_fields{{.name = "thing", .type = ValueType::thing},
                                             {.name = "point", .type = ValueType::vector},
                                             {.name = "normal", .type = ValueType::vector},
                                             {.name = "distance", .type = ValueType::number}};
    Code list = named(as_list(rays));
    if (list.type.is_never()) {
        return {};
    }
    const std::string mark = named({"console::scratch_mark()"}).text;
    const std::string asked = named({"Table()"}).text;
    const std::string place = temporary();
    put(fmt::format("for (Whole {0} = 1; {0} <= {1}->size(); ++{0}) {{", place, list.text));
    const Code ray = named(as_table({.text = fmt::format("(*{})[{}]", list.text, place),
                                     .type = types_.shape(list.type).item,
                                     .span = rays.span}));
    const std::string copy = named({"Table()"}).text;
    for (const Pin& pin : ray_fields) {
        Code part = get(ray, Code::of_text(pin.name));
        part.span = rays.span;
        if (part.type != Type::nil() || !pin.optional) {
            put(fmt::format("{}.set(\"{}\", {});", copy, pin.name, argument(pin, part).text));
        }
    }
    put(fmt::format("{}.set({}, {});\n}}", asked, place, copy));

    const std::string found = named({"Table::from_value(physics::raycasts(" + asked + "))"}).text;
    Code hits = as_list(new_table(&call, call.span));
    complete(hits, {});
    put(fmt::format("for (Whole {0} = 1; {0} <= {1}.size(); ++{0}) {{", place, found));
    const std::string hit = named({fmt::format("Table::from_value({}[{}])", found, place)}).text;
    Code item =
        choose({.text = hit + ".as<bool>()", .type = Type::flag()},
               apart([&] { return record_from(hit, hit_fields, call.operands[0], call.span); }),
               {{}, Code::of_flag(false)});
    item.span = call.span;
    put(fmt::format("{}->append({});\n}}", hits.text, item_for(hits, item).text));
    put(fmt::format("console::rewind_scratch({});", mark));
    return hits;
}

} // namespace romp::cook::lua
