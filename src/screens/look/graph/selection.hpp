// The blocks that are chosen, and what can be done to them or beside them.
#pragma once

#include "input/clipboard.hpp"
#include "screens/look/answers.hpp"
#include "screens/look/document.hpp"

namespace romp::look {

class Selection {
public:
    Selection(Document& document, Answers& answers) : document_(document), answers_(answers) {}

    std::span<const graph::NodeId> ids() const { return ids_; }
    bool is_empty() const { return ids_.empty(); }
    bool has(graph::NodeId id) const { return std::ranges::contains(ids_, id); }
    bool is_only(graph::NodeId id) const { return ids_.size() == 1 && has(id); }
    /// The one that was chosen last, or none.
    graph::NodeId last() const { return ids_.empty() ? graph::NodeId::none : ids_.back(); }

    void set(std::vector<graph::NodeId> ids) { ids_ = std::move(ids); }
    void toggle(graph::NodeId id);
    /// Adds the blocks that a rectangle of the graph touches.
    void add_within(const Rect& rect);
    void choose_all();
    void forget_the_gone();

    void remove();
    void copy(Clipboard& clipboard);
    /// The pasted blocks become the selection.
    bool paste(const Clipboard& clipboard, Vec2 position);
    /// Gives the block that heads the new group, which wants a name; or none.
    graph::NodeId group();
    /// Gives the new note, or none.
    graph::NodeId add_note(Vec2 position);

private:
    Document& document_;
    Answers& answers_;
    std::vector<graph::NodeId> ids_;
};

} // namespace romp::look
