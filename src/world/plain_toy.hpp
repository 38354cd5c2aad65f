// The toy for a block that names no model: its body, lump by lump, bevelled and painted.
#pragma once

#include "assets/toys/toy.hpp"
#include "world/blocks.hpp"

namespace romp {

Toy plain_toy(std::span<const Block::Part> parts);

} // namespace romp
