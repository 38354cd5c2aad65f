#include "game/hearing/linings.hpp"

namespace romp {
namespace {

constexpr float usual_thickness = 0.1f;

struct Lining {
    Bands absorption;
    Muffling wall; ///< At `usual_thickness`.
};

constexpr auto linings = std::to_array<Lining>({
    {{0.15f, 0.10f, 0.12f}, {0.55f, 0.12f}}, // wood
    {{0.03f, 0.04f, 0.06f}, {0.20f, 0.01f}}, // stone
    {{0.05f, 0.04f, 0.04f}, {0.28f, 0.08f}}, // metal
    {{0.18f, 0.05f, 0.03f}, {0.40f, 0.30f}}, // glass
    {{0.08f, 0.20f, 0.30f}, {0.30f, 0.02f}}, // rubber
    {{0.15f, 0.40f, 0.60f}, {0.25f, 0.01f}}, // dirt
    {{0.08f, 0.06f, 0.06f}, {0.60f, 0.25f}}, // plastic
    {{0.02f, 0.02f, 0.03f}, {0.28f, 0.05f}}, // ceramic
    {{0.02f, 0.02f, 0.03f}, {0.35f, 0.10f}}, // ice
    {{0.30f, 0.65f, 0.80f}, {0.75f, 0.15f}}, // straw
    {{0.20f, 0.45f, 0.65f}, {0.70f, 0.10f}}, // cloth
});
static_assert(linings.size() == substance_names.size());

} // namespace

Bands absorption_of(Substance substance) {
    return linings.at(std::to_underlying(substance)).absorption;
}

// The mass law takes 6 dB for each doubling. This takes half of that.
Muffling muffling_of(Substance substance, float thickness) {
    const Muffling usual = linings.at(std::to_underlying(substance)).wall;
    const float thinness = std::sqrt(usual_thickness / std::clamp(thickness, 0.03f, 1.0f));
    return {std::min(usual.gain * thinness, 0.9f), std::min(usual.treble * thinness, 1.0f)};
}

} // namespace romp
