// `Flesh`: making it, moving it about and saving it.
#include "physics/jolt/soft/flesh.hpp"

#include "physics/jolt/convert.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>

namespace romp::jolt {
namespace {

constexpr struct {
    unsigned lump_substeps = 6;
    unsigned cloth_substeps = 8;
    /// Cloth keeps this far from things, or their corners would show between its nodes.
    float cloth_gap = 0.045f;
    float top_speed = 150;
    /// A blow sinks in over this share of a body's size. The speed is for one that moves it at 1
    /// m/s, and goes by the square root, so that a heavy body still dents.
    float dent_width = 0.3f;
    float dent_speed = 10;
    float fastest_dent = 14;
} flesh_tuning;

} // namespace

Flesh::Flesh(const Engine& engine, JPH::Body& frame, const BodyTraits& traits,
             std::shared_ptr<const Weave> weave)
    : engine_(engine), frame_(frame), weave_(std::move(weave)) {
    const bool is_cloth = kind() != Softness::Kind::lump;
    // Nothing is told to pass through this layer. What the nodes meet is listed each tick.
    const JPH::ObjectLayer layer = Layers::of({.conduct = {.layer = Conduct::ground_layer}});
    JPH::SoftBodyCreationSettings settings(weave_->springs, frame.GetPosition(),
                                           frame.GetRotation(), layer);
    settings.mNumIterations = is_cloth ? flesh_tuning.cloth_substeps : flesh_tuning.lump_substeps;
    settings.mVertexRadius = is_cloth ? flesh_tuning.cloth_gap : 0;
    settings.mMaxLinearVelocity = flesh_tuning.top_speed;
    settings.mLinearDamping = 0;
    settings.mFriction = traits.friction;
    settings.mRestitution = is_cloth ? 0 : traits.bounce;
    settings.mFacesDoubleSided = true;
    soft_ = engine.bodies().CreateSoftBodyWithoutID(settings);
    soft_->ResetSleepTimer();
    nodes_ = nodes_of(*soft_);
    for (JPH::SoftBodyVertex& node : nodes_) {
        node.mVelocity = frame.GetPointVelocity(soft_->GetPosition() + node.mPosition);
    }
    if (floats()) {
        frame.GetMotionProperties()->SetGravityFactor(0);
    }
    note_frame();
}

Flesh::~Flesh() {
    engine_.bodies().DestroyBodyWithoutID(soft_);
}

SoftPose Flesh::pose() const {
    SoftPose pose{.form = {weave_, &weave_->form}};
    const JPH::Mat44 to_frame = to_nodes().InversedRotationTranslation();
    pose.points.reserve(nodes_.size());
    for (const JPH::SoftBodyVertex& node : nodes_) {
        pose.points.push_back(from(to_frame * node.mPosition));
    }
    return pose;
}

JPH::TransformedShape Flesh::faces() const {
    return {soft_->GetPosition(), JPH::Quat::sIdentity(), soft_->GetShape(), frame_.GetID()};
}

JPH::Mat44 Flesh::to_nodes() const {
    return frame_.GetWorldTransform().PostTranslated(-soft_->GetPosition());
}

void Flesh::note_frame() {
    state_.pose = {from(frame_.GetPosition()), from(frame_.GetRotation())};
    state_.linear = from(frame_.GetLinearVelocity());
    state_.angular = from(frame_.GetAngularVelocity());
    state_.was_awake = frame_.IsActive();
}

void Flesh::catch_up() {
    const JPH::Quat turn = frame_.GetRotation() * to(state_.pose.rotation).Conjugated();
    soft_->SetPositionAndRotationInternal(
        frame_.GetPosition() + turn * (soft_->GetPosition() - to(state_.pose.position)),
        JPH::Quat::sIdentity());
    for (JPH::SoftBodyVertex& node : nodes_) {
        node.mPosition = turn * node.mPosition;
    }
    state_.pose = {from(frame_.GetPosition()), from(frame_.GetRotation())};
    rouse();
}

void Flesh::dent(JPH::Vec3Arg velocity, JPH::Vec3Arg point) {
    const float width = flesh_tuning.dent_width * weave_->size.ReduceMax();
    const JPH::Vec3 blow =
        velocity.NormalizedOr(JPH::Vec3::sZero()) *
        std::min(flesh_tuning.dent_speed * std::sqrt(velocity.Length()), flesh_tuning.fastest_dent);
    const Drift before = drift_of(nodes_);
    for (JPH::SoftBodyVertex& node : nodes_) {
        const float far = (soft_->GetPosition() + node.mPosition - point).LengthSq();
        node.mVelocity += blow / JPH::Square(1 + far / (width * width));
    }
    // The frame already has the blow's momentum.
    const Drift after = drift_of(nodes_);
    for (JPH::SoftBodyVertex& node : nodes_) {
        node.mVelocity += before.at(node.mPosition) - after.at(node.mPosition);
    }
}

void Flesh::save(SnapshotWriter& out, JPH::StateRecorder& recorder) const {
    out.write(state_);
    soft_->SaveState(recorder);
}

void Flesh::load(SnapshotReader& in, JPH::StateRecorder& recorder) {
    in.read(state_);
    soft_->RestoreState(recorder);
}

} // namespace romp::jolt
