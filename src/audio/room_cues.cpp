#include "audio/room_cues.hpp"

#include "audio/cues.hpp"

namespace romp {
namespace {

// A hand bell, struck on both sides. It stops soon, so that the room is heard to ring after it.
Samples hand_bell(Random& random) {
    constexpr auto partials = std::to_array<Partial>({{0.5f, 0.25f, 0.6f},
                                                      {1, 1, 0.55f},
                                                      {1.006f, 0.4f, 0.55f},
                                                      {2, 0.6f, 0.4f},
                                                      {2.4f, 0.45f, 0.35f},
                                                      {3.01f, 0.4f, 0.3f},
                                                      {4.2f, 0.3f, 0.2f},
                                                      {5.45f, 0.2f, 0.15f}});
    Samples samples;
    for (const auto& [start, level] : {std::pair{0.0f, 1.0f}, {0.28f, 0.7f}}) {
        add(samples, Noise{.hertz = 3500, .level = 1.2f * level, .start_seconds = start}, random);
        for (const Partial& partial : partials) {
            add(samples, Partial{partial.hertz * note::g5, partial.level * level,
                                 partial.ring_seconds, start});
        }
    }
    return finished(std::move(samples), 0.6f);
}

// Knuckles, three times.
Samples knocking(Random& random) {
    Samples samples;
    for (const float start : {0.0f, 0.16f, 0.32f}) {
        add(samples,
            Noise{.hertz = 2600, .narrowness = 0.8f, .level = 1.8f, .start_seconds = start},
            random);
        for (const Partial mode :
             {Partial{185, 1, 0.14f}, {430, 0.7f, 0.09f}, {970, 0.5f, 0.06f}}) {
            add(samples, Partial{mode.hertz, mode.level, mode.ring_seconds, start});
        }
    }
    return finished(std::move(samples), 0.8f);
}

// It is over at once and has every pitch in it, so all that follows is the room.
Samples clap(Random& random) {
    Samples samples;
    for (const float hertz : {450.0f, 1100.0f, 2800.0f}) {
        add(samples, Noise{.hertz = hertz, .narrowness = 1.2f, .ring_seconds = 0.05f}, random);
    }
    return finished(std::move(samples), 0.85f);
}

Samples snap(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 5500, .narrowness = 0.8f, .ring_seconds = 0.03f}, random);
    add(samples, Noise{.hertz = 1200, .level = 0.6f, .ring_seconds = 0.03f}, random);
    add(samples, Partial{2 * note::c6, 0.4f, 0.04f});
    return finished(std::move(samples), 0.5f);
}

// A dry "tock", like a stick on a wall.
Samples ping(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 4000, .level = 0.9f, .ring_seconds = 0.015f}, random);
    add(samples, Partial{note::c5, 1, 0.12f});
    add(samples, Partial{3 * note::c5, 0.4f, 0.06f});
    return finished(std::move(samples), 0.45f);
}

// A breath of air, and a note that rises.
Samples chime(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 4500, .level = 0.35f, .swell_seconds = 0.01f, .ring_seconds = 0.2f},
        random);
    add(samples, Partial{note::c6, 0.7f, 0.15f});
    add(samples, Partial{2 * note::g5, 1, 0.3f, 0.04f});
    return finished(std::move(samples), 0.28f);
}

} // namespace

Samples synthesise_for_rooms(Cue cue) {
    Random random;
    switch (cue) {
    case Cue::bell:
        return hand_bell(random);
    case Cue::knock:
        return knocking(random);
    case Cue::clap:
        return clap(random);
    case Cue::snap:
        return snap(random);
    case Cue::ping:
        return ping(random);
    default:
        return chime(random);
    }
}

// A second holds a whole number of wing beats and of wavers, so it has no seam.
Samples synthesise_buzz() {
    constexpr int harmonics = 14;
    constexpr float waver_hertz = 7;
    Samples samples(sample_rate);
    double seconds = 0;
    for (float& sample : samples) {
        const double angle = 2 * std::numbers::pi * buzz_hertz * seconds;
        const double twice_cosine = 2 * std::cos(angle);
        double wave = std::sin(angle);
        double lower = 0;
        double sum = 0;
        for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
            sum += wave / harmonic;
            lower = std::exchange(wave, twice_cosine * wave - lower);
        }
        const double waver = std::sin(2 * std::numbers::pi * waver_hertz * seconds);
        sample = static_cast<float>(sum * (0.12 + 0.02 * waver));
        seconds += 1.0 / sample_rate;
    }
    return samples;
}

} // namespace romp
