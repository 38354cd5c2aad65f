#include "game/triggers.hpp"

namespace romp {
namespace {

struct TriggersTuning {
    /// A thing enters once it is this far in, and leaves once it is this far out.
    float margin = 0.02f;
    /// A ragdoll is thinner than the one body of someone standing.
    float persons_margin = 0.25f;
};

constexpr TriggersTuning triggers_tuning;

} // namespace

Triggers::Triggers(const Things& things, const Physics& physics, Journal& journal)
    : things_(things), physics_(physics), journal_(journal) {}

void Triggers::tick() {
    for (const auto& [id, were_inside] : state_) {
        PooledList<ThingId> now_inside;
        for (const Touch& touch :
             physics_.overlaps(things_.at(id).body, triggers_tuning.persons_margin)) {
            const Thing& thing = things_.at(touch.owner);
            const bool is_person = thing.block->is_creature();
            const float least_depth =
                !std::ranges::binary_search(were_inside, touch.owner)
                    ? triggers_tuning.margin
                    : -(is_person ? triggers_tuning.persons_margin : triggers_tuning.margin);
            if (!thing.is_fixed() && touch.distance > least_depth) {
                now_inside.push_back(touch.owner);
            }
        }
        std::ranges::sort(now_inside);
        now_inside.erase(std::ranges::unique(now_inside).begin(), now_inside.end());
        update(id, std::move(now_inside));
    }
}

void Triggers::review(ThingId id) {
    const Thing& thing = things_.at(id);
    const bool listens = is_trigger(thing.origin, *thing.block) && !things_.is_frozen();
    if (listens && !state_.contains(id)) {
        state_.set(id, {});
    } else if (!listens && state_.contains(id)) {
        forget(id);
    }
}

void Triggers::forget(ThingId id) {
    if (state_.contains(id)) {
        update(id, {});
        state_.erase(id);
        return;
    }
    for (const auto& [trigger, were_inside] : state_) {
        if (std::ranges::binary_search(were_inside, id)) {
            PooledList<ThingId> rest = were_inside;
            std::erase(rest, id);
            update(trigger, std::move(rest));
        }
    }
}

void Triggers::update(ThingId trigger, PooledList<ThingId> now_inside) {
    PooledList<ThingId>& were_inside = state_.at(trigger);
    const auto raise = [&](Event::Kind kind, const auto& those, const auto& but_not) {
        for (const ThingId other : those) {
            if (!std::ranges::binary_search(but_not, other)) {
                const Vec3 point = physics_.pose(things_.at(trigger).body).position;
                journal_.raise({.kind = kind, .thing = trigger, .point = point, .other = other});
            }
        }
    };
    raise(Event::Kind::left, were_inside, now_inside);
    raise(Event::Kind::entered, now_inside, were_inside);
    were_inside = std::move(now_inside);
}

} // namespace romp
