// A rectangle on screen, in pixels from the top left.
#pragma once

#include "base/math.hpp"

namespace romp {

struct Rect {
    Vec2 low{};
    Vec2 high{};

    static Rect around(Vec2 centre, Vec2 size) {
        return {centre - size / 2.0f, centre + size / 2.0f};
    }

    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) / 2.0f; }
    bool contains(Vec2 point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
    bool overlaps(const Rect& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
    Rect grown(float by) const { return {low - by, high + by}; }
    Rect moved(Vec2 by) const { return {low + by, high + by}; }

    // Each cuts a strip off one side, and gives it. A `gap` beside the strip goes too.
    Rect cut_left(float width, float gap = 0) {
        const Rect strip{low, {low.x + width, high.y}};
        low.x += width + gap;
        return strip;
    }
    Rect cut_right(float width, float gap = 0) {
        const Rect strip{{high.x - width, low.y}, high};
        high.x -= width + gap;
        return strip;
    }
    Rect cut_top(float height, float gap = 0) {
        const Rect strip{low, {high.x, low.y + height}};
        low.y += height + gap;
        return strip;
    }
    Rect cut_bottom(float height, float gap = 0) {
        const Rect strip{{low.x, high.y - height}, high};
        high.y -= height + gap;
        return strip;
    }
};

/// Pixels to a dp. The interface is drawn for 720 dp on the shorter side, but never so small that
/// its least target is under 48 of the display's own units, of `density` pixels each.
inline float interface_scale(Vec2 view, float density) {
    return std::max(std::min(view.x, view.y) / 720, 0.7f * density);
}

/// The same for a share of a split screen, where the palette must fit along the bottom.
inline float shared_scale(Vec2 view) {
    return std::min(view.x / 1040, view.y / 720);
}

} // namespace romp
