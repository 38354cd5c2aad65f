#include "net/wish_stream.hpp"

#include "game/players/permission.hpp"
#include "net/wishes.hpp"

namespace romp::net {
namespace {

constexpr struct {
    WishNumber between_glances = 4;
    WishNumber between_datagrams = 2;
    int ticks_watched = 60;
    /// With more than this waiting, it catches up at once.
    WishNumber longest_queue = 40;
    WishNumber most_ahead = 4096;
    std::size_t most_bytes = 32 * megabyte;
} stream_tuning;

} // namespace

bool is_passing(const Command& wish) {
    using namespace command;
    return is_one_of<LookFrom, Point, Steer, Stroll, Carry>(wish);
}

bool is_an_edit(const Command& wish) {
    return right_needed(wish) >= Right::build;
}

WishNumber WishSender::add(std::span<const Command> wishes) {
    PooledList<Command> list;
    const auto add_glances = [&] {
        list.append_range(std::views::values(glances_));
        glances_.clear();
    };
    for (const Command& wish : wishes) {
        if (is_one_of<command::LookFrom, command::Point>(wish)) {
            glances_.insert_or_assign(wish.index(), wish);
            continue;
        }
        if (!is_passing(wish)) {
            add_glances();
            has_deeds_ = true;
        }
        has_edits_ |= is_an_edit(wish) || std::holds_alternative<command::Chat>(wish);
        list.push_back(wish);
    }
    if (++count_ % stream_tuning.between_glances == 0) {
        add_glances();
    }
    SnapshotWriter out;
    write_wishes(out, list);
    unanswered_.push_back(std::move(out).bytes());
    return count_;
}

void WishSender::hear(WishNumber received) {
    while (!unanswered_.empty() && count_ - unanswered_.size() < received) {
        unanswered_.pop_front();
    }
}

void WishSender::send_surely(wire::Link& link, const Acks& acks) {
    has_deeds_ = has_edits_ = true;
    send(link, acks);
}

void WishSender::send(wire::Link& link, const Acks& acks) {
    if (!std::exchange(has_deeds_, false) && count_ % stream_tuning.between_datagrams != 0) {
        return;
    }
    SnapshotWriter out;
    out.write(Tag::wishes);
    out.write(acks);
    out.write(static_cast<WishNumber>(count_ - unanswered_.size() + 1));
    for (const Bytes& list : unanswered_) {
        out.write_bytes(list.data(), list.size());
    }
    const bool fits = out.bytes().size() <= wire::biggest_quick_message;
    if (fits) {
        link.send(wire::Lane::quick, out.bytes());
    }
    if (std::exchange(has_edits_, false) || !fits) {
        link.send(wire::Lane::reliable, out.bytes());
    }
    // Those that fit go on being repeated, in case the reliable lane is held up.
    if (!fits) {
        unanswered_.clear();
    }
}

Acks WishQueue::receive(SnapshotReader& in) {
    const auto acks = in.read<Acks>();
    for (auto number = in.read<WishNumber>(); !in.rest().empty(); ++number) {
        const std::size_t before = in.rest().size();
        List list{read_wishes(in), before - in.rest().size()};
        list.bytes += list.wishes.size() * sizeof(Command);
        if (number <= received_ || waiting_.contains(number)) {
            continue;
        }
        bytes_ += list.bytes;
        // The glances may have been put in beside a full list.
        if (list.wishes.size() > 2 * most_wishes_a_tick || bytes_ > stream_tuning.most_bytes ||
            number - obeyed_ > stream_tuning.most_ahead) {
            throw Failure({.sentence = "It asked for too much at once."});
        }
        waiting_.emplace(number, std::move(list));
    }
    while (waiting_.contains(received_ + 1)) {
        ++received_;
    }
    return acks;
}

PooledList<Command> WishQueue::take(double seconds) {
    const WishNumber ready = received_ - obeyed_;
    WishNumber count = std::min<WishNumber>(ready, 1);
    if (ready > stream_tuning.longest_queue) {
        count = ready - 2;
    } else if (ready > 1 && to_catch_up_ > 0) {
        count = 2;
        --to_catch_up_;
    }

    PooledList<Command> wishes;
    for (; count > 0 && allowance_.left(seconds) > 0; --count) {
        List list = std::move(waiting_.extract(++obeyed_).mapped());
        bytes_ -= list.bytes;
        allowance_.spend(static_cast<double>(list.wishes.size()), seconds);
        wishes.append_range(std::views::as_rvalue(list.wishes));
    }
    fewest_left_ = std::min(fewest_left_, received_ - obeyed_);
    if (++ticks_ == stream_tuning.ticks_watched) {
        to_catch_up_ = std::max<WishNumber>(fewest_left_, 1) - 1;
        fewest_left_ = stream_tuning.most_ahead;
        ticks_ = 0;
    }
    return wishes;
}

} // namespace romp::net
