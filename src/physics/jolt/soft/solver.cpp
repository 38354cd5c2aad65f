#include "physics/jolt/soft/solver.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyContactListener.h>
#include <Jolt/Physics/SoftBody/SoftBodyManifold.h>

namespace romp::jolt {
namespace {

JPH::SoftBodyMotionProperties& motion_of(JPH::Body& soft) {
    // NOLINTNEXTLINE(*-static-cast-downcast): Jolt has no type information.
    return static_cast<JPH::SoftBodyMotionProperties&>(*soft.GetMotionProperties());
}

/// Lets in one body at a time, and afterwards sees to those that were touched.
class Usher final : public JPH::SoftBodyContactListener {
public:
    Usher(const Meeting& meeting, Nodes nodes) : meeting_(meeting), nodes_(nodes) {}

    JPH::SoftBodyValidateResult
    OnSoftBodyContactValidate(const JPH::Body& /*soft*/, const JPH::Body& other,
                              JPH::SoftBodyContactSettings& settings) override {
        if (!meeting_.wakes_sleepers && !other.IsActive()) {
            settings.mInvMassScale2 = 0;
            settings.mInvInertiaScale2 = 0;
        }
        return &other == awaited ? JPH::SoftBodyValidateResult::AcceptContact
                                 : JPH::SoftBodyValidateResult::RejectContact;
    }

    void OnSoftBodyContactAdded(const JPH::Body& soft,
                                const JPH::SoftBodyManifold& manifold) override {
        for (const JPH::Body* body : meeting_.bodies) {
            JPH::Vec3 points = JPH::Vec3::sZero();
            JPH::Vec3 normals = JPH::Vec3::sZero();
            float count = 0;
            for (auto [node, start] : std::views::zip(nodes_, meeting_.starts)) {
                if (manifold.GetContactBodyID(node) == body->GetID()) {
                    stick(node, start + body->GetPointVelocity(soft.GetPosition() + start) *
                                            tick_seconds);
                    points += node.mPosition;
                    normals += manifold.GetContactNormal(node);
                    ++count;
                }
            }
            if (count > 0) {
                const JPH::Vec3 point = soft.GetPosition() + points / count;
                const JPH::Vec3 normal = normals.NormalizedOr(-JPH::Vec3::sAxisY());
                const JPH::Vec3 closing =
                    meeting_.frame.GetPointVelocity(point) - body->GetPointVelocity(point);
                brushes.push_back({body, point, normal, closing.Dot(normal)});
            }
        }
    }

    const JPH::Body* awaited = nullptr;
    PooledList<Brush> brushes;

private:
    /// Jolt's friction slows a node but never holds it, so whatever leans on it would creep.
    void stick(JPH::SoftBodyVertex& node, JPH::Vec3Arg stuck) const {
        const JPH::Vec3 normal = node.mCollisionPlane.GetNormal();
        const JPH::Vec3 moved = node.mPosition - stuck;
        const JPH::Vec3 slid = moved - normal * normal.Dot(moved);
        if (slid.Length() < meeting_.sticking_speed * tick_seconds) {
            node.mPosition -= slid;
        }
    }

    const Meeting& meeting_;
    Nodes nodes_;
};

} // namespace

Nodes nodes_of(JPH::Body& soft) {
    JPH::Array<JPH::SoftBodyVertex>& vertices = motion_of(soft).GetVertices();
    return {vertices.data(), vertices.size()};
}

// These are the steps of Jolt's own `CustomUpdate`.
PooledList<Brush> solve(const Engine& engine, JPH::Body& soft, const Meeting& meeting) {
    const JPH::PhysicsSystem& system = engine.system();
    JPH::SoftBodyMotionProperties& motion = motion_of(soft);
    Usher usher(meeting, nodes_of(soft));
    JPH::SoftBodyUpdateContext context;
    motion.InitializeUpdateContext(tick_seconds, soft, system, context);
    context.mContactListener = &usher;

    // Jolt searches one radius beyond the nodes, so that is stretched to take in the meeting.
    const float radius = motion.GetVertexRadius();
    JPH::AABox searched = motion.GetLocalBounds();
    searched.Translate(soft.GetPosition());
    const JPH::Vec3 beyond =
        JPH::Vec3::sMax(meeting.around.mMax - searched.mMax, searched.mMin - meeting.around.mMin);
    motion.SetVertexRadius(std::max(beyond.ReduceMax(), 0.0f) + 0.01f);
    for (const JPH::Body* body : meeting.bodies) {
        usher.awaited = body;
        motion.DetermineCollidingShapes(context, system, system.GetBodyLockInterfaceNoLock());
    }
    motion.SetVertexRadius(radius);

    using enum JPH::SoftBodyMotionProperties::EStatus;
    while (motion.ParallelUpdate(context, system.GetPhysicsSettings()) == DidWork) {
    }
    motion.UpdateRigidBodyVelocities(context, engine.bodies());
    soft.SetPositionAndRotationInternal(soft.GetPosition() + context.mDeltaPosition,
                                        JPH::Quat::sIdentity());
    return std::move(usher.brushes);
}

} // namespace romp::jolt
