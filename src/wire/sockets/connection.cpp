#include "wire/sockets/connection.hpp"

#include <asio/connect.hpp>
#include <fmt/format.h>

namespace romp::wire {
namespace {

/// Whoever has an IPv6 network has all the addresses in its second half.
std::string guesser_at(const asio::ip::address& address) {
    if (address.is_v4()) {
        return address.to_string();
    }
    auto bytes = address.to_v6().to_bytes();
    std::ranges::fill(std::span(bytes).last<8>(), 0);
    return asio::ip::make_address_v6(bytes).to_string();
}

} // namespace

Connection::Connection(Premises& premises, Tcp::socket socket, const asio::ip::address& from)
    : premises_(premises), role_(Role::host), socket_(std::move(socket)), peer_(undressed(from)) {
    handshake_.emplace(role_, premises.doorkeeper, guesser_at(peer_));
    begin();
}

Connection::Connection(Premises& premises, Address address)
    : premises_(premises), role_(Role::joiner), address_(std::move(address)), socket_(premises.io) {
    handshake_.emplace(role_, premises.doorkeeper, address_.text());
}

void Connection::dial() {
    asio::error_code is_a_name;
    const auto number = asio::ip::make_address(address_.host, is_a_name);
    if (!is_a_name) {
        connect({{number, address_.port}});
        return;
    }
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port), Tcp::resolver::numeric_service,
        [self = shared_from_this()](asio::error_code error,
                                    const Tcp::resolver::results_type& found) {
            if (error) {
                self->drop({Ending::Cause::lost, fmt::format("No machine called {} can be found.",
                                                             self->address_.host)});
            } else if (!self->is_over_) {
                self->connect({found.begin(), found.end()});
            }
        });
}

void Connection::connect(const std::vector<Tcp::endpoint>& endpoints) {
    asio::async_connect(
        socket_, endpoints,
        [self = shared_from_this()](asio::error_code error, const Tcp::endpoint& reached) {
            if (error || self->is_over_) {
                self->drop(self->unanswered());
                return;
            }
            const auto own = self->socket_.local_endpoint(error);
            self->peer_ = undressed(reached.address());
            self->datagrams_to_ = {reached.address(), reached.port()};
            // Without it, quick messages go by the stream.
            std::ignore = self->own_postbox_.open({own.address(), 0});
            self->begin();
        });
}

void Connection::begin() {
    asio::error_code error;
    std::ignore = socket_.set_option(Tcp::no_delay(true), error);
    std::ignore = socket_.non_blocking(true, error);
    is_connected_ = !error;
}

Ending Connection::unanswered() const {
    return {Ending::Cause::lost, is_connected_
                                     ? fmt::format("The game at {} didn't answer.", address_.text())
                                     : fmt::format("Nobody is hosting at {}.", address_.text())};
}

const std::optional<Ending>& Connection::ending() const {
    return channel_ ? channel_->ending() : early_ending_;
}

void Connection::send(Lane lane, View message) {
    if (channel_) {
        channel_->send(lane, message);
    } else if (lane == Lane::reliable && !early_ending_) {
        early_.emplace_back(message.begin(), message.end());
    }
}

void Connection::close(Ending ending) {
    if (channel_) {
        channel_->close(std::move(ending));
        write();
    } else {
        drop(std::move(ending));
    }
}

void Connection::drop(Ending ending) {
    if (channel_) {
        channel_->lose();
    } else if (!early_ending_) {
        early_ending_ = std::move(ending);
    }
    is_over_ = true;
    is_connected_ = false;
    resolver_.cancel();
    asio::error_code ignored;
    std::ignore = socket_.close(ignored);
    own_postbox_ = Postbox(premises_.io);
}

bool Connection::take_datagram(View datagram, const Udp::endpoint& from) {
    // Even a genuine one can't send this link's traffic to another machine.
    if (!channel_ || Unpacker(datagram).number<std::uint64_t>() != channel_->name() ||
        undressed(from.address()) != peer_) {
        return false;
    }
    if (channel_->take_datagram(datagram) && role_ == Role::host) {
        datagrams_to_ = from;
    }
    return true;
}

void Connection::pump() {
    const Conditions& conditions = premises_.conditions;
    own_postbox_.collect(conditions.limits.datagrams_a_pump,
                         [this](View each, const auto& from) { take_datagram(each, from); });
    read();
    if (channel_) {
        channel_->advance();
    } else if (conditions.awake - started_at_ > conditions.limits.silent_seconds) {
        drop(unanswered());
    }
    write();
    // Shutting a socket with unread bytes would destroy the farewell, so the other end goes first.
    if (ending() && !ended_at_) {
        ended_at_ = conditions.awake;
    } else if (ended_at_ && conditions.awake - *ended_at_ > conditions.limits.silent_seconds) {
        drop(Ending::broken());
    }
}

void Connection::read() {
    Bytes& room = premises_.room;
    std::size_t total = 0;
    while (is_connected_ && digest() && is_readable_ &&
           total < (is_open() ? premises_.conditions.limits.link_bytes_a_pump : room.size())) {
        asio::error_code error;
        const std::size_t size = socket_.read_some(asio::buffer(room), error);
        if (error && error != asio::error::would_block) {
            drop(unanswered());
            return;
        }
        in_.end().append_range(View(room).first(size));
        total += size;
        if (channel_) {
            channel_->count_stream(0, size);
        }
        if (size < room.size()) {
            // So a link that has nothing to say costs no system call.
            is_readable_ = false;
            socket_.async_wait(
                Tcp::socket::wait_read,
                [self = shared_from_this()](asio::error_code) { self->is_readable_ = true; });
        }
    }
}

bool Connection::digest() {
    if (handshake_) {
        handshake_->advance(in_, out_, premises_.conditions.now);
        early_ending_ = handshake_->ending();
        if (const std::optional<Cipher> cipher = handshake_->cipher(); cipher || early_ending_) {
            handshake_.reset();
            if (cipher) {
                open_channel(*cipher);
            }
        }
    }
    const bool wants_more = !channel_ || channel_->take_records(in_);
    if (ending()) {
        in_ = {};
    }
    return wants_more;
}

void Connection::open_channel(const Cipher& cipher) {
    Postbox& postbox = role_ == Role::host ? premises_.postbox : own_postbox_;
    channel_.emplace(role_, cipher, premises_.conditions, out_, [this, &postbox](View datagram) {
        if (datagrams_to_) {
            postbox.send(datagram, *datagrams_to_);
        }
    });
    for (const Bytes& message : std::exchange(early_, {})) {
        channel_->send(Lane::reliable, message);
    }
}

// A failed write is left for the next read to find, after any farewell that came before it.
void Connection::write() {
    asio::error_code error;
    for (std::size_t total = 0; is_connected_ && !has_said_all_ && !error &&
                                total < premises_.conditions.limits.link_bytes_a_pump;) {
        if (channel_) {
            channel_->fill_stream();
        }
        const View waiting = out_.waiting();
        if (waiting.empty()) {
            if (ending()) {
                has_said_all_ = true;
                std::ignore = socket_.shutdown(Tcp::socket::shutdown_send, error);
            }
            return;
        }
        const std::size_t size =
            socket_.write_some(asio::buffer(waiting.data(), waiting.size()), error);
        out_.take(size);
        total += size;
        if (channel_) {
            channel_->count_stream(size, 0);
        }
    }
}

} // namespace romp::wire
