// `Physics`: making, moving and stepping bodies.
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

namespace romp {
namespace {

using jolt::from;
using jolt::to;

std::uint64_t user_data_of(const BodyTraits& traits) {
    return std::to_underlying(traits.owner) |
           (traits.conduct.listens ? jolt::ImpactListener::listens : 0);
}

JPH::EMotionType motion_type_of(const BodyTraits& traits) {
    if (traits.motion == BodyTraits::Motion::guided) {
        return JPH::EMotionType::Kinematic;
    }
    return traits.is_loose() ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static;
}

} // namespace

Physics::State::State(const PhysicsOptions& options)
    : engine(options), owner_filter(new jolt::OwnerFilter) {
    engine.system().SetContactListener(&listener);
}

void Physics::State::reset_engine() {
    soft.flesh.clear();
    engine.reset();
    engine.system().SetContactListener(&listener);
    listener.clear();
    owner_filter->clear();
    ++rearrangements;
    unbalanced_bodies = 0;
    movable_bodies = 0;
}

Physics::State::BodyRecord& Physics::State::record(BodyId id) {
    const std::size_t slot = to(id).GetIndex();
    if (slot >= bodies.size() || bodies[slot].id != id) {
        throw std::out_of_range("a body was used after it was removed");
    }
    return bodies[slot];
}

JPH::Body& Physics::State::body(BodyId id) {
    return *engine.system().GetBodyLockInterfaceNoLock().TryGetBody(to(record(id).id));
}

// A small body at the end of a long lever makes the solver's sums lose all precision, and then
// blow up. So it is made as hard to spin as if a little of its mass lay along the lever.
void Physics::State::set_lever(BodyId id, float lever) {
    constexpr float share_of_mass = 1.0f / 20;
    BodyRecord& found = record(id);
    found.lever = lever;
    if (found.traits.is_loose()) {
        const float least = std::max(share_of_mass * found.traits.mass * lever * lever, 1e-20f);
        JPH::MotionProperties& motion = *body(id).GetMotionProperties();
        motion.SetInverseInertia(to(glm::min(found.own_inverse_inertia, 1 / least)),
                                 motion.GetInertiaRotation());
    }
}

void Physics::State::build_body(BodyRecord& record, const Pose& pose, const Velocity& velocity) {
    using enum BodyTraits::Motion;
    const BodyTraits& traits = record.traits;
    JPH::BodyCreationSettings settings(shapes.at(record.shape).built, to(pose.position),
                                       to(pose.rotation), motion_type_of(traits),
                                       jolt::Layers::of(traits));
    settings.mUserData = user_data_of(traits);
    settings.mGravityFactor = traits.conduct.gravity_factor;
    settings.mFriction = traits.friction;
    settings.mRestitution = traits.bounce;
    settings.mLinearDamping = traits.drag.linear;
    settings.mAngularDamping = traits.drag.angular;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = traits.mass;
    settings.mInertiaMultiplier = traits.inertia_scale;
    if (traits.motion == upright) {
        using enum JPH::EAllowedDOFs;
        settings.mAllowedDOFs = TranslationX | TranslationY | TranslationZ;
    }
    if (traits.motion == fast) {
        settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
    }
    if (traits.part != traits.parent_part) {
        settings.mCollisionGroup.SetGroupFilter(owner_filter);
    }
    settings.mCollisionGroup.SetGroupID(std::to_underlying(traits.owner));
    settings.mCollisionGroup.SetSubGroupID(jolt::OwnerFilter::sub_group(traits));

    const auto weave = traits.soft ? soft.weave(shapes.at(record.shape), traits, shapes) : nullptr;
    if (weave) {
        settings.SetShape(weave->shape);
    }

    JPH::Body* built = engine.bodies().CreateBodyWithID(to(record.id), settings);
    if (traits.motion != fixed) {
        built->SetLinearVelocityClamped(to(velocity.linear));
        built->SetAngularVelocityClamped(to(velocity.angular));
    }
    if (traits.is_loose()) {
        record.own_inverse_inertia =
            from(built->GetMotionProperties()->GetInverseInertiaDiagonal());
        set_lever(record.id, record.lever);
    }
    if (pins_all && traits.is_loose() && !traits.soft) {
        built->SetMotionType(JPH::EMotionType::Kinematic);
    }
    engine.bodies().AddBody(built->GetID(), JPH::EActivation::Activate);
    if (weave) {
        soft.flesh.try_emplace(record.id, engine, *built, traits, weave);
    }
    ++unbalanced_bodies;
    ++rearrangements;
    movable_bodies += traits.motion == fixed ? 0 : 1;
}

void Physics::State::prepare_to_search() {
    constexpr std::size_t tolerated = 64;
    if (unbalanced_bodies <= tolerated) {
        return;
    }
    if (std::exchange(unbalanced_bodies, 0) > bodies.size() / 4) {
        engine.system().OptimizeBroadPhase();
    } else {
        engine.mend_trees();
    }
}

void Physics::State::wake_around(BodyId id) {
    // Nothing sleeps while a level is brought in or built, and a search for each thing would be
    // slow.
    if (movable_bodies == engine.system().GetNumActiveBodies(JPH::EBodyType::RigidBody)) {
        return;
    }
    prepare_to_search();
    JPH::AABox around = body(id).GetWorldSpaceBounds();
    around.ExpandBy(JPH::Vec3::sReplicate(0.05f));
    // The search tree's boxes depend on its history, so the bodies' own boxes decide.
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
    engine.system().GetBroadPhaseQuery().CollideAABox(around, near);
    for (const JPH::BodyID other : near.mHits) {
        if (body(from(other)).GetWorldSpaceBounds().Overlaps(around)) {
            engine.bodies().ActivateBody(other);
        }
    }
}

Physics::Physics(const PhysicsOptions& options) : state_(std::make_unique<State>(options)) {}

Physics::~Physics() = default;

void Physics::clear() {
    state_->joints = {};
    state_->bodies.clear();
    state_->free_slots.clear();
    state_->lost.clear();
    state_->engine.layers().let_all_collide();
    state_->reset_engine();
}

void Physics::learn(const TriangleMesh& mesh) {
    if (mesh.key != MeshKey::none) {
        state_->shapes.learn(mesh);
    }
}

void Physics::learn(const ReadySolid& solid) {
    if (solid.built) {
        state_->shapes.learn(*solid.built);
    }
}

BodyId Physics::add_body(const Shape& shape, const BodyTraits& traits, const Pose& pose,
                         const Velocity& velocity) {
    if (body_count() == most_bodies) {
        throw std::length_error("there is no room for another body");
    }
    const auto key = state_->shapes.get(shape).key;
    if (state_->free_slots.empty()) {
        state_->free_slots.push_back(static_cast<std::uint32_t>(state_->bodies.size()));
        state_->bodies.emplace_back();
    }
    const std::uint32_t slot = state_->free_slots.back();
    state_->free_slots.pop_back();

    State::BodyRecord& record = state_->bodies[slot];
    record.id = from(JPH::BodyID(slot, ++record.generation));
    record.shape = key;
    record.traits = traits;
    state_->build_body(record, pose, velocity);
    if (!traits.is_loose() && traits.owner != ThingId::none) {
        state_->wake_around(record.id);
    }
    return record.id;
}

void Physics::remove_body(BodyId body) {
    if (state_->record(body).joint_count > 0) {
        for (const ConstraintId id : state_->joints.ids()) {
            const State::JointRecord& joint = state_->joints.at(id);
            if (joint.parent == body || joint.child == body) {
                remove_joint(id);
            }
        }
    }
    state_->wake_around(body);
    ++state_->rearrangements;
    state_->soft.flesh.erase(body);
    state_->engine.bodies().RemoveBody(to(body));
    state_->engine.bodies().DestroyBody(to(body));
    State::BodyRecord& record = state_->record(body);
    state_->movable_bodies -= record.traits.motion == BodyTraits::Motion::fixed ? 0 : 1;
    record = {.generation = record.generation};
    state_->free_slots.push_back(to(body).GetIndex());
}

bool Physics::has_body(BodyId body) const {
    const std::size_t slot = to(body).GetIndex();
    return slot < state_->bodies.size() && state_->bodies[slot].id == body;
}

std::size_t Physics::body_count() const {
    return state_->bodies.size() - state_->free_slots.size();
}

std::size_t Physics::awake_count() const {
    return state_->engine.system().GetNumActiveBodies(JPH::EBodyType::RigidBody);
}

PooledList<ThingId> Physics::restless_things() const {
    const JPH::PhysicsSystem& system = state_->engine.system();
    PooledList<ThingId> owners;
    for (const JPH::BodyID body :
         std::span(system.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody), awake_count())) {
        owners.push_back(traits(from(body)).owner);
    }
    for (const auto& [body, flesh] : state_->soft.flesh) {
        owners.push_back(traits(body).owner);
    }
    return owners;
}

