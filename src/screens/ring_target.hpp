// A module with controls so small that the pad's ring would hide their words.
#pragma once

#include "ui/rect.hpp"

#include <optional>

namespace romp {

class RingTarget {
public:
    virtual ~RingTarget() = default;
    /// The control that the ring is on, which it then goes round.
    virtual std::optional<Rect> under_ring() const = 0;
};

} // namespace romp
