// Walking creatures about, knocking them over, and standing them up again.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/creatures/riders.hpp"
#include "script/vm/plain_words.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr float top_ragdoll_push = 20;

bool is_person(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && found->block->kind == Block::Kind::person;
}

bool is_creature(Runtime& game, ThingId thing) {
    return game.systems.creatures.find(thing) != nullptr;
}

bool is_down(Runtime& game, ThingId thing) {
    const Creature* creature = game.systems.creatures.find(thing);
    return creature != nullptr && creature->is_down();
}

bool ragdoll(Runtime& game, ThingId thing, std::optional<Vec3> push, std::optional<Vec3> point) {
    Creatures& creatures = game.systems.creatures;
    if (!is_creature(game, thing) || is_down(game, thing)) {
        return false;
    }
    charge(making_cost);
    const Rig& rig = *creatures.find(thing)->rig;
    const Vec3 at = point ? checked_point(*point, "point")
                          : creatures.poses(thing)[rig.upright ? rig.head : Rig::chest].position;
    creatures.knock_over(thing, limit_length(push.value_or(y_axis), top_ragdoll_push), at);
    return is_down(game, thing);
}

bool stagger(Runtime& game, ThingId thing, std::optional<Vec3> push, std::optional<Vec3> point) {
    charge(making_cost);
    const Vec3 backward = game.systems.pose(thing).value_or(Pose{}).rotation * -z_axis;
    return game.systems.creatures.stagger(thing, push.value_or(backward * 3.0f), point);
}

bool walk_along(Runtime& game, ThingId thing, std::optional<Vec3> velocity) {
    return game.systems.minds.lead(thing, checked_point(velocity.value_or(Vec3()), "velocity"));
}

constexpr std::string_view any_gait = "auto";

bool set_gait(Runtime& game, ThingId thing, std::optional<std::string_view> gait) {
    const auto* found = std::ranges::find(gait_names, gait.value_or(any_gait));
    if (found == gait_names.end() && gait.value_or(any_gait) != any_gait) {
        refuse(fmt::format("`gait` must be {} or one of: {}.", any_gait, listed(gait_names)));
    }
    return game.systems.creatures.force_gait(
        thing, found != gait_names.end()
                   ? std::optional(static_cast<Gait>(found - gait_names.begin()))
                   : std::nullopt);
}

std::optional<std::string_view> gait_of(Runtime& game, ThingId thing) {
    const Creature* creature = game.systems.creatures.find(thing);
    return creature != nullptr
               ? std::optional(gait_names.at(std::to_underlying(creature->stride.gait())))
               : std::nullopt;
}

bool stand_up(Runtime& game, ThingId thing) {
    return game.systems.creatures.stand_up(thing);
}

bool swing(Runtime& game, ThingId thing) {
    Systems& systems = game.systems;
    if (systems.things.find(thing) == nullptr) {
        return false;
    }
    const Bounds bounds = systems.bounds(thing);
    const bool is_upright = is_person(game, thing) && !is_down(game, thing);
    const Vec3 mark = bounds.centre() + y_axis * (is_upright ? bounds.size().y * 0.15f : 0);
    const std::size_t raised = systems.journal.coming().size();
    systems.players.acting().bat.swing(
        {thing, mark, yaw_of(mark - systems.creatures.viewer(mark))});
    return systems.journal.coming().size() > raised;
}

bool ride(Runtime& game, ThingId person, ThingId thing) {
    charge(making_cost);
    return game.systems.riders->get_on(person, thing);
}

bool get_off(Runtime& game, ThingId person) {
    charge(making_cost);
    return game.systems.riders->get_off(person);
}

std::optional<ThingId> rider_of(Runtime& game, ThingId thing) {
    const ThingId rider = game.systems.riders->rider_of(thing);
    return rider != ThingId::none ? std::optional(rider) : std::nullopt;
}

/// A thing, a point, or nothing.
struct Sight {
    std::optional<ThingId> thing;
    std::optional<Vec3> point;
};

} // namespace

