#include "input/pointer.hpp"

namespace romp {

using enum Happening::Kind;

bool Pointer::claim(Device device) {
    if (!down_) {
        device_ = device;
    }
    return device_ == device;
}

void Pointer::move(Device device, Vec2 to) {
    if (!claim(device)) {
        return;
    }
    if (to != position_ || !(hovering_ || down_)) {
        position_ = to;
        record(moved);
        hovering_ = true;
        ever_moved_ = true;
    }
}

void Pointer::press(Device device, Vec2 at) {
    if (down_) {
        return;
    }
    move(device, at);
    down_ = true;
    record(pressed);
}

void Pointer::release(Device device) {
    end_press(device, released);
}

void Pointer::cancel(Device device) {
    end_press(device, cancelled);
}

void Pointer::end_press(Device device, Happening::Kind how) {
    if (down_ && device == device_) {
        down_ = false;
        record(how);
    }
}

void Pointer::withdraw(Device device) {
    if (device == device_) {
        hovering_ = false;
    }
}

void Pointer::act(Action action, std::string_view text) {
    happenings_.push_back({Happening::Kind::action, position_, action, shift_, std::string(text)});
}

void Pointer::record(Happening::Kind kind) {
    happenings_.push_back({.kind = kind, .position = position_, .shift = shift_});
}

void Pointer::set_view(Vec2 size) {
    if (!ever_moved_) {
        position_ = size * 0.5f;
    }
}

void Pointer::report(InputFrame& frame) {
    frame.happenings.swap(happenings_);
    happenings_.clear();
    frame.pointer = position_;
    frame.has_pointer = hovering_ || down_;
    frame.pointer_down = down_;
    frame.device = device_;
    frame.shift = shift_;
}

} // namespace romp
