// The players as they walk about, and their cameras.
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr float nearest_follow = 1;
constexpr float farthest_follow = 120;

/// Null unless they are walking.
Avatar* walker_of(Runtime& game, Whom whom) {
    Player* player = player_of(game, whom);
    return player != nullptr && player->avatar.thing() != ThingId::none ? &player->avatar : nullptr;
}

/// An empty seat has a camera too, where every camera starts.
const Viewpoint& viewpoint_of(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return (player != nullptr ? *player : game.systems.players.at(PlayerId::none)).viewpoint;
}

std::optional<ThingId> player_thing(Runtime& game, Whom whom) {
    const Avatar* walker = walker_of(game, whom);
    return walker != nullptr ? std::optional(walker->thing()) : std::nullopt;
}

std::optional<Vec3> player_position(Runtime& game, Whom whom) {
    return game.systems.pose(player_thing(game, whom).value_or(ThingId::none))
        .transform([](const Pose& pose) { return pose.position; });
}

std::optional<std::string_view> player_doing(Runtime& game, Whom whom) {
    const Avatar* walker = walker_of(game, whom);
    return walker != nullptr ? std::optional(walker->doing()) : std::nullopt;
}

std::optional<std::string> player_holding(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    if (player == nullptr || player->avatar.now().gear.held().empty()) {
        return std::nullopt;
    }
    return player->avatar.now().gear.held();
}

std::optional<ThingId> start_walking(Runtime& game, std::optional<Vec3> pos,
                                     std::optional<float> yaw, Whom whom) {
    const Spawn& spawn = game.systems.editor.settings().spawn;
    const float degrees = std::remainder(yaw.value_or(spawn.facing), 360.0f);
    const command::Walk walk{true, checked_point(pos.value_or(spawn.position), "pos"),
                             std::isfinite(degrees) ? from_degrees(degrees) : 0};
    for (Player* player : players_of(game, whom)) {
        charge(making_cost);
        if (player->may(Right::play)) {
            player->avatar.obey(walk);
        }
    }
    return player_thing(game, whom);
}

void stop_walking(Runtime& game, Whom whom) {
    for (Player* player : players_of(game, whom)) {
        player->avatar.obey(command::Walk{false});
    }
}

bool player_jump(Runtime& game, Whom whom) {
    Avatar* walker = walker_of(game, whom);
    return walker != nullptr && walker->obey(command::Deed{command::Deed::Kind::jump});
}

bool player_give(Runtime& game, std::optional<std::string_view> tool, Whom whom) {
    // The walkers come in at the end of a round's first tick, with whatever they were given in it.
    const Rules& rules = game.systems.rules;
    const bool are_coming = rules.has_just_begun() && rules.now().style == RoundStyle::walk;
    bool has_given = false;
    for (Player* player : players_of(game, whom)) {
        if (player->avatar.thing() == ThingId::none && !(are_coming && player->may(Right::play))) {
            continue;
        }
        const OnBehalf theirs(game.systems.journal, player->id);
        has_given |= tool ? player->avatar.give(*tool)
                          : player->avatar.obey(command::Deed{command::Deed::Kind::put_down});
    }
    return has_given;
}

void set_player_speed(Runtime& game, std::optional<float> walk, std::optional<float> run,
                      std::optional<float> jump, Whom whom) {
    const auto kept = [](std::optional<float> asked, float usual) {
        return asked && !std::isnan(*asked) ? std::clamp(*asked, 0.0f, Creatures::top_speed)
                                            : usual;
    };
    for (Player* player : players_of(game, whom)) {
        const AvatarState::Speeds now = player->avatar.now().speeds;
        player->avatar.set_speeds({kept(walk, now.walk), kept(run, now.run), kept(jump, now.jump)});
    }
}

void set_first_person(Runtime& game, bool on, Whom whom) {
    for (Player* player : players_of(game, whom)) {
        player->avatar.set_first_person(on);
    }
}

Vec3 camera_position(Runtime& game, Whom whom) {
    return viewpoint_of(game, whom).eye();
}

Vec3 camera_target(Runtime& game, Whom whom) {
    return viewpoint_of(game, whom).target();
}

