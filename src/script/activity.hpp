// What one watched script has been doing, so that its graph can light up. It is only for show, and
// is outside the snapshot.
#pragma once

#include "base/ids.hpp"

#include <map>
#include <string>
#include <vector>

namespace romp {

/// Values are short texts for people: `3`, `"wood"`, `(1, 0, 2.5)`.
struct Activity {
    /// By name, and one level down for tables: "hits", "event.target".
    using Variables = std::map<std::string, std::string, std::less<>>;

    struct Call {
        std::vector<std::string> arguments;
        std::vector<std::string> results;

        void fields(this auto& self, auto&& field) {
            field("arguments", self.arguments);
            field("results", self.results);
        }
    };

    /// When each line last began to run.
    std::map<int, Tick> lines;
    Variables variables;
    /// As each line last began.
    std::map<int, Variables> variables_before;
    /// The last call of each operation on each line.
    std::map<std::pair<int, std::string>, Call> calls;

    void fields(this auto& self, auto&& field) {
        field("lines", self.lines);
        field("variables", self.variables);
        field("variables_before", self.variables_before);
        field("calls", self.calls);
    }
};

} // namespace romp
