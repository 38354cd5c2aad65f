// Telling creatures what to do.
#include "game/api/topics.hpp"

namespace romp {
namespace {

using minds::Action;
using minds::Order;

constexpr struct {
    float usual_distance = 2.5f;
    Vec2 distances{0.5f, 50};
    float usual_loudness = 20;
    Vec2 gathering_seconds{0, 3600};
} ordering_limits;

void order_about(Runtime& game, ThingId thing, const Order& order) {
    if (order.target != ThingId::none) {
        game.systems.minds.order(thing, order);
    }
}

void go_to(Runtime& game, ThingId thing, Vec3 pos, std::optional<bool> run) {
    game.systems.minds.order(thing, {.action = Action::order_moveto,
                                     .point = checked_point(pos, "pos"),
                                     .runs = run.value_or(false)});
}

void follow_leader(Runtime& game, ThingId thing, ThingId leader, std::optional<float> distance) {
    order_about(game, thing,
                {.action = Action::order_follow,
                 .target = leader,
                 .distance = std::clamp(distance.value_or(ordering_limits.usual_distance),
                                        ordering_limits.distances.x, ordering_limits.distances.y)});
}

void attack_target(Runtime& game, ThingId thing, ThingId target) {
    order_about(game, thing, {.action = Action::order_attack, .target = target});
}

void hold_spot(Runtime& game, ThingId thing, std::optional<Vec3> pos) {
    const Vec3 here = game.systems.pose(thing).value_or(Pose{}).position;
    game.systems.minds.order(
        thing, {.action = Action::order_hold, .point = pos ? checked_point(*pos, "pos") : here});
}

void flee_from(Runtime& game, ThingId thing, ThingId from) {
    order_about(game, thing, {.action = Action::order_flee, .target = from});
}

void fetch_target(Runtime& game, ThingId thing, ThingId target, std::optional<bool> run) {
    order_about(game, thing,
                {.action = Action::order_interact, .target = target, .runs = run.value_or(true)});
}

bool bring_back(Runtime& game, ThingId thing, ThingId what) {
    return game.systems.minds.order(thing, {.action = Action::order_interact,
                                            .target = what,
                                            .runs = true,
                                            .errand = Order::Errand::fetching});
}

void set_free(Runtime& game, ThingId thing) {
    game.systems.minds.cancel_order(thing);
}

bool gather_round(Runtime& game, ThingId thing, float seconds) {
    return game.systems.minds.gather(thing, std::clamp(seconds, ordering_limits.gathering_seconds.x,
                                                       ordering_limits.gathering_seconds.y));
}

void make_noise(Runtime& game, Vec3 pos, std::optional<float> loudness, std::optional<ThingId> by) {
    game.systems.minds.make_noise({checked_point(pos, "pos"),
                                   std::clamp(loudness.value_or(ordering_limits.usual_loudness),
                                              0.0f, minds::loudness.loudest),
                                   by.value_or(ThingId::none)});
}

} // namespace

void register_orders(Registry& api) {
    api.topic("Orders");
    api.action<go_to>("ai.goTo", "go to",
                      "A creature goes to within 1 m of `pos`, and raises Arrived. Any order gives "
                      "a mind to one that has none.",
                      {{"thing"}, {"pos", "Vec(0, 0, 0)"}, {"run", "false"}});
    api.action<follow_leader>(
        "ai.follow", "follow", "It keeps within `distance`, from 0.5 to 50 m, of any thing.",
        {{"thing"}, {"leader"}, {.name = "distance", .sample = "2.5", .step = 0.5}});
    api.action<attack_target>(
        "ai.attack", "attack",
        "It chases a thing, and raises Attacks about once a second while that is in reach.",
        {{"thing"}, {"target"}});
    api.action<hold_spot>("ai.hold", "stay", "It keeps to `pos`, or to where it is now.",
                          {{"thing"}, {"pos"}});
    api.action<flee_from>("ai.flee", "run away", "It runs until it is 12 m from a thing.",
                          {{"thing"}, {"from"}});
    api.action<fetch_target>(
        "ai.fetch", "go up to",
        "It runs up to a thing, or walks if `run` is false, and raises Arrived.",
        {{"thing"}, {"target"}, {"run", "true"}});
    api.action<bring_back>("ai.bring", "bring back",
                           "It carries a thing to you in its mouth, drops it, and raises Arrived. "
                           "False unless that is a loose prop of up to 0.75 m with no joints.",
                           {{"thing"}, {"what"}}, {"ok"});
    api.action<set_free>("ai.free", "let it be", "Cancels its order.", {{"thing"}});
    api.action<gather_round>("ai.gather", "call everyone",
                             "Every creature comes and stands round a thing, until the time is up "
                             "or it has gone. Then each goes back to what it was doing.",
                             {{"thing"}, {"seconds", "20"}}, {"ok"});
    api.action<make_noise>("ai.noise", "make a noise",
                           "Minds within `loudness` metres, up to 200, hear it. Steps are 2, the "
                           "bat 12 and a bark 25. From 5 it startles. The player hears nothing.",
                           {{"pos", "Vec(0, 0, 0)"}, {"loudness", "20"}, {"by"}});
}

} // namespace romp
