#include "script/graph/library.hpp"

#include <algorithm>
#include <array>

namespace romp::graph {
namespace {

using enum ValueType;

constexpr auto all_operators = std::to_array<Operator>({
    {"+", "+", "a + b", "Adds two numbers or two vectors: plus.", number},
    {"-", "-", "a − b", "Takes one number or vector from another: minus.", number},
    {"*", "*", "a × b", "Multiplies numbers or vectors: times.", number},
    {"/", "/", "a ÷ b", "Divides a number or a vector by a number.", number},
    {"//", "//", "whole a ÷ b", "Divides, and rounds down.", number, number},
    {"%", "%", "remainder", "What is left over when a is divided by b.", number, number},
    {"^", "^", "a to the power b", "Multiplies a by itself b times.", number, number},
    {"negate", "-", "minus a", "The opposite of a number or a vector.", number, any, true},
    {"==", "==", "a is b", "Whether the two are equal.", any, flag},
    {"~=", "~=", "a isn't b", "Whether the two are different.", any, flag},
    {"<", "<", "a < b", "Whether a is less than b.", number, flag},
    {"<=", "<=", "a is at most b", "Whether a is less than b, or equal.", number, flag},
    {">", ">", "a > b", "Whether a is more than b.", number, flag},
    {">=", ">=", "a is at least b", "Whether a is more than b, or equal.", number, flag},
    {"and", "and", "a and b", "Whether both hold.", flag},
    {"or", "or", "a or b", "Whether either holds. It gives a, or else b.", flag},
    {"not", "not ", "not", "Turns yes into no, and no into yes.", flag, flag, true},
    {"length", "#", "how many", "The length of a list or a text.", any, whole, true},
});

Pin pin(const char* name, ValueType type, const char* sample = "") {
    return {.name = name, .sample = sample, .type = type};
}

Pin optional_pin(const char* name, ValueType type) {
    return {.name = name, .type = type, .optional = true};
}

Operation value(const char* name, const char* label, const char* doc, std::vector<Pin> inputs,
                ValueType gives, const char* topic = "Maths") {
    return {name, label, doc, std::move(inputs), {pin("value", gives)}, Operation::Kind::value,
            topic};
}

Api make_library() {
    const Pin x = pin("x", number, "0");
    const Pin more{.name = "y", .sample = "1", .type = number, .optional = true, .repeats = true};
    const Pin values{.name = "value", .optional = true, .repeats = true};
    const Pin list = pin("list", table);
    const auto part = [](const char* name) {
        return Pin{.name = name, .sample = "0", .type = number, .optional = true};
    };
    return {{
        {"wait", "wait", "Pauses this flow.", {pin("seconds", number, "1")}, {}, {}, "Flow"},
        value("Vec", "vector", "A place, or a direction with a size. Y is up.",
              {part("x"), part("y"), part("z")}, vector, "Vectors"),
        value("math.abs", "without its sign", "The absolute value.", {x}, number),
        value("math.floor", "round down", "The whole number at or below x.", {x}, whole),
        value("math.ceil", "round up", "The whole number at or above x.", {x}, whole),
        value("math.min", "smallest", "The least of some numbers.", {x, more}, number),
        value("math.max", "biggest", "The greatest of some numbers.", {x, more}, number),
        value("math.sqrt", "square root", "The number whose square is x.", {x}, number),
        value("math.sin", "sine", "Of an angle in radians.", {x}, number),
        value("math.cos", "cosine", "Of an angle in radians.", {x}, number),
        value("math.tan", "tangent", "Of an angle in radians.", {x}, number),
        value("math.asin", "arc sine", "The angle with this sine, in radians.", {x}, number),
        value("math.acos", "arc cosine", "The angle with this cosine, in radians.", {x}, number),
        value("math.atan", "arc tangent", "The angle of a slope, in radians.",
              {pin("y", number, "0"), optional_pin("x", number)}, number),
        value("math.rad", "to radians", "An angle in degrees, as radians.", {x}, number),
        value("math.deg", "to degrees", "An angle in radians, as degrees.", {x}, number),
        value("math.exp", "e to the power", "The exponential of x.", {x}, number),
        value("math.log", "logarithm", "Natural, unless a base is given.",
              {pin("x", number, "1"), optional_pin("base", number)}, number),
        value("math.fmod", "remainder with sign", "What is left of x ÷ y, with the sign of x.",
              {x, pin("y", number, "1")}, number),
        value("math.random", "roll a die", "A whole number in a range, or a fraction with none.",
              {optional_pin("low", whole), optional_pin("high", whole)}, number),
        value("tostring", "as text", "Any value, as text.", {pin("value", any)}, text, "Text"),
        value("tonumber", "as a number", "The number that a text spells, if any.",
              {pin("text", any, "\"1\"")}, number, "Text"),
        value("string.format", "fill in", "Puts values where a text has %s, %d or %.1f.",
              {pin("pattern", text, "\"%s\""), values}, text, "Text"),
        value("pairs", "keys and values", "All that is in a table, for a loop to go through.",
              {pin("table", table)}, function, "Lists"),
        {"table.insert",
         "add to list",
         "Puts a value at the end of a list.",
         {list, pin("value", any, "0")},
         {},
         {},
         "Lists"},
        {"table.remove",
         "take from list",
         "Takes out the value at a place, or the last one.",
         {list, optional_pin("place", whole)},
         {pin("value", any)},
         {},
         "Lists"},
    }};
}

} // namespace

const Api& library() {
    static const Api api = make_library();
    return api;
}

const Operation* find_operation(const Api& api, std::string_view name) {
    const Operation* operation = api.operation(name);
    return operation ? operation : library().operation(name);
}

std::span<const Operator> operators() {
    return all_operators;
}

const Operator* find_operator(std::string_view type) {
    const auto found = std::ranges::find(all_operators, type, &Operator::type);
    return found == all_operators.end() ? nullptr : &*found;
}

const Operator* find_operator(std::string_view lua, bool unary) {
    const auto found = std::ranges::find_if(all_operators, [&](const Operator& each) {
        return each.unary == unary && (each.lua == lua || each.type == lua);
    });
    return found == all_operators.end() ? nullptr : &*found;
}

std::span<const Operation> vector_methods() {
    static const std::array methods = [] {
        const Pin of = pin("of", vector);
        const Pin other = pin("other", vector, "Vec(0, 1, 0)");
        return std::array{
            value("length", "length of", "How long a vector is.", {of}, number),
            value("normalized", "direction of", "The same way, 1 long.", {of}, vector),
            value("dot", "dot product", "How far two vectors agree.", {of, other}, number),
            value("cross", "cross product", "A vector square to both.", {of, other}, vector)};
    }();
    return methods;
}

} // namespace romp::graph
