// One link's sockets, from dialling, through the handshake, until its farewell has been read.
#pragma once

#include "wire/channel.hpp"
#include "wire/handshake.hpp"
#include "wire/sockets/postbox.hpp"

#include <asio/ip/tcp.hpp>

namespace romp::wire {

using Tcp = asio::ip::tcp;

/// What a station lends to its connections.
struct Premises {
    Conditions conditions;
    Doorkeeper doorkeeper;
    asio::io_context io{1};
    Postbox postbox{io};          ///< On the port that it listens on.
    Bytes room = Bytes(64 << 10); ///< For one read.
};

class Connection : public std::enable_shared_from_this<Connection> {
public:
    /// A host's, for a socket that has been accepted.
    Connection(Premises& premises, Tcp::socket socket, const asio::ip::address& from);
    /// A joiner's. Call `dial` next.
    Connection(Premises& premises, Address address);
    void dial();

    void pump();
    /// False if it isn't this link's.
    bool take_datagram(View datagram, const Udp::endpoint& from);
    /// Shuts the sockets at once.
    void drop(Ending ending);

    void send(Lane lane, View message);
    std::optional<Message> receive() { return channel_ ? channel_->receive() : std::nullopt; }
    void close(Ending ending);
    bool is_open() const { return channel_ && !ending(); }
    const std::optional<Ending>& ending() const;
    Traffic traffic() const { return channel_ ? channel_->traffic() : Traffic{}; }

    Role role() const { return role_; }
    const asio::ip::address& peer() const { return peer_; }
    bool has_keys() const { return channel_.has_value(); }
    /// Whether it has no more use for its sockets.
    bool is_over() const { return is_over_; }

private:
    void connect(const std::vector<Tcp::endpoint>& endpoints);
    void begin();
    void read();
    /// False if no more is wanted until the next pump.
    bool digest();
    void open_channel(const Cipher& cipher);
    void write();
    Ending unanswered() const;

    Premises& premises_;
    Role role_;
    Address address_;
    Tcp::resolver resolver_{premises_.io};
    Tcp::socket socket_;
    Postbox own_postbox_{premises_.io}; ///< A joiner's.
    asio::ip::address peer_;
    std::optional<Udp::endpoint> datagrams_to_;

    Stream in_;
    Stream out_;
    std::optional<Handshake> handshake_;
    std::optional<Channel> channel_;
    std::vector<Bytes> early_; ///< Sent before there were keys.
    std::optional<Ending> early_ending_;

    double started_at_ = premises_.conditions.awake;
    std::optional<double> ended_at_;
    bool is_connected_ = false;
    bool is_readable_ = true;
    bool has_said_all_ = false;
    bool is_over_ = false;
};

} // namespace romp::wire
