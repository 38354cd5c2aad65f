#include "game/minds/thinker.hpp"

#include "game/creatures/creatures.hpp"
#include "game/minds/jaws.hpp"
#include "game/minds/legs.hpp"
#include "game/minds/pondering.hpp"
#include "game/minds/wayfinding.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    Tick ponders_every = 12;
    Tick steers_every = 4;
    /// Moved this far between one step and the next, it has been given a new home.
    float teleport = 2.5f;
    float lingering_seconds = 3;
    float bite = 0.15f; ///< Of a hunter's hunger.
    Vec2 wags_between{6, 2};
    float least_wag = 0.25f;
} thinker_tuning;

class Thinker {
public:
    Thinker(const Lawn& lawn, State& state, const Figure& self, Minded& minded)
        : lawn_(lawn), world_(lawn.world), minded_(minded), mind_(minded.mind), id_(self.id),
          scene_(scene_for(lawn, state, self, minded)) {}

    const Scene& scene() const { return scene_; }

    /// So that a flock doesn't do everything in step.
    void wake() {
        Random& random = scene_.random;
        if (minded_.next_cry == 0 && minded_.has_wishes()) {
            const float appetite = std::min(scene_.species.appetite, 1.0f);
            if (!mind_.needs.are_given) {
                mind_.needs = {random.between(0, 0.7f * appetite),
                               random.between(0, 0.4f * appetite), random.between(0, 0.5f)};
            }
            minded_.next_cry = scene_.after(6, 50);
        }
        if (minded_.order() == nullptr) {
            mind_.bout.until = scene_.after(0.4f, 1.6f);
        }
    }

    void act() {
        const Order* order = minded_.order();
        const std::optional<Figure> focus =
            order != nullptr ? target_of(*order) : lawn_.figure_of(mind_.bout.focus);
        Wish wish{.eyes = Wish::Eyes::player};
        if (order != nullptr) {
            wish = focus ? obey(mind_, scene_, *order, *focus) : Wish{.deed = Wish::Deed::gives_up};
        } else if (minded_.has_wishes() && !is_performing()) {
            wish = pass_time(mind_, scene_, focus);
        }
        // Only an order takes it through the fence.
        Scene bounds = scene_;
        if (order != nullptr && !is_flight(order->action)) {
            bounds.fence.reset();
        }
        const ThingId target = focus ? focus->id : ThingId::none;
        const bool goes_right_up = !is_flight(mind_.bout.action) && !minded_.summons;
        const nav::Heading heading = find_heading(lawn_, scene_, minded_, wish, target);
        wish = by_way_of(heading, wish);
        const Intent intent =
            intent_for(lawn_, bounds, mind_.way, wish, goes_right_up ? target : ThingId::none,
                       seconds_in(thinker_tuning.steers_every));
        minded_.intent = carried_out(heading, scene_.self, intent);
        if (heading.kind == nav::Heading::Kind::failed) {
            world_.journal.raise({.kind = Event::Kind::failed,
                                  .thing = id_,
                                  .point = scene_.self.position,
                                  .text = std::string(heading.reason)});
        }
        minded_.intent->manner.wag = wag();
        look(wish, target);
        carry_out(wish.deed, target);
    }

    void end_order(bool has_arrived) {
        const Order order = mind_.order.value();
        let_go(world_, mind_);
        mind_.order.reset();
        mind_.home = scene_.self.position;
        if (!minded_.summons) {
            stand_by(world_.journal, id_, mind_, thinker_tuning.lingering_seconds);
        }
        if (has_arrived) {
            world_.journal.raise({.kind = Event::Kind::arrived,
                                  .thing = id_,
                                  .point = scene_.self.position,
                                  .other = order.target});
        }
    }

private:
    /// One that has been posed, or is playing a clip, doesn't wander off.
    bool is_performing() const {
        const Thing& thing = world_.things.at(id_);
        return !thing.origin.bones.empty() || !thing.look.clips.empty();
    }

    std::optional<Figure> target_of(const Order& order) const {
        if (order.errand == Order::Errand::carrying) {
            return lawn_.player(scene_.self);
        }
        if (order.errand == Order::Errand::fetching && !can_carry(world_, order.target)) {
            return std::nullopt;
        }
        return order.target != ThingId::none ? lawn_.figure_of(order.target)
                                             : Figure{.position = order.point};
    }

