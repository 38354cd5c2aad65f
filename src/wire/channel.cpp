// `Channel`: sending, and keeping time.
#include "wire/channel.hpp"

#include <fmt/format.h>

namespace romp::wire {
namespace {

struct Pacing {
    double quick_pulse_seconds = 0.25;
    double reliable_pulse_seconds = 1;
    /// With no datagram for this long, the other end is told to use the stream.
    double deaf_seconds = 3;
    /// Sealing no further ahead lets pulses cut in between the parts of a long message.
    std::size_t enough_sealed = 64 << 10;
    /// With this much unsent, what may be lost is.
    std::size_t clogged = 256 << 10;
};
constexpr Pacing pacing;

constexpr std::size_t tcp_header_size = 52;
constexpr std::size_t tcp_segment_size = 1448;

std::size_t with_tcp_headers(std::size_t size) {
    return size + (size + tcp_segment_size - 1) / tcp_segment_size * tcp_header_size;
}

} // namespace

Channel::Channel(Role role, const Cipher& cipher, const Conditions& conditions, Stream& out,
                 DatagramSink send_datagram)
    : role_(role), cipher_(cipher), conditions_(conditions), out_(out),
      send_datagram_(std::move(send_datagram)),
      reliable_messages_(conditions.limits.reliable_messages),
      reliable_bytes_(conditions.limits.reliable_bytes),
      quick_messages_(conditions.limits.quick_messages), heard_at_(conditions.awake),
      moved_at_(conditions.awake) {}

void Channel::send(Lane lane, View message) {
    if (ending_) {
        return;
    }
    const Limits& limits = conditions_.limits;
    const std::size_t biggest =
        role_ == Role::host ? limits.biggest_from_host : limits.biggest_from_joiner;
    if (message.size() > biggest) {
        close({Ending::Cause::refused,
               fmt::format("A message of {} KB can't be sent. The limit is {} KB.",
                           message.size() >> 10, biggest >> 10)});
    } else if (lane == Lane::quick && message.size() <= biggest_quick_message) {
        post(Lane::quick, message, Content::quick);
    } else {
        post(Lane::reliable, message, Content::whole);
    }
}

void Channel::close(Ending ending) {
    if (!ending_) {
        const Bytes farewell = Packer()
                                   .number(std::to_underlying(ending.cause))
                                   .words(ending.sentence, longest_farewell)
                                   .done();
        ending_ = std::move(ending);
        post(Lane::reliable, farewell, Content::farewell);
        while (auto frame = going_.take(std::numeric_limits<double>::max())) {
            dispatch(*std::move(frame));
        }
    }
}

void Channel::abandon(Ending own, Ending theirs) {
    going_.clear();
    backlog_.clear();
    sealed_of_first_ = backlog_bytes_ = 0;
    close(std::move(theirs));
    ending_ = std::move(own);
}

void Channel::lose() {
    release_held(std::numeric_limits<double>::max());
    ending_ = ending_.value_or(Ending::broken());
}

void Channel::post(Lane lane, View body, Content content) {
    Message frame{.lane = lane};
    frame.bytes.reserve(body.size() + sizeof content);
    frame.bytes.append_range(body);
    frame.bytes.push_back(static_cast<std::byte>(content));
    if (conditions_.line == BadLine{} && going_.is_empty()) {
        dispatch(std::move(frame));
    } else if (!going_.put(std::move(frame), conditions_.now, conditions_.line)) {
        // It leaves the gap and takes the bandwidth that a lost one would.
        ++datagrams_sent_;
        traffic_.bytes_sent += body.size() + message_overhead;
    }
}

void Channel::dispatch(Message frame) {
    const auto content = static_cast<Content>(frame.bytes.back());
    if (frame.lane == Lane::quick && (content == Content::pulse || vitals_.is_heard())) {
        seal_datagram(frame.bytes);
    } else if (content == Content::quick || content == Content::pulse) {
        if (out_.waiting().size() < pacing.clogged) {
            seal_record(frame.bytes);
        }
    } else {
        biggest_in_backlog_ =
            std::max(backlog_.empty() ? 0 : biggest_in_backlog_, frame.bytes.size());
        backlog_bytes_ += frame.bytes.size();
        backlog_.push_back(std::move(frame.bytes));
    }
}

void Channel::seal_datagram(View frame) {
    scratch_.clear();
    scratch_ = Packer(std::move(scratch_)).number(name()).number(datagrams_sent_).done();
    cipher_.seal(Lane::quick, datagrams_sent_++, frame, scratch_, 0);
    traffic_.bytes_sent += scratch_.size() + udp_header_size;
    send_datagram_(scratch_);
}

void Channel::seal_record(View frame) {
    const std::size_t header = out_.begin_record(frame.size() + Cipher::tag_size);
    cipher_.seal(Lane::reliable, records_sent_++, frame, out_.open_record(), header);
}

void Channel::fill_stream() {
    while (!backlog_.empty() && out_.waiting().size() < pacing.enough_sealed) {
        const View rest = View(backlog_.front()).subspan(sealed_of_first_);
        if (rest.size() > biggest_part + sizeof(Content)) {
            scratch_.assign_range(rest.first(biggest_part));
            scratch_.push_back(static_cast<std::byte>(Content::part));
            seal_record(scratch_);
            sealed_of_first_ += biggest_part;
        } else {
            seal_record(rest);
            backlog_bytes_ -= backlog_.front().size();
            backlog_.pop_front();
            sealed_of_first_ = 0;
        }
    }
}

void Channel::count_stream(std::size_t sent, std::size_t received) {
    traffic_.bytes_sent += with_tcp_headers(sent);
    traffic_.bytes_received += with_tcp_headers(received);
    moved_at_ = sent > 0 ? conditions_.awake : moved_at_;
}

void Channel::send_pulses() {
    const double awake = conditions_.awake;
    const bool hears = datagram_came_at_ && awake - *datagram_came_at_ < pacing.deaf_seconds;
    const bool is_news = std::exchange(said_it_hears_, hears) != hears;
    if (is_news || awake >= next_quick_pulse_) {
        next_quick_pulse_ = awake + pacing.quick_pulse_seconds;
        const Bytes pulse = vitals_.make_pulse(conditions_.now, hears);
        post(Lane::quick, pulse, Content::pulse);
        if (is_news || awake >= next_reliable_pulse_) {
            next_reliable_pulse_ = awake + pacing.reliable_pulse_seconds;
            post(Lane::reliable, pulse, Content::pulse);
        }
    }
}

void Channel::advance() {
    release_held(conditions_.now);
    if (ending_) {
        return;
    }
    send_pulses();
    while (auto frame = going_.take(conditions_.now)) {
        dispatch(*std::move(frame));
    }
    const Limits& limits = conditions_.limits;
    moved_at_ = out_.waiting().empty() ? conditions_.awake : moved_at_;
    if (conditions_.awake - heard_at_ > limits.silent_seconds) {
        const Ending silence{Ending::Cause::lost, "The other side stopped answering."};
        abandon(silence, Ending::broken());
    } else if (backlog_bytes_ > limits.most_backlog + biggest_in_backlog_ ||
               conditions_.awake - moved_at_ > limits.stuck_seconds) {
        const Ending behind{Ending::Cause::lost, "The connection couldn't keep up."};
        abandon(behind, behind);
    }
}

Traffic Channel::traffic() const {
    Traffic traffic = traffic_;
    traffic.round_trip_ms = vitals_.round_trip_ms();
    traffic.loss_percent = vitals_.loss_percent();
    return traffic;
}

} // namespace romp::wire
