// The see-through things that show what Build is about to place.
#pragma once

#include "screens/view/cast.hpp"
#include "screens/view/finishes.hpp"
#include "screens/view/markers.hpp"

namespace romp {

class Previews {
public:
    explicit Previews(const Cast& cast) : cast_(cast) {}

    void draw(DrawList& list, std::span<const Markers::Preview> previews, const Blocks& blocks,
              Finishes& finishes);

private:
    using Shapes = std::vector<std::pair<Blockout, ModelRef>>;

    ModelRef shape_for(const Blockout& blockout, const Shapes& earlier);

    const Cast& cast_;
    Shapes shapes_; ///< Those of the last frame, so that one that only moves isn't made again.
};

} // namespace romp
