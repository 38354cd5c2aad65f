#include "script/graph/library.hpp"
#include "script/graph/reader.hpp"
#include "script/graph/snippet.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::graph {
namespace {

using Syntax = syntax::Expression::Kind;
using Does = syntax::Statement::Kind;

bool takes_nothing(const syntax::Expression& value) {
    return value.function && value.function->parameters.empty() && !value.function->variadic;
}

/// What comes before the last blank line at the top is about the whole script.
void move_heading(std::vector<std::string>& from, std::vector<std::string>& to) {
    const auto end = std::ranges::find(from.rbegin(), from.rend(), "").base();
    to.assign(from.begin(), end);
    from.erase(from.begin(), end);
}

} // namespace

Graph Reader::read() {
    for (const Statement& statement : tree_.statements) {
        for (const Expression* target : statement.targets) {
            if (target->kind == Syntax::name && !target->variable) {
                own_globals_.insert(target->word);
            }
        }
    }
    Node& start = make("start", {});
    start.lines = {};
    body(start, flow_body, tree_.top);
    return {{std::move_iterator(nodes_.begin()), std::move_iterator(nodes_.end())},
            std::move(wires_)};
}

Node& Reader::make(std::string type, syntax::Span span, bool in_flow) {
    return nodes_.emplace_back(Node{.id = NodeId{static_cast<std::uint32_t>(nodes_.size() + 1)},
                                    .type = std::move(type),
                                    .in_flow = in_flow,
                                    .lines = {tree_.line_of(span.begin), tree_.line_of(span.end)}});
}

Node& Reader::grey(syntax::Span span, bool in_flow) {
    Node& node = make("code", span, in_flow);
    const std::size_t line = tree_.line_starts[node.lines.first - 1];
    const std::size_t indent = tree_.text.find_first_not_of(" \t", line) - line;
    node.text = reindented(tree_.text_of(span), indent, 0);
    margin_.take_within(span);
    return node;
}

void Reader::bind(Node& node, Variables variables) {
    for (const syntax::Variable* variable : variables) {
        if (!variable->assigned && variable->name != "_") {
            origins_[variable] = {&node, static_cast<int>(node.names.size())};
        }
        node.names.emplace_back(variable->name);
    }
}

void Reader::body(Node& owner, const std::string& pin, const syntax::Body& from) {
    const bool top = &from == &tree_.top;
    Port tail{owner.id, pin};
    Node* previous = nullptr;
    std::size_t done = from.span.begin;
    const auto comments_before = [&](std::size_t offset) {
        syntax::Span gap{done, offset};
        if (std::string beside = top && !previous ? "" : margin_.take_beside(gap);
            !beside.empty()) {
            (previous ? previous->comments.beside : owner.comments.opening[pin]) =
                std::move(beside);
        }
        return margin_.take_between(gap);
    };
    ++depth_;
    for (const Statement* statement : from.statements) {
        std::vector<std::string> above = comments_before(statement->span.begin);
        if (top && !previous) {
            move_heading(above, owner.comments.above);
        }
        Node* node = top ? standing_alone(*statement) : nullptr;
        if (node) {
            node->after = tail.node == owner.id ? NodeId::none : tail.node;
        } else {
            // No wire leaves a break block, so one with anything after it is grey.
            const bool early =
                statement->kind == Does::break_loop && statement != from.statements.back();
            node = early ? nullptr : step(*statement);
            node = node ? node : &grey(statement->span, true);
            wires_.push_back({tail, {node->id, flow_in}});
            tail = {node->id, flow_next};
        }
        for (std::string& comment : margin_.take_within(statement->span)) {
            above.push_back(std::move(comment));
        }
        node->comments.above = std::move(above);
        node->lines = {tree_.line_of(statement->span.begin), tree_.line_of(statement->span.end)};
        previous = node;
        done = statement->span.end;
    }
    --depth_;
    std::vector<std::string> closing = comments_before(from.span.end);
    if (!closing.empty() && closing.back().empty()) {
        closing.pop_back();
    }
    if (top && !previous) {
        // With nothing under them they are a heading, and stay above whatever is added.
        owner.comments.above = std::move(closing);
    } else if (!closing.empty()) {
        owner.comments.closing[pin] = std::move(closing);
    }
}

void Reader::function_body(Node& node, const syntax::Function& function) {
    bind(node, function.parameters);
    node.count = static_cast<int>(node.names.size());
    if (function.variadic) {
        node.names.push_back("..." + std::string(function.rest));
    }
    body(node, flow_body, function.body);
}

Node* Reader::standing_alone(const Statement& statement) {
    if (statement.kind != Does::call) {
        return function(statement, false);
    }
    const Expression& whole = *statement.values.front();
    const std::string callee = whole.kind == Syntax::call ? global_name(*whole.operands[0]) : "";
    const Expressions given = Expressions(whole.operands).subspan(1);
    if (callee == "block.define" && given.size() == 1 && given[0]->kind == Syntax::table) {
        Node& toy = grey(given[0]->span, false);
        toy.type = "toy";
        for (auto& field : toy_fields(toy.text)) {
            toy.values.insert(std::move(field));
        }
        return &toy;
    }
    if (callee != "hook.Add" || given.size() != 3 || given[0]->kind != Syntax::string ||
        given[1]->kind != Syntax::string || !given[2]->function || given[2]->function->variadic ||
        given[2]->function->parameters.size() > most_inputs) {
        return nullptr;
    }
    Node& event = make("on." + syntax::string_value(given[0]->word), whole.span);
    event.name = syntax::string_value(given[1]->word);
    function_body(event, *given[2]->function);
    event.count = 0;
    return &event;
}

