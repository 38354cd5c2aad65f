// The features that make a person's expressions. Each is rigid, about the centre of the head, and
// already painted, except for the brows.
#pragma once

#include "assets/model.hpp"

namespace romp {

struct PersonFace {
    static PersonFace make();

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
