#include "screens/together/tidings.hpp"

#include "app/modules/speakers.hpp"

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
