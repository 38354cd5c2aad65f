#include "wire/station.hpp"

#include "wire/asking.hpp"
#include "wire/search.hpp"
#include "wire/sockets/connection.hpp"

#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include <thread>

namespace romp::wire {
namespace {

/// Of a longer gap between two pumps, the rest is taken for a stall.
constexpr double longest_frame_seconds = 1;
/// A port that is free for TCP may be taken for UDP.
constexpr int tries_for_a_free_port = 16;

class SocketLink final : public Link {
public:
    explicit SocketLink(std::shared_ptr<Connection> connection) : own_(std::move(connection)) {}
    ~SocketLink() override { own_->close(Ending::leaving()); }

    void send(Lane lane, View message) override { own_->send(lane, message); }
    std::optional<Message> receive() override { return own_->receive(); }
    void close(Ending ending) override { own_->close(std::move(ending)); }
    bool is_open() const override { return own_->is_open(); }
    const std::optional<Ending>& ending() const override { return own_->ending(); }
    Traffic traffic() const override { return own_->traffic(); }

private:
    std::shared_ptr<Connection> own_;
};

Error cannot_listen(const Address& address, const asio::error_code& error) {
    std::string why = "the system doesn't allow it";
    if (error == asio::error::address_in_use) {
        why = "another program is using that port";
    } else if (error.value() == std::to_underlying(std::errc::address_not_available) ||
               error.category() == asio::error::get_netdb_category()) {
        why = "that isn't one of this machine's addresses";
    }
    return {.sentence = fmt::format("Romp can't host at {}: {}.", address.text(), why),
            .detail = error.message()};
}

} // namespace

struct Station::State {
    Premises premises;
    Stopwatch watch;
    Tcp::acceptor acceptor{premises.io};
    bool may_have_callers = false;
    std::vector<std::shared_ptr<Connection>> connections; ///< Oldest first.
    std::deque<std::shared_ptr<Connection>> arrivals;
    std::uint64_t strays = 0;

    Postbox questions{premises.io};
    Reply reply{.host = random_number()};
    Allowance replies{premises.conditions.limits.search_replies};

    State(Terms terms, const Limits& limits, Stopwatch stopwatch)
        : premises{.conditions{.limits = limits}, .doorkeeper{std::move(terms), limits}},
          watch(std::move(stopwatch)) {}

    void keep_time() {
        Conditions& conditions = premises.conditions;
        const double now = watch();
        conditions.awake += std::min(now - conditions.now, longest_frame_seconds);
        conditions.now = now;
    }

    asio::error_code open(const Address& address) {
        try {
            const Tcp::endpoint at = *Tcp::resolver(premises.io)
                                          .resolve(address.host, std::to_string(address.port),
                                                   Tcp::resolver::numeric_service)
                                          .begin();
            Tcp::acceptor opened(premises.io, at.protocol());
            if (at.address().is_v6()) {
                opened.set_option(asio::ip::v6_only(false));
            }
            opened.set_option(Tcp::acceptor::reuse_address(true));
            opened.non_blocking(true);
            opened.bind(at);
            opened.listen();
            const auto error =
                premises.postbox.open({at.address(), opened.local_endpoint().port()});
            if (!error) {
                acceptor = std::move(opened);
                may_have_callers = true;
            }
            return error;
        } catch (const asio::system_error& failure) {
            return failure.code();
        }
    }

    void let_in() {
        const Limits& limits = premises.conditions.limits;
        for (int taken = 0; taken < limits.connections_a_pump && may_have_callers; ++taken) {
            Tcp::endpoint from;
            asio::error_code error;
            Tcp::socket socket = acceptor.accept(from, error);
            if (error) {
                // Asking in vain is slow, since the system makes a socket first.
                may_have_callers = false;
                acceptor.async_wait(Tcp::acceptor::wait_read, [this](asio::error_code failed) {
                    may_have_callers = failed != asio::error::operation_aborted;
                });
                return;
            }
            if (std::cmp_greater_equal(std::ranges::count_if(connections, &Connection::has_keys),
                                       limits.most_links)) {
                ++strays;
                continue;
            }
            connections.push_back(
                std::make_shared<Connection>(premises, std::move(socket), from.address()));
            thin_out_handshakes();
        }
    }

