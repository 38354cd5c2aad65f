// Sending creatures along routes, joining places with links, and casting many rays at once.
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "game/nav/navigation.hpp"
#include "game/scripts/fields.hpp"

namespace romp {
namespace {

using minds::Order;

constexpr struct {
    std::size_t most_rays = 1024;
    float usual_reach = 100;
    std::size_t ray_cost = making_cost / 16;
} ray_limits;

bool is_travelling(Runtime& game, ThingId thing) {
    const minds::Mind* mind = game.systems.minds.find(thing);
    return mind != nullptr && mind->order && mind->order->errand == Order::Errand::travelling;
}

bool move_to(Runtime& game, ThingId thing, Vec3 pos, std::optional<bool> run) {
    const bool was_travelling = is_travelling(game, thing);
    const bool obeys = game.systems.minds.order(thing, {.action = minds::Action::order_moveto,
                                                        .point = checked_point(pos, "pos"),
                                                        .runs = run.value_or(false),
                                                        .errand = Order::Errand::travelling});
    if (obeys && !was_travelling) {
        game.systems.navigation->drop(thing);
    }
    return obeys;
}

void stop(Runtime& game, ThingId thing) {
    if (is_travelling(game, thing)) {
        game.systems.minds.cancel_order(thing);
        game.systems.navigation->drop(thing);
    }
}

std::string_view status(Runtime& game, ThingId thing) {
    const nav::State& now = game.systems.navigation->now();
    if (is_travelling(game, thing)) {
        const nav::Journey* journey = now.journeys.find(thing);
        return journey != nullptr && journey->has_route() ? "moving" : "planning";
    }
    const bool* arrived = now.outcomes.find(thing);
    if (arrived == nullptr) {
        return "idle";
    }
    return *arrived ? "arrived" : "failed";
}

Datum route(Runtime& game, ThingId thing) {
    Datum::Entries points;
    if (const nav::Journey* journey = game.systems.navigation->now().journeys.find(thing)) {
        for (const nav::Corner& corner : journey->route | std::views::drop(journey->next)) {
            append(points, datum_of(corner.point));
        }
    }
    charge(4 * points.size() * bind::value_cost);
    return {std::move(points)};
}

bool set_link(Runtime& game, ThingId thing, const std::optional<NavLink>& link) {
    const Thing* found = game.systems.things.find(thing);
    if (found == nullptr) {
        return false;
    }
    charge(making_cost * (found->look.blockout ? 50 : 5));
    Placement placement = found->origin;
    placement.nav_link = link;
    return game.systems.revise(thing, std::move(placement));
}

bool link(Runtime& game, ThingId thing, Vec3 to, std::optional<std::string_view> kind,
          std::optional<bool> one_way) {
    const Pose pose = game.systems.pose(thing).value_or(Pose{});
    const std::size_t index = checked_choice(kind, NavLink::kind_names, "kind");
    return set_link(game, thing,
                    NavLink{.kind = static_cast<NavLink::Kind>(index),
                            .to = rounded({pose.inverse() * checked_point(to, "to")}).position,
                            .both_ways = !one_way.value_or(false)});
}

bool unlink(Runtime& game, ThingId thing) {
    return set_link(game, thing, std::nullopt);
}

Datum cast_one(Runtime& game, const Datum& given, std::size_t number) {
    constexpr auto largest = static_cast<float>(Marshal<Vec3>::largest);
    Fields ray(given, fmt::format("ray {}", number));
    const std::optional<Vec3> from = ray.vector("from", -Level::reach, Level::reach);
    const Vec3 direction = ray.vector("direction", -largest, largest).value_or(-y_axis);
    const float reach = ray.number("reach", 0.001f, Level::reach).value_or(ray_limits.usual_reach);
    ray.refuse_the_rest();
    if (!from) {
        ray.must_be("from", "a Vec");
    }
    const std::optional<Touch> touch =
        game.systems.physics.cast_ray({*from, normalized_or(direction, -y_axis)}, reach, game.me());
    if (!touch) {
        return {false};
    }
    Datum hit;
    hit.set("distance", {double{touch->distance}});
    hit.set("normal", datum_of(touch->normal));
    hit.set("point", datum_of(touch->point));
    if (touch->owner != ThingId::none) {
        hit.set("thing", {std::int64_t{std::to_underlying(touch->owner)}});
    }
    return hit;
}

Datum cast_rays(Runtime& game, LuaTable rays) {
    const Datum given = Datum::of(rays);
    const Datum::Entries* list = given.entries();
    if (list == nullptr || list->size() > ray_limits.most_rays ||
        (!list->empty() && list->back().key.number() != static_cast<double>(list->size()))) {
        refuse(fmt::format("`rays` must be a list of up to {} rays.", ray_limits.most_rays));
    }
    charge(list->size() * ray_limits.ray_cost);
    Datum::Entries hits;
    for (const auto& [place, ray] : *list) {
        append(hits, cast_one(game, ray, hits.size() + 1));
    }
    return {std::move(hits)};
}

} // namespace

void register_navigation(Registry& api) {
    api.topic("Navigation");
    api.action<move_to>("nav.moveTo", "find the way to",
                        "A creature takes the shortest way to `pos`, and raises Arrived, or Failed "
                        "if there is none. False for anything but a creature.",
                        {{"thing"}, {"pos", "Vec(0, 0, 0)"}, {"run", "false"}}, {"ok"});
    api.action<stop>("nav.stop", "stop on the way", "Ends a `nav.moveTo`, with no event.",
                     {{"thing"}});
    api.action<link>("nav.link", "link to",
                     "Creatures may jump or climb from a thing to a point within 30 m of it, and "
                     "back unless it is `oneWay`. A thing has one link, which moves with it.",
                     {{"thing"},
                      {"to", "Vec(0, 0, 3)"},
                      one_of("kind", NavLink::kind_names),
                      {"oneWay", "false"}},
                     {"ok"});
    api.action<unlink>("nav.unlink", "take the link off", "Takes a thing's link away.", {{"thing"}},
                       {"ok"});
    api.value<status>("nav.status", "how the way is going",
                      R"(Of its last `nav.moveTo`: "planning", "moving", "arrived", "failed" or )"
                      R"("idle".)",
                      {{"thing"}}, {"status"});
    api.value<route>("nav.route", "corners ahead of",
                     "A list of the points that a creature has yet to pass, which is empty unless "
                     "it has a route.",
                     {{"thing"}}, {"points"});
    api.value<cast_rays>(
        "physics.raycasts", "look along many lines",
        "`physics.raycast` for a list of up to 1,024 `{from, direction, reach}` tables. For each, "
        "the list that it gives has `{thing, point, normal, distance}`, or false.",
        {{"rays", "{ { from = Vec(0, 5, 0) } }"}}, {"hits"});
}

} // namespace romp
