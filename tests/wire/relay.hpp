// Stands between one joiner and a host on loopback, and meddles with what the joiner sends.
#pragma once

#include "wire/packing.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/write.hpp>

#include <functional>

namespace romp::wire::test {

class Relay {
public:
    explicit Relay(std::uint16_t host_port) : host_port_(host_port) {
        for (asio::error_code taken = asio::error::address_in_use; taken;) {
            acceptor_ = asio::ip::tcp::acceptor(io_, {loopback_, 0});
            taken = front_.bind({loopback_, port()}, taken);
        }
        acceptor_.non_blocking(true);
        front_.non_blocking(true);
        back_.non_blocking(true);
    }

    std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

    void pump() {
        asio::error_code error;
        if (!joiner_.is_open() && !acceptor_.accept(joiner_, error)) {
            host_.connect({loopback_, host_port_});
            for (auto* socket : {&joiner_, &host_}) {
                socket->set_option(asio::ip::tcp::no_delay(true));
            }
        }
        if (joiner_.is_open()) {
            Bytes up = read(joiner_);
            if (!up.empty()) {
                change_stream(up);
                streamed.append_range(up);
                to_stream(up);
            }
            const Bytes down = reads_from_host ? read(host_) : Bytes{};
            asio::write(joiner_, asio::buffer(down), error);
        }
        std::array<std::byte, 2048> room{};
        while (const auto size = front_.receive_from(asio::buffer(room), joiner_at_, 0, error)) {
            datagrams.emplace_back(room.begin(), room.begin() + size);
            pass_datagram(datagrams.back());
        }
        while (const auto size = back_.receive(asio::buffer(room), 0, error)) {
            if (passes_datagrams_back) {
                front_.send_to(asio::buffer(room, size), joiner_at_, 0, error);
            }
        }
    }

    void to_stream(const Bytes& bytes) {
        asio::error_code error;
        asio::write(host_, asio::buffer(bytes), error);
    }

    void to_host(const Bytes& datagram) {
        back_.send_to(asio::buffer(datagram), {loopback_, host_port_});
    }

    /// As the system does for a program that is killed.
    void hang_up() {
        joiner_.close();
        host_.close();
    }

    std::function<void(Bytes&)> change_stream = [](Bytes&) {};
    std::function<void(Bytes)> pass_datagram = [this](const Bytes& each) { to_host(each); };
    bool passes_datagrams_back = true;
    bool reads_from_host = true;
    /// All that the joiner has sent.
    Bytes streamed;
    std::vector<Bytes> datagrams;

private:
    static Bytes read(asio::ip::tcp::socket& socket) {
        asio::error_code error;
        Bytes bytes(std::min<std::size_t>(socket.available(error), 16 << 10));
        bytes.resize(socket.read_some(asio::buffer(bytes), error));
        return bytes;
    }

    const asio::ip::address loopback_ = asio::ip::address_v4::loopback();
    std::uint16_t host_port_;
    asio::io_context io_;
    asio::ip::tcp::acceptor acceptor_{io_};
    asio::ip::tcp::socket joiner_{io_};
    asio::ip::tcp::socket host_{io_};
    asio::ip::udp::socket front_{io_, asio::ip::udp::v4()};
    asio::ip::udp::socket back_{io_, {loopback_, 0}};
    asio::ip::udp::endpoint joiner_at_;
};

} // namespace romp::wire::test
