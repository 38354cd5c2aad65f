#include "script/graph/json.hpp"

#include "base/text.hpp"
#include "script/graph/json_parts.hpp"

#include <fmt/format.h>

#include <utility>

namespace romp::graph {
namespace {

/// Lua text may hold any bytes, which JSON may not.
std::string written(const std::string& text) {
    if (clean_text(text) == text) {
        return romp::to_json(text);
    }
    std::string hex;
    for (const char byte : text) {
        hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return R"({"bytes": ")" + hex + "\"}";
}

std::string written(const std::vector<std::string>& list) {
    std::string json;
    for (const std::string& text : list) {
        json.append(json.empty() ? "" : ", ").append(written(text));
    }
    return '[' + json + ']';
}

template <class Value>
std::string written(const std::map<std::string, Value>& by_pin) {
    std::string json;
    for (const auto& [pin, value] : by_pin) {
        json +=
            fmt::format("{}{}: {}", json.empty() ? "" : ", ", romp::to_json(pin), written(value));
    }
    return '{' + json + '}';
}

std::string written(const Node& node) {
    std::string json = fmt::format(R"({{"id": {})", std::to_underlying(node.id));
    const auto member = [&](const char* key, const auto& value) {
        json += value.empty() ? "" : fmt::format(R"(, "{}": {})", key, written(value));
    };
    member("type", node.type);
    member("name", node.name);
    member("names", node.names);
    member("text", node.text);
    member("values", node.values);
    json += node.count > 0 ? fmt::format(R"(, "count": {})", node.count) : "";
    json += node.in_flow ? R"(, "inFlow": true)" : "";
    if (node.after != NodeId::none) {
        json += fmt::format(R"(, "after": {})", std::to_underlying(node.after));
    }
    member("above", node.comments.above);
    member("beside", node.comments.beside);
    member("opening", node.comments.opening);
    member("closing", node.comments.closing);
    if (node.lines != Lines{}) {
        json += fmt::format(R"(, "lines": [{}, {}])", node.lines.first, node.lines.last);
    }
    return json + fmt::format(R"(, "at": [{}, {}]}})", node.position.x, node.position.y);
}

std::string written(const Wire& wire) {
    return fmt::format(R"({{"from": [{}, {}], "to": [{}, {}]}})",
                       std::to_underlying(wire.from.node), romp::to_json(wire.from.pin),
                       std::to_underlying(wire.to.node), romp::to_json(wire.to.pin));
}

template <class Item>
std::string one_a_line(const std::vector<Item>& items) {
    std::string json;
    for (const Item& item : items) {
        json.append(json.empty() ? "\n    " : ",\n    ").append(written(item));
    }
    return '[' + json + (json.empty() ? "]" : "\n  ]");
}

} // namespace

std::string write_parts(const Graph& parts, std::string_view more) {
    return fmt::format("{{\n  \"version\": {},\n{}  \"nodes\": {},\n  \"wires\": {}\n}}\n",
                       format_version, more, one_a_line(parts.nodes), one_a_line(parts.wires));
}

std::string to_json(const Graph& graph) {
    return write_parts(graph);
}

} // namespace romp::graph
