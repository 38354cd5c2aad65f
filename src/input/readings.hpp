// What the keys, buttons and axes say, before any of it means an action.
#pragma once

#include "base/math.hpp"
#include "input/binding.hpp"

#include <functional>
#include <set>

union SDL_Event;

namespace romp {

struct Reading {
    /// A key is always given by its position.
    InputSource source;
    /// From 0 to 1. A gyro's is its speed over `Readings::brisk_radians_per_second`, with no limit.
    float value = 0;
    /// An axis is down once it is about half way.
    bool down = false;
    /// For a key: the SDL_Keycode that it gives, and what was held with it.
    std::uint32_t letter = 0;
    Modifiers modifiers;

    bool is_of(const InputSource& wanted) const;
};

class Readings {
public:
    static constexpr float brisk_radians_per_second = 3;

    /// `flipped` is whether it went down or came up, and didn't only tilt further.
    using Listener = std::function<void(const Reading& reading, bool flipped)>;

    /// It heeds keys, buttons, axes, hats and gyros, and devices that come and go.
    void handle(const SDL_Event& event, const Listener& listener);
    void forget_all() { active_.clear(); }

    /// All that are away from rest.
    const std::vector<Reading>& active() const { return active_; }
    float value_of(const InputSource& source) const;
    /// Either Ctrl will do for the left one, and likewise for Shift and Alt.
    bool is_down(const InputSource& source) const;

    /// The numbers of those that are plugged in.
    const std::set<int>& pads() const { return pads_; }
    const std::set<int>& joysticks() const { return joysticks_; }

private:
    void set(Reading reading, const Listener& listener);
    void set_axis(InputSource axis, float tilt, const Listener& listener);
    void unplug(int device, bool is_pad, const Listener& listener);

    std::vector<Reading> active_;
    std::set<int> pads_;
    std::set<int> joysticks_;
};

} // namespace romp
