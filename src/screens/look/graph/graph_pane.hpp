// The sheet that the blocks lie on, and the drags that happen on it: sliding the sheet, carrying
// blocks, drawing a box round them, and pulling wires.
#pragma once

#include "input/input_frame.hpp"
#include "screens/look/graph/held_wire.hpp"
#include "screens/look/graph/selection.hpp"
#include "screens/look/graph/viewport.hpp"
#include "screens/look/target.hpp"

namespace romp::look {

class GraphPane {
public:
    GraphPane(Document& document, Selection& selection, Answers& answers);

    /// `covered` is how many pixels of its bottom lie under buttons.
    void place(const Rect& area, float covered, float dp);
    /// `steers` is whether this frame's sliding and zooming are for the graph.
    void advance(const InputFrame& input, bool steers, float seconds);
    /// Those of every card, including any that are out of sight.
    Targets targets() const;
    Target target_at(Vec2 pixel) const;

    /// Called once a press on `target` has moved far enough not to be a click.
    void begin_drag(const Target& target, Vec2 from, bool shift);
    void drag(Vec2 pixel);
    /// Gives the wire, if a new one was let go over nothing.
    std::optional<LooseEnd> end_drag();
    void cancel_drag();

    /// For a finger or a pad, which have no Shift: the next drag on the sheet draws a box.
    void toggle_boxing() { boxing_ = !boxing_; }
    void fit();
    /// Keeps as much in view as can be read, from now until the player touches the sheet.
    void follow();
    void hold_still() { following_ = false; }
    void reveal(graph::NodeId id);
    /// At once, so that a pointer can be put on it.
    void reveal(const Target& target);
    void stop_gliding();
    void zoom(float factor);
    /// A spot in view that is as far from every card as can be.
    Vec2 clear_spot() const;

    const Viewport& view() const { return view_; }
    bool is_boxing() const { return boxing_; }
    bool is_carrying(graph::NodeId id) const { return drag_ == Drag::blocks && selection_.has(id); }
    const std::optional<HeldWire>& wire() const { return wire_; }
    /// In the graph.
    std::optional<Rect> box() const;
    /// The round x of the block that is chosen, if there is just one and it can be removed.
    std::optional<Target> cross() const;

private:
    enum class Drag : std::uint8_t { none, sheet, blocks, box, wire };

    Rect bounds() const;
    /// What to show first.
    Rect heart() const;
    void creep(Vec2 pixel, float seconds);

    Document& document_;
    Selection& selection_;
    Answers& answers_;
    Viewport view_;
    float dp_ = 0;
    bool following_ = true;
    graph::NodeId newest_ = graph::NodeId::none; ///< It stays in view while following.
    bool boxing_ = false;
    bool has_tools_ = false; ///< Beside the Lua, the blocks are only a picture of it.

    Drag drag_ = Drag::none;
    Vec2 from_{}; ///< In the graph, as `last_` is.
    Vec2 last_{};
    std::optional<HeldWire> wire_;
};

} // namespace romp::look
