// SDL reports a pad or a joystick only while it is open. This keeps every one open, and puts its
// lasting number in its events in place of SDL's id.
#pragma once

#include "input/device_roll.hpp"

#include <map>
#include <memory>

union SDL_Event;
struct SDL_Gamepad;
struct SDL_Joystick;

namespace romp {

/// Must go before SDL quits. SDL announces devices that were plugged in before it started, too.
class OpenPads {
public:
    /// False for an event that is to be dropped: SDL reports each pad as a joystick as well.
    bool handle(SDL_Event& event);
    /// A gyro reports hundreds of times a second, so it is off unless something wants it.
    void listen_to_gyros(bool listening);

    DeviceRoll& roll() { return roll_; }
    std::size_t count() const { return open_.size(); }

private:
    struct Closer {
        void operator()(SDL_Gamepad* pad) const;
        void operator()(SDL_Joystick* joystick) const;
    };
    /// It is one or the other.
    struct Open {
        std::unique_ptr<SDL_Gamepad, Closer> pad;
        std::unique_ptr<SDL_Joystick, Closer> joystick;
        int number = 0;
    };

    void open(std::uint32_t id, bool as_pad);

    std::map<std::uint32_t, Open> open_;
    DeviceRoll roll_;
    bool gyros_on_ = false;
};

} // namespace romp
