#include "input/action.hpp"

#include <algorithm>
#include <array>

namespace romp {
namespace {

constexpr auto names = std::to_array<std::string_view>({"use",
                                                        "put_back",
                                                        "next_picture",
                                                        "previous_picture",
                                                        "picture_1",
                                                        "picture_2",
                                                        "picture_3",
                                                        "picture_4",
                                                        "picture_5",
                                                        "picture_6",
                                                        "picture_7",
                                                        "picture_8",
                                                        "picture_9",
                                                        "everyone_up",
                                                        "undo",
                                                        "redo",
                                                        "developer_panels",
                                                        "pause",
                                                        "ping",
                                                        "chat",
                                                        "walk",
                                                        "jump",
                                                        "crouch",
                                                        "run",
                                                        "swap_view",
                                                        "pick_up",
                                                        "take_picture",
                                                        "free_mouse",
                                                        "close",
                                                        "remove",
                                                        "fit",
                                                        "group",
                                                        "search",
                                                        "copy",
                                                        "cut",
                                                        "paste",
                                                        "select_all",
                                                        "next_part",
                                                        "previous_part",
                                                        "focus_left",
                                                        "focus_right",
                                                        "focus_up",
                                                        "focus_down",
                                                        "build",
                                                        "next_gizmo",
                                                        "turn_on",
                                                        "turn_back",
                                                        "carry",
                                                        "duplicate",
                                                        "frame",
                                                        "topple",
                                                        "breakable",
                                                        "throw_ball",
                                                        "save",
                                                        "save_as",
                                                        "open",
                                                        "to_panels",
                                                        "caret_left",
                                                        "caret_right",
                                                        "caret_up",
                                                        "caret_down",
                                                        "word_left",
                                                        "word_right",
                                                        "page_up",
                                                        "page_down",
                                                        "erase_back",
                                                        "erase_forward",
                                                        "erase_word_back",
                                                        "erase_word_forward",
                                                        "enter",
                                                        "tab",
                                                        "line_start",
                                                        "line_end",
                                                        "text_start",
                                                        "text_end",
                                                        "suggest",
                                                        "type",
                                                        "press",
                                                        "rewind",
                                                        "drag_turn",
                                                        "drag_pan",
                                                        "faster",
                                                        "point_left",
                                                        "point_right",
                                                        "point_up",
                                                        "point_down",
                                                        "pan_left",
                                                        "pan_right",
                                                        "pan_forward",
                                                        "pan_back",
                                                        "pan_up",
                                                        "pan_down",

                                                        "turn_left",
                                                        "turn_right",
                                                        "turn_up",
                                                        "turn_down",
                                                        "zoom_in",
                                                        "zoom_out"});
static_assert(names.size() == action_count);

} // namespace

std::string_view name_of(Action action) {
    return game_action_index(action) ? "" : names[static_cast<std::size_t>(action)];
}

std::optional<Action> action_named(std::string_view name) {
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<Action>(found - names.begin());
}

} // namespace romp
