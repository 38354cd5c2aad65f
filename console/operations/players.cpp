// The players, their pads and their camera.
#include "operations/arguments.hpp"

namespace romp::inline v1 {

Thing player::start(Maybe<Vec> pos, Maybe<Number> yaw, Maybe<Whole> player) {
    const console::Level& level = world().level;
    if (console::Player& whom = player_of(player); whom.is_here()) {
        whom.step_in(pos.value_or(level->spawn),
                     yaw ? angle_of(*yaw) : console::plus(0, level->spawn_yaw));
    }
    return thing(player);
}

void player::stop(Maybe<Whole> player) {
    if (Actor* walker = std::exchange(player_of(player).walker, nullptr)) {
        world().actors.doom(*walker);
    }
}

bool player::jump(Maybe<Whole> player) {
    console::Player& whom = player_of(player);
    whom.want_jump();
    return whom.walker != nullptr;
}

void player::set_speed(Maybe<Number> walk, Maybe<Number> run, Maybe<Number> jump,
                       Maybe<Whole> player) {
    for (console::Player& each : world().players) {
        if (!player || &each == &player_of(player)) {
            each.walk_speed = math::clamp(walk.value_or(each.walk_speed), 0, 20);
            each.run_speed = math::clamp(run.value_or(each.run_speed), 0, 20);
            each.jump_speed = math::clamp(jump.value_or(each.jump_speed), 0, 20);
        }
    }
}

Thing player::thing(Maybe<Whole> player) {
    const Actor* walker = player_of(player).walker;
    return walker != nullptr ? walker->id : Thing{};
}

Maybe<Vec> player::position(Maybe<Whole> player) {
    const Actor* walker = player_of(player).walker;
    return walker != nullptr ? Maybe<Vec>(walker->position) : std::nullopt;
}

Maybe<Text> player::doing(Maybe<Whole> player) {
    const console::Player& whom = player_of(player);
    return whom.walker != nullptr ? Maybe<Text>(whom.doing()) : std::nullopt;
}

Whole player::count() {
    return world().players.count();
}

Maybe<Whole> player::of(Thing thing) {
    const console::Player* found = world().players.walking_as(thing);
    return found != nullptr ? Maybe<Whole>(found->index + 1) : std::nullopt;
}

void input::define(Text action, const Value& /*label*/, Text controls) {
    if (!world().players.define(action, controls)) {
        fault("The console has room for 16 actions.");
    }
}

bool input::pressed(Text action, Maybe<Whole> player) {
    const std::uint16_t buttons = player_of(player).pressed;
    return buttons != 0 && (buttons & world().players.buttons_for(action)) != 0;
}

bool input::released(Text action, Maybe<Whole> player) {
    const std::uint16_t buttons = player_of(player).released;
    return buttons != 0 && (buttons & world().players.buttons_for(action)) != 0;
}

bool input::held(Text action, Maybe<Whole> player) {
    const std::uint16_t buttons = player_of(player).pad.held;
    return buttons != 0 && (buttons & world().players.buttons_for(action)) != 0;
}

Number input::value(Text action, Maybe<Whole> player) {
    return held(action, player) ? 1 : 0;
}

Vec input::stick(Maybe<Whole> player) {
    return player_of(player).stick();
}

bool camera::follow(Thing thing, Maybe<Number> distance, Maybe<Number> yaw,
                    Maybe<Whole> /*player*/) {
    const bool exists = play::position(thing).has_value();
    if (exists) {
        world().camera.follow(thing, math::clamp(distance.value_or(6), 1, 100),
                              yaw ? angle_of(*yaw) : world().camera.yaw());
    }
    return exists;
}

void camera::free(Maybe<Whole> /*player*/) {
    world().camera.set_free();
}

Vec camera::position(Maybe<Whole> /*player*/) {
    return world().camera.eye();
}

Vec camera::target(Maybe<Whole> /*player*/) {
    return world().camera.view().target;
}

Vec camera::forward(Maybe<Whole> player) {
    return (target(player) - position(player)).normalized();
}

void camera::shot(Vec eye, Vec target, Maybe<Number> seconds, Maybe<Text> ease, Maybe<Number> fov) {
    const std::size_t easing = choice_of(ease.value_or("smooth"), console::easing_names, "ease");
    world().camera.shoot({eye, target, math::clamp(fov.value_or(50), 20, 100)},
                         ticks_in(seconds.value_or(0)), static_cast<console::Easing>(easing));
}

void camera::fade(Number amount, Maybe<Number> seconds, Maybe<Text> colour) {
    world().show.fade_to(amount, ticks_in(seconds.value_or(0)), colour_of(colour).value_or(0));
}

} // namespace romp::inline v1
