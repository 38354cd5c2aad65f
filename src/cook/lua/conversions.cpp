// `Writer`: from the type that a value has to the one that is wanted.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {

Code Writer::blank(Type type) {
    return {.text = fmt::format("lua::blank<{}>()", types_.spelling(type)), .type = type};
}

Code Writer::convert(Code code, Type type) {
    if (code.type.is_never()) {
        return code.then(blank(type).text, type);
    }
    if (code.number && code.type.base == Base::whole && type.base == Base::number) {
        if (std::abs(*code.number) > biggest_number) {
            refuse(code.span, "On the PlayStation, a number that may have a fraction must be "
                              "within 32,767 of 0. For the biggest there is, write math.huge.");
        }
        const Span span = code.span;
        code = Code::of_number(*code.number);
        code.span = span;
    }
    const std::string from = types_.spelling(code.type);
    const std::string to = types_.spelling(type);
    if (from == to) {
        code.type = type;
        return code;
    }
    if (code.is_constant && code.type == Type::nil()) {
        return code.then(blank(type).text, type);
    }
    const bool is_plain = (from == "Whole" && to == "Number") ||
                          to == "std::optional<" + from + '>' ||
                          (to == "Value" && code.type.can_be_true() && !from.starts_with("lua::") &&
                           !from.contains("OrFalse"));
    return code.then(fmt::format("{}({})", is_plain ? to : "lua::to<" + to + '>', code.text), type);
}

Code Writer::store(Type& holder, const Code& code) {
    Type type = code.type;
    type.is_shared |= code.is_held && type.base == Base::vector;
    if (!types_.widen(holder, type)) {
        refuse(code.span,
               fmt::format("{} is {}, but goes where {} goes too. On the PlayStation, what holds a "
                           "table or a function can hold nothing else but nil or false.",
                           quoted(code.span), words_for(type.base), words_for(holder.base)));
        return blank(holder);
    }
    return convert(code, holder);
}

Code Writer::sure(const Code& code) {
    const bool keeps_false = code.type.base == Base::flag || code.type.base == Base::any;
    const Type type = keeps_false ? code.type.without_nil() : code.type.when_true();
    if (type == code.type) {
        return code;
    }
    if (type.is_never()) {
        program_.warn(unit_, code.span,
                      fmt::format("On the PlayStation {} never has a value, so this will fail if "
                                  "it is reached.",
                                  quoted(code.span)));
        discard(code);
        put(fmt::format("lua::fail_for_nil({});", where(code.span)));
        return {.span = code.span};
    }
    Code made = code.then(code.needed.empty()
                              ? fmt::format("lua::need({}, {})", code.text, where(code.span))
                              : code.needed,
                          type, Effect::reads);
    made.is_held = code.is_held;
    return made;
}

Code Writer::as(const Code& code, Base wanted) {
    const Type type{wanted};
    const Base base = code.type.base;
    if (base == Base::none || base == wanted || (base == Base::whole && wanted == Base::number)) {
        return convert(sure(code), type);
    }
    if (base != Base::any && !(code.type.is_numeric() && wanted != Base::vector)) {
        return convert(refuse_kind(code, words_for(wanted)), type);
    }
    if (code.number && wanted == Base::whole) {
        if (*code.number != std::floor(*code.number)) {
            refuse(code.span, "This must be a whole number.");
        }
        return Code::of_whole(*code.number);
    }
    return code.then(
        fmt::format("lua::as<{}>({}, {})", types_.spelling(type), code.text, where(code.span)),
        type, Effect::reads);
}

Code Writer::as_maybe(const Code& code, Base wanted) {
    const Type type = Type{wanted}.or_nil();
    if (!code.type.can_be_nil) {
        return as(code, wanted);
    }
    if (!code.type.can_be_false && (code.type.base == Base::none || code.type.base == wanted)) {
        return convert(code, type);
    }
    // This is for the mistake that it finds, if the kind is wrong.
    if (code.type.can_be_true()) {
        as(code, wanted);
    }
    return code.then(
        fmt::format("lua::as_maybe<{}>({}, {})", types_.spelling({wanted}),
                    code.type.can_be_true() ? code.text : convert(code, Type::anything()).text,
                    where(code.span)),
        type, Effect::reads);
}

Code Writer::as_value(const Code& code) {
    if (code.type.is_reference()) {
        return convert(
            refuse(code.span, fmt::format("{} is {}, which on the PlayStation can't leave its "
                                          "script. Pass numbers, texts, flags, Vecs or things.",
                                          quoted(code.span), words_for(code.type.base))),
            Type::anything());
    }
    return convert(code, Type::anything());
}

Code Writer::refuse_kind(const Code& code, std::string_view wanted) {
    return refuse(code.span, fmt::format("{} is {}, but {} is needed here.", quoted(code.span),
                                         words_for(code.type.base), wanted));
}

} // namespace romp::cook::lua