std::uint64_t Physics::rearrangements() const {
    return state_->rearrangements;
}

const BodyTraits& Physics::traits(BodyId body) const {
    return state_->record(body).traits;
}

const Shape& Physics::shape(BodyId body) const {
    return state_->shapes.at(state_->record(body).shape).description;
}

Pose Physics::pose(BodyId body) const {
    const JPH::Body& found = state_->body(body);
    return {from(found.GetPosition()), from(found.GetRotation())};
}

Vec3 Physics::centre_of_mass(BodyId body) const {
    return from(state_->body(body).GetCenterOfMassPosition());
}

Velocity Physics::velocity(BodyId body) const {
    const JPH::Body& found = state_->body(body);
    return {from(found.GetLinearVelocity()), from(found.GetAngularVelocity())};
}

bool Physics::is_asleep(BodyId body) const {
    return !state_->body(body).IsActive();
}

void Physics::set_pose(BodyId body, const Pose& pose) {
    state_->wake_around(body);
    state_->engine.bodies().SetPositionAndRotation(to(body), to(pose.position), to(pose.rotation),
                                                   JPH::EActivation::Activate);
    if (jolt::Flesh* flesh = state_->soft.find(body)) {
        flesh->catch_up();
    }
    if (!traits(body).is_loose()) {
        ++state_->unbalanced_bodies;
        ++state_->rearrangements;
        state_->wake_around(body);
    }
}

