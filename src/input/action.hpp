// What a player can ask for, whichever key, button or stick they ask with.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace romp {

enum class Action : std::uint8_t {
    // These happen at a moment, and arrive as a `Happening`.
    use,
    put_back,
    next_picture,
    previous_picture,
    picture_1,
    picture_2,
    picture_3,
    picture_4,
    picture_5,
    picture_6,
    picture_7,
    picture_8,
    picture_9,
    everyone_up,
    undo,
    redo,
    developer_panels,
    pause,
    ping,
    chat,
    // Walking.
    walk,
    jump,
    crouch,
    run,
    swap_view,
    pick_up,
    take_picture,
    free_mouse,
    // Looking inside.
    close,
    remove,
    fit,
    group,
    search,
    copy,
    cut,
    paste,
    select_all,
    next_part,
    previous_part,
    focus_left,
    focus_right,
    focus_up,
    focus_down,
    // Building.
    build,
    next_gizmo,
    turn_on,
    turn_back,
    carry,
    duplicate,
    frame,
    topple,
    breakable,
    throw_ball,
    save,
    save_as,
    open,
    to_panels,
    // Typing. With Shift, those that move the caret select as they go.
    caret_left,
    caret_right,
    caret_up,
    caret_down,
    word_left,
    word_right,
    page_up,
    page_down,
    erase_back,
    erase_forward,
    erase_word_back,
    erase_word_forward,
    enter,
    tab,
    line_start,
    line_end,
    text_start,
    text_end,
    suggest,
    type, ///< No key is bound to it: the system says which letters the keys made.
    // These last while held, and arrive as the pointer and the camera's wishes.
    press,
    rewind,
    drag_turn,
    drag_pan,
    faster,
    // These last too, and follow how far a stick is tilted.
    point_left,
    point_right,
    point_up,
    point_down,
    pan_left,
    pan_right,
    pan_forward,
    pan_back,
    pan_up,
    pan_down,
    turn_left,
    turn_right,
    turn_up,
    turn_down,
    zoom_in,
    zoom_out,
};

inline constexpr int action_count = static_cast<int>(Action::zoom_out) + 1;

/// The actions that a game adds are numbered on from the built-in ones.
inline constexpr std::size_t most_game_actions = 64;

constexpr Action game_action(std::size_t index) {
    return static_cast<Action>(action_count + index);
}

constexpr std::optional<std::size_t> game_action_index(Action action) {
    if (action <= Action::zoom_out) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(action) - action_count;
}

constexpr bool follows_tilt(Action action) {
    return action >= Action::point_left;
}

constexpr bool turns_view(Action action) {
    return action >= Action::turn_left && action <= Action::turn_down;
}

constexpr bool is_momentary(Action action) {
    return action < Action::press;
}

/// Whether it steps through a text, and so repeats quickly.
constexpr bool is_text_step(Action action) {
    return action >= Action::caret_left && action <= Action::tab;
}

constexpr bool moves_focus(Action action) {
    return action >= Action::focus_left && action <= Action::focus_down;
}

/// Whether holding it does it again and again.
constexpr bool repeats(Action action) {
    return action == Action::undo || action == Action::redo || moves_focus(action) ||
           is_text_step(action) || action == Action::turn_on || action == Action::turn_back;
}

/// 0 for `picture_1`, up to 8 for `picture_9`.
constexpr std::optional<int> picture_index(Action action) {
    if (action < Action::picture_1 || action > Action::picture_9) {
        return std::nullopt;
    }
    return static_cast<int>(action) - static_cast<int>(Action::picture_1);
}

/// Spelt as in the enumeration. Empty for a game's.
std::string_view name_of(Action action);
std::optional<Action> action_named(std::string_view name);

} // namespace romp
