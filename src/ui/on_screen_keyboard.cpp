#include "ui/on_screen_keyboard.hpp"

#include "ui/button.hpp"
#include "ui/canvas.hpp"

#include <utility>

namespace romp::ui {
namespace {

using Key = OnScreenKeyboard::Key;

/// Lengths are in dp.
constexpr struct {
    float least_wide_view = 690; ///< In less, the wide layout's keys are under 48 across.
    float margin = 8;
    float gap = 5;
    float corner = 22;
    float letter_size = 28;
    float word_size = 19;
    float corner_letter_size = 15;
    float arrow = 9;
    float first_repeat_seconds = 0.4f;
    float repeat_seconds = 0.07f;
} keyboard_tuning;

constexpr Ink tray{0xf3dfb6};
constexpr theme::CardColours done_colours{{0x8fdc6a}, {0xb4ee97}, {0x4f9f35}};
constexpr theme::CardColours command_colours{{0xb5e0ff}, {0xd6eeff}, {0x86b5dc}};

/// Zero for an action that has none.
Vec2 arrow_of(Action action) {
    const auto either = [&](Action caret, Action focus) {
        return action == caret || action == focus ? 1.0f : 0.0f;
    };
    using enum Action;
    return {either(caret_right, focus_right) - either(caret_left, focus_left),
            either(caret_down, focus_down) - either(caret_up, focus_up)};
}

bool types(const Key& key) {
    return key.action == Action::type && !key.is_shift;
}

const theme::CardColours& colours_of(const Key& key, bool shifted) {
    if (key.is_shift && shifted) {
        return theme::chosen;
    }
    if (key.action == Action::enter) {
        return done_colours;
    }
    return types(key) ? theme::toy : command_colours;
}

} // namespace

void OnScreenKeyboard::place(Vec2 view, float dp, Typing typing, Device device) {
    view_ = view;
    dp_ = dp;
    device_ = device;
    shown_ = typing != Typing::nothing && device != Device::mouse;
    const KeyLayout* before = layout_;
    const bool is_narrow = view.x < std::min(keyboard_tuning.least_wide_view * dp, view.y);
    layout_ = typing == Typing::number ? &number_keys() : is_narrow ? &narrow_keys() : &wide_keys();
    const Vec2 grid = layout_->grid;
    const float margin = keyboard_tuning.margin * dp;
    pitch_ = glm::max(glm::min(layout_->pitch * dp, (view - 2 * margin) / grid), Vec2(1));
    origin_ = {(view.x - pitch_.x * grid.x) / 2, view.y - margin - pitch_.y * grid.y};
    if (!shown_ || layout_ != before) {
        held_.reset();
        shifted_ = false;
    }
}

OnScreenKeyboard::Reply OnScreenKeyboard::handle(const Happening& happening) {
    switch (happening.kind) {
    case Happening::Kind::moved:
        pointer_ = happening.position;
        if (held_ != key_at(pointer_)) {
            held_.reset();
        }
        return {.taken = has_press_};
    case Happening::Kind::pressed:
        pointer_ = happening.position;
        has_press_ = shown_ && rect().contains(pointer_);
        held_ = has_press_ ? key_at(pointer_) : std::nullopt;
        seconds_to_repeat_ = keyboard_tuning.first_repeat_seconds;
        return {.taken = has_press_, .typed = held_ ? strike(layout_->keys[*held_]) : std::nullopt};
    case Happening::Kind::released:
    case Happening::Kind::cancelled:
        held_.reset();
        return {.taken = std::exchange(has_press_, false)};
    case Happening::Kind::action:
        if (shown_ && moves_focus(happening.action)) {
            pointer_ = step_focus(happening.action);
            return {.taken = true, .ring_to = pointer_};
        }
        break;
    }
    return {};
}

std::optional<Happening> OnScreenKeyboard::advance(float seconds) {
    if (!held_ || !repeats(layout_->keys[*held_].action)) {
        return std::nullopt;
    }
    seconds_to_repeat_ -= std::min(seconds, keyboard_tuning.repeat_seconds);
    if (seconds_to_repeat_ > 0) {
        return std::nullopt;
    }
    seconds_to_repeat_ += keyboard_tuning.repeat_seconds;
    return strike(layout_->keys[*held_]);
}

Rect OnScreenKeyboard::rect() const {
    return shown_
               ? Rect{origin_, origin_ + pitch_ * layout_->grid}.grown(keyboard_tuning.margin * dp_)
               : Rect{{0, view_.y}, view_};
}

std::optional<Vec2> OnScreenKeyboard::locate(std::string_view name) const {
    for (const Key& key : layout_->keys) {
        if (shown_ && !name.empty() && (key.plain == name || key.shifted == name)) {
            return rect_of(key).centre();
        }
    }
    return std::nullopt;
}

Rect OnScreenKeyboard::rect_of(const Key& key) const {
    return {origin_ + key.cells.low * pitch_, origin_ + key.cells.high * pitch_};
}

std::optional<std::size_t> OnScreenKeyboard::key_at(Vec2 point) const {
    for (std::size_t index = 0; index < layout_->keys.size(); ++index) {
        if (rect_of(layout_->keys[index]).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

// Shift lasts for one key, or for as many arrows as a selection takes.
std::optional<Happening> OnScreenKeyboard::strike(const Key& key) {
    if (key.is_shift) {
        shifted_ = !shifted_;
        return std::nullopt;
    }
    Happening typed{Happening::Kind::action, pointer_, key.action, shifted_};
    if (types(key)) {
        typed.text = shifted_ ? key.shifted : key.plain;
    }
    shifted_ = shifted_ && arrow_of(key.action) != Vec2(0);
    return typed;
}

// It wraps round at the edges, and the ring keeps its column while it crosses a wide key.
Vec2 OnScreenKeyboard::step_focus(Action direction) {
    const Vec2 grid = layout_->grid;
    Vec2 cell = glm::floor(grid / 2.0f);
    if (const std::optional<std::size_t> from = key_at(pointer_)) {
        cell = glm::floor((pointer_ - origin_) / pitch_);
        do {
            cell += arrow_of(direction) + grid;
            cell = glm::vec2(glm::ivec2(cell) % glm::ivec2(grid));
        } while (layout_->keys[*from].cells.contains(cell));
    }
    return origin_ + (cell + 0.5f) * pitch_;
}

void OnScreenKeyboard::draw(Canvas& canvas) const {
    if (!shown_) {
        return;
    }
    canvas.shadow(rect(), keyboard_tuning.corner * dp_, 10 * dp_, 0.25f);
    canvas.box(rect(), keyboard_tuning.corner * dp_, tray, Corners::top);
    for (std::size_t index = 0; index < layout_->keys.size(); ++index) {
        const Key& key = layout_->keys[index];
        const Vec2 arrow = arrow_of(key.action) * (keyboard_tuning.arrow * dp_);
        const std::string_view label = types(key) && shifted_ ? key.shifted : key.plain;
        const bool in_focus = device_ == Device::pad && rect_of(key).contains(pointer_);
        const Rect face = draw_button(
            canvas,
            {.rect = rect_of(key).grown(-keyboard_tuning.gap * dp_ / 2),
             .label = arrow == Vec2(0) ? label : std::string_view(),
             .colours = in_focus ? theme::chosen : colours_of(key, shifted_),
             .label_dp = types(key) ? keyboard_tuning.letter_size : keyboard_tuning.word_size,
             .pressed = held_ == index},
            dp_);
        const bool is_letter = key.plain.front() >= 'a' && key.plain.front() <= 'z';
        if (arrow != Vec2(0)) {
            const Vec2 base = face.centre() - arrow * 0.6f;
            const Vec2 across{-arrow.y, arrow.x};
            canvas.triangle(face.centre() + arrow, base + across, base - across, theme::text);
        } else if (types(key) && !shifted_ && !is_letter && key.shifted != key.plain) {
            const float size = keyboard_tuning.corner_letter_size * dp_;
            canvas.centred_text(key.shifted,
                                Vec2(face.high.x, face.low.y) + Vec2(-0.7f, 0.7f) * size, size,
                                theme::quiet_text);
        }
    }
}

} // namespace romp::ui
