// The sea and the ponds as they are now, and what they do to whatever is in them.
#pragma once

#include "world/system.hpp"
#include "world/water.hpp"

namespace romp {

class Waters final : public SystemWith<Water> {
public:
    bool any() const { return state_.any(); }
    /// The height of open water over or under `point`. Any thread may ask.
    std::optional<float> surface_at(Vec3 /*point*/) const { return std::nullopt; }
};

} // namespace romp