Node* Reader::step(const Statement& statement) {
    if (std::max(statement.values.size(), statement.variables.size()) > most_inputs) {
        return nullptr;
    }
    switch (statement.kind) {
    case Does::local:
        return declaration(statement);
    case Does::assignment:
        return assignment(statement);
    case Does::call: {
        Node* node = timer(*statement.values.front());
        return node ? node : call(*statement.values.front(), true);
    }
    case Does::branch:
        return branches(statement);
    case Does::scope:
    case Does::while_loop:
    case Does::repeat_loop:
    case Does::count_loop:
    case Does::each_loop:
        return loop(statement);
    case Does::return_values: {
        Node& node = make("return", statement.span, true);
        node.count = static_cast<int>(statement.values.size());
        feed(node, statement.values, true);
        return &node;
    }
    case Does::break_loop:
        return &make("break", statement.span, true);
    default:
        return function(statement, true);
    }
}

Node* Reader::declaration(const Statement& statement) {
    const std::string_view attribute = statement.variables.front()->attribute;
    if (!std::ranges::all_of(statement.variables,
                             [&](const auto* each) { return each->attribute == attribute; })) {
        return nullptr;
    }
    if (statement.values.size() == 1 && attribute.empty()) {
        // What an action gives, or several results at once, come out of the call's own block.
        const Expression& given = *statement.values.front();
        const Operation* known = given.kind == Syntax::call
                                     ? find_operation(api_, global_name(*given.operands[0]))
                                     : nullptr;
        const bool acts = known ? is_step(*known) : given.kind == Syntax::call;
        if (acts || statement.variables.size() > 1) {
            if (Node* node = call(given, true)) {
                bind(*node, statement.variables);
                return node;
            }
        }
    }
    Node& node = make("variable", statement.span, true);
    node.text = attribute;
    node.count = std::max(1, static_cast<int>(statement.values.size()));
    for (const syntax::Variable* variable : statement.variables) {
        node.names.emplace_back(variable->name);
    }
    feed(node, statement.values, statement.variables.size() > statement.values.size());
    return &node;
}

Node* Reader::assignment(const Statement& statement) {
    if (statement.targets.size() != 1 || statement.values.size() != 1) {
        return nullptr;
    }
    const Expression& target = *statement.targets.front();
    Node& node = make(target.kind == Syntax::name    ? "set"
                      : target.kind == Syntax::field ? "set_field"
                                                     : "set_item",
                      statement.span, true);
    node.name = target.word;
    std::vector<const Expression*> given = target.operands;
    given.push_back(statement.values.front());
    feed(node, given);
    return &node;
}

Node* Reader::timer(const Expression& whole) {
    const std::string callee = whole.kind == Syntax::call ? global_name(*whole.operands[0]) : "";
    const Expressions given = Expressions(whole.operands).subspan(1);
    const bool every = callee == "timer.Create" && given.size() == 4;
    const bool after = callee == "timer.Simple" && given.size() == 2;
    if (!(every || after) || !takes_nothing(*given.back())) {
        return nullptr;
    }
    Node& node = make(every ? "every" : "after", whole.span, true);
    feed(node, given.first(given.size() - 1));
    body(node, flow_body, given.back()->function->body);
    return &node;
}

Node* Reader::branches(const Statement& statement) {
    Node& node = make("if", statement.span, true);
    node.count = static_cast<int>(statement.values.size()) - 1;
    for (std::size_t i = 0; i < statement.values.size(); ++i) {
        const std::string suffix = i == 0 ? "" : fmt::format(" {}", i + 1);
        feed(node, "condition" + suffix, *statement.values[i]);
        body(node, "then" + suffix, statement.bodies[i]);
    }
    if (statement.bodies.size() > statement.values.size()) {
        body(node, "else", statement.bodies.back());
    }
    return &node;
}

Node* Reader::loop(const Statement& statement) {
    Node& node = make("do", statement.span, true);
    Expressions given = statement.values;
    if (statement.kind == Does::repeat_loop) {
        node.type = "until";
        body(node, flow_body, statement.bodies.front());
        feed(node, given);
        return &node;
    }
    if (statement.kind == Does::while_loop || statement.kind == Does::count_loop) {
        node.type = statement.kind == Does::while_loop ? "while" : "repeat";
    } else if (statement.kind == Does::each_loop) {
        const Expression& first = *given.front();
        const bool of_list = given.size() == 1 && first.kind == Syntax::call &&
                             first.operands.size() == 2 &&
                             global_name(*first.operands[0]) == "ipairs";
        node.type = of_list ? "for_each" : "for";
        node.count = of_list ? 0 : static_cast<int>(given.size());
        given = of_list ? Expressions(first.operands).subspan(1) : given;
    }
    feed(node, given, statement.kind == Does::each_loop);
    bind(node, statement.variables);
    body(node, flow_body, statement.bodies.front());
    return &node;
}

Node* Reader::function(const Statement& statement, bool in_flow) {
    const bool local = statement.kind == Does::local_function;
    if ((!local && statement.kind != Does::function && statement.kind != Does::method) ||
        statement.values.front()->function->parameters.size() >= most_inputs) {
        return nullptr;
    }
    Node& node = make("function", statement.span, in_flow);
    if (local) {
        node.name = statement.variables.front()->name;
    } else {
        node.name = syntax::dotted_name(*statement.targets.front());
        node.text = "assigned";
    }
    if (statement.kind == Does::method) {
        node.name[node.name.rfind('.')] = ':';
    }
    function_body(node, *statement.values.front()->function);
    return &node;
}

} // namespace romp::graph
