#include "audio/cues.hpp"

#include "audio/animal_cues.hpp"
#include "audio/ground_cues.hpp"
#include "audio/impact.hpp"
#include "audio/matter_cues.hpp"
#include "audio/room_cues.hpp"
#include "audio/toy_cues.hpp"
#include "audio/water_cues.hpp"

namespace romp {
namespace {

/// A marimba's bar is carved so that its overtones are 4 and about 9.2 times its pitch.
void add_marimba(Samples& samples, float hertz, float start_seconds, float ring_seconds) {
    add(samples, Partial{hertz, 1, ring_seconds, start_seconds});
    add(samples, Partial{hertz * 4, 0.22f, ring_seconds / 4, start_seconds});
    add(samples, Partial{hertz * 9.2f, 0.06f, ring_seconds / 10, start_seconds});
}

// A coconut struck with a mallet, in a cartoon.
Samples bonk(Random& random) {
    Samples samples;
    // "B": the crack of wood, and the weight behind it.
    add(samples, Noise{.hertz = 2200, .narrowness = 1.5f, .level = 0.45f}, random);
    add(samples, Slide{.from_hertz = 230,
                       .to_hertz = note::c3,
                       .slide_seconds = 0.02f,
                       .level = 0.55f,
                       .ring_seconds = 0.2f});
    // "O": a hollow thing has only odd harmonics. The drop in pitch is the joke.
    for (const auto& [harmonic, level] : {std::pair{1.0f, 1.0f}, {3.0f, 0.28f}, {5.0f, 0.08f}}) {
        add(samples, Slide{.from_hertz = 640 * harmonic,
                           .to_hertz = note::g4 * harmonic,
                           .slide_seconds = 0.028f,
                           .level = level,
                           .swell_seconds = 0.001f,
                           .ring_seconds = 0.46f / harmonic});
    }
    // "NK": the shell's own modes, which don't bend.
    add(samples, Partial{.hertz = 905, .level = 0.5f, .ring_seconds = 0.13f});
    add(samples, Partial{.hertz = 1480, .level = 0.3f, .ring_seconds = 0.07f});
    // And a dizzy wobble afterwards.
    add(samples, Slide{.from_hertz = note::g4,
                       .to_hertz = note::c4,
                       .slide_seconds = 0.25f,
                       .level = 0.13f,
                       .swell_seconds = 0.07f,
                       .ring_seconds = 0.75f,
                       .start_seconds = 0.06f,
                       .wobble = 0.08f,
                       .wobble_hertz = 13});
    return finished(std::move(samples), 0.95f);
}

// Air that rises in pitch as the thing comes, and falls as it goes.
Samples whoosh(Random& random) {
    Samples samples;
    add(samples,
        Noise{.hertz = 350,
              .bend = 9,
              .narrowness = 3.5f,
              .swell_seconds = 0.11f,
              .ring_seconds = 0.12f},
        random);
    add(samples,
        Noise{.hertz = 1300,
              .bend = 0.2f,
              .narrowness = 3.5f,
              .level = 0.8f,
              .swell_seconds = 0.04f,
              .ring_seconds = 0.28f,
              .start_seconds = 0.09f},
        random);
    return finished(std::move(samples), 0.35f);
}

// A bubble: its pitch leaps as it reaches the surface.
Samples pop(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 1400, .level = 0.12f, .ring_seconds = 0.008f}, random);
    add(samples, Slide{.from_hertz = note::c4,
                       .to_hertz = note::c6,
                       .slide_seconds = 0.035f,
                       .swell_seconds = 0.004f,
                       .ring_seconds = 0.17f});
    return finished(std::move(samples), 0.55f);
}

