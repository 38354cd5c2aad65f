#include "audio/matter_cues.hpp"

#include "audio/cues.hpp"

namespace romp {
namespace {

constexpr float loop_seconds = 3.7f;
/// Of a crackle or a sizzle that is asked for once.
constexpr float snatch_seconds = 1.2f;

/// Calls `grain(start_seconds, level)` for the bits of something that has broken. They come thick
/// and loud at first, and then thin out.
void scatter(Random& random, int count, float seconds, const auto& grain) {
    for (int bit = 0; bit < count; ++bit) {
        const float share = random.between(0.1f, 1);
        grain(seconds * share * share, random.between(0.4f, 1) * (1.1f - share));
    }
}

void add_thump(Samples& samples, float hertz, float level, float ring_seconds) {
    add(samples, Slide{.from_hertz = 2.5f * hertz,
                       .to_hertz = hertz,
                       .slide_seconds = 0.015f,
                       .level = level,
                       .ring_seconds = ring_seconds});
}

// A few fibres give, the plank snaps, and its splinters follow.
Samples crack(Random& random) {
    Samples samples;
    const auto snap = [&](float start_seconds, float level) {
        add(samples,
            Noise{.hertz = random.between(1500, 3200),
                  .narrowness = 1.2f,
                  .level = level,
                  .ring_seconds = 0.025f,
                  .start_seconds = start_seconds},
            random);
        add(samples, Partial{random.between(420, 1100), 0.6f * level, 0.06f, start_seconds});
    };
    snap(0, 0.4f);
    snap(0.013f, 0.55f);
    snap(0.03f, 1.4f);
    add(samples, Partial{210, 0.7f, 0.16f, 0.03f});
    add(samples, Partial{345, 0.5f, 0.11f, 0.03f});
    scatter(random, 16, 0.3f,
            [&](float start_seconds, float level) { snap(0.04f + start_seconds, 0.6f * level); });
    return finished(std::move(samples), 0.8f);
}

// A dull thud, then gravel running down over a rumble.
Samples crumble(Random& random) {
    Samples samples;
    add_thump(samples, 75, 1, 0.3f);
    add(samples,
        Noise{.hertz = 320,
              .bend = 0.4f,
              .level = 0.7f,
              .swell_seconds = 0.01f,
              .ring_seconds = 1.3f},
        random);
    scatter(random, 55, 0.9f, [&](float start_seconds, float level) {
        add(samples,
            Noise{.hertz = random.between(500, 1900),
                  .narrowness = 3,
                  .level = 0.8f * level,
                  .ring_seconds = 0.045f,
                  .start_seconds = start_seconds},
            random);
    });
    return finished(std::move(samples), 0.75f);
}

// A bright crash, and slivers that tinkle long after it.
Samples shatter(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 5200, .bend = 0.8f, .narrowness = 0.9f, .ring_seconds = 0.3f},
        random);
    add(samples, Partial{1350, 0.5f, 0.08f});
    scatter(random, 42, 0.85f, [&](float start_seconds, float level) {
        const float hertz = random.between(2600, 7000);
        add(samples, Partial{hertz, 0.45f * level, random.between(0.1f, 0.32f), start_seconds});
        add(samples, Partial{1.59f * hertz, 0.25f * level, 0.08f, start_seconds});
    });
    return finished(std::move(samples), 0.65f);
}

// A pot: its hollow pops, and the shards clink lower and shorter than glass does.
Samples smash(Random& random) {
    Samples samples;
    add_thump(samples, note::c4, 0.7f, 0.1f);
    add(samples, Noise{.hertz = 2600, .bend = 0.6f, .ring_seconds = 0.14f}, random);
    scatter(random, 22, 0.5f, [&](float start_seconds, float level) {
        const float hertz = random.between(1200, 3300);
        add(samples, Partial{hertz, 0.6f * level, random.between(0.05f, 0.11f), start_seconds});
        add(samples, Partial{2.3f * hertz, 0.3f * level, 0.04f, start_seconds});
    });
    return finished(std::move(samples), 0.75f);
}

// A dustbin lid. Each of a plate's modes has a twin that beats against it, and the dent bends it.
Samples clang(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 3000, .level = 0.9f, .ring_seconds = 0.05f}, random);
    add(samples,
        Slide{.from_hertz = 330, .to_hertz = note::c4, .level = 0.7f, .ring_seconds = 0.7f});
    for (const float ratio : {1.73f, 2.33f, 3.91f, 4.11f, 6.3f, 7.34f, 10.7f}) {
        const float ring_seconds = 2.1f / std::sqrt(ratio);
        add(samples, Partial{note::c4 * ratio, 0.45f / std::sqrt(ratio), ring_seconds});
        add(samples, Partial{note::c4 * ratio + random.between(4, 9), 0.3f / std::sqrt(ratio),
                             ring_seconds});
    }
    return finished(std::move(samples), 0.7f);
}

