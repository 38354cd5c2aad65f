// `Flesh`: one tick.
#include "physics/jolt/convert.hpp"
#include "physics/jolt/soft/cloth.hpp"
#include "physics/jolt/soft/flesh.hpp"
#include "physics/jolt/soft/lump.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

namespace romp::jolt {
namespace {

constexpr struct {
    /// Lumps in a pile feel each other a tick late and never quite stop, so creeping counts
    /// toward sleep too, though less.
    float still_speed = 0.04f;
    float creeping_speed = 0.16f;
    std::uint32_t still_tick_worth = 2;
    std::uint32_t ticks_to_sleep = 40;
    float waking_wind = 1;
    float margin = 0.06f;
    float lump_sticking = 0.3f; ///< Metres a second.
    float cloth_sticking = 0.05f;

    /// The most that the rigid solver may shift and turn the nodes in a tick to part or join
    /// bodies.
    float most_shift = 0.03f;
    float most_turn = 0.05f;
    /// How unevenly a lump takes up a push on its frame: the outside lags, and so it jiggles.
    float lag = 1.2f;
    float most_lag = 1.5f; ///< Metres a second.
} stepping_tuning;

bool is_among(std::span<JPH::Body* const> bodies, const Caller& caller) {
    return std::ranges::contains(bodies, to(caller.body), &JPH::Body::GetID);
}

} // namespace

bool Flesh::is_still() const {
    return state_.still_ticks >= stepping_tuning.ticks_to_sleep;
}

bool Flesh::is_drowsy() const {
    return floats() && is_still() && state_.was_awake && frame_.IsActive();
}

bool Flesh::is_undisturbed(std::span<JPH::Body* const> near) const {
    const auto is_near = [&](const Caller& caller) { return is_among(near, caller); };
    return is_still() && !frame_.IsActive() && std::ranges::none_of(near, &JPH::Body::IsActive) &&
           std::ranges::all_of(state_.callers, is_near);
}

void Flesh::step(const Setting& setting, ImpactListener& listener) {
    const BodyTraits& traits = setting.traits;
    const bool is_cloth = kind() != Softness::Kind::lump;
    const Air air{wind_for(weave_->form.softness, setting.air, from(frame_.GetRotation())),
                  setting.air.seconds};
    // A sheet's frame passes through everything, but its nodes don't.
    BodyTraits felt{.presence = traits.presence, .conduct = traits.conduct};
    if (felt.presence == BodyTraits::Presence::ghost) {
        felt.presence = BodyTraits::Presence::solid;
    }
    const JPH::AABox around = reach();
    const PooledList<JPH::Body*> near = bodies_within(around, Layers::of(felt));
    const bool is_blown = is_cloth && glm::length(air.wind) > stepping_tuning.waking_wind;
    if (!is_blown && is_undisturbed(near)) {
        state_.was_awake = false;
        return;
    }

    PooledList<JPH::Vec3> before;
    before.reserve(nodes_.size());
    for (JPH::SoftBodyVertex& node : nodes_) {
        node.mInvMass = 1 / weave_->node_mass;
        before.push_back(node.mPosition);
    }
    const JPH::Vec3 origin = soft_->GetPosition();
    const JPH::Mat44 placed = to(state_.pose).PostTranslated(-origin);
    if (is_cloth) {
        smooth(nodes_, *weave_, placed, setting.is_gripped);
        blow(nodes_, *weave_, air);
    } else {
        plump_up(nodes_, *weave_, placed, traits.bounce,
                 std::ranges::any_of(state_.callers, &Caller::is_loose));
    }
    floats() ? take_from_frame() : hold_pins();
    if (kind() == Softness::Kind::sheet && !setting.is_gripped) {
        for (const JPH::Body* body : near) {
            tread(nodes_, origin, *body);
        }
    }

    JPH::MotionProperties& motion = *soft_->GetMotionProperties();
    motion.SetGravityFactor(traits.conduct.gravity_factor);
    const float sticking =
        std::min(traits.friction, 1.0f) *
        (is_cloth ? stepping_tuning.cloth_sticking : stepping_tuning.lump_sticking);
    const PooledList<Brush> brushes =
        solve(engine_, *soft_, {frame_, near, around, before, sticking, !is_still()});

    // Under a load the nodes keep a steady speed while going nowhere, so it is their travel that
    // counts.
    float travel = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        travel +=
            (nodes_[node].mPosition + (soft_->GetPosition() - origin) - before[node]).LengthSq();
    }
    const float speed = std::sqrt(travel / static_cast<float>(nodes_.size())) / tick_seconds;
    const bool creeps = !is_cloth && !brushes.empty() && speed < stepping_tuning.creeping_speed;
    const std::uint32_t worth =
        speed < stepping_tuning.still_speed ? stepping_tuning.still_tick_worth : (creeps ? 1 : 0);
    state_.still_ticks =
        worth > 0 ? std::min(state_.still_ticks + worth, stepping_tuning.ticks_to_sleep) : 0;
    if (floats()) {
        give_to_frame(traits);
    }
    note_frame();
    answer(brushes, near, listener);
}

JPH::AABox Flesh::reach() const {
    const JPH::Vec3 pushed = frame_.GetLinearVelocity() - to(state_.linear);
    JPH::AABox box = bounds_of(nodes_);
    for (const JPH::SoftBodyVertex& node : nodes_) {
        box.Encapsulate(node.mPosition + (node.mVelocity + pushed) * tick_seconds);
    }
    box.ExpandBy(JPH::Vec3::sReplicate(stepping_tuning.margin));
    box.Translate(soft_->GetPosition());
    return box;
}

