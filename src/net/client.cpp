#include "net/client.hpp"

#include "base/overloaded.hpp"
#include "net/feed.hpp"
#include "net/wishes.hpp"

namespace romp::net {
namespace {

/// In frames.
constexpr struct {
    /// Even when the line is at its worst, it would like to know of this many ahead.
    float wanted_lead = 3;
    float starting_lead = 8;
    float lead_forgiven = 0.04f; ///< Each tick.
    float eagerness = 0.02f;
    float most_hurry = 0.12f;
    /// It guesses this far past the newest snapshot, and then waits.
    Frame longest_guess = 9;
    /// Any farther behind, it skips ahead.
    Frame most_behind = 45;
    Frame between_asking = 60;
    std::size_t most_bumps = 256;
} client_tuning;

Frame frame_of(const std::variant<Bulletin, Receipt>& news) {
    return std::visit([](const auto& each) { return each.frame; }, news);
}

bool is_too_big(const Command& wish) {
    if (is_passing(wish)) {
        return false;
    }
    SnapshotWriter out;
    write_wishes(out, std::span(&wish, 1));
    return out.bytes().size() > wire::Limits{}.biggest_from_joiner * 3 / 4;
}

} // namespace

void Client::call(std::unique_ptr<wire::Link> link) {
    session_ = {.link = std::move(link)};
    held_over_.clear();
    // A host that has been started again counts its frames from nothing.
    mirror_.tracks().clear();
    session_.link->send(wire::Lane::reliable, encoded(hello_));
}

void Client::leave(std::span<const Command> unsent) {
    if (session_.is_welcomed) {
        held_over_.append_range(unsent);
        held_over_.resize(std::min(held_over_.size(), most_wishes_a_tick));
        session_.wishes.add(std::exchange(held_over_, {}));
        session_.wishes.send_surely(*session_.link, session_.acks);
    }
    session_.link->close({wire::Ending::Cause::farewell, "You have left."});
}

// Whatever a host sends, the worst that should come of it is a message.
void Client::guard(const auto& work) {
    try {
        work();
    } catch (const std::exception& fault) {
        session_.fault = {wire::Ending::Cause::refused,
                          std::string("This Romp couldn't take what the host sent. ") +
                              fault.what()};
        session_.link->close(*session_.fault);
    }
}

void Client::listen(World& /*world*/) {
    guard([this] {
        while (const auto message = session_.fault ? std::nullopt : session_.link->receive()) {
            SnapshotReader in(message->bytes);
            hear(in);
        }
    });
}

void Client::hear(SnapshotReader& in) {
    const auto tag = in.read<Tag>();
    if (tag == Tag::snapshot) {
        hear_snapshot(in);
    } else if (tag == Tag::welcome) {
        session_.seat = in.read<Welcome>().player;
    } else if (tag == Tag::ids) {
        session_.fresh_ids = in.read<Ids>().ids;
    } else if (tag == Tag::notice) {
        tell(plain_line(in.read<Notice>().sentence, command::Chat::longest));
    } else if (tag == Tag::receipt) {
        const auto receipt = in.read<Receipt>();
        session_.newest = std::max(session_.newest, receipt.frame);
        session_.news.emplace_back(receipt);
    } else if (tag == Tag::bulletin && is_a_player(session_.seat)) {
        Bulletin bulletin = packer_.unpack(in, session_.facts);
        file_facts(session_.facts, bulletin.facts);
        for (const auto& [id, motion] : bulletin.cuts) {
            mirror_.tracks()[id].add(bulletin.frame, motion, true);
        }
        session_.newest = std::max(session_.newest, bulletin.frame);
        if (!std::exchange(session_.is_welcomed, true)) {
            session_.shown = bulletin.frame - 1;
            session_.least_lead = -client_tuning.wanted_lead;
        }
        session_.news.emplace_back(std::move(bulletin));
    } else {
        throw Failure({.sentence = "That is no message that a host may send."});
    }
}

void Client::tell(std::string sentence) {
    mirror_.tell(
        {.kind = Event::Kind::refused, .text = std::move(sentence), .player = session_.seat});
}

void Client::hear_snapshot(SnapshotReader& in) {
    const auto head = in.read<SnapshotHead>();
    if (read_motions(in.rest(), head.frame, mirror_.tracks())) {
        session_.acks.add(head.serial);
    }
    session_.newest = std::max(session_.newest, head.frame);
    session_.wishes.hear(head.received);
    if (head.whereabouts && head.frame > session_.last_whereabouts) {
        session_.last_whereabouts = head.frame;
        mirror_.prediction().hear(head.obeyed, *head.whereabouts);
    }
    for (const auto& [things, point, speed] : head.knocks) {
        if (session_.bumps.size() < client_tuning.most_bumps && within_level(point) &&
            std::isfinite(speed)) {
            session_.bumps.emplace(head.frame,
                                   Bump{{things.first, things.second}, point, y_axis, speed});
        }
    }
}

float Client::pace() const {
    if (!session_.is_welcomed || session_.fault) {
        return 0;
    }
    if (session_.link->ending()) {
        return ending() ? 0 : 1;
    }
    if (session_.shown >= session_.newest + client_tuning.longest_guess) {
        return 0;
    }
    return 1 +
           std::clamp((session_.least_lead - client_tuning.wanted_lead) * client_tuning.eagerness,
                      -client_tuning.most_hurry, client_tuning.most_hurry);
}

std::optional<wire::Ending> Client::ending() const {
    const bool has_more =
        session_.is_welcomed && (session_.shown < session_.newest || !session_.news.empty());
    return session_.fault || has_more ? session_.fault : session_.link->ending();
}

wire::Traffic Client::traffic() const {
    return session_.link->traffic();
}

Allotment Client::allot(const World& /*world*/, const Allotment& left) {
    if (session_.fresh_ids) {
        return std::exchange(session_.fresh_ids, std::nullopt).value_or(left);
    }
    if (is_running_out(left) &&
        session_.shown > session_.asked_for_ids + client_tuning.between_asking) {
        session_.asked_for_ids = session_.shown;
        session_.link->send(wire::Lane::reliable, encoded(WantIds{}));
    }
    return left;
}

void Client::tick(World& world, std::vector<Command>& commands) {
    if (!session_.is_welcomed || session_.fault) {
        return;
    }
    float lead = static_cast<float>(std::int64_t{session_.newest} - ++session_.shown);
    if (lead > static_cast<float>(client_tuning.most_behind)) {
        session_.shown = session_.newest - static_cast<Frame>(client_tuning.starting_lead);
        lead = session_.least_lead = client_tuning.wanted_lead;
    }
    session_.least_lead = std::min(session_.least_lead + client_tuning.lead_forgiven, lead);
    if (const auto& watched = world.scripts().watched(); session_.watching != watched) {
        session_.watching = watched;
        session_.link->send(wire::Lane::reliable, encoded(Watch{watched}));
    }

    guard([&] {
        mirror_.begin_tick();
        apply_news();
        const PooledList<Command> wishes = take_wishes(commands);
        const WishNumber number = session_.wishes.add(wishes);
        session_.last_edit = std::ranges::any_of(wishes, is_an_edit) ? number : session_.last_edit;
        session_.wishes.send(*session_.link, session_.acks);

        const auto due = std::ranges::subrange(session_.bumps.begin(),
                                               session_.bumps.upper_bound(session_.shown));
        PooledList<Bump> bumps(std::from_range, std::views::values(due));
        session_.bumps.erase(due.begin(), due.end());
        mirror_.end_tick(session_.shown, wishes, number, std::move(bumps));
    });
}

void Client::apply_news() {
    // Once the link has ended, whatever was confirmed is shown, even if its frame never came.
    const bool is_last = session_.link->ending() && session_.shown >= session_.newest;
    for (; !session_.news.empty() && (is_last || frame_of(session_.news.front()) <= session_.shown);
         session_.news.pop_front()) {
        std::visit(Overloaded{[this](const Bulletin& bulletin) {
                                  if (bulletin.is_whole) {
                                      me_ = session_.seat;
                                      mirror_.prediction().seat(me_);
                                  }
                                  openings_ = bulletin.openings;
                                  mirror_.apply(bulletin);
                              },
                              [this](const Receipt& receipt) {
                                  session_.answered = receipt.wish;
                                  mirror_.prediction().hear(receipt.wish);
                              }},
                   session_.news.front());
    }
}

PooledList<Command> Client::take_wishes(std::vector<Command>& commands) {
    for (Command& command : commands) {
        if (const auto* supply = std::get_if<command::Supply>(&command)) {
            mirror_.supply(*supply);
        } else if (can_travel(command) && is_too_big(command)) {
            tell("That is too big a change to send to the host at once.");
        } else if (can_travel(command)) {
            held_over_.push_back(std::move(command));
        }
    }
    PooledList<Command> wishes(std::from_range, held_over_ | std::views::take(most_wishes_a_tick) |
                                                    std::views::as_rvalue);
    held_over_.erase(held_over_.begin(), held_over_.begin() + std::ssize(wishes));
    return wishes;
}

} // namespace romp::net
