#include "physics/bare_jolt.hpp"

#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace romp {

struct BareJolt::State {
    jolt::Engine engine;
    std::vector<JPH::BodyID> bodies;
};

BareJolt::BareJolt(const PhysicsOptions& options) : state_(new State{jolt::Engine(options)}) {}

BareJolt::~BareJolt() = default;

void BareJolt::add(const Shape& shape, const BodyTraits& traits, std::span<const Vec3> positions) {
    const bool fixed = traits.motion == BodyTraits::Motion::fixed;
    JPH::BodyCreationSettings settings(
        jolt::ShapeCache().get(shape).built, JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
        fixed ? JPH::EMotionType::Static : JPH::EMotionType::Dynamic, jolt::Layers::of(traits));
    settings.mFriction = traits.friction;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = traits.mass;
    for (const Vec3 position : positions) {
        settings.mPosition = jolt::to(position);
        state_->bodies.push_back(
            state_->engine.bodies().CreateAndAddBody(settings, JPH::EActivation::Activate));
    }
    state_->engine.system().OptimizeBroadPhase();
}

void BareJolt::copy(const Physics& physics) {
    Physics::State& from = *physics.state_;
    std::map<BodyId, JPH::Body*> twins;
    for (const Physics::State::BodyRecord& record : from.bodies) {
        if (record.id != BodyId::none) {
            JPH::Body* twin =
                state_->engine.bodies().CreateBody(from.body(record.id).GetBodyCreationSettings());
            state_->engine.bodies().AddBody(twin->GetID(), JPH::EActivation::Activate);
            state_->bodies.push_back(twin->GetID());
            twins[record.id] = twin;
        }
    }
    for (const auto& [id, joint] : from.joints) {
        const JPH::Ref<JPH::ConstraintSettings> settings = joint.built->GetConstraintSettings();
        // NOLINTNEXTLINE(*-static-cast-downcast): Jolt has no type information, and every joint has
        // two.
        const auto& between = static_cast<const JPH::TwoBodyConstraintSettings&>(*settings);
        state_->engine.system().AddConstraint(
            between.Create(*twins.at(joint.parent), *twins.at(joint.child)));
    }
    state_->engine.system().OptimizeBroadPhase();
}

void BareJolt::step() {
    state_->engine.step();
}

std::vector<Vec3> BareJolt::centres() const {
    std::vector<Vec3> all;
    all.reserve(state_->bodies.size());
    for (const JPH::BodyID box : state_->bodies) {
        all.push_back(jolt::from(state_->engine.bodies().GetCenterOfMassPosition(box)));
    }
    return all;
}

} // namespace romp
