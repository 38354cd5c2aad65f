#include "input/fingers.hpp"

#include <utility>

namespace romp {
namespace {

/// Fingers closer than this give no trustworthy angle or ratio.
constexpr float smallest_gap_pixels = 8;

} // namespace

Fingers::Finger* Fingers::find(Id id) {
    const auto found = std::ranges::find(down_, id, &Finger::id);
    return found == down_.end() ? nullptr : &*found;
}

void Fingers::land(Id id, Vec2 at, Pointer& pointer) {
    cancel(id, pointer);
    const bool points = pointer.claim(Device::finger) && down_.empty();
    if (points) {
        pointer.press(Device::finger, at);
    } else if (!down_.empty()) {
        down_.front().points = false;
        pointer.cancel(Device::finger);
        pointer.withdraw(Device::finger);
    }
    down_.push_back({id, at, points});
}

Gesture Fingers::move(Id id, Vec2 to, Pointer& pointer) {
    Finger* finger = find(id);
    if (finger == nullptr) {
        return {};
    }
    const Vec2 from = std::exchange(finger->position, to);
    if (finger->points) {
        pointer.move(Device::finger, to);
    }
    if (down_.size() == 1) {
        return {};
    }
    const Vec2 middle_moved = (to - from) / static_cast<float>(down_.size());
    if (down_.size() > 2) {
        return {.three_finger_drag = middle_moved};
    }
    const Vec2 other = down_[finger == down_.data() ? 1 : 0].position;
    const Vec2 before = from - other;
    const Vec2 after = to - other;
    if (std::min(glm::length(before), glm::length(after)) < smallest_gap_pixels) {
        return {.two_finger_drag = middle_moved, .middle = (to + other) / 2.0f};
    }
    return {.two_finger_drag = middle_moved,
            .twist = arc_tangent(before.x * after.y - before.y * after.x, glm::dot(before, after)),
            .pinch = glm::length(before) / glm::length(after),
            .middle = (to + other) / 2.0f};
}

void Fingers::lift(Id id, Vec2 at, Pointer& pointer) {
    if (const Finger* finger = find(id); finger != nullptr && finger->points) {
        pointer.move(Device::finger, at);
        pointer.release(Device::finger);
    }
    cancel(id, pointer);
}

void Fingers::cancel(Id id, Pointer& pointer) {
    if (std::erase_if(down_, [&](const Finger& finger) { return finger.id == id; }) > 0) {
        pointer.cancel(Device::finger);
        pointer.withdraw(Device::finger);
    }
}

std::vector<Vec2> Fingers::positions() const {
    std::vector<Vec2> all(down_.size());
    std::ranges::transform(down_, all.begin(), &Finger::position);
    return all;
}

} // namespace romp
