#include "screens/look/panel/layout.hpp"

#include <array>
#include <ranges>

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float share_of_window = 0.65f;
    float least_width = 600;
    float margin = 10;
    float header = 60;
    float footer = 42;
    float gap = 5;
    Vec2 button{56, 58};
    float lua_button = 96;
    float list = 176;
    /// In a body that is narrower and taller than these, the list is a strip above the graph.
    float least_beside_list = 570;
    float least_tallness_for_strip = 0.9f;
    /// Lua shares the body with the graph when it has this much of it to share.
    Vec2 least_to_share{900, 520};
    float graph_above_lua = 0.31f;
} layout_tuning;

struct Wording {
    std::string_view label;
    std::string_view doc;
};

/// In the order of `Deed`.
constexpr std::array<Wording, static_cast<std::size_t>(Deed::remove) + 1> wordings{{
    {"Show Lua", "The same rules, written as Lua. Change one and the other follows."},
    {"Show blocks", "Back to the blocks."},
    {"Undo", "Takes back the last change to this script."},
    {"Redo", "Makes that change again."},
    {"Keep", "Keep as a toy: it gets a picture of its own."},
    {"Put back", "Puts the script back as it was before anyone changed it."},
    {"Wider", "Gives the blocks the whole window."},
    {"Narrow", "Shows the game again."},
    {"Close", "Back to playing. Your changes stay."},
    {"Tidy", "Lines the blocks up."},
    {"Fit", "Shows every block."},
    {"Out", "Makes the blocks smaller."},
    {"In", "Makes the blocks bigger."},
    {"Note", "Sticks a note among the blocks."},
    {"Select", "Then drag a box round some blocks."},
    {"Copy", "Copies the chosen blocks."},
    {"Paste", "Adds the blocks that were copied."},
    {"Group", "Turns the chosen blocks into one block of your own."},
    {"Rename", "Changes the name of this variable, field or block of your own."},
    {"Explain", "Writes a comment on this block."},
    {"Remove", "Takes the chosen blocks away."},
}};

} // namespace

std::string_view label_of(Deed deed) {
    return wordings.at(static_cast<std::size_t>(deed)).label;
}

std::string_view doc_of(Deed deed) {
    return wordings.at(static_cast<std::size_t>(deed)).doc;
}

Target Layout::Button::target() const {
    return {.kind = Target::Kind::button,
            .rect = rect,
            .name = std::string(label_of(deed)),
            .index = static_cast<int>(deed)};
}

Layout::Layout(const Wishes& wishes) : whole(wishes.whole), dp(wishes.dp) {
    const Rect inside = whole.grown(-layout_tuning.margin * dp);
    const Rect header{inside.low, {inside.high.x, inside.low.y + layout_tuning.header * dp}};
    footer = {{inside.low.x, whole.high.y - layout_tuning.footer * dp},
              {inside.high.x, whole.high.y}};
    const float top = header.high.y + layout_tuning.gap * dp;
    const float floor =
        std::max(std::min(footer.low.y, wishes.floor - layout_tuning.gap * dp), top);
    room = {inside.low, {inside.high.x, floor}};
    lay_out_header(wishes, header);
    lay_out_body(wishes, {{inside.low.x, top}, {inside.high.x, std::max(footer.low.y, top)}});
}

