#include "screens/look/graph/pin_value.hpp"

#include "base/text.hpp"
#include "script/graph/literal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace romp::look {
namespace {

using Form = PinValue::Form;

Form form_of(const Pin& pin, std::string_view lua) {
    const bool is_text = graph::text_in(lua) || (lua.empty() && pin.type == ValueType::text);
    if (is_text) {
        return pin.names_a_block || !pin.choices.empty() ? Form::choice : Form::text;
    }
    if (!lua.empty()) {
        return graph::number_in(lua)             ? Form::number
               : graph::vector_in(lua)           ? Form::vector
               : lua == "true" || lua == "false" ? Form::flag
                                                 : Form::lua;
    }
    switch (pin.type) {
    case ValueType::number:
    case ValueType::whole:
        return Form::number;
    case ValueType::vector:
        return Form::vector;
    case ValueType::flag:
        return Form::flag;
    case ValueType::any:
        return Form::text;
    default:
        return Form::lua;
    }
}

std::string lua_on(const graph::Node& node, const std::string& pin) {
    const auto found = node.values.find(pin);
    return found == node.values.end() ? "" : found->second;
}

} // namespace

PinValue::PinValue(const graph::Node& node, const graph::Socket& socket)
    : pin_(static_cast<const Pin&>(socket)), lua_(lua_on(node, socket.name)),
      form_(form_of(pin_, lua_)) {}

std::string PinValue::shown() const {
    if (is_empty()) {
        return "";
    }
    if (form_ == Form::vector) {
        return fmt::format("{}, {}, {}", words(0), words(1), words(2));
    }
    if (form_ == Form::flag) {
        return lua_ == "true" ? "yes" : "no";
    }
    std::string line = words(0);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

std::string PinValue::words(int part) const {
    return form_ == Form::vector ? graph::number_literal(numbers().at(part))
                                 : graph::text_in(lua_).value_or(lua_);
}

std::string PinValue::stepped(int part, int direction,
                              std::span<const std::string> block_ids) const {
    if (form_ == Form::flag) {
        return lua_ == "true" ? "false" : "true";
    }
    if (form_ != Form::choice) {
        return with_number(part, numbers().at(part) + direction * pin_.step);
    }
    const auto choices = pin_.names_a_block ? block_ids : std::span(pin_.choices);
    if (choices.empty()) {
        return lua_;
    }
    const auto count = std::ssize(choices);
    const auto now = std::ranges::find(choices, words(0)) - choices.begin();
    return graph::text_literal(choices[now == count ? 0 : (now + direction + count) % count]);
}

Result<std::string> PinValue::typed(int part, std::string_view words) const {
    const std::optional<double> number = graph::number_in(words);
    const bool takes_anything = pin_.type == ValueType::any;
    if (form_ == Form::lua || (words.empty() && pin_.optional && parts() == 1)) {
        return std::string(words);
    }
    if (takes_only_numbers()) {
        if (!number) {
            return fail({.sentence = in_quotes(words, 24) + " isn't a number."});
        }
        if (pin_.type == ValueType::whole && *number != std::floor(*number)) {
            return fail({.sentence = "This one must be a whole number."});
        }
        return with_number(part, *number);
    }
    if (takes_anything && (number || words == "true" || words == "false" || words == "nil")) {
        return std::string(words);
    }
    return graph::text_literal(words);
}

std::array<double, 3> PinValue::numbers() const {
    return graph::vector_in(lua_).value_or(
        std::array<double, 3>{graph::number_in(lua_).value_or(0)});
}

std::string PinValue::with_number(int part, double number) const {
    std::array<double, 3> all = numbers();
    all.at(part) = number;
    return form_ == Form::vector ? graph::vector_literal(all) : graph::number_literal(number);
}

} // namespace romp::look
