// Little models that stand for actions on the palette, made like the toys so that they belong.
// Each is about 1 m across and faces +Z.
#pragma once

#include "assets/model.hpp"

namespace romp {

ModelRef glove_model();
ModelRef broom_model();
ModelRef up_arrow_model();
ModelRef undo_arrow_model();
ModelRef redo_arrow_model();
ModelRef play_sign_model();
ModelRef stop_sign_model();
ModelRef magnifier_model();
/// A clock inside an arrow that runs backward.
ModelRef rewind_model();
/// A house of building blocks.
ModelRef building_model();

} // namespace romp
