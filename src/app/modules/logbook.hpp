// Writes the chat, the comings and goings and the refusals of a shared world to the log.
#pragma once

#include "base/log.hpp"
#include "game/world.hpp"

#include <set>

namespace romp {

class Logbook {
public:
    /// Call after each tick. A host's server has its own news of who comes and goes.
    void write_up(const World& world, PlayerId me, bool is_guest, Log& log);

private:
    std::set<PlayerId> away_;
};

} // namespace romp
