#include "game/report.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

std::string triple(Vec3 v) {
    const Vec3 tidy = glm::round(v * 1000.0f) / 1000.0f + 0.0f;
    return fmt::format("[{:.3f}, {:.3f}, {:.3f}]", tidy.x, tidy.y, tidy.z);
}

std::string list(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += (text.empty() ? "[\n    " : ",\n    ") + line;
    }
    return text.empty() ? "[]" : text + "\n  ]";
}

std::string describe(const World& world, ThingId id, const Placement& origin) {
    const Bounds bounds = world.bounds(id);
    std::string more;
    if (world.things().at(id).block->make == Block::Make::placeholder) {
        more = R"(, "placeholder": true)";
    } else if (world.things().at(id).is_soft()) {
        more = R"(, "soft": true)";
    } else if (const std::size_t dents = world.things().at(id).wear().dents.size(); dents > 0) {
        more = fmt::format(R"(, "dents": {})", dents);
    }
    return fmt::format(
        R"({{"id": {}, "block": {}, "asset": {}, "position": {}, "size": {}, "state": "{}"{}}})",
        std::to_underlying(id), to_json(origin.block),
        origin.asset.empty() ? "null" : to_json(origin.asset), triple(bounds.bottom_centre()),
        triple(bounds.size()), state_name(world, id), more);
}

bool is_of_a_player(const Event& event) {
    return event.kind >= Event::Kind::joined && event.kind <= Event::Kind::messaged;
}

std::string describe(const Player& player) {
    const ThingId walker = player.avatar.thing();
    return fmt::format(R"({{"number": {}, "name": {}, "may": "{}", "away": {}, "thing": {}}})",
                       player.number(), to_json(player.name()),
                       right_names.at(std::to_underlying(player.badge.right)), player.badge.away,
                       walker == ThingId::none ? "null"
                                               : std::to_string(std::to_underlying(walker)));
}

std::string describe(Tick tick, const Event& event) {
    std::string more = event.kind == Event::Kind::hit ? R"(, "push": )" + triple(event.push) : "";
    if (event.other != ThingId::none) {
        more += fmt::format(R"(, "other": {})", std::to_underlying(event.other));
    }
    if (event.player > PlayerId::first ||
        (event.player != PlayerId::none && is_of_a_player(event))) {
        more += fmt::format(R"(, "player": {})", std::to_underlying(event.player));
    }
    if (is_of_a_player(event)) {
        more += R"(, "text": )" + to_json(event.text);
    }
    return fmt::format(R"({{"tick": {}, "name": "{}", "target": {}, "point": {}{}}})", tick,
                       public_name(event.kind), std::to_underlying(event.thing),
                       triple(event.point), more);
}

std::string_view state_of(const Wear& wear) {
    if (wear.flames > 0) {
        return "burning";
    }
    if (wear.melting) {
        return "melting";
    }
    if (wear.slump) {
        return wear.slump->to_ash ? "burnt" : "melted";
    }
    return wear.cut ? "broken" : "whole";
}

/// A mind's senses and pastimes would drown out the rest.
bool is_worth_listing(Event::Kind kind) {
    using enum Event::Kind;
    constexpr std::array chatter{spotted,   lost_sight, heard,     starts_doing,
                                 saw_throw, acted,      act_ended, tween_done};
    return kind == said || (!public_name(kind).empty() && !std::ranges::contains(chatter, kind));
}

std::string describe(const Round& round) {
    return fmt::format(R"({{"state": "{}", "level": {}, "lives": {}}})",
                       Round::phase_names.at(std::to_underlying(round.phase)),
                       round.game.level.empty() ? "null" : to_json(round.game.level),
                       round.lives ? std::to_string(*round.lives) : "null");
}

std::string describe(const Error& error) {
    return fmt::format(R"({{"source": {}, "line": {}, "message": {}}})", to_json(error.source),
                       error.place.line, to_json(error.sentence));
}

} // namespace

void Report::note_events(const World& world) {
    for (const Event& event : world.events()) {
        const Thing* thing = world.things().find(event.thing);
        if (event.kind == Event::Kind::placed && thing != nullptr && thing->is_marker()) {
            continue;
        }
        if (is_worth_listing(event.kind)) {
            entries_.push_back({earlier_ + world.now() - 1, event});
        }
    }
}

void Report::forget_from(Tick tick) {
    entries_.erase(std::ranges::lower_bound(entries_, earlier_ + tick, {}, &Entry::tick),
                   entries_.end());
}

std::string Report::to_text(const World& world, std::span<const Error> errors) const {
    std::vector<std::string> things;
    for (const auto& [id, thing] : world.things().all()) {
        if (!thing.is_zone() && !thing.is_marker() && !thing.is_piece()) {
            things.push_back(describe(world, id, thing.origin));
        }
    }
    std::vector<std::string> events;
    std::vector<std::string> said;
    for (const Entry& entry : entries_) {
        if (entry.event.kind == Event::Kind::said) {
            said.push_back(to_json(entry.event.text));
        } else {
            events.push_back(describe(entry.tick, entry.event));
        }
    }
    std::vector<std::string> players;
    for (const Player* player : world.players().all()) {
        players.push_back(describe(*player));
    }
    std::vector<std::string> faults;
    for (const Error& error : errors) {
        faults.push_back(describe(error));
    }
    return fmt::format(R"({{
  "tick": {},
  "hash": "{:016x}",
  "score": {},
  "round": {},
  "players": {},
  "said": {},
  "things": {},
  "events": {},
  "errors": {}
}}
)",
                       earlier_ + world.now(), world.hash(), world.score(),
                       describe(world.systems().rules.now()), list(players), list(said),
                       list(things), list(events), list(faults));
}

std::string_view state_name(const Systems& systems, ThingId id) {
    const Creature* creature = systems.creatures.find(id);
    if (creature == nullptr) {
        const Thing* prop = systems.things.find(id);
        return state_of(prop != nullptr ? prop->wear() : Wear{});
    }
    constexpr std::array<std::string_view, 4> names{"standing", "down", "getting_up", "staggering"};
    return names.at(std::to_underlying(creature->state()));
}

} // namespace romp
