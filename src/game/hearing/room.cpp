#include "game/hearing/room.hpp"

#include "base/random.hpp"

namespace romp {
namespace {

constexpr struct {
    float reach = 80;
    int bounces = 16;
    int bounces_to_be_enclosed = 3;
    /// The share of its energy that a sound loses to each metre of air.
    Bands air{0.0001f, 0.001f, 0.006f};
    float most_absorption = 0.9f;
    /// The distance of the "sound nearby".
    float nearby = 2;
} room_tuning;

/// -ln(1 - share), by its series, since the C library's logarithm differs between machines.
float loss_of(float share) {
    const float ratio = share / (2 - share);
    float sum = 0;
    float power = ratio;
    for (int odd = 1; odd < 48; odd += 2) {
        sum += power / static_cast<float>(odd);
        power *= power > 1e-9f ? ratio * ratio : 0;
    }
    return 2 * sum;
}

Vec3 on_sphere(float height, float angle) {
    const float across = std::sqrt(std::max(1 - height * height, 0.0f));
    return {across * cosine(angle), height, across * sine(angle)};
}

/// By Lambert's law, under which rays come to meet every surface in proportion to its area.
Vec3 scattered(Vec3 normal, Random& random) {
    const float height = random.between(-1, 1);
    return normalized_or(normal + on_sphere(height, random.between(-pi, pi)), normal);
}

} // namespace

Bands MeasuredRoom::decay() const {
    constexpr float sixty_decibels = 6 * std::numbers::ln10_v<float>;
    Bands seconds;
    for (int band = 0; band < 3; ++band) {
        const float loss = loss_of(std::min(absorption[band], room_tuning.most_absorption)) +
                           room_tuning.air[band] * free_path;
        seconds[band] = sixty_decibels * free_path / (speed_of_sound * loss);
    }
    return seconds;
}

// In a diffuse field the ratio of the energies is 16 pi r^2 (1 - a) / (S a). It is kept below 1, or
// a small hard room would drown its own sounds.
float MeasuredRoom::wetness() const {
    const float near = room_tuning.nearby;
    const float reflected = 16 * pi * near * near * (1 - absorption.y);
    const float absorbed = 6 * size() * size() * absorption.y;
    return reflected > 0 ? enclosure * std::sqrt(reflected / (reflected + absorbed)) : 0;
}

MeasuredRoom blend(const MeasuredRoom& from, const MeasuredRoom& to, float amount) {
    return {glm::mix(from.free_path, to.free_path, amount),
            glm::mix(from.absorption, to.absorption, amount),
            glm::mix(from.enclosure, to.enclosure, amount)};
}

MeasuredRoom measure_room(const SoundRays& rays, Vec3 point, int paths, std::uint64_t seed) {
    Random random(seed);
    const float twist = random.between(-pi, pi);
    Bands absorbed{0};
    float meetings = 0;
    float travelled = 0;
    float legs = 0;
    float enclosed = 0;
    for (int path = 0; path < paths; ++path) {
        const auto turn = static_cast<float>(path);
        Ray ray{point, on_sphere(1 - (2 * turn + 1) / static_cast<float>(paths),
                                 wrap_angle(twist + golden_angle * turn))};
        for (int bounce = 0; bounce < room_tuning.bounces; ++bounce) {
            const std::optional<Touch> touch = rays.cast(ray, room_tuning.reach);
            // It has been squeezed into a corner, and says nothing about the room.
            if (touch && touch->distance == 0) {
                enclosed += bounce < room_tuning.bounces_to_be_enclosed ? 1.0f : 0.0f;
                break;
            }
            meetings += 1;
            absorbed += touch ? absorption_of(rays.substance_at(*touch)) : Bands(1);
            if (!touch) {
                break;
            }
            // The first leg starts in mid-air, so it isn't a whole one.
            if (bounce > 0) {
                travelled += touch->distance + SoundRays::skin;
                legs += 1;
            }
            enclosed += bounce + 1 == room_tuning.bounces_to_be_enclosed ? 1.0f : 0.0f;
            ray = {touch->point + touch->normal * SoundRays::skin,
                   scattered(touch->normal, random)};
        }
    }
    if (legs == 0) {
        return {};
    }
    return {travelled / legs, absorbed / meetings, enclosed / static_cast<float>(paths)};
}

bool is_roofed(const SoundRays& rays, Vec3 point) {
    return std::ranges::all_of(std::array{Vec3(0, 1, 0), Vec3(0.28f, 0.96f, 0)}, [&](Vec3 up) {
        return rays.cast({point, up}, room_tuning.reach).has_value();
    });
}

} // namespace romp
