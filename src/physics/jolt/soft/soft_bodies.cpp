// `SoftBodies`, and the parts of `Physics` that are only for them.
#include "physics/jolt/soft/padding.hpp"
#include "physics/jolt/state.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

namespace romp {

using jolt::from;
using jolt::to;

std::shared_ptr<const jolt::Weave> jolt::SoftBodies::weave(const ShapeCache::Entry& shape,
                                                           const BodyTraits& traits,
                                                           ShapeCache& shapes) {
    constexpr std::size_t tolerated = 64;
    if (weaves_.size() > 2 * flesh.size() + tolerated) {
        std::erase_if(weaves_, [](const auto& each) { return each.second.use_count() == 1; });
    }
    SnapshotWriter description;
    description.write(shape.key);
    description.write(traits.soft);
    description.write(traits.mass);
    std::shared_ptr<const Weave>& found = weaves_[hash_of(description.bytes())];
    if (!found) {
        found = Weave::of(shape.description, traits, shapes);
    }
    return found;
}

jolt::Flesh* jolt::SoftBodies::find(BodyId id) {
    const auto found = flesh.find(id);
    return found == flesh.end() ? nullptr : &found->second;
}

void jolt::SoftBodies::save(SnapshotWriter& out, JPH::StateRecorder& recorder) const {
    for (const auto& [id, each] : flesh) {
        each.save(out, recorder);
    }
}

void jolt::SoftBodies::load(SnapshotReader& in, JPH::StateRecorder& recorder) {
    for (auto& [id, each] : flesh) {
        each.load(in, recorder);
    }
}

bool Physics::State::is_gripped(BodyId id) {
    return record(id).joint_count > 0 && std::ranges::any_of(joints, [id](const auto& each) {
               return each.second.child == id && std::holds_alternative<Grip>(each.second.kind);
           });
}

void Physics::settle_soft_bodies() {
    jolt::heed_padding(state_->engine.system(), !state_->soft.flesh.empty());
    for (const auto& [id, flesh] : state_->soft.flesh) {
        if (flesh.is_drowsy() && !state_->is_gripped(id)) {
            allow_to_doze(id);
        }
    }
}

void Physics::State::step_soft_bodies() {
    for (auto& [id, flesh] : soft.flesh) {
        if (!std::ranges::contains(lost, record(id).traits.owner)) {
            flesh.step({record(id).traits, soft.air, is_gripped(id)}, listener);
        }
    }
}

std::vector<JPH::TransformedShape> Physics::State::cloth_seen(const Ignored& ignored) {
    std::vector<JPH::TransformedShape> seen;
    if (ignored.triggers || ignored.all_that_is_loose) {
        return seen;
    }
    for (const auto& [id, flesh] : soft.flesh) {
        const BodyTraits& traits = record(id).traits;
        if (traits.soft.value_or(Softness{}).is_cloth() &&
            !std::ranges::binary_search(ignored.things, traits.owner)) {
            seen.push_back(flesh.faces());
        }
    }
    return seen;
}

std::optional<Touch> Physics::State::cast_at_cloth(const Ray& ray, float reach,
                                                   const Ignored& ignored) {
    std::optional<Touch> nearest;
    JPH::RayCastResult hit;
    for (const JPH::TransformedShape& cloth : cloth_seen(ignored)) {
        if (cloth.CastRay({to(ray.origin), to(ray.direction * reach)}, hit)) {
            const Vec3 point = ray.at(hit.mFraction * reach);
            const Vec3 normal = from(cloth.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, to(point)));
            nearest = {.body = from(cloth.mBodyID),
                       .owner = record(from(cloth.mBodyID)).traits.owner,
                       .point = point,
                       .normal = glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                       .distance = hit.mFraction * reach};
        }
    }
    return nearest;
}

PooledList<BodyId> Physics::soft_bodies() const {
    return {std::from_range, std::views::keys(state_->soft.flesh)};
}

SoftPose Physics::soft_pose(BodyId body) const {
    const jolt::Flesh* flesh = state_->soft.find(body);
    return flesh != nullptr ? flesh->pose() : SoftPose{};
}

Bounds Physics::bounds(BodyId body) const {
    const Pose placed = pose(body);
    const SoftPose bent = soft_pose(body);
    const bool is_hard = !bent.form || bent.form->softness.kind == Softness::Kind::flag;
    Bounds all = is_hard ? bounds_of(shape(body), placed) : Bounds{};
    for (const Vec3 point : bent.points) {
        all.add(placed * point);
    }
    return all;
}

void Physics::set_air(const Air& air) {
    state_->soft.air = air;
}

} // namespace romp
