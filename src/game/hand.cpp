#include "game/hand.hpp"

#include "game/creatures/riders.hpp"
#include "game/water/waters.hpp"

namespace romp {
namespace {

struct HandTuning {
    float lift = 0.3f;
    /// The hand closes this share of the gap to its goal each second, up to a top speed.
    float eagerness = 16;
    float top_speed = 22;
    /// With this much trailing from what it holds it goes slower, or it would crack them like a
    /// whip.
    float heavy_load = 200;
    float laden_speed = 13;
    /// Pointing up lifts a person until they hang this high, and then carries them away.
    float hanging_height = 2.3f;
    float over_a_seat = 1; ///< Any higher, they would leave the view.
    /// They are lowered to this share of their height before they are stood up.
    float standing_height = 0.94f;
    float most_lowered = 0.3f; ///< Of the eye's height.
    /// Let go any higher than this above its spot, a thing is dropped and not lowered.
    float dropping_height = 1.2f;
    float most_lowering_seconds = 0.6f;
    float lean_per_speed = 0.035f;
    float most_lean = 0.4f;
    float top_fling_speed = 11;
    float fling_lift = 0.4f;
    float fling_spin = 0.6f;
};

constexpr HandTuning hand_tuning;

/// The yaw of a prop that may be lying on its side.
float yaw_of(Quat rotation) {
    const Vec3 forward = rotation * z_axis;
    return romp::yaw_of(std::abs(forward.y) < 0.9f ? forward : rotation * y_axis);
}

bool stays_put(const Hold& hold) {
    return hold.cargo && hold.cargo->stays_put();
}

} // namespace

Hand::Hand(Things& things, Creatures& creatures, Joints& joints, Editor& editor, Physics& physics,
           Journal& journal)
    : things_(things), creatures_(creatures), joints_(joints), editor_(editor), physics_(physics),
      journal_(journal) {}

bool Hand::can_grab(ThingId id) const {
    if (things_.find(id) == nullptr || things_.at(id).is_zone()) {
        return false;
    }
    return creatures_.find(id) != nullptr ||
           std::ranges::none_of(joined_to({id}, joints_.all(), Through::rigid_joints),
                                [this](ThingId part) { return things_.at(part).is_scenery(); });
}

void Hand::grab(const command::Grab& grab) {
    if (!can_grab(grab.thing)) {
        return;
    }
    empty();
    state_ = creatures_.find(grab.thing) != nullptr ? hold_creature(grab.thing, grab.point)
                                                    : hold_prop(grab.thing, grab.point);
    if (state_) {
        state_->company =
            things_.family().with_descendants(joined_to({state_->thing}, joints_.all()));
        for (const auto& [id, creature] : creatures_.all()) {
            if (creature.perch && std::ranges::contains(state_->company, creature.perch->mount)) {
                state_->company.push_back(id);
            }
        }
        state_->pointer = grab.pointer;
        state_->away = normalized_or(flat(grab.pointer.direction), z_axis);
        state_->distance = std::max(glm::distance(grab.pointer.origin, grab.point), 0.1f);
        state_->reach = 2 * state_->distance + 4;
        find_spot(*state_);
        journal_.raise({.kind = Event::Kind::picked_up, .thing = grab.thing, .point = grab.point});
    }
}

std::optional<Hold> Hand::hold_creature(ThingId id, Vec3 point) {
    const Creature& creature = *creatures_.find(id);
    const Thing& thing = things_.at(id);
    const bool was_standing = !creature.ragdoll;
    const BonePoses poses = creatures_.poses(id);
    const Pose picked_up_at = was_standing ? physics_.pose(thing.body) : poses[Rig::pelvis];
    const Ragdoll* ragdoll = creatures_.hold(id);
    if (ragdoll == nullptr) {
        return std::nullopt;
    }
    // They may have moved since the pointer came down on them.
    const Rig& rig = *creature.rig;
    const Rig::Index bone = rig.nearest_bone(poses, point);
    const Bounds limb = bounds_of(rig.bones[bone].shape);
    const Vec3 on_limb = glm::clamp(poses[bone].inverse() * point, limb.low, limb.high);
    const Vec3 hand = poses[bone] * on_limb;
    const Vec3 offset = y_axis * (hand.y - rig.bounds(poses).low.y);
    return Hold{.thing = id,
                .dangles = true,
                .grip = physics_.add_grip(ragdoll->body(bone), {on_limb, thing.mass()}),
                .pointer_offset = offset,
                .grip_offset = offset,
                .hand = hand,
                .picked_up_at = picked_up_at,
                .was_standing = was_standing};
}

Hold Hand::hold_prop(ThingId id, Vec3 point) {
    const Cargo cargo = Cargo::lift(things_, joints_, physics_, id);
    const BodyId root = things_.at(cargo.root()).body;
    const Pose pose = physics_.pose(root);
    const Vec3 middle = physics_.centre_of_mass(root);
    const Vec3 raised = y_axis * cargo.raised();
    const Bounds bounds = bounds_of(cargo.shape(), pose * Pose{-raised});
    const float yaw = yaw_of(pose.rotation);
    // A door's origin is at its hinge, and not under its middle.
    const Vec3 off_centre = turn_by_yaw(yaw) * flat(bounds_of(cargo.shape()).centre());
    return {.thing = cargo.root(),
            .cargo = cargo,
            .pointer_offset =
                glm::clamp(point, bounds.low, bounds.high) - bounds.bottom_centre() + off_centre,
            .grip_offset = turn_by_yaw(yaw) * (pose.inverse() * middle) + raised,
            .yaw = yaw,
            .hand = middle,
            .picked_up_at = pose};
}

void Hand::carry(const Ray& pointer) {
    Hold* hold = following();
    if (hold == nullptr) {
        return;
    }
    hold->pointer = pointer;
    if (hold->dangles && hold->pointer_offset.y < hand_tuning.hanging_height) {
        // Where the pointer passes over the spot is how high it is asking them to hang.
        const float distance = glm::dot(hold->spot - pointer.origin, hold->away) /
                               std::max(glm::dot(pointer.direction, hold->away), 0.05f);
        const float asked = pointer.at(distance).y - hold->spot.y;
        if (asked > hold->grip_offset.y && distance > 0) {
            hold->pointer_offset.y = std::min(asked, hand_tuning.hanging_height);
            hold->distance = std::min(distance, hold->reach);
        }
    }
    find_spot(*hold);
}

void Hand::set_down() {
    Hold* hold = following();
    if (hold == nullptr) {
        return;
    }
    if (!has_company(*hold)) {
        const Placement* placed = editor_.level().things.find(hold->thing);
        const bool keeps_yaw = hold->dangles && placed != nullptr;
        editor_.note_move(hold->thing, hold->spot,
                          keeps_yaw ? from_degrees(placed->yaw_degrees) : hold->yaw, hold->mount);
    }
    hold->lowering_since = journal_.now();
    if (hold->dangles) {
        const float height = creatures_.find(hold->thing)->rig->height;
        hold->grip_offset.y = std::min(hold->grip_offset.y, hand_tuning.standing_height * height);
    }
    if (hold->clearance > hand_tuning.dropping_height && !stays_put(*hold)) {
        if (const Hold dropped = let_go(); has_company(dropped)) {
            editor_.note_assembly(dropped.thing, dropped.company);
        }
    }
}

void Hand::fling() {
    if (carried() == nullptr) {
        return;
    }
    if (stays_put(*carried())) {
        set_down();
        return;
    }
    const Hold hold = let_go();
    const Vec3 wanted = (goal_of(hold) - hold.hand) * hand_tuning.eagerness;
    const bool still_speeding_up = glm::length(wanted) > glm::length(hold.hand_velocity);
    Vec3 velocity =
        limit_length(still_speeding_up ? wanted : hold.hand_velocity, hand_tuning.top_fling_speed);
    velocity.y = std::max(velocity.y, hand_tuning.fling_lift * glm::length(flat(velocity)));

    const Creature* creature = creatures_.find(hold.thing);
    if (creature != nullptr && creature->ragdoll) {
        creature->ragdoll->set_velocity(physics_, velocity);
    } else if (hold.cargo) {
        const float spin = hold.cargo->is_one_piece() ? hand_tuning.fling_spin : 0;
        hold.cargo->set_velocity(things_, physics_,
                                 {velocity, glm::cross(y_axis, velocity) * spin});
    }
    journal_.raise({Event::Kind::flung, hold.thing, hold.hand, velocity});
}

void Hand::put_back() {
    if (carried() == nullptr) {
        return;
    }
    if (const std::optional<Cargo>& cargo = carried()->cargo) {
        cargo->put(things_, physics_, carried()->picked_up_at);
    }
    const Hold hold = let_go();
    const Creature* creature = creatures_.find(hold.thing);
    if (hold.was_standing) {
        creatures_.stand(hold.thing, hold.picked_up_at.position);
    } else if (creature != nullptr && creature->ragdoll) {
        const BonePoses poses = creatures_.poses(hold.thing);
        const Vec3 offset = hold.picked_up_at.position - poses[Rig::pelvis].position;
        const float lowest =
            creature->rig->bounds(poses).low.y - physics_.ground_height(hold.picked_up_at.position);
        creature->ragdoll->move_by(physics_, {offset.x, std::max(offset.y, -lowest), offset.z});
    }
}

void Hand::hurry() {
    if (state_ && state_->lowering_since && has_company(*state_)) {
        finish_lowering();
    }
}

std::span<const ThingId> Hand::company() const {
    return state_ ? std::span(state_->company) : std::span<const ThingId>();
}

void Hand::empty() {
    set_down();
    finish_lowering();
}

void Hand::give_up() {
    if (state_) {
        let_go();
    }
}

void Hand::tick() {
    if (!state_) {
        return;
    }
    Hold& hold = *state_;
    if (!hold.lowering_since) {
        find_spot(hold);
    }
    const Vec3 goal = goal_of(hold);
    const float laden =
        hold.cargo ? progress(0, hand_tuning.heavy_load, hold.cargo->trailing_mass()) : 0;
    hold.hand_velocity = limit_length(
        ((hold.dangles ? goal : climb_toward(hold, goal)) - hold.hand) * hand_tuning.eagerness,
        glm::mix(hand_tuning.top_speed, hand_tuning.laden_speed, laden));
    hold.hand += hold.hand_velocity * tick_seconds;

    const Vec3 lean = limit_length(
        glm::cross(y_axis, hold.hand_velocity) * hand_tuning.lean_per_speed, hand_tuning.most_lean);
    const Quat facing = turn_by_yaw(hold.yaw);
    if (hold.cargo) {
        const float tipped = hold.cargo->is_one_piece() ? glm::length(lean) : 0;
        const Pose leaning{hold.hand, turn_about(normalized_or(lean, x_axis), tipped)};
        const Vec3 to_origin = y_axis * hold.cargo->raised() - hold.grip_offset;
        hold.cargo->steer(things_, physics_, leaning * Pose{to_origin, facing});
    } else {
        physics_.move_grip(hold.grip, {hold.hand, facing});
    }

    if (hold.lowering_since) {
        const bool there = glm::distance(hold.hand, goal) < (hold.dangles ? 0.08f : 0.003f);
        if (there ||
            journal_.seconds_since(*hold.lowering_since) > hand_tuning.most_lowering_seconds) {
            finish_lowering();
        }
    }
}

void Hand::review(ThingId id) {
    if (creatures_.is_about_to_change(id)) {
        forget(id);
    }
}

void Hand::forget(ThingId id) {
    if (!state_ || (state_->cargo ? !state_->cargo->has(id) : state_->thing != id)) {
        return;
    }
    if (state_->cargo && state_->cargo->stays_put()) {
        state_->cargo->put(things_, physics_, state_->picked_up_at);
    }
    let_go();
}

Landing Hand::landing_for(const Hold& hold) const {
    const Thing& thing = things_.at(hold.thing);
    return {physics_,
            hold.cargo ? hold.cargo->shape() : thing.shape(),
            thing.block->kind,
            turn_by_yaw(hold.yaw),
            Ignored(hold.company),
            stays_put(hold)};
}

void Hand::find_spot(Hold& hold) const {
    // The spot is found by a ray that runs below the pointer's. Lowering the whole ray would make
    // it graze the lawn from a low eye, and send things racing off, so it is partly tipped instead.
    const float lowered =
        std::min(hold.pointer_offset.y,
                 hand_tuning.most_lowered *
                     std::max(hold.pointer.origin.y - physics_.ground_height(hold.spot), 0.0f));
    const float tipped = hold.pointer_offset.y - lowered;
    const Vec3 run = hold.pointer.direction * hold.distance - y_axis * tipped;
    const Ray from_below{hold.pointer.origin - flat(hold.pointer_offset) - y_axis * lowered,
                         normalized_or(run, -y_axis)};
    const Landing landing = landing_for(hold);
    // Someone goes on a seat that is behind the pointer, or behind their feet.
    std::optional<Vec3> on_a_seat;
    for (const Ray& ray : {hold.pointer, from_below}) {
        on_a_seat = on_a_seat || riders_ == nullptr ? on_a_seat
                                                    : landing.on_seat(ray, hold.reach, *riders_);
    }
    hold.mount = on_a_seat ? riders_->mount_under(*on_a_seat) : ThingId::none;
    if (on_a_seat) {
        hold.spot = *on_a_seat;
        hold.clearance = 0;
        hold.grip_offset.y = std::min(hold.grip_offset.y, hand_tuning.over_a_seat);
        return;
    }
    const std::optional<Vec3> over_water =
        waters_ != nullptr && waters_->any() && !stays_put(hold)
            ? waters_->drop_under(from_below, hold.reach, landing, Ignored(hold.company))
            : std::nullopt;
    const Landing::Spot spot =
        over_water ? Landing::Spot{*over_water} : landing.under(from_below, hold.reach);
    hold.spot = spot.rest;
    hold.clearance = spot.clearance;
    if (hold.dangles) {
        const float along =
            glm::distance(hold.spot, from_below.origin) / std::max(glm::length(run), 0.1f);
        hold.grip_offset.y = lowered + tipped * along;
    }
}

Vec3 Hand::goal_of(const Hold& hold) const {
    const Vec3 resting = hold.spot + hold.grip_offset;
    // A thing on its way down stays up until it is over its spot, so as not to scrape along.
    const float aloft =
        hold.lowering_since ? progress(0.03f, 0.2f, glm::length(flat(resting - hold.hand))) : 1;
    return resting + y_axis * (aloft * (hand_tuning.lift + hold.clearance));
}

Vec3 Hand::climb_toward(const Hold& hold, Vec3 goal) const {
    const Vec3 bottom = hold.hand - hold.grip_offset;
    const Vec3 ahead = flat(bottom + limit_length(flat(goal - hold.hand), 0.5f)) +
                       y_axis * std::min(bottom.y, hold.spot.y);
    if (glm::length(flat(ahead - bottom)) < 0.02f) {
        return goal;
    }
    const float floor = landing_for(hold).on_top_at(ahead).y;
    const float height = std::max(goal.y, floor + hand_tuning.lift + hold.grip_offset.y);
    // The prop trails the hand, and it is the prop that has to clear the top.
    const float prop_height = physics_.pose(things_.at(hold.thing).body).position.y -
                              (hold.cargo ? hold.cargo->raised() : 0);
    const bool blocked = floor > std::min(bottom.y, prop_height) + 0.02f;
    return blocked ? Vec3(hold.hand.x, height, hold.hand.z) : Vec3(goal.x, height, goal.z);
}

void Hand::finish_lowering() {
    if (!state_) {
        return;
    }
    if (const std::optional<Cargo>& cargo = state_->cargo; cargo && cargo->stays_put()) {
        cargo->put(things_, physics_,
                   {state_->spot + y_axis * cargo->raised(), turn_by_yaw(state_->yaw)});
    }
    const Hold hold = let_go();
    if (hold.cargo) {
        hold.cargo->set_velocity(things_, physics_, {});
    } else {
        creatures_.rise(hold.thing, hold.spot);
        if (hold.mount != ThingId::none) {
            riders_->get_on(hold.thing, hold.mount);
        }
    }
    if (has_company(hold)) {
        editor_.note_assembly(hold.thing, hold.company);
    }
}

Hold Hand::let_go() {
    Hold hold = std::exchange(state_, std::nullopt).value_or(Hold{});
    if (hold.cargo) {
        hold.cargo->release(things_, joints_, physics_);
    } else {
        physics_.remove_joint(hold.grip);
        creatures_.let_go(hold.thing);
    }
    return hold;
}

} // namespace romp
