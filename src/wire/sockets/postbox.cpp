#include "wire/sockets/postbox.hpp"

#include <asio/ip/v6_only.hpp>

namespace romp::wire {
namespace {

/// Room for what comes during a slow frame. The system may grant less.
constexpr int kept_datagram_bytes = 2 << 20;
/// More than any that is wanted, so one that is cut to this is still seen to be too big.
constexpr std::size_t datagram_room = 1500;

} // namespace

asio::error_code Postbox::open(const Udp::endpoint& at, Use use) {
    try {
        is_v6_ = at.address().is_v6();
        socket_.open(at.protocol());
        if (is_v6_) {
            socket_.set_option(asio::ip::v6_only(false));
        }
        socket_.set_option(Udp::socket::reuse_address(use == Use::shared));
        socket_.set_option(Udp::socket::broadcast(use == Use::broadcasting));
        socket_.set_option(Udp::socket::receive_buffer_size(kept_datagram_bytes));
        socket_.non_blocking(true);
        socket_.bind(at);
        return {};
    } catch (const asio::system_error& failure) {
        socket_ = Udp::socket(socket_.get_executor());
        return failure.code();
    }
}

void Postbox::send(View datagram, Udp::endpoint to) {
    if (is_v6_ && to.address().is_v4()) {
        to.address(asio::ip::make_address_v6(asio::ip::v4_mapped, to.address().to_v4()));
    }
    asio::error_code ignored;
    socket_.send_to(asio::buffer(datagram.data(), datagram.size()), to, 0, ignored);
}

void Postbox::collect(int most, const std::function<void(View, const Udp::endpoint&)>& take) {
    std::array<std::byte, datagram_room> room;
    for (int taken = 0; taken < most && is_open(); ++taken) {
        Udp::endpoint from;
        asio::error_code error;
        const std::size_t size = socket_.receive_from(asio::buffer(room), from, 0, error);
        if (error) {
            return;
        }
        take(View(room).first(size), from);
    }
}

} // namespace romp::wire
