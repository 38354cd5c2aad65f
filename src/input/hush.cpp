#include "input/hush.hpp"

#include <utility>

namespace romp {

void Hush::begin(const InputFrame& frame) {
    was_on_ = std::exchange(is_on_, false);
    on_before_ = on_after_;
    for (const auto& [name, value] : frame.game_actions) {
        value > 0 ? void(on_after_.insert(name)) : void(on_after_.erase(name));
    }
}

const InputFrame& Hush::quieten(const InputFrame& frame) {
    if (std::exchange(is_on_, true)) {
        return quiet_;
    }
    quiet_ = {.pointer = frame.pointer, .device = frame.device, .by_keys = frame.by_keys};
    if (!was_on_) {
        quiet_.happenings.push_back({Happening::Kind::cancelled, frame.pointer});
    }
    for (const std::string& name : on_before_) {
        quiet_.game_actions.push_back({name, 0});
    }
    on_after_.clear();
    return quiet_;
}

} // namespace romp
