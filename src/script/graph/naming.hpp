// Chooses names for new variables that a person might have chosen, and that hide nothing.
#pragma once

#include "script/api.hpp"
#include "script/graph/graph.hpp"

#include <set>

namespace romp::graph {

/// Whether blocks need this name to keep its meaning, as they do `play` and `me`.
bool is_reserved(const std::string& name, const Api& api);

class Names {
public:
    Names(const Graph& graph, const Api& api);

    bool is_taken(const std::string& name) const;
    /// `wish`, made fit for a variable and numbered if need be. It is taken from then on.
    std::string fresh(std::string_view wish);

private:
    const Api& api_;
    std::set<std::string> taken_;
    std::map<std::string, int> numbers_;
};

/// Gives a variable to every result, field and counter that a wire needs one for.
void name_outputs(Graph& graph, const Api& api);

} // namespace romp::graph