    /// The address with the most gives up its oldest, so one machine can't keep the rest out.
    void thin_out_handshakes() {
        std::map<asio::ip::address, std::vector<Connection*>> by_address;
        std::size_t count = 0;
        for (const auto& each : connections) {
            if (each->role() == Role::host && !each->has_keys() && !each->is_over()) {
                by_address[each->peer()].push_back(each.get());
                ++count;
            }
        }
        if (count > premises.conditions.limits.most_handshakes) {
            const auto size = [](const auto& each) { return each.second.size(); };
            std::ranges::max_element(by_address, {}, size)->second.front()->drop(Ending::broken());
        }
    }

    void sort_datagrams() {
        premises.postbox.collect(
            premises.conditions.limits.datagrams_a_pump, [this](View datagram, const auto& from) {
                const auto takes = [&](auto& each) { return each->take_datagram(datagram, from); };
                strays += std::ranges::any_of(connections, takes) ? 0 : 1;
            });
    }

    /// The reply comes from the game's own port, which is how the searcher learns of it.
    void answer_searches() {
        questions.collect(premises.conditions.limits.datagrams_a_pump,
                          [this](View question, const auto& from) {
                              const auto token = unpack_question(question);
                              if (token && replies.try_one(premises.conditions.now)) {
                                  reply.token = *token;
                                  premises.postbox.send(reply.pack(), from);
                              } else {
                                  ++strays;
                              }
                          });
    }

    void pump_connections() {
        premises.io.restart();
        premises.io.poll();
        for (const auto& each : connections) {
            const bool had_keys = each->has_keys();
            each->pump();
            if (each->role() == Role::host && each->has_keys() && !had_keys) {
                arrivals.push_back(each);
            }
        }
        std::erase_if(connections, [this](const auto& each) {
            strays += each->is_over() && each->role() == Role::host && !each->has_keys() ? 1 : 0;
            return each->is_over();
        });
        if (arrivals.size() > premises.conditions.limits.most_links) {
            std::erase_if(arrivals, [](const auto& each) { return each->is_over(); });
        }
    }
};

Station::Station(Terms terms, const Limits& limits, Stopwatch watch)
    : state_(std::make_unique<State>(std::move(terms), limits, std::move(watch))) {}

Station::~Station() {
    try {
        for (const auto& each : state_->connections) {
            each->close(Ending::leaving());
        }
        const Stopwatch waited = real_stopwatch();
        state_->pump_connections();
        while (!state_->connections.empty() &&
               waited() < state_->premises.conditions.limits.farewell_seconds) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            state_->pump_connections();
        }
    } catch (...) { // NOLINT(*-empty-catch): the peers will see the line go down instead.
    }
}

Result<std::uint16_t> Station::listen(const Address& address) {
    if (state_->acceptor.is_open()) {
        return fail({.sentence = "Romp is hosting already."});
    }
    asio::error_code error = state_->open(address);
    for (int tries = 1;
         tries < tries_for_a_free_port && address.port == 0 && error == asio::error::address_in_use;
         ++tries) {
        error = state_->open(address);
    }
    if (error) {
        return fail(cannot_listen(address, error));
    }
    Doorkeeper& doorkeeper = state_->premises.doorkeeper;
    doorkeeper.stretched(doorkeeper.own_salt());
    return state_->acceptor.local_endpoint().port();
}

void Station::advertise(const Poster& poster) {
    const Terms& terms = state_->premises.doorkeeper.terms();
    state_->reply.dialect = full_dialect(terms);
    state_->reply.version = terms.version;
    state_->reply.poster = poster;
    if (state_->acceptor.is_open() && !state_->questions.is_open() &&
        !undressed(state_->acceptor.local_endpoint().address()).is_loopback()) {
        // Every socket that shares the port gets each broadcast. Without one, it can still be
        // joined.
        std::ignore = state_->questions.open({Udp::v4(), search_port}, Postbox::Use::shared);
    }
}

std::unique_ptr<Link> Station::accept() {
    if (state_->arrivals.empty()) {
        return nullptr;
    }
    auto link = std::make_unique<SocketLink>(std::move(state_->arrivals.front()));
    state_->arrivals.pop_front();
    return link;
}

std::unique_ptr<Link> Station::connect(const Address& address) {
    state_->keep_time();
    const auto connection = std::make_shared<Connection>(state_->premises, address);
    connection->dial();
    state_->connections.push_back(connection);
    return std::make_unique<SocketLink>(connection);
}

void Station::pump() {
    state_->keep_time();
    state_->let_in();
    state_->sort_datagrams();
    state_->answer_searches();
    state_->pump_connections();
}

void Station::set_line(const BadLine& line) {
    state_->premises.conditions.line = line;
}

std::uint64_t Station::strays() const {
    return state_->strays;
}

} // namespace romp::wire
