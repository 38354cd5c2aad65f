#include "audio/animal_cues.hpp"

#include "audio/cues.hpp"
#include "audio/throat.hpp"

namespace romp {
namespace {

// "Woof, woof": the jaw drops and shuts again, and the pitch follows it.
Samples bark(Random& random) {
    Samples samples;
    for (const auto& [start, pitch] : {std::pair{0.0f, 1.0f}, {0.23f, 0.93f}}) {
        add(samples,
            Utterance{.moments = {{0, 260 * pitch, 0, 380, 850},
                                  {0.025f, 470 * pitch, 1, 780, 1400},
                                  {0.08f, 400 * pitch, 0.75f, 680, 1200},
                                  {0.17f, 210 * pitch, 0, 340, 750}},
                      .start_seconds = start,
                      .rasp = 0.55f,
                      .breath = 0.3f},
            random);
    }
    return finished(std::move(samples), 0.6f);
}

// The lips open on a flat "a", which the larynx chops up nine times a second.
Samples baa(Random& random) {
    Samples samples;
    add(samples,
        Utterance{.moments = {{0, 250, 0, 280, 900},
                              {0.04f, 290, 0.5f, 350, 1200},
                              {0.09f, 335, 1, 850, 1750},
                              {0.55f, 315, 0.85f, 880, 1650},
                              {0.85f, 270, 0, 750, 1500}},
                  .quaver_hertz = 9,
                  .quaver = 0.045f,
                  .bleat = 0.65f,
                  .rasp = 0.16f},
        random);
    return finished(std::move(samples), 0.5f);
}

// A hum that swells, opens into "oo", and sags.
Samples moo(Random& random) {
    Samples samples;
    add(samples,
        Utterance{.moments = {{0, 98, 0, 210, 500},
                              {0.12f, 108, 0.35f, 230, 550},
                              {0.38f, 142, 0.9f, 400, 820},
                              {0.85f, 134, 1, 480, 880},
                              {1.1f, 112, 0.6f, 350, 720},
                              {1.3f, 92, 0, 250, 600}},
                  .quaver_hertz = 5,
                  .quaver = 0.008f,
                  .rasp = 0.08f,
                  .breath = 0.02f},
        random);
    return finished(std::move(samples), 0.6f);
}

// Two grunts through the nose, each sliding from "o" to "i".
Samples oink(Random& random) {
    Samples samples;
    for (const auto& [start, pitch] : {std::pair{0.0f, 1.0f}, {0.27f, 1.12f}}) {
        add(samples,
            Utterance{.moments = {{0, 85 * pitch, 0, 420, 800},
                                  {0.04f, 120 * pitch, 1, 560, 950},
                                  {0.13f, 250 * pitch, 0.8f, 460, 2000},
                                  {0.2f, 170 * pitch, 0, 300, 2200}},
                      .start_seconds = start,
                      .quaver_hertz = 38,
                      .bleat = 0.5f,
                      .rasp = 0.6f,
                      .breath = 0.15f},
            random);
    }
    return finished(std::move(samples), 0.55f);
}

// A squeal that tumbles down in shakes, and ends in a snort.
Samples neigh(Random& random) {
    Samples samples;
    add(samples,
        Utterance{.moments = {{0, 600, 0, 600, 1900},
                              {0.12f, 1080, 0.8f, 1000, 2200},
                              {0.35f, 920, 1, 900, 2000},
                              {0.7f, 560, 0.8f, 750, 1600},
                              {1.05f, 320, 0, 600, 1200}},
                  .quaver_hertz = 11,
                  .quaver = 0.11f,
                  .bleat = 0.6f,
                  .rasp = 0.25f,
                  .breath = 0.12f},
        random);
    add(samples,
        Utterance{.moments = {{0, 60, 0, 450, 1000}, {0.05f, 55, 0.5f, 450, 1000}, {0.28f, 40, 0}},
                  .start_seconds = 1.02f,
                  .quaver_hertz = 26,
                  .bleat = 0.9f,
                  .rasp = 0.8f,
                  .breath = 0.6f},
        random);
    return finished(std::move(samples), 0.45f);
}

// "Buk, buk, buk, b-gawk!"
Samples cluck(Random& random) {
    Samples samples;
    for (const float start : {0.0f, 0.14f, 0.28f}) {
        add(samples,
            Utterance{.moments = {{0, 300, 0, 450, 1000},
                                  {0.008f, 420, 0.8f, 750, 1300},
                                  {0.075f, 310, 0, 500, 1100}},
                      .start_seconds = start,
                      .rasp = 0.3f},
            random);
    }
    add(samples,
        Utterance{.moments = {{0, 430, 0, 600, 1200},
                              {0.035f, 760, 1, 950, 1700},
                              {0.16f, 720, 0.75f, 900, 1550},
                              {0.28f, 520, 0, 600, 1200}},
                  .start_seconds = 0.4f,
                  .rasp = 0.3f},
        random);
    return finished(std::move(samples), 0.45f);
}

// Two runs of tiny chirps, each higher than the last.
Samples chitter() {
    Samples samples;
    for (const float start : {0.0f, 0.24f}) {
        for (int chirp = 0; chirp < 5; ++chirp) {
            const auto count = static_cast<float>(chirp);
            const float hertz = 2000 + 170 * count + 900 * start;
            add(samples, Slide{.from_hertz = 0.7f * hertz,
                               .to_hertz = hertz,
                               .slide_seconds = 0.008f,
                               .swell_seconds = 0.005f,
                               .ring_seconds = 0.06f,
                               .start_seconds = start + 0.034f * count});
        }
    }
    return finished(std::move(samples), 0.25f);
}

// A squeezed toy: air goes out through the reed, and comes back in.
Samples squeak(Random& random) {
    Samples samples;
    add(samples,
        Utterance{.moments = {{0, 700, 0, 900, 2000},
                              {0.04f, 1050, 1, 1100, 2200},
                              {0.13f, 1200, 0.9f, 1200, 2400},
                              {0.17f, 1000, 0, 1100, 2200},
                              {0.22f, 950, 0.6f, 950, 1900},
                              {0.34f, 680, 0, 800, 1600}}},
        random);
    return finished(std::move(samples), 0.35f);
}

// "Come here!": a low note, and a swoop up to a longer one.
Samples whistle(Random& random) {
    Samples samples;
    for (const auto& [start, hertz, seconds] :
         {std::tuple{0.0f, 2 * note::g5, 0.3f}, {0.2f, 2 * note::c6, 0.75f}}) {
        add(samples, Slide{.from_hertz = 0.78f * hertz,
                           .to_hertz = hertz,
                           .slide_seconds = 0.03f,
                           .swell_seconds = 0.2f * seconds,
                           .ring_seconds = seconds,
                           .start_seconds = start,
                           .wobble = 0.012f,
                           .wobble_hertz = 28});
        add(samples,
            Noise{.hertz = hertz,
                  .narrowness = 8,
                  .level = 0.07f,
                  .swell_seconds = 0.05f,
                  .ring_seconds = seconds,
                  .start_seconds = start},
            random);
    }
    return finished(std::move(samples), 0.32f);
}

} // namespace

Samples synthesise_animal(Cue cue) {
    Random random;
    switch (cue) {
    case Cue::bark:
        return bark(random);
    case Cue::baa:
        return baa(random);
    case Cue::moo:
        return moo(random);
    case Cue::oink:
        return oink(random);
    case Cue::neigh:
        return neigh(random);
    case Cue::cluck:
        return cluck(random);
    case Cue::chitter:
        return chitter();
    case Cue::whistle:
        return whistle(random);
    default:
        return squeak(random);
    }
}

} // namespace romp