void Layout::lay_out_header(const Wishes& wishes, const Rect& header) {
    using enum Deed;
    // On a phone the buttons close up, to leave room for the picture.
    const float pitch = layout_tuning.button.x + layout_tuning.gap;
    const float wanted = (wishes.can_keep ? 6 : 5) * pitch + layout_tuning.lua_button;
    const float across = std::min(
        (header.size().x - (layout_tuning.button.y + 2 * layout_tuning.gap) * dp) / wanted, dp);
    float right = header.high.x;
    for (const Deed deed : {close, wishes.wide ? narrow : widen, put_back, keep, redo, undo,
                            wishes.shows_lua ? show_blocks : show_lua}) {
        if (deed != keep || wishes.can_keep) {
            const float width =
                (deed <= show_blocks ? layout_tuning.lua_button : layout_tuning.button.x) * across;
            buttons.push_back({deed,
                               {{right - width, header.low.y},
                                {right, header.low.y + layout_tuning.button.y * dp}}});
            right -= width + layout_tuning.gap * across;
        }
    }
    picture = {header.low, header.low + layout_tuning.button.y * dp};
    title = {{picture.high.x + 2 * layout_tuning.gap * dp, header.low.y}, {right, picture.high.y}};
}

void Layout::lay_out_body(const Wishes& wishes, const Rect& body) {
    const float gap = layout_tuning.margin * dp;
    const Rect clear{body.low, room.high};
    if (!wishes.shows_lua && body.size().x < layout_tuning.least_beside_list * dp &&
        body.size().y > body.size().x * layout_tuning.least_tallness_for_strip) {
        list_shape = BlockList::Shape::strip;
        list = {body.low,
                {body.high.x, body.low.y + BlockList::strip_tiers * BlockList::row_dp * dp}};
        graph = {{body.low.x, list.high.y + gap}, body.high};
        lay_out_tools(wishes);
    } else if (!wishes.shows_lua) {
        list = {body.low, {body.low.x + layout_tuning.list * dp, clear.high.y}};
        graph = {{list.high.x + gap, body.low.y}, body.high};
        lay_out_tools(wishes);
    } else if (clear.size().x > layout_tuning.least_to_share.x * dp) {
        graph = {body.low, {body.centre().x - gap / 2, body.high.y}};
        code = {{graph.high.x + gap, body.low.y}, clear.high};
    } else if (clear.size().y > layout_tuning.least_to_share.y * dp) {
        graph = {body.low,
                 {body.high.x, body.low.y + layout_tuning.graph_above_lua * body.size().y}};
        code = {{body.low.x, graph.high.y + gap}, clear.high};
    } else {
        code = clear;
    }
}

void Layout::lay_out_tools(const Wishes& wishes) {
    using enum Deed;
    const auto deeds =
        wishes.has_selection
            ? PooledList<Deed>{tidy, fit, select, rename, comment, group, copy, paste, remove}
            : PooledList<Deed>{tidy, fit, zoom_out, zoom_in, note, select, paste};
    const auto count = static_cast<float>(deeds.size());
    const float gap = layout_tuning.gap * dp;
    const float pitch = std::min(layout_tuning.button.x * dp + gap, (graph.size().x - gap) / count);
    Vec2 corner{graph.centre().x - (pitch * count - gap) / 2,
                graph.high.y - (layout_tuning.button.y + layout_tuning.gap) * dp};
    tools = {{graph.low.x, corner.y - 8 * dp}, graph.high};
    for (const Deed deed : deeds) {
        buttons.push_back(
            {deed, {corner, corner + Vec2(pitch - gap, (layout_tuning.button.y - 4) * dp)}});
        corner.x += pitch;
    }
}

// It comes in from the right, or from below when the window is taller than it is wide.
Rect panel_rect(Vec2 view, float dp, float shown, float widened) {
    const int axis = view.x >= view.y ? 0 : 1;
    const float beside = std::min(
        std::max(view[axis] * layout_tuning.share_of_window, layout_tuning.least_width * dp),
        0.75f * view[axis]);
    const float length = std::round(glm::mix(beside, view[axis], widened));
    Rect rect{{}, view};
    rect.low[axis] = std::round(view[axis] - length * shown);
    rect.high[axis] = rect.low[axis] + length;
    return rect;
}

Rect beside(const Rect& panel, Vec2 view) {
    return {{}, view.x >= view.y ? Vec2(panel.low.x, view.y) : Vec2(view.x, panel.low.y)};
}

} // namespace romp::look
