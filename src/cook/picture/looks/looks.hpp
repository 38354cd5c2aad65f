// Cooks the look of one thing, in its levels of detail.
#pragma once

#include "cook/picture/looks/subject.hpp"
#include "cook/picture/studio.hpp"

namespace romp::cook::picture {

struct Version {
    Facets facets;
    float until = 0; ///< In metres from the eye.
};

/// The finest first, with their textures in video memory. None for a subject with no pieces.
std::vector<Version> versions_of(Studio& studio, const Subject& subject);

/// Sets `triangles` to those of its finest.
format::Look add_look(Studio& studio, Subjects& subjects, const Placement& thing, int& triangles);

} // namespace romp::cook::picture
