#include "screens/look/graph/selection.hpp"

#include "script/graph/edit.hpp"

#include <fmt/format.h>

namespace romp::look {
namespace {

using graph::Graph;
using graph::NodeId;

std::string unused_name(const Graph& graph) {
    std::string name = "myBlock";
    for (int count = 2; std::ranges::contains(graph.nodes, name, &graph::Node::name); ++count) {
        name = fmt::format("myBlock{}", count);
    }
    return name;
}

} // namespace

void Selection::toggle(NodeId id) {
    if (std::erase(ids_, id) == 0) {
        ids_.push_back(id);
    }
}

void Selection::add_within(const Rect& rect) {
    for (const BlockCard& card : document_.cards()) {
        if (card.rect().overlaps(rect) && !has(card.id)) {
            ids_.push_back(card.id);
        }
    }
}

void Selection::choose_all() {
    ids_.clear();
    for (const BlockCard& card : document_.cards()) {
        ids_.push_back(card.id);
    }
}

void Selection::forget_the_gone() {
    std::erase_if(ids_, [this](NodeId id) { return document_.card(id) == nullptr; });
}

void Selection::remove() {
    if (is_empty()) {
        return;
    }
    const Result<> removed = document_.edit([&](Graph& graph) -> Result<> {
        if (ids_.size() == 1 && !graph::is_removable(*graph.find(last()))) {
            return fail({.sentence = "The script needs this one, so it stays."});
        }
        const bool was_tidy = graph::is_tidy(graph, document_.api(), document_.measure());
        graph::remove(graph, ids_);
        if (was_tidy) {
            graph::tidy(graph, document_.api(), document_.measure());
        }
        return {};
    });
    answers_.to(removed, Cue::poof, last());
    forget_the_gone();
}

void Selection::copy(Clipboard& clipboard) {
    if (!is_empty()) {
        clipboard.set_text(graph::copy(document_.graph(), ids_));
        answers_.say("Copied", Cue::lift);
    }
}

bool Selection::paste(const Clipboard& clipboard, Vec2 position) {
    const Result<> pasted = document_.edit([&](Graph& graph) {
        return graph::paste(graph, clipboard.text(), position, document_.api())
            .transform([&](std::vector<NodeId> ids) { set(std::move(ids)); });
    });
    return answers_.to(pasted, Cue::pop);
}

NodeId Selection::group() {
    NodeId head = NodeId::none;
    const Result<> grouped = document_.edit([&](Graph& graph) {
        const std::string name = unused_name(graph);
        return graph::group(graph, ids_, name, document_.api()).transform([&](NodeId call) {
            for (const graph::Node& node : graph.nodes) {
                head = node.name == name && node.id != call ? node.id : head;
            }
            graph::tidy(graph, document_.api(), document_.measure());
            set({call});
        });
    });
    answers_.to(grouped, Cue::cheer, last());
    return head;
}

NodeId Selection::add_note(Vec2 position) {
    const Result<> added = document_.edit([&](Graph& graph) {
        set({graph::add_note(graph, "", position)});
        return Result<>();
    });
    return answers_.to(added, Cue::pop) ? last() : NodeId::none;
}

} // namespace romp::look
