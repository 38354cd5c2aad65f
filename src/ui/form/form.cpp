// `Form`: the list of controls, and finding them.
#include "ui/form/form.hpp"

#include <ranges>

namespace romp::ui {
namespace {

/// Lengths are in dp.
constexpr struct {
    float dense_row = 28;
    float roomy_row = 48;
    float pop_up_margin = 6;
    float least_text = 16;
    float text_share = 0.4f; ///< Of the height of the field that it is typed in.
} form_tuning;

bool shows_at(const Control& control, Vec2 pixel) {
    return control.rect.contains(pixel) && control.clip.contains(pixel);
}

} // namespace

float Form::row() const {
    return std::round((roomy_ ? form_tuning.roomy_row : form_tuning.dense_row) * dp_);
}

void Form::begin(Vec2 view, float dp) {
    view_ = view;
    dp_ = dp;
    controls_.clear();
    first_in_reach_ = 0;
}

void Form::add(Control control) {
    if (control.kind == Control::Kind::veil) {
        first_in_reach_ = controls_.size();
    }
    control.scroll = filling_;
    control.clip = filling_.empty() ? Rect{{}, view_} : scrolls_.at(filling_).area;
    controls_.push_back(std::move(control));
}

Rect Form::begin_scroll(const std::string& id, const Rect& area) {
    scrolls_[id].area = area;
    scroll_by(id, 0);
    filling_ = id;
    // It catches presses on the gaps, which scroll it too.
    add({.rect = area});
    return area.moved({0, -std::round(scrolls_[id].offset)});
}

void Form::end_scroll(float bottom) {
    Scroll& scroll = scrolls_.at(std::exchange(filling_, {}));
    scroll.height = bottom - scroll.area.low.y + std::round(scroll.offset);
}

std::pair<std::size_t, std::size_t> Form::rows_in_view(float top, float pitch,
                                                       std::size_t count) const {
    const Rect& area = scrolls_.at(filling_).area;
    const auto row_at = [&](float y) {
        return std::min(static_cast<std::size_t>(std::max((y - top) / pitch, 0.0f)), count);
    };
    // One more at each end, for the d-pad to step to.
    return lists_all_rows_ ? std::pair{0uz, count}
                           : std::pair{row_at(area.low.y - pitch), row_at(area.high.y + 2 * pitch)};
}

void Form::end() {
    if (pop_up_) {
        first_in_reach_ = controls_.size();
        add({Control::Kind::panel, pop_up_->rect});
        pop_up_->fill(*this, pop_up_->rect.grown(-form_tuning.pop_up_margin * dp_));
    }
    if (const Control* wanted = find(std::exchange(wants_to_type_, {}))) {
        start_typing(*wanted);
    }
    if (const std::string start = std::exchange(wants_focus_, {}); !start.empty()) {
        const Control* best = find(start);
        for (const Control& control : in_reach()) {
            const bool is_better = best == nullptr || (control.lit && !best->lit);
            if (control.id.starts_with(start) && is_better && control.clip.overlaps(control.rect)) {
                best = &control;
            }
        }
        ring_to_ = best != nullptr ? std::optional(best->rect.centre()) : std::nullopt;
    }
    keyboard_.place(view_, dp_, is_typing() ? typing_ : OnScreenKeyboard::Typing::nothing, device_);
    if (const Control* typed = is_typing() ? find(typing_id_) : nullptr) {
        // A field that the keys would hide sits on top of them, where it is taken for no other.
        const Rect keys = keyboard_.rect();
        const Rect above{{keys.low.x, keys.low.y - typed->rect.size().y},
                         {keys.high.x, keys.low.y}};
        const bool is_hidden = keyboard_.is_shown() && keys.overlaps(typed->rect);
        field_.place(
            is_hidden ? above : typed->rect,
            std::max(form_tuning.least_text * dp_, form_tuning.text_share * above.size().y));
    } else {
        field_.close();
    }
}

void Form::pop_up(Vec2 size, Filler fill) {
    const float margin = form_tuning.pop_up_margin * dp_;
    size = glm::min(size + 2 * margin, view_ - 2 * margin);
    Vec2 corner{last_used_.low.x, last_used_.high.y + margin / 2};
    if (corner.y + size.y > view_.y && last_used_.low.y > size.y) {
        corner.y = last_used_.low.y - margin / 2 - size.y;
    }
    corner = glm::round(glm::min(corner, view_ - size - margin));
    pop_up_ = {{corner, corner + size}, std::move(fill), last_used_.centre()};
    scrolls_.erase("menu");
    focus("menu");
}

void Form::close_pop_up() {
    if (pop_up_) {
        ring_to_ = pop_up_->opener;
        pop_up_.reset();
    }
}

void Form::put_down() {
    press_.reset();
    field_.close();
    pop_up_.reset();
}

std::span<const Control> Form::in_reach() const {
    return std::span(controls_).subspan(first_in_reach_);
}

bool Form::covers(Vec2 pixel) const {
    return pop_up_ || keyboard_.rect().contains(pixel) ||
           std::ranges::any_of(controls_,
                               [&](const Control& control) { return shows_at(control, pixel); });
}

const Control* Form::at(Vec2 pixel) const {
    for (const Control& control : in_reach() | std::views::reverse) {
        if (shows_at(control, pixel) &&
            (!control.id.empty() || control.kind == Control::Kind::panel)) {
            return control.id.empty() ? nullptr : &control;
        }
    }
    return nullptr;
}

const Control* Form::find(std::string_view id) const {
    const std::span<const Control> all = in_reach();
    const auto found = std::ranges::find(all, id, &Control::id);
    return found != all.end() && !id.empty() ? &*found : nullptr;
}

std::string_view Form::label_of(const Control& control) const {
    for (const Control& other : std::span(in_reach().data(), &control) | std::views::reverse) {
        const Vec2 beside{other.rect.centre().x, control.rect.centre().y};
        if (other.id.empty() && !other.text.empty() && other.scroll == control.scroll &&
            other.rect.contains(beside) && beside.x < control.rect.low.x) {
            return other.text;
        }
    }
    return control.hint;
}

const TextField* Form::typing_in(const Control& control) const {
    return is_typing() && control.id == typing_id_ ? &field_ : nullptr;
}

std::string Form::scroll_at(Vec2 pixel) const {
    for (const Control& control : in_reach() | std::views::reverse) {
        if (shows_at(control, pixel)) {
            return control.scroll;
        }
    }
    return {};
}

void Form::scroll_by(const std::string& id, float pixels) {
    Scroll& scroll = scrolls_[id];
    scroll.offset =
        std::max(std::min(scroll.offset + pixels, scroll.height - scroll.area.size().y), 0.0f);
}

void Form::reveal(const Control& control) {
    if (!control.scroll.empty()) {
        const Scroll& scroll = scrolls_.at(control.scroll);
        const float start = scroll.area.low.y - std::round(scroll.offset);
        reveal(control.scroll, control.rect.low.y - start, control.rect.high.y - start);
    }
}

void Form::reveal(const std::string& id, float top, float bottom) {
    Scroll& scroll = scrolls_[id];
    scroll.height = std::max(scroll.height, bottom);
    scroll.offset = std::min(std::max(scroll.offset, bottom - scroll.area.size().y), top);
}

} // namespace romp::ui
