#include "script/graph/edit.hpp"

#include "base/text.hpp"
#include "script/graph/editing.hpp"
#include "script/graph/literal.hpp"
#include "script/graph/naming.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/survey.hpp"
#include "script/syntax/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace romp::graph {
namespace {

std::string numbered(const std::string& stem, const std::vector<std::string>& taken) {
    std::string name = stem;
    for (int number = 2; std::ranges::contains(taken, name); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

/// Optional inputs stay empty, unless they come with a sample.
void fill_in(Node& node, const Description& description, std::size_t from) {
    for (const Socket& input : description.inputs | std::views::drop(from)) {
        if (!input.sample.empty()) {
            node.values.try_emplace(input.name, input.sample);
        }
    }
}

/// The expression alone, without spaces or comments round it.
Result<std::string> one_value(std::string_view lua) {
    const Snippet snippet(with_plain_line_ends(lua));
    if (!snippet.expression()) {
        return refusal(snippet.complaint());
    }
    return std::string(snippet.tree().text_of(snippet.expression()->span));
}

void drop_lost_pins(Graph& graph, Node& node, const Api& api) {
    const Description description = describe(node, api);
    std::erase_if(node.values, [&](const auto& value) { return !description.input(value.first); });
    std::erase_if(graph.wires, [&](const Wire& wire) {
        return (wire.to.node == node.id && !description.input(wire.to.pin)) ||
               (wire.from.node == node.id && !description.output(wire.from.pin));
    });
}

/// `asked` is the block that makes the variable, or any that gets or sets it.
Result<> rename_variable(Graph& graph, Node& asked, const std::string& old, const std::string& name,
                         const Api& api) {
    if (!syntax::is_name(old)) {
        return refusal("This name is part of a table. Change it in Show Lua.");
    }
    const Survey found = survey(Wiring(graph), api);
    NodeId made_by = asked.is_assigned_function() ? NodeId::none : asked.id;
    if (asked.type == "get" || asked.type == "set") {
        const auto use = std::ranges::find(found.uses, asked.id, &Survey::Use::node);
        made_by = use != found.uses.end() ? use->maker : made_by;
    }
    Node& maker = made_by != NodeId::none ? *graph.find(made_by) : asked;
    std::vector<Node*> users;
    for (const Survey::Use& use : found.uses) {
        if (use.name == old && use.maker == made_by) {
            users.push_back(graph.find(use.node));
        }
    }
    for (Node& node : graph.nodes) {
        const bool by_name = node.type == "get" || node.type == "set" || node.type == "call";
        if (by_name && first_name_in(node.name) == old &&
            (!found.reaches(node.id) || !found.reaches(maker.id))) {
            users.push_back(&node);
        }
    }
    if (maker.type == "code" || std::ranges::any_of(users, [&](const Node* user) {
            return std::ranges::contains(mentions_in(*user).used, old);
        })) {
        return refusal(
            fmt::format("Some Lua uses {}. Change the name in Show Lua.", in_quotes(old)));
    }
    for (Node* user : users) {
        if (first_name_in(user->name) == old) {
            user->name.replace(0, old.size(), name);
        }
    }
    if (std::ranges::contains(maker.names, old) && maker.name != old) {
        std::ranges::replace(maker.names, old, name);
    } else if (maker.type == "function") {
        maker.name = name;
    } else if (!maker.names.empty()) {
        maker.names[maker.type == "for_each" ? 1 : 0] = name;
    }
    return {};
}

} // namespace

Result<> check_new_name(const Graph& graph, std::string_view name, const Api& api) {
    if (!syntax::is_name(name)) {
        return refusal("A name is letters, digits and _, with no spaces. It can't begin with a "
                       "digit, or be one of Lua's own words.");
    }
    if (Names(graph, api).is_taken(std::string(name))) {
        return refusal(fmt::format("Something is already called {}.", in_quotes(name)));
    }
    return {};
}

void make_unique(Node& node, const Graph& graph, const Api& api) {
    std::vector<std::string> taken;
    for (const Node& other : graph.nodes) {
        if (other.type == node.type) {
            const bool timer = other.type == "every" && other.values.contains("name");
            taken.push_back(timer ? text_in(other.values.at("name")).value_or("") : other.name);
        }
    }
    if (node.is_event()) {
        node.name =
            numbered(node.name.empty() ? lower_case(node.type.substr(3)) : node.name, taken);
    } else if (node.type == "every" && node.values.contains("name")) {
        if (const std::optional<std::string> name = text_in(node.values["name"])) {
            node.values["name"] = text_literal(numbered(*name, taken));
        }
    } else if (node.type == "function") {
        node.name = node.is_local_function() ? Names(graph, api).fresh(node.name) : node.name;
    } else if (node.in_flow) {
        Names names(graph, api);
        for (std::string& name : node.names) {
            name = name == "_" ? name : names.fresh(name);
        }
    }
}

NodeId insert(Graph& graph, Node node) {
    node.id = graph.unused_id();
    node.lines = {};
    node.after = NodeId::none;
    if (node.stands_alone()) {
        // After its fellows and the first variables, but before steps that may wait or never end.
        bool leading = true;
        for (const Node* other : Wiring(graph).top_level()) {
            leading = leading && (other->stands_alone() || other->type == "variable");
            if (other->stands_alone() || leading) {
                node.after = other->stands_alone() ? other->after : other->id;
            }
        }
    }
    return graph.nodes.emplace_back(std::move(node)).id;
}

NodeId add(Graph& graph, Node node, Vec2 position, const Api& api) {
    node.position = position;
    if (node.names.empty() && (node.type == "repeat" || node.type == "for_each")) {
        node.names = node.type == "repeat" ? std::vector<std::string>{"i"}
                                           : std::vector<std::string>{"_", "item"};
    }
    fill_in(node, describe(node, api), 0);
    make_unique(node, graph, api);
    return insert(graph, std::move(node));
}

NodeId add_note(Graph& graph, std::string words, Vec2 position) {
    return insert(graph, {.type = "note", .text = std::move(words), .position = position});
}

bool is_removable(const Node& node) {
    return node.type != "start" && node.type != "toy";
}

void remove(Graph& graph, std::span<const NodeId> selection) {
    for (const NodeId id : selection) {
        if (!graph.find(id) || !is_removable(*graph.find(id))) {
            continue;
        }
        const Wire* in = graph.wire_into({id, flow_in});
        const Wire* out = graph.wire_from({id, flow_next});
        const NodeId before = in && in->from.pin == flow_next ? in->from.node : NodeId::none;
        if (in && out) {
            graph.wires.push_back({in->from, out->to});
        }
        std::erase_if(graph.wires,
                      [&](const Wire& wire) { return wire.from.node == id || wire.to.node == id; });
        std::erase_if(graph.nodes, [&](const Node& node) { return node.id == id; });
        for (Node& node : graph.nodes) {
            node.after = node.after == id ? before : node.after;
        }
    }
}

Result<> set_value(Graph& graph, const Port& input, std::string_view lua, const Api& api) {
    Node* node = graph.find(input.node);
    const Description description = node ? describe(*node, api) : Description{};
    const Socket* socket = description.input(input.pin);
    if (!socket || socket->flow) {
        return gone();
    }
    const bool empty = syntax::tokens(lua).empty() && !socket->constant;
    const Result<std::string> value = empty ? "" : one_value(lua);
    if (!value) {
        return fail(value.error());
    }
    const ValueType type = text_in(*value)     ? ValueType::text
                           : number_in(*value) ? ValueType::number
                           : vector_in(*value) ? ValueType::vector
                                               : ValueType::any;
    // Texts can be put in order too, and a thing is known by its number.
    const bool excused = (type == ValueType::text && node->type.find_first_of("<>") == 0) ||
                         (type == ValueType::number && socket->type == ValueType::thing);
    if (!excused &&
        !fits({{.type = type}}, {{.type = socket->type}, {}, false, socket->or_vector})) {
        return refusal(fmt::format("{} needs {}, and this is {}.", in_quotes(socket->label),
                                   in_words(socket->type), in_words(type)));
    }
    std::erase_if(graph.wires, [&](const Wire& wire) { return wire.to == input; });
    if (empty) {
        node->values.erase(input.pin);
    } else {
        node->values[input.pin] = *value;
    }
    settle(graph, api);
    return {};
}

Result<> set_text(Graph& graph, NodeId id, std::string_view text) {
    Node* node = graph.find(id);
    if (!node || (node->type != "note" && node->type != "code")) {
        return gone();
    }
    Result<std::string> kept = with_plain_line_ends(text);
    if (node->type == "code" && !node->in_flow) {
        kept = one_value(text);
    } else if (node->type == "code") {
        if (const Result<syntax::Tree> tree = syntax::parse_piece(*kept); !tree) {
            kept = fail(tree.error());
        }
    }
    return kept.transform([&](const std::string& words) { node->text = words; });
}

Result<> set_count(Graph& graph, NodeId id, int count, const Api& api) {
    Node* node = graph.find(id);
    const Description before = node ? describe(*node, api) : Description{};
    if (!before.grows) {
        return refusal("This block always has the same inputs.");
    }
    const int least = node->type == "join" ? 2 : node->type == "for" ? 1 : 0;
    if (count < least || count >= most_inputs) {
        return refusal(count < least ? "It can't have fewer." : "It can't have more.");
    }
    if (node->type == "function" || node->type == "lambda") {
        Names names(graph, api);
        for (; node->count < count; ++node->count) {
            node->names.insert(node->names.begin() + node->count, names.fresh("input"));
        }
        node->names.erase(node->names.begin() + count, node->names.begin() + node->count);
        for (Node& call : graph.nodes) {
            if (call.type == "call" && call.name == node->name) {
                call.count = count;
                drop_lost_pins(graph, call, api);
            }
        }
    }
    node->count = count;
    fill_in(*node, describe(*node, api), before.inputs.size());
    drop_lost_pins(graph, *node, api);
    return {};
}

Result<> rename(Graph& graph, NodeId id, std::string_view name, const Api& api) {
    Node* node = graph.find(id);
    const std::optional<std::string> old = node ? describe(*node, api).name : std::nullopt;
    if (!old || *old == name) {
        return old ? Result<>{} : refusal("This block has no name to change.");
    }
    if (node->is_event()) {
        const auto twin = [&](const Node& other) {
            return other.type == node->type && other.name == name;
        };
        if (std::ranges::any_of(graph.nodes, twin)) {
            return refusal(fmt::format("Another of these is already called {}.", in_quotes(name)));
        }
        node->name = name;
        return {};
    }
    // Given the name of another variable, a block turns to that one. A new name renames its own.
    const bool uses_variable = node->type == "get" || node->type == "set";
    const bool turns = uses_variable && (!syntax::is_name(*old) || is_reserved(*old, api) ||
                                         !survey(Wiring(graph), api).reaches(id) ||
                                         !check_new_name(graph, name, api));
    if ((turns || node->type.ends_with("field")) && syntax::is_name(name)) {
        node->name = name;
        settle(graph, api);
        return {};
    }
    return check_new_name(graph, name, api).and_then([&] {
        return rename_variable(graph, *node, *old, std::string(name), api);
    });
}

std::string comment_of(const Node& node) {
    std::string words;
    for (std::string_view line : node.comments.above) {
        if (line.starts_with("--") && !line.starts_with("---@")) {
            line.remove_prefix(std::min(line.size(), line.find_first_not_of("- ")));
            words.append(words.empty() ? "" : "\n").append(line);
        }
    }
    return words;
}

void set_comment(Graph& graph, NodeId id, std::string_view words) {
    Node* node = graph.find(id);
    if (!node) {
        return;
    }
    // Annotations aren't shown as words, so they stay, and so does a blank line above.
    std::vector<std::string>& above = node->comments.above;
    std::vector<std::string> lines(!above.empty() && above.front().empty() ? 1 : 0);
    const std::string plain = with_plain_line_ends(words);
    for (const auto line : plain | std::views::split('\n')) {
        lines.push_back((line.empty() ? "--" : "-- ") + std::string(line.begin(), line.end()));
    }
    std::ranges::copy_if(above, std::back_inserter(lines),
                         [](const std::string& line) { return line.starts_with("---@"); });
    above = std::move(lines);
}

} // namespace romp::graph
