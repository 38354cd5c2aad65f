// The nodes and springs of a soft body, worked out once for all bodies of that shape and weight.
#pragma once

#include "physics/body.hpp"
#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/SoftBody/SoftBodySharedSettings.h>

namespace romp::jolt {

struct Weave {
    static std::shared_ptr<const Weave> of(const Shape& shape, const BodyTraits& traits,
                                           ShapeCache& shapes);

    SoftForm form;
    JPH::Ref<JPH::SoftBodySharedSettings> springs;
    /// What the rigid body is built with.
    JPH::RefConst<JPH::Shape> shape;
    /// The nodes that are held in place while the rigid body isn't free to follow them.
    std::vector<std::uint32_t> pins;
    JPH::Vec3 centre;    ///< Of the nodes at rest.
    JPH::Vec3 size;      ///< Of the box round them.
    float node_mass = 0; ///< They all weigh the same.
    float node_area = 0; ///< Of cloth.
    float pitch = 0;     ///< About how fast a lump wobbles, in radians a second.
};

} // namespace romp::jolt
