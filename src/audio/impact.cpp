#include "audio/impact.hpp"

#include "base/math.hpp"

#include <array>
#include <cmath>

namespace romp {
namespace {

constexpr float crate_metres = 0.8f;

/// How a crate-sized thing sounds when struck at an everyday speed.
struct Timbre {
    float hertz;                 ///< Of the lowest mode.
    std::array<float, 7> ratios; ///< Of each mode to the lowest.
    float ring_seconds;          ///< Of the lowest mode.
    float damping;               ///< A mode rings for less time by its ratio to this power.
    float brightness;            ///< The ratio above which modes are weak.
    Noise contact;
    int crumbs;     ///< Small bits that patter after the blow.
    float loudness; ///< Evens out how loud the substances seem.
};

// clang-format off
constexpr auto timbres = std::to_array<Timbre>({
    // Wood: the panels of a box, warm and short.
    {190, {1, 1.58f, 2.31f, 3.17f, 4.42f, 6.05f, 8.9f}, 0.26f, 0.6f, 3.2f,
     {.hertz = 1500, .narrowness = 1.2f, .level = 0.8f, .ring_seconds = 0.03f}, 0, 1},
    // Stone: a dry clack, with grit.
    {620, {1, 1.37f, 1.83f, 2.29f, 2.94f, 3.71f, 4.6f}, 0.075f, 0.4f, 3.5f,
     {.hertz = 3000, .narrowness = 1, .level = 1.8f, .ring_seconds = 0.04f}, 4, 0.9f},
    // Metal: pairs of close modes beat against each other, as in a bell.
    {310, {1, 1.012f, 2.32f, 2.345f, 4.25f, 6.63f, 9.38f}, 1.3f, 0.3f, 6,
     {.hertz = 4000, .narrowness = 1.5f, .level = 0.8f, .ring_seconds = 0.015f}, 0, 0.65f},
    // Glass: high, pure and far apart.
    {1450, {1, 1.007f, 2.42f, 3.1f, 4.46f, 5.7f, 7.1f}, 0.55f, 0.55f, 3.5f,
     {.hertz = 5500, .narrowness = 1.5f, .level = 0.4f, .ring_seconds = 0.008f}, 0, 0.55f},
    // Rubber: a round boom, with the faint ping of the air in a ball.
    {105, {1, 2.02f, 3.21f, 4.33f, 5.43f, 6.5f, 7.6f}, 0.34f, 0.35f, 1.3f,
     {.hertz = 450, .narrowness = 1, .level = 0.15f, .swell_seconds = 0.003f}, 0, 1},
    // Dirt: a thud that is nearly all noise.
    {85, {1, 1.4f, 1.9f, 2.5f, 3.2f, 4.1f, 5.3f}, 0.085f, 0.5f, 1.8f,
     {.hertz = 330, .bend = 0.5f, .narrowness = 0.8f, .level = 2.2f, .swell_seconds = 0.003f,
      .ring_seconds = 0.12f}, 6, 0.85f},
    // Plastic: a thin, hollow tock.
    {390, {1, 1.71f, 2.14f, 2.97f, 3.62f, 4.8f, 6.3f}, 0.13f, 0.35f, 3.6f,
     {.hertz = 2300, .narrowness = 2.5f, .level = 0.9f, .ring_seconds = 0.02f}, 0, 0.8f},
    // Ceramic: a clink, lower and shorter than glass.
    {880, {1, 1.02f, 2.71f, 2.78f, 5.1f, 6.3f, 8.2f}, 0.24f, 0.5f, 4,
     {.hertz = 4200, .narrowness = 1.5f, .level = 0.7f, .ring_seconds = 0.01f}, 0, 0.65f},
    // Ice: a hard tick that dies at once, with chips.
    {1050, {1, 1.52f, 2.08f, 2.66f, 3.4f, 4.3f, 5.5f}, 0.11f, 0.45f, 4,
     {.hertz = 5000, .narrowness = 1, .level = 1.2f, .ring_seconds = 0.025f}, 3, 0.75f},
    // Straw: a rustle, with hardly a note in it.
    {120, {1, 1.3f, 1.8f, 2.4f, 3.1f, 3.9f, 5}, 0.05f, 0.5f, 1.5f,
     {.hertz = 2600, .bend = 0.7f, .narrowness = 0.6f, .level = 2.4f, .swell_seconds = 0.008f,
      .ring_seconds = 0.14f}, 7, 0.6f},
    // Cloth: a muffled flump.
    {95, {1, 1.45f, 2, 2.6f, 3.3f, 4.2f, 5.2f}, 0.07f, 0.6f, 1.3f,
     {.hertz = 650, .bend = 0.6f, .narrowness = 0.7f, .level = 2, .swell_seconds = 0.01f,
      .ring_seconds = 0.1f}, 0, 0.65f},
});
// clang-format on
static_assert(timbres.size() == substance_names.size());

const Timbre& timbre_of(Substance substance) {
    return timbres[static_cast<std::size_t>(substance)];
}

/// A faster blow is a shorter one, and so wakes higher modes.
float sharpness(float speed) {
    return std::pow(std::clamp(speed, 0.3f, 20.0f) / 4, 0.4f);
}

} // namespace

// True to physics it would be one over the size, but then only a few sizes would be heard on a
// laptop's speakers.
float impact_pitch(float size) {
    return std::pow(crate_metres / std::clamp(size, 0.08f, 5.0f), 0.55f);
}

float impact_level(const Knock& impact) {
    constexpr float half_level_speed = 3.5f;
    const float speed = std::max(impact.speed, 0.0f);
    return timbre_of(impact.substance).loudness * speed / (speed + half_level_speed);
}

std::vector<Partial> modes_of(Substance substance) {
    const Timbre& timbre = timbre_of(substance);
    std::vector<Partial> modes;
    for (const float ratio : timbre.ratios) {
        const float above = ratio / timbre.brightness;
        modes.push_back({timbre.hertz * ratio, 1 / (1 + above * above),
                         timbre.ring_seconds / std::pow(ratio, timbre.damping)});
    }
    return modes;
}

float contact_hertz(Substance substance) {
    return timbre_of(substance).contact.hertz;
}

Samples synthesise(const Knock& impact, std::uint64_t seed) {
    const Timbre& timbre = timbre_of(impact.substance);
    const float pitch = impact_pitch(impact.size);
    const float sharp = sharpness(impact.speed);
    const float ring_seconds = timbre.ring_seconds / std::sqrt(pitch);
    Random random(seed);
    Samples samples;
    for (const float ratio : timbre.ratios) {
        const float above = ratio / (timbre.brightness * sharp);
        const float woken = ratio == 1 ? 1 : random.between(0.45f, 0.9f);
        add(samples, Partial{.hertz = timbre.hertz * pitch * ratio,
                             .level = woken / (1 + above * above),
                             .ring_seconds = ring_seconds / std::pow(ratio, timbre.damping)});
    }
    Noise contact = timbre.contact;
    contact.hertz *= std::sqrt(pitch * sharp);
    contact.level *= sharp;
    add(samples, contact, random);
    for (int crumb = 0; crumb < timbre.crumbs; ++crumb) {
        add(samples,
            Noise{.hertz = contact.hertz * random.between(1.5f, 4),
                  .narrowness = 2,
                  .level = contact.level * random.between(0.015f, 0.04f),
                  .ring_seconds = 0.015f,
                  .start_seconds = random.between(0.015f, 0.09f)},
            random);
    }
    return finished(std::move(samples), impact_level(impact));
}

} // namespace romp
