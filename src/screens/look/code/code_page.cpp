#include "screens/look/code/code_page.hpp"

#include "ui/faces.hpp"
#include "world/script.hpp"

#include <cmath>

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float text_size = 22;
    float line_height = 28;
    float padding = 10;
    float mark_width = 30; ///< Around the line numbers.
    float caret_room = 48; ///< Kept in view beside the caret.
    float spare_lines = 3; ///< Below the last.
    float thumb_width = 8;
    float least_thumb = 48;
} page_tuning;

} // namespace

CodePage::CodePage() : buffer_({.longest = Script::longest, .one_line = false}) {}

void CodePage::place(const Rect& rect, float dp) {
    rect_ = rect;
    dp_ = dp;
    catch_up();
}

void CodePage::catch_up() {
    scroll_.y = std::clamp(scroll_.y, 0.0f, furthest_down());
    if (const std::optional<std::size_t> changed = buffer_.take_first_change()) {
        tokens_.forget_from(buffer_.line(buffer_.line_of(*changed)).from);
    }
    tokens_.read_to(buffer_.text(), buffer_.line(last_line_shown()).to);
}

void CodePage::scroll_by(Vec2 pixels) {
    scroll_.y = std::clamp(scroll_.y + pixels.y, 0.0f, furthest_down());
    float furthest = scroll_.x;
    for (std::size_t line = first_line_shown(); pixels.x > 0 && line <= last_line_shown(); ++line) {
        const float width = width_of(buffer_.line(line)) + page_tuning.caret_room * dp_;
        furthest = std::max(furthest, width - text_area().size().x);
    }
    scroll_.x = std::clamp(scroll_.x + pixels.x, 0.0f, furthest);
}

void CodePage::drag_thumb_to(float y) {
    if (const std::optional<Rect> bar = thumb()) {
        const float inset = bar->size().y / 2 + page_tuning.padding * dp_;
        const float top = rect_.low.y + inset;
        scroll_.y = furthest_down() * progress(top, std::max(rect_.high.y - inset, top + 1), y);
    }
}

void CodePage::reveal_caret() {
    const Vec2 caret = position_of(buffer_.caret());
    const Rect area = text_area();
    const Vec2 room =
        glm::min(Vec2(page_tuning.caret_room * dp_, line_height()), area.size() / 4.0f);
    const Vec2 past = caret + Vec2(0, line_height()) + room - area.high;
    scroll_ += glm::max(past, Vec2(0)) + glm::min(caret - room - area.low, Vec2(0));
    scroll_ = glm::max(scroll_, Vec2(0));
}

Rect CodePage::text_area() const {
    const std::string widest = std::to_string(std::max<std::size_t>(buffer_.line_count(), 10));
    const float margin =
        ui::text_width(widest, text_size(), ui::Face::mono) + page_tuning.mark_width * dp_;
    return {{std::min(rect_.low.x + margin, rect_.high.x), rect_.low.y}, rect_.high};
}

std::optional<Rect> CodePage::thumb() const {
    const float furthest = furthest_down();
    if (furthest <= 0) {
        return std::nullopt;
    }
    const Rect track = rect_.grown(-page_tuning.padding * dp_);
    const float share = rect_.size().y / (rect_.size().y + furthest);
    const float height = std::max(track.size().y * share, page_tuning.least_thumb * dp_);
    const float top = track.low.y + (track.size().y - height) * scroll_.y / furthest;
    return Rect{{track.high.x - page_tuning.thumb_width * dp_, top}, {track.high.x, top + height}};
}

float CodePage::text_size() const {
    return std::round(page_tuning.text_size * dp_);
}

float CodePage::line_height() const {
    return std::round(page_tuning.line_height * dp_);
}

float CodePage::width_of(ui::TextRange range) const {
    return ui::text_width(buffer_.text(range), text_size(), ui::Face::mono);
}

std::size_t CodePage::first_line_shown() const {
    return line_at(rect_.low.y);
}

std::size_t CodePage::last_line_shown() const {
    return line_at(rect_.high.y);
}

ui::TextRange CodePage::part_shown(std::size_t line) const {
    return {offset_in(line, text_area().low.x - text_size()),
            offset_in(line, rect_.high.x + text_size())};
}

Rect CodePage::band_of(std::size_t line) const {
    const float top = static_cast<float>(line) * line_height() - scroll_.y + rect_.low.y +
                      page_tuning.padding * dp_;
    return {{rect_.low.x, top}, {rect_.high.x, top + line_height()}};
}

Vec2 CodePage::position_of(std::size_t offset) const {
    const std::size_t line = buffer_.line_of(offset);
    return {left_edge() + width_of({buffer_.line(line).from, offset}), band_of(line).low.y};
}

std::size_t CodePage::offset_at(Vec2 position) const {
    return offset_in(line_at(position.y), position.x);
}

std::size_t CodePage::line_at(float y) const {
    const float lines = std::max((y - band_of(0).low.y) / line_height(), 0.0f);
    return std::min(static_cast<std::size_t>(lines), buffer_.line_count() - 1);
}

std::size_t CodePage::offset_in(std::size_t line, float x) const {
    const ui::TextRange range = buffer_.line(line);
    return range.from +
           ui::offset_at(buffer_.text(range), x - left_edge(), text_size(), ui::Face::mono);
}

float CodePage::left_edge() const {
    return text_area().low.x + page_tuning.padding * dp_ - scroll_.x;
}

float CodePage::furthest_down() const {
    const float lines = static_cast<float>(buffer_.line_count()) + page_tuning.spare_lines;
    return std::max(lines * line_height() - rect_.size().y, 0.0f);
}

} // namespace romp::look
