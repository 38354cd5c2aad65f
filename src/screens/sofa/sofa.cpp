#include "screens/sofa/sofa.hpp"

#include "app/modules/speakers.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"
#include "screens/modes.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

#include <SDL3/SDL_events.h>

namespace romp {
namespace {

/// To these controls it is as if the pad were pulled out and put back, so nothing stays held.
void forget_pad(Controls& controls, int pad) {
    for (const SDL_EventType type : {SDL_EVENT_GAMEPAD_REMOVED, SDL_EVENT_GAMEPAD_ADDED}) {
        controls.feed({.gdevice = {.type = type, .which = static_cast<SDL_JoystickID>(pad)}});
    }
}

} // namespace

void Sofa::start(Modules& modules) {
    modules_ = &modules;
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    told_.clear();
    gone_.clear();
}

// Those who have come along from the last game borrow modules that start after this one.
void Sofa::furnish_seats() {
    for (const auto& each : seats_) {
        if (!each->is_furnished()) {
            each->furnish(*modules_);
        }
    }
}

void Sofa::stop() {
    for (const auto& each : seats_) {
        each->clear();
    }
}

void Sofa::react(float seconds) {
    while (is_a_guest(*modules_) && !seats_.empty()) {
        unseat(seats_.back()->player());
    }
    furnish_seats();
    call_the_roll();
    // The press that closed a menu is no press for the world.
    const bool is_hushed = is_lent_ || is_window_taken();
    for (const auto& each : seats_) {
        if (each->react(seconds, is_hushed)) {
            opener_ = each->player();
        }
    }
    open_invitation_ = std::exchange(invitation_, std::nullopt);
    arrange();
}

void Sofa::advance(float seconds) {
    for (const auto& each : seats_) {
        each->each<Module>([=](Module& module) { module.advance(seconds); });
    }
}

void Sofa::after_tick(const World& world) {
    told_.clear();
    for (const Event& event : world.events()) {
        // Someone on the network has been given that number.
        if (event.kind == Event::Kind::joined && world.players().is_here(event.player)) {
            gone_.erase(event.player);
        }
    }
    for (const auto& each : seats_) {
        each->each<TickWatcher>([&](TickWatcher& watcher) { watcher.after_tick(world); });
    }
}

void Sofa::after_jump(const World& world) {
    told_.clear();
    for (const auto& each : seats_) {
        each->each<TickWatcher>([&](TickWatcher& watcher) { watcher.after_jump(world); });
    }
}

void Sofa::after_opening(const World& world) {
    told_.clear();
    gone_.clear();
    for (const auto& each : seats_) {
        each->each<TickWatcher>([&](TickWatcher& watcher) { watcher.after_opening(world); });
    }
}

bool Sofa::claims(Vec2 pixel) const {
    return !views_.empty() && !views_.front().contains(pixel);
}

bool Sofa::has_room() const {
    return std::ssize(seats_) + 1 < most_seats && !is_a_guest(*modules_);
}

Seat* Sofa::opener() const {
    const auto found = std::ranges::find(seats_, opener_, &Seat::player);
    return found != seats_.end() ? found->get() : nullptr;
}

void Sofa::seat(int pad) {
    forget_pad(*controls_, pad);
    if (pad == first_pad_) {
        first_pad_ = 0;
    }
    modules_->each<Speakers>([](Speakers& speakers) { speakers.play({.cue = Cue::cheer}); });
    // A pad whose battery has gone flat is swapped for another.
    if (const auto waiting = std::ranges::find(seats_, true, &Seat::is_unplugged);
        waiting != seats_.end()) {
        (*waiting)->pad = pad;
        (*waiting)->is_unplugged = false;
        return;
    }
    PlayerId id = simulation_->world().players().free_id();
    while (std::ranges::contains(seats_, id, &Seat::player) ||
           simulation_->world().players().is_here(id)) {
        id = PlayerId(std::to_underlying(id) + 1);
    }
    if (!is_a_player(id)) {
        return;
    }
    gone_.erase(id);
    std::string name = spare_name();
    std::size_t place = 1;
    while (std::ranges::contains(seats_, place, &Seat::place)) {
        ++place;
    }
    Seat& added = **seats_.insert(std::ranges::lower_bound(seats_, place, {}, &Seat::place),
                                  std::make_unique<Seat>(id, pad));
    added.name = std::move(name);
    added.place = place;
    arrange();
    furnish_seats();
}

void Sofa::unseat(PlayerId player) {
    const auto found = std::ranges::find(seats_, player, &Seat::player);
    if (found == seats_.end()) {
        return;
    }
    gone_.insert(player);
    if (!is_a_guest(*modules_)) {
        told_[player].reset();
        simulation_->send(command::Leave{player});
    }
    (*found)->clear();
    seats_.erase(found);
    if (seats_.empty() && std::exchange(is_first_unplugged_, false)) {
        first_pad_ = 0;
    }
    arrange();
}

bool Sofa::is_window_taken() const {
    const auto* menus = modules_->find<Menus>();
    const auto* modes = modules_->find<Modes>();
    const auto* looker = modules_->find<Looker>();
    return (menus != nullptr && menus->is_open()) ||
           (modes != nullptr && modes->mode() == Mode::build) ||
           (looker != nullptr && looker->opened() != nullptr);
}

// Whoever leaves takes nobody's view with them, unless the window is now cut another way.
void Sofa::share_out(Vec2 window) {
    const std::vector<Rect> grid = split_window(window, static_cast<int>(seats_.size()) + 1);
    const bool closes_up = seats_.back()->place >= grid.size();
    views_ = {grid.front()};
    for (const auto& each : seats_) {
        each->place = closes_up ? views_.size() : each->place;
        each->move_to(views_.emplace_back(grid.at(each->place)));
    }
    for (std::size_t place = 1; place < grid.size(); ++place) {
        if (!std::ranges::contains(seats_, place, &Seat::place)) {
            views_.push_back(grid[place]);
        }
    }
}

void Sofa::arrange() {
    auto& display = modules_->get<Display>();
    const bool was_lent = std::exchange(is_lent_, is_window_taken());
    opener_ = is_lent_ ? opener_ : PlayerId::none;
    views_.clear();
    if (!seats_.empty()) {
        share_out(display.whole());
    }
    if (is_lent_) {
        views_.clear();
    }
    const Vec2 before = display.size();
    display.set_share(views_.empty() ? std::nullopt : std::optional(views_.front().size()));
    if (was_lent && !views_.empty()) {
        for (const int pad : plugged_) {
            pad != first_pad_ ? forget_pad(*controls_, pad) : void();
        }
    }
    if (!views_.empty() && display.size() != before) {
        controls_->guide_ring(display.size() / 2.0f);
    }
}

std::string Sofa::spare_name() const {
    const auto everyone = simulation_->world().players().all();
    for (const auto& [name, block] : pictured_names) {
        if (name != first_players_name(*modules_) &&
            !std::ranges::contains(seats_, name, &Seat::name) &&
            !std::ranges::contains(everyone, name, &Player::name)) {
            return std::string(name);
        }
    }
    return {};
}

void Sofa::call_the_roll() {
    if (is_a_guest(*modules_)) {
        return;
    }
    const World& world = simulation_->world();
    for (const PlayerId id : gone_) {
        if (world.players().is_here(id) && told_.try_emplace(id).second) {
            simulation_->send(command::Leave{id});
        }
    }
    // Someone who plays alone needs no name, and their world is the same as on any machine.
    if (!seats_.empty() || simulation_->player().badge.away) {
        answer_for(simulation_->me(),
                   {.name = first_players_name(*modules_), .away = is_first_unplugged_});
    }
    for (const auto& each : seats_) {
        // The first player's name is a setting, which may have changed behind the sofa's back.
        if (each->name == first_players_name(*modules_)) {
            each->name = spare_name();
        }
        answer_for(each->player(), {.name = each->name, .away = each->is_unplugged});
    }
}

void Sofa::answer_for(PlayerId id, const Badge& badge) {
    const World& world = simulation_->world();
    const auto told = told_.find(id);
    const bool is_known = told != told_.end()
                              ? told->second == badge
                              : world.players().is_here(id) && world.player(id).badge == badge;
    if (!is_known) {
        told_[id] = badge;
        simulation_->send(command::Join{id, badge});
    }
}

} // namespace romp