void Physics::set_velocity(BodyId body, const Velocity& velocity) {
    state_->engine.bodies().SetLinearAndAngularVelocity(to(state_->record(body).id),
                                                        to(velocity.linear), to(velocity.angular));
    if (jolt::Flesh* flesh = state_->soft.find(body)) {
        flesh->rouse();
    }
}

void Physics::nudge(BodyId body, const Pose& pose) {
    state_->rearrangements += state_->body(body).IsStatic() ? 1 : 0;
    state_->engine.bodies().SetPositionAndRotation(to(state_->record(body).id), to(pose.position),
                                                   to(pose.rotation), JPH::EActivation::Activate);
}

void Physics::set_shape(BodyId body, const Shape& shape) {
    const jolt::ShapeCache::Entry& entry = state_->shapes.get(shape);
    state_->record(body).shape = entry.key;
    state_->engine.bodies().SetShape(to(body), entry.built, false, JPH::EActivation::Activate);
}

void Physics::set_friction(BodyId body, float friction) {
    state_->record(body).traits.friction = friction;
    state_->body(body).SetFriction(friction);
}

void Physics::set_drag(BodyId body, Drag drag) {
    state_->record(body).traits.drag = drag;
    JPH::MotionProperties& motion = *state_->body(body).GetMotionProperties();
    motion.SetLinearDamping(drag.linear);
    motion.SetAngularDamping(drag.angular);
}

