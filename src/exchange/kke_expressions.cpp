#include "base/text.hpp"
#include "exchange/kke_lua.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/graph/literal.hpp"
#include "script/syntax/lexer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace romp::kke {
namespace {

constexpr std::size_t deepest_value = 64;
/// A node is written once for each way of reaching it, and those can multiply.
constexpr std::size_t most_marks = 20'000;

/// "1 2 3", with or without commas.
std::optional<std::string> vector_in(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::vector<double> parts;
    for (const auto word : std::views::split(text, ' ')) {
        if (const std::optional<double> part = number_in(std::string_view(word))) {
            parts.push_back(*part);
        } else if (!word.empty()) {
            return std::nullopt;
        }
    }
    return parts.size() == 3 ? std::optional(graph::vector_literal({parts[0], parts[1], parts[2]}))
                             : std::nullopt;
}

/// What a pin has in KKE's graphs, though not in its Lua.
std::string_view usual_for(std::string_view operation, std::string_view pin) {
    if (operation == "play.spawn" && pin != "yaw") {
        return pin == "block" ? R"("person")" : "Vec(0, 0, 0)";
    }
    constexpr auto for_minds =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"trait", R"("boldness")"},
                                                                      {"need", R"("hunger")"},
                                                                      {"name", R"("health")"},
                                                                      {"action", R"("graze")"},
                                                                      {"species", R"("sheep")"}});
    for (const auto& [name, usual] : for_minds) {
        if (operation.starts_with("ai.") && pin == name) {
            return usual;
        }
    }
    return operation == "play.say" ? R"("Hello!")" : "";
}

} // namespace

void Expressions::fault(const Node& node, const std::string& sentence) {
    is_faulty_ = true;
    out_.is_whole = false;
    if (faulted_.insert(&node).second) {
        values_.note(*node.json, sentence + " What depends on it is left as a comment.");
    }
}

void Expressions::mark(const Node& node, std::string type) {
    out_.is_too_big |= ++marks_ > most_marks;
    if (marked_.insert(&node).second) {
        out_.spots.push_back({line, std::move(type), node.position});
    }
}

std::string Expressions::input(const Node& node, const std::string& pin, ValueType type,
                               std::string_view otherwise) {
    if (const auto source = node.sources.find(pin); source != node.sources.end()) {
        return output(source->second);
    }
    if (node.constants.contains(pin) && type != ValueType::thing) {
        return constant(node, pin, type);
    }
    if (type == ValueType::thing && has_me_ && otherwise.empty()) {
        return "me";
    }
    if (otherwise.empty()) {
        fault(node,
              fmt::format("Nothing is linked to {} of {}.", in_quotes(pin), in_quotes(node.type)));
    }
    return std::string(otherwise.empty() ? "nil" : otherwise);
}

std::string Expressions::constant(const Node& node, const std::string& pin, ValueType type) {
    const std::string& text = node.constants.at(pin);
    const std::optional<double> number = number_in(text);
    std::optional<std::string> lua;
    if (type == ValueType::flag) {
        const std::string word = lower_case(text);
        if (word == "true" || word == "yes" || word == "false" || word == "no") {
            lua = word == "true" || word == "yes" ? "true" : "false";
        }
    } else if (type == ValueType::vector || (node.type == "value:add" && !number)) {
        lua = vector_in(text);
    } else if (number && type != ValueType::text) {
        lua = graph::number_literal(type == ValueType::whole ? std::floor(*number) : *number);
    } else if (type == ValueType::text || type == ValueType::any) {
        lua = graph::text_literal(text);
    }
    if (!lua) {
        fault(node, fmt::format("{} won't do for {} of {}.", in_quotes(text), in_quotes(pin),
                                in_quotes(node.type)));
    }
    return lua.value_or(graph::text_literal(text));
}