Vec3 camera_forward(Runtime& game, Whom whom) {
    return normalized_or(camera_target(game, whom) - camera_position(game, whom), -z_axis);
}

bool camera_follow(Runtime& game, ThingId thing, std::optional<float> distance,
                   std::optional<float> yaw, Whom whom) {
    const float metres = distance.value_or(6);
    if (game.systems.things.find(thing) == nullptr || std::isnan(metres) ||
        !std::isfinite(yaw.value_or(0))) {
        return false;
    }
    const Viewpoint::Following following{
        thing, std::clamp(metres, nearest_follow, farthest_follow),
        yaw.transform([](float degrees) { return from_degrees(std::remainder(degrees, 360.0f)); })};
    const std::vector<Player*> players = players_of(game, whom);
    for (Player* player : players) {
        player->viewpoint.follow(following);
    }
    return !players.empty();
}

void camera_free(Runtime& game, Whom whom) {
    for (Player* player : players_of(game, whom)) {
        player->viewpoint.follow(std::nullopt);
    }
    // A shot is everyone's.
    if (!is_given(whom) || game.systems.players.all().size() < 2) {
        game.systems.theatre.free_camera();
    }
}

} // namespace

void register_player(Registry& api) {
    api.topic("Player");
    api.action<start_walking>(
        "player.start", "start walking",
        "The player steps into the world near `pos`, facing `yaw`, or else at the level's "
        "spawn point. It does nothing if they are walking already.",
        {{"pos"}, {"yaw"}, {"player"}}, {"thing"});
    api.action<stop_walking>("player.stop", "stop walking", "The player goes back to flying about.",
                             {{"player"}});
    api.action<player_jump>("player.jump", "player jumps",
                            "The player jumps, or vaults or climbs what is in the way.",
                            {{"player"}}, {"ok"});
    api.action<player_give>(
        "player.give", "give the player",
        "Puts a tool in the player's hand. With none, they drop what they hold.",
        {{.name = "tool", .sample = "\"bat\""}, {"player"}}, {"ok"});
    api.action<set_player_speed>("player.setSpeed", "set the player's speed",
                                 "How fast the player walks, runs and jumps, each from 0 to 20 "
                                 "m/s. They start at 1.75, 4.6 and 4.7.",
                                 {{"walk", "1.75"}, {"run", "4.6"}, {"jump", "4.7"}, {"player"}});
    api.action<set_first_person>(
        "camera.firstPerson", "see through their eyes",
        "Whether Walk is seen through the player's eyes, or from behind them.",
        {{"on", "true"}, {"player"}});
    api.action<camera_follow>(
        "camera.follow", "camera follows",
        "The flying camera keeps a thing in view from `distance`, or 6 m, looking along `yaw`. "
        "The player can still turn it and zoom.",
        {{"thing"}, {"distance", "6"}, {"yaw"}, {"player"}}, {"ok"});
    api.action<camera_free>("camera.free", "free the camera",
                            "The camera stops following, or leaves its shot.", {{"player"}});
    api.value<player_thing>("player.thing", "the player",
                            "The person that the player is, or nil while they fly about.",
                            {{"player"}}, {"thing"});
    api.value<player_position>("player.position", "player's position",
                               "Where the player's feet are, or nil while they fly about.",
                               {{"player"}}, {"pos"});
    api.value<player_doing>("player.doing", "player is doing",
                            "\"standing\", \"walking\", \"running\", \"crouching\", \"jumping\", "
                            "\"falling\", \"landing\", \"riding\", \"vaulting\", "
                            "\"climbing\", \"swimming\", \"diving\", \"staggering\" or \"down\". "
                            "Nil while they fly about.",
                            {{"player"}}, {"doing"});
    api.value<player_holding>("player.holding", "player holds",
                              "The id of the tool in the player's hand, or nil.", {{"player"}},
                              {"tool"});
    api.value<camera_position>("camera.position", "camera's position", "Where the camera is.",
                               {{"player"}}, {"pos"});
    api.value<camera_target>("camera.target", "camera's target",
                             "The point that the camera looks at.", {{"player"}}, {"pos"});
    api.value<camera_forward>("camera.forward", "camera's direction",
                              "The way that the camera looks, 1 long.", {{"player"}},
                              {"direction"});
}

} // namespace romp
