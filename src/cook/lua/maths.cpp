// `Writer`: Lua's `math`.
#include "cook/lua/writer.hpp"

#include <numbers>

namespace romp::cook::lua {

Base Writer::unify_numbers(Codes& codes) {
    const bool are_whole = std::ranges::all_of(codes, [](const Code& code) {
        return code.type.base == Base::none || code.type.base == Base::thing ||
               code.type.base == Base::whole;
    });
    for (Code& code : codes) {
        code = as(code, are_whole ? Base::whole : Base::number);
    }
    return are_whole ? Base::whole : Base::number;
}

std::optional<Codes> Writer::call_maths(const std::string& name, Codes& arguments, Span span) {
    const std::string own = name.substr(std::min(name.size(), std::string_view("math.").size()));
    const auto is_among = [&](std::string_view names) { return names.contains(' ' + own + ' '); };
    // One that may be anything may be a whole number that is too big for a `Number`.
    const bool may_be_anything = std::ranges::any_of(
        arguments, [](const Code& each) { return each.type.base == Base::any; });
    if (may_be_anything && (is_among(" min max ") || own == "abs")) {
        Code found = named(convert(arguments[0], Type::anything()));
        if (own == "abs") {
            arguments = {found, arithmetic(Code::of_whole(0), "-", found, span)};
        }
        for (const Code& each : arguments | std::views::drop(1)) {
            found = Code::call(own == "min" ? "lua::lesser" : "lua::greater",
                               {found, convert(each, Type::anything()), {where(span)}},
                               Type::anything(), Effect::reads);
        }
        return Codes{found};
    }
    if (is_among(" min max ")) {
        const Type type{unify_numbers(arguments)};
        Code found = arguments[0];
        for (const Code& each : arguments | std::views::drop(1)) {
            found = Code::call("lua::" + own, {found, each}, type);
        }
        return Codes{found};
    }
    if (own == "fmod") {
        adjust(arguments, 2);
        const Type type{unify_numbers(arguments)};
        return Codes{Code::call("lua::fmod", {arguments[0], arguments[1], {where(span)}}, type,
                                Effect::reads)};
    }
    if (is_among(" floor ceil abs sqrt ")) {
        adjust(arguments, 1);
        if (may_be_anything && (own == "floor" || own == "ceil")) {
            const Code sign = Code::of_whole(own == "floor" ? 1 : -1);
            return Codes{arithmetic(as(arithmetic(arguments[0], "//", sign, span), Base::whole),
                                    "*", sign, span)};
        }
        const Base base = unify_numbers(arguments);
        if (own == "abs" || own == "sqrt") {
            return Codes{Code::call(own == "abs" ? "lua::size_of" : "lua::root", arguments,
                                    {own == "abs" ? base : Base::number})};
        }
        return Codes{base == Base::whole ? arguments[0]
                                         : Code::call("lua::" + own, arguments, {Base::whole})};
    }
    if (!is_among(" sin cos tan asin acos atan exp log rad deg ")) {
        return {};
    }
    const bool has_two =
        is_among(" atan log ") && arguments.size() > 1 && arguments[1].type != Type::nil();
    adjust(arguments, has_two ? 2 : 1);
    if (own == "rad" && arguments[0].number) {
        return Codes{constant(*arguments[0].number * std::numbers::pi / 180, false, span)};
    }
    for (Code& each : arguments) {
        each = as(each, Base::number);
    }
    return Codes{Code::call("lua::" + own, arguments, {Base::number})};
}

} // namespace romp::cook::lua
