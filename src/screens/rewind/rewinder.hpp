// How the other screens and the rewind strip find each other.
#pragma once

#include "base/math.hpp"

namespace romp {

struct DrawList;
struct Moment;

/// The module that shows the past.
class Rewinder {
public:
    virtual ~Rewinder() = default;

    /// Opens the strip or closes it, as the Rewind picture does.
    virtual void toggle() = 0;
    /// While it is, the strip takes the place of the palette's row, and of the keys that step along
    /// that row or put things back.
    virtual bool is_open() const = 0;
    virtual bool covers(Vec2 pixel) const = 0;
    /// The top of the strip, in pixels.
    virtual float top() const = 0;
    /// What to draw in place of the world. Null while the present is showing.
    virtual const Moment* shown() const = 0;
};

/// The module that knows how things look, and so can draw a clip.
class MomentPainter {
public:
    virtual ~MomentPainter() = default;
    /// Adds the moment's things and the scenery around them. The list's camera is already set.
    virtual void paint(DrawList& list, const Moment& moment) const = 0;
};

} // namespace romp
