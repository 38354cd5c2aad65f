// Jolt's form of each shape, built once and shared by every body that has it.
#pragma once

#include "physics/shape.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <unordered_map>

namespace romp::jolt {

class ShapeCache {
public:
    /// The hash of a shape's description.
    enum class Key : std::uint64_t {};

    struct Entry {
        Key key;
        Shape description;
        JPH::RefConst<JPH::Shape> built;
    };

    const Entry& get(const Shape& shape);
    const Entry& at(Key key) const { return entries_.at(key); }

private:
    std::unordered_map<Key, Entry> entries_;
};

} // namespace romp::jolt
