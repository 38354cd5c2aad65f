// Walks a graph in the order it is written, to learn what each name and wire refers to.
#pragma once

#include "script/api.hpp"
#include "script/graph/wiring.hpp"

#include <set>

namespace romp::graph {

struct Survey {
    struct Visit {
        NodeId node = NodeId::none;
        /// What it hangs from: the step before, or the block that uses its value.
        NodeId holder = NodeId::none;
        /// The one of `Wiring::top_level` that it is part of.
        NodeId statement = NodeId::none;
    };

    /// A name that a block uses.
    struct Use {
        NodeId node = NodeId::none;
        std::string name;
        /// The block that made the variable. None for a global.
        NodeId maker = NodeId::none;
    };

    /// The blocks that are in the script, once each.
    std::vector<Visit> visits;
    std::map<NodeId, std::size_t> visit_of;
    /// The same, but with a value once for each time that it is written.
    std::vector<Visit> writings;
    std::vector<Use> uses;
    /// The inputs wired to a variable that can't be seen from there.
    std::set<Port> strays;

    bool reaches(NodeId id) const { return visit_of.contains(id); }
    const Visit& visit(NodeId id) const { return visits[visit_of.at(id)]; }
};

Survey survey(const Wiring& wiring, const Api& api);

/// The variables that the steps after this one can see because of it.
std::vector<std::string> names_left_by(const Node& node);
/// "play" for "play.say".
std::string first_name_in(std::string_view dotted);
/// Why a wire from this output can't reach one of `Survey::strays`.
std::string why_stray(const Node& source, const std::string& pin, const Api& api);

} // namespace romp::graph
