#include "game/joints.hpp"

namespace romp {
namespace {

struct JointsTuning {
    /// Someone on their feet is one body, so a joint is tied anew as its limb strays this far.
    float stray = 0.03f;
    float stray_cosine = 0.999f; ///< Of half the angle.
    float swinging_speed = 0.04f;
};

constexpr JointsTuning joints_tuning;

bool is_nearly(Tie tie, const Tie& other) {
    for (const int end : {0, 1}) {
        Pose& frame = tie.ends.at(end).frame;
        const Pose& wanted = other.ends.at(end).frame;
        if (glm::distance(frame.position, wanted.position) < joints_tuning.stray &&
            std::abs(glm::dot(frame.rotation, wanted.rotation)) > joints_tuning.stray_cosine) {
            frame = wanted;
        }
    }
    return tie == other;
}

/// Whether the thing on one end is a creature on its feet that the other end won't give way to.
/// Were the tie to follow its limb, that would move it, which would sway the limb, and so on until
/// it was flung away.
bool is_held_fast(const Joint& joint, int end, const Things& things, const Creatures& creatures) {
    const ThingId id = joint.ends.at(end).thing;
    const Creature* creature = creatures.find(id);
    if (!joint.is_rigid() || creature == nullptr || creature->ragdoll) {
        return false;
    }
    const Thing* other = things.find(joint.other_than(id));
    return other == nullptr || other->is_fixed() || other->handling != Thing::Handling::none ||
           other->mass() > things.at(id).mass();
}

/// A file may name a bone that the creature doesn't have.
Rig::Index bone_of(const Creature& creature, const JointEnd& end) {
    return end.bone < creature.rig->solid_count ? end.bone : Rig::pelvis;
}

} // namespace

Joints::Joints(const Things& things, const Creatures& creatures, Physics& physics, Journal& journal)
    : things_(things), creatures_(creatures), physics_(physics), journal_(journal) {}

PooledList<JointId> Joints::of(ThingId thing) const {
    PooledList<JointId> ids;
    for (const auto& [id, joint] : state_.joints) {
        if (joint.holds(thing)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::array<Vec3, 2> Joints::ends_of(const Joint& joint) const {
    return {in_world(joint.ends[0]).position, in_world(joint.ends[1]).position};
}

JointId Joints::make(Joint::Kind kind, const Anchor& first, const Anchor& second, Vec3 axis,
                     float length) {
    if (first.thing == second.thing || !is_here(first.thing) || !is_here(second.thing) ||
        !within_level(first.point) || !within_level(second.point) || !within_level(axis) ||
        std::isnan(length)) {
        return JointId::none;
    }
    if (state_.joints.size() >= Joint::most || state_.last_id >= Level::largest_id) {
        journal_.raise({.kind = Event::Kind::no_room});
        return JointId::none;
    }
    const Quat turn = turn_between(x_axis, normalized_or(axis, x_axis));
    Joint joint{.kind = kind,
                .ends = {end_at(first.thing, {first.point, turn}),
                         end_at(second.thing, {second.point, turn})}};
    for (JointEnd& end : joint.ends) {
        if (end.thing != ThingId::none && glm::length(end.frame.position) > Joint::longest_rope) {
            return JointId::none;
        }
        if (kind == Joint::Kind::rope) {
            end.frame.rotation = unturned;
            joint.length = std::clamp(std::round(length * 1000) / 1000, Joint::shortest_rope,
                                      Joint::longest_rope);
        }
    }
    const JointId id{++state_.last_id};
    state_.joints.set(id, joint);
    return id;
}

bool Joints::glue_to_parent(ThingId child) {
    if (state_.joints.size() >= Joint::most) {
        return false;
    }
    const Vec3 at = physics_.centre_of_mass(creatures_.main_body(child));
    const JointId id =
        make(Joint::Kind::glue, {things_.at(child).origin.parent, at}, {child, at}, x_axis, 0);
    if (id != JointId::none) {
        state_.joints.at(id).by_parent = true;
    }
    return id != JointId::none;
}

void Joints::reserve(JointId id) {
    if (!allotted_ || allotted_->holds(std::to_underlying(id))) {
        state_.last_id = std::max(state_.last_id, std::to_underlying(id));
    }
}

void Joints::allot(Allotment::Range ids) {
    allotted_ = ids;
    state_.last_id = std::max(ids.first, 1u) - 1;
}

void Joints::mirror(const JointSet& joints) {
    state_.joints = {};
    for (const auto& [id, joint] : joints) {
        if (is_here(joint.ends[0].thing) && is_here(joint.ends[1].thing)) {
            state_.joints.set(id, joint);
        }
    }
}

void Joints::restore(JointId id, const Joint& joint) {
    if (is_here(joint.ends[0].thing) && is_here(joint.ends[1].thing)) {
        state_.parted.erase(id);
        state_.joints.set(id, joint);
    }
}

bool Joints::set_motor(JointId id, Motor motor) {
    Joint* joint = state_.joints.find(id);
    if (joint == nullptr || joint->kind != Joint::Kind::hinge ||
        std::isnan(motor.degrees_per_second) || std::isnan(motor.strength)) {
        return false;
    }
    joint->motor = {std::clamp(motor.degrees_per_second, -Motor::top_speed, Motor::top_speed),
                    std::clamp(motor.strength, 0.0f, Motor::most_strength)};
    return true;
}

bool Joints::remove(JointId id) {
    const bool existed = state_.joints.contains(id);
    untie(id);
    state_.joints.erase(id);
    state_.parted.erase(id);
    return existed;
}

void Joints::part_from(ThingId thing) {
    for (const JointId id : of(thing)) {
        const Joint joint = state_.joints.at(id);
        remove(id);
        state_.parted.set(id, joint);
    }
}

void Joints::rejoin(ThingId thing) {
    for (const JointId id : state_.parted.ids()) {
        const Joint joint = state_.parted.at(id);
        const Thing* other = joint.holds(thing) ? things_.find(joint.other_than(thing)) : nullptr;
        if (joint.holds(thing) && (other == nullptr || !other->is_ruined()) &&
            state_.joints.size() < Joint::most) {
            restore(id, joint);
        }
    }
}

void Joints::pin_where_it_is(ThingId thing) {
    for (auto& [id, joint] : state_.joints) {
        if (joint.is_rigid() && joint.holds(thing) && joint.holds(ThingId::none)) {
            const int lawn = joint.ends[0].thing == ThingId::none ? 0 : 1;
            Pose pin = in_world(joint.ends.at(1 - lawn));
            pin.position = glm::clamp(pin.position, -Level::reach + 1, Level::reach - 1);
            joint.ends.at(lawn).frame = rounded(pin);
        }
    }
}

void Joints::tick() {
    for (const auto& [id, joint] : state_.joints) {
        std::optional<Tie> tie = tie_for(joint);
        const JointsState::Built* built = state_.built.find(id);
        for (const int end : {0, 1}) {
            if (tie && built != nullptr && built->tie.ends.at(end).body == tie->ends.at(end).body &&
                is_held_fast(joint, end, things_, creatures_)) {
                tie->ends.at(end) = built->tie.ends.at(end);
            }
        }
        if (!tie || built == nullptr || !physics_.has_joint(built->constraint) ||
            !is_nearly(built->tie, *tie)) {
            untie(id);
            if (tie) {
                state_.built.set(id, {physics_.add_tie(*tie), *tie});
            }
        } else {
            keep_lively(*tie);
        }
    }
}

// A stalled motor would fall asleep and not notice when it was freed, and so would a slow pendulum
// at the top of its swing.
void Joints::keep_lively(const Tie& tie) {
    const bool driven = tie.motor_speed != 0 && tie.motor_torque > 0;
    for (const Tie::End& end : tie.ends) {
        if (end.body != BodyId::none && tie.kind != Tie::Kind::weld &&
            (driven ||
             glm::length(physics_.velocity(end.body).linear) > joints_tuning.swinging_speed)) {
            physics_.wake(end.body);
        }
    }
}

void Joints::forget(ThingId id) {
    for (const JointId joint : of(id)) {
        remove(joint);
    }
    for (const JointId joint : state_.parted.ids()) {
        if (state_.parted.at(joint).holds(id)) {
            remove(joint);
        }
    }
}

bool Joints::is_here(ThingId thing) const {
    return thing == ThingId::none || things_.find(thing) != nullptr;
}

JointEnd Joints::end_at(ThingId thing, const Pose& frame) const {
    JointEnd end{.thing = thing};
    if (const Creature* creature = creatures_.find(thing)) {
        end.bone = creature->rig->nearest_bone(creatures_.poses(thing), frame.position);
    }
    Pose local = in_world(end).inverse() * frame;
    if (thing != ThingId::none) {
        local.position /= things_.at(thing).look.scale();
    }
    end.frame = rounded(local);
    return end;
}

Pose Joints::in_world(const JointEnd& end) const {
    const Creature* creature = creatures_.find(end.thing);
    if (creature != nullptr && !creature->ragdoll) {
        return creatures_.poses(end.thing).at(bone_of(*creature, end)) *
               Pose{end.frame.position, glm::normalize(end.frame.rotation)};
    }
    const Tie::End tied = on_body(end);
    return tied.body == BodyId::none ? tied.frame : physics_.pose(tied.body) * tied.frame;
}

Tie::End Joints::on_body(const JointEnd& end) const {
    const Quat turn = glm::normalize(end.frame.rotation);
    if (end.thing == ThingId::none) {
        return {BodyId::none, {end.frame.position, turn}};
    }
    const Thing& thing = things_.at(end.thing);
    const Creature* creature = creatures_.find(end.thing);
    if (creature == nullptr) {
        return {thing.body, {end.frame.position * thing.look.scale(), turn}};
    }
    if (creature->ragdoll) {
        return {creature->ragdoll->body(bone_of(*creature, end)), {end.frame.position, turn}};
    }
    return {thing.body, physics_.pose(thing.body).inverse() * in_world(end)};
}

std::optional<Tie> Joints::tie_for(const Joint& joint) const {
    if (joint.is_rigid() && joint.holds(ThingId::none) &&
        things_.at(joint.other_than(ThingId::none)).handling == Thing::Handling::carried) {
        return std::nullopt;
    }
    constexpr std::array kinds{Tie::Kind::rope, Tie::Kind::weld, Tie::Kind::hinge};
    return Tie{.kind = kinds.at(std::to_underlying(joint.kind)),
               .ends = {on_body(joint.ends[0]), on_body(joint.ends[1])},
               .length = joint.length,
               .motor_speed = from_degrees(joint.motor.degrees_per_second),
               .motor_torque = joint.motor.strength};
}

void Joints::untie(JointId id) {
    if (const JointsState::Built* built = state_.built.find(id)) {
        physics_.remove_joint(built->constraint);
        state_.built.erase(id);
    }
}

} // namespace romp
