#include "play/tweens.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

void advance(Tween& tween) {
    Tick gone = world().now + 1 - tween.began;
    if (gone <= 0) {
        return;
    }
    if (tween.again == Tween::Again::once) {
        tween.is_done = gone >= tween.ticks;
    } else {
        const bool is_going_back =
            tween.again == Tween::Again::pingpong && gone / tween.ticks % 2 == 1;
        gone = is_going_back ? tween.ticks - gone % tween.ticks : gone % tween.ticks;
    }
    const Vec before = std::exchange(
        tween.now, mixed(tween.from, tween.to, ease(tween.easing, share_of(gone, tween.ticks))));
    if (Actor* actor = tween.thing ? world().actors.find(tween.thing) : nullptr) {
        if (tween.kind == Tween::Kind::move) {
            actor->is_guided = true;
            actor->velocity = tween.is_done ? Vec{} : (tween.now - before) * ticks_per_second;
            world().actors.move(*actor, tween.now);
        } else {
            world().actors.turn(*actor, steps_in(tween.now.x) - steps_in(before.x));
        }
    }
    if (tween.is_done && !tween.is_a_glide) {
        world().scripts.raise(
            {.name = name_of("TweenDone"), .thing = tween.thing, .tween = tween.id});
    }
}

} // namespace

Whole Tweens::start(Tween tween) {
    if (tween.thing) {
        stop(tween.thing, tween.kind);
    }
    // One that has ended is kept for its value only while there is room.
    if (const Tween* done = tweens_.find([](const Tween& each) { return each.is_done; });
        done != nullptr && tweens_.is_full()) {
        stop(done->id);
    }
    tween.ticks = std::max(tween.ticks, 1);
    tween.now = tween.from;
    tween.id = ++last_id_;
    return tweens_.add(tween) != nullptr ? tween.id : 0;
}

Tween* Tweens::find(Whole id) {
    return tweens_.find([id](const Tween& each) { return each.id == id && !each.is_a_glide; });
}

Number Tweens::turn_left(Thing thing) {
    const Tween* turn = tweens_.find([thing](const Tween& each) {
        return each.thing == thing && each.kind == Tween::Kind::turn;
    });
    return turn != nullptr ? turn->to.x - turn->now.x : 0;
}

bool Tweens::stop(Whole id) {
    return tweens_.remove_if([id](const Tween& each) { return each.id == id; });
}

void Tweens::stop(Thing thing, Tween::Kind kind) {
    tweens_.remove_if([=](const Tween& each) { return each.thing == thing && each.kind == kind; });
}

void Tweens::forget(Thing thing) {
    tweens_.remove_if([thing](const Tween& each) { return each.thing == thing; });
}

void Tweens::forget(const Run& run) {
    tweens_.remove_if([&](const Tween& each) { return each.run == &run; });
}

void Tweens::tick() {
    tweens_.remove_if([](Tween& each) {
        if (!each.is_done) {
            advance(each);
        }
        return each.is_done && each.is_a_glide;
    });
}

} // namespace romp::console