    void carry_out(Wish::Deed deed, ThingId target) {
        using enum Wish::Deed;
        if (deed == none) {
            return;
        }
        if (deed == strikes) {
            world_.journal.raise({.kind = Event::Kind::attacks,
                                  .thing = id_,
                                  .point = scene_.self.position,
                                  .other = target});
            if (mind_.bout.action == Action::hunt) {
                mind_.needs.hunger = std::max(mind_.needs.hunger - thinker_tuning.bite, 0.0f);
            }
        } else if (minded_.summons) {
            minded_.summons->back_by = scene_.now;
        } else if (deed == picks_up) {
            world_.things.set_handling(target, Thing::Handling::fetched);
            mind_.order.value().errand = Order::Errand::carrying;
            mind_.way = {};
        } else {
            end_order(deed == arrives);
        }
    }

    float wag() const {
        const Action action = mind_.bout.action;
        if (!mind_.concerns.tags_along || is_flight(action) || action == Action::rest) {
            return 0;
        }
        float distance = scene_.self.distance_to(lawn_.player(scene_.self).position);
        if (const Figure* companion = lawn_.crowd().find(mind_.concerns.companion)) {
            distance = std::min(distance, scene_.self.distance_to(companion->position));
        }
        return glm::mix(
            thinker_tuning.least_wag, 1.0f,
            progress(thinker_tuning.wags_between.x, thinker_tuning.wags_between.y, distance));
    }

    void look(const Wish& wish, ThingId focus) {
        Creatures& creatures = world_.creatures;
        const Gaze& gaze = creatures.find(id_)->gaze;
        if (!is_same(gaze, minded_.gaze)) {
            return;
        }
        const ThingId subject =
            wish.eyes == Wish::Eyes::focus ? focus : lawn_.player(scene_.self).id;
        if (wish.eyes == Wish::Eyes::ahead) {
            creatures.look_away(id_);
        } else if (wish.eyes == Wish::Eyes::point) {
            creatures.look_at(id_, wish.face.value_or(wish.goal));
        } else if (!creatures.look_at(id_, subject)) {
            creatures.look_at(id_);
        }
        minded_.gaze = gaze;
    }

    const Lawn& lawn_;
    const Surroundings& world_;
    Minded& minded_;
    Mind& mind_;
    ThingId id_;
    Scene scene_;
};

/// While it is off its feet.
void hold_still(const Surroundings& world, ThingId id, Minded& minded, const Creature& creature) {
    let_go(world, minded.mind);
    minded.intent = Intent{};
    minded.mind.way = {};
    if (creature.held) {
        minded.last_stood.reset();
    } else if (minded.last_stood) {
        minded.last_stood = world.physics.pose(world.creatures.main_body(id)).position;
    }
    if (minded.order() == nullptr) {
        stand_by(world.journal, id, minded.mind, 0.5f);
    }
}

} // namespace

Scene scene_for(const Lawn& lawn, State& state, const Figure& self, const Minded& minded) {
    const Species& species =
        state.species[state.species_of(&minded, *lawn.world.things.at(self.id).block)];
    return {self,
            species,
            minded.mind.mood(species),
            lawn.world.journal.now(),
            state.random.value(),
            lawn.fence_round(minded.mind.home)};
}

void live(const Lawn& lawn, State& state, ThingId id, Minded& minded) {
    const Surroundings& world = lawn.world;
    const Creature& creature = *world.creatures.find(id);
    const Figure& self = *lawn.crowd().find(id);
    const Tick now = world.journal.now();
    Mind& mind = minded.mind;
    if (creature.state() != Creature::State::standing) {
        hold_still(world, id, minded, creature);
    } else if (minded.lead && !minded.summons) {
        minded.intent = {*minded.lead};
        minded.last_stood.reset();
    } else if (!minded.intent || is_turn_of(id, now, thinker_tuning.steers_every)) {
        if (!minded.last_stood || self.distance_to(*minded.last_stood) > thinker_tuning.teleport) {
            mind.home = mind.concerns.haunt = self.position;
            mind.bout.going &= minded.order() != nullptr;
        }
        minded.last_stood = self.position;
        Thinker thinker(lawn, state, self, minded);
        if (!minded.intent || (minded.next_cry == 0 && minded.has_wishes())) {
            thinker.wake();
        }
        if (minded.has_mind() && is_turn_of(id, now, thinker_tuning.ponders_every)) {
            ponder(lawn, state, thinker.scene(), minded, seconds_in(thinker_tuning.ponders_every));
        }
        thinker.act();
    }
    if (mind.order && mind.order->errand == Order::Errand::carrying &&
        !keep_hold(world, self, mind.order->target)) {
        Thinker(lawn, state, self, minded).end_order(false);
    }
    world.creatures.steer(id, minded.intent.value());
}

} // namespace romp::minds