// A pop gun: a sharp cork, and a short echo off the fence.
Samples bang(Random& random) {
    Samples samples;
    add(samples, Noise{.hertz = 2800, .bend = 0.25f, .narrowness = 0.6f, .ring_seconds = 0.09f},
        random);
    add_thump(samples, note::c3, 1.1f, 0.16f);
    add(samples, Noise{.hertz = 700, .bend = 0.4f, .level = 0.3f, .ring_seconds = 0.4f}, random);
    add(samples,
        Noise{.hertz = 1100,
              .level = 0.1f,
              .swell_seconds = 0.005f,
              .ring_seconds = 0.2f,
              .start_seconds = 0.13f},
        random);
    return finished(std::move(samples), 0.85f);
}

void add_spit(Samples& samples, Random& random, float start_seconds, float level) {
    add(samples,
        Noise{.hertz = random.between(1200, 4800),
              .narrowness = 2,
              .level = level,
              .ring_seconds = random.between(0.006f, 0.03f),
              .start_seconds = start_seconds},
        random);
}

// "Whoomf": air rushes in and rises, and the first sparks spit.
Samples ignite(Random& random) {
    Samples samples;
    add(samples,
        Noise{.hertz = 130,
              .bend = 5,
              .narrowness = 1.3f,
              .swell_seconds = 0.11f,
              .ring_seconds = 0.7f},
        random);
    add(samples, Slide{.from_hertz = 60,
                       .to_hertz = 110,
                       .slide_seconds = 0.12f,
                       .level = 0.6f,
                       .swell_seconds = 0.08f,
                       .ring_seconds = 0.5f});
    scatter(random, 8, 0.5f, [&](float start_seconds, float level) {
        add_spit(samples, random, 0.15f + start_seconds, 0.7f * level);
    });
    return finished(std::move(samples), 0.55f);
}

/// Overlapping breaths of noise, each at a pitch of its own.
void add_bed(Samples& samples, Random& random, float seconds, Noise breath) {
    const Noise usual = breath;
    const auto count = static_cast<int>(seconds / usual.swell_seconds * 2);
    for (int index = 0; index < count; ++index) {
        breath.hertz = usual.hertz * random.between(0.75f, 1.3f);
        breath.level = usual.level * random.between(0.6f, 1);
        breath.start_seconds = seconds * static_cast<float>(index) / static_cast<float>(count);
        add(samples, breath, random);
    }
}

// Flames flutter low down, under many faint spits and a few loud ones.
Samples crackle(Random& random, float seconds) {
    Samples samples;
    add_bed(samples, random, seconds,
            {.hertz = 210, .level = 0.13f, .swell_seconds = 0.14f, .ring_seconds = 0.6f});
    for (int spit = 0; spit < static_cast<int>(34 * seconds); ++spit) {
        const float luck = random.between(0.35f, 1);
        add_spit(samples, random, random.between(0.01f, seconds), luck * luck * luck * luck);
    }
    return samples;
}

// A frying pan: a steady hiss, and tiny bubbles that burst in it.
Samples sizzle(Random& random, float seconds) {
    Samples samples;
    add_bed(samples, random, seconds,
            {.hertz = 5600,
             .narrowness = 1.2f,
             .level = 0.3f,
             .swell_seconds = 0.1f,
             .ring_seconds = 0.5f});
    for (int bubble = 0; bubble < static_cast<int>(90 * seconds); ++bubble) {
        add(samples, Partial{random.between(2500, 8000), random.between(0.05f, 0.4f), 0.008f,
                             random.between(0.01f, seconds)});
    }
    return samples;
}

Samples going_on(Cue cue, float seconds) {
    Random random;
    return cue == Cue::crackle ? finished(crackle(random, seconds), 0.45f)
                               : finished(sizzle(random, seconds), 0.2f);
}

} // namespace

Samples synthesise_matter(Cue cue) {
    Random random;
    switch (cue) {
    case Cue::crack:
        return crack(random);
    case Cue::crumble:
        return crumble(random);
    case Cue::shatter:
        return shatter(random);
    case Cue::smash:
        return smash(random);
    case Cue::clang:
        return clang(random);
    case Cue::bang:
        return bang(random);
    case Cue::ignite:
        return ignite(random);
    default:
        return going_on(cue, snatch_seconds);
    }
}

Samples synthesise_matter_loop(Cue cue) {
    return looped(going_on(cue, loop_seconds), loop_seconds);
}

} // namespace romp
