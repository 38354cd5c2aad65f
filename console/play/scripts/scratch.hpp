// The tables, texts and functions that a callback makes or is given. They last until it returns.
#pragma once

#include "play/scripts/event.hpp"

#include <romp/state.hpp>

namespace romp::console {

class Scratch {
public:
    /// Does what value.hpp and function.hpp ask for. False if there is no room.
    bool answer(const abi::Request& request);
    Value hold(const Event& event);
    /// Null for what isn't a function.
    static const abi::Callback* callback_in(const Value& value);
    void clear() { used_ = 0; }
    std::size_t mark() const { return used_; }
    void rewind(std::size_t mark) { used_ = mark; }
    /// Room for the biggest component, at the far end, where it is least likely to be in use.
    void* spare() { return bytes_.data() + bytes_.size() - biggest_component; }

private:
    struct Entry;
    struct Held;

    void* take(std::size_t bytes);
    bool hold(const abi::Cell& cell, abi::Cell& result);
    bool set(Held& table, const abi::Cell& key, const abi::Cell& value);

    /// What is kept is a third bigger on a PC, where pointers are.
    alignas(8) std::array<std::byte, 24 * 1024 + (sizeof(void*) - 4) * 2 * 1024> bytes_{};
    std::size_t used_ = 0;
};

} // namespace romp::console
