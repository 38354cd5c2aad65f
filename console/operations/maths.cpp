// Sums, chance, the clock and tweens.
#include "operations/arguments.hpp"

namespace romp::inline v1 {
namespace {

using console::Tween;

/// From -180 to 180.
Number within_a_turn(Number degrees) {
    constexpr std::int32_t turn = Number(360).raw();
    const std::int32_t rest = degrees.raw() % turn;
    return Number::from_raw(rest > turn / 2 ? rest - turn : rest < -turn / 2 ? rest + turn : rest);
}

Number past_dead_zone(Number tilt, Number size) {
    const Number dead = math::clamp(size, 0, 0.99);
    return math::clamp((tilt - dead) / (1 - dead), 0, 1);
}

console::Easing easing_of(Maybe<Text> name) {
    return static_cast<console::Easing>(choice_of(name, console::easing_names, "ease"));
}

Whole begin_tween(Tween tween, Number seconds, Maybe<Text> ease, Maybe<Number> delay,
                  Maybe<Text> again) {
    constexpr auto ways = std::to_array<Text>({"once", "loop", "pingpong"});
    tween.easing = easing_of(ease);
    tween.again = static_cast<Tween::Again>(choice_of(again, ways, "again"));
    tween.began = world().now + std::max(ticks_in(delay.value_or(0)), 0);
    tween.ticks = ticks_in(seconds);
    tween.run = &world().scripts.run();
    return world().tweens.start(tween);
}

} // namespace

Vec vec(Maybe<Number> x, Maybe<Number> y, Maybe<Number> z) {
    return {x.value_or(0), y.value_or(0), z.value_or(0)};
}

Number math::approach(Number value, Number goal, Number step) {
    return value + clamp(goal - value, -std::max<Number>(step, 0), std::max<Number>(step, 0));
}

Number math::approach_angle(Number angle, Number goal, Number step) {
    const Number from = within_a_turn(angle);
    return within_a_turn(from + approach(0, within_a_turn(within_a_turn(goal) - from), step));
}

Number math::dead_zone(Number value, Number size) {
    return past_dead_zone(abs(value), size) * (value < 0 ? -1 : 1);
}

Vec math::round_dead_zone(Vec stick, Number size) {
    return stick.normalized() * past_dead_zone(stick.length(), size);
}

Number math::clamp(Number value, Number low, Number high) {
    return std::max(std::min(value, high), low);
}

Number math::lerp(Number from, Number to, Number amount) {
    return console::mixed(from, to, amount);
}

Number math::yaw(Vec direction) {
    return console::degrees_of(console::yaw_of(direction));
}

Vec math::direction(Number yaw) {
    return console::direction_of(angle_of(yaw));
}

Number math::random(Maybe<Whole> low, Maybe<Whole> high) {
    if (!low) {
        return world().random.between(0, 1);
    }
    const Whole least = high ? *low : 1;
    const Whole most = high.value_or(*low);
    if (least > most || least < INT16_MIN || most > INT16_MAX) {
        fault("The lowest must come first, and both must be within 32,767 of 0.");
        return 0;
    }
    return least + static_cast<Whole>((world().random.next() >> 4) % (most - least + 1));
}

Number play::random(Maybe<Number> low, Maybe<Number> high) {
    return world().random.between(low.value_or(0), high.value_or(1));
}

Number kke::time() {
    return console::seconds_in(world().now);
}

Number kke::dt() {
    return console::tick_seconds;
}

Whole tween::move(Thing thing, Vec to, Number seconds, Maybe<Text> ease, Maybe<Number> delay,
                  Maybe<Text> again) {
    const Actor* actor = actor_of(thing);
    return actor == nullptr
               ? 0
               : begin_tween(
                     {.kind = Tween::Kind::move, .thing = thing, .from = actor->position, .to = to},
                     seconds, ease, delay, again);
}

Whole tween::start(const Value& from, const Value& to, Number seconds, Maybe<Text> ease,
                   Maybe<Number> delay, Maybe<Text> again) {
    const bool is_vector = from.kind() == Value::Kind::vector;
    const auto end = [=](const Value& value) {
        return is_vector ? value.as<Vec>() : Vec{value.as<Number>()};
    };
    return begin_tween({.kind = is_vector ? Tween::Kind::vector : Tween::Kind::number,
                        .from = end(from),
                        .to = end(to)},
                       seconds, ease, delay, again);
}

bool tween::stop(Whole tween) {
    return world().tweens.find(tween) != nullptr && world().tweens.stop(tween);
}

Value tween::value(Whole tween) {
    const Tween* found = world().tweens.find(tween);
    return found == nullptr                     ? Value()
           : found->kind == Tween::Kind::number ? Value(found->now.x)
                                                : Value(found->now);
}

bool tween::done(Whole tween) {
    const Tween* found = world().tweens.find(tween);
    return found == nullptr || found->is_done;
}

Number tween::ease(Text ease, Number time) {
    return console::ease(easing_of(ease), time);
}

} // namespace romp::inline v1
