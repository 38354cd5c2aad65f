// One end of a connection between two programs. It carries whole messages, and never blocks.
#pragma once

#include "base/error.hpp"
#include "base/snapshot.hpp"

#include <algorithm>
#include <optional>

namespace romp::wire {

enum class Lane : std::uint8_t {
    reliable, ///< Each arrives once, and in order.
    quick,    ///< Each arrives at most once, in any order.
};

/// A bigger one is carried as reliable ones are, and so may hold them up.
inline constexpr std::size_t biggest_quick_message = 1150;
/// About what a message costs besides its own bytes, with the headers of IP and UDP or TCP.
inline constexpr std::size_t message_overhead = 64;

struct Message {
    Lane lane = Lane::reliable;
    Bytes bytes;
};

/// How to make a good line into a bad one.
struct BadLine {
    float lag_ms = 0;       ///< Added to the round trip, half on the way out and half back.
    float jitter_ms = 0;    ///< Each message takes up to this much longer.
    float loss_percent = 0; ///< Each way. A reliable message that is lost comes late.

    bool operator==(const BadLine&) const = default;
};

/// Counted since the link opened. Bytes include every header down to IP's.
struct Traffic {
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    /// Those that were altered, replayed, too big or too many.
    std::uint64_t packets_refused = 0;
    float round_trip_ms = 0;
    float loss_percent = 0; ///< Of late.

    /// Adds up the counts, and keeps the worse of the rest.
    void add(const Traffic& other) {
        bytes_sent += other.bytes_sent;
        bytes_received += other.bytes_received;
        packets_refused += other.packets_refused;
        round_trip_ms = std::max(round_trip_ms, other.round_trip_ms);
        loss_percent = std::max(loss_percent, other.loss_percent);
    }
};

/// Why a link has closed.
struct Ending {
    enum class Cause : std::uint8_t {
        farewell, ///< One end closed it on purpose.
        refused,  ///< A wrong password, another version, or a broken limit. Trying again is no use.
        lost,     ///< Nobody answered, or they stopped answering.
    };

    Cause cause = Cause::lost;
    std::string sentence;

    /// What the other end is told when a link is destroyed without being closed.
    static Ending leaving() { return {Cause::farewell, "The other side has left."}; }
    static Ending broken() { return {Cause::lost, "The connection was lost."}; }
};

class Link {
public:
    Link() = default;
    virtual ~Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// What is sent before it is open waits, if it is reliable. Once it has ended, nothing goes.
    virtual void send(Lane lane, std::span<const std::byte> message) = 0;
    /// What came before the end can still be had after it.
    virtual std::optional<Message> receive() = 0;
    /// The other end gets all the reliable messages so far, and then this ending.
    virtual void close(Ending ending) = 0;

    virtual bool is_open() const = 0;
    virtual const std::optional<Ending>& ending() const = 0;
    virtual Traffic traffic() const = 0;
};

} // namespace romp::wire
