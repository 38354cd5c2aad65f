#include "net/rollback/guest.hpp"

#include "net/rollback/desync.hpp"

namespace romp::net::rollback {

Guest::Guest(std::unique_ptr<wire::Link> link, std::string name, Loader load)
    : link_(std::move(link)), load_(std::move(load)) {
    post(*link_, wire::Lane::reliable, letter::Hello{std::move(name)});
}

void Guest::leave() {
    if (match_) {
        match_->courier.send(*link_, match_->game, wire::Lane::reliable);
    }
    link_->close(wire::Ending::leaving());
}

bool Guest::has_ticks_left() const {
    return match_ && link_->ending() && link_->ending()->cause == wire::Ending::Cause::farewell &&
           match_->game.now() < match_->game.tracks().at(host_player).known_until();
}

std::optional<wire::Ending> Guest::ending() const {
    return has_ticks_left() ? std::nullopt : link_->ending();
}

float Guest::pace() const {
    if (coming_ || has_ticks_left()) {
        return 1;
    }
    return match_ && !link_->ending() ? match_->courier.pace(match_->game) : 0;
}

void Guest::after_jump(const World& /*world*/) {
    if (match_) {
        match_->game.distrust();
    }
}

void Guest::listen(World& world) {
    try {
        // What follows the start of a match must wait for it.
        while (const auto message = coming_ ? std::nullopt : link_->receive()) {
            Letter letter = read_letter(message->bytes);
            auto* inputs = std::get_if<letter::Inputs>(&letter);
            auto* trail = std::get_if<letter::Trail>(&letter);
            if (auto* begin = std::get_if<letter::Begin>(&letter)) {
                coming_ = std::move(*begin);
            } else if (inputs != nullptr && match_) {
                match_->courier.take(std::move(*inputs), match_->game);
            } else if (trail != nullptr && match_ && trail->match == match_->number) {
                trail->hashes = match_->game.trail_to(world, trail->check);
                post(*link_, wire::Lane::reliable, *trail);
            }
        }
    } catch (const Failure&) {
        give_up("This game couldn't make sense of what the host sent.");
    }
    if (++idle_frames_ % idle_frames_a_letter == 0 && match_) {
        match_->courier.send(*link_, match_->game);
    }
}

void Guest::tick(World& world, std::vector<Command>& commands) {
    idle_frames_ = 0;
    if (take_supplies(world, commands) && match_) {
        match_->game.distrust();
    }
    if (coming_) {
        begin_match(*std::exchange(coming_, std::nullopt), world);
        return;
    }
    if (!match_ || ending()) {
        world.retell({});
        return;
    }
    auto& [number, game, courier, reported, repeats, waiting] = *match_;
    repeats.thin(commands, game.now());
    waiting.append_range(commands);
    game.learn(me_, game.now(), Input::take(me_, waiting));
    game.advance(world);
    courier.send(*link_, game);
    while (reported < game.last_checked()) {
        reported += guess_tuning.check_every;
        if (const Hashes* hashes = game.checked(reported)) {
            post(*link_, wire::Lane::reliable, letter::Check{number, reported, *hashes});
        }
    }
}

void Guest::begin_match(const letter::Begin& begin, World& world) {
    match_.reset();
    if (begin.you == host_player || !std::ranges::contains(begin.peers, begin.you) ||
        !std::ranges::contains(begin.peers, host_player) || std::ssize(begin.peers) > most_peers ||
        !std::ranges::all_of(begin.peers, is_a_player)) {
        give_up("This game couldn't make sense of what the host sent.");
    } else if (const Result<> opened = begin.opening.apply_to(world, load_); !opened) {
        give_up(opened.error().headline());
    } else if (const Hashes own = hashes_of(world); own != begin.hashes) {
        const Desync desync = Desync::between(world, world.now(), own, begin.hashes);
        give_up(fmt::format("The two machines opened the level differently, in {}. Each needs "
                            "all of the models that it uses.",
                            desync.systems.empty() ? "its systems" : desync.systems.front()));
    } else {
        me_ = begin.you;
        openings_ = begin.openings;
        match_.emplace(begin.match, Guesswork(world, begin.peers),
                       Courier(begin.match, me_, host_player));
    }
}

void Guest::give_up(std::string sentence) {
    link_->close({wire::Ending::Cause::refused, std::move(sentence)});
}

} // namespace romp::net::rollback
