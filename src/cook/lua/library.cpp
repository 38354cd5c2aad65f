// `Writer`: the names that a script is given, and Lua's base and `table` functions.
#include "base/text.hpp"
#include "cook/lua/writer.hpp"
#include "game/api/gameplay_api.hpp"

#include <numbers>

namespace romp::cook::lua {
namespace {

struct Advice {
    /// With a space on each side of each.
    std::string_view names;
    std::string_view words;
};

constexpr auto advice = std::to_array<Advice>({
    {" setmetatable getmetatable rawget rawset rawequal rawlen ",
     "Keep the functions in the table itself, or pass the table to them."},
    {" pcall xpcall ", "Call the function itself."},
    {" coroutine ", "Use wait() or a timer."},
    {" shared _G _ENV ", "Use hook.Run or store to share values."},
    {" select table.unpack table.pack ", "Write the values out."},
    {" next ", "Use a \"for … in pairs\" loop."},
    {" kke.log ", "Use print."},
});

constexpr std::string_view own_names = " _VERSION assert error ipairs pairs tonumber tostring type "
                                       "string table math utf8 ";

std::string_view root_in(std::string_view name) {
    return name.substr(0, name.find('.'));
}

std::string_view advice_for(std::string_view name) {
    for (const Advice& each : advice) {
        if (each.names.contains(fmt::format(" {} ", name)) ||
            each.names.contains(fmt::format(" {} ", root_in(name)))) {
            return each.words;
        }
    }
    return {};
}

} // namespace

bool is_in_a_library(std::string_view name) {
    static const auto roots = [] {
        std::set<std::string_view> all;
        for (const Operation& operation : gameplay_api().operations) {
            all.insert(root_in(operation.name));
        }
        return all;
    }();
    return roots.contains(root_in(name)) || !advice_for(name).empty() ||
           own_names.contains(fmt::format(" {} ", root_in(name)));
}

Code Writer::refuse_library(const std::string& name, Span span) {
    if (!is_in_a_library(name)) {
        return refuse(span, fmt::format("Nothing gives {} a value. Is it spelt right?",
                                        in_quotes(root_in(name), 40)));
    }
    const std::string_view words = advice_for(name);
    return refuse(span, fmt::format("The PlayStation has no {}. {}", cut_text(name, 60),
                                    words.empty() ? "Take it out, or do it another way." : words));
}

Code Writer::library_value(const std::string& name, Span span) {
    if (name == "math.pi" || name == "math.huge") {
        return Code::of_number(name == "math.pi" ? std::numbers::pi : biggest_number);
    }
    if (!name.contains('.') && !is_in_a_library(name)) {
        program_.warn(unit_, span,
                      fmt::format("Nothing gives {} a value, so it is nil.", quoted(span)));
        return Code::nil();
    }
    const Operation* operation = gameplay_api().operation(name);
    if (operation != nullptr ? operation->is_on_console
                             : !name.contains('.') && advice_for(name).empty()) {
        return refuse(span, fmt::format("On the PlayStation, {} can't be kept or passed on. Put "
                                        "the call in a function of your own.",
                                        name));
    }
    return refuse_library(name, span);
}

Codes Writer::call_library(const std::string& name, const Expression& call) {
    if (name == "block.define") {
        return {};
    }
    if (const Operation* operation = gameplay_api().operation(name)) {
        return operation->is_on_console ? perform(*operation, call)
                                        : Codes{refuse_library(name, call.span)};
    }
    if (name == "ipairs" || name == "pairs") {
        return {refuse(call.span,
                       fmt::format("On the PlayStation, {} goes only after \"for … in\".", name))};
    }
    Codes arguments = values(Expressions(call.operands).subspan(1), Last::spreads);
    // So that one that is left out is blamed on the call.
    if (arguments.empty()) {
        arguments = {Code::nil()};
        arguments[0].span = call.span;
    }
    const std::string_view root = root_in(name);
    std::optional<Codes> results = root == "math"     ? call_maths(name, arguments, call.span)
                                   : root == "string" ? call_string(name, arguments)
                                   : root == "table"  ? call_table(name, arguments, call.span)
                                                      : call_base(name, arguments, call.span);
    return results ? std::move(*results) : Codes{refuse_library(name, call.span)};
}

std::optional<Codes> Writer::call_base(const std::string& name, Codes& arguments, Span span) {
    if (name == "assert") {
        const Code checked = named(arguments[0]);
        arguments.resize(std::max(arguments.size(), 2uz), Code::of_text("assertion failed!"));
        adjust(arguments, 2);
        const Code words = named(arguments[1]);
        put(fmt::format("if (!{}) {{\nlua::fail({}, {});\n}}", truth(checked).tight(),
                        text_of(words).text, where(span)));
        program_.note_action();
        return Codes{checked.type.can_be_true() ? convert(checked, checked.type.when_true())
                                                : Code()};
    }
    if (name == "tonumber" && arguments.size() > 1) {
        return Codes{refuse(arguments[1].span, "On the PlayStation, tonumber takes no base.")};
    }
    adjust(arguments, 1);
    const Code& given = arguments[0];
    if (name == "error") {
        put(fmt::format("lua::fail({}, {});", text_of(given).text, where(span)));
        program_.note_action();
        return Codes{Code()};
    }
    if (name == "tostring") {
        return Codes{text_of(given)};
    }
    if (name == "type") {
        return Codes{Code::call("lua::type_of", {given}, {Base::text})};
    }
    if (name == "tonumber") {
        return Codes{Code::call("lua::number_in", {as_value(given)}, Type{Base::any}.or_nil())};
    }
    return {};
}

std::optional<Codes> Writer::call_table(const std::string& name, Codes& arguments, Span span) {
    if (name != "table.insert" && name != "table.remove" && name != "table.concat" &&
        name != "table.sort") {
        return {};
    }
    const std::size_t count = arguments.size();
    const Code list = as_list(arguments[0]);
    if (list.type.is_never()) {
        return Codes{Code()};
    }
    note_change(list, false);
    const Type item = types_.shape(list.type).item;
    const Code place{where(span)};
    if (name == "table.insert" && count == 2) {
        put(fmt::format("{}->append({});", list.tight(), item_for(list, arguments[1]).text));
        return Codes();
    }
    if (name == "table.insert" && count == 3) {
        put(fmt::format("{}->insert({}, {}, {});", list.tight(), as(arguments[1], Base::whole).text,
                        item_for(list, arguments[2]).text, place.text));
        return Codes();
    }
    if (count > 2 || name == "table.insert") {
        return Codes{
            refuse(span, fmt::format("On the PlayStation, {} can't take {} values.", name, count))};
    }
    adjust(arguments, 2);
    if (name == "table.remove") {
        return Codes{Code::call(list.tight() + "->remove",
                                {as_maybe(arguments[1], Base::whole), place}, item.or_nil(),
                                Effect::acts)};
    }
    if (name == "table.sort") {
        sort(named(list), arguments[1], span);
        return Codes();
    }
    if (item.is_reference()) {
        return Codes{refuse(list.span, "table.concat needs a list of texts or numbers.")};
    }
    const Code between = count > 1 ? as(arguments[1], Base::text) : Code::of_text("");
    return Codes{Code::call(list.tight() + "->concat", {between, place}, {Base::text},
                            std::max(list.effect, Effect::reads))};
}

void Writer::sort(const Code& list, const Code& comes_first, Span span) {
    const Type item = types_.shape(list.type).item;
    const Code a{.text = temporary(), .type = item, .is_held = true, .span = list.span};
    const Code b{.text = temporary(), .type = item, .is_held = true, .span = list.span};
    const bool is_given = comes_first.type != Type::nil();
    const Callee callee{nullptr, is_given ? named(as_function(comes_first)) : Code()};
    Branch order = apart([&] {
        if (!is_given) {
            return comparison(a, "<", b);
        }
        Codes results = invoke(callee, {a, b}, span);
        adjust(results, 1);
        return truth(results[0]);
    });
    if (!callee.value.type.is_never() && types_.signature(callee.value.type).waits) {
        refuse(comes_first.span, "The function that table.sort is given can't wait.");
    }
    put(fmt::format("{0}->sort([&]({1} {2}, {1} {3}) {{", list.text, types_.spelling(item), a.text,
                    b.text));
    put(fmt::format("return {};\n}});", splice(std::move(order)).text));
}

} // namespace romp::cook::lua
