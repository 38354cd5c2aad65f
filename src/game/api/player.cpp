// The player as they walk about, and their camera.
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr float nearest_follow = 1;
constexpr float farthest_follow = 120;

std::optional<ThingId> player_thing(Runtime& game) {
    const ThingId thing = game.systems.avatar.thing();
    return thing != ThingId::none ? std::optional(thing) : std::nullopt;
}

std::optional<Vec3> player_position(Runtime& game) {
    return game.systems.pose(game.systems.avatar.thing()).transform([](const Pose& pose) {
        return pose.position;
    });
}

std::optional<std::string_view> player_doing(Runtime& game) {
    return player_thing(game).transform([&](ThingId) { return game.systems.avatar.doing(); });
}

std::optional<std::string> player_holding(Runtime& game) {
    const std::string& tool = game.systems.avatar.now().gear.held();
    return tool.empty() ? std::nullopt : std::optional(tool);
}

std::optional<ThingId> start_walking(Runtime& game, std::optional<Vec3> pos,
                                     std::optional<float> yaw) {
    charge(making_cost);
    const Spawn& spawn = game.systems.editor.settings().spawn;
    const float degrees = std::remainder(yaw.value_or(spawn.facing), 360.0f);
    game.systems.avatar.obey(command::Walk{true, checked_point(pos.value_or(spawn.position), "pos"),
                                           std::isfinite(degrees) ? from_degrees(degrees) : 0});
    return player_thing(game);
}

void stop_walking(Runtime& game) {
    game.systems.avatar.obey(command::Walk{false});
}

bool player_jump(Runtime& game) {
    return game.systems.avatar.obey(command::Deed{command::Deed::Kind::jump});
}

bool player_give(Runtime& game, std::optional<std::string_view> tool) {
    return tool ? game.systems.avatar.give(*tool)
                : game.systems.avatar.obey(command::Deed{command::Deed::Kind::put_down});
}

void set_player_speed(Runtime& game, std::optional<float> walk, std::optional<float> run,
                      std::optional<float> jump) {
    const AvatarState::Speeds now = game.systems.avatar.now().speeds;
    const auto kept = [](std::optional<float> asked, float usual) {
        return asked && !std::isnan(*asked) ? std::clamp(*asked, 0.0f, Creatures::top_speed)
                                            : usual;
    };
    game.systems.avatar.set_speeds(
        {kept(walk, now.walk), kept(run, now.run), kept(jump, now.jump)});
}

void set_first_person(Runtime& game, bool on) {
    game.systems.avatar.set_first_person(on);
}

Vec3 camera_position(Runtime& game) {
    return game.systems.creatures.viewer();
}

Vec3 camera_target(Runtime& game) {
    return game.systems.viewpoint.target();
}

Vec3 camera_forward(Runtime& game) {
    return normalized_or(camera_target(game) - camera_position(game), -z_axis);
}

bool camera_follow(Runtime& game, ThingId thing, std::optional<float> distance,
                   std::optional<float> yaw) {
    const float metres = distance.value_or(6);
    if (game.systems.things.find(thing) == nullptr || std::isnan(metres) ||
        !std::isfinite(yaw.value_or(0))) {
        return false;
    }
    game.systems.viewpoint.follow(
        Viewpoint::Following{thing, std::clamp(metres, nearest_follow, farthest_follow),
                             yaw.transform([](float degrees) {
                                 return from_degrees(std::remainder(degrees, 360.0f));
                             })});
    return true;
}

void camera_free(Runtime& game) {
    game.systems.viewpoint.follow(std::nullopt);
    game.systems.theatre.free_camera();
}

} // namespace

void register_player(Registry& api) {
    api.topic("Player");
    api.action<start_walking>(
        "player.start", "start walking",
        "The player steps into the world near `pos`, facing `yaw`, or else at the level's "
        "spawn point. It does nothing if they are walking already.",
        {{"pos"}, {"yaw"}}, {"thing"});
    api.action<stop_walking>("player.stop", "stop walking", "The player goes back to flying about.",
                             {});
    api.action<player_jump>("player.jump", "player jumps",
                            "The player jumps, or vaults or climbs what is in the way.", {},
                            {"ok"});
    api.action<player_give>(
        "player.give", "give the player",
        "Puts a tool in the player's hand. With none, they drop what they hold.",
        {{.name = "tool", .sample = "\"bat\""}}, {"ok"});
    api.action<set_player_speed>("player.setSpeed", "set the player's speed",
                                 "How fast the player walks, runs and jumps, each from 0 to 20 "
                                 "m/s. They start at 1.75, 4.6 and 4.7.",
                                 {{"walk", "1.75"}, {"run", "4.6"}, {"jump", "4.7"}});
    api.action<set_first_person>(
        "camera.firstPerson", "see through their eyes",
        "Whether Walk is seen through the player's eyes, or from behind them.", {{"on", "true"}});
    api.action<camera_follow>(
        "camera.follow", "camera follows",
        "The flying camera keeps a thing in view from `distance`, or 6 m, looking along `yaw`. "
        "The player can still turn it and zoom.",
        {{"thing"}, {"distance", "6"}, {"yaw"}}, {"ok"});
    api.action<camera_free>("camera.free", "free the camera",
                            "The camera stops following, or leaves its shot.", {});
    api.value<player_thing>("player.thing", "the player",
                            "The person that the player is, or nil while they fly about.", {},
                            {"thing"});
    api.value<player_position>("player.position", "player's position",
                               "Where the player's feet are, or nil while they fly about.", {},
                               {"pos"});
    api.value<player_doing>("player.doing", "player is doing",
                            "\"standing\", \"walking\", \"running\", \"crouching\", \"jumping\", "
                            "\"falling\", \"landing\", \"vaulting\", "
                            "\"climbing\", \"swimming\", \"diving\", \"staggering\" or \"down\". "
                            "Nil while they fly about.",
                            {}, {"doing"});
    api.value<player_holding>("player.holding", "player holds",
                              "The id of the tool in the player's hand, or nil.", {}, {"tool"});
    api.value<camera_position>("camera.position", "camera's position", "Where the camera is.", {},
                               {"pos"});
    api.value<camera_target>("camera.target", "camera's target",
                             "The point that the camera looks at.", {}, {"pos"});
    api.value<camera_forward>("camera.forward", "camera's direction",
                              "The way that the camera looks, 1 long.", {}, {"direction"});
}

} // namespace romp
