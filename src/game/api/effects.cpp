// Bursts and emitters of particles, and the wind that they drift on.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/show/effect.hpp"
#include "world/paint_names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

void check_effect(Runtime& game, std::string_view name) {
    if (game.systems.show.effect(name) == nullptr) {
        refuse(fmt::format("There is no effect called {}. There are: {}.", in_quotes(name),
                           listed(game.systems.show.effect_ids())));
    }
}

void play_effect(Runtime& game, std::string_view name, Vec3 pos, std::optional<ThingId> thing,
                 std::optional<float> size, std::optional<Colour> colour,
                 std::optional<Vec3> direction) {
    check_effect(game, name);
    Show::Manner manner = manner_of(game, pos, thing, size.value_or(1), colour);
    manner.direction = direction;
    if (const std::optional<Event> burst = game.systems.show.burst(name, pos, manner)) {
        game.raise(*burst);
    }
}

ShowId start_effect(Runtime& game, std::string_view name, std::optional<Vec3> pos,
                    std::optional<ThingId> thing, std::optional<float> size,
                    std::optional<Colour> colour, std::optional<Vec3> direction) {
    check_effect(game, name);
    Show::Manner manner = manner_of(game, pos, thing, size.value_or(1), colour);
    manner.direction = direction;
    return game.systems.show.start(name, pos, manner);
}

bool move_emitter(Runtime& game, ShowId emitter, Vec3 pos) {
    checked_point(pos, "pos");
    return game.systems.show.emitters().contains(emitter) && game.systems.show.move(emitter, pos);
}

bool stop_emitter(Runtime& game, ShowId emitter) {
    return game.systems.show.emitters().contains(emitter) && game.systems.show.remove(emitter);
}

std::int64_t count_emitters(Runtime& game) {
    return std::ssize(game.systems.show.emitters());
}

Datum list_effects(Runtime& game) {
    return list_of_names(game.systems.show.effect_ids());
}

void define_effect(Runtime& game, LuaTable definition) {
    charge(making_cost);
    if (!game.systems.show.define(read_effect(Datum::of(definition)), game.current())) {
        refuse(fmt::format("There can't be more than {} definitions of effects.",
                           Show::most_definitions));
    }
}

Vec3 blow_wind(Runtime& game, std::optional<Vec3> velocity) {
    if (velocity) {
        Settings settings = game.systems.editor.settings();
        settings.grounds.wind = glm::clamp(*velocity, -Grounds::top_wind, Grounds::top_wind);
        game.systems.editor.change_settings(settings);
    }
    return game.systems.wind();
}

} // namespace

Show::Manner manner_of(Runtime& game, std::optional<Vec3> pos, std::optional<ThingId> thing,
                       float size, std::optional<Colour> colour) {
    if (!pos && !thing) {
        refuse("It needs a `pos`, a `thing` or both.");
    }
    checked_point(pos.value_or(Vec3()), "pos");
    return {.thing = thing.value_or(ThingId::none),
            .size = size,
            .colour = colour.transform([](Colour given) { return given.linear; }),
            .owner = game.current()};
}

void register_effects(Registry& api) {
    api.topic("Effects");
    const std::vector<std::string_view> built_in(
        std::from_range, built_in_effects() | std::views::transform(&Effect::id));
    const Pin pos{"pos", "Vec(0, 1, 0)"};
    const Pin size{.name = "size", .step = 0.25};
    const Pin colour{"colour", "", one_of("colour", paint_names).choices};
    Pin lasting = one_of("name", built_in);
    lasting.sample = R"("fire")";

    api.action<play_effect>(
        "fx.play", "show an effect",
        "Shows a burst at `pos`, `size` times as big as usual. With no `colour` or `direction`, it "
        "takes the paint of `thing` and the way that faces.",
        {one_of("name", built_in), pos, {"thing"}, size, colour, {"direction"}});
    api.action<start_effect>(
        "fx.start", "start an effect",
        "Keeps an effect going until it is stopped, or its script or `thing` goes. It moves with "
        "`thing`, and with no `pos` comes from all over it. Nil past 256.",
        {lasting, pos, {"thing"}, size, colour, {"direction"}}, {"emitter"});
    api.action<move_emitter>("fx.move", "move an effect", "False if it has stopped.",
                             {{"emitter"}, pos}, {"ok"});
    api.action<stop_emitter>("fx.stop", "stop an effect",
                             "The particles that are out live their lives.", {{"emitter"}}, {"ok"});
    api.action<blow_wind>("fx.wind", "blow the wind",
                          "Sets the world's wind, up to 30 m/s along each axis, and gives it. With "
                          "no `velocity` it only gives it.",
                          {{"velocity", "Vec(2, 0, 0)"}}, {"wind"});
    api.at_reload(AtReload::repeat);
    api.action<define_effect>("fx.define", "define an effect",
                              "Adds an effect, or stands in for the one with that `id`, while its "
                              "script runs. See [Effects](effects.md#defining-one) for the keys.",
                              {{"effect"}});
    api.at_reload(AtReload::repeat);
    api.value<count_emitters>("fx.count", "effects going", "How many emitters are running.", {},
                              {"count"});
    api.value<list_effects>("fx.names", "all effects", "A list of their ids.", {}, {"ids"});
}

} // namespace romp
