// The commands that a player may send to another machine, as bytes and back.
#pragma once

#include "base/error.hpp"
#include "world/commands.hpp"

namespace romp::net {

/// False for those that only a world's own program gives, such as `LoadFile`, `Join` and `As`.
bool can_travel(const Command& command);

/// It leaves out those that can't travel.
void write_wishes(SnapshotWriter& out, std::span<const Command> wishes);
/// Takes any bytes, and throws `Failure` unless they are wishes. Their texts are made UTF-8, and
/// they lose their `unknown` members. The world checks the rest, as it does for any command.
PooledList<Command> read_wishes(SnapshotReader& in);

/// Gives what an edit changes the `unknown` members that the level has for it.
void restore_unknown(Command& wish, const Level& level);

} // namespace romp::net
