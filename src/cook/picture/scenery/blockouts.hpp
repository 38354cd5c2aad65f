// Blockout shapes, built afresh from quads of about one size, so that light can be baked on them.
#pragma once

#include "cook/picture/studio.hpp"

namespace romp::cook::picture {

/// In painted wood. With a `coarseness` above 1, its quads are that much bigger.
Facets blockout_facets(Studio& studio, const Placement& thing, const Mat4& place, float coarseness);

/// For one that is lit as it is drawn.
format::Rgb tint_of_blockout(const Facets& facets);

} // namespace romp::cook::picture
