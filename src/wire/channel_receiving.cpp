// `Channel`: what comes in, none of which is trusted until its seal has been opened.
#include "wire/channel.hpp"

#include <fmt/format.h>

namespace romp::wire {

std::optional<Message> Channel::receive() {
    if (unread_.empty()) {
        return std::nullopt;
    }
    Message first = std::move(unread_.front());
    unread_.pop_front();
    unread_bytes_ -= first.bytes.size();
    return first;
}

bool Channel::has_room() const {
    return unread_.size() < conditions_.limits.most_unread &&
           unread_bytes_ < conditions_.limits.most_backlog;
}

bool Channel::take_records(Stream& in) {
    const double now = conditions_.now;
    while (!ending_ && in.next_length()) {
        const bool is_hasty = role_ == Role::host &&
                              (reliable_messages_.left(now) < 1 || reliable_bytes_.left(now) < 1);
        if (is_hasty || !has_room()) {
            heard_at_ = conditions_.awake;
            return false;
        }
        std::optional<Bytes> frame;
        if (in.next_length() <= biggest_part + sizeof(Content) + Cipher::tag_size) {
            const auto record = in.take_record();
            if (!record) {
                break;
            }
            reliable_messages_.spend(1, now);
            reliable_bytes_.spend(static_cast<double>(record->size()), now);
            frame =
                cipher_.open(Lane::reliable, records_taken_++, record->first(record_header_size),
                             record->subspan(record_header_size));
        }
        if (frame && !frame->empty()) {
            // Datagrams don't count as an answer: a link whose stream is stuck is no use.
            heard_at_ = conditions_.awake;
            take_record(*std::move(frame));
        } else {
            // A stream can't skip a record.
            ++traffic_.packets_refused;
            const Ending altered{Ending::Cause::lost, "A message was changed on its way."};
            abandon(altered, altered);
        }
    }
    return true;
}

void Channel::take_record(Bytes frame) {
    const auto content = static_cast<Content>(frame.back());
    if (content != Content::part && content != Content::whole) {
        arrive({content == Content::quick ? Lane::quick : Lane::reliable, std::move(frame)});
        return;
    }
    const Limits& limits = conditions_.limits;
    const std::size_t biggest =
        role_ == Role::host ? limits.biggest_from_joiner : limits.biggest_from_host;
    if (unfinished_.size() + frame.size() - sizeof content > biggest) {
        ++traffic_.packets_refused;
        const Ending too_big{Ending::Cause::refused,
                             fmt::format("A message was over the limit of {} KB.", biggest >> 10)};
        abandon(too_big, too_big);
        return;
    }
    if (unfinished_.empty()) {
        unfinished_ = std::move(frame);
    } else {
        unfinished_.append_range(frame);
    }
    if (content == Content::whole) {
        arrive({Lane::reliable, std::exchange(unfinished_, {})});
    } else {
        unfinished_.pop_back();
    }
}

bool Channel::take_datagram(View datagram) {
    if (ending_) {
        return false;
    }
    Unpacker in(datagram);
    in.number<std::uint64_t>();
    const auto count = in.number<std::uint64_t>();
    std::optional<Bytes> frame;
    if (in.is_sound() && datagram.size() <= biggest_datagram && window_.is_new(count) &&
        count < std::numeric_limits<std::uint64_t>::max()) {
        frame = cipher_.open(Lane::quick, count, datagram.first(datagram_header_size), in.rest());
    }
    if (!frame || frame->empty()) {
        ++traffic_.packets_refused;
        return false;
    }
    const std::uint64_t expected = window_.next();
    window_.mark(count);
    traffic_.bytes_received += datagram.size() + udp_header_size;
    datagram_came_at_ = conditions_.awake;

    // Only genuine ones use up the allowance, so a forger can't starve the link.
    const auto content = static_cast<Content>(frame->back());
    const bool is_wanted = (content == Content::quick || content == Content::pulse) && has_room() &&
                           (role_ == Role::joiner || quick_messages_.try_one(conditions_.now));
    traffic_.packets_refused += is_wanted ? 0 : 1;
    const bool came = is_wanted && arrive({Lane::quick, *std::move(frame)});
    vitals_.count_datagrams(window_.next() - expected, came ? 1 : 0);
    return count >= expected;
}

bool Channel::arrive(Message frame) {
    if (conditions_.line == BadLine{} && coming_.is_empty()) {
        obey(std::move(frame));
        return true;
    }
    return coming_.put(std::move(frame), conditions_.now, conditions_.line);
}

void Channel::release_held(double until) {
    while (auto frame = coming_.take(until)) {
        obey(*std::move(frame));
    }
}

void Channel::obey(Message frame) {
    const auto content = static_cast<Content>(frame.bytes.back());
    frame.bytes.pop_back();
    if (ending_) {
        return;
    }
    if (content == Content::whole || content == Content::quick) {
        unread_bytes_ += frame.bytes.size();
        unread_.push_back(std::move(frame));
    } else if (content == Content::pulse) {
        vitals_.take_pulse(frame.bytes, conditions_.now);
    } else if (content == Content::farewell) {
        Unpacker in(frame.bytes);
        const auto cause = static_cast<Ending::Cause>(in.number<std::uint8_t>());
        ending_ = {std::min(cause, Ending::Cause::lost), in.words(longest_farewell)};
        backlog_.clear();
    } else {
        ++traffic_.packets_refused;
    }
}

} // namespace romp::wire
