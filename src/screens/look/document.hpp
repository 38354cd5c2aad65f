// The script that is open, as text and as a graph, kept in step with each other and with the world.
#pragma once

#include "screens/look/graph/block_card.hpp"
#include "script/graph/tidy.hpp"
#include "world/commands.hpp"

#include <deque>
#include <functional>
#include <span>

namespace romp::look {

class Document {
public:
    /// A script as the world has it.
    struct Source {
        std::string text;
        std::string layout;
        /// It is the level's own, and not a file or a recipe that stands in.
        bool saved = false;

        bool operator==(const Source&) const = default;
    };

    Document(ScriptKey key, const Source& source, const Api& api);

    /// Takes up a change that was made elsewhere. `error` is null while the script runs well.
    /// True if the source is now another.
    bool follow(const Source& source, const Error* error);

    /// Fails while the text is broken, when changing the old graph would lose what was typed.
    Result<> check_whole() const;
    /// Changes to the graph gather until they `settle`, so that a whole drag is one step to undo.
    Result<> edit(const std::function<Result<>(graph::Graph&)>& change);
    void move(std::span<const graph::NodeId> ids, Vec2 by);
    void settle();
    /// Drops the changes that haven't settled.
    void abandon();
    void write(std::string text);

    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < versions_.size(); }
    void undo() { go_to(current_ - 1); }
    void redo() { go_to(current_ + 1); }
    /// What the world must be told to catch up, once.
    std::optional<command::SetScript> take_command();

    const ScriptKey& key() const { return key_; }
    const Api& api() const { return api_; }
    const Source& source() const { return version().source; }
    /// Why the text isn't Lua, if it isn't. The graph is then that of the last text that was.
    const std::optional<Error>& broken() const { return version().broken; }
    /// An error of the running script that is on no block.
    const std::string& stray_error() const { return stray_error_; }

    const graph::Graph& graph() const { return graph_; }
    /// One for each node of the graph, in the same order.
    std::span<const BlockCard> cards() const { return cards_; }
    const BlockCard* card(graph::NodeId id) const;
    graph::Measure measure() const;
    /// Goes up whenever the cards are made again.
    int revision() const { return revision_; }

private:
    struct Version {
        Source source;
        graph::Graph graph;
        std::optional<Error> broken;
    };

    const Version& version() const { return versions_[current_]; }
    Version read(const Source& source) const;
    void push(Version next);
    void go_to(std::size_t index);
    void make_cards();

    ScriptKey key_;
    const Api& api_;
    graph::Graph graph_;
    std::deque<Version> versions_;
    std::size_t current_ = 0;

    Source seen_;
    /// On its way to the world, and so not news when it comes back.
    std::optional<Source> sent_;
    bool must_send_ = false;
    bool unsettled_ = false;

    std::vector<BlockCard> cards_;
    std::map<graph::NodeId, std::size_t> index_of_;
    std::optional<Error> error_;
    std::string stray_error_;
    int revision_ = 0;
};

} // namespace romp::look
