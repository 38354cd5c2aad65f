#include "script/graph/reckon.hpp"

#include "script/graph/literal.hpp"

#include <fmt/format.h>

#include <cmath>

namespace romp::graph {
namespace {

using Coordinates = std::array<double, 3>;

std::string spelt(double number) {
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

std::string spelt(const Coordinates& parts) {
    return fmt::format("({}, {}, {})", spelt(parts[0]), spelt(parts[1]), spelt(parts[2]));
}

std::string spelt(bool flag) {
    return flag ? "true" : "false";
}

bool holds(std::string_view value) {
    return value != "false" && value != "nil";
}

std::optional<Coordinates> vector_seen(std::string_view value) {
    return vector_in(fmt::format("Vec{}", value));
}

std::optional<double> sum(std::string_view sign, double a, double b) {
    const auto results = std::to_array<std::pair<std::string_view, double>>({
        {"+", a + b},
        {"-", a - b},
        {"*", a * b},
        {"/", a / b},
        {"//", std::floor(a / b)},
        {"%", a - std::floor(a / b) * b},
        {"^", std::pow(a, b)},
        {"math.min", std::min(a, b)},
        {"math.max", std::max(a, b)},
    });
    for (const auto& [name, result] : results) {
        if (name == sign) {
            return result;
        }
    }
    return std::nullopt;
}

std::string of_numbers(std::string_view type, double a, double b) {
    if (type.starts_with('<') || type.starts_with('>')) {
        return spelt((type.starts_with('<') ? a < b : a > b) || (type.ends_with('=') && a == b));
    }
    const std::optional<double> result = sum(type, a, b);
    return result ? spelt(*result) : "";
}

std::string of_two(const Node& node, const std::string& a, const std::string& b) {
    if (node.type == "and" || node.type == "or") {
        return a.empty() || is_settled_by(node, a) ? a : b;
    }
    if (a.empty() || b.empty()) {
        return {};
    }
    if (node.type == "==" || node.type == "~=") {
        // Tables that look alike may still be different ones.
        const bool is_unsure = a == b && (a == "table" || a.starts_with("list"));
        return is_unsure ? "" : spelt((a == b) == (node.type == "=="));
    }
    if (number_in(a) && number_in(b)) {
        return of_numbers(node.type, *number_in(a), *number_in(b));
    }
    const auto spread = [](std::string_view value) {
        const std::optional<double> number = number_in(value);
        return number ? Coordinates{*number, *number, *number} : vector_seen(value);
    };
    std::optional<Coordinates> left = spread(a);
    const std::optional<Coordinates> right = spread(b);
    if (!left || !right || !sum(node.type, 1, 1)) {
        return {};
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        (*left)[axis] = *sum(node.type, (*left)[axis], (*right)[axis]);
    }
    return spelt(*left);
}

std::string of_a_vector(const Node& node, Coordinates parts) {
    const double length = std::hypot(parts[0], parts[1], parts[2]);
    if (node.type == "field" && node.name.size() == 1 && node.name >= "x" && node.name <= "z") {
        return spelt(parts.at(node.name[0] - 'x'));
    }
    if (node.type == "method" && node.name == "length") {
        return spelt(length);
    }
    const bool normalises = node.type == "method" && node.name == "normalized" && length > 0;
    for (double& part : parts) {
        part /= normalises ? length : -1;
    }
    return normalises || node.type == "negate" ? spelt(parts) : "";
}

std::string of_one(const Node& node, const std::string& a) {
    constexpr std::string_view list = "list of ";
    if (node.type == "not") {
        return a.empty() ? "" : spelt(!holds(a));
    }
    if (node.type == "length" && a.starts_with(list)) {
        return a.substr(list.size());
    }
    if (const std::optional<Coordinates> parts = vector_seen(a)) {
        return of_a_vector(node, *parts);
    }
    const std::optional<double> x = number_in(a);
    return !x                          ? ""
           : node.type == "negate"     ? spelt(-*x)
           : node.type == "math.abs"   ? spelt(std::abs(*x))
           : node.type == "math.floor" ? spelt(std::floor(*x))
           : node.type == "math.ceil"  ? spelt(std::ceil(*x))
           : node.type == "math.sqrt"  ? spelt(std::sqrt(*x))
           : node.type == "math.sin"   ? spelt(std::sin(*x))
           : node.type == "math.cos"   ? spelt(std::cos(*x))
                                       : "";
}

std::string joined(std::span<const std::string> inputs) {
    std::string words;
    for (const std::string& input : inputs) {
        if (!number_in(input) && !text_in(input)) {
            return {};
        }
        words += text_in(input).value_or(input);
    }
    return text_literal(words);
}

} // namespace

std::string reckon(const Node& node, std::span<const std::string> inputs) {
    if (node.type == "join") {
        return joined(inputs);
    }
    if (node.type == "Vec" && inputs.size() == 3) {
        return glimpse_of_literal(fmt::format("Vec({}, {}, {})", inputs[0], inputs[1], inputs[2]));
    }
    return inputs.size() == 1   ? of_one(node, inputs[0])
           : inputs.size() == 2 ? of_two(node, inputs[0], inputs[1])
                                : "";
}

std::string glimpse_of_literal(std::string_view lua) {
    if (const std::optional<double> number = number_in(lua)) {
        return spelt(*number);
    }
    if (const std::optional<Coordinates> parts = vector_in(lua)) {
        return spelt(*parts);
    }
    if (const std::optional<std::string> words = text_in(lua)) {
        return text_literal(*words);
    }
    return std::string(lua == "true" || !holds(lua) ? lua : "");
}

bool is_settled_by(const Node& node, std::string_view first) {
    return !first.empty() && node.type == (holds(first) ? "or" : "and");
}

} // namespace romp::graph
