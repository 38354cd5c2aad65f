// `Mirror`: things' coming and going, and keeping their bodies on their tracks.
#include "game/creatures/riders.hpp"
#include "game/creatures/walking.hpp"
#include "game/matter/cell_shapes.hpp"
#include "game/sharing/mirror.hpp"

namespace romp {
namespace {

constexpr struct {
    /// A body that is farther than this from its place is put there, and doesn't fly.
    float farthest_step = 2;
    float near_enough = 0.0002f;
    float near_enough_cosine = 0.9999999f;
    /// Soft things bend and sag by themselves, and are only put right when they stray.
    float soft_slack = 0.003f;
    float soft_slack_cosine = 0.99999f;
    /// A thing that is no older than this pops in as if it had come in this very tick.
    Tick newborn = 4;
    float farthest_poise = 0.5f;
    Frame between_sweeps = 600;
} mirror_tuning;

bool is_within(const Pose& one, const Pose& other, float metres, float cosine) {
    return glm::distance(one.position, other.position) <= metres &&
           std::abs(glm::dot(one.rotation, other.rotation)) >= cosine;
}

bool has_same_cells(const Thing& one, const Thing& other) {
    const Wear first = one.wear();
    const Wear second = other.wear();
    return is_shaped_by_its_cut(one) && first.cut == second.cut && first.cells == second.cells &&
           first.dents == second.dents;
}

} // namespace

void Mirror::remove_things(const Bulletin& bulletin) {
    const auto remove = [&](ThingId id) {
        systems_.things.remove(id);
        births_.erase(id);
    };
    for (const ThingId id :
         bulletin.is_whole ? systems_.things.all().ids() : PooledList<ThingId>()) {
        remove(id);
    }
    for (const auto& [key, bytes] : bulletin.facts) {
        const ThingId id{key.id};
        const Thing* old = key.kind == FactKey::Kind::thing ? systems_.things.find(id) : nullptr;
        if (old == nullptr) {
            continue;
        }
        const Thing now = bytes.empty() ? Thing{} : read_fact<Thing>(bytes);
        if (bytes.empty() || now.born != births_[id] || now.is_piece() != old->is_piece() ||
            std::tie(now.origin.block, now.origin.asset, now.origin.variant) !=
                std::tie(old->origin.block, old->origin.asset, old->origin.variant)) {
            remove(id);
        }
    }
}

void Mirror::apply_thing(ThingId id, Thing thing, const Bulletin& bulletin) {
    const auto track = tracks_.find(id);
    if (track == tracks_.end() || (!thing.is_zone() && !systems_.things.can_make(thing.origin))) {
        return;
    }
    const Thing* old = systems_.things.find(id);
    const BodyId body = old != nullptr ? old->body : BodyId::none;
    births_[id] = thing.born;
    if (old != nullptr) {
        thing.born = old->born;
    } else if (!bulletin.is_whole && bulletin.now - thing.born <= mirror_tuning.newborn) {
        thing.born = bulletin.now - 1;
    }
    if (old != nullptr && prediction_.moves(id)) {
        thing.handling = old->handling;
    } else if (thing.handling == Thing::Handling::carried) {
        thing.handling = Thing::Handling::none;
    }

    const bool needs_shape = is_shaped_by_its_cut(thing) && !(old && has_same_cells(*old, thing));
    if (thing.remains && thing.remains->shape.empty()) {
        thing.remains->shape =
            needs_shape || old == nullptr ? Shape{Solid::sphere({}, 0.05f)} : old->shape();
    }
    systems_.things.mirror(id, std::move(thing), track->second.root_at(bulletin.frame));
    if (needs_shape) {
        shape_by_cut(id);
    }
    track->second.stir();
    if (prediction_.moves(id) && systems_.things.at(id).body != body) {
        prediction_.lose_hold_of(id);
    }
}

// A break comes as its seed and where it was hit, and the prop is cut again here.
void Mirror::shape_by_cut(ThingId id) {
    const Thing& thing = systems_.things.at(id);
    const Wear wear = thing.wear();
    const auto fracture =
        systems_.fractures->cut(Original::of(*thing.block, thing.look), wear.cut.value_or(Cut{}));
    if (const Cells cells = wear.cells & fracture->all(); cells != 0) {
        Remains remains = thing.remains.value_or(Remains{});
        remains.shape = shape_of_cells(systems_.physics, *fracture, cells, wear);
        systems_.things.set_remains(id, std::move(remains));
    }
}

void Mirror::apply_poise(ThingId id, PoiseFact poise, Frame frame) {
    const Creature* known = systems_.creatures.find(id);
    auto& [stride, stance] = poise;
    // Without its model it may have other legs here, and the player may have set off again.
    if (known == nullptr || known->ragdoll || stride.feet().size() != known->stride.feet().size() ||
        glm::distance(stride.feet().front().at.position, known->stride.feet().front().at.position) >
            mirror_tuning.farthest_poise ||
        (prediction_.moves(id) && known->intent.velocity != Vec3())) {
        return;
    }
    Creature& creature = systems_.creatures.mirror(id, Creature::State::standing, {});
    creature.stride = std::move(stride);
    creature.stance = stance;
    creature.yaw = yaw_of(tracks_.at(id).root_at(frame).rotation * z_axis);
}

void Mirror::guide_things(Frame frame) {
    if (frame % mirror_tuning.between_sweeps == 0) {
        std::erase_if(tracks_, [&](const auto& each) {
            return each.second.newest() + mirror_tuning.between_sweeps < frame &&
                   systems_.things.find(each.first) == nullptr;
        });
    }
    for (auto& [id, track] : tracks_) {
        const Thing* thing = systems_.things.find(id);
        if (thing == nullptr || prediction_.moves(id)) {
            continue;
        }
        const bool is_a_creature = systems_.creatures.find(id) != nullptr;
        if (track.is_settled() && !is_a_creature && systems_.physics.is_asleep(thing->body)) {
            continue;
        }
        track.advance(frame, place_);
        if (is_a_creature) {
            guide_creature(id, place_);
        } else if (systems_.physics.traits(thing->body).soft && !thing->is_fixed()) {
            soft_targets_.emplace_back(id, place_.poses.front());
        } else {
            guide(thing->body, place_.poses.front());
        }
    }
}

void Mirror::guide_creature(ThingId id, const MotionTrack::Place& place) {
    const Motion& motion = *place.motion;
    const Pose& root = place.poses.front();
    Creature& creature = systems_.creatures.mirror(id, motion.state(), root.position);
    creature.rising.reset();
    if (creature.ragdoll) {
        const std::span<const BodyId> bodies = creature.ragdoll->bodies();
        // Without its model it has other bones, and can only go along as a whole.
        const Pose change = root * systems_.physics.pose(bodies.front()).inverse();
        for (const auto& [index, body] : std::views::enumerate(bodies)) {
            guide(body, bodies.size() == place.poses.size() ? place.poses[index]
                                                            : change * systems_.physics.pose(body));
        }
        return;
    }
    const float yaw = yaw_of(root.rotation * z_axis);
    const float turned = wrap_angle(yaw - std::exchange(creature.yaw, yaw));
    creature.legwork.turn_speed = std::abs(turned) < 1 ? turned / tick_seconds : 0;
    if (motion.form == Motion::Form::standing) {
        Motion::Bearing bearing = motion.bearing();
        if (bearing.perch && creature.rig->upright) {
            bearing.perch->rotation = root.rotation;
        } else {
            bearing.perch.reset();
        }
        systems_.riders->mirror(id, bearing.perch);
        creature.legwork.grounded = bearing.grounded;
        creature.intent.manner = bearing.manner;
        creature.gaze = bearing.gaze;
        systems_.creatures.force_gait(id, bearing.gait);
        if (bearing.waving && !creature.stance.is_waving()) {
            creature.stance.wave();
        }
    }
    const BodyId body = systems_.things.at(id).body;
    const Pose before = systems_.physics.pose(body);
    if (glm::distance(before.position, root.position) > mirror_tuning.farthest_step &&
        !creature.perch) {
        creature.stride = {*creature.rig, root.position, yaw};
    }
    // Such a body can't be guided round.
    if (turned != 0) {
        systems_.physics.nudge(body, {before.position, turn_by_yaw(yaw)});
    }
    guide(body, {root.position, systems_.physics.pose(body).rotation});
}

void Mirror::guide(BodyId body, const Pose& target) {
    Physics& physics = systems_.physics;
    const Pose now = physics.pose(body);
    const bool is_there =
        is_within(now, target, mirror_tuning.near_enough, mirror_tuning.near_enough_cosine);
    const bool is_fixed = physics.traits(body).motion == BodyTraits::Motion::fixed;
    if (!is_there && !is_fixed &&
        glm::distance(now.position, target.position) < mirror_tuning.farthest_step) {
        return physics.guide(body, target);
    }
    if (!is_there) {
        physics.set_pose(body, target);
    }
    if (!is_fixed && !physics.is_asleep(body)) {
        physics.set_velocity(body, {});
    }
}

void Mirror::follow_things(Frame frame) {
    Physics& physics = systems_.physics;
    for (const ThingId id : std::vector(std::from_range, physics.lost())) {
        prediction_.lose_hold_of(id);
        const Pose place = tracks_.at(id).root_at(frame);
        if (systems_.creatures.find(id) != nullptr) {
            systems_.creatures.mirror(id, Creature::State::standing, place.position);
        }
        systems_.things.take_body(id);
        systems_.things.give_body(id, place);
    }
    for (auto [id, target] : std::exchange(soft_targets_, {})) {
        const BodyId body = systems_.things.at(id).body;
        const Pose now = physics.pose(body);
        // Cloth falls into other folds on each machine, so it has no one way up.
        if (physics.traits(body).soft.value_or(Softness{}).kind == Softness::Kind::sheet) {
            target.rotation = now.rotation;
        }
        if (!is_within(now, target, mirror_tuning.soft_slack, mirror_tuning.soft_slack_cosine)) {
            const MotionTrack& track = tracks_.at(id);
            physics.set_pose(body, target);
            physics.set_velocity(
                body, {(track.root_at(frame + 1).position - track.root_at(frame).position) /
                       tick_seconds});
        }
    }
    for (const auto& [id, known] : systems_.creatures.all()) {
        if (!known.ragdoll && !prediction_.moves(id)) {
            Creature& creature = systems_.creatures.mirror(id, Creature::State::standing, {});
            const Thing& thing = systems_.things.at(id);
            walk_along(
                {physics, systems_.things, id, thing, creature},
                systems_.creatures.line_of_sight(creature, physics.pose(thing.body).position));
        }
    }
}

} // namespace romp
