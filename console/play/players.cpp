#include "play/players.hpp"

#include "play/space/bodies.hpp"
#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    int dead_zone = 28;
    int full_tilt = 112;
    Tick jump_grace = 8; ///< Either side of leaving or reaching the ground.
    Tick lying = 84;
    Tick landing = 11;
    std::uint16_t run_buttons = Pad::circle | Pad::r2 | Pad::l3;
} player_tuning;

struct ButtonName {
    Text name;
    std::uint16_t button = 0;
};

constexpr std::array<ButtonName, 16> button_names{{
    {"pad a", Pad::cross},
    {"pad b", Pad::circle},
    {"pad x", Pad::square},
    {"pad y", Pad::triangle},
    {"pad lb", Pad::l1},
    {"pad rb", Pad::r1},
    {"pad lt", Pad::l2},
    {"pad rt", Pad::r2},
    {"pad ls", Pad::l3},
    {"pad rs", Pad::r3},
    {"pad start", Pad::start},
    {"pad select", Pad::select},
    {"pad up", Pad::up},
    {"pad down", Pad::down},
    {"pad left", Pad::left},
    {"pad right", Pad::right},
}};

} // namespace

Number tilt_of(std::int8_t axis) {
    const int size =
        std::clamp<int>(axis < 0 ? -axis : axis, player_tuning.dead_zone, player_tuning.full_tilt) -
        player_tuning.dead_zone;
    return Number(axis < 0 ? -size : size) / (player_tuning.full_tilt - player_tuning.dead_zone);
}

bool Player::is_here() const {
    return luggage().has_joined[index];
}

Vec Player::stick() const {
    const auto is_held = [this](Pad::Button button) { return (pad.held & button) != 0 ? 1 : 0; };
    // Someone who faces +Z has +X on their left.
    Vec way{is_held(Pad::left) - is_held(Pad::right) - tilt_of(pad.left_x), 0,
            is_held(Pad::up) - is_held(Pad::down) - tilt_of(pad.left_y)};
    if (way.dot(way) > 1) {
        way = way * (1 / way.length());
    }
    return way == Vec{} ? way : turned(way, direction_of(world().camera.yaw()));
}

Text Player::doing() const {
    const Creature& body = *walker->creature;
    if (body.state != Creature::State::standing) {
        return "down";
    }
    if (body.is_in_the_air()) {
        return walker->velocity.y > 0 ? "jumping" : "falling";
    }
    if (body.landed > 0 && world().now - body.landed < player_tuning.landing) {
        return "landing";
    }
    return body.speed > Creature::fastest_walk ? "running"
           : body.speed > 0.2                  ? "walking"
                                               : "standing";
}

void Player::step_in(const Vec& place, Angle yaw) {
    const Level& level = world().level;
    if (walker == nullptr) {
        walker = world().actors.add(&level[level->kinds][level[level->walkers][index]], place, yaw,
                                    {}, true);
        return_to(place, yaw);
    }
}

void Player::return_to(const Vec& place, Angle yaw) {
    back_at = 0;
    if (walker == nullptr) {
        return;
    }
    walker->stand_at({place.x, std::max(place.y, world().level.ground_height(place)), place.z});
    walker->face(yaw);
    walker->pitch = 0;
    set_velocity(*walker, {});
    *walker->creature = {.actor = walker, .is_a_player = true};
    if (index == 0) {
        world().camera.get_behind(*walker);
    }
}

void Player::want_jump() {
    jump_wanted_until = world().now + player_tuning.jump_grace;
}

