// The score, and what is only seen and heard.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/hearing/own_sounds.hpp"
#include "world/paint_names.hpp"
#include "world/show_names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t longest_speech = 160;
constexpr double top_score = 1e15;

Count score(Runtime& game) {
    return {game.score};
}

Count add_score(Runtime& game, std::optional<double> points) {
    game.raise({.kind = Event::Kind::scored, .thing = game.me()});
    game.score = std::clamp(game.score + points.value_or(1), -top_score, top_score);
    return score(game);
}

void say(Runtime& game, Words words) {
    game.raise({.kind = Event::Kind::said,
                .thing = game.me(),
                .text = cut_text(words.text, longest_speech)});
}

void sound(Runtime& game, std::optional<std::string_view> name, std::optional<Vec3> pos) {
    const std::string_view wanted = name.value_or(sound_names.front());
    const std::string known(std::ranges::contains(sound_names, wanted) ? wanted : "wood");
    if (pos) {
        game.raise(
            {.kind = Event::Kind::sounded, .point = checked_point(*pos, "pos"), .text = known});
    } else {
        game.raise(own_sound(known));
    }
}

bool animate(Runtime& game, ThingId thing, std::optional<std::string_view> name) {
    return game.systems.animate(thing, name.value_or(""));
}

bool set_light(Runtime& game, ThingId thing, float brightness, std::optional<Colour> colour) {
    return game.systems.light(thing, colour ? colour->linear : Vec3(1), brightness);
}

} // namespace

void register_show(Registry& api) {
    api.topic("Show");
    api.action<add_score>("play.addScore", "add a point",
                          "Adds `points`, or 1, to the score. They may be negative.",
                          {{"points", "1"}}, {"score"});
    api.action<say>(
        "play.say", "say",
        "Shows any value for 4 seconds, cut to 160 bytes. In a recipe, its thing says it.",
        {{"text", "\"Hello!\""}});
    api.action<sound>("play.sound", "play a sound",
                      "Plays a sound at `pos`, or by the player. One that isn't known is \"wood\".",
                      {one_of("name", sound_names), {"pos"}});
    api.action<animate>("play.animate", "animate",
                        "Starts an animation of a thing's model. With no name, it is still.",
                        {{"thing"}, one_of("name", animation_names)}, {"ok"});
    api.action<set_light>("light.set", "shine",
                          "Makes a thing shine, with a `brightness` from 0, which is off, to 10. "
                          "\"warm\" is lamplight.",
                          {{"thing"},
                           {.name = "brightness", .sample = "1", .step = 0.5},
                           one_of("colour", paint_names)},
                          {"ok"});
    api.value<score>("play.score", "the score", "The score, which starts at 0.", {}, {"score"});
}

} // namespace romp
