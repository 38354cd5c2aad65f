#include "game/soft/breeze.hpp"

namespace romp {

void Breeze::tick() {
    // The gusts start again before their clock grows too big to tell one tick from the next.
    constexpr Tick round = Tick{600} * ticks_per_second;
    physics_.set_air({editor_.settings().grounds.wind, seconds_in(journal_.now() % round)});
}

} // namespace romp
