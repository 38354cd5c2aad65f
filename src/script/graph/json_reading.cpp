#include "base/text.hpp"
#include "script/graph/describe.hpp"
#include "script/graph/json.hpp"
#include "script/graph/json_parts.hpp"
#include "script/graph/library.hpp"
#include "script/graph/wiring.hpp"
#include "script/syntax/lexer.hpp"
#include "world/json_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace romp::graph {
namespace {

constexpr std::uint32_t highest_id = 1'000'000'000;
constexpr double furthest = 1e9;

/// Whether a type is always a step or never one. Calls, functions and grey code may be either.
std::optional<bool> flow_of(const Node& node) {
    constexpr auto steps = std::to_array<std::string_view>(
        {"if", "every", "after", "repeat", "for_each", "for", "while", "until", "do", "return",
         "break", "variable", "set", "set_field", "set_item"});
    constexpr auto others =
        std::to_array<std::string_view>({"start", "toy", "note", "lambda", "get", "me", "field",
                                         "item", "first", "join", "list", "record"});
    if (std::ranges::contains(others, node.type) || node.is_event() || find_operator(node.type)) {
        return false;
    }
    return std::ranges::contains(steps, node.type) ? std::optional(true) : std::nullopt;
}

class GraphFile : public JsonFile {
public:
    using JsonFile::JsonFile;

    Parts parts() const {
        if (whole_number(member(root(), "version"), "version", 1, highest_id) > format_version) {
            refuse(root()["version"], "This graph was made by a newer Romp.");
        }
        Parts read{.graph = {.nodes = {}}};
        std::set<NodeId> ids;
        for (const Json& json : list(member(root(), "nodes"), "nodes")) {
            if (!ids.insert(read.graph.nodes.emplace_back(node(json)).id).second) {
                refuse(json, "Two blocks have this id.");
            }
        }
        for (const Json& json : optional_list("wires")) {
            read.graph.wires.push_back({port(member(json, "from")), port(member(json, "to"))});
        }
        for (const Json& json : optional_list("places")) {
            const auto hash = [&](int i) { return whole_number(json[i], "places", 0, UINT32_MAX); };
            list(json, "places", 6);
            read.berths.push_back(
                {id(json[0]), point(json[1]), hash(2), hash(3), hash(4), hash(5)});
            if (ids.contains(read.berths.back().id)) {
                refuse(json, "Two blocks have this id.");
            }
        }
        return read;
    }

private:
    const Json& member(const Json& object, const char* key) const {
        if (!object.is_object() || !object.contains(key)) {
            refuse(object, fmt::format("\"{}\" is missing here.", key));
        }
        return object[key];
    }

    const Json& list(const Json& json, std::string_view key, std::size_t size = 0) const {
        if (!json.is_array() || (size > 0 && json.size() != size)) {
            refuse(json, fmt::format("\"{}\" must be a list{}.", key,
                                     size > 0 ? fmt::format(" of {}", size) : ""));
        }
        return json; // NOLINT(bugprone-return-const-ref-from-parameter): it lives in the file.
    }

    const Json& optional_list(const char* key) const {
        return root().contains(key) ? list(root()[key], key) : nothing_;
    }

    NodeId id(const Json& json) const { return NodeId{whole_number(json, "id", 1, highest_id)}; }

    Port port(const Json& json) const {
        return {id(list(json, "from\" and \"to", 2)[0]), text(json[1], "pin")};
    }

    Vec2 point(const Json& json) const {
        list(json, "at", 2);
        return {number(json[0], "at", -furthest, furthest),
                number(json[1], "at", -furthest, furthest)};
    }

    void read(const Json& json, const std::string& key, std::string& bytes) const {
        if (!json.is_object()) {
            bytes = text(json, key);
        } else {
            const std::string& hex = text(member(json, "bytes"), "bytes");
            for (std::size_t at = 0; at < hex.size(); at += 2) {
                unsigned char byte = 0;
                const char* end = hex.data() + at + 2;
                if (hex.size() % 2 != 0 || std::from_chars(&hex[at], end, byte, 16).ptr != end) {
                    refuse(json, "\"bytes\" must be pairs of hexadecimal digits.");
                }
                bytes += static_cast<char>(byte);
            }
        }
        if (key == "above" || key == "beside" || key == "opening" || key == "closing") {
            const std::vector<syntax::Token> tokens = syntax::tokens(bytes);
            if (tokens.size() > 1 ||
                (tokens.size() == 1 && tokens.front().kind != syntax::TokenKind::comment)) {
                refuse(json, "This must be one Lua comment, with its \"--\".");
            }
        }
    }

    void read(const Json& json, const std::string& key, std::vector<std::string>& texts) const {
        for (const Json& item : list(json, key)) {
            read(item, key, texts.emplace_back());
        }
    }

    template <class Value>
    void read(const Json& json, const std::string& key, std::map<std::string, Value>& pins) const {
        if (!json.is_object()) {
            refuse(json, fmt::format("\"{}\" must be in braces, with a member for each pin.", key));
        }
        for (auto item = json.begin(); item != json.end(); ++item) {
            read(*item, key, pins[item.key()]);
        }
        std::erase_if(pins, [](const auto& pin) { return pin.second.empty(); });
    }

