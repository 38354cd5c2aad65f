// Knocking people over, and standing them up again.
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr float top_ragdoll_push = 20;

bool is_person(Runtime& game, ThingId thing) {
    return game.systems.people.find(thing) != nullptr;
}

bool is_down(Runtime& game, ThingId thing) {
    return is_person(game, thing) && game.systems.people.find(thing)->ragdoll;
}

bool ragdoll(Runtime& game, ThingId thing, std::optional<Vec3> push, std::optional<Vec3> point) {
    People& people = game.systems.people;
    if (!is_person(game, thing) || is_down(game, thing)) {
        return false;
    }
    charge(making_cost);
    const Vec3 at =
        point ? checked_point(*point, "point") : people.poses(thing)[humanoid::head].position;
    people.knock_over(thing, limit_length(push.value_or(y_axis), top_ragdoll_push), at);
    return is_down(game, thing);
}

bool stagger(Runtime& game, ThingId thing, std::optional<Vec3> push) {
    const Vec3 backward = game.systems.pose(thing).value_or(Pose{}).rotation * -z_axis;
    return game.systems.people.stagger(thing, push.value_or(backward * 3.0f));
}

bool stand_up(Runtime& game, ThingId thing) {
    return game.systems.people.stand_up(thing);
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
    systems.bat.swing({thing, mark, yaw_of(mark - systems.people.viewer())});
    return systems.journal.coming().size() > raised;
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
    People& people = game.systems.people;
    if (at.point) {
        return people.look_at(thing, checked_point(*at.point, "at"));
    }
    return at.thing ? people.look_at(thing, *at.thing) : people.look_at(thing);
}

bool look_away(Runtime& game, ThingId thing) {
    return game.systems.people.look_away(thing);
}

} // namespace

void register_people(Registry& api) {
    api.topic("People");
    api.action<ragdoll>("play.ragdoll", "knock over",
                        "Someone goes limp until they are stood up, with a `push` of up to 20 m/s "
                        "at `point`. False if it isn't a person, or they are already down.",
                        {{"thing"}, {"push", "Vec(0, 1, 0)"}, {"point"}}, {"fell"});
    api.action<stagger>("play.stagger", "shove",
                        "Shoves someone. From about 4 m/s they fall, and get up by themselves.",
                        {{"thing"}, {"push", "Vec(3, 0, 0)"}}, {"ok"});
    api.action<stand_up>("play.standUp", "stand up",
                         "Someone who is down gets up, once they have landed.", {{"thing"}},
                         {"ok"});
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
    api.value<is_down>("play.isDown", "is down", "Whether someone is lying limp.", {{"thing"}},
                       {"yes"});
}

} // namespace romp
