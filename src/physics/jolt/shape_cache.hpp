// Jolt's form of each shape, built once and shared by every body that has it.
#pragma once

#include "physics/shape.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <set>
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

    /// It has doubled since it was last thinned.
    bool is_overgrown() const { return entries_.size() > 2 * thinned_size_ + 256; }
    void keep_only(const std::set<Key>& wanted);

private:
    std::unordered_map<Key, Entry> entries_;
    std::size_t thinned_size_ = 0;
};

} // namespace romp::jolt
