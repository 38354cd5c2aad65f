// Turns blocks into Lua: statements in write_steps.cpp, expressions in write_values.cpp.
#pragma once

#include "script/graph/describe.hpp"
#include "script/graph/page.hpp"
#include "script/graph/problems.hpp"
#include "script/graph/survey.hpp"

namespace romp::graph {

struct Manuscript {
    std::string text;
    std::map<NodeId, Lines> lines;
    /// Steps that Lua would refuse where they are, such as a `break` in no loop. They are written
    /// as comments, so that the rest still runs.
    std::vector<Problem> refused;
};

/// The outputs that are wired must have been named.
Manuscript write(const Wiring& wiring, const Survey& found, const Api& api);

class Writer {
public:
    Writer(const Wiring& wiring, const Survey& found, const Api& api)
        : wiring_(wiring), found_(found), api_(api) {}

    Manuscript script();

private:
    void comments(const std::vector<std::string>& lines);
    void comments_of_values(const Node& user);
    void statements(const std::vector<const Node*>& steps);
    void statement(const Node& node, bool first);
    void branches(const Node& node);
    /// Puts a phrase on the page, and gives the values in it those lines.
    void put(const Phrase& phrase);
    Phrase body(const Node& node, const std::string& pin);
    bool has_body(const Node& node, const std::string& pin) const;
    Phrase function(const Node& node, const std::string& name);
    Phrase simple_step(const Node& node);
    bool has_flow_inside(const Node& node) const;
    Phrase compound(const Node& node);

    /// What an input holds, in brackets if it binds less tightly than `binding`.
    Phrase input(const Node& node, const std::string& pin, int binding = 0);
    /// The data inputs after the first `skip`, without empty ones at the end beyond `least`.
    std::vector<Phrase> inputs(const Node& node, std::size_t skip = 0, std::size_t least = 0);
    Phrase value(const Node& node);
    Phrase operation(const Node& node);
    Phrase join(const Node& node);
    Phrase access(const Node& node);
    Phrase call(const Node& node);
    Phrase table(const Node& node);

    const Wiring& wiring_;
    const Survey& found_;
    const Api& api_;
    Page page_;
    std::map<NodeId, Lines> lines_;
    /// Those that have been phrased, but aren't on the page yet.
    std::vector<NodeId> values_;
};

} // namespace romp::graph
