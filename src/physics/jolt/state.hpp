// The inside of `Physics`. Jolt's own saved state leaves out which bodies and joints exist and
// what they are like, so those are kept here as plain records from which they can be rebuilt.
#pragma once

#include "base/pool.hpp"
#include "base/table.hpp"
#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/impact_listener.hpp"
#include "physics/jolt/owner_filter.hpp"
#include "physics/jolt/shape_cache.hpp"
#include "physics/jolt/soft/soft_bodies.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

namespace romp {

struct Physics::State {
    struct BodyRecord {
        BodyId id = BodyId::none; ///< None while the slot is free.
        std::uint8_t generation = 0;
        jolt::ShapeCache::Key shape{};
        BodyTraits traits;
        /// The farthest that a tie has been from its centre of mass, since it last had no joints.
        float lever = 0;
        // These two are found again as it is rebuilt, so they aren't saved.
        int joint_count = 0;
        Vec3 own_inverse_inertia{};

        void fields(this auto& self, auto&& field) {
            field("id", self.id);
            field("generation", self.generation);
            field("shape", self.shape);
            field("traits", self.traits);
            field("lever", self.lever);
        }
    };

    struct JointRecord {
        BodyId parent = BodyId::none;
        BodyId child = BodyId::none;
        std::variant<JointLimits, Grip, Tie, Harness> kind;
        Muscle muscle;
        JPH::Ref<JPH::TwoBodyConstraint> built;

        void fields(this auto& self, auto&& field) {
            field("parent", self.parent);
            field("child", self.child);
            field("kind", self.kind);
            field("muscle", self.muscle);
        }
    };

    explicit State(const PhysicsOptions& options);
    /// Leaves Jolt with no bodies, and the records as they are.
    void reset_engine();
    /// Leaves Jolt with no joints, and only the bodies that are just as `wanted`. False if it has
    /// done nothing, because a reset would be better.
    bool keep_bodies_for(PooledList<BodyRecord>& wanted);

    /// These throw for an id that is stale.
    BodyRecord& record(BodyId id);
    JPH::Body& body(BodyId id);

    PooledSet<jolt::ShapeCache::Key> shapes_in_use() const;
    void set_lever(BodyId id, float lever);
    void build_body(BodyRecord& record, const Pose& pose, const Velocity& velocity);
    void build_joint(ConstraintId id, JointRecord& record);
    ConstraintId add_joint(JointRecord record);
    /// Counts a joint in, with 1, or out, with -1.
    void count_joint(const JointRecord& joint, int change);
    void find_lost();
    void wake_around(BodyId id);
    /// Each body added between steps makes the search tree deeper; this rebalances it if need be.
    void prepare_to_search();

    bool is_gripped(BodyId id);
    void step_soft_bodies();
    /// Cloth is found only by the queries that find triggers.
    std::vector<JPH::TransformedShape> cloth_seen(const Ignored& ignored);
    std::optional<Touch> cast_at_cloth(const Ray& ray, float reach, const Ignored& ignored);

    jolt::ImpactListener listener;
    jolt::Engine engine;
    jolt::ShapeCache shapes;
    jolt::SoftBodies soft;
    JPH::Ref<jolt::OwnerFilter> owner_filter;
    std::size_t unbalanced_bodies = 0;
    std::size_t movable_bodies = 0;
    std::uint64_t rearrangements = 0;
    bool pins_all = false;
    std::vector<ThingId> lost;

    PooledList<BodyRecord> bodies;
    std::vector<std::uint32_t> free_slots;
    Table<ConstraintId, JointRecord> joints;
    std::uint32_t joints_made = 0;
};

} // namespace romp
