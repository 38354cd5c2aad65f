#include "game/hearing/acoustics.hpp"

namespace romp {

std::optional<bool> Acoustics::setting(SoundSwitch which) const {
    const bool* on = state_.switches.find(which);
    return on != nullptr ? std::optional(*on) : std::nullopt;
}

float Acoustics::volume(Bus bus) const {
    const float* volume = state_.volumes.find(bus);
    return volume != nullptr ? *volume : 1;
}

BusGains Acoustics::gains() const {
    BusGains gains = full_gains;
    for (const auto& [bus, volume] : state_.volumes) {
        gains.at(std::to_underlying(bus)) = volume;
    }
    for (const auto& [bus, duck] : state_.ducks) {
        gains.at(std::to_underlying(bus)) *= journal_.now() < duck.until ? duck.gain : 1;
    }
    return gains;
}

void Acoustics::duck(Bus bus, float gain, Tick ticks) {
    state_.ducks.set(bus, {gain, journal_.now() + ticks});
}

std::optional<std::int64_t> Acoustics::start(Hum hum) {
    if (state_.hums.size() == most_hums) {
        return std::nullopt;
    }
    state_.hums.set(++state_.last_hum, std::move(hum));
    return state_.last_hum;
}

void Acoustics::hand_over(RunId from, RunId to) {
    for (auto& [id, hum] : state_.hums) {
        hum.owner = hum.owner == from ? to : hum.owner;
    }
}

void Acoustics::end(RunId run) {
    for (const std::int64_t id : state_.hums.ids()) {
        if (state_.hums.at(id).owner == run) {
            stop(id);
        }
    }
}

void Acoustics::forget(ThingId thing) {
    for (const std::int64_t id : state_.hums.ids()) {
        if (state_.hums.at(id).spot.thing == thing) {
            stop(id);
        }
    }
    if (state_.ears && state_.ears->thing == thing) {
        state_.ears.reset();
    }
}

} // namespace romp
