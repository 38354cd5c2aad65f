// Where the parts of the panel and its buttons go, in a window of any shape.
#pragma once

#include "base/pool.hpp"
#include "screens/look/panel/block_list.hpp"

#include <cstdint>
#include <string_view>

namespace romp::look {

/// What a button of the panel does.
enum class Deed : std::uint8_t {
    // In the header.
    show_lua,
    show_blocks,
    undo,
    redo,
    keep,
    put_back,
    widen,
    narrow,
    close,
    // Along the bottom of the graph.
    tidy,
    fit,
    zoom_out,
    zoom_in,
    note,
    select,
    copy,
    paste,
    group,
    rename,
    comment,
    remove,
};

std::string_view label_of(Deed deed);
/// A sentence on what it does.
std::string_view doc_of(Deed deed);

struct Layout {
    struct Wishes {
        Rect whole;
        float dp = 1;
        /// The top of the keyboard on the screen, or the bottom of the window.
        float floor = 0;
        bool wide = false;
        bool shows_lua = false;
        bool has_selection = false;
        bool can_keep = false;
    };

    struct Button {
        Deed deed{};
        Rect rect;

        Target target() const;
    };

    Rect whole;
    Rect picture;
    Rect title;
    /// Each of these three has no size while it doesn't show.
    Rect list;
    Rect graph;
    Rect code;
    BlockList::Shape list_shape = BlockList::Shape::column;
    /// The band of buttons along the bottom of the graph.
    Rect tools;
    Rect footer;
    /// Where cards may pop up.
    Rect room;
    PooledList<Button> buttons;
    float dp = 1;

    Layout() = default;
    explicit Layout(const Wishes& wishes);

private:
    void lay_out_header(const Wishes& wishes, const Rect& header);
    void lay_out_body(const Wishes& wishes, const Rect& body);
    void lay_out_tools(const Wishes& wishes);
};

/// The place of the whole panel. `shown` and `widened` each go from 0 to 1.
Rect panel_rect(Vec2 view, float dp, float shown, float widened);
/// The rest of the window.
Rect beside(const Rect& panel, Vec2 view);

} // namespace romp::look
