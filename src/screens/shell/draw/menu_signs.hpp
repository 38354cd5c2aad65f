// Little models for the menus' cards, made like the toys so that they belong. Each faces +Z.
#pragma once

#include "assets/model.hpp"

namespace romp::menu {

/// Null if there is none of that name.
ModelRef sign_named(std::string_view name);

/// The blocks that spell ROMP, from 0. Each is a metre across, and stands on the origin.
ModelRef letter_block(int index);

/// The white glove, pointing. The tip of its finger is at the origin.
ModelRef pointing_glove();

} // namespace romp::menu
