// The features that make a person's expressions. Each is rigid, about the centre of the head, and
// already painted, except for the brows.
#pragma once

#include "assets/model.hpp"

namespace romp {

struct PersonFace {
    /// Where the features go, in degrees, and how big they are. An animal's face is a person's,
    /// laid out differently.
    struct Layout {
        float eye_left = 21;
        float eye_up = 4;
        float eye_size = 1;
        float mouth_up = -27;
        float mouth_size = 1; ///< 0 for no mouths.
        /// Takes the ball of the head to the shape that the mouth is painted on.
        Mat4 muzzle{1};
    };

    static PersonFace make(const Layout& layout);

    ModelRef whites;
    /// Turn these about the centre of the head to glance.
    ModelRef pupils;
    ModelRef shut_eyes;
    ModelRef screwed_up_eyes;
    /// One spiral, facing +Z at the origin, and where each eye wears it.
    ModelRef spiral;
    std::array<Pose, 2> eyes;

    ModelRef calm_brows;
    ModelRef worried_brows;

    ModelRef smile;
    ModelRef grin;
    ModelRef oh;
    ModelRef wobble;
};

} // namespace romp
