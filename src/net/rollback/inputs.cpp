#include "net/rollback/inputs.hpp"

#include "net/wishes.hpp"

namespace romp::net::rollback {
namespace {

constexpr std::size_t most_input_items = 1 << 16;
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

Input Input::of(PlayerId peer, std::span<const Command> commands) {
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
    return read(peer, std::move(out).bytes());
}

Input Input::read(PlayerId peer, Bytes bytes) {
    Input input{.bytes = std::move(bytes)};
    for (SnapshotReader in(input.bytes, most_input_items); !in.rest().empty();) {
        in.expect_items(1);
        if (const auto entry = in.read<Entry>(); entry == Entry::wishes) {
            const auto speaker = in.read<PlayerId>();
            if (peer == host_player ? !is_a_player(speaker) : speaker != peer) {
                refuse_input();
            }
            input.commands.emplace_back(command::As{speaker});
            input.commands.append_range(read_wishes(in) | std::views::as_rvalue);
        } else if (peer == host_player) {
            input.commands.push_back(read_housekeeping(in, entry));
        } else {
            refuse_input();
        }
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
    std::vector<Command> kept;
    for (Command& command : commands) {
        if (const auto* as = std::get_if<command::As>(&command)) {
            speaker = as->player;
        } else if (std::holds_alternative<command::LookFrom>(command) ||
                   std::holds_alternative<command::Steer>(command) ||
                   std::holds_alternative<command::Point>(command)) {
            SnapshotWriter out;
            write_wishes(out, std::span(&command, 1));
            Said& last = last_[{speaker, command.index()}];
            if (last.bytes == out.bytes() && now - last.at < repeat_ticks) {
                continue;
            }
            last = {std::move(out).bytes(), now};
        }
        kept.push_back(std::move(command));
    }
    commands = std::move(kept);
}

} // namespace romp::net::rollback
