#include "matter/heat.hpp"

namespace romp {
namespace {

float softening_point(const Stuff& stuff) {
    return stuff.melts_at < Stuff::never ? stuff.melts_at : heat_tuning.torch_softens_at;
}

float reach_toward(float upward, float downwind, float bulk) {
    const float stretch = 1 + heat_tuning.reach_overhead * std::max(upward, 0.0f) +
                          heat_tuning.reach_downwind * downwind;
    return heat_tuning.reach * std::min(std::sqrt(bulk), 1.0f) *
           std::clamp(stretch, 0.3f, heat_tuning.farthest);
}

} // namespace

Warmth::Change Warmth::advance(const Stuff& stuff, float bulk, float seconds) {
    const float before = molten;
    const float pace = seconds / std::sqrt(bulk);
    if (burning) {
        temperature = heat_tuning.flame;
        burnt = std::min(burnt + pace / stuff.burn_seconds, 1.0f);
        burning = burnt < 1;
        if (!burning) {
            temperature = heat_tuning.radiant;
        }
        return burning ? Change::none : Change::burnt_out;
    }
    if (torched) {
        const float soft = softening_point(stuff);
        temperature =
            std::min(std::max(temperature, heat_tuning.air) + 1.2f * soft * seconds, soft);
        molten += temperature == soft ? pace / heat_tuning.torch_seconds : 0;
    } else {
        if (temperature > stuff.melts_at && molten < 1) {
            const float latent = heat_tuning.latent * bulk;
            const float spent = std::min(temperature - stuff.melts_at,
                                         latent * seconds / heat_tuning.quickest_melt);
            molten += spent / latent;
            temperature -= spent;
        }
        temperature += (heat_tuning.air - temperature) * heat_tuning.cooling * seconds;
        if (temperature >= stuff.burns_at && burnt < 1 && molten == 0) {
            burning = true;
            return Change::caught_fire;
        }
    }
    molten = std::min(molten, 1.0f);
    // Flames warm it only now and then, so it stays soft until it has cooled a good way.
    melting =
        molten < 1 && (torched || molten > before ||
                       (melting && temperature > glm::mix(heat_tuning.air, stuff.melts_at, 0.9f)));
    torched &= molten < 1;
    return molten == 1 && before < 1 ? Change::melted : Change::none;
}

void Warmth::warm(float source_temperature, float exposure, const Stuff& stuff, float seconds) {
    // What is heavy is slow to warm.
    const float quickness = std::clamp(Stuff().weight / stuff.weight, 0.25f, 1.0f);
    const float rise = std::max(source_temperature - temperature, 0.0f);
    temperature += rise * exposure * heat_tuning.warming * seconds *
                   (stuff.melts_at < source_temperature ? 1 : quickness);
}

void Warmth::quench() {
    *this = {.burnt = burnt, .molten = molten};
}

float Warmth::flames() const {
    return burning ? glm::mix(0.35f, 1.0f, progress(0, 0.1f, burnt)) *
                         glm::mix(1.0f, 0.25f, progress(0.7f, 1, burnt))
                   : 0;
}

float Warmth::glow(const Stuff& stuff) const {
    constexpr float too_cool_to_glow = 100;
    if (burnt > 0) {
        return progress(250, heat_tuning.flame, temperature) * progress(0.15f, 0.7f, burnt);
    }
    constexpr float red_hot = 500;
    constexpr float white_hot = 1200;
    const bool glows_first = stuff.melts_at > red_hot && stuff.melts_at < white_hot;
    const float soft = torched || molten > 0 || glows_first ? softening_point(stuff) : white_hot;
    return soft < too_cool_to_glow ? 0 : progress(0.4f * soft, soft, temperature);
}

float Warmth::slump() const {
    return std::max(molten, progress(heat_tuning.stands_for, 1, burnt));
}

float exposure_to(float gap, Vec3 way, float bulk, Vec3 wind) {
    return progress(reach_toward(way.y, glm::dot(way, wind), bulk), 0, gap) * std::min(bulk, 1.0f);
}

float reach_of_heat(float bulk, Vec3 wind) {
    return reach_toward(1, glm::length(wind), bulk);
}

float bulk_of(Vec3 size) {
    constexpr float crate_side = 0.8f;
    return std::clamp((size.x + size.y + size.z) / (3 * crate_side), 0.15f, 3.0f);
}

} // namespace romp
