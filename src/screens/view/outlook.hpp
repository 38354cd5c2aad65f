// The part of the view of the world that is one player's own.
#pragma once

#include "app/modules.hpp"
#include "screens/view/held_things.hpp"
#include "screens/view/world_view.hpp"
#include "screens/water/water_view.hpp"

namespace romp {

struct Outlook {
    /// `players` has their `Director` and their `Display`.
    Outlook(const Modules& players, const Cast& cast) : modules(players), held(cast) {}

    const Markers& markers() const {
        const auto* director = modules.find<Director>();
        return director != nullptr ? director->markers() : no_markers;
    }

    const Modules& modules;
    HeldThings held;
    /// It keeps the lie of the land round the eye.
    WaterView water;
    /// The last that a director asked for.
    Camera camera;
    Markers no_markers;
};

} // namespace romp
