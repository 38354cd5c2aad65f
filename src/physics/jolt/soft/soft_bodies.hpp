// All the soft bodies of one `Physics`. They step one after another, in order of id, once the rigid
// bodies have, so the number of threads can't matter.
#pragma once

#include "physics/jolt/soft/flesh.hpp"

#include <map>

namespace romp::jolt {

struct SoftBodies {
    /// Made once for each shape, softness and mass that is in use.
    std::shared_ptr<const Weave> weave(const ShapeCache::Entry& shape, const BodyTraits& traits,
                                       ShapeCache& shapes);
    /// Null for a body that isn't soft.
    Flesh* find(BodyId id);

    void save(SnapshotWriter& out, JPH::StateRecorder& recorder) const;
    /// The same bodies must be here.
    void load(SnapshotReader& in, JPH::StateRecorder& recorder);

    std::map<BodyId, Flesh> flesh;
    Air air;

private:
    std::map<std::uint64_t, std::shared_ptr<const Weave>> weaves_;
};

} // namespace romp::jolt
