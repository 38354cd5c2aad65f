// Writes a KKE graph as the Lua that a person would have written. kke_lua.cpp has the flows, and
// kke_expressions.cpp the values.
#pragma once

#include "exchange/kke_graph.hpp"
#include "script/api.hpp"

#include <set>

namespace romp::kke {

struct Heading {
    std::string name;
    std::string_view preamble;
    bool has_me = false;
};

struct Translation {
    /// Where on the canvas the block of this type, on this line, belongs.
    struct Spot {
        int line = 0;
        std::string type;
        Vec2 position{};
    };

    std::string text;
    std::vector<Spot> spots;
    bool is_whole = true; ///< Every node is in the text, and none as a comment.
    bool is_too_big = false;
};

/// `nodes` run from the top of the canvas down.
Translation translate(Values& values, std::span<const Node* const> nodes, const Heading& heading);

/// What the flows and the values share, as one graph is written.
class Expressions {
public:
    Expressions(Values& values, Translation& out, bool has_me)
        : values_(values), out_(out), has_me_(has_me) {}

    /// The Lua for an input: its link, else its constant, else `me`, else `otherwise`. With none of
    /// those, the node is faulty.
    std::string input(const Node& node, const std::string& pin, ValueType type,
                      std::string_view otherwise = {});
    /// For a "call:" node. One that Romp lacks is faulty.
    std::string call(const Node& node);

    /// Notes it, once for each node. The statement that is being written becomes a comment.
    void fault(const Node& node, const std::string& sentence);
    bool take_fault() { return std::exchange(is_faulty_, false); }
    /// The node is on the line that is about to be written, as a block of this type.
    void mark(const Node& node, std::string type);
    std::size_t marked() const { return marked_.size(); }

    /// By node, the variable that holds its results, for as long as its chain lasts.
    std::map<const Node*, std::string> variables;
    int line = 1;

private:
    std::string output(const Node::End& end);
    std::string pure_value(const Node& node);
    std::string operand(const Node& node, const char* pin, ValueType type,
                        std::string_view otherwise);
    std::string constant(const Node& node, const std::string& pin, ValueType type);

    Values& values_;
    Translation& out_;
    bool has_me_;
    bool is_faulty_ = false;
    std::vector<const Node*> reading_;
    std::set<const Node*> marked_;
    std::set<const Node*> faulted_;
    std::size_t marks_ = 0;
};

} // namespace romp::kke
