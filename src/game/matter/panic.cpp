#include "game/matter/panic.hpp"

namespace romp {
namespace {

constexpr struct {
    // Degrees above the air. An animal runs from a fire before it is caught by it.
    float shies_at = 8;
    float catches_at = 110;
    float cooling = 0.4f; ///< The share of its heat that it loses in a second.
    // In ticks from catching fire.
    Tick stops = 105;
    Tick drops = 130;
    Tick rolls = 165;
    Tick person_is_out = 290;
    Tick animal_is_out = 210;
    Tick safe_for = 300;

    float hop_speed = 2.9f;
    float hopping_run = 1.8f;
    float drop_speed = 2.5f;
    float roll_spin = 9;
    float roll_speed = 1.3f;
    Tick roll_ticks = 42; ///< Each way.
    float bolt_speed = 6; ///< For an animal a metre high.
    float most_soot = 0.5f;
    float soot_seconds = 9;
} panic_tuning;

} // namespace

Panic::Panic(Things& things, Creatures& creatures, const Mover& mover, Physics& physics,
             Journal& journal)
    : things_(things), creatures_(creatures), mover_(mover), physics_(physics), journal_(journal) {}

bool Panic::is_alight(ThingId id) const {
    const Fright* fright = state_.find(id);
    return fright != nullptr && fright->alight_since;
}

std::vector<ThingId> Panic::alight() const {
    std::vector<ThingId> ids(std::from_range, state_.ids());
    std::erase_if(ids, [this](ThingId id) { return !is_alight(id); });
    return ids;
}

Fright& Panic::fright_of(ThingId id) {
    if (Fright* known = state_.find(id)) {
        return *known;
    }
    return state_.set(id, {.from = mover_.pose(id) * -z_axis});
}

bool Panic::ignite(ThingId id) {
    if (creatures_.find(id) == nullptr) {
        return false;
    }
    if (Fright& fright = fright_of(id); !fright.alight_since) {
        fright.alight_since = journal_.now();
        show(id, fright);
        journal_.raise(
            {.kind = Event::Kind::caught_fire, .thing = id, .point = mover_.bounds(id).centre()});
    }
    return true;
}

bool Panic::extinguish(ThingId id) {
    if (!is_alight(id)) {
        return false;
    }
    Fright& fright = state_.at(id);
    if (journal_.now() - *fright.alight_since >= panic_tuning.drops) {
        creatures_.stand_up(id);
    }
    fright = {.from = fright.from,
              .safe_until = journal_.now() + panic_tuning.safe_for,
              .soot = fright.soot};
    creatures_.steer(id, {});
    show(id, fright);
    journal_.raise(
        {.kind = Event::Kind::quenched, .thing = id, .point = mover_.bounds(id).centre()});
    return true;
}

bool Panic::singe(ThingId id, float degrees, std::optional<Vec3> from) {
    if (creatures_.find(id) == nullptr) {
        return false;
    }
    if (degrees < 0) {
        extinguish(id);
    } else if (Fright& fright = fright_of(id); !fright.alight_since) {
        fright.heat = std::min(fright.heat + degrees, 2 * panic_tuning.catches_at);
        fright.from = from.value_or(fright.from);
        if (fright.heat > panic_tuning.catches_at && journal_.now() >= fright.safe_until) {
            ignite(id);
        }
    }
    return true;
}

void Panic::tick() {
    for (const ThingId id : state_.ids()) {
        Fright& fright = state_.at(id);
        const bool was_hot = fright.heat > panic_tuning.shies_at;
        fright.heat *= 1 - panic_tuning.cooling * tick_seconds;
        fright.soot =
            fright.alight_since
                ? approach(fright.soot, panic_tuning.most_soot, 0.2f * tick_seconds)
                : approach(fright.soot, 0,
                           panic_tuning.most_soot * tick_seconds / panic_tuning.soot_seconds);
        show(id, fright);
        const bool is_person = things_.at(id).block->kind == Block::Kind::person;
        if (!fright.alight_since) {
            if (!is_person && fright.heat > panic_tuning.shies_at) {
                bolt(id, fright, 0);
            } else if (!is_person && was_hot) {
                creatures_.steer(id, {});
            }
            if (fright.heat < 1 && fright.soot == 0 && journal_.now() >= fright.safe_until) {
                state_.erase(id);
            }
            continue;
        }
        const Tick age = journal_.now() - *fright.alight_since;
        if (age >= (is_person ? panic_tuning.person_is_out : panic_tuning.animal_is_out)) {
            extinguish(id);
        } else if (is_person) {
            hop_drop_and_roll(id, age);
        } else {
            bolt(id, fright, age);
        }
    }
}

void Panic::review(ThingId id) {
    if (state_.contains(id) && !things_.at(id).block->is_creature()) {
        show(id, {});
        forget(id);
    }
}

void Panic::hop_drop_and_roll(ThingId id, Tick age) {
    const Creature& creature = *creatures_.find(id);
    const Pose pose = mover_.pose(id);
    const float height = creature.rig->height;
    if (age < panic_tuning.stops) {
        // Away from the fire in a zigzag, with their hands flapping over their head.
        const float flap = 0.09f * sine(0.55f * static_cast<float>(age));
        const Vec3 away = normalized_or(flat(pose.position - state_.at(id).from), z_axis);
        const Vec3 way = turn_by_yaw(1.1f * sine(0.085f * static_cast<float>(age))) * away;
        creatures_.steer(id, {.velocity = way * panic_tuning.hopping_run,
                              .agility = 3,
                              .manner = {.hands = {Vec3(0.26f + flap, 0.98f, 0.04f) * height,
                                                   Vec3(-0.26f + flap, 0.98f, 0.04f) * height}}});
        if (creature.state() == Creature::State::standing && creature.legwork.grounded &&
            !creature.legwork.leaping) {
            creatures_.push(id, y_axis * panic_tuning.hop_speed, std::nullopt);
        }
    } else if (age < panic_tuning.drops) {
        creatures_.steer(id, {.facing = creature.yaw, .agility = 3, .manner = {.crouch = 0.6f}});
    } else if (age == panic_tuning.drops && !creature.is_down()) {
        creatures_.knock_over(id, pose.rotation * z_axis * panic_tuning.drop_speed,
                              pose.position + y_axis * (0.8f * height));
    } else if (age >= panic_tuning.rolls && creature.is_down() && !creature.held) {
        roll(creature, (age - panic_tuning.rolls) / panic_tuning.roll_ticks % 2 == 0 ? 1 : -1);
    }
}

void Panic::roll(const Creature& creature, float way) {
    const std::array trunk{creature.ragdoll->body(0), creature.ragdoll->body(Rig::chest)};
    const Vec3 spine = normalized_or(
        flat(physics_.centre_of_mass(trunk[1]) - physics_.centre_of_mass(trunk[0])), z_axis);
    for (const BodyId body : trunk) {
        const Vec3 falling = y_axis * physics_.velocity(body).linear;
        physics_.set_velocity(
            body, {falling + glm::cross(spine, y_axis) * (way * panic_tuning.roll_speed),
                   spine * (way * panic_tuning.roll_spin)});
    }
}

void Panic::bolt(ThingId id, const Fright& fright, Tick age) {
    const Vec3 away = normalized_or(flat(mover_.pose(id).position - fright.from), z_axis);
    const Vec3 way = turn_by_yaw(0.9f * sine(0.04f * static_cast<float>(age))) * away;
    const float speed =
        panic_tuning.bolt_speed * std::sqrt(std::min(creatures_.find(id)->rig->height, 1.5f));
    creatures_.steer(id, {.velocity = way * speed, .agility = 2});
}

void Panic::show(ThingId id, const Fright& fright) {
    constexpr float steps = 50;
    const Wear wear{.charred = std::ceil(fright.soot * steps) / steps,
                    .flames = fright.alight_since ? 1.0f : 0};
    if (wear != things_.at(id).wear()) {
        things_.set_wear(id, wear);
    }
}

} // namespace romp