PooledList<JPH::Body*> Flesh::bodies_within(const JPH::AABox& box, JPH::ObjectLayer layer) const {
    const JPH::PhysicsSystem& system = engine_.system();
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> found;
    system.GetBroadPhaseQuery().CollideAABox(box, found, {}, system.GetDefaultLayerFilter(layer));
    std::ranges::sort(found.mHits, {}, [](JPH::BodyID id) { return id.GetIndex(); });
    PooledList<JPH::Body*> bodies;
    for (const JPH::BodyID id : found.mHits) {
        // The search tree's boxes depend on its history, so the bodies' own boxes decide.
        JPH::Body* body = system.GetBodyLockInterfaceNoLock().TryGetBody(id);
        if (body != &frame_ && body->GetWorldSpaceBounds().Overlaps(box) &&
            frame_.GetCollisionGroup().CanCollide(body->GetCollisionGroup())) {
            bodies.push_back(body);
        }
    }
    return bodies;
}

void Flesh::take_from_frame() {
    const JPH::Vec3 centre = centre_of(nodes_);
    const Drift change{centre, frame_.GetLinearVelocity() - to(state_.linear),
                       frame_.GetAngularVelocity() - to(state_.angular)};

    // Whatever the frame moved that its velocity doesn't account for was a correction.
    const JPH::Quat was = to(state_.pose.rotation);
    const JPH::Vec3 own_centre = frame_.GetShape()->GetCenterOfMass();
    const JPH::Vec3 coasted =
        to(state_.pose.position) + was * own_centre + frame_.GetLinearVelocity() * tick_seconds;
    const JPH::Quat spun = turn_along(frame_.GetAngularVelocity() * tick_seconds) * was;
    const JPH::Quat twist = (frame_.GetRotation() * spun.Conjugated()).EnsureWPositive();
    const float heed = frame_.IsActive() ? 1 : 0;
    const Drift correction{centre,
                           to(limit_length(from(frame_.GetCenterOfMassPosition() - coasted),
                                           stepping_tuning.most_shift)) *
                               heed,
                           to(limit_length(from(twist.GetXYZ() * 2), stepping_tuning.most_turn)) *
                               heed};

    const auto outwardness = [&](std::size_t node) {
        const JPH::Vec3 out = to(weave_->form.rest[node]) - weave_->centre;
        return 4 * out.LengthSq() / weave_->size.LengthSq();
    };
    float usual = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        usual += outwardness(node) / static_cast<float>(nodes_.size());
    }
    const JPH::Vec3 lag =
        to(limit_length(from(change.linear) * stepping_tuning.lag, stepping_tuning.most_lag));
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        JPH::SoftBodyVertex& each = nodes_[node];
        each.mVelocity += change.at(each.mPosition) + lag * (usual - outwardness(node));
        each.mPosition += correction.at(each.mPosition);
    }
}

void Flesh::hold_pins() {
    const JPH::Mat44 placed = to_nodes();
    for (const std::uint32_t pin : weave_->pins) {
        JPH::SoftBodyVertex& node = nodes_[pin];
        node.mInvMass = 0;
        node.mVelocity = (placed * to(weave_->form.rest[pin]) - node.mPosition) / tick_seconds;
    }
}

void Flesh::give_to_frame(const BodyTraits& traits) {
    Drift drift = drift_of(nodes_);
    JPH::Quat turn = best_turn(nodes_, drift.centre, *weave_, frame_.GetRotation());
    if (traits.motion == BodyTraits::Motion::upright) {
        const JPH::Quat righting = frame_.GetRotation() * turn.Conjugated();
        for (JPH::SoftBodyVertex& node : nodes_) {
            node.mVelocity -= drift.at(node.mPosition) - drift.linear;
            node.mPosition = drift.centre + righting * (node.mPosition - drift.centre);
        }
        turn = frame_.GetRotation();
        drift.angular = JPH::Vec3::sZero();
    }
    const bool stirs = frame_.IsActive() || !is_still();
    engine_.bodies().SetPositionAndRotation(
        frame_.GetID(), soft_->GetPosition() + drift.centre - turn * weave_->centre, turn,
        stirs ? JPH::EActivation::Activate : JPH::EActivation::DontActivate);
    if (stirs) {
        frame_.SetLinearVelocityClamped(drift.linear);
        frame_.SetAngularVelocityClamped(drift.angular);
    }
}

void Flesh::answer(std::span<const Brush> brushes, std::span<JPH::Body* const> near,
                   ImpactListener& listener) {
    const bool is_lump = kind() == Softness::Kind::lump;
    const PooledList<Caller> known = std::exchange(state_.callers, {});
    for (const Brush& brush : brushes) {
        const Impact touch{.first = from(frame_.GetID()),
                           .second = from(brush.body->GetID()),
                           .point = from(brush.point),
                           .normal = from(brush.normal),
                           .speed = brush.speed,
                           .first_speed = frame_.GetLinearVelocity().Dot(brush.normal)};
        const auto before = std::ranges::find(known, touch.second, &Caller::body);
        const bool is_new = before == known.end();
        // Cloth lands without a knock.
        listener.add(frame_, *brush.body, touch, is_new && is_lump);
        const bool is_sinking = !is_new && before->speed > 0;
        state_.callers.push_back(
            is_sinking ? *before
                       : Caller{touch.second, brush.body->IsDynamic(),
                                is_new && is_lump && brush.body->IsDynamic() ? touch.speed : 0,
                                touch.normal});
    }
    // One that the core has turned back is clear of the nodes by now.
    for (const Caller& caller : known) {
        if (caller.speed > 0 && is_among(near, caller) &&
            !std::ranges::contains(state_.callers, caller.body, &Caller::body)) {
            state_.callers.push_back(caller);
        }
    }
    if (is_lump && !is_still()) {
        receive(engine_, frame_, state_.callers);
    }
}

} // namespace romp::jolt
