// Something in the panel that can be pressed. One list of them serves the pointer, the d-pad and
// replays, so whatever one can reach, all can.
#pragma once

#include "base/pool.hpp"
#include "script/graph/graph.hpp"
#include "ui/rect.hpp"

#include <cstdint>
#include <span>

namespace romp::look {

struct Target {
    enum class Kind : std::uint8_t {
        none,
        button,
        // In a list of blocks.
        search,
        topic,
        add,
        // In the dial.
        field,
        down,
        up,
        done,
        // In the graph.
        canvas,
        block,
        input,
        output,
        value,
        less,
        more,
        name,
        words,
        comment,
        shrink,
        grow,
        cross,
    };

    Kind kind = Kind::none;
    Rect rect;
    /// A pin, a button, a topic, or the type of the block to add.
    std::string name;
    graph::NodeId node = graph::NodeId::none;
    /// Which button, or which row of a list or of the dial.
    int index = 0;

    bool in_list() const { return kind >= Kind::search && kind <= Kind::add; }
    bool in_dial() const { return kind >= Kind::field && kind <= Kind::done; }
    bool in_graph() const { return kind >= Kind::canvas; }
    /// It acts as it goes down, and again and again while it is held.
    bool repeats() const {
        return kind == Kind::less || kind == Kind::more || kind == Kind::down || kind == Kind::up;
    }
    /// The same control, wherever it has moved to.
    bool is(const Target& other) const {
        return kind == other.kind && node == other.node && index == other.index &&
               name == other.name;
    }
};

using Targets = PooledList<Target>;

/// Later ones lie on top. Of `Kind::none` when there is nothing there.
Target target_at(std::span<const Target> targets, Vec2 point);

/// Where the d-pad goes from a point. Null when nothing lies that way.
const Target* target_toward(std::span<const Target> targets, Vec2 from, Vec2 direction);

/// What a replay calls it: "look.close", "look.add:play.say", "look.more:play.addScore:points".
std::string id_of(const Target& target, const graph::Graph& graph);

} // namespace romp::look
