// Reads a running script's activity as its graph shows it: which blocks have just run, and what
// last went down each wire.
#pragma once

#include "screens/look/document.hpp"
#include "script/activity.hpp"

namespace romp::look {

struct Liveliness {
    const Document& document;
    const Activity& activity;
    Tick now = 0;

    /// 1 as the block runs, fading to 0.
    float glow(graph::NodeId id) const;
    /// Empty if nothing has gone down it yet.
    std::string last_value(const graph::Wire& wire) const;

private:
    /// These give values as `Activity` spells them. `depth` counts the sums worked through so far.
    std::string carried_by(const graph::Wire& wire, int depth) const;
    std::vector<std::string> inputs_of(const graph::Node& node, int depth) const;
};

} // namespace romp::look
