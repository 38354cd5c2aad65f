// The pieces of the built-in person from the neck down. Each is white, to be tinted, and skinned to
// the humanoid bones in the rest pose of physique.hpp.
#pragma once

#include "assets/model.hpp"

namespace romp {

struct PersonBody {
    static PersonBody make();

    ModelRef neck_and_hands;
    ModelRef forearms; ///< Skin or sleeve, by its tint.
    ModelRef shins;    ///< Skin or trousers.
    ModelRef top;
    ModelRef shorts;
    ModelRef skirt;
    ModelRef thighs;
    ModelRef shoes;
    ModelRef soles_and_socks;

    ModelRef stripes;
    ModelRef collar_and_buttons;
    ModelRef dungarees;
    ModelRef daisy;
    ModelRef scarf;
};

} // namespace romp
