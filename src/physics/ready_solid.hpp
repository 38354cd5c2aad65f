// A solid whose hull has been worked out ahead of time, which is most of the cost of a new body.
#pragma once

#include "physics/shape.hpp"

#include <memory>

namespace romp {

struct ReadySolid {
    struct Built;

    /// Any thread may ask.
    static ReadySolid from(Solid solid);

    Solid solid;
    std::shared_ptr<const Built> built; ///< Null unless it is a hull.
};

} // namespace romp
