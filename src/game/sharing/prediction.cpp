#include "game/sharing/prediction.hpp"

#include "game/creatures/riders.hpp"
#include "game/creatures/walking.hpp"
#include "game/players/permission.hpp"

namespace romp {
namespace {

constexpr struct {
    float error_eased = 0.15f; ///< Each tick.
    float least_error = 0.001f;
    float farthest_eased = 2.5f;
    /// Rising this much faster than was foreseen, something has tossed them.
    float unforeseen_toss = 2.5f;
    std::size_t longest_trail = 600;
} prediction_tuning;

} // namespace

std::optional<Whereabouts> Whereabouts::of(const Systems& systems, ThingId walker) {
    const Creature* creature = systems.creatures.find(walker);
    if (creature == nullptr || creature->state() != Creature::State::standing) {
        return std::nullopt;
    }
    const BodyId body = systems.things.at(walker).body;
    Whereabouts whereabouts{walker, systems.physics.pose(body).position,
                            systems.physics.velocity(body).linear.y};
    if (const std::optional<Pose> bearer = systems.pose(creature->legwork.bearer)) {
        whereabouts.bearer = creature->legwork.bearer;
        whereabouts.on_bearer = bearer->inverse() * whereabouts.feet;
    }
    return whereabouts;
}

void Prediction::seat(PlayerId me) {
    start_again(frame_);
    me_ = me;
    answered_ = last_deed_ = last_of_the_hand_ = 0;
    // The level changes only when the host says that it has.
    systems_.editor.let_edit(me, false);
}

void Prediction::start_again(Frame frame) {
    frame_ = frame;
    hand_back_all();
    hand_back(std::exchange(walker_, ThingId::none));
    trail_.clear();
    error_ = {};
}

void Prediction::lose_hold_of(ThingId id) {
    if (lent_.contains(id)) {
        hand_back_all();
    }
}

void Prediction::hear(WishNumber obeyed, const Whereabouts& whereabouts) {
    trail_.erase(trail_.begin(), trail_.lower_bound(obeyed));
    if (trail_.empty() || trail_.begin()->first != obeyed || whereabouts.walker != walker_ ||
        systems_.creatures.find(walker_) == nullptr || !within_level(whereabouts.feet) ||
        !within_level(whereabouts.on_bearer)) {
        return;
    }
    const Whereabouts& foreseen = trail_.begin()->second;
    const std::optional<Pose> bearer =
        foreseen.bearer == whereabouts.bearer ? systems_.pose(whereabouts.bearer) : std::nullopt;
    error_ = bearer ? bearer->rotation * (whereabouts.on_bearer - foreseen.on_bearer)
                    : whereabouts.feet - foreseen.feet;
    const float toss =
        std::min(whereabouts.rising, Creatures::top_speed) - std::max(foreseen.rising, 0.0f);
    if (toss > prediction_tuning.unforeseen_toss) {
        systems_.creatures.push(walker_, y_axis * toss, {});
        for (auto& [number, step] : trail_) {
            step.rising = std::max(step.rising, 0.0f) + toss;
        }
    }
}

void Prediction::before_step(Frame frame, std::span<const Command> wishes, WishNumber number) {
    frame_ = frame;
    if (!systems_.players.is_here(me_)) {
        return;
    }
    const OnBehalf mine(systems_.journal, me_);
    for (const Command& wish : wishes) {
        if (is_valid(wish) && player().may(right_needed(wish))) {
            obey(wish, number);
        }
    }
    if (answered_ >= last_of_the_hand_ && told_.held == ThingId::none) {
        hand_back_all();
    }
    lend_what_is_held();
    player().hand.tick();
    take_over_avatar();
    if (walker_ != ThingId::none) {
        correct_walker();
        player().avatar.tick();
    }
}

void Prediction::obey(const Command& wish, WishNumber number) {
    using namespace command;
    Hand& hand = player().hand;
    if (const auto* deed = std::get_if<command::Deed>(&wish);
        deed && deed->kind <= command::Deed::Kind::swap_view) {
        last_deed_ = number;
        systems_.obey(wish);
    } else if (is_one_of<LookFrom, Stroll, Carry, Steer, Point>(wish)) {
        systems_.obey(wish);
    } else if (is_one_of<Grab, SetDown, Fling, PutBack>(wish)) {
        last_of_the_hand_ = number;
        if (std::holds_alternative<Grab>(wish)) {
            hand_back_all();
        }
        // Getting someone up is the host's to do, so they dangle until it has.
        if (hand.carried() == nullptr || !hand.carried()->dangles || is_one_of<Fling>(wish)) {
            systems_.obey(wish);
        }
    }
}

void Prediction::take_over_avatar() {
    const Creature* creature = systems_.creatures.find(told_.avatar.thing);
    const AvatarState& own = player().avatar.now();
    const bool has_arrived =
        own.thing != told_.avatar.thing || own.arrived_at != told_.avatar.arrived_at;
    AvatarState state = has_arrived ? told_.avatar : own;
    state.walking = told_.avatar.walking;
    state.speeds = told_.avatar.speeds;
    state.gear = told_.avatar.gear;
    state.used_at = told_.avatar.used_at;
    state.held_still = told_.avatar.held_still;
    if (answered_ >= last_deed_) {
        state.crouching = told_.avatar.crouching;
        state.first_person = told_.avatar.first_person;
    }
    if (creature == nullptr) {
        state.thing = ThingId::none;
    } else if (has_arrived) {
        state.stroll.yaw = creature->yaw;
        state.touched_at = systems_.journal.now();
        systems_.creatures.look_away(state.thing);
    }
    if (creature != nullptr) {
        state.place = systems_.mover.pose(state.thing).position;
    }
    player().avatar.mirror(state);

    // Once the host has them falling or riding, they follow their track like anyone else.
    const auto track = tracks_.find(state.thing);
    const bool stands = creature != nullptr && !creature->ragdoll && track != tracks_.end() &&
                        track->second.form_at(frame_) == Motion::Form::standing &&
                        !track->second.latest_at(frame_).bearing().perch;
    const ThingId walker = stands ? state.thing : ThingId::none;
    if (walker != walker_ || has_arrived) {
        hand_back(std::exchange(walker_, ThingId::none));
        trail_.clear();
        error_ = {};
    }
    walker_ = walker;
    pin(walker_, false);
    if (stands) {
        systems_.riders->mirror(walker_, std::nullopt);
    }
}

void Prediction::correct_walker() {
    const float length = glm::length(error_);
    if (length < prediction_tuning.least_error) {
        return;
    }
    const Vec3 step =
        error_ * (length > prediction_tuning.farthest_eased ? 1 : prediction_tuning.error_eased);
    error_ -= step;
    const BodyId body = systems_.things.at(walker_).body;
    const Pose pose = systems_.physics.pose(body);
    systems_.physics.nudge(body, {pose.position + step, pose.rotation});
    for (auto& [number, whereabouts] : trail_) {
        whereabouts.feet += step;
        whereabouts.on_bearer +=
            glm::conjugate(systems_.pose(whereabouts.bearer).value_or(Pose{}).rotation) * step;
    }
}

void Prediction::after_step(WishNumber number) {
    const Creature* known = systems_.creatures.find(walker_);
    if (known == nullptr || known->ragdoll) {
        return;
    }
    Creature& creature = systems_.creatures.mirror(walker_, Creature::State::standing, {});
    const Thing& thing = systems_.things.at(walker_);
    walk({systems_.physics, systems_.things, walker_, thing, creature},
         systems_.creatures.line_of_sight(creature, systems_.physics.pose(thing.body).position));
    trail_[number] = Whereabouts::of(systems_, walker_).value_or(Whereabouts{});
    if (trail_.size() > prediction_tuning.longest_trail) {
        trail_.erase(trail_.begin());
    }
}

void Prediction::lend_what_is_held() {
    const Hold* hold = player().hand.carried();
    for (const ThingId id : player().hand.company()) {
        // What only dangles from it by a rope is left to the host.
        if (hold != nullptr && (hold->cargo ? hold->cargo->has(id) : hold->thing == id)) {
            lent_.insert(id);
        }
    }
    for (const ThingId id : lent_) {
        pin(id, false);
    }
}

void Prediction::hand_back_all() {
    if (me_ != PlayerId::none) {
        player().hand.give_up();
    }
    for (const ThingId id : std::exchange(lent_, {})) {
        hand_back(id);
    }
}

void Prediction::hand_back(ThingId id) {
    if (const auto track = tracks_.find(id); track != tracks_.end() && systems_.things.find(id)) {
        pin(id, true);
        const Creature* creature = systems_.creatures.find(id);
        const bool is_on_feet = creature != nullptr && !creature->ragdoll;
        // Feet can't be eased toward a pelvis.
        if (creature == nullptr ||
            is_on_feet == (track->second.form_at(frame_) == Motion::Form::standing)) {
            track->second.ease_from(is_on_feet
                                        ? systems_.mover.pose(id)
                                        : systems_.physics.pose(systems_.creatures.main_body(id)),
                                    frame_);
        }
        track->second.stir();
    }
}

void Prediction::pin(ThingId id, bool pinned) {
    const Creature* creature = systems_.creatures.find(id);
    if (creature != nullptr && creature->ragdoll) {
        for (const BodyId body : creature->ragdoll->bodies()) {
            systems_.physics.pin(body, pinned);
        }
    } else if (const Thing* thing = systems_.things.find(id)) {
        systems_.physics.pin(thing->body, pinned);
    }
}

} // namespace romp
