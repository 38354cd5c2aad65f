// `Physics`: rays, sweeps and overlaps. Jolt finds hits in the order of its search tree, which
// depends on history, so all of them are collected and ranked here.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <tuple>

namespace romp {
namespace {

using jolt::from;
using jolt::to;

class Ignoring final : public JPH::BodyFilter {
public:
    explicit Ignoring(const Ignored& ignored) : ignored_(ignored) {}

    bool ShouldCollideLocked(const JPH::Body& body) const override {
        using enum BodyTraits::Presence;
        const BodyTraits::Presence presence = jolt::Layers::presence_of(body.GetObjectLayer());
        const ThingId owner{static_cast<std::uint32_t>(body.GetUserData())};
        if (ignored_.all_that_is_loose && body.IsDynamic() && owner != ignored_.but_not) {
            return false;
        }
        return (presence == solid || (presence == trigger && !ignored_.triggers)) &&
               !std::ranges::binary_search(ignored_.things, owner);
    }

private:
    const Ignored& ignored_;
};

/// Looks no farther than just past the nearest hit so far, so that a tie is still seen.
class NearestHit final : public JPH::CastRayCollector {
public:
    void AddHit(const JPH::RayCastResult& hit) override {
        constexpr float margin = 1e-4f;
        if (!nearest || rank(hit) < rank(*nearest)) {
            nearest = hit;
            UpdateEarlyOutFraction(std::min(hit.mFraction + margin, GetEarlyOutFraction()));
        }
    }

    std::optional<JPH::RayCastResult> nearest;

private:
    static std::tuple<float, BodyId, JPH::uint32> rank(const JPH::RayCastResult& hit) {
        return {hit.mFraction, from(hit.mBodyID), hit.mSubShapeID2.GetValue()};
    }
};

class OnlyGround final : public JPH::ObjectLayerFilter {
public:
    bool ShouldCollide(JPH::ObjectLayer layer) const override {
        return layer == Conduct::ground_layer;
    }
};

class NearestFloor final : public JPH::CastShapeCollector {
public:
    void AddHit(const JPH::ShapeCastResult& hit) override {
        // The cosine of 50°.
        constexpr float steepest = 0.64f;
        const bool is_floor = normalized_or(-from(hit.mPenetrationAxis), {}).y >= steepest;
        // What it only just touches as it sets out has no normal, and Jolt gives the way it goes.
        const bool is_grazed = hit.mFraction == 0 && hit.mPenetrationDepth < 1e-3f;
        if (is_floor && !is_grazed && (!nearest || rank(hit) < rank(*nearest))) {
            nearest = hit;
        }
    }

    std::optional<JPH::ShapeCastResult> nearest;

private:
    static std::tuple<float, BodyId, JPH::uint32> rank(const JPH::ShapeCastResult& hit) {
        return {hit.mFraction, from(hit.mBodyID2), hit.mSubShapeID2.GetValue()};
    }
};

Touch touch_of(const Physics& physics, const JPH::CollideShapeResult& hit, float distance) {
    return {.body = from(hit.mBodyID2),
            .owner = physics.traits(from(hit.mBodyID2)).owner,
            .point = from(hit.mContactPointOn2),
            .normal = normalized_or(-from(hit.mPenetrationAxis), y_axis),
            .distance = distance};
}

PooledList<Touch>
deepest_with_each_body(const Physics& physics,
                       JPH::AllHitCollisionCollector<JPH::CollideShapeCollector>& found) {
    std::ranges::sort(found.mHits, {}, [](const auto& each) {
        return std::tuple(from(each.mBodyID2), -each.mPenetrationDepth,
                          each.mSubShapeID1.GetValue(), each.mSubShapeID2.GetValue());
    });
    PooledList<Touch> touches;
    for (const JPH::CollideShapeResult& hit : found.mHits) {
        if (touches.empty() || touches.back().body != from(hit.mBodyID2)) {
            touches.push_back(touch_of(physics, hit, hit.mPenetrationDepth));
        }
    }
    return touches;
}

JPH::Mat44 at_centre_of_mass(const JPH::Shape& shape, const Pose& pose) {
    return to(pose).PreTranslated(shape.GetCenterOfMass());
}

} // namespace

std::optional<Touch> Physics::cast_ray(const Ray& ray, float reach, const Ignored& ignored) const {
    state_->prepare_to_search();
    JPH::RayCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    NearestHit found;
    state_->engine.system().GetNarrowPhaseQueryNoLock().CastRay(
        {to(ray.origin), to(ray.direction * reach)}, settings, found, {}, {}, Ignoring(ignored));
    const float clear = reach * (found.nearest ? found.nearest->mFraction : 1);
    if (const auto cloth = state_->cast_at_cloth(ray, clear, ignored); cloth || !found.nearest) {
        return cloth;
    }
    const JPH::RayCastResult& hit = *found.nearest;
    const BodyId body = from(hit.mBodyID);
    const Vec3 point = ray.at(hit.mFraction * reach);
    const Vec3 normal =
        from(state_->body(body).GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, to(point)));
    const bool from_behind = hit.mFraction > 0 && glm::dot(normal, ray.direction) > 0;
    return Touch{.body = body,
                 .owner = traits(body).owner,
                 .point = point,
                 .normal = from_behind ? -normal : normal,
                 .distance = hit.mFraction * reach};
}

