// Romp walks the player and orbits the camera. This tunes them, and follows what the player does.
#include <romp/romp.hpp>

using namespace romp;

namespace {

struct Hero {
    Line state = "idle";
};

// What changes is kept here and not in a variable, so that it rewinds with the world.
constexpr State<Hero> hero{"hero"};

Text state_for(std::optional<Text> doing) {
    if (doing == "walking") {
        return "walk";
    }
    if (doing == "running") {
        return "run";
    }
    if (doing == "jumping" || doing == "vaulting" || doing == "climbing") {
        return "jump";
    }
    if (doing == "falling") {
        return "fall";
    }
    return doing == "landing" ? "land" : "idle";
}

void follow() {
    const Text now = state_for(player::doing());
    if (hero->state != now) {
        hero->state = now;
        ui::label("state", now);
        if (now == "land") {
            fx::play("puff", player::position().value_or(Vec{}));
        }
    }
}

} // namespace

void romp::start() {
    player::set_speed(1.8, 5.2, 5.4);
    // A level may have no lift.
    if (const Thing lift = play::find("Lift")) {
        tween::move(lift, {4.2, 2.25, -5.6}, 2.5, "inOutSine", 0, "pingpong");
    }
    ui::label("state", "idle");
    ui::toast("Climb to the flag!");
    when::think("follow", follow);
}
