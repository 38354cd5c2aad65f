#include "script/graph/library.hpp"
#include "script/graph/reader.hpp"
#include "script/graph/snippet.hpp"
#include "script/syntax/parser.hpp"

#include <algorithm>

namespace romp::graph {
namespace {

using Syntax = syntax::Expression::Kind;

} // namespace

std::string Reader::global_name(const Expression& expression) {
    const syntax::Variable* root = syntax::root_of(expression).variable;
    return root && !root->global ? "" : syntax::dotted_name(expression);
}

void Reader::feed(Node& node, Expressions values, bool spreads) {
    const Description description = describe(node, api_);
    const bool is_operation = find_operation(api_, node.type) != nullptr;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Socket& input = description.inputs[i + (node.in_flow ? 1 : 0)];
        const bool last = i + 1 == values.size();
        // A `nil` that only holds a place is an input left empty.
        if (last || !is_operation || !input.optional || values[i]->kind != Syntax::constant ||
            values[i]->word != "nil") {
            feed(node, input.name, *values[i], spreads && last);
        }
    }
}

void Reader::feed(Node& node, const std::string& pin, const Expression& given, bool spreads) {
    const Expression* inner = &given;
    while (inner->kind == Syntax::brackets) {
        inner = inner->operands.front();
    }
    if (is_literal(*inner) || (inner->kind == Syntax::name && global_name(*inner) == "me")) {
        node.values[pin] = literal_text(*inner);
        return;
    }
    std::optional<Port> from = variable_port(*inner);
    if (!from) {
        const bool cut_short = spreads && inner != &given && inner->spreads();
        Node* source = nullptr;
        if (++depth_ < syntax::deepest_nesting) {
            source = cut_short ? &make("first", given.span) : value(*inner);
        }
        if (source && cut_short) {
            feed(*source, "of", *inner);
        }
        --depth_;
        source = source ? source : &grey((cut_short ? given : *inner).span, false);
        from = {source->id, describe(*source, api_).outputs.front().name};
    }
    wires_.push_back({*std::move(from), {node.id, pin}});
}

std::optional<Port> Reader::variable_port(const Expression& expression) const {
    const Expression& name =
        expression.kind == Syntax::field ? *expression.operands[0] : expression;
    const auto origin = origins_.find(name.variable);
    if (origin == origins_.end()) {
        return std::nullopt;
    }
    const std::string written = syntax::dotted_name(expression);
    for (const Socket& output : describe(*origin->second.node, api_).outputs) {
        if (output.slot == origin->second.slot && output.variable == written) {
            return Port{origin->second.node->id, output.name};
        }
    }
    return std::nullopt;
}

Node* Reader::value(const Expression& expression) {
    const std::string global = expression.height <= 2 ? global_name(expression) : "";
    Node* node = nullptr;
    if (global == "math.pi" || global == "math.huge") {
        node = &make("get", expression.span);
        node->name = global;
        return node;
    }
    switch (expression.kind) {
    case Syntax::name:
    case Syntax::field:
        node = &make(expression.kind == Syntax::name ? "get" : "field", expression.span);
        node->name = expression.word;
        feed(*node, expression.operands);
        return node;
    case Syntax::index:
        node = &make("item", expression.span);
        feed(*node, expression.operands);
        return node;
    case Syntax::call:
    case Syntax::method:
        return call(expression, false);
    case Syntax::unary:
    case Syntax::binary:
        return operation(expression);
    case Syntax::table:
        return table(expression);
    case Syntax::function:
        if (expression.function->parameters.size() < most_inputs) {
            node = &make("lambda", expression.span);
            function_body(*node, *expression.function);
        }
        return node;
    default:
        return nullptr;
    }
}

Node* Reader::operation(const Expression& expression) {
    std::vector<const Expression*> parts = expression.operands;
    const Operator* sign = find_operator(expression.word, expression.kind == Syntax::unary);
    if (!sign && expression.word != "..") {
        return nullptr;
    }
    Node& node = make(sign ? std::string(sign->type) : "join", expression.span);
    if (!sign) {
        while (parts.back()->kind == Syntax::binary && parts.back()->word == ".." &&
               parts.size() < most_inputs) {
            const Expression& rest = *parts.back();
            parts.back() = rest.operands[0];
            parts.push_back(rest.operands[1]);
        }
        node.count = static_cast<int>(parts.size());
    }
    feed(node, parts);
    return &node;
}

Node* Reader::call(const Expression& expression, bool in_flow) {
    if ((expression.kind != Syntax::call && expression.kind != Syntax::method) ||
        expression.operands.size() > most_inputs) {
        return nullptr;
    }
    const Expression& callee = *expression.operands.front();
    const Expressions given = Expressions(expression.operands).subspan(1);
    int count = static_cast<int>(given.size());
    if (expression.kind == Syntax::method) {
        Node& node = make("method", expression.span, in_flow);
        node.name = expression.word;
        node.count = count;
        feed(node, expression.operands, count > 0);
        return &node;
    }
    const Expression& root = syntax::root_of(callee);
    const bool own =
        root.kind == Syntax::name && (root.variable || own_globals_.contains(root.word));
    const Operation* known = find_operation(api_, global_name(callee));
    if (!own && !known) {
        return nullptr;
    }
    Node& node = make(known ? known->name : "call", expression.span, in_flow);
    if (known) {
        count = std::max(0, count - static_cast<int>(known->inputs.size()));
    } else {
        node.name = syntax::dotted_name(callee);
    }
    node.count = count;
    feed(node, given, true);
    return &node;
}

Node* Reader::table(const Expression& expression) {
    std::vector<std::string> keys;
    std::vector<const Expression*> values;
    for (const syntax::Field& field : expression.fields) {
        // A block has nowhere to keep a comment beside its field.
        if (field.key || (!field.value->function && margin_.has_any(expression.span))) {
            return nullptr;
        }
        if (!field.name.empty()) {
            keys.emplace_back(field.name);
        }
        values.push_back(field.value);
    }
    if (values.size() > most_inputs || (!keys.empty() && keys.size() != values.size())) {
        return nullptr;
    }
    Node& node = make(keys.empty() ? "list" : "record", expression.span);
    node.count = keys.empty() ? static_cast<int>(values.size()) : 0;
    node.names = std::move(keys);
    feed(node, values, node.names.empty());
    return &node;
}

} // namespace romp::graph