std::optional<Touch> Physics::cast_shape(const Shape& shape, const Pose& from, Vec3 travel,
                                         const Ignored& ignored) const {
    state_->prepare_to_search();
    const JPH::Shape& built = *state_->shapes.get(shape).built;
    JPH::AllHitCollisionCollector<JPH::CastShapeCollector> found;
    state_->engine.system().GetNarrowPhaseQueryNoLock().CastShape(
        {&built, JPH::Vec3::sOne(), at_centre_of_mass(built, from), to(travel)}, {},
        JPH::Vec3::sZero(), found, {}, {}, Ignoring(ignored));
    if (!found.HadHit()) {
        return std::nullopt;
    }
    const auto& hit = *std::ranges::min_element(found.mHits, {}, [](const auto& each) {
        return std::tuple(each.mFraction, jolt::from(each.mBodyID2), each.mSubShapeID1.GetValue(),
                          each.mSubShapeID2.GetValue());
    });
    return touch_of(*this, hit, hit.mFraction * glm::length(travel));
}

std::optional<Touch> Physics::cast_down(BodyId body, Vec3 from, float depth,
                                        const Ignored& ignored) const {
    state_->prepare_to_search();
    const jolt::ShapeCache::Entry& whole = state_->shapes.at(state_->record(body).shape);
    const JPH::Shape& built = whole.description.size() == 1
                                  ? *whole.built
                                  : *state_->shapes.get({whole.description.front()}).built;
    const JPH::PhysicsSystem& system = state_->engine.system();
    // Otherwise a wall that it starts in has any normal at all, and may pass for a floor.
    JPH::ShapeCastSettings settings;
    settings.mReturnDeepestPoint = true;
    NearestFloor found;
    system.GetNarrowPhaseQueryNoLock().CastShape(
        {&built, JPH::Vec3::sOne(), at_centre_of_mass(built, {from}), to(-y_axis * depth)},
        settings, JPH::Vec3::sZero(), found, {},
        system.GetDefaultLayerFilter(state_->body(body).GetObjectLayer()), Ignoring(ignored));
    return found.nearest.transform([&](const JPH::ShapeCastResult& hit) {
        return touch_of(*this, hit, hit.mFraction * depth);
    });
}

PooledList<Touch> Physics::overlaps(const Shape& shape, const Pose& pose,
                                    const Ignored& ignored) const {
    state_->prepare_to_search();
    const JPH::Shape& built = *state_->shapes.get(shape).built;
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
    state_->engine.system().GetNarrowPhaseQueryNoLock().CollideShape(
        &built, JPH::Vec3::sOne(), at_centre_of_mass(built, pose), {}, JPH::Vec3::sZero(), found,
        {}, {}, Ignoring(ignored));
    for (const JPH::TransformedShape& cloth : state_->cloth_seen(ignored)) {
        cloth.CollideShape(&built, JPH::Vec3::sOne(), at_centre_of_mass(built, pose), {},
                           JPH::Vec3::sZero(), found);
    }
    return deepest_with_each_body(*this, found);
}

PooledList<Touch> Physics::overlaps(BodyId body, float margin) const {
    state_->prepare_to_search();
    const JPH::Body& built = state_->body(body);
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = margin;
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
    // The lawn is under everything, and only costs time.
    const Ignored ignored(std::array{traits(body).owner, ThingId::none});
    state_->engine.system().GetNarrowPhaseQueryNoLock().CollideShape(
        built.GetShape(), JPH::Vec3::sOne(), built.GetCenterOfMassTransform(), settings,
        JPH::Vec3::sZero(), found, {}, {}, Ignoring(ignored));
    return deepest_with_each_body(*this, found);
}

float Physics::ground_height(Vec3 point) const {
    constexpr float highest = 128;
    state_->prepare_to_search();
    NearestHit found;
    state_->engine.system().GetNarrowPhaseQueryNoLock().CastRay(
        {{point.x, highest, point.z}, {0, -2 * highest, 0}}, {}, found, {}, OnlyGround());
    return found.nearest ? highest * (1 - 2 * found.nearest->mFraction) : 0;
}

std::optional<Touch> Physics::cast_ray_at(const Shape& shape, const Pose& pose, const Ray& ray,
                                          float reach) const {
    const JPH::Shape& built = *state_->shapes.get(shape).built;
    const JPH::Mat44 placed = at_centre_of_mass(built, pose);
    const JPH::RayCast local = JPH::RayCast{to(ray.origin), to(ray.direction * reach)}.Transformed(
        placed.InversedRotationTranslation());
    JPH::RayCastResult hit;
    if (!built.CastRay(local, {}, hit)) {
        return std::nullopt;
    }
    const JPH::Vec3 normal =
        built.GetSurfaceNormal(hit.mSubShapeID2, local.GetPointOnRay(hit.mFraction));
    return Touch{.point = ray.at(hit.mFraction * reach),
                 .normal = from(placed.Multiply3x3(normal)),
                 .distance = hit.mFraction * reach};
}

} // namespace romp
