#include "net/rollback/inputs.hpp"

#include "net/wishes.hpp"

namespace romp::net::rollback {
namespace {

/// A repeat does go this often, in case the world has started afresh since.
constexpr Tick repeat_ticks = 30;

/// An input is a run of these. All but the first are only for the host.
enum class Entry : std::uint8_t { wishes, join, leave, reserve, stay };

void write_housekeeping(SnapshotWriter& out, const Command& command) {
    if (const auto* join = std::get_if<command::Join>(&command)) {
        out.write(Entry::join);
        out.write(join->player);
        out.write(join->badge);
    } else if (const auto* leave = std::get_if<command::Leave>(&command)) {
        out.write(Entry::leave);
        out.write(leave->player);
    } else if (const auto* reserve = std::get_if<command::Reserve>(&command)) {
        out.write(Entry::reserve);
        out.write(reserve->ids);
    } else if (std::holds_alternative<command::Stay>(command)) {
        out.write(Entry::stay);
    }
}

[[noreturn]] void refuse_input() {
    throw Failure({.sentence = "That is no input that this player may send."});
}

Command read_housekeeping(SnapshotReader& in, Entry entry) {
    switch (entry) {
    case Entry::join:
        return command::Join{in.read<PlayerId>(), in.read<Badge>()};
    case Entry::leave:
        return command::Leave{in.read<PlayerId>()};
    case Entry::reserve:
        return command::Reserve{in.read<Allotment>()};
    case Entry::stay:
        return command::Stay{};
    default:
        refuse_input();
    }
}

} // namespace

Bytes Input::write(PlayerId peer, std::span<const Command> commands) {
    SnapshotWriter out;
    PlayerId speaker = PlayerId::first;
    for (const Command& command : commands) {
        if (const auto* as = std::get_if<command::As>(&command)) {
            speaker = as->player;
        } else if (!can_travel(command)) {
            if (peer == host_player) {
                write_housekeeping(out, command);
            }
        } else if (speaker == PlayerId::first || (peer == host_player && is_a_player(speaker))) {
            out.write(Entry::wishes);
            out.write(speaker == PlayerId::first ? peer : speaker);
            write_wishes(out, std::span(&command, 1));
        }
    }
    return std::move(out).bytes();
}

Input Input::take(PlayerId guest, std::vector<Command>& waiting) {
    Bytes bytes;
    auto next = waiting.begin();
    for (std::size_t taken = 0; next != waiting.end() && taken < input_limits.guests_commands;
         ++next) {
        const Bytes entry = write(guest, std::span(next, 1));
        if (entry.size() > input_limits.guests_bytes) {
            continue;
        }
        if (bytes.size() + entry.size() > input_limits.guests_bytes) {
            break;
        }
        bytes.append_range(entry);
        taken += entry.empty() ? 0 : 1;
    }
    waiting.erase(waiting.begin(), next);
    return read(guest, std::move(bytes));
}

Input Input::read(PlayerId peer, Bytes bytes) {
    const bool is_hosts = peer == host_player;
    if (bytes.size() > (is_hosts ? input_limits.hosts_bytes : input_limits.guests_bytes)) {
        refuse_input();
    }
    Input input{.bytes = std::move(bytes)};
    for (SnapshotReader in(input.bytes, 2 * input_limits.hosts_bytes); !in.rest().empty();) {
        in.expect_items(1);
        if (const auto entry = in.read<Entry>(); entry == Entry::wishes) {
            const auto speaker = in.read<PlayerId>();
            if (is_hosts ? !is_a_player(speaker) : speaker != peer) {
                refuse_input();
            }
            input.commands.emplace_back(command::As{speaker});
            input.commands.append_range(read_wishes(in) | std::views::as_rvalue);
        } else if (is_hosts) {
            input.commands.push_back(read_housekeeping(in, entry));
        } else {
            refuse_input();
        }
    }
    // Each has an `As` before it.
    if (!is_hosts && input.commands.size() > 2 * input_limits.guests_commands) {
        refuse_input();
    }
    return input;
}

const Input* Track::find(Tick tick) const {
    const auto found = inputs_.find(tick);
    return found != inputs_.end() ? &found->second : nullptr;
}

void Track::add(Tick tick, Input input) {
    if (!inputs_.contains(tick)) {
        inputs_[tick] = std::move(input);
    }
    while (inputs_.contains(known_until_)) {
        ++known_until_;
    }
}

void Track::forget_before(Tick tick) {
    inputs_.erase(inputs_.begin(), inputs_.lower_bound(std::min(tick, known_until_)));
}

void RepeatFilter::thin(std::vector<Command>& commands, Tick now) {
    PlayerId speaker = PlayerId::first;
    PooledList<Command> kept;
    for (Command& command : commands) {
        if (const auto* as = std::get_if<command::As>(&command)) {
            speaker = as->player;
        } else if (std::holds_alternative<command::LookFrom>(command) ||
                   std::holds_alternative<command::Steer>(command) ||
                   std::holds_alternative<command::Point>(command)) {
            SnapshotWriter out;
            write_wishes(out, std::span(&command, 1));
            Said& last = last_[{speaker, command.index()}];
            if (std::ranges::equal(last.bytes, out.bytes()) && now - last.at < repeat_ticks) {
                continue;
            }
            last = {std::move(out).bytes(), now};
        }
        kept.push_back(std::move(command));
    }
    commands.assign_range(std::views::as_rvalue(kept));
}

} // namespace romp::net::rollback
