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
    /// The `last_value` of each wire, as `WireValues` keeps them.
    std::span<const std::string> values;

    /// 1 as the block runs, fading to 0.
    float glow(graph::NodeId id) const;
    /// Empty if nothing has gone down it yet.
    std::string last_value(const graph::Wire& wire) const;

private:
    /// These give values as `Activity` spells them. `depth` counts the sums worked through so far.
    std::string carried_by(const graph::Wire& wire, int depth) const;
    std::vector<std::string> inputs_of(const graph::Node& node, int depth) const;
};

/// Works the values out again only once the script has run, or has been changed.
class WireValues {
public:
    std::span<const std::string> of(const Liveliness& life);

private:
    /// The document's revision, and when the script last ran.
    std::optional<std::pair<int, Tick>> seen_;
    std::vector<std::string> values_;
};

} // namespace romp::look
