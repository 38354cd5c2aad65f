// Jolt's form of a grid of heights.
#pragma once

#include "physics/shape.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

namespace romp::jolt {

JPH::ShapeSettings::ShapeResult build_field(const Solid& solid);

} // namespace romp::jolt
