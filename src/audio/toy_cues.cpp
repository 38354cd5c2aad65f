#include "audio/toy_cues.hpp"

#include "audio/cues.hpp"

namespace romp {
namespace {

/// The same tone at each multiple of its pitch in turn, at these levels.
void add_harmonics(Samples& samples, const Slide& tone, std::initializer_list<float> levels) {
    for (Slide harmonic = tone; const float level : levels) {
        harmonic.level = tone.level * level;
        add(samples, harmonic);
        harmonic.from_hertz += tone.from_hertz;
        harmonic.to_hertz += tone.to_hertz;
        harmonic.ring_seconds *= 0.85f;
    }
}

// A jaw harp: low and buzzy, wobbling as it rises.
Samples boing() {
    Samples samples;
    add_harmonics(samples,
                  {.from_hertz = 110,
                   .to_hertz = note::g4,
                   .slide_seconds = 0.22f,
                   .swell_seconds = 0.008f,
                   .ring_seconds = 0.9f,
                   .wobble = 0.11f,
                   .wobble_hertz = 17},
                  {1, 0.4f, 0.25f});
    return finished(std::move(samples), 0.6f);
}

// A muted trumpet, going down three steps and giving up.
Samples sigh() {
    Samples samples;
    for (const auto& [hertz, start] : {std::pair{note::g4, 0.0f}, {349.2f, 0.3f}, {329.6f, 0.6f}}) {
        const bool is_last = start > 0.5f;
        add_harmonics(samples,
                      {.from_hertz = hertz * 0.52f,
                       .to_hertz = hertz * (is_last ? 0.44f : 0.5f),
                       .slide_seconds = is_last ? 0.6f : 0.05f,
                       .swell_seconds = 0.06f,
                       .ring_seconds = is_last ? 1.8f : 0.7f,
                       .start_seconds = start,
                       .wobble = is_last ? 0.03f : 0,
                       .wobble_hertz = 6},
                      {0.7f, 1, 0.6f, 0.3f});
    }
    return finished(std::move(samples), 0.5f);
}

// A counter bell.
Samples ding() {
    Samples samples;
    add(samples, Partial{note::e6, 1, 1.3f});
    add(samples, Partial{note::e6 * 2.76f, 0.25f, 0.5f});
    add(samples, Partial{note::c6, 0.5f, 1.1f, 0.09f});
    return finished(std::move(samples), 0.4f);
}

// A plank slaps, its spring shudders, and something whistles away.
Samples spring(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 900, .level = 0.9f, .ring_seconds = 0.06f}, random);
    add_harmonics(samples,
                  {.from_hertz = 190,
                   .to_hertz = note::c3,
                   .level = 0.6f,
                   .ring_seconds = 0.6f,
                   .wobble = 0.16f,
                   .wobble_hertz = 27},
                  {1, 0.6f, 0.4f});
    add(samples, Slide{.from_hertz = note::c5,
                       .to_hertz = 2 * note::c6,
                       .slide_seconds = 0.3f,
                       .level = 0.3f,
                       .swell_seconds = 0.1f,
                       .ring_seconds = 0.7f});
    return finished(std::move(samples), 0.65f);
}

// Down, and up again a little higher.
Samples click(Random& random) {
    Samples samples;
    for (const auto& [hertz, start] : {std::pair{note::g5, 0.0f}, {note::c6, 0.07f}}) {
        add(samples,
            Noise{.hertz = 3000, .level = 0.5f, .ring_seconds = 0.012f, .start_seconds = start},
            random);
        add(samples, Partial{hertz, 1, 0.06f, start});
        add(samples, Partial{hertz / 4, 0.6f, 0.08f, start});
    }
    return finished(std::move(samples), 0.5f);
}

// Two small bells. A bell's second mode is 2.76 times its first.
Samples coin() {
    Samples samples;
    for (const Partial bell :
         {Partial{note::c6, 0.7f, 0.2f}, Partial{2 * note::g5, 1, 0.8f, 0.075f}}) {
        add(samples, bell);
        add(samples, Partial{2.76f * bell.hertz, 0.3f, bell.ring_seconds / 2, bell.start_seconds});
    }
    return finished(std::move(samples), 0.42f);
}

// A toy trumpet runs up the chord and holds it.
Samples fanfare() {
    Samples samples;
    const auto blow = [&](float hertz, float start_seconds, float ring_seconds) {
        add_harmonics(samples,
                      {.from_hertz = 0.93f * hertz,
                       .to_hertz = hertz,
                       .slide_seconds = 0.02f,
                       .swell_seconds = 0.025f,
                       .ring_seconds = ring_seconds,
                       .start_seconds = start_seconds,
                       .wobble = 0.008f,
                       .wobble_hertz = 6},
                      {1, 0.6f, 0.35f});
    };
    blow(note::g4, 0, 0.3f);
    blow(note::c5, 0.12f, 0.3f);
    blow(note::e5, 0.24f, 0.3f);
    blow(note::g5, 0.38f, 1.3f);
    blow(note::e5, 0.38f, 1.1f);
    return finished(std::move(samples), 0.5f);
}

