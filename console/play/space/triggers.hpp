// What is inside each zone and trigger, for Entered and Left.
#pragma once

#include "play/actors.hpp"

namespace romp::console {

class Triggers {
public:
    void tick();
    void forget(const Actor& actor);

private:
    struct Visit {
        const Actor* trigger = nullptr;
        const Actor* visitor = nullptr;
    };

    void look_for_arrival(const Actor& trigger, const Actor& visitor);

    ShortList<Visit, 2 * format::most_actors> visits_;
};

} // namespace romp::console
