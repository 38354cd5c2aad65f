// A message between scripts and players, as the event that carries it.
#pragma once

#include "script/vm/datum.hpp"
#include "world/events.hpp"

namespace romp {

inline Event message_event(std::string name, const Datum& value) {
    SnapshotWriter out;
    out.write(value);
    std::string bytes(out.bytes().size(), '\0');
    std::ranges::copy(out.bytes(), std::as_writable_bytes(std::span(bytes)).begin());
    return {.kind = Event::Kind::messaged, .text = std::move(name), .clip = std::move(bytes)};
}

inline Datum value_of_message(const Event& event) {
    return SnapshotReader(std::as_bytes(std::span(event.clip))).read<Datum>();
}

} // namespace romp