template <>
struct Marshal<Sight> {
    static constexpr ValueType type = ValueType::any;
    static constexpr bool optional = true;

    static Sight read(lua_State* lua, int index) {
        return lua_istable(lua, index) ? Sight{.point = Marshal<Vec3>::read(lua, index)}
                                       : Sight{Marshal<std::optional<ThingId>>::read(lua, index)};
    }
};

namespace {

bool look_at(Runtime& game, ThingId thing, Sight at) {
    Creatures& creatures = game.systems.creatures;
    if (at.point) {
        return creatures.look_at(thing, checked_point(*at.point, "at"));
    }
    return at.thing ? creatures.look_at(thing, *at.thing) : creatures.look_at(thing);
}

bool look_away(Runtime& game, ThingId thing) {
    return game.systems.creatures.look_away(thing);
}

} // namespace

void register_creatures(Registry& api) {
    api.topic("Creatures");
    std::vector<std::string_view> gaits{any_gait};
    gaits.append_range(gait_names);
    api.action<walk_along>(
        "play.walk", "walk",
        "A creature goes along at `velocity`, up to 20 m/s, until it is told otherwise. "
        "With none it stops, and one with a mind does as it likes again.",
        {{"thing"}, {"velocity", "Vec(1, 0, 0)"}}, {"ok"});
    api.action<set_gait>(
        "play.setGait", "set gait",
        "Makes a creature keep to one gait at any speed, until it is set to \"auto\". "
        "False for one that its legs can't do.",
        {{"thing"}, one_of("gait", gaits)}, {"ok"});
    api.value<gait_of>("play.gait", "gait of", "The gait that a creature is in.", {{"thing"}},
                       {"gait"});
    api.action<ragdoll>(
        "play.ragdoll", "knock over",
        "A creature goes limp, with a `push` of up to 20 m/s at `point`. A person lies "
        "until they are stood up, and an animal for 5 s. False if it isn't a creature, or is "
        "already down.",
        {{"thing"}, {"push", "Vec(0, 1, 0)"}, {"point"}}, {"fell"});
    api.action<stagger>(
        "play.stagger", "shove",
        "Shoves a creature, which steps to catch itself. Its muscles weaken round `point`. From "
        "4 m/s it falls, and gets up by itself.",
        {{"thing"}, {"push", "Vec(3, 0, 0)"}, {"point"}}, {"ok"});
    api.action<stand_up>("play.standUp", "stand up",
                         "Someone who is down gets up, once they have landed.", {{"thing"}},
                         {"ok"});
    api.action<ride>("play.ride", "ride",
                     "A person sits down on a thing. False unless they are on their feet, and its "
                     "block has a `seat` that is free.",
                     {{"person"}, {"thing"}}, {"ok"});
    api.action<get_off>("play.getOff", "get off", "A rider gets down, and stands beside it.",
                        {{"person"}}, {"ok"});
    api.value<rider_of>("play.rider", "rider of", "Whoever sits on a thing, or nil.", {{"thing"}},
                        {"person"});
    api.action<swing>("play.swing", "swing the bat",
                      "Swings the bat at a thing. When it lands, it raises Hit.", {{"thing"}},
                      {"ok"});
    api.action<look_at>("play.lookAt", "look at",
                        "Someone's eyes follow a thing or a Vec, or with neither, the camera.",
                        {{"thing"}, {"at"}}, {"ok"});
    api.action<look_away>("play.lookAway", "look away", "Someone looks straight ahead.",
                          {{"thing"}}, {"ok"});
    api.value<is_person>("play.isPerson", "is a person", "Whether a thing is a person.",
                         {{"thing"}}, {"yes"});
    api.value<is_creature>("play.isCreature", "is a creature",
                           "Whether a thing is a person or an animal.", {{"thing"}}, {"yes"});
    api.value<is_down>("play.isDown", "is down", "Whether someone is lying limp.", {{"thing"}},
                       {"yes"});
}

} // namespace romp
