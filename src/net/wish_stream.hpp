// A client's wishes on their way to the server: one numbered list a tick, none lost and none out
// of order. Each datagram repeats all that haven't been acknowledged, so a lost one costs no wait.
// Edits go on the reliable lane as well.
#pragma once

#include "net/protocol.hpp"
#include "wire/limits.hpp"

namespace romp::net {

/// In one tick's list. A client keeps any more for the next.
inline constexpr std::size_t most_wishes_a_tick = 256;

class WishSender {
public:
    /// Gives the list's number.
    WishNumber add(std::span<const Command> wishes);
    /// The server has all up to this one.
    void hear(WishNumber received);
    /// Call once a tick.
    void send(wire::Link& link, const Acks& acks);
    /// Now, and on the reliable lane.
    void send_surely(wire::Link& link, const Acks& acks);

private:
    PooledQueue<Bytes> unanswered_;
    WishNumber count_ = 0;
    bool has_edits_ = false;
    bool has_deeds_ = false;
    /// Where the camera and the pointer are goes only now and then, or before anything else does.
    PooledMap<std::size_t, Command> glances_;
};

class WishQueue {
public:
    /// From just after the tag. Throws `Failure` for bytes that aren't wishes, or for too many.
    Acks receive(SnapshotReader& in);
    /// Call once a tick. It gives one list, or none, or more to catch up.
    PooledList<Command> take(double seconds);

    WishNumber received() const { return received_; }
    WishNumber obeyed() const { return obeyed_; }

private:
    struct List {
        PooledList<Command> wishes;
        std::size_t bytes = 0;
    };

    PooledMap<WishNumber, List> waiting_;
    std::size_t bytes_ = 0;
    WishNumber received_ = 0;
    WishNumber obeyed_ = 0;
    /// The fewest that have been left waiting of late. Any at all were only a delay.
    WishNumber fewest_left_ = 0;
    WishNumber to_catch_up_ = 0;
    int ticks_ = 0;
    wire::Allowance allowance_{{.a_second = 600, .burst = 3000}};
};

/// Whether the next one makes it needless: it says where the stick, the camera or the pointer is.
bool is_passing(const Command& wish);
/// Whether it may change the level.
bool is_an_edit(const Command& wish);

} // namespace romp::net
