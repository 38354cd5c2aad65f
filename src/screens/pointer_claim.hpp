// For a module that draws over the screen, and takes the pointer wherever it does.
#pragma once

#include "base/math.hpp"

namespace romp {

class PointerClaim {
public:
    virtual ~PointerClaim() = default;
    virtual bool claims(Vec2 pixel) const = 0;
};

} // namespace romp
