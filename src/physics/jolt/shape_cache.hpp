// Jolt's form of each shape, built once and shared by every body that has it.
#pragma once

#include "base/pool.hpp"
#include "physics/ready_solid.hpp"
#include "physics/triangle_mesh.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <unordered_map>

struct romp::TriangleMesh::Built {
    JPH::RefConst<JPH::Shape> shape;
};

struct romp::ReadySolid::Built {
    std::uint64_t key = 0;
    JPH::RefConst<JPH::Shape> shape;
};

namespace romp::jolt {

class ShapeCache {
public:
    /// The hash of a shape's description.
    enum class Key : std::uint64_t {};

    struct Entry {
        Key key;
        Shape description;
        JPH::RefConst<JPH::Shape> built;
        Bytes saved; ///< The description, as a snapshot has it.
    };

    void learn(const TriangleMesh& mesh) { meshes_.try_emplace(mesh.key, mesh.built->shape); }
    void learn(const ReadySolid::Built& hull) { hulls_.try_emplace(hull.key, hull.shape); }
    const Entry& get(const Shape& shape);
    const Entry& at(Key key) const { return entries_.at(key); }

    void save_one(SnapshotWriter& out, Key key) const;
    /// It skips over one that it has already.
    void load_one(SnapshotReader& in);

    /// It has doubled since it was last thinned, and by enough to be worth a look at every body.
    bool is_overgrown(std::size_t bodies) const {
        return entries_.size() > 2 * thinned_size_ + 256 + bodies / 8;
    }
    void keep_only(const PooledSet<Key>& wanted);

private:
    JPH::RefConst<JPH::Shape> build(const Solid& solid);
    JPH::RefConst<JPH::Shape> build(const Shape& shape);

    std::unordered_map<MeshKey, JPH::RefConst<JPH::Shape>> meshes_;
    /// The parts of a broken prop are put together again and again, in ever smaller sets.
    std::unordered_map<std::uint64_t, JPH::RefConst<JPH::Shape>> hulls_;
    std::unordered_map<Key, Entry> entries_;
    Bytes described_; ///< Kept for its memory.
    std::size_t thinned_size_ = 0;
};

} // namespace romp::jolt
