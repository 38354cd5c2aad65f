#include "game/bat.hpp"

namespace romp {
namespace {

struct BatTuning {
    /// A tap on the lawn this near to someone standing is meant for their chest.
    float self_aim = 1.2f;
    float chest_height = 0.65f; ///< Of their height.
    /// How far the target may have moved from under the mark and still be hit there.
    float leeway = 0.25f;
    /// The hands' end of the bat hits nothing.
    float handle = 0.4f;
    /// The tip moves less than the bat is thick between tests, so nothing can slip through.
    int sweeps_per_tick = 3;
};

constexpr BatTuning bat_tuning;

} // namespace

Bat::Bat(const Things& things, const Creatures& creatures, const Physics& physics, Journal& journal)
    : things_(things), creatures_(creatures), physics_(physics), journal_(journal),
      shape_{Solid::capsule(z_axis * bat_tuning.handle,
                            z_axis * (swing_tuning.reach - swing_tuning.radius),
                            swing_tuning.radius)} {}

void Bat::swing(command::Swing aim) {
    if (state_ && swing_angle(journal_.seconds_since(state_->began)) < 0) {
        return;
    }
    if (aim.target == ThingId::none && aim.by == ThingId::none) {
        aim_at_bystander(aim);
    }
    state_ = {.aim = std::move(aim), .began = journal_.now()};
    journal_.raise(
        {.kind = Event::Kind::swung, .point = state_->aim.point, .other = state_->aim.by});
}

void Bat::tick() {
    if (!state_) {
        return;
    }
    const Tick age = journal_.now() - state_->began;
    const float from = swing_angle(seconds_in(age));
    const float to = swing_angle(seconds_in(age + 1));
    if (from < 0 && to >= 0) {
        meet_target(*state_);
    }
    for (int step = 1; step <= bat_tuning.sweeps_per_tick; ++step) {
        sweep(*state_, glm::mix(from, to, static_cast<float>(step) / bat_tuning.sweeps_per_tick));
    }
    if (seconds_in(age + 1) >= swing_tuning.seconds) {
        state_.reset();
    }
}

void Bat::aim_at_bystander(command::Swing& aim) const {
    const Vec3 tapped = aim.point;
    float nearest = bat_tuning.self_aim;
    for (const auto& [id, creature] : creatures_.all()) {
        if (creature.ragdoll || creature.rising) {
            continue;
        }
        const Vec3 feet = physics_.pose(things_.at(id).body).position;
        if (glm::distance(feet, tapped) < nearest) {
            nearest = glm::distance(feet, tapped);
            aim.target = id;
            aim.point = feet + y_axis * (bat_tuning.chest_height * creature.rig->height);
        }
    }
}

void Bat::sweep(SwingInProgress& swing, float angle) {
    const Pose pose{swing_pivot(swing.aim), turn_by_yaw(yaw_of(bat_direction(swing.aim, angle)))};
    for (const Touch& touch : physics_.overlaps(shape_, pose, swing.aim.by)) {
        const bool waits_for_the_mark = touch.owner == swing.aim.target && angle < 0;
        if (touch.owner != ThingId::none && !waits_for_the_mark) {
            strike(swing, touch.owner, touch.point, angle);
        }
    }
}

void Bat::meet_target(SwingInProgress& swing) {
    const Shape mark{Solid::sphere({}, bat_tuning.leeway)};
    const PooledList<Touch> near =
        physics_.overlaps(mark, {swing.aim.point}, Ignored::only_the_unseen());
    const ThingId target = swing.aim.target;
    // A waving hand reaches outside the one body of someone standing.
    const Creature* creature = creatures_.find(target);
    const auto is_on_person = [&] {
        const Bounds bounds = creature->rig->bounds(creatures_.poses(target));
        return glm::distance(glm::clamp(swing.aim.point, bounds.low, bounds.high),
                             swing.aim.point) < bat_tuning.leeway;
    };
    if (target != ThingId::none && (std::ranges::contains(near, target, &Touch::owner) ||
                                    (creature != nullptr && is_on_person()))) {
        strike(swing, target, swing.aim.point, 0);
    }
}

void Bat::strike(SwingInProgress& swing, ThingId id, Vec3 point, float angle) {
    if (std::ranges::contains(swing.struck, id)) {
        return;
    }
    swing.struck.push_back(id);
    journal_.raise({.kind = Event::Kind::hit,
                    .thing = id,
                    .point = point,
                    .push = swing_push(swing.aim, angle, point),
                    .text = swing.aim.tool});
}

} // namespace romp
