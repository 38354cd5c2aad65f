// The card that stands for one block: what is written on it, and where. Lengths are in dp at a zoom
// of 1, from the card's own top left corner.
#pragma once

#include "screens/look/graph/pin_value.hpp"
#include "script/graph/catalogue.hpp"
#include "ui/rect.hpp"

namespace romp::look {

struct CardMetrics {
    float header = 42;
    float row = 38;
    float bare_row = 32; ///< One with no value to press.
    float margin = 16;
    float corner = 13;
    float title_size = 21;
    float label_size = 19;
    float small_size = 17;
    float line = 20; ///< Of a comment, a note or Lua.
    float stepper = 30;
    float flow_inset = 30;
    float least_width = 84;
    float note_width = 200;
    float widest_value = 150;
    float widest_text = 300;
    std::size_t most_lines = 8;
};

inline constexpr CardMetrics card_metrics;

struct BlockCard {
    /// A value that can be changed, on a rounded patch.
    struct Chip {
        Rect rect;
        std::string words;
        PinValue::Form form = PinValue::Form::text;

        /// Whether it has a button at each end.
        bool steps() const {
            return form == PinValue::Form::number || form == PinValue::Form::choice;
        }
        /// `direction` is 1 or -1.
        Rect stepper(int direction) const;
    };

    struct Plug {
        graph::Socket socket;
        graph::Side side = graph::Side::input;
        Vec2 at{};
        bool wired = false;
        std::optional<Chip> chip;
        /// What it carries here, which may be more exact than what its socket takes.
        ValueType carries = ValueType::any;

        /// One step joins the next by their top and bottom edges. Other pins are on the sides.
        bool is_upright() const {
            return socket.flow && (side == graph::Side::input || socket.name == graph::flow_next);
        }
        /// The way that its wire runs.
        Vec2 heading() const { return is_upright() ? Vec2(0, 1) : Vec2(1, 0); }
        bool has_row() const { return !is_upright() && at.y > card_metrics.header; }
    };

    struct Passage {
        Rect rect;
        std::vector<std::string> lines;
    };

    graph::NodeId id = graph::NodeId::none;
    graph::Kind kind = graph::Kind::value;
    std::string title;
    std::string doc;
    Vec2 position{};
    Vec2 size{};

    std::vector<Plug> plugs;
    bool has_name = false;
    /// The − and + of a block that can have more or fewer pins. It shows while the block is chosen.
    std::optional<Chip> count;
    Passage comment;
    /// A grey block's Lua, or a note's words.
    Passage words;

    /// No flow reaches it, so it does nothing.
    bool loose = false;
    std::string trouble;

    Rect rect() const { return {position, position + size}; }
    /// Null when there is none of that name.
    const Plug* plug(std::string_view pin, graph::Side side) const;
};

BlockCard lay_out_card(const graph::Graph& graph, const graph::Node& node, const Api& api);

} // namespace romp::look