// A puff of smoke, and three sparkles falling through it.
Samples poof(Random& random) {
    Samples samples;
    add(samples,
        Noise{.hertz = 1100,
              .bend = 0.15f,
              .narrowness = 1.4f,
              .swell_seconds = 0.015f,
              .ring_seconds = 0.42f},
        random);
    add(samples,
        Slide{
            .from_hertz = note::g4, .to_hertz = note::c3, .level = 0.6f, .swell_seconds = 0.008f});
    float start_seconds = 0;
    for (const float hertz : {note::e6, note::c6, note::g5}) {
        start_seconds += 0.06f;
        add(samples, Partial{2 * hertz, 0.14f, 0.25f, start_seconds});
    }
    return finished(std::move(samples), 0.45f);
}

// "Hup!"
Samples lift() {
    Samples samples;
    for (const auto& [harmonic, level] : {std::pair{1.0f, 1.0f}, {2.0f, 0.2f}}) {
        add(samples, Slide{.from_hertz = note::c4 * harmonic,
                           .to_hertz = note::e5 * harmonic,
                           .slide_seconds = 0.08f,
                           .level = level,
                           .swell_seconds = 0.04f,
                           .ring_seconds = 0.18f});
    }
    return finished(std::move(samples), 0.3f);
}

// A whistled "ta-da-daa" that scoops up to each note, and trills on the last.
Samples cheer(Random& random) {
    Samples samples;
    float start_seconds = 0;
    for (const float hertz : {note::g5, note::c6, note::e6}) {
        const bool last = hertz == note::e6;
        add(samples, Slide{.from_hertz = hertz * 0.8f,
                           .to_hertz = hertz,
                           .slide_seconds = 0.025f,
                           .swell_seconds = 0.035f,
                           .ring_seconds = last ? 0.65f : 0.2f,
                           .start_seconds = start_seconds,
                           .wobble = last ? 0.02f : 0,
                           .wobble_hertz = 9});
        add(samples,
            Noise{.hertz = hertz,
                  .narrowness = 8,
                  .level = 0.08f,
                  .swell_seconds = 0.02f,
                  .ring_seconds = 0.2f,
                  .start_seconds = start_seconds},
            random);
        start_seconds += 0.11f;
    }
    return finished(std::move(samples), 0.28f);
}

Samples tick() {
    Samples samples;
    add_marimba(samples, note::c6, 0, 0.05f);
    return finished(std::move(samples), 0.14f);
}

Samples choose() {
    Samples samples;
    add_marimba(samples, note::c5, 0, 0.2f);
    add_marimba(samples, note::g5, 0.065f, 0.34f);
    return finished(std::move(samples), 0.36f);
}

} // namespace

Samples synthesise(Cue cue) {
    Random random;
    switch (cue) {
    case Cue::bonk:
        return bonk(random);
    case Cue::whoosh:
        return whoosh(random);
    case Cue::pop:
        return pop(random);
    case Cue::poof:
        return poof(random);
    case Cue::lift:
        return lift();
    case Cue::cheer:
        return cheer(random);
    case Cue::tick:
        return tick();
    case Cue::choose:
        return choose();
    case Cue::impact:
        return synthesise(Knock{}, 0);
    case Cue::step:
        return synthesise_step(Underfoot::wood, 0);
    case Cue::buzz:
    case Cue::roll:
    case Cue::scrape:
        return snatch_of(synthesise_loop(cue), 0.8f);
    default:
        if (cue >= Cue::bell) {
            return synthesise_for_rooms(cue);
        }
        if (cue >= Cue::crack) {
            return cue < Cue::splash ? synthesise_matter(cue) : synthesise_water(cue);
        }
        return cue < Cue::bark ? synthesise_toy(cue) : synthesise_animal(cue);
    }
}

Samples synthesise_loop(Cue cue, Substance substance) {
    switch (cue) {
    case Cue::glug:
    case Cue::putt:
        return synthesise_water_loop(cue);
    case Cue::buzz:
        return synthesise_buzz();
    case Cue::roll:
        return synthesise_rolling(substance);
    case Cue::scrape:
        return synthesise_scraping(substance);
    default:
        return synthesise_matter_loop(cue);
    }
}

} // namespace romp
