// Fingers on the glass. One is the pointer. Two or more belong to the camera, until all have gone.
#pragma once

#include "input/pointer.hpp"

namespace romp {

/// What moving one finger did to the shape that all of them make.
struct Gesture {
    Vec2 two_finger_drag{};
    Vec2 three_finger_drag{};
    float twist = 0;            ///< Radians, clockwise on screen.
    float pinch = 1;            ///< The gap before, over the gap after.
    std::optional<Vec2> middle; ///< Of exactly two fingers.
};

class Fingers {
public:
    struct Id {
        std::uint64_t screen = 0;
        std::uint64_t finger = 0;

        bool operator==(const Id&) const = default;
    };

    void land(Id id, Vec2 at, Pointer& pointer);
    Gesture move(Id id, Vec2 to, Pointer& pointer);
    void lift(Id id, Vec2 at, Pointer& pointer);
    /// The system has taken the finger away, such as for a gesture of its own.
    void cancel(Id id, Pointer& pointer);

    std::vector<Vec2> positions() const;

private:
    struct Finger {
        Id id;
        Vec2 position{};
        bool points = false;
    };

    Finger* find(Id id);

    std::vector<Finger> down_;
};

} // namespace romp
