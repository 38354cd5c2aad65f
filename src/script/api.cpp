#include "script/api.hpp"

#include <algorithm>

namespace romp {

const Operation* Api::operation(std::string_view name) const {
    const auto found = std::ranges::find(operations, name, &Operation::name);
    return found == operations.end() ? nullptr : &*found;
}

const EventType* Api::event(std::string_view name) const {
    const auto found = std::ranges::find(events, name, &EventType::name);
    return found == events.end() ? nullptr : &*found;
}

} // namespace romp
