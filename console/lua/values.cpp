#include "lua/values.hpp"

#include "lua/numbers.hpp"
#include "lua/texts.hpp"

namespace romp::lua {
namespace {

using ValueKind = Value::Kind;

bool is_numeric(const Value& value) {
    return value.kind() == ValueKind::whole || value.kind() == ValueKind::number;
}

std::int64_t wide(const Value& value) {
    return value.kind() == ValueKind::whole ? lua::wide(value.cell().whole)
                                            : lua::wide(value.cell().x);
}

[[noreturn]] void fail_for_kind(const Value& value, Text wanted, Where where) {
    if (value.is_nil()) {
        fail_for_nil(where);
    }
    fail(Line("This needs ") + wanted + ", and has a " + type_of(value) + ".", where);
}

Value reckon_vectors(const Value& a, char sign, const Value& b, Where where) {
    if (sign == '*' && a.kind() != b.kind()) {
        return is_numeric(a) ? a.as<Number>() * b.as<Vec>()
                             : checked<Vec>(a, where) * checked<Number>(b, where);
    }
    switch (sign) {
    case '+':
        return checked<Vec>(a, where) + checked<Vec>(b, where);
    case '-':
        return checked<Vec>(a, where) - checked<Vec>(b, where);
    case '*':
        return a.as<Vec>() * b.as<Vec>();
    case '/':
        return checked<Vec>(a, where) / checked<Number>(b, where);
    default:
        fail("That can't be done to a Vec.", where);
    }
}

template <Numeric T>
Value reckon_numbers(T a, char sign, T b, Where where) {
    switch (sign) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return divide(a, b);
    case 'f':
        return floor_divide(a, b, where);
    case '%':
        return modulo(a, b, where);
    default:
        return power(a, b);
    }
}

} // namespace

bool is_same(const Value& a, const Value& b) {
    if (is_numeric(a) && is_numeric(b)) {
        return wide(a) == wide(b);
    }
    return a.kind() == b.kind() && a.as<bool>() == b.as<bool>() && a.as<Vec>() == b.as<Vec>() &&
           a.as<Text>() == b.as<Text>();
}

template <class To>
To checked(const Value& value, Where where) {
    if constexpr (std::same_as<To, Text>) {
        if (value.kind() != ValueKind::text && !is_numeric(value)) {
            fail_for_kind(value, "text", where);
        }
        return text_of(value);
    } else if constexpr (std::same_as<To, Vec>) {
        if (value.kind() != ValueKind::vector) {
            fail_for_kind(value, "a Vec", where);
        }
    } else if (!is_numeric(value)) {
        fail_for_kind(value, std::same_as<To, Thing> ? "a thing" : "a number", where);
    } else if (!std::same_as<To, Number> && value.kind() == ValueKind::number) {
        return Value(as<Whole>(value.cell().x, where)).as<To>();
    }
    return value.as<To>();
}

template Whole checked(const Value& value, Where where);
template Number checked(const Value& value, Where where);
template Thing checked(const Value& value, Where where);
template Text checked(const Value& value, Where where);
template Vec checked(const Value& value, Where where);

Value reckon(const Value& a, char sign, const Value& b, Where where) {
    if (a.kind() == ValueKind::vector || b.kind() == ValueKind::vector) {
        return reckon_vectors(a, sign, b, where);
    }
    if (a.kind() == ValueKind::whole && b.kind() == ValueKind::whole) {
        return reckon_numbers(a.cell().whole, sign, b.cell().whole, where);
    }
    return reckon_numbers(checked<Number>(a, where), sign, checked<Number>(b, where), where);
}

int order(const Value& a, const Value& b, Where where) {
    if (a.kind() == ValueKind::text && b.kind() == ValueKind::text) {
        return a.as<Text>().compare(b.as<Text>());
    }
    if (!is_numeric(a) || !is_numeric(b)) {
        fail_for_kind(is_numeric(a) ? b : a, "a number", where);
    }
    return wide(a) < wide(b) ? -1 : wide(a) > wide(b) ? 1 : 0;
}

} // namespace romp::lua
