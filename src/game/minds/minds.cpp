// `Minds`: giving minds and taking them away, and what scripts tell them.
#include "game/minds/minds.hpp"

#include "game/editor.hpp"
#include "game/minds/jaws.hpp"
#include "game/minds/thinker.hpp"
#include "game/players/players.hpp"
#include "minds/choice.hpp"

namespace romp {

using minds::Minded;

std::size_t minds::State::species_of(const Minded* minded, const Block& block) const {
    if (const auto given = minded != nullptr ? minded->mind.species() : std::nullopt) {
        return *given;
    }
    auto found = std::ranges::find(species, block.id, &Species::id);
    if (found == species.end()) {
        const std::string_view like = block.proportions.legs > 4 ? "beetle" : "sheep";
        found = std::ranges::find(species, block.kind == Block::Kind::person ? "farmer" : like,
                                  &Species::id);
    }
    return found - species.begin();
}

Minded* Minds::record_of(ThingId id) {
    if (Minded* minded = state_.minds.find(id)) {
        return minded;
    }
    return world_.creatures.find(id) != nullptr ? &state_.minds.set(id, {}) : nullptr;
}

minds::Disposition* Minds::disposition_of(ThingId id, Voice voice) {
    Minded* minded = record_of(id);
    if (minded == nullptr) {
        return nullptr;
    }
    return voice == Voice::own_recipe ? &minded->mind.inborn : &minded->mind.acquired;
}

const minds::Mind* Minds::find(ThingId id) const {
    const Minded* minded = state_.minds.find(id);
    return minded != nullptr && minded->has_mind() && !world_.players.is_a_walker(id)
               ? &minded->mind
               : nullptr;
}

minds::Mind* Minds::reach(ThingId id) {
    const Thing* thing = world_.things.find(id);
    const bool is_newborn = thing != nullptr && thing->block->kind == Block::Kind::animal &&
                            world_.journal.now() <= thing->born + 1;
    Minded* minded = is_newborn || find(id) != nullptr ? record_of(id) : nullptr;
    return minded != nullptr && !minded->dismissed ? &minded->mind : nullptr;
}

bool Minds::add(ThingId id, std::size_t species, Voice voice) {
    minds::Disposition* disposition =
        !world_.players.is_a_walker(id) ? disposition_of(id, voice) : nullptr;
    if (disposition == nullptr) {
        return false;
    }
    disposition->species = species;
    if (voice == Voice::other) {
        state_.minds.at(id).dismissed = false;
        state_.minds.at(id).lead.reset();
    }
    return true;
}

bool Minds::remove(ThingId id, Voice voice) {
    const bool had_one = reach(id) != nullptr;
    if (!had_one) {
        return false;
    }
    Minded& minded = state_.minds.at(id);
    minded.lead.reset();
    hand_back(id, minded);
    minded = {.mind = {.inborn = voice == Voice::other ? minded.mind.inborn : minds::Disposition{}},
              .dismissed = voice == Voice::other,
              .heeds_props = minded.heeds_props,
              .answered = minded.answered};
    return true;
}

void Minds::hand_back(ThingId id, Minded& minded) {
    minds::let_go(world_, minded.mind);
    minded.intent.reset();
    minded.last_stood.reset();
    minded.mind.bout = {};
    if (const Creature* creature = world_.creatures.find(id)) {
        world_.creatures.steer(id, {minded.lead.value_or(Vec3())});
        if (minds::is_same(creature->gaze, std::exchange(minded.gaze, {}))) {
            world_.creatures.look_at(id);
        }
    }
}

void Minds::forget_recipe(ThingId id) {
    if (Minded* minded = state_.minds.find(id)) {
        minded->mind.inborn = {};
    }
}

void Minds::set_trait(ThingId id, std::size_t trait, float value, Voice voice) {
    if (minds::Disposition* disposition = disposition_of(id, voice)) {
        disposition->traits.at(trait) = std::clamp(value, 0.0f, 1.0f);
    }
}

void Minds::feel(ThingId id, const minds::Feeling& feeling, Voice voice) {
    if (minds::Disposition* disposition = disposition_of(id, voice)) {
        minds::set_feeling(disposition->feelings, feeling);
        if (disposition->feelings.size() > most_feelings) {
            disposition->feelings.erase(disposition->feelings.begin());
        }
    }
}

void Minds::set_team(ThingId id, int team) {
    if (Minded* minded = record_of(id)) {
        minded->mind.team = team;
    }
}

void Minds::heed_props(ThingId id) {
    if (Minded* minded = record_of(id)) {
        minded->heeds_props = true;
    }
}

bool Minds::set_input(ThingId id, std::string_view name, float value) {
    std::vector<std::string>& names = state_.input_names;
    const std::size_t index = std::ranges::find(names, name) - names.begin();
    minds::Mind* mind = reach(id);
    if (mind == nullptr || index == minds::most_inputs) {
        return false;
    }
    if (index == names.size()) {
        names.emplace_back(name);
    }
    constexpr float largest = 1e6f;
    mind->inputs.resize(names.size());
    mind->inputs[index] = std::clamp(value, -largest, largest);
    return true;
}

bool Minds::order(ThingId id, const minds::Order& order) {
    const bool has_bad_target = order.target != ThingId::none &&
                                (order.target == id || world_.things.find(order.target) == nullptr);
    if (world_.creatures.find(id) == nullptr || world_.players.is_a_walker(id) || has_bad_target ||
        (order.errand == minds::Order::Errand::fetching &&
         !minds::can_carry(world_, order.target))) {
        return false;
    }
    Minded& minded = *record_of(id);
    // Saying the same again, as a script may on every tick, doesn't start it again.
    const std::optional<minds::Order>& before = minded.mind.order;
    const bool is_same = before && before->action == order.action &&
                         before->target == order.target && before->errand == order.errand;
    minds::let_go(world_, minded.mind);
    minded.dismissed = false;
    minded.ordered = true;
    minded.lead.reset();
    minded.mind.order = order;
    if (!minded.summons && !is_same) {
        minds::take_up(world_.journal, id, minded.mind, order);
    }
    return true;
}

void Minds::cancel_order(ThingId id) {
    Minded* minded = state_.minds.find(id);
    if (minded != nullptr && minded->mind.order) {
        minds::let_go(world_, minded->mind);
        minded->mind.order.reset();
        if (!minded->summons) {
            minded->last_stood.reset();
            minds::stand_by(world_.journal, id, minded->mind, 0);
        }
    }
}

bool Minds::lead(ThingId id, Vec3 velocity) {
    Minded* minded = !world_.players.is_a_walker(id) ? record_of(id) : nullptr;
    if (minded == nullptr) {
        return false;
    }
    cancel_order(id);
    minded->lead = velocity != Vec3() ? std::optional(velocity) : std::nullopt;
    if (minded->intent && !minded->summons) {
        minded->intent = {velocity};
        minded->last_stood.reset();
    }
    world_.creatures.steer(id, {velocity});
    return true;
}

std::optional<std::size_t> Minds::species_called(std::string_view id) const {
    const auto found = std::ranges::find(state_.species, id, &minds::Species::id);
    return found != state_.species.end() ? std::optional(found - state_.species.begin())
                                         : std::nullopt;
}

bool Minds::define(minds::Species species) {
    if (const std::optional<std::size_t> index = species_called(species.id)) {
        state_.species[*index] = std::move(species);
    } else if (state_.species.size() < most_species) {
        state_.species.push_back(std::move(species));
    } else {
        return false;
    }
    return true;
}

bool Minds::teach(ThingId id, minds::Action action) {
    const minds::Mind* mind = reach(id);
    if (mind == nullptr || std::to_underlying(action) >= minds::pastime_count) {
        return false;
    }
    lessons(state_.species_of(state_.minds.find(id), *world_.things.at(id).block))
        .teach(minds::features_of(*mind), action);
    return true;
}

minds::Lessons& Minds::lessons(std::size_t species) {
    minds::Lessons* known = state_.lessons.find(species);
    return known != nullptr ? *known : state_.lessons.set(species, {});
}

void Minds::tick() {
    call_everyone();
    if (state_.minds.empty()) {
        return state_.noises.clear();
    }
    if (!state_.random) {
        state_.random = Random(world_.editor.level().settings.seed ^
                               std::to_underlying(minds::kind_of("minds")));
    }
    const minds::Lawn lawn(world_, state_);
    for (const Event& event : world_.journal.events()) {
        notice(lawn, event);
    }
    spread_noises(lawn);
    for (auto& [id, minded] : state_.minds) {
        if (world_.players.is_a_walker(id)) {
            minds::let_go(world_, minded.mind);
        } else if (minded.has_mind() || minded.summons) {
            minds::live(lawn, state_, id, minded);
            finish_summons(id, minded);
        } else if (minded.intent) {
            hand_back(id, minded);
        }
    }
}

void Minds::review(ThingId id) {
    if (!world_.things.at(id).block->is_creature()) {
        forget(id);
    }
}

void Minds::forget(ThingId id) {
    if (Minded* minded = state_.minds.find(id)) {
        minds::let_go(world_, minded->mind);
        state_.minds.erase(id);
    }
}

} // namespace romp
