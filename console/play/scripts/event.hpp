// Something that has happened. Scripts hear of it in the next tick.
#pragma once

#include "play/sight.hpp"

#include <romp/value.hpp>

namespace romp::console {

struct Event {
    Name name = 0;
    /// Of the recipes, only this thing's hears of it. With none, they all do.
    Thing subject;
    Thing thing;
    Thing other;
    Vec point;
    Vec normal;
    Number speed;
    Whole player = 0;
    Whole tween = 0;
    Text text;
    Text block; ///< Of its `thing`. It is filled in as the event is raised.

    /// By the name that the API gives it.
    Value field(Text key) const;
};

} // namespace romp::console
