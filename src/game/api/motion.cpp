// Pushing, moving and turning things, and asking the physics about them.
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr float usual_reach = 100;

bool push(Runtime& game, ThingId thing, Vec3 velocity, std::optional<Vec3> point) {
    return game.systems.push(thing, velocity, point);
}

bool move(Runtime& game, ThingId thing, Vec3 to, std::optional<float> seconds) {
    checked_point(to, "to");
    charge(making_cost / 4);
    // As with `play.position`, it is the bottom centre that goes there.
    const std::optional<Pose> pose = game.systems.pose(thing);
    return pose && game.systems.move(
                       thing, to + pose->position - game.systems.bounds(thing).bottom_centre(),
                       seconds.value_or(0));
}

bool turn(Runtime& game, ThingId thing, float degrees, std::optional<float> seconds) {
    charge(making_cost / 4);
    return game.systems.turn(thing, from_degrees(degrees), seconds.value_or(0));
}

bool set_gravity(Runtime& game, ThingId thing, float factor) {
    return game.systems.set_gravity(thing, factor);
}

std::optional<Vec3> velocity(Runtime& game, ThingId thing) {
    return game.systems.velocity(thing);
}

bool set_velocity(Runtime& game, ThingId thing, Vec3 wanted) {
    const std::optional<Vec3> now = game.systems.velocity(thing);
    return now && game.systems.push(thing, wanted - *now);
}

bool impulse(Runtime& game, ThingId thing, Vec3 newton_seconds) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && game.systems.push(thing, newton_seconds / found->mass());
}

using Sighting = std::tuple<ThingId, std::optional<Vec3>, std::optional<Vec3>>;

Sighting raycast(Runtime& game, Vec3 from, Vec3 direction, std::optional<float> reach) {
    charge(making_cost / 8);
    const Ray ray{checked_point(from, "from"), normalized_or(direction, -y_axis)};
    const auto touch = game.systems.physics.cast_ray(
        ray, std::clamp(reach.value_or(usual_reach), 0.001f, Level::reach), game.me());
    return touch ? Sighting{touch->owner, touch->point, touch->normal} : Sighting{};
}

int checked_layer(int layer) {
    if (layer < 0 || layer >= Conduct::layer_count) {
        refuse("A layer is a number from 0 to " + std::to_string(Conduct::layer_count - 1) + ".");
    }
    return layer;
}

bool set_layer(Runtime& game, ThingId thing, int layer) {
    return game.systems.set_layer(thing, checked_layer(layer));
}

void set_collide(Runtime& game, int first, int second, bool collide) {
    charge(game.systems.physics.body_count());
    game.systems.set_layers_collide(checked_layer(first), checked_layer(second), collide);
}

} // namespace

void register_motion(Registry& api) {
    const Pin seconds{.name = "seconds", .sample = "1", .step = 0.25};
    api.topic("Moving");
    api.action<push>("play.push", "push",
                     "Adds `velocity`, in m/s, to a thing's own. With a `point` it is a blow, "
                     "which spins a prop and moves a heavy one less.",
                     {{"thing"}, {"velocity", "Vec(0, 5, 0)"}, {"point"}}, {"ok"});
    api.action<move>("play.move", "move",
                     "Puts a thing's bottom centre at `to`: at once, or gliding for some `seconds` "
                     "and shoving aside what is in the way.",
                     {{"thing"}, {"to", "Vec(0, 0, 0)"}, seconds}, {"ok"});
    api.action<turn>(
        "play.turn", "turn",
        "Turns a thing about the upright by some `degrees`: at once, or over some `seconds`.",
        {{"thing"}, {.name = "degrees", .sample = "90", .step = 15}, seconds}, {"ok"});
    api.action<set_gravity>(
        "play.gravity", "set gravity",
        "Makes a thing from -10 to 10 times as heavy as usual. Below 0, it floats up.",
        {{"thing"}, {.name = "factor", .sample = "0.5", .step = 0.25}}, {"ok"});
    api.action<set_velocity>("physics.setVelocity", "set speed",
                             "Gives a thing this velocity, in m/s.",
                             {{"thing"}, {"velocity", "Vec(0, 0, 0)"}}, {"ok"});
    api.action<impulse>("physics.impulse", "kick",
                        "Adds momentum, in kilogram metres a second, so a heavy thing moves less.",
                        {{"thing"}, {"impulse", "Vec(0, 100, 0)"}}, {"ok"});
    api.action<set_layer>("physics.setLayer", "put on layer",
                          "Puts a thing on a collision layer from 0, where all begin, to 15.",
                          {{"thing"}, {"layer", "1"}}, {"ok"});
    api.action<set_collide>(
        "physics.setCollide", "layers collide",
        "Says whether things on two layers bump into each other. All of them land on the lawn.",
        {{"first", "0"}, {"second", "1"}, {"collide", "false"}});
    api.value<velocity>("physics.velocity", "speed of",
                        "A thing's velocity in m/s, or nil if it has gone.", {{"thing"}},
                        {"velocity"});
    api.value<raycast>("physics.raycast", "look along a line",
                       "The first thing but `me` within `reach` metres (100 unless given), with "
                       "the point and the way its surface faces. "
                       "The lawn has a point but no thing, and the sky has neither.",
                       {{"from", "Vec(0, 5, 0)"}, {"direction", "Vec(0, -1, 0)"}, {"reach"}},
                       {"thing", "point", "normal"});
}

} // namespace romp
