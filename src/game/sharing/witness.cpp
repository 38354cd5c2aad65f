#include "game/sharing/witness.hpp"

#include "game/goo/goo.hpp"
#include "game/land/land.hpp"
#include "game/sharing/packed_drops.hpp"
#include "game/water/waters.hpp"

namespace romp {
namespace {

using FactKind = FactKey::Kind;

constexpr struct {
    /// A thing that keeps changing, as one on fire does, is told of no more often than this,
    Frame restless_frames = 9;
    /// and only so many of them at once.
    std::size_t most_restless = 12;
    Frame poise_after = 30;
    std::size_t most_poises = 3;
    std::size_t most_events = 2000;
    int least_drops_frames = 30;
    std::size_t drops_bytes_a_second = 20'000;
} witness_tuning;

/// These are only for scripts, and there are a great many.
bool is_for_guests(const Event& event) {
    using enum Event::Kind;
    constexpr std::array chatter{touched,   spotted, lost_sight, heard,     starts_doing,
                                 saw_throw, acted,   act_ended,  tween_done};
    return !std::ranges::contains(chatter, event.kind);
}

FactKey key_for(FactKind kind, auto id) {
    return {kind, static_cast<std::uint32_t>(std::to_underlying(id))};
}

Pointing roughly(Pointing pointing) {
    pointing.at = pointing.at.transform([](Vec3 at) { return glm::round(at * 64.0f) / 64.0f; });
    return pointing;
}

} // namespace

void Witness::watch(const World& world) {
    touched_.insert_range(world.things().touched());
    for (const Event& event : world.events() | std::views::filter(is_for_guests)) {
        if (events_.size() < witness_tuning.most_events) {
            events_.push_back(event);
        }
    }
}

Bulletin Witness::report(const World& world, Frame frame) {
    const Editor& editor = world.editor();
    has_jumped_ |= std::exchange(starts_, editor.starts()) != editor.starts();
    era_ += has_jumped_ ? 1 : 0;
    frame_ = frame;
    now_ = world.now();
    Bulletin bulletin{.frame = frame,
                      .now = now_,
                      .era = era_,
                      .land = difference(land_, world.systems().land->now()),
                      .events = std::exchange(events_, {})};
    reshape(land_, bulletin.land);

    const std::array revisions{editor.revision(), editor.scripts_revision()};
    if (std::exchange(revisions_, revisions) != revisions || has_jumped_) {
        bulletin.level =
            LevelChanges::between(level_, world.level(), has_jumped_ ? nullptr : &touched_);
        bulletin.level.apply_to(level_);
    }
    if (has_jumped_) {
        touched_.insert_range(std::views::keys(told_));
        touched_.insert_range(world.things().all().ids());
        due_at_.clear();
    }
    sightings_.look(world, frame, report_things(world, bulletin), has_jumped_);
    for (const std::uint32_t slot : sightings_.cut()) {
        const Sighting& sighting = sightings_.by_slot()[slot];
        bulletin.cuts.set(sighting.thing, sighting.motion);
    }
    report_poises(world, bulletin);
    report_players(world, bulletin);
    report_systems(world, bulletin);

    const std::deque<ConsoleLine>& lines = world.scripts().console();
    const std::uint64_t count = world.scripts().console_count();
    const auto fresh =
        std::min(count - std::min(std::exchange(console_count_, count), count), lines.size());
    bulletin.console.assign(lines.end() - static_cast<std::ptrdiff_t>(fresh), lines.end());
    has_jumped_ = false;
    return bulletin;
}

Bulletin Witness::report_all() const {
    Bulletin bulletin{.frame = frame_,
                      .now = now_,
                      .era = era_,
                      .is_whole = true,
                      .level = LevelChanges::between({}, level_),
                      .land = difference({}, land_),
                      .facts = facts_};
    for (const Sighting& sighting : sightings_.by_slot()) {
        if (sighting.thing != ThingId::none) {
            bulletin.cuts.set(sighting.thing, sighting.motion);
        }
    }
    return bulletin;
}

void Witness::file(const Bulletin& bulletin) {
    // The newcomer's would be out of date, so all are sent afresh.
    if (bulletin.is_whole) {
        poised_.clear();
        return;
    }
    file_facts(facts_, bulletin.facts);
}

void Witness::note_cost_of_drops(std::size_t bytes) {
    Frame& due = due_at_[{FactKind::drops}];
    due = std::max(due, frame_ + static_cast<Frame>(bytes * ticks_per_second /
                                                    witness_tuning.drops_bytes_a_second));
}

void Witness::state(Bulletin& bulletin, FactKey key, Bytes bytes) const {
    if (const Bytes* known = facts_.find(key);
        known != nullptr ? *known != bytes : !bytes.empty()) {
        bulletin.facts.set(key, std::move(bytes));
    }
}

void Witness::state_at_times(Bulletin& bulletin, FactKey key, int frames, const auto& make) {
    if (Frame& due = due_at_[key]; frame_ >= due) {
        due = frame_ + frames;
        state(bulletin, key, make());
    }
}

PooledSet<ThingId> Witness::report_things(const World& world, Bulletin& bulletin) {
    PooledSet<ThingId> arrivals;
    const auto tell = [&](ThingId id, const Thing& thing) {
        state(bulletin, key_for(FactKind::thing, id), bytes_of_fact(fact_of(thing)));
        told_[id] = {thing.born, frame_};
        put_off_.erase(id);
    };
    for (const ThingId id : std::exchange(touched_, {})) {
        const Thing* thing = world.things().find(id);
        const auto told = told_.find(id);
        if (thing == nullptr) {
            state(bulletin, key_for(FactKind::thing, id), {});
            told_.erase(id);
            put_off_.erase(id);
            poised_.erase(id);
        } else if (told == told_.end() || told->second.born != thing->born) {
            arrivals.insert(id);
            tell(id, *thing);
        } else if (has_jumped_ || !thing->look.wear ||
                   (frame_ - told->second.frame > ticks_per_second && !put_off_.contains(id))) {
            tell(id, *thing);
        } else {
            put_off_.insert(id);
        }
    }
    // A prop and the pieces that have just come off it must change together.
    for (const Event& event : bulletin.events) {
        if ((event.kind == Event::Kind::broke || event.kind == Event::Kind::crumbled) &&
            put_off_.contains(event.thing)) {
            tell(event.thing, world.things().at(event.thing));
        }
    }
    PooledList<ThingId> waiting(std::from_range, put_off_);
    std::ranges::sort(waiting, {}, [this](ThingId id) { return told_.at(id).frame; });
    for (const ThingId id : waiting | std::views::take(witness_tuning.most_restless)) {
        if (frame_ - told_.at(id).frame >= witness_tuning.restless_frames) {
            tell(id, world.things().at(id));
        }
    }
    return arrivals;
}

// Each machine moves a creature's legs itself, and they would end up a few centimetres apart.
void Witness::report_poises(const World& world, Bulletin& bulletin) {
    std::size_t count = 0;
    for (const auto& [id, creature] : world.creatures().all()) {
        const Sighting& seen = *sightings_.find(id);
        if (seen.motion.resting && seen.motion.form == Motion::Form::standing &&
            frame_ - seen.frame >= witness_tuning.poise_after &&
            std::ranges::all_of(creature.stride.feet(), &Stride::Foot::planted) &&
            std::exchange(poised_[id], seen.frame) != seen.frame) {
            bulletin.facts.set(key_for(FactKind::poise, id),
                               bytes_of_fact(PoiseFact{creature.stride, creature.stance}));
            if (++count == witness_tuning.most_poises) {
                return;
            }
        }
    }
}

void Witness::report_players(const World& world, Bulletin& bulletin) {
    for (std::uint8_t number = 1; number <= most_players; ++number) {
        const PlayerId id{number};
        if (!world.players().is_here(id)) {
            state(bulletin, key_for(FactKind::player, id), {});
            state(bulletin, key_for(FactKind::pointing, id), {});
            continue;
        }
        const Player& player = world.player(id);
        state(bulletin, key_for(FactKind::player, id),
              bytes_of_fact(PlayerFact::of(world, player)));
        state_at_times(bulletin, key_for(FactKind::pointing, id), 6,
                       [&] { return bytes_of_fact(roughly(player.pointing)); });
    }
}

void Witness::report_systems(const World& world, Bulletin& bulletin) {
    const Systems& systems = world.systems();
    const Scripts& scripts = world.scripts();
    const auto every = [&](int frames, FactKind kind, const auto& value) {
        state_at_times(bulletin, {kind}, frames, [&] { return bytes_of_fact(value); });
    };
    every(12, FactKind::files, world.library().files());
    every(3, FactKind::settings, world.settings());
    every(3, FactKind::joints, systems.joints.all());
    every(3, FactKind::scripts, ScriptsFact{scripts.score(), scripts.errors()});
    every(6, FactKind::actions, systems.buttons.now().actions);
    every(60, FactKind::sea, systems.waters->now().sea);
    every(6, FactKind::liquids, systems.goo->now());
    state_at_times(bulletin, {FactKind::activity}, 9, [&] {
        const std::optional<ScriptKey>& key = scripts.watched();
        return key ? bytes_of_fact(ActivityFact{*key, scripts.activity()}) : Bytes();
    });
    state_at_times(bulletin, {FactKind::drops}, witness_tuning.least_drops_frames,
                   [&] { return pack_drops(systems.goo->drops()); });
    for (std::uint32_t index = 0; index < shared_systems.size(); ++index) {
        state_at_times(bulletin, {FactKind::system, index}, shared_systems.at(index).frames,
                       [&] { return bytes_of_fact(shared_system(systems, index)); });
    }
}

} // namespace romp
