#include "world/events.hpp"

namespace romp {

std::string_view public_name(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::placed:
        return "Placed";
    case Event::Kind::clicked:
        return "Clicked";
    case Event::Kind::hit:
        return "Hit";
    case Event::Kind::fell_over:
        return "FellOver";
    case Event::Kind::stood_up:
        return "StoodUp";
    case Event::Kind::touched:
        return "Touched";
    case Event::Kind::entered:
        return "Entered";
    case Event::Kind::left:
        return "Left";
    case Event::Kind::used:
        return "Used";
    case Event::Kind::switched:
        return "Switched";
    case Event::Kind::pressed:
        return "PanelPressed";
    case Event::Kind::clip_marked:
        return "AnimEvent";
    case Event::Kind::broke:
        return "Broke";
    case Event::Kind::dented:
        return "Dented";
    case Event::Kind::caught_fire:
        return "CaughtFire";
    case Event::Kind::burnt_out:
        return "BurntOut";
    case Event::Kind::melted:
        return "Melted";
    case Event::Kind::spotted:
        return "Spotted";
    case Event::Kind::lost_sight:
        return "LostSight";
    case Event::Kind::heard:
        return "Heard";
    case Event::Kind::scared:
        return "Scared";
    case Event::Kind::calmed:
        return "Calmed";
    case Event::Kind::attacks:
        return "Attacks";
    case Event::Kind::arrived:
        return "Arrived";
    case Event::Kind::starts_doing:
        return "StartsDoing";
    case Event::Kind::saw_throw:
        return "SawThrow";
    default:
        return {};
    }
}

void Journal::end_tick() {
    last_.swap(coming_);
    coming_.clear();
    ++now_;
}

} // namespace romp
