// What each peer does in each tick. A command lasts until the next of its kind, so the guess for a
// tick that hasn't been heard of is that there were none.
#pragma once

#include "world/commands.hpp"

#include <map>

namespace romp::net::rollback {

/// The host is always the first player, and the only one who may speak for others.
inline constexpr PlayerId host_player = PlayerId::first;

/// What one tick's input may hold. The host's has no limit but on its bytes.
struct InputLimits {
    std::size_t hosts_bytes = 1 << 16;
    std::size_t guests_bytes = 4096;
    std::size_t guests_commands = 32;
};
inline constexpr InputLimits input_limits;

struct Input {
    Bytes bytes;
    PooledList<Command> commands; ///< As every peer reads them from those bytes.

    /// From a tick's commands, in which the first player stands for `peer`. It leaves out what
    /// that peer may not send.
    static Bytes write(PlayerId peer, std::span<const Command> commands);
    static Input of(PlayerId peer, std::span<const Command> commands) {
        return read(peer, write(peer, commands));
    }
    /// Takes as many of a guest's commands as fit, from the front. One that never could is dropped.
    static Input take(PlayerId guest, std::vector<Command>& waiting);
    /// Takes any bytes, and throws `Failure` unless that peer may have sent them.
    static Input read(PlayerId peer, Bytes bytes);
};

/// One peer's inputs. They may come in any order.
class Track {
public:
    explicit Track(Tick first = 0) : known_until_(first) {}

    /// The first tick that is missing.
    Tick known_until() const { return known_until_; }
    bool has(Tick tick) const { return tick < known_until_ || inputs_.contains(tick); }
    /// Null when it is missing, or has been forgotten.
    const Input* find(Tick tick) const;
    /// Pairs of a tick and its input, up to the first that is missing.
    auto known_from(Tick first) const {
        return std::ranges::subrange(inputs_.lower_bound(std::min(first, known_until_)),
                                     inputs_.lower_bound(known_until_));
    }

    void add(Tick tick, Input input);
    void forget_before(Tick tick);

private:
    Tick known_until_;
    PooledMap<Tick, Input> inputs_;
};

/// Screens repeat where the camera and the pointer are in every frame, and each repeat would cost
/// the other peers a rollback.
class RepeatFilter {
public:
    void thin(std::vector<Command>& commands, Tick now);

private:
    struct Said {
        Bytes bytes;
        Tick at = 0;
    };

    /// By speaker and kind.
    std::map<std::pair<PlayerId, std::size_t>, Said> last_;
};

} // namespace romp::net::rollback
