// Breaking, burning and melting.
#include "game/api/topics.hpp"

namespace romp {
namespace {

/// A prop may come apart into dozens of bodies.
constexpr std::size_t breaking_cost = 10 * making_cost;

ThingId throw_ball(Runtime& game, Vec3 from, Vec3 velocity) {
    charge(making_cost);
    checked_point(from, "from");
    return is_finite(velocity) ? game.systems.thrower.launch(
                                     {from, glm::clamp(velocity, -Level::reach, Level::reach)})
                               : ThingId::none;
}

bool strike(Runtime& game, ThingId thing, Vec3 point, Vec3 velocity, std::optional<float> radius) {
    const bool harmed = game.systems.breaking.strike(thing, {point, velocity, radius, game.me()});
    charge(harmed ? breaking_cost : making_cost / 8);
    return harmed;
}

bool shatter(Runtime& game, ThingId thing, std::optional<Vec3> point) {
    charge(breaking_cost);
    return game.systems.breaking.shatter(thing, point);
}

bool mend(Runtime& game, ThingId thing) {
    charge(making_cost + game.systems.debris.count());
    return game.systems.breaking.mend(thing);
}

std::optional<float> melting_point(Runtime& game, ThingId thing) {
    const auto make_up = game.systems.stuffs.of(thing);
    return make_up && make_up->stuff.melts_at < Stuff::never
               ? std::optional(make_up->stuff.melts_at)
               : std::nullopt;
}

std::vector<ThingId> pieces(Runtime& game, ThingId thing) {
    charge(game.systems.debris.count());
    return game.systems.debris.pieces_of(thing);
}

void set_budget(Runtime& game, int pieces) {
    game.systems.debris.set_budget(static_cast<std::size_t>(std::max(pieces, 0)));
}

std::optional<float> mass(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr ? std::optional(found->mass()) : std::nullopt;
}

template <bool (Heat::*Act)(ThingId)>
bool on_heat(Runtime& game, ThingId thing) {
    charge(making_cost / 8);
    return (game.systems.heat.*Act)(thing);
}

bool heat(Runtime& game, ThingId thing, float degrees) {
    charge(making_cost / 8);
    return game.systems.heat.heat(thing, degrees);
}

std::optional<float> temperature(Runtime& game, ThingId thing) {
    return game.systems.heat.temperature(thing);
}

} // namespace

void register_matter(Registry& api) {
    api.topic("Breaking");
    api.action<throw_ball>("play.throw", "throw a ball",
                           "Throws the heavy ball, at up to 40 m/s. Past twelve, the oldest goes.",
                           {{"from", "Vec(0, 1, 5)"}, {"velocity", "Vec(0, 0, -18)"}}, {"ball"});
    api.action<strike>(
        "play.strike", "strike",
        "Harms a prop as the heavy ball would at this `velocity`, without pushing it. With a "
        "`radius`, just what is that near to the `point` comes off. True if it broke or dented.",
        {{"thing"},
         {"point", "Vec(0, 0, 0)"},
         {"velocity", "Vec(0, 0, -18)"},
         {.name = "radius", .step = 0.25}},
        {"harmed"});
    api.action<shatter>("play.shatter", "shatter",
                        "Bursts a prop into all of its pieces, whatever it is made of: from a "
                        "`point`, or from its middle.",
                        {{"thing"}, {"point"}}, {"ok"});
    api.action<mend>("play.mend", "mend",
                     "Makes a broken, dented, burnt or melted prop as good as new, where it was. "
                     "Any of its pieces will do.",
                     {{"thing"}}, {"ok"});
    api.action<set_budget>("play.debrisBudget", "keep this many pieces",
                           "How many pieces may lie about before the oldest and smallest fade: up "
                           "to 5,000, and 600 to begin with.",
                           {{.name = "pieces", .sample = "600", .step = 50}});
    api.value<pieces>("play.pieces", "pieces of",
                      "The pieces that have come off a prop. The prop itself is the biggest bit, "
                      "or all that still stands.",
                      {{"thing"}}, {"pieces"});
    api.value<mass>("physics.mass", "mass of",
                    "A thing's mass in kilograms, or nil if it has gone.", {{"thing"}},
                    {"kilograms"});

    api.topic("Heat");
    api.action<on_heat<&Heat::ignite>>("play.ignite", "set alight",
                                       "Sets fire to a creature, or to a prop that can burn.",
                                       {{"thing"}}, {"ok"});
    api.action<on_heat<&Heat::extinguish>>(
        "play.extinguish", "put out",
        "Puts a thing out and cools it, so that what was melting sets.", {{"thing"}}, {"ok"});
    api.action<on_heat<&Heat::melt>>(
        "play.melt", "melt", "Keeps a prop hot until it is a puddle, whatever it is made of.",
        {{"thing"}}, {"ok"});
    api.action<heat>("play.heat", "heat",
                     "Makes a thing some `degrees` hotter, or colder as far as the air. It burns "
                     "or melts if its "
                     "material says so.",
                     {{"thing"}, {.name = "degrees", .sample = "400", .step = 50}}, {"ok"});
    api.value<temperature>("play.temperature", "temperature of",
                           "In degrees Celsius, or nil if it has gone. The air is 20.", {{"thing"}},
                           {"degrees"});
    api.value<melting_point>("play.meltingPoint", "melting point of",
                             "In degrees Celsius, or nil if heat alone won't melt it.", {{"thing"}},
                             {"degrees"});
}

} // namespace romp