void Player::walk() {
    Creature& body = *walker->creature;
    const Phase phase = world().show.hud().phase;
    const bool is_free = phase == Phase::playing && back_at == 0;
    body.pastime = phase == Phase::won ? clips::cheer : 0;
    body.wants_up = world().now - body.since > player_tuning.lying;
    body.wish =
        is_free ? stick() * ((pad.held & player_tuning.run_buttons) != 0 ? run_speed : walk_speed)
                : Vec{};
    if ((pressed & Pad::cross) != 0) {
        want_jump();
    }
    if (is_free && world().now <= jump_wanted_until && body.state == Creature::State::standing &&
        body.air_ticks <= player_tuning.jump_grace && walker->velocity.y < 1) {
        jump_wanted_until = -1;
        body.leap({walker->velocity.x, jump_speed, walker->velocity.z});
    }
}

Players::Players() {
    for (int index = 0; Player& player : players_) {
        player.index = index++;
    }
    actions_.add({"press", Pad::square | Pad::r2});
    actions_.add({"jump", Pad::cross});
}

int Players::count() const {
    return static_cast<int>(std::ranges::count(luggage().has_joined, true));
}

const Player* Players::walking_as(Thing thing) const {
    const Player* found = std::ranges::find_if(players_, [=](const Player& each) {
        return each.walker != nullptr && each.walker->id == thing;
    });
    return found != players_.end() ? found : nullptr;
}

bool Players::has_anyone_pressed(std::uint16_t buttons) const {
    return std::ranges::any_of(players_,
                               [=](const Player& each) { return (each.pressed & buttons) != 0; });
}

bool Players::define(Text action, Text controls) {
    Action* known = actions_.find([&](const Action& each) { return each.name == action; });
    known = known != nullptr ? known : actions_.add({action});
    if (known == nullptr) {
        return false;
    }
    known->buttons = 0;
    for (const auto& [name, button] : button_names) {
        for (std::size_t at = controls.find(name); at != Text::npos;
             at = controls.find(name, at + 1)) {
            const std::size_t after = at + name.size();
            const bool is_whole =
                after == controls.size() || controls[after] == ',' || controls[after] == ' ';
            known->buttons |= is_whole ? button : 0;
        }
    }
    return true;
}

std::uint16_t Players::buttons_for(Text action) const {
    const Action* found =
        std::ranges::find_if(actions_, [&](const Action& each) { return each.name == action; });
    return found != actions_.end() ? found->buttons : 0;
}

void Players::read(const Pads& pads) {
    for (Player& player : players_) {
        const Pad pad = pads[player.index].is_plugged_in ? pads[player.index] : Pad{};
        const std::uint16_t before = std::exchange(luggage().pads[player.index], pad).held;
        if (player.is_here()) {
            player.pad = pad;
            player.pressed = pad.held & ~before;
            player.released = before & ~pad.held;
        } else if (pad.held != 0 && world().now > 0) {
            constexpr std::array<Text, most_players> names{"Player 1", "Player 2", "Player 3",
                                                           "Player 4"};
            luggage().has_joined[player.index] = true;
            if (const Actor* first = players_[0].walker) {
                player.step_in(first->position + Vec{0, 1, 0} - first->facing / 2, first->yaw);
            } else {
                world().rules.admit(player);
            }
            world().scripts.raise({.name = name_of("PlayerJoined"),
                                   .player = player.index + 1,
                                   .text = names[player.index]});
        }
    }
}

void Players::raise_actions() const {
    for (const Player& player : players_) {
        if ((player.pressed | player.released) == 0) {
            continue;
        }
        for (const Action& action : actions_) {
            if (((player.pressed | player.released) & action.buttons) != 0) {
                const bool is_down = (player.pressed & action.buttons) != 0;
                world().scripts.raise({.name = name_of(is_down ? "Action" : "ActionEnded"),
                                       .player = player.index + 1,
                                       .text = action.name});
            }
        }
    }
}

void Players::tick() {
    for (Player& player : players_) {
        if (player.walker != nullptr) {
            player.walk();
        }
    }
}

void Players::forget(const Actor& actor) {
    for (Player& player : players_) {
        player.walker = player.walker == &actor ? nullptr : player.walker;
    }
}

} // namespace romp::console
