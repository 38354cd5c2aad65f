// Changes of action, and the events that tell scripts of them.
#include "game/minds/thinker.hpp"

namespace romp::minds {

void announce(Journal& journal, ThingId id, const Mind& mind, Action before, Vec3 point) {
    const Action action = mind.bout.action;
    if (action == before) {
        return;
    }
    if (is_flight(action) != is_flight(before)) {
        const ThingId danger = action == Action::flee ? mind.fright.of : mind.bout.focus;
        journal.raise({.kind = is_flight(action) ? Event::Kind::scared : Event::Kind::calmed,
                       .thing = id,
                       .point = point,
                       .other = is_flight(action) ? danger : ThingId::none});
    }
    journal.raise({.kind = Event::Kind::starts_doing,
                   .thing = id,
                   .point = point,
                   .text = std::string(action_names.at(std::to_underlying(action)))});
}

void take_up(Journal& journal, ThingId id, Mind& mind, const Order& order) {
    const Action before = mind.bout.action;
    mind.bout = {.action = order.action, .focus = order.target, .going = true};
    mind.way = {};
    announce(journal, id, mind, before);
}

void stand_by(Journal& journal, ThingId id, Mind& mind, float seconds) {
    const Action before = mind.bout.action;
    mind.bout = {.until = journal.now() + ticks_in(seconds)};
    mind.way = {};
    announce(journal, id, mind, before);
}

bool is_same(const Gaze& first, const Gaze& second) {
    return first.at == second.at && first.thing == second.thing && first.point == second.point;
}

} // namespace romp::minds
