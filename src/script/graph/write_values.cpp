#include "script/graph/library.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/writer.hpp"

#include <algorithm>

namespace romp::graph {
namespace {

using Form = Phrase::Form;

Phrase bound(Phrase phrase, int binding) {
    phrase.binding = binding;
    return phrase;
}

Phrase bracketed(Phrase phrase) {
    return bound(Phrase::row("(", std::move(phrase), ")"), prefix_binding);
}

Phrase as_written(const std::string& lua) {
    return bound(lua, Snippet(lua).binding());
}

} // namespace

Phrase Writer::input(const Node& node, const std::string& pin, int binding) {
    Phrase phrase = bound("nil", literal_binding);
    if (const Wire* wire = wiring_.wire_into(node.id, pin)) {
        const Node& source = wiring_.node(wire->from.node);
        if (wiring_.is_inline(*wire)) {
            phrase = value(source);
        } else if (!found_.strays.contains(wire->to)) {
            phrase = bound(describe(source, api_).output(wire->from.pin)->variable, prefix_binding);
        }
    } else if (node.values.contains(pin)) {
        phrase = as_written(node.values.at(pin));
    }
    return phrase.binding < binding ? bracketed(std::move(phrase)) : std::move(phrase);
}

std::vector<Phrase> Writer::inputs(const Node& node, std::size_t skip, std::size_t least) {
    const Description description = describe(node, api_);
    std::vector<Phrase> phrases;
    for (std::size_t i = skip + (node.in_flow ? 1 : 0); i < description.inputs.size(); ++i) {
        const std::string& pin = description.inputs[i].name;
        phrases.push_back(input(node, pin));
        if (wiring_.wire_into(node.id, pin) || node.values.contains(pin)) {
            least = std::max(least, phrases.size());
        }
    }
    phrases.resize(least);
    return phrases;
}

Phrase Writer::value(const Node& node) {
    values_.push_back(node.id);
    if (node.type == "get" || node.type == "me") {
        return bound(node.type == "me" ? node.type : node.name, prefix_binding);
    }
    if (node.type == "code") {
        return as_written(node.text.empty() ? "nil" : node.text);
    }
    if (node.type == "first") {
        return bracketed(input(node, "of"));
    }
    if (node.type == "lambda") {
        return bound(function(node, ""), literal_binding);
    }
    if (node.type == "field" || node.type == "item") {
        return bound(access(node), prefix_binding);
    }
    if (node.type == "list" || node.type == "record") {
        return bound(table(node), literal_binding);
    }
    if (node.type == "join") {
        return join(node);
    }
    return find_operator(node.type) ? operation(node) : bound(call(node), prefix_binding);
}

Phrase Writer::operation(const Node& node) {
    const Operator& sign = *find_operator(node.type);
    if (sign.unary) {
        Phrase operand = input(node, "a", syntax::unary_binding);
        if (sign.lua == "-" && operand.first() == '-') {
            operand = bracketed(std::move(operand)); // Two together would begin a comment.
        }
        return bound(Phrase::row(std::string(sign.lua), std::move(operand)), syntax::unary_binding);
    }
    const auto [left_binding, right_binding] = syntax::binding_of(sign.lua);
    const int binding = std::min(left_binding, right_binding);
    Phrase left = input(node, "a", left_binding);
    // A sign to the right needs no brackets, even after `^`.
    Phrase right = input(node, "b", std::min(right_binding + 1, syntax::unary_binding));
    std::vector<Phrase> links;
    if (left.form == Form::chain && left.binding == binding) {
        links = std::move(left.parts);
    } else {
        links.push_back(std::move(left));
    }
    links.push_back(Phrase::row(std::string(sign.lua) + ' ', std::move(right)));
    return bound({Form::chain, std::move(links)}, binding);
}

Phrase Writer::join(const Node& node) {
    const auto [left_binding, right_binding] = syntax::binding_of("..");
    const int count = std::max(node.count, 2);
    std::vector<Phrase> links;
    for (int i = 1; i <= count; ++i) {
        links.push_back(
            Phrase::row(i == 1 ? "" : ".. ", input(node, std::to_string(i), left_binding)));
    }
    return bound({Form::chain, std::move(links)}, right_binding);
}

Phrase Writer::access(const Node& node) {
    Phrase owner = input(node, "of", prefix_binding);
    if (node.type.ends_with("field")) {
        return Phrase::row(std::move(owner), '.' + node.name);
    }
    Phrase key = input(node, "key");
    const bool long_string = key.first() == '['; // "[[[" would be read as "[[" and "[".
    return Phrase::row(std::move(owner), long_string ? "[ " : "[", std::move(key),
                       long_string ? " ]" : "]");
}

Phrase Writer::call(const Node& node) {
    if (node.type == "method") {
        return Phrase::row(input(node, "of", prefix_binding), ':' + node.name,
                           Phrase(Form::arguments, inputs(node, 1)));
    }
    return Phrase::row(node.type == "call" ? node.name : node.type,
                       Phrase(Form::arguments, inputs(node)));
}

Phrase Writer::table(const Node& node) {
    std::vector<Phrase> fields = inputs(node, 0, node.names.size());
    for (std::size_t i = 0; i < node.names.size(); ++i) {
        fields[i] = Phrase::row(node.names[i] + " = ", std::move(fields[i]));
    }
    return {Form::table, std::move(fields)};
}

} // namespace romp::graph