Samples burst(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 2400, .bend = 0.3f, .narrowness = 0.6f, .ring_seconds = 0.11f},
        random);
    add(samples, Slide{.from_hertz = 520,
                       .to_hertz = 150,
                       .slide_seconds = 0.015f,
                       .level = 0.7f,
                       .ring_seconds = 0.12f});
    return finished(std::move(samples), 0.8f);
}

// Two seconds of spitting, as long as a bomb's fuse.
Samples fizz(Random& random) {
    Samples samples;
    for (int spit = 0; spit < 26; ++spit) {
        const float start_seconds = 0.072f * static_cast<float>(spit);
        add(samples,
            Noise{.hertz = random.between(3500, 6000) + 900 * start_seconds,
                  .narrowness = 2,
                  .level = random.between(0.4f, 1),
                  .swell_seconds = 0.006f,
                  .ring_seconds = 0.22f,
                  .start_seconds = start_seconds},
            random);
    }
    return finished(std::move(samples), 0.22f);
}

// Round and soft, so as not to frighten anyone.
Samples boom(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 1500, .bend = 0.2f, .level = 0.5f, .ring_seconds = 0.2f}, random);
    add(samples,
        Noise{.hertz = 260,
              .bend = 0.25f,
              .narrowness = 0.8f,
              .swell_seconds = 0.01f,
              .ring_seconds = 1.3f},
        random);
    add(samples,
        Slide{.from_hertz = 170, .to_hertz = 48, .slide_seconds = 0.07f, .ring_seconds = 0.9f});
    return finished(std::move(samples), 0.95f);
}

// A hinge sticks and slips, faster and faster, and each slip rings the wood.
Samples creak() {
    Samples samples;
    float start_seconds = 0;
    for (int slip = 0; slip < 44; ++slip) {
        const float along = static_cast<float>(slip) / 44;
        const float level = 0.15f + sine(pi * along);
        add(samples, Partial{620 + 380 * along, level, 0.03f, start_seconds});
        add(samples, Partial{1500 + 500 * along, 0.4f * level, 0.015f, start_seconds});
        start_seconds += glm::mix(0.02f, 0.005f, along);
    }
    return finished(std::move(samples), 0.3f);
}

// A small motor running up.
Samples whirr(Random& random) {
    Samples samples;
    add_harmonics(samples,
                  {.from_hertz = 60,
                   .to_hertz = note::c3,
                   .slide_seconds = 0.2f,
                   .swell_seconds = 0.25f,
                   .ring_seconds = 1.1f,
                   .wobble = 0.05f,
                   .wobble_hertz = 31},
                  {1, 0.8f, 0.5f});
    add(samples,
        Noise{.hertz = 400,
              .bend = 2.5f,
              .narrowness = 2,
              .level = 0.6f,
              .swell_seconds = 0.3f,
              .ring_seconds = 1},
        random);
    return finished(std::move(samples), 0.32f);
}

// A wet slap, and the drips that fly off it.
Samples splat(Random& random) {
    Samples samples;
    add(samples,
        Noise{.hertz = 2000,
              .bend = 0.2f,
              .narrowness = 3,
              .swell_seconds = 0.006f,
              .ring_seconds = 0.2f},
        random);
    float start_seconds = 0;
    for (const float hertz : {note::c4, note::e5, note::c5}) {
        add(samples, Slide{.from_hertz = hertz,
                           .to_hertz = 2 * hertz,
                           .slide_seconds = 0.03f,
                           .level = 0.5f - 2 * start_seconds,
                           .ring_seconds = 0.09f,
                           .start_seconds = start_seconds});
        start_seconds += 0.07f;
    }
    return finished(std::move(samples), 0.45f);
}

} // namespace

Samples synthesise_toy(Cue cue) {
    Random random;
    switch (cue) {
    case Cue::boing:
        return boing();
    case Cue::spring:
        return spring(random);
    case Cue::click:
        return click(random);
    case Cue::coin:
        return coin();
    case Cue::fanfare:
        return fanfare();
    case Cue::burst:
        return burst(random);
    case Cue::fizz:
        return fizz(random);
    case Cue::boom:
        return boom(random);
    case Cue::creak:
        return creak();
    case Cue::sigh:
        return sigh();
    case Cue::ding:
        return ding();
    case Cue::whirr:
        return whirr(random);
    default:
        return splat(random);
    }
}

} // namespace romp
