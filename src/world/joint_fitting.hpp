// Keeps a level's joint whole when its things are moved or scaled, so that Play starts with
// nothing pulling.
#pragma once

#include "world/joint.hpp"

namespace romp {

/// What one end of a joint is on. As it starts, it is the lawn.
struct Bearer {
    Pose pose;
    Vec3 scale{1};
    bool is_person = false;

    bool operator==(const Bearer&) const = default;
};

/// A rope keeps its slack. Glue or a hinge stays where it is on its second thing, as on a wheel,
/// and finds a new place on the first, or on the lawn.
Joint refitted(Joint joint, const std::array<Bearer, 2>& before,
               const std::array<Bearer, 2>& after);

} // namespace romp
