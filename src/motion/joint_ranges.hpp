// How far each kind of joint turns.
#pragma once

#include "assets/anatomy.hpp"
#include "physics/body.hpp"

namespace romp {

/// Its friction is that for a creature of 70 kg.
JointLimits limits_of(const Anatomy& anatomy, Anatomy::Index bone);

} // namespace romp
