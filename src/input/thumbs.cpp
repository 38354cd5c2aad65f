#include "input/thumbs.hpp"

namespace romp {

ThumbLayout ThumbLayout::mirrored(float x) const {
    ThumbLayout other = *this;
    other.stick.x = 2 * x - stick.x;
    for (Button& button : other.buttons) {
        button.centre.x = 2 * x - button.centre.x;
    }
    return other;
}

bool Thumbs::land(Fingers::Id id, Vec2 at, Pointer& pointer) {
    // A thumb finds them by feel, so each is bigger than it looks.
    constexpr float forgiveness = 1.25f;
    const auto button = std::ranges::find_if(layout_.buttons, [&](const ThumbLayout::Button& each) {
        return glm::distance(at, each.centre) < forgiveness * each.radius;
    });
    const bool steers = glm::distance(at, layout_.stick) < forgiveness * layout_.stick_radius;
    if (!steers && button == layout_.buttons.end()) {
        return false;
    }
    pointer.claim(Device::finger);
    down_.push_back({id, at, steers, steers ? std::nullopt : std::optional(button->action)});
    if (!steers && is_momentary(button->action)) {
        pointer.act(button->action);
    }
    return true;
}

bool Thumbs::move(Fingers::Id id, Vec2 to) {
    const auto thumb = std::ranges::find(down_, id, &Thumb::id);
    if (thumb != down_.end()) {
        thumb->position = to;
    }
    return thumb != down_.end();
}

bool Thumbs::lift(Fingers::Id id) {
    return std::erase_if(down_, [&](const Thumb& thumb) { return thumb.id == id; }) > 0;
}

bool Thumbs::is_held(Action action) const {
    return std::ranges::contains(down_, std::optional(action), &Thumb::action);
}

Vec2 Thumbs::stick() const {
    const auto thumb = std::ranges::find_if(down_, &Thumb::steers);
    if (thumb == down_.end() || layout_.stick_radius == 0) {
        return {};
    }
    return (thumb->position - layout_.stick) * Vec2(1, -1) / layout_.stick_radius;
}

} // namespace romp
