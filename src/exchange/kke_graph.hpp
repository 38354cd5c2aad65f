// A node graph of KKE's, as it is in a file, and as a Romp script.
#pragma once

#include "exchange/kke_values.hpp"
#include "world/script.hpp"

namespace romp::kke {

struct Node {
    struct End {
        const Node* node = nullptr;
        std::string pin;
    };

    std::uint32_t id = 0;
    std::string type;
    Vec2 position{};
    std::map<std::string, std::string> constants;
    /// By input pin, what is linked to it.
    std::map<std::string, End> sources;
    /// By output pin, the steps that it leads to, from the top of the canvas down.
    std::map<std::string, std::vector<const Node*>> flows;
    const Json* json = nullptr;
};

/// The pin by which the main flow enters and leaves a node.
inline constexpr const char* flow_pin = ">";

/// What Romp can't do is left as comments and noted, and the graph is then kept beside the Lua.
/// `has_me` is for an object's graph or a prop's recipe. `preamble` is Lua to begin with.
Script script_from(Values& values, const Json& graph, bool has_me, std::string_view preamble = {});

} // namespace romp::kke
