#include <romp/romp.hpp>

// This runs as the level begins.
void romp::start() {
    play::say("Hello!");

    // And this whenever something is tapped.
    when::clicked("sparkle", [](const ClickedEvent& event) { fx::play("sparkle", event.point); });
}
