// Which things are soft, and how.
#pragma once

#include "world/embodiment.hpp"

namespace romp {

/// What `play.setSquishy` gives a thing that has no squish of its own.
inline constexpr float usual_squish = 0.7f;

/// Whether it is a small, solid prop, and so would heed `Body::squish`.
bool can_squish(const Placement& placement, const Block& block);
/// Scaled. Nothing for a thing that is hard.
std::optional<Softness> softness_of(const Placement& placement, const Block& block);
/// Gives `traits` that softness, and what follows from it.
void soften(BodyTraits& traits, const std::optional<Softness>& softness, const Block& block);

/// Makes one box among the block's parts cloth. Beside other parts it is a flag, which hangs by the
/// edge that is nearest to them.
void make_cloth(Block& block, std::size_t part);

} // namespace romp
