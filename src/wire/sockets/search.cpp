#include "wire/search.hpp"

#include "base/os_network.hpp"
#include "wire/asking.hpp"
#include "wire/handshake.hpp"
#include "wire/sockets/postbox.hpp"

namespace romp::wire {
namespace {

struct Searching {
    double asking_seconds = 1;
    /// A host is forgotten when it has let this many questions go by.
    int most_unanswered = 4;
    std::size_t most_hosts = 64;
    int replies_a_pump = 256;
};
constexpr Searching searching;

struct Answerer {
    std::uint64_t host = 0;
    Found found;
    int unanswered = 0;
};

} // namespace

struct Search::State {
    std::uint64_t dialect = 0;
    Stopwatch watch;
    std::uint64_t token = random_number();
    asio::io_context io{1};
    Postbox postbox{io};
    double next_question = 0;
    std::vector<Answerer> answerers;

    void ask() {
        if (!postbox.is_open()) {
            std::ignore = postbox.open({Udp::v4(), 0}, Postbox::Use::broadcasting);
        }
        const Bytes question = pack_question(token);
        for (const os::Network& network : os::networks()) {
            postbox.send(question, {asio::ip::address_v4(network.broadcast_address), search_port});
        }
        for (Answerer& each : answerers) {
            ++each.unanswered;
        }
        std::erase_if(answerers,
                      [](const auto& each) { return each.unanswered > searching.most_unanswered; });
    }

    void note(const Reply& reply, const Udp::endpoint& from) {
        const Address address{from.address().to_string(), from.port()};
        auto known = std::ranges::find_if(answerers, [&](const Answerer& each) {
            return each.host == reply.host || each.found.address == address;
        });
        if (known == answerers.end()) {
            if (answerers.size() == searching.most_hosts) {
                return;
            }
            known = answerers.insert(known, {.found = {.address = address}});
        }
        // One on several networks answers on each, and is listed once, by the first.
        if (known->found.address == address) {
            *known = {reply.host, {address, reply.poster, reply.version, reply.dialect == dialect}};
        }
    }
};

Search::Search(const Terms& terms, Stopwatch watch)
    : state_(std::make_unique<State>(full_dialect(terms), std::move(watch))) {}

Search::~Search() = default;

void Search::pump() {
    state_->postbox.collect(searching.replies_a_pump, [this](View bytes, const auto& from) {
        if (const auto reply = Reply::unpack(bytes); reply && reply->token == state_->token) {
            state_->note(*reply, from);
        }
    });
    if (const double now = state_->watch(); now >= state_->next_question) {
        state_->next_question = now + searching.asking_seconds;
        state_->ask();
    }
}

std::vector<Found> Search::found() const {
    return {std::from_range, state_->answerers | std::views::transform(&Answerer::found)};
}

} // namespace romp::wire
