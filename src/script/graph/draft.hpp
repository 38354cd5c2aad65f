// The vocabulary in which blocks are described.
#pragma once

#include "script/graph/describe.hpp"

#include <algorithm>

namespace romp::graph {

/// A pin's name as it is said: "other point" for `otherPoint`.
inline std::string spoken(std::string_view name) {
    std::string words;
    for (const char letter : name == "pos" ? "where" : name) {
        if (letter >= 'A' && letter <= 'Z') {
            words += {' ', static_cast<char>(letter - 'A' + 'a')};
        } else {
            words += letter;
        }
    }
    return words;
}

/// A description under way.
struct Draft : Description {
    explicit Draft(const Node& described) : node(described) {}

    void head(Kind of_kind, std::string words, std::string explained) {
        kind = of_kind;
        title = std::move(words);
        doc = std::move(explained);
    }

    Socket& in(const Pin& pin) { return inputs.emplace_back(Socket{pin, spoken(pin.name)}); }
    Socket& in(std::string pin, ValueType type, std::string sample = {}) {
        return in({.name = std::move(pin), .sample = std::move(sample), .type = type});
    }

    /// Inputs called "1", "2"…
    void numbered(int count, const std::string& sample) {
        for (int i = 0; i < count; ++i) {
            in(std::to_string(i + 1), ValueType::any, sample).optional = true;
        }
        grows = true;
    }

    void gives(ValueType type) { outputs.push_back({{.name = "value", .type = type}}); }

    void body(const std::string& pin = flow_body) {
        outputs.push_back({{.name = pin}, node.in_flow ? pin : "", true});
    }

    Socket& variable(const Pin& pin, std::size_t slot) {
        Socket& socket = outputs.emplace_back(Socket{pin, spoken(pin.name)});
        socket.slot = static_cast<int>(slot);
        socket.variable = slot < node.names.size() ? node.names[slot] : "";
        return socket;
    }

    /// An output for each name, and at least `least` of them.
    void variables(std::size_t least = 0) {
        for (std::size_t i = 0; i < std::max(least, node.names.size()); ++i) {
            if (i >= node.names.size() || !node.names[i].starts_with("...")) {
                Socket& socket = variable({.name = std::to_string(i + 1)}, i);
                socket.label = socket.variable.empty() ? "result" : socket.variable;
            }
        }
    }

    void named_by_variable(std::size_t slot = 0) {
        if (slot < node.names.size()) {
            name = node.names[slot];
        }
    }

    const Node& node;
};

/// Describes a block of control flow, variables or tables. False for any other type.
bool describe_built_in(Draft& card);

} // namespace romp::graph
