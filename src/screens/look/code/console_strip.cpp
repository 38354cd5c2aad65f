#include "screens/look/code/console_strip.hpp"

#include "ui/button.hpp"
#include "ui/canvas.hpp"

#include <utility>

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float height = 48;
    float button_width = 76;
    float gap = 8;
    float text_size = 22;
    float row = 22;
    float output_size = 19;
    float output_share = 0.18f; ///< Of the room, at most.
    std::size_t longest_history = 100;
} strip_tuning;

} // namespace

void ConsoleStrip::place(const Rect& room, float dp) {
    dp_ = dp;
    const float fit =
        std::max(room.size().y * strip_tuning.output_share / (strip_tuning.row * dp), 0.0f);
    rows_ = std::min(static_cast<std::size_t>(fit), output_.size());
    button_ = {room.high - Vec2(strip_tuning.button_width, strip_tuning.height) * dp, room.high};
    field_.place(
        {{room.low.x, button_.low.y}, {button_.low.x - strip_tuning.gap * dp, room.high.y}},
        strip_tuning.text_size * dp);
    const float output =
        static_cast<float>(rows_) * strip_tuning.row + (rows_ > 0 ? strip_tuning.gap : 0);
    rect_ = {{room.low.x, button_.low.y - (output + strip_tuning.gap) * dp}, room.high};
}

bool ConsoleStrip::handle(const Happening& happening, Clipboard& clipboard) {
    if (happening.kind == Happening::Kind::pressed) {
        if (button_.contains(happening.position)) {
            button_is_down_ = true;
            try_line();
            return true;
        }
        if (!rect_.contains(happening.position)) {
            return false;
        }
        if (!field_.is_open()) {
            field_.open(field_.text());
        }
        if (field_.rect().contains(happening.position)) {
            field_.handle(happening, clipboard);
        }
        return true;
    }
    if (happening.kind == Happening::Kind::released ||
        happening.kind == Happening::Kind::cancelled) {
        button_is_down_ = false;
    }
    if (!field_.is_open()) {
        return false;
    }
    if (happening.is(Action::enter)) {
        try_line();
    } else if (happening.is(Action::caret_up) || happening.is(Action::caret_down)) {
        recall(happening.is(Action::caret_up));
    } else if (happening.is(Action::close)) {
        field_.close();
    } else if (!happening.is(Action::tab)) {
        return field_.handle(happening, clipboard) != ui::TextField::Outcome::ignored;
    }
    return true;
}

std::optional<std::string> ConsoleStrip::take_tried() {
    return std::exchange(tried_, std::nullopt);
}

void ConsoleStrip::try_line() {
    if (field_.text().find_first_not_of(' ') == std::string::npos) {
        return;
    }
    tried_ = field_.text();
    std::erase(history_, field_.text());
    history_.push_back(field_.text());
    if (history_.size() > strip_tuning.longest_history) {
        history_.erase(history_.begin());
    }
    recalled_ = history_.size();
    field_.buffer().reset("");
}

void ConsoleStrip::recall(bool older) {
    if (recalled_ == (older ? 0 : history_.size())) {
        return;
    }
    if (recalled_ == history_.size()) {
        draft_ = field_.text();
    }
    recalled_ = older ? recalled_ - 1 : recalled_ + 1;
    field_.buffer().reset(recalled_ < history_.size() ? history_[recalled_] : draft_);
    field_.buffer().move_to(field_.text().size());
}

void ConsoleStrip::draw(Canvas& canvas) const {
    const float size = strip_tuning.output_size * dp_;
    const float margin = strip_tuning.gap * dp_;
    Vec2 at = rect_.low + margin;
    const std::size_t count = std::min(rows_, output_.size());
    for (std::size_t index = output_.size() - count; index < output_.size(); ++index) {
        const std::string_view whole = output_[index].text;
        const Ink ink = output_[index].is_error ? theme::trouble : theme::text;
        const std::string_view line = whole.substr(0, whole.find('\n'));
        canvas.text(ui::shortened(line, rect_.size().x - 2 * margin, size, ui::Face::mono), at,
                    size, ink.faded(index + 1 == output_.size() ? 1 : 0.6f), ui::Face::mono);
        at.y += strip_tuning.row * dp_;
    }
    field_.draw(canvas, "Try a line of Lua");
    ui::draw_button(
        canvas,
        {.rect = button_, .label = "Try", .colours = theme::chosen, .pressed = button_is_down_},
        dp_);
}

} // namespace romp::look
