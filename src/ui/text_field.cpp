#include "ui/text_field.hpp"

#include "ui/canvas.hpp"
#include "ui/text_keys.hpp"

#include <cmath>

namespace romp::ui {
namespace {

/// Lengths are shares of the text's size.
constexpr struct {
    float margin = 0.5f;
    float corner = 0.5f;
    float stroke = 0.11f;
    float blink_seconds = 1.1f;
    float bright_share = 0.6f;
} field_tuning;

} // namespace

bool caret_shows(float still_seconds) {
    return std::fmod(still_seconds / field_tuning.blink_seconds, 1.0f) < field_tuning.bright_share;
}

TextField::TextField(Face face, std::size_t longest) : face_(face), buffer_({.longest = longest}) {}

void TextField::place(const Rect& rect, float text_size) {
    rect_ = rect;
    text_size_ = text_size;
    follow_caret();
}

void TextField::open(std::string_view text) {
    original_ = text;
    buffer_.reset(original_);
    buffer_.select({0, original_.size()});
    open_ = true;
    selecting_ = false;
    still_seconds_ = 0;
    follow_caret();
}

TextField::Outcome TextField::handle(const Happening& happening, Clipboard& clipboard) {
    if (!open_) {
        return Outcome::ignored;
    }
    const Outcome outcome = happening.kind == Happening::Kind::action
                                ? on_action(happening, clipboard)
                                : on_pointer(happening);
    if (outcome != Outcome::ignored) {
        open_ = outcome == Outcome::taken;
        still_seconds_ = 0;
        follow_caret();
    }
    return outcome;
}

TextField::Outcome TextField::on_pointer(const Happening& happening) {
    const bool pressed = happening.kind == Happening::Kind::pressed;
    if (pressed && !rect_.contains(happening.position)) {
        return Outcome::left;
    }
    if (!pressed && !selecting_) {
        return Outcome::ignored;
    }
    selecting_ = pressed || happening.kind == Happening::Kind::moved;
    if (selecting_) {
        buffer_.move_to(offset_at(text(), happening.position.x - x_of(0), text_size_, face_),
                        !pressed || happening.shift);
    }
    return Outcome::taken;
}

TextField::Outcome TextField::on_action(const Happening& happening, Clipboard& clipboard) {
    if (happening.is(Action::enter) || happening.is(Action::tab)) {
        return Outcome::applied;
    }
    if (happening.is(Action::close)) {
        buffer_.reset(original_);
        return Outcome::cancelled;
    }
    const KeyEffect effect = apply_key(buffer_, happening, clipboard);
    return effect == KeyEffect::none ? Outcome::ignored : Outcome::taken;
}

Rect TextField::inside() const {
    const Vec2 margin{text_size_ * field_tuning.margin, 0};
    return {rect_.low + margin, rect_.high - margin};
}

float TextField::x_of(std::size_t offset) const {
    return inside().low.x - scroll_ + text_width(buffer_.text({0, offset}), text_size_, face_);
}

void TextField::follow_caret() {
    const float room = std::max(inside().size().x, 0.0f);
    const float caret = text_width(buffer_.text({0, buffer_.caret()}), text_size_, face_);
    const float furthest = std::max(text_width(text(), text_size_, face_) - room, 0.0f);
    scroll_ = std::min(std::clamp(scroll_, caret - room, caret), furthest);
}

void TextField::draw(Canvas& canvas, std::string_view hint) const {
    const float stroke = text_size_ * field_tuning.stroke;
    const float corner = text_size_ * field_tuning.corner;
    canvas.box(rect_, corner, theme::white);
    canvas.outline(rect_, corner, stroke, open_ ? theme::chosen.edge : theme::action.edge);

    const float top = rect_.centre().y - text_size_ / 2;
    const float bottom = top + text_size_;
    canvas.push_clip(inside().grown(stroke));
    if (const TextRange selection = buffer_.selection(); open_ && !selection.empty()) {
        canvas.box({{x_of(selection.from), top}, {x_of(selection.to), bottom}}, stroke,
                   theme::selection);
    }
    if (text().empty()) {
        canvas.text(hint, {x_of(0), top}, text_size_, theme::quiet_text, face_);
    }
    canvas.text(text(), {x_of(0), top}, text_size_, theme::text, face_);
    if (open_ && caret_shows(still_seconds_)) {
        const Vec2 centre{x_of(buffer_.caret()), rect_.centre().y};
        canvas.box(Rect::around(centre, {stroke, text_size_ * 1.1f}), 0, theme::caret);
    }
    canvas.pop_clip();
}

} // namespace romp::ui
