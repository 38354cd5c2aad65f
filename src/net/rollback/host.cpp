// `Host`: matches and their ticks.
#include "net/rollback/host.hpp"

#include "net/protocol.hpp"

namespace romp::net::rollback {
namespace {

/// These change what an `Opening` holds.
bool calls_for_a_new_match(const Command& command) {
    return std::holds_alternative<command::LoadFile>(command) ||
           std::holds_alternative<command::Remember>(command) ||
           std::holds_alternative<command::AddMood>(command) ||
           std::holds_alternative<command::Introduce>(command);
}

std::set<std::string> assets_of(const Level& level) {
    return {std::from_range, level.things | std::views::values |
                                 std::views::transform(&Placement::asset) |
                                 std::views::filter(std::not_fn(&std::string::empty))};
}

} // namespace

Host::Host(std::string name)
    : name_(std::move(name)), own_commands_{command::Join{host_player, {.name = name_}}} {}

void Host::close(const World& /*world*/, const std::string& sentence) {
    // With the last of its inputs, the guests can get as far as it did.
    send_inputs(wire::Lane::reliable);
    for (const Visitor& visitor : visitors_) {
        visitor.link->close({wire::Ending::Cause::farewell, sentence});
    }
}

float Host::pace() const {
    float slowest = 1;
    for (const Visitor& visitor : visitors_) {
        if (game_ && visitor.courier && !must_begin_) {
            slowest = std::min(slowest, visitor.courier->pace(*game_));
        }
    }
    return slowest;
}

void Host::after_jump(const World& /*world*/) {
    own_commands_ = {command::Join{host_player, {.name = name_}}};
    must_begin_ = true;
    game_.reset();
}

void Host::after_opening(const World& world) {
    ++openings_;
    after_jump(world);
}

void Host::tick(World& world, std::vector<Command>& commands) {
    idle_frames_ = 0;
    commands.insert_range(commands.begin(), std::exchange(own_commands_, {}));
    Bytes input;
    if (game_) {
        repeats_.thin(commands, game_->now());
        input = Input::write(host_player, commands);
    }
    if (!game_ || must_begin_ || input.size() > input_limits.hosts_bytes ||
        std::ranges::any_of(commands, calls_for_a_new_match)) {
        world.tick(commands);
        begin_match(world);
        return;
    }
    if (take_supplies(world, commands)) {
        game_->distrust();
    }
    game_->learn(host_player, game_->now(), Input::read(host_player, std::move(input)));
    for (const auto& [peer, track] : game_->tracks()) {
        // Someone who has gone does nothing from then on, and the host says so for them.
        while (!is_remote(peer) && track.known_until() <= game_->now()) {
            game_->learn(peer, track.known_until(), {});
        }
    }
    game_->advance(world);
    sure_until_ = std::min(game_->confirmed(), game_->now());
    // A guest must load a model before any tick that has it.
    if (std::exchange(revision_, world.editor().revision()) != world.editor().revision()) {
        must_begin_ = !std::ranges::includes(assets_, assets_of(world.level()));
    }
    send_inputs();
    if (std::ranges::none_of(visitors_,
                             [](const Visitor& each) { return each.courier.has_value(); })) {
        game_.reset();
    }
}

void Host::begin_match(World& world) {
    must_begin_ = false;
    game_.reset();
    auto guests =
        visitors_ | std::views::filter([](const Visitor& each) { return each.badge.has_value(); });
    if (guests.empty()) {
        return;
    }
    letter::Begin begin{.match = ++match_,
                        .peers = {host_player},
                        .opening = Opening::of(world),
                        .openings = openings_};
    begin.opening.reserved = last_allotted_;
    for (Visitor& guest : guests) {
        for (std::uint8_t number = 1; guest.id == PlayerId::none; ++number) {
            const PlayerId id{number};
            guest.id = begin.opening.players.contains(id) || is_remote(id) ? PlayerId::none : id;
        }
        if (!guest.courier) {
            news_.push_back(guest.name() + " has joined.");
        }
        begin.peers.push_back(guest.id);
        begin.opening.players.set(guest.id, guest.badge.value_or(Badge{}));
    }
    if (const Result<> opened = begin.opening.apply_to(world); !opened) {
        for (const Visitor& guest : guests) {
            guest.link->close({wire::Ending::Cause::refused, opened.error().headline()});
        }
        return;
    }
    begin.hashes = hashes_of(world);
    game_.emplace(world, begin.peers);
    repeats_ = {};
    sure_until_ = 0;
    assets_ = assets_of(world.level());
    revision_ = world.editor().revision();
    for (Visitor& guest : guests) {
        guest.courier.emplace(match_, host_player, guest.id);
        guest.checks.clear();
        guest.suspicion.reset();
        begin.you = guest.id;
        post(*guest.link, wire::Lane::reliable, begin);
    }
}

void Host::send_inputs(wire::Lane lane) {
    for (Visitor& visitor : visitors_) {
        if (game_ && visitor.courier) {
            visitor.courier->send(*visitor.link, *game_, lane);
        }
    }
}

Allotment Host::allot(const World& world, const Allotment& left) {
    if (!is_running_out(left)) {
        return left;
    }
    last_allotted_ = next_allotment(world, last_allotted_);
    own_commands_.emplace_back(command::Reserve{last_allotted_});
    return last_allotted_;
}

wire::Traffic Host::traffic() const {
    wire::Traffic all = past_traffic_;
    all.round_trip_ms = all.loss_percent = 0;
    for (const Visitor& visitor : visitors_) {
        all.add(visitor.link->traffic());
    }
    return all;
}

} // namespace romp::net::rollback
