// A stick and buttons on the glass. A finger that lands on one belongs to it until it lifts, and is
// no part of the pointer or of a gesture.
#pragma once

#include "base/pool.hpp"
#include "input/fingers.hpp"

namespace romp {

/// In pixels.
struct ThumbLayout {
    struct Button {
        Action action{};
        Vec2 centre{};
        float radius = 0;
    };

    Vec2 stick{};
    float stick_radius = 0; ///< 0 when there is no stick.
    PooledList<Button> buttons;

    /// For a left-handed player: left and right change places about `x`.
    ThumbLayout mirrored(float x) const;
};

class Thumbs {
public:
    void lay_out(ThumbLayout layout) { layout_ = std::move(layout); }

    // Each gives false for a finger that isn't one of theirs.
    bool land(Fingers::Id id, Vec2 at, Pointer& pointer);
    bool move(Fingers::Id id, Vec2 to);
    bool lift(Fingers::Id id);
    void lift_all() { down_.clear(); }

    bool is_held(Action action) const;
    /// To the right and ahead. Its rim is at 1, and a finger can go beyond that.
    Vec2 stick() const;

private:
    struct Thumb {
        Fingers::Id id;
        Vec2 position{};
        bool steers = false;
        std::optional<Action> action;
    };

    ThumbLayout layout_;
    std::vector<Thumb> down_;
};

} // namespace romp
