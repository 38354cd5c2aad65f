#include "game/touches.hpp"

#include <map>

namespace romp {
namespace {

/// Things that part for no longer than this are rattling, and still count as touching.
constexpr Tick rattle_ticks = 3;

} // namespace

Touches::Touches(const Things& things, const Creatures& creatures, Physics& physics,
                 Journal& journal)
    : things_(things), creatures_(creatures), physics_(physics), journal_(journal) {}

void Touches::listen_to_all(bool listens) {
    state_.all_listen = listens;
    physics_.listen_to_all(listens);
}

void Touches::tick() {
    PooledMap<std::array<ThingId, 2>, Impact> hardest;
    for (Impact contact : physics_.contacts()) {
        std::array pair{physics_.traits(contact.first).owner,
                        physics_.traits(contact.second).owner};
        if (pair[0] > pair[1]) {
            std::swap(pair[0], pair[1]);
            contact.normal = -contact.normal;
        }
        if (Tick* last_touched = state_.touching.find(pair)) {
            *last_touched = journal_.now();
        } else if (pair[0] != pair[1]) {
            Impact& kept = hardest.try_emplace(pair, contact).first->second;
            kept = contact.speed > kept.speed ? contact : kept;
        }
    }
    for (const auto& [pair, contact] : hardest) {
        state_.touching.set(pair, journal_.now());
        raise(pair[0], pair[1], contact, 1);
        raise(pair[1], pair[0], contact, -1);
    }

    // The physics says nothing of sleepers, who go on touching.
    for (const std::array<ThingId, 2>& pair : state_.touching.ids()) {
        Tick& last_touched = state_.touching.at(pair);
        if (journal_.now() - last_touched < rattle_ticks) {
            continue;
        }
        if (is_at_rest(pair[0]) && is_at_rest(pair[1])) {
            last_touched = journal_.now() - 1;
        } else if (journal_.now() - last_touched > rattle_ticks) {
            state_.touching.erase(pair);
        }
    }
}

void Touches::start_afresh() {
    state_ = {};
    listen_to_all(false);
}

void Touches::load(SnapshotReader& in) {
    SystemWith::load(in);
    physics_.listen_to_all(state_.all_listen);
}

void Touches::raise(ThingId thing, ThingId other, const Impact& contact, float side) {
    if (thing != ThingId::none && (state_.all_listen || things_.at(thing).conduct.listens)) {
        const Vec3 outward = contact.normal * side;
        journal_.raise({.kind = Event::Kind::touched,
                        .thing = thing,
                        .point = contact.point,
                        .push = -outward * std::max(contact.speed, 0.0f),
                        .other = other,
                        .normal = outward});
    }
}

bool Touches::is_at_rest(ThingId id) const {
    return id == ThingId::none ||
           (things_.find(id) != nullptr && physics_.is_asleep(creatures_.main_body(id)));
}

} // namespace romp
