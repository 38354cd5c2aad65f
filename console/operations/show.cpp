// What is only seen and heard.
#include "operations/arguments.hpp"

namespace romp::inline v1 {
namespace {

using console::Show;

constexpr console::Colour usual_colour = 0xffffff;

/// A `pos` stays where it is on `thing` as that moves.
console::Whereabouts whereabouts_of(Maybe<Vec> pos, Thing thing) {
    const Maybe<Vec> base = thing ? play::position(thing) : std::nullopt;
    return !base ? console::Whereabouts{{}, pos}
                 : console::Whereabouts{thing, pos ? *pos - *base : Vec{}};
}

Whole add_sprite(Show::Sprite sprite, Maybe<Vec> pos, Thing thing, Maybe<Number> size,
                 Maybe<Text> colour) {
    sprite.sign.size = math::clamp(size.value_or(0.5), 0.05, 20);
    sprite.sign.colour = colour_of(colour).value_or(usual_colour);
    sprite.sign.began = world().now;
    sprite.where = whereabouts_of(pos, thing);
    if (const Actor* actor = actor_of(thing); actor != nullptr && !pos) {
        sprite.where.point = Vec{0, actor->height() + sprite.sign.size * 0.75, 0};
    }
    sprite.run = &world().scripts.run();
    sprite.id = world().show.next_id();
    return world().show.sprites().add(sprite) != nullptr ? sprite.id : 0;
}

void play_clip(Actor& actor, Maybe<Text> clip, bool loops, Number speed) {
    actor.clip = world().level.clip_called(clip.value_or(""));
    actor.clip_name = console::name_of(clip.value_or(""));
    actor.clip_began = world().now;
    actor.clip_loops = loops;
    actor.clip_speed = speed;
}

} // namespace

void play::say(const Value& text) {
    world().show.say(me(), words_of(text));
}

bool play::animate(Thing thing, Maybe<Text> name) {
    Actor* actor = actor_of(thing);
    if (actor != nullptr) {
        play_clip(*actor, name, false, 1);
    }
    return actor != nullptr;
}

bool models::play(Thing thing, Maybe<Text> clip, Maybe<bool> loop, Maybe<Number> speed,
                  Maybe<Number> /*fade*/, Thing /*from*/) {
    Actor* actor = actor_of(thing);
    if (actor == nullptr || !actor->is(console::Kind::has_clips) || play::is_down(thing)) {
        return false;
    }
    play_clip(*actor, clip, loop.value_or(true), math::clamp(speed.value_or(1), 0, 10));
    return true;
}

Maybe<Text> models::playing(Thing thing) {
    const Actor* actor = actor_of(thing);
    return actor != nullptr && actor->is(console::Kind::has_clips) && !actor->clip.empty()
               ? Maybe<Text>(actor->clip)
               : std::nullopt;
}

void fx::play(Text name, Vec pos, Thing /*thing*/, Maybe<Number> size, Maybe<Text> colour,
              Maybe<Vec> /*direction*/) {
    const Maybe<console::Colour> paint = colour_of(colour);
    world().show.burst({console::name_of(name), pos, math::clamp(size.value_or(1), 0.05, 10),
                        paint.value_or(0), paint.has_value()});
}

Whole sprite::picture(Text name, Maybe<Vec> pos, Thing thing, Maybe<Number> size,
                      Maybe<Text> colour) {
    return add_sprite({{.picture = console::name_of(name)}}, pos, thing, size, colour);
}

Whole sprite::words(const Value& text, Maybe<Vec> pos, Thing thing, Maybe<Number> size,
                    Maybe<Text> colour) {
    return add_sprite({{.kind = console::Sign::Kind::words}, words_of(text)}, pos, thing, size,
                      colour);
}

bool sprite::move(Whole sprite, Vec pos) {
    Show::Sprite* found =
        world().show.sprites().find([=](const Show::Sprite& each) { return each.id == sprite; });
    if (found != nullptr) {
        found->where = whereabouts_of(pos, found->where.thing);
    }
    return found != nullptr;
}

bool sprite::remove(Whole sprite) {
    return world().show.sprites().remove_if([=](const auto& each) { return each.id == sprite; });
}

Whole sprite::count() {
    return world().show.sprites().size();
}

void mood::set_fog(Number near, Number far, Maybe<Text> colour, Maybe<Number> /*seconds*/) {
    if (near < 0 || far <= near) {
        return fault("Fog's `far` must be more than its `near`, which can't be less than 0.");
    }
    const Maybe<console::Colour> paint = colour_of(colour);
    world().show.fog() = {true, near, far, paint.has_value(), paint.value_or(0)};
}

void mood::clear_fog(Maybe<Number> /*seconds*/) {
    world().show.fog() = {};
}

void play::sound(Maybe<Text> name, Maybe<Vec> pos) {
    world().show.sound(console::name_of(name.value_or("wood")), pos);
}

void audio::play(Text name, Maybe<Vec> pos, Maybe<Number> volume) {
    world().show.sound(console::name_of(name), pos, volume.value_or(1));
}

void sound::play(Text name, Maybe<Vec> pos, Thing thing, Maybe<Number> volume,
                 Maybe<Number> pitch) {
    world().show.sound(console::name_of(name), pos ? pos : play::position(thing),
                       volume.value_or(1), pitch.value_or(1));
}

Maybe<Whole> sound::loop(Text name, Maybe<Vec> pos, Thing thing, Maybe<Number> volume,
                         Maybe<Number> pitch) {
    const Show::Loop* loop = world().show.loops().add(
        {console::name_of(name), whereabouts_of(pos, thing), volume.value_or(1), pitch.value_or(1),
         &world().scripts.run(), world().show.next_id()});
    return loop != nullptr ? Maybe<Whole>(loop->id) : std::nullopt;
}

bool sound::stop(Whole loop) {
    return world().show.loops().remove_if([=](const Show::Loop& each) { return each.id == loop; });
}

bool ui::label(Text name, const Value& text) {
    const console::HudRow row{words_of(text)};
    return world().show.set_row(console::name_of(name), text.is_nil() ? nullptr : &row);
}

bool ui::meter(Text name, Maybe<Number> amount, Maybe<Text> colour) {
    const console::HudRow row{name, true, math::clamp(amount.value_or(0), 0, 1),
                              colour_of(colour.value_or("green")).value_or(usual_colour)};
    return world().show.set_row(~console::name_of(name), amount ? &row : nullptr);
}

void ui::toast(const Value& text) {
    world().show.hud().toast = words_of(text);
    world().show.hud().toast_began = world().now;
}

void ui::pop_up(const Value& text, Vec pos, Maybe<Text> colour) {
    world().show.pop_up(words_of(text), pos, colour_of(colour).value_or(usual_colour));
}

} // namespace romp::inline v1
