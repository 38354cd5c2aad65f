// `Server`: guests' coming and going, and their wishes.
#include "game/sharing/draft.hpp"
#include "net/server.hpp"
#include "net/wishes.hpp"

#include <fmt/format.h>

namespace romp::net {
namespace {

using Cause = wire::Ending::Cause;

constexpr Frame frames_to_say_hello = 10 * ticks_per_second;
constexpr Frame frames_between_warnings = 10 * ticks_per_second;
constexpr const char* unsaved_words =
    "The host can't save the level, so the last changes aren't safe.";
/// Enough for the biggest edit that fits in a message.
constexpr std::size_t most_items_in_a_message = 100'000;

std::string name_of(const Guest& guest) {
    return guest.badge.name.empty() ? fmt::format("Player {}", std::to_underlying(guest.player))
                                    : guest.badge.name;
}

/// For the host too, which may be seating someone from its sofa in this very tick.
bool is_being_seated(std::span<const Command> commands, PlayerId player) {
    return std::ranges::any_of(commands, [&](const Command& command) {
        const auto* join = std::get_if<command::Join>(&command);
        return join != nullptr && join->player == player;
    });
}

std::vector<std::string> names_being_seated(std::span<const Command> commands) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (const auto* join = std::get_if<command::Join>(&command)) {
            names.push_back(join->badge.name);
        }
    }
    return names;
}

} // namespace

Guest* Server::find(PlayerId player) {
    const auto found = std::ranges::find(guests_, player, &Guest::player);
    return found != guests_.end() ? &*found : nullptr;
}

std::vector<PlayerId> Server::guests() const {
    std::vector<PlayerId> players(std::from_range, std::views::transform(guests_, &Guest::player));
    std::erase(players, PlayerId::none);
    return players;
}

std::vector<PlayerId> Server::seats_in_use() const {
    std::vector<PlayerId> seats = guests();
    seats.append_range(vacated_);
    return seats;
}

void Server::allow(PlayerId player, Right right) {
    if (Guest* guest = find(player)) {
        guest->badge.right = right;
    }
}

void Server::kick(PlayerId player) {
    if (Guest* guest = find(player)) {
        kicked_.insert(guest->token);
        news_.push_back(name_of(*guest) + " has been sent away.");
        send_away(*guest, {Cause::refused, "The host has sent you away."});
    }
}

void Server::hear_callers() {
    std::erase_if(callers_, [this](auto& caller) {
        auto& [link, since] = caller;
        const auto message = welcomes_.left(seconds()) >= 1 ? link->receive() : std::nullopt;
        if (!message || message->lane == wire::Lane::quick) {
            return link->ending().has_value() || frame_ - since > frames_to_say_hello;
        }
        try {
            SnapshotReader in(message->bytes);
            if (in.read<Tag>() == Tag::hello) {
                const auto hello = in.read<Hello>();
                greet(std::move(link), hello);
                return true;
            }
        } catch (const Failure&) { // NOLINT(*-empty-catch): it is refused just below.
        }
        link->close({Cause::refused, "The host couldn't understand this Romp."});
        return true;
    });
}

void Server::greet(std::unique_ptr<wire::Link> link, const Hello& hello) {
    if (kicked_.contains(hello.token)) {
        return link->close({Cause::refused, "The host has sent you away."});
    }
    welcomes_.spend(1, seconds());
    const auto known = std::ranges::find(guests_, hello.token, &Guest::token);
    Guest& guest = known != guests_.end() ? *known : guests_.emplace_back();
    if (known == guests_.end()) {
        guest.token = hello.token;
        guest.badge = {plain_line(hello.name, Badge::longest_name), options_.guests_may};
    } else {
        hang_up(guest, wire::Ending{Cause::refused, "You have joined again from elsewhere."});
        news_.push_back(name_of(guest) + " is back.");
    }
    guest.badge.away = false;
    guest.session.emplace(std::move(link));
}

void Server::hear(const World& world, Guest& guest) {
    if (!guest.session) {
        if (frame_ - guest.away_since > frames_away || guest.player == PlayerId::none) {
            news_.push_back(name_of(guest) + " hasn't come back.");
            send_away(guest, {});
        }
        return;
    }
    wire::Link& link = *guest.session->link;
    try {
        while (const std::optional<wire::Message> message = link.receive()) {
            SnapshotReader in(message->bytes, most_items_in_a_message);
            read_message(world, guest, in);
        }
    } catch (const Failure& failure) {
        news_.push_back(
            fmt::format("{} has been sent away. {}", name_of(guest), failure.error().sentence));
        return send_away(guest, {Cause::refused, "The host couldn't take what this Romp sent. " +
                                                     failure.error().sentence});
    }
    const std::optional<wire::Ending>& ending = link.ending();
    if (ending && ending->cause == Cause::lost) {
        news_.push_back(name_of(guest) + " has lost the connection.");
        hang_up(guest, std::nullopt);
    } else if (ending && guest.session->wishes.obeyed() == guest.session->wishes.received()) {
        // Their last wishes have been obeyed first.
        news_.push_back(name_of(guest) + " has left.");
        send_away(guest, *ending);
    }
}

void Server::read_message(const World& world, Guest& guest, SnapshotReader& in) {
    Guest::Session& session = guest.session.value();
    const auto tag = in.read<Tag>();
    if (tag == Tag::wishes) {
        session.feed.hear(session.wishes.receive(in));
    } else if (tag == Tag::watch) {
        session.watching = in.read<Watch>().key;
        if (session.watching && !is_valid(command::SetScript{*session.watching})) {
            session.watching.reset();
        }
    } else if (tag != Tag::want_ids) {
        throw Failure({.sentence = "That is no message that a guest may send."});
    } else if (session.is_welcomed && guest.badge.right >= Right::build &&
               guest.ids_allowance.try_one(seconds())) {
        give_ids(world, guest);
    }
}

