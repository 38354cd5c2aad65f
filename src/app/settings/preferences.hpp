// What the player has chosen in Settings. Every game shares them.
#pragma once

#include "input/device_roll.hpp"
#include "input/rebindings.hpp"
#include "render/quality.hpp"

#include <numbers>
#include <optional>

namespace romp {

class Modules;

struct Preferences {
    static constexpr float usual_field_of_view = 42;

    /// Each from 0 to 1.
    struct Volumes {
        float master = 1;
        float effects = 1;
        float music = 1;
        float voices = 1;
        float ambience = 1;

        bool operator==(const Volumes&) const = default;
    };

    struct Hearing {
        bool headphones = false;
        bool echoes = true;
        bool marks = false; ///< They show where sounds come from.
        bool pings = false; ///< They go on by themselves while the player walks.
        bool ping_button = false;

        bool operator==(const Hearing&) const = default;
    };

    /// Only the grown-ups' page changes these, so Defaults leaves them alone.
    struct Locks {
        std::set<std::string, std::less<>> hidden_toys; ///< By block id.
        bool quit = false;
        bool network = false;

        bool operator==(const Locks&) const = default;
    };

    bool fullscreen = false;
    bool vsync = true;
    /// In frames a second, or 0 for none.
    int frame_limit = 0;
    /// Without one, it suits the graphics card.
    std::optional<Quality> quality;
    /// In degrees, for Play's camera. The others widen with it.
    float field_of_view = usual_field_of_view;
    float brightness = 1;
    float interface_scale = 1;
    bool reduced_motion = false;
    bool hint_hand = true;
    Volumes volumes;
    Hearing hearing;
    TurnFeel turning;
    Rebindings rebindings;
    Locks locks;
    /// What others see this player called. Empty until one has been chosen.
    std::string name;

    // These two are remembered, and not chosen.
    DeviceRoll devices;
    bool has_started_before = false;

    /// Radians to add to any camera's field of view.
    float widening() const {
        return (field_of_view - usual_field_of_view) * std::numbers::pi_v<float> / 180;
    }
    bool hides(std::string_view block) const { return locks.hidden_toys.contains(block); }

    bool operator==(const Preferences&) const = default;
};

/// The player's, or the usual ones in a program that keeps none.
const Preferences& preferences_of(const Modules& modules);

} // namespace romp
