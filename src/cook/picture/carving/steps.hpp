// The two long steps of carving.
#pragma once

#include "cook/picture/carving/carving.hpp"

namespace romp::cook::picture {

/// One closed skin over all that can be seen of it from outside, with about `cells` quads along its
/// longest side. The GPU has no depth buffer, so shapes that pass through each other would flicker.
Shell shrink_wrap(const Sculpture& sculpture, const TriangleTree& tree, int cells);

struct Painting {
    const Sculpture& sculpture;
    const TriangleTree& tree;
    const Fineness::Level& level;
    float error = 0;       ///< How far the shell may be from the sculpture.
    bool is_exact = false; ///< The shell is the sculpture's own triangles, in order.
    bool is_smooth = false;
    bool is_wrapped = false;
};

Carving paint_shell(const Shell& shell, const Painting& painting);

} // namespace romp::cook::picture
