#include "game/round/tweens.hpp"

namespace romp {

Tween::Value Tween::at(Tick tick) const {
    Tick gone = std::max<Tick>(tick - begins, 0);
    if (repeat == Repeat::loop) {
        gone %= ticks;
    } else if (repeat == Repeat::ping_pong) {
        gone = ticks - std::abs(gone % (2 * ticks) - ticks);
    }
    const double share = ease(easing, static_cast<double>(gone) / static_cast<double>(ticks));
    return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share),
            std::lerp(from[2], to[2], share)};
}

Datum Tween::datum_at(Tick tick) const {
    const auto [x, y, z] = at(tick);
    if (!is_vector) {
        return {x};
    }
    Datum vector{.is_vector = true};
    vector.set("x", {x});
    vector.set("y", {y});
    vector.set("z", {z});
    return vector;
}

void Tweens::remove_if(const auto& test) {
    std::vector<TweenId> doomed;
    for (const auto& [id, tween] : state_.tweens) {
        if (test(tween)) {
            doomed.push_back(id);
        }
    }
    for (const TweenId id : doomed) {
        state_.tweens.erase(id);
    }
}

TweenId Tweens::add(Tween tween) {
    if (tween.thing != ThingId::none || !tween.key.empty()) {
        remove_if(
            [&](const Tween& old) { return old.thing == tween.thing && old.key == tween.key; });
    }
    if (state_.tweens.size() == most) {
        const auto oldest =
            std::ranges::find_if(state_.tweens, [](const auto& each) { return each.second.done; });
        if (oldest == state_.tweens.end()) {
            return TweenId::none;
        }
        state_.tweens.erase(auto(oldest->first));
    }
    const TweenId id{++state_.last_id};
    state_.tweens.set(id, std::move(tween));
    return id;
}

bool Tweens::remove(TweenId id) {
    const bool was_there = state_.tweens.contains(id);
    state_.tweens.erase(id);
    return was_there;
}

void Tweens::hand_over(RunId from, RunId to) {
    for (auto& [id, tween] : state_.tweens) {
        tween.owner = tween.owner == from ? to : tween.owner;
    }
    remove_if([](const Tween& tween) { return tween.owner == RunId::none; });
}

void Tweens::forget(ThingId id) {
    remove_if([id](const Tween& tween) { return tween.thing == id; });
}

// This comes after the scripts, so it sets things as they are to be when the next tick starts.
void Tweens::tick() {
    const Tick next = journal_.now() + 1;
    for (auto& [id, tween] : state_.tweens) {
        if (tween.done) {
            continue;
        }
        if (tween.thing != ThingId::none && next > tween.begins) {
            carry(tween);
        }
        if (!tween.key.empty()) {
            interface_.set(tween.key, tween.datum_at(next));
        }
        tween.done = tween.repeat == Tween::Repeat::once && next >= tween.begins + tween.ticks;
        if (tween.done) {
            journal_.raise({.kind = Event::Kind::tween_done,
                            .thing = tween.thing,
                            .amount = static_cast<double>(std::to_underlying(id))});
        }
    }
}

void Tweens::carry(const Tween& tween) const {
    const Tick next = journal_.now() + 1;
    const auto [x, y, z] = tween.at(next);
    const bool starts_again =
        tween.repeat == Tween::Repeat::loop && (next - tween.begins) % tween.ticks == 0;
    if (const Vec3 to(x, y, z);
        within_level(to) && things_.at(tween.thing).handling != Thing::Handling::carried) {
        mover_.move(tween.thing, to, starts_again ? 0 : tick_seconds);
    }
}

} // namespace romp
