// The one pointer that the mouse, a finger and the pad's ring cursor share. The device that
// presses it keeps it until it lets go, so no other can disturb a drag.
#pragma once

#include "input/input_frame.hpp"

namespace romp {

class Pointer {
public:
    /// Makes `device` the one in use, unless another is dragging.
    bool claim(Device device);

    void move(Device device, Vec2 to);
    void press(Device device, Vec2 at);
    void release(Device device);
    void cancel(Device device);
    /// The device has gone: once it isn't dragging, it hovers nowhere.
    void withdraw(Device device);
    void act(Action action, std::string_view text = {});
    void set_shift(bool held) { shift_ = held; }

    /// Keeps a pointer that has never moved in the middle of the view.
    void set_view(Vec2 size);

    Device device() const { return device_; }
    Vec2 position() const { return position_; }
    bool down() const { return down_; }

    /// Fills in the frame's pointer, and hands over what has happened since the last time.
    void report(InputFrame& frame);

private:
    void record(Happening::Kind kind);
    void end_press(Device device, Happening::Kind how);

    std::vector<Happening> happenings_;
    Vec2 position_{};
    Device device_ = Device::mouse;
    bool ever_moved_ = false;
    bool hovering_ = false;
    bool down_ = false;
    bool shift_ = false;
};

} // namespace romp
