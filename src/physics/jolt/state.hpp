// The inside of `Physics`. Jolt's own saved state leaves out which bodies and joints exist and
// what they are like, so those are kept here as plain records from which they can be rebuilt.
#pragma once

#include "base/table.hpp"
#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/impact_listener.hpp"
#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>

namespace romp {

struct Physics::State {
    struct BodyRecord {
        BodyId id = BodyId::none; ///< None while the slot is free.
        std::uint8_t generation = 0;
        jolt::ShapeCache::Key shape{};
        BodyTraits traits;

        void fields(this auto& self, auto&& field) {
            field("id", self.id);
            field("generation", self.generation);
            field("shape", self.shape);
            field("traits", self.traits);
        }
    };

    struct JointRecord {
        BodyId parent = BodyId::none;
        BodyId child = BodyId::none;
        std::variant<JointLimits, Grip> kind;
        JPH::Ref<JPH::SixDOFConstraint> built;

        void fields(this auto& self, auto&& field) {
            field("parent", self.parent);
            field("child", self.child);
            field("kind", self.kind);
        }
    };

    explicit State(const PhysicsOptions& options);

    /// These throw for an id that is stale.
    BodyRecord& record(BodyId id);
    JPH::Body& body(BodyId id);

    void build_body(const BodyRecord& record, const Pose& pose, const Velocity& velocity);
    void build_joint(JointId id, JointRecord& record);
    JointId add_joint(JointRecord record);
    void wake_around(BodyId id);
    /// Each body added between steps makes the search tree deeper; this rebalances it if need be.
    void prepare_to_search();

    jolt::ImpactListener listener;
    jolt::Engine engine;
    jolt::ShapeCache shapes;
    JPH::Ref<JPH::GroupFilter> limb_filter;
    std::size_t unbalanced_bodies = 0;

    std::vector<BodyRecord> bodies;
    std::vector<std::uint32_t> free_slots;
    Table<JointId, JointRecord> joints;
    std::uint32_t joints_made = 0;
};

} // namespace romp
