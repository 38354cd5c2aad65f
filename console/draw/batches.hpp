// Turns batches into packets. Most of a frame's time is spent here.
#pragma once

#include "draw/view.hpp"

namespace romp::console::draw {

/// A vertex as the scratchpad holds it.
struct Projected {
    Word pixel;
    Rgb colour;
    std::uint16_t depth;
    std::uint16_t fog;
};

/// The least and the greatest that a batch's vertices may have.
struct Depths {
    int nearest = 0;
    int farthest = 0;
};

/// A lit batch has `bones`. For a painted one, the geometry coprocessor must be readied.
void draw_batch(Frame& frame, const View& view, const format::Batch& batch, Depths depths,
                const Transform* bones = nullptr);

} // namespace romp::console::draw
