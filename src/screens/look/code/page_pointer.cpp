#include "screens/look/code/page_pointer.hpp"

#include <utility>

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float slop = 8;
    float thumb_reach = 24;
    float double_press_seconds = 0.35f;
    float rest_seconds = 0.45f;
    float edge_scroll_per_second = 10; ///< Of how far past the edge the pointer is.
} pointer_tuning;

} // namespace

bool PagePointer::handle(const Happening& happening, Device device, CodePage& page) {
    if (happening.kind == Happening::Kind::pressed) {
        return press(happening, device, page);
    }
    if (happening.kind == Happening::Kind::moved) {
        move(happening.position, page);
        return false;
    }
    const bool tapped = std::exchange(drag_, Drag::none) == Drag::undecided &&
                        happening.kind == Happening::Kind::released;
    if (tapped) {
        page.buffer().move_to(page.offset_at(pressed_at_));
    }
    return tapped;
}

bool PagePointer::press(const Happening& happening, Device device, CodePage& page) {
    const Vec2 at = happening.position;
    const bool again = seconds_since_press_ < pointer_tuning.double_press_seconds &&
                       glm::distance(at, pressed_at_) < pointer_tuning.slop * page.dp();
    pressed_at_ = at;
    position_ = at;
    seconds_since_press_ = 0;
    const std::optional<Rect> thumb = page.thumb();
    if (thumb && at.x > thumb->centre().x - pointer_tuning.thumb_reach * page.dp()) {
        drag_ = Drag::thumb;
        page.drag_thumb_to(at.y);
    } else if (again) {
        drag_ = Drag::on_word;
        page.buffer().select(page.buffer().word_at(page.offset_at(at)));
    } else if (device == Device::finger) {
        drag_ = Drag::undecided;
    } else {
        drag_ = Drag::selecting;
        page.buffer().move_to(page.offset_at(at), happening.shift);
    }
    return drag_ == Drag::on_word || drag_ == Drag::selecting;
}

void PagePointer::move(Vec2 to, CodePage& page) {
    if (glm::distance(to, pressed_at_) > pointer_tuning.slop * page.dp()) {
        drag_ = drag_ == Drag::undecided ? Drag::scrolling : drag_;
        drag_ = drag_ == Drag::on_word ? Drag::selecting : drag_;
    }
    if (drag_ == Drag::scrolling) {
        page.scroll_by(position_ - to);
    } else if (drag_ == Drag::thumb) {
        page.drag_thumb_to(to.y);
    } else if (drag_ == Drag::selecting) {
        page.buffer().move_to(page.offset_at(to), true);
    }
    position_ = to;
}

bool PagePointer::advance(float seconds, CodePage& page) {
    seconds_since_press_ += seconds;
    if (drag_ == Drag::undecided && seconds_since_press_ > pointer_tuning.rest_seconds) {
        drag_ = Drag::on_word;
        page.buffer().select(page.buffer().word_at(page.offset_at(pressed_at_)));
        return true;
    }
    const Rect area = page.text_area();
    const Vec2 beyond = position_ - glm::clamp(position_, area.low, area.high);
    if (drag_ == Drag::selecting && beyond != Vec2(0)) {
        page.scroll_by(beyond * (pointer_tuning.edge_scroll_per_second * seconds));
        move(position_, page);
    }
    return false;
}

} // namespace romp::look
