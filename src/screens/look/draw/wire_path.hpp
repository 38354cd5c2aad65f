// The way that a wire goes from one pin to another, keeping clear of cards where it can.
#pragma once

#include "base/pool.hpp"
#include "ui/rect.hpp"

#include <array>

namespace romp::look {

/// In pixels.
struct WireEnd {
    Vec2 pixel{};
    /// The way that the wire runs there: rightward, or down.
    Vec2 heading{};
    /// Of the card that it is on.
    Rect card;
};

class WirePath {
public:
    using Curve = std::array<Vec2, 4>;

    /// `scale` is pixels to one of the graph's dp.
    WirePath(const WireEnd& from, const WireEnd& to, float scale);

    const PooledList<Curve>& curves() const { return curves_; }
    Vec2 start() const { return curves_.front().front(); }
    Vec2 end() const { return curves_.back().back(); }
    /// `t` goes from 0 to 1.
    Vec2 along(float t) const;
    bool crosses(const Rect& rect) const;

private:
    PooledList<Curve> curves_;
};

} // namespace romp::look
