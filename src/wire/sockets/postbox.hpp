// A UDP socket that never waits.
#pragma once

#include "wire/packing.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

namespace romp::wire {

using Udp = asio::ip::udp;

/// A socket for both kinds of address sees an IPv4 one dressed as IPv6.
inline asio::ip::address undressed(const asio::ip::address& address) {
    return address.is_v6() && address.to_v6().is_v4_mapped()
               ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6())
               : address;
}

class Postbox {
public:
    enum class Use : std::uint8_t { own, shared, broadcasting };

    explicit Postbox(asio::io_context& io) : socket_(io) {}

    asio::error_code open(const Udp::endpoint& at, Use use = Use::own);
    bool is_open() const { return socket_.is_open(); }

    /// One that can't go now is lost, as it might have been anyway.
    void send(View datagram, Udp::endpoint to);
    /// Gives `take` up to `most` of those that have come.
    void collect(int most, const std::function<void(View, const Udp::endpoint&)>& take);

private:
    Udp::socket socket_;
    bool is_v6_ = false;
};

} // namespace romp::wire
