// What the rest of the program is told while a menu has the controls.
#pragma once

#include "input/input_frame.hpp"

#include <set>

namespace romp {

class Hush {
public:
    /// Call with each new frame.
    void begin(const InputFrame& frame);
    /// Nothing happens in the frame that this gives, except that whatever was under way ends.
    const InputFrame& quieten(const InputFrame& frame);
    bool is_on() const { return is_on_; }

private:
    bool is_on_ = false;
    bool was_on_ = false;
    /// The game's actions that it knew to be on, before this frame and after it.
    std::set<std::string> on_before_;
    std::set<std::string> on_after_;
    InputFrame quiet_;
};

} // namespace romp
