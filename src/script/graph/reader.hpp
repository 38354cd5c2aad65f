// Turns a syntax tree into blocks: statements in read_steps.cpp, expressions in read_values.cpp.
// Blocks keep the tree's shape and names, so writing them out again can't change what they do.
#pragma once

#include "script/graph/describe.hpp"
#include "script/graph/margin.hpp"

#include <deque>
#include <set>
#include <span>

namespace romp::graph {

class Reader {
public:
    Reader(const syntax::Tree& tree, const Api& api) : tree_(tree), api_(api), margin_(tree) {}

    Graph read();

private:
    using Expression = syntax::Expression;
    using Statement = syntax::Statement;
    using Expressions = std::span<const Expression* const>;
    using Variables = std::span<const syntax::Variable* const>;

    /// The block that made a variable, which wires can come from.
    struct Origin {
        const Node* node = nullptr;
        int slot = 0;
    };

    Node& make(std::string type, syntax::Span span, bool in_flow = false);
    Node& grey(syntax::Span span, bool in_flow);
    void bind(Node& node, Variables variables);
    void body(Node& owner, const std::string& pin, const syntax::Body& from);
    void function_body(Node& node, const syntax::Function& function);

    /// Each gives null, having made nothing, for a statement that has no block.
    Node* standing_alone(const Statement& statement);
    Node* step(const Statement& statement);
    Node* declaration(const Statement& statement);
    Node* assignment(const Statement& statement);
    Node* timer(const Expression& whole);
    Node* branches(const Statement& statement);
    Node* loop(const Statement& statement);
    Node* function(const Statement& statement, bool in_flow);

    /// Gives the block's data inputs these values, in order. The last may be one that `spreads`.
    void feed(Node& node, Expressions values, bool spreads = false);
    void feed(Node& node, const std::string& pin, const Expression& given, bool spreads = false);
    std::optional<Port> variable_port(const Expression& expression) const;
    Node* value(const Expression& expression);
    Node* operation(const Expression& expression);
    Node* call(const Expression& expression, bool in_flow);
    Node* table(const Expression& expression);
    /// "play.say", unless `play` is a variable of the script's own.
    static std::string global_name(const Expression& expression);

    const syntax::Tree& tree_;
    const Api& api_;
    Margin margin_;
    std::deque<Node> nodes_;
    std::vector<Wire> wires_;
    std::map<const syntax::Variable*, Origin> origins_;
    /// The globals that the script itself gives a value to.
    std::set<std::string_view> own_globals_;
    int depth_ = 0;
};

} // namespace romp::graph
