// A script seen as blocks and wires. It is a plain value, so undo is a stack of copies.
// docs/graph-format.md lists the types of block and what each keeps in which member.
#pragma once

#include "base/math.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace romp::graph {

enum class NodeId : std::uint32_t { none };

/// The flow pins that many blocks share. `if` has "then", "then 2"… and "else" for its bodies.
inline constexpr const char* flow_in = "in";
inline constexpr const char* flow_next = "next";
inline constexpr const char* flow_body = "do";

/// The most that `Node::count` may be. Longer lists are grey code.
inline constexpr int most_inputs = 64;

/// Lines of the Lua text, counted from 1. Both are zero for a block that isn't in the text.
struct Lines {
    int first = 0;
    int last = 0;

    bool holds(int line) const { return first <= line && line <= last; }
    bool operator==(const Lines&) const = default;
};

/// Each is as written, with its `--`. In a list, an empty text stands for a blank line.
struct Comments {
    std::vector<std::string> above;
    /// At the end of the block's last line.
    std::string beside;
    /// By flow pin: at the end of the line that opens that body.
    std::map<std::string, std::string> opening;
    /// By flow pin: after the last statement of that body.
    std::map<std::string, std::vector<std::string>> closing;

    bool operator==(const Comments&) const = default;
};

/// One block. To show it, ask `describe`; to change anything but `position`, use edit.hpp.
struct Node {
    NodeId id = NodeId::none;
    /// An operation ("play.say"), an event ("on.Hit") or a built-in ("if", "+", "code", "note").
    std::string type;
    /// The variable, field, function or hook that it is about.
    std::string name;
    /// The variables that it makes: results, parameters, a loop's counter. A record's keys.
    std::vector<std::string> names;
    /// A grey block's Lua, a note's words, or the toy's table as written. For a variable or a
    /// function it is how that is declared, which the methods below read.
    std::string text;
    /// By pin, the Lua of each input that has no wire: `3`, `"wood"`, `Vec(0, 9, 0)`.
    std::map<std::string, std::string> values;
    /// How many it has of the inputs that come in any number.
    int count = 0;
    /// It is a step in a flow. Otherwise it begins one, or is worked out where it is used.
    bool in_flow = false;
    /// For an event, a function or the toy: the step of the start flow that it is written after.
    /// Those after the same step are written in the order of `Graph::nodes`.
    NodeId after = NodeId::none;
    Comments comments;
    /// Of its top left corner, in dp, with y going down.
    Vec2 position{};
    /// Where it was when the graph was read. A value may have all the lines of its step.
    Lines lines;

    bool is_event() const { return type.starts_with("on."); }
    /// An event, a top-level function or the toy: a statement that no wire leads to.
    bool stands_alone() const {
        return is_event() || type == "toy" || (type == "function" && !in_flow);
    }

    /// `local function f`, which makes a variable.
    bool is_local_function() const { return type == "function" && text.empty(); }
    /// `function f` or `function t.f`, which sets what is there already.
    bool is_assigned_function() const { return type == "function" && !text.empty(); }
    /// A variable that is neither `<const>` nor `<close>`.
    bool is_settable_variable() const { return type == "variable" && text.empty(); }

    bool operator==(const Node&) const = default;
};

/// One pin of one block. A block may have an input and an output of the same name.
struct Port {
    NodeId node = NodeId::none;
    std::string pin;

    auto operator<=>(const Port&) const = default;
};

/// From an output to an input. An input takes one wire. A flow output gives one, and a data
/// output any number.
struct Wire {
    Port from;
    Port to;

    bool is_flow() const { return to.pin == flow_in; }
    auto operator<=>(const Wire&) const = default;
};

/// It always holds exactly one "start" block, whose flow is the top level of the script.
struct Graph {
    std::vector<Node> nodes{Node{.id = NodeId{1}, .type = "start"}};
    std::vector<Wire> wires;

    /// Each of these gives null when there is none.
    const Node* find(NodeId id) const;
    Node* find(NodeId id);
    const Wire* wire_into(const Port& input) const;
    const Wire* wire_from(const Port& output) const;

    NodeId start() const;
    NodeId unused_id() const;

    bool operator==(const Graph&) const = default;
};

/// The innermost step, event or function on that line, by `Node::lines`; else none.
NodeId node_at_line(const Graph& graph, int line);

} // namespace romp::graph
