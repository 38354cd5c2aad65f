#include "screens/look/draw/wire_path.hpp"

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float longest_handle = 150;
    float turn = 44;
    float under_card = 20;
    float widest_gutter = 104;
    float narrowest_gutter = 44;
    float long_drop = 110;
} path_tuning;

WirePath::Curve straight(Vec2 from, Vec2 to) {
    return {from, glm::mix(from, to, 0.3f), glm::mix(from, to, 0.7f), to};
}

WirePath::Curve plain_curve(const WireEnd& from, const WireEnd& to, float scale) {
    const Vec2 gap = to.pixel - from.pixel;
    const auto handle = [&](Vec2 heading) {
        const float ahead = glm::dot(gap, heading);
        const float aside = glm::length(gap - ahead * heading);
        const float length = from.heading != to.heading && ahead > 0
                                 ? 0.75f * ahead
                                 : 0.45f * std::abs(ahead) + 0.22f * aside;
        return heading * std::min(length, path_tuning.longest_handle * scale);
    };
    return {from.pixel, from.pixel + handle(from.heading), to.pixel - handle(to.heading), to.pixel};
}

} // namespace

WirePath::WirePath(const WireEnd& from, const WireEnd& to, float scale) {
    const Vec2 a = from.pixel;
    const Vec2 b = to.pixel;
    const Vec2 gap = b - a;
    const Vec2 turn{path_tuning.turn * scale, 0};
    const float under = from.card.high.y + path_tuning.under_card * scale;
    const bool level = from.heading.x > 0 && to.heading.x > 0;
    // Lower pins turn down sooner, so that a bundle of wires doesn't cross itself.
    const float gutter =
        std::max(path_tuning.widest_gutter * scale - 0.3f * (a.y - from.card.low.y),
                 path_tuning.narrowest_gutter * scale);

    if (from.heading.x > to.heading.x && gap.x > 0 && gap.y > 1.2f * gap.x) {
        // A second body lies under the first, so its wire goes down beside that and then across.
        curves_ = {{a, a + Vec2(0.6f * gap.x, 0), b - Vec2(1.3f * gap.x, turn.x), b}};
    } else if (level && gap.x < 0 && b.y > under + turn.x / 2) {
        // To a later step it goes back under its own card.
        const Vec2 out{a.x, under};
        const Vec2 in{b.x, under};
        curves_ = {{a, a + turn, out + turn, out}, straight(out, in), {in, in - turn, b - turn, b}};
    } else if (level && gap.x > 1.5f * gutter && gap.y > path_tuning.long_drop * scale) {
        const Vec2 foot{a.x + gutter, b.y};
        const Vec2 handle{0.9f * gutter, 0};
        curves_ = {{a, a + handle, foot - handle, foot}, straight(foot, b)};
    } else {
        curves_ = {plain_curve(from, to, scale)};
    }
}

Vec2 WirePath::along(float t) const {
    const float place = t * static_cast<float>(curves_.size());
    const std::size_t index = std::min(static_cast<std::size_t>(place), curves_.size() - 1);
    const Curve& curve = curves_[index];
    const float share = place - static_cast<float>(index);
    const auto between = [share](Vec2 a, Vec2 b, Vec2 c) {
        return glm::mix(glm::mix(a, b, share), glm::mix(b, c, share), share);
    };
    return glm::mix(between(curve[0], curve[1], curve[2]), between(curve[1], curve[2], curve[3]),
                    share);
}

bool WirePath::crosses(const Rect& rect) const {
    constexpr int samples = 48;
    for (int sample = 0; sample <= samples; ++sample) {
        if (rect.contains(along(static_cast<float>(sample) / samples))) {
            return true;
        }
    }
    return false;
}

} // namespace romp::look