void Server::hang_up(Guest& guest, const std::optional<wire::Ending>& ending) {
    if (guest.session) {
        if (ending) {
            guest.session->link->close(*ending);
        }
        const wire::Traffic traffic = guest.session->link->traffic();
        past_traffic_.add({traffic.bytes_sent, traffic.bytes_received, traffic.packets_refused});
    }
    guest.session.reset();
    guest.badge.away = true;
    guest.away_since = frame_;
}

void Server::send_away(Guest& guest, const wire::Ending& ending) {
    hang_up(guest, wire::Ending(ending));
    vacated_.insert(guest.player);
    guests_.remove_if([&](const Guest& each) { return &each == &guest; });
}

void Server::seat_guests(const World& world, std::vector<Command>& commands) {
    if (options_.is_dedicated) {
        vacated_.insert(PlayerId::first);
    } else if (Badge own = world.player().badge; own.name.empty() && !options_.name.empty()) {
        own.name = options_.name;
        commands.emplace_back(command::Join{PlayerId::first, own});
    }
    for (const PlayerId player : std::exchange(vacated_, {})) {
        if (world.players().is_here(player) && find(player) == nullptr) {
            commands.emplace_back(command::Leave{player});
        }
    }
    for (auto next = guests_.begin(); next != guests_.end();) {
        Guest& guest = *next++;
        for (std::uint8_t number = 1; number <= most_players && guest.player == PlayerId::none;
             ++number) {
            const PlayerId seat{number};
            if (!world.players().is_here(seat) && find(seat) == nullptr &&
                !is_being_seated(commands, seat)) {
                guest.badge.name =
                    distinct_name(guest.badge.name, world, names_being_seated(commands));
                guest.player = seat;
                ever_taken_.insert(seat);
                news_.push_back(name_of(guest) + " has joined.");
            } else if (seat == PlayerId::first && options_.is_dedicated && find(seat) == nullptr) {
                // It is being emptied in this tick.
                break;
            } else if (number == most_players) {
                send_away(guest, {Cause::refused,
                                  fmt::format("It is full, with {} players.", most_players)});
                return;
            }
        }
        if (guest.player != PlayerId::none && (!world.players().is_here(guest.player) ||
                                               world.player(guest.player).badge != guest.badge)) {
            commands.emplace_back(command::Join{guest.player, guest.badge});
        }
    }
}

void Server::add_wishes(const World& world, Guest& guest, std::vector<Command>& commands) {
    if (!guest.session || guest.player == PlayerId::none) {
        return;
    }
    PooledList<Command> wishes = guest.session->wishes.take(seconds());
    guest.session->is_owed_a_receipt |= !std::ranges::all_of(wishes, is_passing);
    std::erase_if(wishes, [&](const Command& wish) { return !screen(world, guest, wish); });
    if (options_.keeper != nullptr && options_.keeper->is_failing() &&
        frame_ % frames_between_warnings == 0) {
        tell(guest, unsaved_words);
    }
    // Time has gone back, but their hand hasn't.
    if (has_jumped_) {
        wishes.emplace(wishes.begin(), command::SetDown{});
    }
    if (!wishes.empty()) {
        commands.emplace_back(command::As{guest.player});
    }
    for (Command& wish : wishes) {
        restore_unknown(wish, world.level());
        commands.push_back(std::move(wish));
    }
}

bool Server::screen(const World& world, Guest& guest, const Command& wish) {
    using namespace command;
    const auto refuse = [&](const char* why) {
        tell(guest, why);
        return false;
    };
    const auto* revise = std::get_if<Revise>(&wish);
    if (revise != nullptr && guest.badge.right >= Right::build &&
        !keeps_to(*revise, world.level(), guest.allotments)) {
        return refuse("Someone else has taken that away.");
    }
    // What makes the level smaller may be just what is needed.
    if (options_.keeper != nullptr && options_.keeper->is_failing() &&
        is_one_of<command::Place, Revise, Sculpt, SetScript, Redo>(wish)) {
        return refuse(unsaved_words);
    }
    if (is_one_of<Chat>(wish) ? !guest.chat_allowance.try_one(seconds())
                              : is_one_of<BeginRound, Clear, GoOn>(wish) &&
                                    !guest.upheaval_allowance.try_one(seconds())) {
        return refuse("Not so fast!");
    }
    return true;
}

void Server::tell(Guest& guest, std::string sentence) const {
    if (guest.session && guest.session->is_welcomed && guest.notice_allowance.try_one(seconds())) {
        post(*guest.session, pooled_and_shared(encoded(Notice{std::move(sentence)})));
    }
}

// A world follows one script at a time. The host's choice comes first.
void Server::follow_watchers(World& world) {
    const std::optional<ScriptKey>& watched = world.scripts().watched();
    if (watched && watched != watched_for_guests_) {
        return;
    }
    const auto watcher = std::ranges::find_if(
        guests_, [](const Guest& guest) { return guest.session && guest.session->watching; });
    watched_for_guests_ =
        watcher != guests_.end() ? watcher->session.value().watching : std::nullopt;
    if (watched != watched_for_guests_) {
        world.watch(watched_for_guests_);
    }
}

} // namespace romp::net
