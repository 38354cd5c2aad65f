#include "wire/memory_line.hpp"

#include "wire/hold_up.hpp"

#include <deque>

namespace romp::wire {

struct MemoryLine::Side {
    HoldUp coming;
    std::deque<Message> arrived;
    std::optional<Ending> farewell; ///< It comes behind all that is on its way.
    double farewell_due = 0;
    std::optional<Ending> ending;
    Traffic traffic;

    void take_in(double now) {
        if (ending) {
            return;
        }
        while (auto message = coming.take(now)) {
            traffic.bytes_received += message->bytes.size() + message_overhead;
            arrived.push_back(*std::move(message));
        }
        if (farewell && coming.is_empty() && now >= farewell_due) {
            ending = farewell;
        }
    }
};

struct MemoryLine::State {
    BadLine line;
    Random random;
    double now = 0;
    std::deque<Side> sides;
};

class MemoryLine::End final : public Link {
public:
    End(std::shared_ptr<State> state, Side& own, Side& other)
        : state_(std::move(state)), own_(own), other_(other) {}
    ~End() override { close(Ending::leaving()); }

    void send(Lane lane, std::span<const std::byte> message) override {
        if (own_.ending) {
            return;
        }
        own_.traffic.bytes_sent += message.size() + message_overhead;
        if (!other_.ending) {
            other_.coming.put({lane, {message.begin(), message.end()}}, state_->now, state_->line);
            other_.take_in(state_->now);
        }
    }

    std::optional<Message> receive() override {
        if (own_.arrived.empty()) {
            return std::nullopt;
        }
        Message first = std::move(own_.arrived.front());
        own_.arrived.pop_front();
        return first;
    }

    void close(Ending ending) override {
        if (!own_.ending) {
            own_.ending = ending;
            other_.farewell = std::move(ending);
            other_.farewell_due = state_->now + state_->line.lag_ms / 2000.0;
            other_.take_in(state_->now);
        }
    }

    bool is_open() const override { return !own_.ending; }
    const std::optional<Ending>& ending() const override { return own_.ending; }

    Traffic traffic() const override {
        Traffic traffic = own_.traffic;
        traffic.round_trip_ms = state_->line.lag_ms + state_->line.jitter_ms;
        traffic.loss_percent = state_->line.loss_percent;
        return traffic;
    }

private:
    std::shared_ptr<State> state_;
    Side& own_;
    Side& other_;
};

MemoryLine::MemoryLine(const BadLine& line, std::uint64_t seed)
    : state_(std::make_shared<State>(line, Random(seed))) {}

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> MemoryLine::open() {
    Side& first = state_->sides.emplace_back(HoldUp(state_->random.next()));
    Side& second = state_->sides.emplace_back(HoldUp(state_->random.next()));
    return {std::make_unique<End>(state_, first, second),
            std::make_unique<End>(state_, second, first)};
}

void MemoryLine::advance(double seconds) {
    state_->now += seconds;
    for (Side& side : state_->sides) {
        side.take_in(state_->now);
    }
}

void MemoryLine::cut() {
    for (Side& side : state_->sides) {
        side.coming.clear();
        side.ending = side.ending.value_or(Ending::broken());
    }
}

} // namespace romp::wire
