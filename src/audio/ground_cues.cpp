#include "audio/ground_cues.hpp"

#include "audio/impact.hpp"

namespace romp {
namespace {

/// What one touch of a foot sounds like.
struct Tread {
    Noise scuff;
    Partial body;  ///< The floor's own note,
    Partial upper; ///< and another above it.
    int grains;    ///< Blades, stones or drops.
    float grain_hertz;
    float grain_level;
    float peak;
};

// In the order of `Underfoot`.
// clang-format off
constexpr auto treads = std::to_array<Tread>({
    // Grass swishes.
    {{.hertz = 3200, .narrowness = 0.7f, .level = 0.6f, .swell_seconds = 0.02f, .ring_seconds = 0.13f},
     {90, 0.5f, 0.08f}, {170, 0.2f, 0.05f}, 5, 5000, 0.3f, 0.12f},
    // Earth thuds.
    {{.hertz = 420, .bend = 0.6f, .swell_seconds = 0.004f, .ring_seconds = 0.1f},
     {100, 0.9f, 0.09f}, {190, 0.3f, 0.05f}, 3, 1800, 0.12f, 0.2f},
    // Sand crunches.
    {{.hertz = 1500, .level = 0.5f, .swell_seconds = 0.03f, .ring_seconds = 0.18f},
     {110, 0.3f, 0.06f}, {210, 0.1f, 0.05f}, 22, 2400, 0.8f, 0.17f},
    // Stone clicks.
    {{.hertz = 2600, .narrowness = 1.3f, .level = 1.6f, .ring_seconds = 0.035f},
     {520, 0.5f, 0.04f}, {1250, 0.4f, 0.03f}, 2, 4500, 0.15f, 0.26f},
    // Boards are hollow.
    {{.hertz = 1300, .narrowness = 1.5f, .level = 1.2f, .ring_seconds = 0.04f},
     {165, 1, 0.16f}, {390, 0.7f, 0.11f}, 0, 0, 0, 0.28f},
    // A metal plate rings.
    {{.hertz = 3500, .narrowness = 1.5f, .level = 0.9f, .ring_seconds = 0.03f},
     {410, 0.8f, 0.45f}, {1370, 0.7f, 0.35f}, 0, 0, 0, 0.24f},
    // Ice and glass tick.
    {{.hertz = 5500, .narrowness = 2, .level = 1.2f, .ring_seconds = 0.02f},
     {1500, 0.5f, 0.07f}, {3400, 0.5f, 0.05f}, 3, 6000, 0.3f, 0.18f},
    // Carpet is hardly heard.
    {{.hertz = 260, .swell_seconds = 0.012f, .ring_seconds = 0.08f},
     {80, 0.8f, 0.07f}, {140, 0.2f, 0.05f}, 0, 0, 0, 0.11f},
    // Straw rustles and snaps.
    {{.hertz = 2800, .narrowness = 0.6f, .level = 0.5f, .swell_seconds = 0.03f, .ring_seconds = 0.22f},
     {95, 0.2f, 0.05f}, {180, 0.1f, 0.05f}, 12, 4200, 1.3f, 0.17f},
    // Water sloshes.
    {{.hertz = 800, .bend = 3, .narrowness = 1.8f, .swell_seconds = 0.04f, .ring_seconds = 0.28f},
     {330, 0.4f, 0.1f}, {740, 0.3f, 0.08f}, 9, 2000, 0.5f, 0.24f},
});
// clang-format on
static_assert(treads.size() == underfoot_count);

constexpr float rubbing_seconds = 0.9f;

/// Noise that is smooth below `hertz`, and comes in lumps about `lumps_a_second`.
Samples roughness(Random& random, float hertz, float lumps_a_second) {
    Samples samples(static_cast<std::size_t>(rubbing_seconds * sample_rate));
    const float follow = std::min(2 * std::numbers::pi_v<float> * hertz / sample_rate, 0.7f);
    float smooth = 0;
    float smoother = 0;
    float lump = 0;
    for (float& sample : samples) {
        lump = random.chance(lumps_a_second / sample_rate) ? random.between(0.5f, 1.5f)
                                                           : lump * 0.997f;
        smooth += follow * (random.between(-1, 1) * (0.6f + lump) - smooth);
        smoother += follow * (smooth - smoother);
        sample = smoother;
    }
    return samples;
}

/// The filter goes on round the loop until what it started with has died away, so there is no seam.
void add_shaken(Samples& loop, const Samples& shaking, const Partial& mode) {
    const double ring_seconds = std::min(mode.ring_seconds, 0.15f);
    const double angle = 2 * std::numbers::pi * mode.hertz / sample_rate;
    const double fade = std::pow(0.001, 1 / (ring_seconds * sample_rate));
    const double push = 2 * fade * std::cos(angle);
    const double gain = mode.level * std::sin(angle) * std::sqrt(1 - fade * fade);
    const auto lead_in = static_cast<std::size_t>(ring_seconds * sample_rate);
    double now = 0;
    double before = 0;
    const auto shake = [&](float by) {
        before = std::exchange(now, push * now - fade * fade * before + by);
        return static_cast<float>(gain * now);
    };
    for (const float by : std::span(shaking).last(lead_in)) {
        shake(by);
    }
    for (std::size_t at = 0; at < loop.size(); ++at) {
        loop[at] += shake(shaking[at]);
    }
}

Samples rubbed(Substance substance, const Samples& shaking, const Partial& contact, float peak) {
    Samples loop(shaking.size());
    add_shaken(loop, shaking, contact);
    for (const Partial& mode : modes_of(substance)) {
        add_shaken(loop, shaking, mode);
    }
    const float scale = peak / peak_of(loop);
    for (float& sample : loop) {
        sample *= scale;
    }
    return loop;
}

} // namespace

Samples synthesise_step(Underfoot ground, std::uint64_t seed) {
    const Tread& tread = treads.at(std::to_underlying(ground));
    Random random(seed);
    Samples samples;
    const float toe_seconds = random.between(0.05f, 0.08f);
    for (const auto& [start, level] : {std::pair{0.0f, 1.0f}, {toe_seconds, 0.45f}}) {
        Noise scuff = tread.scuff;
        scuff.hertz *= random.between(0.85f, 1.15f);
        scuff.level *= level;
        scuff.start_seconds = start;
        add(samples, scuff, random);
        for (const Partial& mode : {tread.body, tread.upper}) {
            add(samples, Partial{mode.hertz * random.between(0.94f, 1.06f), mode.level * level,
                                 mode.ring_seconds, start});
        }
    }
    for (int grain = 0; grain < tread.grains; ++grain) {
        add(samples,
            Noise{.hertz = tread.grain_hertz * random.between(0.6f, 1.4f),
                  .narrowness = 3,
                  .level = tread.grain_level * random.between(0.3f, 1),
                  .ring_seconds = 0.015f,
                  .start_seconds = random.between(0.005f, 0.15f)},
            random);
    }
    return finished(std::move(samples), tread.peak);
}

// What rolls bridges the finest roughness, so it rumbles.
Samples synthesise_rolling(Substance substance) {
    Random random;
    const float lowest = modes_of(substance).front().hertz;
    return rubbed(substance, roughness(random, 0.7f * lowest, 14), {110, 0.8f, 0.03f}, 0.32f);
}

// What slides feels every grain, so it hisses.
Samples synthesise_scraping(Substance substance) {
    Random random;
    const float hiss = contact_hertz(substance);
    return rubbed(substance, roughness(random, 2 * hiss, 70), {hiss, 2.5f, 2.5f / hiss}, 0.3f);
}

} // namespace romp