void Physics::set_conduct(BodyId body, const Conduct& conduct) {
    BodyTraits& traits = state_->record(body).traits;
    const Conduct before = std::exchange(traits.conduct, conduct);
    state_->body(body).SetUserData(user_data_of(traits));
    if (conduct.gravity_factor != before.gravity_factor) {
        const jolt::Flesh* flesh = state_->soft.find(body);
        state_->engine.bodies().SetGravityFactor(
            to(body), flesh != nullptr && flesh->floats() ? 0 : conduct.gravity_factor);
        wake(body);
    }
    if (conduct.layer != before.layer || conduct.bursts != before.bursts) {
        state_->engine.bodies().SetObjectLayer(to(body), jolt::Layers::of(traits));
    }
    if (conduct.layer != before.layer) {
        state_->wake_around(body);
    }
}

void Physics::set_layers_collide(int first, int second, bool collide) {
    if (!state_->engine.layers().set_collide(first, second, collide)) {
        return;
    }
    for (const State::BodyRecord& record : state_->bodies) {
        const int layer = record.traits.conduct.layer;
        if (record.id != BodyId::none && (layer == first || layer == second)) {
            wake(record.id);
        }
    }
}

void Physics::pin_all() {
    state_->pins_all = true;
}

void Physics::pin(BodyId body, bool pinned) {
    const auto type = pinned ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic;
    if (const BodyTraits& own = traits(body);
        own.is_loose() && !own.soft && state_->body(body).GetMotionType() != type) {
        state_->engine.bodies().SetMotionType(to(body), type, JPH::EActivation::Activate);
    }
}

void Physics::guide(BodyId body, const Pose& target) {
    state_->engine.bodies().MoveKinematic(to(state_->record(body).id), to(target.position),
                                          to(target.rotation), tick_seconds);
    wake(body);
}

void Physics::wake(BodyId body) {
    state_->engine.bodies().ActivateBody(to(state_->record(body).id));
}

std::vector<ThingId> Physics::wake_within(const Bounds& bounds) {
    state_->prepare_to_search();
    const JPH::AABox box(to(bounds.low), to(bounds.high));
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
    state_->engine.system().GetBroadPhaseQuery().CollideAABox(box, near);
    std::set<ThingId> owners;
    for (const JPH::BodyID body : near.mHits) {
        if (state_->body(from(body)).GetWorldSpaceBounds().Overlaps(box)) {
            wake(from(body));
            owners.insert(traits(from(body)).owner);
        }
    }
    owners.erase(ThingId::none);
    return {std::from_range, owners};
}

void Physics::allow_to_doze(BodyId body) {
    // Jolt forgets how the body has moved, and takes it to have been still for long enough.
    JPH::Body& found = state_->body(body);
    const float needed = state_->engine.system().GetPhysicsSettings().mTimeBeforeSleep;
    found.ResetSleepTimer();
    found.GetMotionProperties()->AccumulateSleepTime(needed, needed);
}

void Physics::push(BodyId body, Vec3 velocity, Vec3 point, float spin_share) {
    const Vec3 impulse = velocity * traits(body).mass;
    const Vec3 arm = point - centre_of_mass(body);
    state_->engine.bodies().AddImpulse(to(body), to(impulse));
    state_->engine.bodies().AddAngularImpulse(to(body), to(glm::cross(arm, impulse) * spin_share));
    if (jolt::Flesh* flesh = state_->soft.find(body); flesh != nullptr && velocity != Vec3()) {
        flesh->rouse();
        if (spin_share > 0) {
            flesh->dent(to(velocity), to(point));
        }
    }
}

void Physics::tidy() {
    if (state_->shapes.is_overgrown(body_count())) {
        state_->shapes.keep_only(state_->shapes_in_use());
    }
    state_->prepare_to_search();
}

bool Physics::step() {
    tidy();
    state_->listener.clear();
    settle_soft_bodies();
    const bool had_room = state_->engine.step();
    state_->find_lost();
    state_->step_soft_bodies();
    state_->listener.sort();
    state_->unbalanced_bodies = 0;
    return had_room;
}

std::span<const ThingId> Physics::lost() const {
    return state_->lost;
}

std::span<const Impact> Physics::impacts() const {
    return state_->listener.impacts();
}

std::span<const Impact> Physics::contacts() const {
    return state_->listener.contacts();
}

void Physics::listen_to_all(bool listens) {
    state_->listener.listen_to_all(listens);
}

} // namespace romp
