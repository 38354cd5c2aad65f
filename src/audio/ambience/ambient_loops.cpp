#include "audio/ambience/ambient_loops.hpp"

#include "base/math.hpp"

namespace romp {
namespace {

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// Noise between two pitches, which swells and sinks a whole number of times.
struct Wash {
    float low_hertz = 100;
    float high_hertz = 1000;
    float level = 1;
    float swells = 2;
    float depth = 0.5f;
};

/// It runs a little past `seconds`, fading out as its start fades in.
void add(Samples& samples, const Wash& wash, float seconds, Random& random) {
    const std::size_t length = samples_in(seconds);
    const std::size_t overlap = samples_in(0.25f);
    samples.resize(std::max(samples.size(), length + overlap));
    const float quick = std::min(2 * pi * wash.high_hertz / sample_rate, 0.9f);
    const float slow = 2 * pi * wash.low_hertz / sample_rate;
    Vec3 poles{};
    float gain = 0;
    for (std::size_t at = 0; at < length + overlap; ++at) {
        if (at % 64 == 0) {
            const float phase = 2 * pi * static_cast<float>(at) / static_cast<float>(length);
            const float swell =
                0.6f * sine(wash.swells * phase) + 0.4f * sine((2 * wash.swells + 1) * phase + 1);
            const auto from_an_end =
                static_cast<float>(std::min({at, length + overlap - at, overlap}));
            gain = wash.level * (1 + wash.depth * swell) *
                   std::sqrt(from_an_end / static_cast<float>(overlap) / quick);
        }
        poles.x += quick * (random.between(-1, 1) - poles.x);
        poles.y += quick * (poles.x - poles.y);
        poles.z += slow * (poles.y - poles.z);
        samples[at] += gain * (poles.y - poles.z);
    }
}

void add_birds(Samples& samples, float seconds, Random& random) {
    constexpr int songs = 7;
    for (int song = 0; song < songs; ++song) {
        float time = seconds * (static_cast<float>(song) + random.between(0, 0.5f)) / songs;
        const float pitch = random.between(2300, 4200);
        const float bend = random.chance(0.5f) ? 1.3f : 0.75f;
        const float gap = random.between(0.09f, 0.2f);
        const float level = random.between(0.3f, 1);
        for (int note = 2 + random.below(4); note > 0; --note) {
            const float from = pitch * random.between(0.92f, 1.08f);
            add(samples,
                Slide{from, from * bend, 0.04f, level, 0.012f, 1.4f * gap, time, 0.03f, 45});
            time += gap;
        }
    }
}

void add_crickets(Samples& samples, float seconds, Random& random) {
    for (const auto& [hertz, chirps] : {std::pair(4300.0f, 13), {4750.0f, 17}, {3900.0f, 7}}) {
        for (int chirp = 0; chirp < chirps; ++chirp) {
            const float start = seconds * (static_cast<float>(chirp) + random.between(0, 0.15f)) /
                                static_cast<float>(chirps);
            for (const float pulse : {0.0f, 0.035f, 0.07f}) {
                add(samples, Slide{hertz, hertz, 0.05f, 10 / static_cast<float>(chirps), 0.006f,
                                   0.05f, start + pulse});
            }
        }
    }
}

void add_rain(Samples& samples, float seconds, Random& random) {
    add(samples, Wash{900, 6000, 1, 1, 0.08f}, seconds, random);
    add(samples, Wash{150, 700, 0.35f, 2, 0.15f}, seconds, random);
    for (int drop = 0; drop < static_cast<int>(45 * seconds); ++drop) {
        add(samples, Partial{random.between(1200, 5000), random.between(0.2f, 1.3f), 0.012f,
                             random.between(0, seconds)});
    }
}

void add_thunder(Samples& samples, float seconds, Random& random) {
    for (const float clap : {0.42f * seconds, 0.9f * seconds}) {
        for (const float echo : {0.0f, 0.35f, 0.9f, 1.6f}) {
            add(samples,
                Noise{random.between(70, 150), 0.5f, 0.8f, 1 / (1 + echo), 0.08f + 0.2f * echo,
                      3.5f, clap + echo},
                random);
        }
    }
}

void add_drips(Samples& samples, float seconds, Random& random) {
    add(samples, Wash{30, 110, 0.1f, 1, 0.3f}, seconds, random);
    for (int drip = 0; drip < 8; ++drip) {
        const float start = random.between(0, seconds);
        const float pitch = random.between(600, 1300);
        for (const float echo : {0.0f, 0.19f, 0.43f, 0.71f}) {
            add(samples, Slide{pitch, 1.8f * pitch, 0.03f, 0.1f / (0.1f + echo), 0.002f,
                               0.14f + 0.3f * echo, start + echo});
        }
    }
}

void add_crowd(Samples& samples, float seconds, Random& random) {
    add(samples, Wash{250, 700, 1, 2, 0.3f}, seconds, random);
    add(samples, Wash{900, 1600, 0.5f, 5, 0.4f}, seconds, random);
    for (int shout = 0; shout < 14; ++shout) {
        add(samples,
            Noise{random.between(450, 1100), random.between(0.8f, 1.3f), 7, 0.6f, 0.15f, 0.8f,
                  random.between(0, seconds)},
            random);
    }
}

void add_breeze(Samples& samples, float seconds, Random& random) {
    add(samples, Wash{80, 380, 1, 1, 0.7f}, seconds, random);
    add(samples, Wash{700, 1800, 0.18f, 2, 0.9f}, seconds, random);
}

struct AmbientRecipe {
    void (*add)(Samples&, float, Random&);
    /// No two are as long, so that a mix of them doesn't repeat.
    float seconds;
    float peak;
};

constexpr std::array<AmbientRecipe, ambient_names.size()> ambient_recipes{{{add_birds, 13, 0.12f},
                                                                           {add_breeze, 9, 0.2f},
                                                                           {add_crickets, 7, 0.06f},
                                                                           {add_rain, 5, 0.22f},
                                                                           {add_thunder, 18, 0.5f},
                                                                           {add_drips, 11, 0.16f},
                                                                           {add_crowd, 8, 0.16f}}};

} // namespace

Samples synthesise_ambient(Ambient kind) {
    const AmbientRecipe& recipe = ambient_recipes.at(std::to_underlying(kind));
    const std::size_t length = samples_in(recipe.seconds);
    Samples samples(length);
    Random random;
    recipe.add(samples, recipe.seconds, random);
    // What rings on past the end is laid over the start.
    for (std::size_t late = length; late < samples.size(); ++late) {
        samples[late % length] += samples[late];
    }
    samples.resize(length);
    const float gain = recipe.peak / peak_of(samples);
    for (float& sample : samples) {
        sample *= gain;
    }
    return samples;
}

} // namespace romp
