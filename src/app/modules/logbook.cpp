#include "app/modules/logbook.hpp"

namespace romp {

void Logbook::write_up(const World& world, PlayerId me, bool is_guest, Log& log) {
    const auto note = [&log](const std::string& line) {
        log.note(plain_line(line, 2 * command::Chat::longest));
    };
    for (const Event& event : world.events()) {
        using enum Event::Kind;
        if (event.kind == chatted) {
            note(event.player == PlayerId::none
                     ? event.text
                     : world.player(event.player).name() + ": " + event.text);
        } else if (is_guest && (event.kind == joined || event.kind == parted)) {
            note(event.text + (event.kind == joined ? " has joined." : " has left."));
        } else if (event.kind == refused && event.player == me) {
            note(event.text);
        }
    }
    std::set<PlayerId> away;
    for (const Player* player : world.players().all()) {
        if (player->badge.away && away.insert(player->id).second && !away_.contains(player->id) &&
            is_guest) {
            note(player->name() + " is away, and their seat is being kept.");
        }
    }
    away_ = std::move(away);
}

} // namespace romp
