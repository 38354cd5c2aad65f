// `Host`: who comes and goes, and what they say.
#include "base/overloaded.hpp"
#include "net/rollback/host.hpp"

namespace romp::net::rollback {
namespace {

/// For a guest who is still connected, and holds everyone up or never says hello.
constexpr int most_frames_awaited = 30 * ticks_per_second;
constexpr Tick longest_wait_for_a_trail = 5 * Tick{ticks_per_second};

void turn_away(wire::Link& link, std::string sentence) {
    link.close({wire::Ending::Cause::refused, std::move(sentence)});
}

} // namespace

std::string Host::Visitor::name() const {
    const bool is_named = badge && !badge->name.empty();
    return is_named ? badge->name : fmt::format("Player {}", std::to_underlying(id));
}

void Host::admit(std::unique_ptr<wire::Link> link) {
    if (std::ssize(visitors_) + 1 >= most_peers) {
        turn_away(*link, fmt::format("That game is full: it takes {} machines.", most_peers));
        return;
    }
    post(*link, wire::Lane::reliable, letter::Invite{});
    visitors_.push_back({.link = std::move(link)});
}

std::vector<PlayerId> Host::guests() const {
    std::vector<PlayerId> all(std::from_range, std::views::transform(visitors_, &Visitor::id));
    std::erase(all, PlayerId::none);
    return all;
}

std::vector<PlayerId> Host::seats_in_use() const {
    std::vector<PlayerId> seats = guests();
    for (const Command& command : own_commands_) {
        if (const auto* leave = std::get_if<command::Leave>(&command)) {
            seats.push_back(leave->player);
        }
    }
    return seats;
}

bool Host::is_remote(PlayerId player) const {
    return player != PlayerId::none && std::ranges::contains(visitors_, player, &Visitor::id);
}

void Host::allow(PlayerId player, Right right) {
    for (Visitor& visitor : visitors_) {
        if (visitor.id == player && visitor.badge) {
            visitor.badge->right = std::min(right, highest_right());
            own_commands_.emplace_back(command::Join{player, *visitor.badge});
        }
    }
}

void Host::kick(PlayerId player) {
    for (const Visitor& visitor : visitors_) {
        if (visitor.id == player) {
            turn_away(*visitor.link, "The host has sent you out of the game.");
        }
    }
}

void Host::listen(World& world) {
    for (Visitor& visitor : visitors_) {
        try {
            while (const auto message = visitor.link->receive()) {
                // A joiner greets it as a server until the invitation comes.
                if (is_a_letter(message->bytes)) {
                    hear(visitor, read_letter(message->bytes), world);
                }
            }
        } catch (const Failure&) {
            turn_away(*visitor.link, "The host couldn't make sense of what this game sent.");
        }
        compare_checks(visitor, world);
        const bool is_awaited = !visitor.courier || (game_ && visitor.courier->pace(*game_) == 0);
        visitor.frames_awaited = is_awaited ? visitor.frames_awaited + 1 : 0;
        if (visitor.frames_awaited > most_frames_awaited) {
            visitor.link->close(
                {wire::Ending::Cause::lost, "The others couldn't wait any longer."});
        }
    }
    see_off_the_departed();
    if (++idle_frames_ % idle_frames_a_letter == 0) {
        send_inputs();
    }
}

void Host::hear(Visitor& visitor, Letter letter, World& world) {
    const Overloaded hear_each{
        [&](letter::Hello& hello) {
            if (!visitor.badge) {
                std::vector<std::string> taken(std::from_range,
                                               std::views::transform(visitors_, &Visitor::name));
                taken.push_back(name_);
                visitor.badge = {distinct_name(plain_line(hello.name, Badge::longest_name), world,
                                               std::move(taken)),
                                 guests_may_};
                must_begin_ = true;
            }
        },
        [&](letter::Inputs& inputs) {
            if (game_ && visitor.courier) {
                visitor.courier->take(std::move(inputs), *game_);
            }
        },
        [&](letter::Check& check) {
            if (check.match == match_ && visitor.checks.size() < guess_tuning.kept_checks) {
                visitor.checks.push_back(std::move(check));
            }
        },
        [&](letter::Trail& trail) {
            if (auto& suspicion = visitor.suspicion; trail.match == match_ && suspicion) {
                suspicion->desync.narrow(world, suspicion->own_trail, trail.hashes);
                part_over(visitor, suspicion->desync);
                suspicion.reset();
            }
        },
        [](auto& /*only a host sends it*/) {}};
    std::visit(hear_each, letter);
}

void Host::compare_checks(Visitor& visitor, World& world) {
    if (!game_ || !visitor.link->is_open()) {
        return;
    }
    if (visitor.suspicion) {
        if (game_->now() > visitor.suspicion->desync.tick + longest_wait_for_a_trail) {
            part_over(visitor, visitor.suspicion->desync);
        }
        return;
    }
    while (!visitor.checks.empty() && visitor.checks.front().tick <= game_->last_checked()) {
        const letter::Check theirs = std::move(visitor.checks.front());
        visitor.checks.pop_front();
        if (const Hashes* ours = game_->checked(theirs.tick); ours && *ours != theirs.hashes) {
            visitor.suspicion = {Desync::between(world, theirs.tick, *ours, theirs.hashes),
                                 game_->trail_to(world, theirs.tick)};
            post(*visitor.link, wire::Lane::reliable, letter::Trail{match_, theirs.tick});
            return;
        }
    }
}

void Host::part_over(Visitor& visitor, const Desync& desync) {
    desync_ = desync;
    turn_away(*visitor.link, desync.sentence(visitor.name()));
}

void Host::see_off_the_departed() {
    std::erase_if(visitors_, [this](const Visitor& visitor) {
        const std::optional<wire::Ending>& ending = visitor.link->ending();
        if (ending && visitor.id != PlayerId::none) {
            own_commands_.emplace_back(command::Leave{visitor.id});
            const bool chose_to = ending->cause == wire::Ending::Cause::farewell;
            news_.push_back(chose_to ? visitor.name() + " has left."
                                     : visitor.name() + " is out of the game. " + ending->sentence);
        }
        past_traffic_.add(ending ? visitor.link->traffic() : wire::Traffic{});
        return ending.has_value();
    });
}

} // namespace romp::net::rollback
