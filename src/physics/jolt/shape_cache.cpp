#include "physics/jolt/shape_cache.hpp"

#include "base/snapshot.hpp"
#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/height_field.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <bit>
#include <stdexcept>

namespace romp::jolt {
namespace {

JPH::RefConst<JPH::Shape> checked(const JPH::ShapeSettings::ShapeResult& result) {
    if (result.HasError()) {
        throw std::invalid_argument("a shape can't be made solid: " +
                                    std::string(result.GetError()));
    }
    return result.Get().GetPtr();
}

/// A hull that has been squashed too small for Jolt becomes a small box.
JPH::RefConst<JPH::Shape> build_hull(const Solid& solid) {
    constexpr float least_half_size = 0.002f;
    JPH::ConvexHullShapeSettings hull;
    hull.mMaxConvexRadius = solid.rounding;
    Bounds bounds;
    for (const Vec3 point : solid.points) {
        hull.mPoints.push_back(to(point));
        bounds.add(point);
    }
    const JPH::ShapeSettings::ShapeResult result = hull.Create();
    if (!result.HasError() || bounds.empty()) {
        return checked(result);
    }
    const JPH::Vec3 half = to(glm::max(bounds.size() / 2.0f, least_half_size));
    return checked(
        JPH::RotatedTranslatedShapeSettings(to(bounds.centre()), JPH::Quat::sIdentity(),
                                            checked(JPH::BoxShapeSettings(half, 0).Create()))
            .Create());
}

std::uint64_t key_of_hull(const Solid& solid) {
    return hash_of(std::as_bytes(std::span(solid.points)),
                   std::bit_cast<std::uint32_t>(solid.rounding));
}

} // namespace

JPH::RefConst<JPH::Shape> ShapeCache::build(const Solid& solid) {
    const Vec3 half = solid.half_size;
    switch (solid.kind) {
    case Solid::Kind::box:
        return checked(JPH::BoxShapeSettings(to(half), solid.rounding).Create());
    case Solid::Kind::sphere:
        return checked(JPH::SphereShapeSettings(half.x).Create());
    case Solid::Kind::capsule:
        return checked(JPH::CapsuleShapeSettings(half.y - half.x, half.x).Create());
    case Solid::Kind::cylinder:
        return checked(JPH::CylinderShapeSettings(half.y, half.x, solid.rounding).Create());
    case Solid::Kind::ground:
        return checked(JPH::PlaneShapeSettings({JPH::Vec3::sAxisY(), 0}, nullptr, half.x).Create());
    case Solid::Kind::mesh:
        return checked(JPH::ScaledShapeSettings(meshes_.at(solid.triangles), to(half)).Create());
    case Solid::Kind::field:
        return checked(build_field(solid));
    case Solid::Kind::hull:
        break;
    }
    const std::uint64_t key = key_of_hull(solid);
    const auto found = hulls_.find(key);
    return found != hulls_.end() ? found->second
                                 : hulls_.emplace(key, build_hull(solid)).first->second;
}

// Jolt reduces a compound of one solid to that solid.
JPH::RefConst<JPH::Shape> ShapeCache::build(const Shape& shape) {
    JPH::StaticCompoundShapeSettings compound;
    for (const Solid& solid : shape) {
        compound.AddShape(to(solid.pose.position), to(solid.pose.rotation), build(solid));
    }
    return checked(compound.Create());
}

const ShapeCache::Entry& ShapeCache::get(const Shape& shape) {
    SnapshotWriter out(SnapshotWriter::Purpose::restoring, std::move(described_));
    out.write(shape);
    described_ = std::move(out).bytes();
    const Key key{hash_of(described_)};
    const auto found = entries_.find(key);
    return found != entries_.end()
               ? found->second
               : entries_.emplace(key, Entry{key, shape, build(shape), described_}).first->second;
}

void ShapeCache::save_one(SnapshotWriter& out, Key key) const {
    if (!out.is_for_hashing()) {
        out.write(key);
    }
    out.write_bytes(at(key).saved.data(), at(key).saved.size());
}

void ShapeCache::load_one(SnapshotReader& in) {
    const auto known = entries_.find(in.read<Key>());
    if (known != entries_.end() && known->second.saved.size() <= in.rest().size()) {
        in = SnapshotReader(in.rest().subspan(known->second.saved.size()));
    } else {
        get(in.read<Shape>());
    }
}

void ShapeCache::keep_only(const PooledSet<Key>& wanted) {
    std::erase_if(entries_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    std::erase_if(hulls_, [](const auto& hull) { return hull.second->GetRefCount() == 1; });
    thinned_size_ = entries_.size();
}

} // namespace romp::jolt

romp::ReadySolid romp::ReadySolid::from(Solid solid) {
    if (solid.kind != Solid::Kind::hull) {
        return {std::move(solid)};
    }
    const jolt::Registration registration;
    auto built = std::make_shared<const Built>(jolt::key_of_hull(solid), jolt::build_hull(solid));
    return {std::move(solid), std::move(built)};
}
