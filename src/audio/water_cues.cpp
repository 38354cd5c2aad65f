#include "audio/water_cues.hpp"

namespace romp {
namespace {

/// A bubble rings at a pitch that its size sets, and that rises as it nears the surface. See van
/// den Doel, "Physically based models for liquid sounds" (2005).
void add_bubble(Samples& samples, float hertz, float level, float start_seconds) {
    const float ring_seconds = 12 / std::pow(hertz, 0.75f);
    add(samples, Slide{.from_hertz = hertz,
                       .to_hertz = 2.2f * hertz,
                       .slide_seconds = ring_seconds,
                       .level = level,
                       .ring_seconds = ring_seconds,
                       .start_seconds = start_seconds});
}

// The slap, the gulp as the hole closes, and the spray coming down.
Samples splash(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 1300, .bend = 0.5f, .swell_seconds = 0.004f, .ring_seconds = 0.16f},
        random);
    add(samples,
        Noise{.hertz = 3800,
              .bend = 0.6f,
              .narrowness = 0.8f,
              .level = 0.45f,
              .swell_seconds = 0.07f,
              .ring_seconds = 0.8f,
              .start_seconds = 0.03f},
        random);
    add_bubble(samples, 170, 1, 0.06f);
    for (int drop = 0; drop < 26; ++drop) {
        const float late = random.between(0, 1);
        add_bubble(samples, random.between(600, 2600), 0.3f * (1.1f - late), 0.1f + 0.55f * late);
    }
    return finished(std::move(samples), 0.6f);
}

// Big bubbles in a row, with small ones between them.
Samples glug(Random& random, int gulps) {
    constexpr float gulp_seconds = 0.1f;
    Samples samples;
    for (int gulp = 0; gulp < gulps; ++gulp) {
        const float start_seconds = gulp_seconds * static_cast<float>(gulp);
        add_bubble(samples, random.between(210, 380), random.between(0.75f, 1),
                   start_seconds + random.between(0, 0.02f));
        for (int small = 0; small < 3; ++small) {
            add_bubble(samples, random.between(600, 1500), random.between(0.1f, 0.3f),
                       start_seconds + random.between(0.01f, gulp_seconds));
        }
    }
    return finished(std::move(samples), 0.3f);
}

// One small cylinder, with its pipe half under water.
Samples putt(Random& random, int strokes) {
    constexpr float stroke_seconds = 0.1f;
    Samples samples;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const float start_seconds = stroke_seconds * static_cast<float>(stroke);
        add(samples, Slide{.from_hertz = 240,
                           .to_hertz = 110,
                           .slide_seconds = 0.015f,
                           .level = stroke % 2 == 0 ? 1 : 0.8f,
                           .swell_seconds = 0.003f,
                           .ring_seconds = 0.14f,
                           .start_seconds = start_seconds});
        add(samples,
            Noise{.hertz = 700,
                  .bend = 0.5f,
                  .narrowness = 2,
                  .level = 0.6f,
                  .swell_seconds = 0.002f,
                  .ring_seconds = 0.07f,
                  .start_seconds = start_seconds},
            random);
    }
    return finished(std::move(samples), 0.3f);
}

} // namespace

Samples synthesise_water(Cue cue) {
    Random random;
    if (cue == Cue::splash) {
        return splash(random);
    }
    return cue == Cue::glug ? glug(random, 4) : putt(random, 3);
}

Samples synthesise_water_loop(Cue cue) {
    Random random;
    return cue == Cue::glug ? looped(glug(random, 16), 1.6f) : looped(putt(random, 6), 0.6f);
}

} // namespace romp