    Node node(const Json& json) const {
        Node made{.id = id(member(json, "id"))};
        read(member(json, "type"), "type", made.type);
        const auto take = [&](const char* key, auto& value) {
            if (json.contains(key)) {
                read(json[key], key, value);
            }
        };
        take("name", made.name);
        take("names", made.names);
        take("text", made.text);
        take("values", made.values);
        take("above", made.comments.above);
        take("beside", made.comments.beside);
        take("opening", made.comments.opening);
        take("closing", made.comments.closing);
        const auto whole = [&](const Json& value, const char* key, std::uint32_t most) {
            return static_cast<int>(whole_number(value, key, 0, most));
        };
        made.count = json.contains("count") ? whole(json["count"], "count", most_inputs) : 0;
        made.after = json.contains("after") ? id(json["after"]) : NodeId::none;
        made.position = json.contains("at") ? point(json["at"]) : Vec2{};
        if (json.contains("lines")) {
            made.lines = {whole(list(json["lines"], "lines", 2)[0], "lines", highest_id),
                          whole(json["lines"][1], "lines", highest_id)};
        }
        if (json.contains("inFlow") && !json["inFlow"].is_boolean()) {
            refuse(json["inFlow"], "\"inFlow\" must be true or false.");
        }
        made.in_flow = flow_of(made).value_or(json.contains("inFlow") && json["inFlow"] == true);
        if (made.names.size() > most_inputs) {
            refuse(json["names"], fmt::format("A block can have at most {} names.", most_inputs));
        }
        if (made.type == "function" || made.type == "lambda") {
            const bool variadic = !made.names.empty() && made.names.back().starts_with("...");
            made.count = static_cast<int>(made.names.size()) - (variadic ? 1 : 0);
        }
        return made;
    }

    Json nothing_ = Json::array();
};

/// Admits wires one at a time, and says what is wrong with any that it won't.
class WireCheck {
public:
    WireCheck(const Graph& graph, const Api* api) : api_(api) {
        for (const Node& node : graph.nodes) {
            nodes_[node.id] = &node;
        }
    }

    std::string admit(const Wire& wire) {
        if (!nodes_.contains(wire.from.node) || !nodes_.contains(wire.to.node)) {
            return "This wire ends at a block that isn't there.";
        }
        const Node& from = *nodes_[wire.from.node];
        const Node& to = *nodes_[wire.to.node];
        if (wire.is_flow() ? !to.in_flow : from.type == "start" || from.type == "note") {
            return "This wire joins a flow to a value.";
        }
        if (api_) {
            const Description giver = describe(from, *api_);
            const Socket* output = giver.output(wire.from.pin);
            if (!output || !describe(to, *api_).input(wire.to.pin)) {
                return fmt::format("{} has no pin {}.", in_quotes(output ? to.type : from.type),
                                   in_quotes(output ? wire.to.pin : wire.from.pin));
            }
            if (output->flow != wire.is_flow()) {
                return "This wire joins a flow to a value.";
            }
        }
        if (inputs_.contains(wire.to) || (wire.is_flow() && !flows_.insert(wire.from).second)) {
            return "Another wire already uses this pin.";
        }
        inputs_.insert(wire.to);
        return {};
    }

private:
    const Api* api_;
    std::map<NodeId, const Node*> nodes_;
    std::set<Port> inputs_;
    std::set<Port> flows_;
};

void check_whole(const GraphFile& file, const Graph& graph, const Api* api) {
    const Json& nodes = file.root()["nodes"];
    if (std::ranges::count(graph.nodes, "start", &Node::type) != 1) {
        file.refuse(nodes, "A graph needs exactly one block of the type \"start\".");
    }
    for (std::size_t i = 0; api && i < graph.nodes.size(); ++i) {
        const Node& node = graph.nodes[i];
        const Description description = describe(node, *api);
        if (description.kind == Kind::code && node.type != "code") {
            file.refuse(nodes[i], fmt::format("There is no block {}.", in_quotes(node.type)));
        }
        for (const auto& [pin, value] : node.values) {
            if (!description.input(pin)) {
                file.refuse(nodes[i]["values"],
                            fmt::format("{} has no pin {}.", in_quotes(node.type), in_quotes(pin)));
            }
        }
    }
    WireCheck check(graph, api);
    for (std::size_t i = 0; i < graph.wires.size(); ++i) {
        if (std::string fault = check.admit(graph.wires[i]); !fault.empty()) {
            file.refuse(file.root()["wires"][i], std::move(fault));
        }
    }
    if (const std::optional<Tangle> tangle = find_tangle(Wiring(graph))) {
        file.refuse(nodes[graph.find(tangle->node) - graph.nodes.data()], tangle->sentence);
    }
}

} // namespace

Result<Graph> from_json(std::string text, std::string source, const Api* api) {
    try {
        const GraphFile file(std::move(text), std::move(source));
        Graph graph = file.parts().graph;
        check_whole(file, graph, api);
        return graph;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

Result<Parts> read_parts(std::string text) {
    try {
        return GraphFile(std::move(text), {}).parts();
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

void add_sound_wires(Graph& graph, const std::vector<Wire>& wires, const Api& api) {
    if (wires.empty()) {
        return;
    }
    const std::size_t before = graph.wires.size();
    WireCheck check(graph, &api);
    for (const Wire& wire : graph.wires) {
        check.admit(wire);
    }
    for (const Wire& wire : wires) {
        if (check.admit(wire).empty()) {
            graph.wires.push_back(wire);
        }
    }
    if (find_tangle(Wiring(graph))) {
        graph.wires.resize(before);
    }
}

} // namespace romp::graph
