// `Physics`: what is in a box, and the triangles that it is made of.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

namespace romp {

PooledList<BodyId> Physics::bodies_within(const Bounds& bounds) const {
    state_->prepare_to_search();
    const JPH::AABox box(jolt::to(bounds.low), jolt::to(bounds.high));
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> found;
    state_->engine.system().GetBroadPhaseQuery().CollideAABox(box, found);
    PooledList<BodyId> bodies;
    for (const JPH::BodyID& hit : found.mHits) {
        const JPH::Body& body = state_->body(jolt::from(hit));
        // The search tree's boxes may have grown with its history, so each body's own decides.
        if (body.IsRigidBody() && body.GetWorldSpaceBounds().Overlaps(box) &&
            jolt::Layers::presence_of(body.GetObjectLayer()) == BodyTraits::Presence::solid) {
            bodies.push_back(jolt::from(hit));
        }
    }
    std::ranges::sort(bodies);
    return bodies;
}

std::uint64_t Physics::shape_hash(BodyId body) const {
    return std::to_underlying(state_->record(body).shape);
}

void Physics::trace_surface(BodyId body, const Bounds& near, const SurfaceSink& sink) const {
    constexpr int batch = 64;
    const JPH::AABox box(jolt::to(near.low), jolt::to(near.high));
    JPH::AllHitCollisionCollector<JPH::TransformedShapeCollector> solids;
    state_->body(body).GetTransformedShape().CollectTransformedShapes(box, solids);
    PooledList<Vec3> corners;
    for (const JPH::TransformedShape& solid : solids.mHits) {
        JPH::Shape::GetTrianglesContext context;
        solid.GetTrianglesStart(context, box, JPH::Vec3::sZero());
        std::array<JPH::Float3, std::size_t{3} * batch> next{};
        corners.clear();
        while (const int count = solid.GetTrianglesNext(context, batch, next.data())) {
            for (const JPH::Float3& corner : std::span(next).first(std::size_t{3} * count)) {
                corners.emplace_back(corner.x, corner.y, corner.z);
            }
        }
        sink(corners, solid.mShape->GetType() == JPH::EShapeType::Convex);
    }
}

} // namespace romp
