#include "screens/look/graph/viewport.hpp"

#include <cmath>

namespace romp::look {
namespace {

constexpr struct {
    float margin = 24;
    float closest_framing = 1.1f;
    float glide_rate = 14;
} viewport_tuning;

} // namespace

void Viewport::place(const Rect& area, float covered, float dp) {
    area_ = area;
    clear_ = {area.low, area.high - Vec2(0, covered)};
    dp_ = dp;
}

void Viewport::slide(Vec2 pixels) {
    now_.centre -= pixels / scale();
    goal_ = now_;
}

void Viewport::zoom_about(Vec2 pixel, float factor) {
    const Vec2 held = in_graph(pixel);
    now_.zoom = std::clamp(now_.zoom * factor, least_zoom, most_zoom);
    slide(pixel - on_screen(held));
}

void Viewport::frame(const Rect& rect, float least) {
    const Vec2 fitting = 2.0f * reach() / glm::max(rect.size(), Vec2(1));
    goal_.zoom = std::clamp(std::min(fitting.x, fitting.y), least, viewport_tuning.closest_framing);
    // It hangs from the top, so that a flow can grow downward without moving.
    const Vec2 from_corner = rect.low + reach() / goal_.zoom;
    goal_.centre = {std::min(rect.centre().x, from_corner.x), from_corner.y};
}

void Viewport::reveal(const Rect& rect) {
    const Vec2 half = reach() / goal_.zoom;
    goal_.centre = glm::min(glm::max(goal_.centre, rect.high - half), rect.low + half);
}

void Viewport::advance(float seconds) {
    const float share = 1 - std::exp(-viewport_tuning.glide_rate * seconds);
    now_ = {glm::mix(now_.centre, goal_.centre, share), glm::mix(now_.zoom, goal_.zoom, share)};
}

Vec2 Viewport::reach() const {
    return glm::max(clear_.size() / (2 * dp_) - viewport_tuning.margin, Vec2(1));
}

} // namespace romp::look
