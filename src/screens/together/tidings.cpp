#include "screens/together/tidings.hpp"

#include "app/modules/speakers.hpp"
#include "screens/together/names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t most_tidings = 60;

} // namespace

void Tidings::after_tick(const World& world) {
    using enum Line::Kind;
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::chatted) {
            const bool is_signed = event.player != PlayerId::none;
            add({chat, event.player, is_signed ? world.player(event.player).name() : "",
                 event.text});
            modules_->each<Speakers>([](Speakers& speakers) { speakers.play({.cue = Cue::pop}); });
        } else if (event.kind == Event::Kind::refused) {
            refuse(event.player, event.text);
        } else if ((event.kind == Event::Kind::joined || event.kind == Event::Kind::parted) &&
                   std::exchange(last_seen_[event.player], event.kind) != event.kind) {
            add({news, event.player, event.text,
                 event.kind == Event::Kind::joined ? "is here!" : "has left"});
        }
    }
    tell_of_new_rights(world);
}

void Tidings::tell_of_new_rights(const World& world) {
    const PlayerId me = modules_->get<Simulation>().me();
    if (!world.players().is_here(me)) {
        return;
    }
    if (const Right right = world.player(me).badge.right;
        std::exchange(own_right_, right).value_or(right) != right) {
        refuse(me, fmt::format("Now you {}.", what_one_may(right)));
    }
}

void Tidings::add(Line line) {
    // A drag may be refused on every tick.
    std::erase_if(lines_, [&](const Line& old) {
        return old.kind == Line::Kind::refusal && old.player == line.player &&
               line.kind == old.kind;
    });
    lines_.push_back(std::move(line));
    if (lines_.size() > most_tidings) {
        lines_.pop_front();
    }
}

void Tidings::advance(float seconds) {
    for (Line& line : lines_) {
        line.age += seconds;
    }
}

} // namespace romp
