// The part of a `Reel` that films how soft things were bent. One at rest costs nothing.
#pragma once

#include "base/pool.hpp"
#include "world/things.hpp"

#include <glm/gtc/type_precision.hpp>

namespace romp {

class SoftReel {
public:
    /// Adds a frame.
    void film(const Things& things, const Physics& physics);
    /// Frames count from 0.
    Table<ThingId, SoftPose> play(std::size_t frame) const;
    std::size_t bytes() const { return bytes_; }

private:
    /// How a thing was from one frame until its next take. With no form, it was hard or gone.
    struct Take {
        std::size_t frame = 0;
        std::shared_ptr<const SoftForm> form;
        /// How far each node was from its rest, in millimetres.
        PooledList<glm::i16vec3> offsets;
    };

    void add(ThingId id, Take take);

    PooledMap<ThingId, PooledList<Take>> takes_;
    std::size_t frames_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace romp
