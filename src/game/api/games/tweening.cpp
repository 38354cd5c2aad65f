// Tweens, and their easings.
#include "game/api/topics.hpp"

namespace romp {
namespace {

/// A number or a Vec.
struct Tweened {
    Tween::Value value{};
    bool is_vector = false;
};

Tween::Value value_of(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

template <>
struct Marshal<Tweened> {
    static constexpr ValueType type = ValueType::any;
    static Tweened read(lua_State* lua, int index) {
        return lua_istable(lua, index) ? Tweened{value_of(Marshal<Vec3>::read(lua, index)), true}
                                       : Tweened{{Marshal<double>::read(lua, index)}};
    }
};

template <>
struct Marshal<TweenId> : MarshalId<TweenId, ValueType::whole> {
    static TweenId read(lua_State* lua, int index) {
        Marshal<std::int64_t>::read(lua, index);
        return MarshalId::read(lua, index);
    }
};

namespace {

using Name = std::optional<std::string_view>;

TweenId begin_tween(Runtime& game, Tween tween, double seconds, Name easing,
                    std::optional<double> delay, Name repeat) {
    tween.begins = game.now() + ticks_in(delay.value_or(0));
    tween.ticks = std::max<Tick>(ticks_in(seconds), 1);
    tween.easing = static_cast<Easing>(checked_choice(easing, easing_names, "ease"));
    tween.repeat = static_cast<Tween::Repeat>(checked_choice(repeat, Tween::repeat_names, "again"));
    tween.owner = game.current();
    charge(game.systems.tweens.size());
    return game.systems.tweens.add(std::move(tween));
}

Tween between(const Tweened& from, const Tweened& to) {
    if (from.is_vector != to.is_vector) {
        refuse("`from` and `to` must both be numbers, or both be Vecs.");
    }
    return {from.value, to.value, from.is_vector};
}

TweenId start_tween(Runtime& game, Tweened from, Tweened to, double seconds, Name easing,
                    std::optional<double> delay, Name repeat) {
    return begin_tween(game, between(from, to), seconds, easing, delay, repeat);
}

TweenId tween_key(Runtime& game, std::string_view key, Tweened from, Tweened to, double seconds,
                  Name easing, std::optional<double> delay, Name repeat) {
    Tween tween = between(from, to);
    tween.key = checked_name(key, "key");
    return begin_tween(game, std::move(tween), seconds, easing, delay, repeat);
}

TweenId tween_thing(Runtime& game, ThingId thing, Vec3 to, double seconds, Name easing,
                    std::optional<double> delay, Name repeat) {
    const std::optional<Pose> pose = game.systems.pose(thing);
    if (!pose) {
        return TweenId::none;
    }
    const Vec3 foot = game.systems.bounds(thing).bottom_centre();
    return begin_tween(game,
                       {.from = value_of(pose->position),
                        .to = value_of(checked_point(to, "to") + pose->position - foot),
                        .is_vector = true,
                        .thing = thing},
                       seconds, easing, delay, repeat);
}

bool stop_tween(Runtime& game, TweenId id) {
    return game.systems.tweens.remove(id);
}

Datum tween_value(Runtime& game, TweenId id) {
    const Tween* tween = game.systems.tweens.find(id);
    return tween != nullptr ? tween->datum_at(game.now()) : Datum();
}

bool is_tween_done(Runtime& game, TweenId id) {
    const Tween* tween = game.systems.tweens.find(id);
    return tween == nullptr || tween->done;
}

double eased_by(Runtime& /*game*/, std::string_view easing, double time) {
    return ease(static_cast<Easing>(checked_choice(easing, easing_names, "ease")), time);
}

} // namespace

void register_tweens(Registry& api) {
    const Pin easing = one_of("ease", easing_names);
    const auto with_timing = [&](Registry::Pins pins) {
        pins.insert(pins.end(), {{.name = "seconds", .sample = "2", .step = 0.25},
                                 easing,
                                 {.name = "delay", .sample = "0", .step = 0.25},
                                 one_of("again", Tween::repeat_names)});
        return pins;
    };
    api.topic("Tweens");
    api.action<tween_thing>("tween.move", "glide",
                            "Takes a thing's bottom centre to `to`, carrying whoever stands on it. "
                            "It stops the thing's last tween.",
                            with_timing({{"thing"}, {"to", "Vec(0, 2, 0)"}}), {"tween"});
    api.action<start_tween>("tween.start", "start a tween",
                            "A number or a Vec goes from `from` to `to`. It stops with its script. "
                            "Nil past the limit of 2,000.",
                            with_timing({{"from", "0"}, {"to", "1"}}), {"tween"});
    api.action<tween_key>(
        "tween.show", "tween a screen's value", "The same, for what `ui.set` sets.",
        with_timing({{"key", R"("progress")"}, {"from", "0"}, {"to", "1"}}), {"tween"});
    api.action<stop_tween>("tween.stop", "stop a tween", "Stops it and forgets it.", {{"tween"}},
                           {"ok"});
    api.value<tween_value>("tween.value", "tween's value",
                           "Where it has got to, or nil if it was stopped.", {{"tween"}},
                           {"value"});
    api.value<is_tween_done>("tween.done", "tween is done", "Whether it has ended or was stopped.",
                             {{"tween"}}, {"yes"});
    api.value<eased_by>(
        "tween.ease", "ease",
        "An easing's curve, which is exactly 0 at a `time` of 0, and exactly 1 at 1.",
        {easing, {.name = "time", .sample = "0.5", .step = 0.1}}, {"amount"});
}

} // namespace romp
