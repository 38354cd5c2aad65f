#include "game/goo/spill.hpp"

namespace romp {
namespace {

constexpr float places_across = 65'535;
constexpr float degrees_in_a_step = 8;

} // namespace

Spill::Spill(std::span<const fluid::Drop> drops) {
    for (const fluid::Drop& drop : drops) {
        bounds_.add(Bounds{drop.position, drop.position + fluid::spacing});
    }
    const Vec3 scale = places_across / bounds_.size();
    drops_.reserve(drops.size());
    for (const fluid::Drop& drop : drops) {
        const float steps = std::clamp(drop.temperature / degrees_in_a_step, 0.0f, 255.0f);
        drops_.push_back({glm::u16vec3((drop.position - bounds_.low) * scale), drop.tint,
                          drop.liquid, static_cast<std::uint8_t>(steps),
                          static_cast<std::uint8_t>(drop.neighbours & 0x7f), drop.has_set()});
    }
}

std::vector<fluid::Drop> Spill::drops() const {
    std::vector<fluid::Drop> drops;
    drops.reserve(drops_.size());
    for (const Packed& drop : drops_) {
        drops.push_back(
            {.position = bounds_.low + Vec3(drop.place) * bounds_.size() / places_across,
             .temperature = static_cast<float>(drop.temperature) * degrees_in_a_step,
             .tint = drop.tint,
             .liquid = drop.liquid,
             .hold = drop.has_set,
             .neighbours = drop.neighbours});
    }
    return drops;
}

} // namespace romp
