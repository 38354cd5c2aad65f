#include "screens/effects/outpouring.hpp"

#include "base/random.hpp"

namespace romp {
namespace {

struct OutpouringTuning {
    /// A box with this much skin has particles of the usual size. It is a crate's.
    float usual_area = 3.2f;
    Vec2 box_scales{0.3f, 1.8f};
    /// The usual number of particles covers this much skin.
    float covered_area = 1.5f;
    float most_crowding = 10;
    float faintest_scale = 0.5f;

    // A stretch ends when its source has strayed from it by any of these.
    float stray_metres = 0.05f;
    float stray_share = 0.06f;
    float stray_alignment = 0.99f;
    /// Or has lasted this long, so that old ones can be dropped.
    double longest_stretch = 10;

    float lighting_seconds = 0.25f;
    float light_height = 0.5f;
};

constexpr OutpouringTuning outpouring_tuning;

/// Its top and its sides.
float skin_of(Vec3 box) {
    return 5.0f / 3 * (box.x * box.y + box.y * box.z + box.z * box.x);
}

float box_scale(Vec3 box) {
    const Vec2 range = outpouring_tuning.box_scales;
    return box == Vec3() ? 1
                         : std::clamp(std::sqrt(skin_of(box) / outpouring_tuning.usual_area),
                                      range.x, range.y);
}

/// How many times the usual number of particles it gives.
float crowding_of(const EffectSource& source) {
    const float scale = box_scale(source.box);
    return source.strength *
           std::clamp(skin_of(source.box) / (scale * scale * outpouring_tuning.covered_area), 1.0f,
                      outpouring_tuning.most_crowding);
}

std::uint32_t particles_in(double count) {
    return static_cast<std::uint32_t>(std::clamp<double>(count, 0, Spray::most_particles));
}

/// From 0 to 1. Its waves share no period, so it never seems to repeat.
float flicker_at(double seconds) {
    const auto wave = [&](double hertz) {
        return sine(2 * pi * static_cast<float>(std::fmod(hertz * seconds, 1)));
    };
    return 0.5f + 0.22f * wave(2.3) + 0.17f * wave(5.9) + 0.11f * wave(9.7);
}

} // namespace

float scale_of(const EffectSource& source) {
    return source.size * box_scale(source.box) *
           glm::mix(outpouring_tuning.faintest_scale, 1.0f, source.strength);
}

void Outpouring::end_at(double seconds) {
    end = seconds;
    over = end + std::max(effect->longest_seconds() * std::max(std::sqrt(scale_of(source)), 1.0f),
                          outpouring_tuning.lighting_seconds);
}

Vec3 Outpouring::position_at(double seconds) const {
    return source.position + velocity * static_cast<float>(std::clamp(seconds, begin, end) - begin);
}

bool Outpouring::passes_for(const EffectSource& now, double seconds) const {
    const OutpouringTuning& tuning = outpouring_tuning;
    const Vec3 expected = source.position + velocity * static_cast<float>(seconds - begin);
    return seconds - begin < tuning.longest_stretch &&
           glm::distance(expected, now.position) < tuning.stray_metres &&
           glm::distance(source.box, now.box) < tuning.stray_metres &&
           std::abs(source.strength - now.strength) < tuning.stray_share &&
           std::abs(source.size - now.size) < tuning.stray_share * source.size &&
           glm::distance(source.tint.value_or(Vec3(-1)), now.tint.value_or(Vec3(-1))) <
               tuning.stray_share &&
           glm::dot(source.direction, now.direction) > tuning.stray_alignment &&
           std::abs(glm::dot(source.turn, now.turn)) > tuning.stray_alignment;
}

void Outpouring::add_sprays(std::vector<Spray>& sprays, double seconds) const {
    const float scale = scale_of(source);
    const float slowness = std::sqrt(scale);
    const float crowding = crowding_of(source);
    const double age = seconds - begin + head_start;
    Random random(seed);
    for (const Effect::Layer& layer : effect->layers) {
        Spray spray{.style = &layer,
                    .age = static_cast<float>(age),
                    .seed = random.next(),
                    .position = source.position,
                    .velocity = velocity,
                    .direction = source.direction,
                    .box = source.box,
                    .turn = source.turn,
                    .size = scale,
                    .wind = wind,
                    .tint = source.tint};
        // Rounding by chance gives the right number on average, however short the stretches are.
        const double chance = random.between(0, 1);
        const double longest = layer.longest_seconds() * slowness;
        if (is_burst()) {
            spray.count = age < longest ? particles_in(layer.count * crowding + chance) : 0;
        } else if (const double rate = layer.rate * crowding / slowness; rate > 0) {
            // Particle n is born at (n + chance) / rate.
            const double first = std::max(std::ceil((age - longest) * rate - chance), 0.0);
            const double born = (first + chance) / rate;
            spray.count =
                particles_in(std::ceil(std::min(age, end - begin) * rate - chance) - first);
            spray.first = static_cast<std::uint32_t>(static_cast<std::uint64_t>(first));
            spray.age = static_cast<float>(age - born);
            spray.interval = static_cast<float>(1 / rate);
            spray.position = position_at(begin + born);
        }
        if (spray.count > 0) {
            sprays.push_back(spray);
        }
    }
}

std::optional<Light> Outpouring::light_at(double seconds) const {
    if (!effect->light || (is_followed && seconds > end)) {
        return {};
    }
    const Effect::Lamp& lamp = *effect->light;
    const float since_end = static_cast<float>(seconds - end) + head_start;
    const float lighting = outpouring_tuning.lighting_seconds;
    const float share = is_burst()
                            ? progress(lamp.seconds, 0, since_end)
                            : progress(0, lighting, static_cast<float>(seconds - flowing_since)) *
                                  progress(lighting, 0, since_end);
    if (share == 0) {
        return {};
    }
    const float scale = scale_of(source);
    const float flicker = 1 - lamp.flicker * flicker_at(seconds + 7 * flowing_since);
    const float height = outpouring_tuning.light_height * scale + glm::length(source.box) / 4;
    return Light{position_at(seconds) + y_axis * height, lamp.reach * scale,
                 lamp.colour * (lamp.brightness * source.strength * share * flicker)};
}

} // namespace romp
