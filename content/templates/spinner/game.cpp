// Spins the crate that is called Spinner, if the level has one.
#include <romp/romp.hpp>

using namespace romp;

namespace {

struct Spin {
    Number degrees_a_second = 90;
};

// What changes is kept in components, so that it rewinds with the world.
constexpr Component<Spin> spins{"spin"};

void think(Number dt) {
    const bool turns_about = input::pressed("press") || input::pressed("jump");
    if (turns_about) {
        play::sound("whoosh");
        fx::play("sparkle", {0, 2.6, 0});
    }
    spins.each([&](Thing thing, Spin& spin) {
        if (turns_about) {
            spin.degrees_a_second = -spin.degrees_a_second;
        }
        play::turn(thing, spin.degrees_a_second * dt);
    });
}

} // namespace

void romp::start() {
    if (const Thing spinner = play::find("Spinner")) {
        spins.of(spinner) = {};
    }
    camera::shot({0, 3.6, 7.2}, {0, 1.2, 0});
    ui::label("tip", "Press to turn it about");
    when::think("spin", think);
}