std::string Expressions::call(const Node& node) {
    const std::string name = node.type.substr(node.type.find(':') + 1);
    const Operation* operation =
        node.type.starts_with("call:") ? gameplay_api().operation(name) : nullptr;
    std::vector<std::string> arguments;
    mark(node, name);
    if (operation == nullptr) {
        fault(node, "Romp has nothing like " + in_quotes(node.type) + " yet.");
        std::set<std::string> pins{std::from_range, std::views::keys(node.sources)};
        pins.insert_range(std::views::keys(node.constants));
        for (const std::string& pin : pins) {
            arguments.push_back(pin + " = " + input(node, pin, ValueType::any));
        }
    } else {
        for (const Pin& pin : operation->inputs) {
            const std::string_view usual = usual_for(name, pin.name);
            arguments.push_back(
                input(node, pin.name, pin.type, usual.empty() && pin.optional ? "nil" : usual));
        }
        while (!arguments.empty() && arguments.back() == "nil" &&
               operation->inputs[arguments.size() - 1].optional) {
            arguments.pop_back();
        }
    }
    return fmt::format("{}({})", name, fmt::join(arguments, ", "));
}

std::string Expressions::output(const Node::End& end) {
    const Node& node = *end.node;
    if (const auto variable = variables.find(&node); variable != variables.end()) {
        if (!node.type.starts_with("event:")) {
            return variable->second;
        }
        return variable->second + (syntax::is_name(end.pin)
                                       ? "." + end.pin
                                       : "[" + graph::text_literal(end.pin) + "]");
    }
    if (std::ranges::contains(reading_, &node) || reading_.size() == deepest_value) {
        fault(node, "The links to this node go round in a circle, or too deep.");
        return "nil";
    }
    if (out_.is_too_big) {
        return "nil";
    }
    reading_.push_back(&node);
    std::string lua = pure_value(node);
    reading_.pop_back();
    out_.is_too_big |= lua.size() > Script::longest;
    return lua;
}

std::string Expressions::operand(const Node& node, const char* pin, ValueType type,
                                 std::string_view otherwise) {
    const auto source = node.sources.find(pin);
    const std::string_view from =
        source != node.sources.end() ? std::string_view(source->second.node->type) : "";
    const std::string lua = input(node, pin, type, otherwise);
    return from == "value:same" || from == "value:more" ? "(" + lua + ")" : lua;
}

std::string Expressions::pure_value(const Node& node) {
    using enum ValueType;
    const auto operation = [&](const char* sign, ValueType type, std::string_view otherwise) {
        mark(node, sign);
        const std::string first = operand(node, "a", type, otherwise);
        return fmt::format("{} {} {}", first, sign, operand(node, "b", type, otherwise));
    };
    if (node.type == "value:me") {
        mark(node, "me");
        return has_me_ ? "me" : "nil";
    }
    if (node.type == "value:random") {
        mark(node, "math.random");
        const std::string low = input(node, "low", whole, "1");
        return fmt::format("math.random({}, {})", low, input(node, "high", whole, "6"));
    }
    if (node.type == "value:place") {
        mark(node, "Vec");
        const std::array parts{input(node, "x", number, "0"), input(node, "y", number, "0"),
                               input(node, "z", number, "0")};
        return fmt::format("Vec({})", fmt::join(parts, ", "));
    }
    if (node.type == "value:add") {
        return operation("+", any, "0");
    }
    if (node.type == "value:same") {
        return operation("==", any, "nil");
    }
    if (node.type == "value:more") {
        return operation(">", number, "0");
    }
    const Operation* known =
        node.type.starts_with("call:") ? gameplay_api().operation(node.type.substr(5)) : nullptr;
    if (node.type.starts_with("event:") || node.type.starts_with("flow:") ||
        (known != nullptr && known->kind == Operation::Kind::action)) {
        fault(node, "What " + in_quotes(node.type) + " gives is used outside its own chain.");
        return "nil";
    }
    return call(node);
}

} // namespace romp::kke
