// Blocks and wires as JSON when they aren't a whole graph: on the clipboard, or in a layout.
#pragma once

#include "base/error.hpp"
#include "script/api.hpp"
#include "script/graph/graph.hpp"

namespace romp::graph {

inline constexpr std::uint32_t format_version = 1;

/// `more` is further members of the object, each line ending with a comma.
std::string write_parts(const Graph& parts, std::string_view more = {});

/// Where a block of the text was, and how to know it again.
struct Berth {
    NodeId id = NodeId::none;
    Vec2 position{};
    /// Hashes of its type, what it holds, its flow and what it hangs from.
    std::uint32_t type = 0;
    std::uint32_t detail = 0;
    std::uint32_t flow = 0;
    std::uint32_t holder = 0;
};

struct Parts {
    /// It may have no start block, and wires whose ends are elsewhere.
    Graph graph;
    std::vector<Berth> berths;
};

Result<Parts> read_parts(std::string text);

/// Adds those of `wires` that join pins which exist, suit each other and are free; none if that
/// would tangle the graph.
void add_sound_wires(Graph& graph, const std::vector<Wire>& wires, const Api& api);

} // namespace romp::graph
