#include "physics/bare_boxes.hpp"

#include "physics/jolt/convert.hpp"
#include "physics/jolt/engine.hpp"
#include "physics/jolt/shape_cache.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace romp {

struct BareBoxes::State {
    jolt::Engine engine;
    std::vector<JPH::BodyID> boxes;
};

BareBoxes::BareBoxes(const PhysicsOptions& options) : state_(new State{jolt::Engine(options)}) {}

BareBoxes::~BareBoxes() = default;

void BareBoxes::add(const Shape& shape, const BodyTraits& traits, std::span<const Vec3> positions) {
    const bool fixed = traits.motion == BodyTraits::Motion::fixed;
    JPH::BodyCreationSettings settings(
        jolt::ShapeCache().get(shape).built, JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
        fixed ? JPH::EMotionType::Static : JPH::EMotionType::Dynamic, jolt::Layers::of(traits));
    settings.mFriction = traits.friction;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = traits.mass;
    for (const Vec3 position : positions) {
        settings.mPosition = jolt::to(position);
        state_->boxes.push_back(
            state_->engine.bodies().CreateAndAddBody(settings, JPH::EActivation::Activate));
    }
    state_->engine.system().OptimizeBroadPhase();
}

void BareBoxes::step() {
    state_->engine.step();
}

std::vector<Vec3> BareBoxes::centres() const {
    std::vector<Vec3> all;
    all.reserve(state_->boxes.size());
    for (const JPH::BodyID box : state_->boxes) {
        all.push_back(jolt::from(state_->engine.bodies().GetCenterOfMassPosition(box)));
    }
    return all;
}

} // namespace romp
