#include "net/rollback/retelling.hpp"

namespace romp::net::rollback {
namespace {

/// A correction may move an event by this many ticks, and it is still the same one.
constexpr Tick event_leeway = 12;

/// Where it happens and how hard are what a correction changes.
bool is_the_same_news(const Event& a, const Event& b) {
    return std::tie(a.kind, a.thing, a.other, a.player, a.text) ==
           std::tie(b.kind, b.thing, b.other, b.player, b.text);
}

} // namespace

void Retelling::doubt_from(Tick tick) {
    for (Told& each : told_) {
        each.is_doubted |= each.tick >= tick;
    }
}

void Retelling::note(Tick tick, std::span<const Event> events) {
    for (const Event& event : events) {
        const auto distance = [&](const Told& each) {
            return each.is_doubted && is_the_same_news(each.event, event)
                       ? std::abs(each.tick - tick)
                       : event_leeway + 1;
        };
        const auto nearest = std::ranges::min_element(told_, {}, distance);
        if (nearest != told_.end() && distance(*nearest) <= event_leeway) {
            nearest->tick = tick;
            nearest->is_doubted = false;
        } else {
            told_.push_back({event, tick});
            news_.push_back(event);
        }
    }
}

void Retelling::settle(Tick tick) {
    std::erase_if(told_, [tick](const Told& each) { return each.tick + event_leeway < tick; });
}

} // namespace romp::net::rollback
