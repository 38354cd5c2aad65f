// A program's sockets: the port that it listens on, if it does, and all of its links. Every message
// is encrypted and authenticated. docs/network.md gives the handshake and the limits.
#pragma once

#include "wire/limits.hpp"
#include "wire/link.hpp"

#include <functional>
#include <memory>

namespace romp::wire {

inline constexpr std::uint16_t usual_port = 27667;

/// Where others on this machine's networks can reach it, as IPv4 numbers.
std::vector<std::string> own_hosts();

struct Address {
    std::string host; ///< A name, or a number of either kind.
    std::uint16_t port = usual_port;

    /// "host", "host:port" or "[::1]:port".
    static Result<Address> read(std::string_view text);
    std::string text() const;
    bool operator==(const Address&) const = default;
};

/// What both ends must agree on.
struct Terms {
    std::string version;       ///< As people are told it.
    std::uint64_t dialect = 0; ///< Differs between builds whose messages do.
    std::string password;      ///< With none, anyone may join.
};

/// What a search of the local network finds out about a host.
struct Poster {
    std::string name;
    int players = 0;
    int most_players = 0;
    bool has_password = false;
    /// The password is a join code of pictures, and needs no typing.
    bool has_code = false;

    bool operator==(const Poster&) const = default;
};

/// Seconds since it was made. Tests bring their own.
using Stopwatch = std::function<double()>;
Stopwatch real_stopwatch();

/// It must outlast its links.
class Station {
public:
    /// It opens no socket yet.
    explicit Station(Terms terms, const Limits& limits = {}, Stopwatch watch = real_stopwatch());
    /// Waits a moment for farewells to go out.
    ~Station();
    Station(const Station&) = delete;
    Station& operator=(const Station&) = delete;

    /// On TCP and UDP. Gives the port, which is a free one if that was 0.
    Result<std::uint16_t> listen(const Address& address);
    /// From now on it answers searches, unless it listens only on loopback.
    void advertise(const Poster& poster);
    /// Null when nobody new has finished the handshake.
    std::unique_ptr<Link> accept();
    /// Any failure comes later, as the link's ending.
    std::unique_ptr<Link> connect(const Address& address);

    /// Sends the reliable messages that wait, and takes in what has come. Call it often.
    /// Quick messages go out as they are sent.
    void pump();
    void set_line(const BadLine& line);
    /// Datagrams and connections that were turned away before they came to any link.
    std::uint64_t strays() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp::wire
