#include "game/water/waves.hpp"

#include "physics/physics.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

struct WaveKind {
    float length;    ///< Metres.
    float veer;      ///< Degrees from the heading.
    float steepness; ///< Beside the others'.
};

/// No length is a multiple of another, so the sea never repeats.
constexpr std::array<WaveKind, 8> wave_kinds{{{34, 4, 1.5f},
                                              {22.3f, -17, 1.4f},
                                              {14.3f, 23, 1.3f},
                                              {9.1f, -8, 1.1f},
                                              {5.9f, 36, 0.9f},
                                              {3.7f, -41, 0.7f},
                                              {2.41f, 14, 0.6f},
                                              {1.53f, -63, 0.5f}}};

constexpr struct {
    /// The steepness that the wind raises, as amplitude times wave number, comes ever nearer to
    /// this. All eight add up to less than 1, past which a crest would loop.
    float steepest = 0.125f;
    float half_steep_wind = 5;
    /// Longer waves than this hardly rise: metres, and more for each m/s of wind.
    float longest = 3;
    float longest_per_wind = 1.6f;
    /// A crest is at most this share of the depth, and runs this far up a beach.
    float crest_share = 0.55f;
    float swash = 0.25f;
    int newton_steps = 3;
} wave_tuning;

/// Of the waves, at one point of the still sea.
struct Swaying {
    Vec3 shift{};
    glm::mat2 stretch{1}; ///< How a step along the still sea moves the point, as seen from above.
    Vec2 slope{};
    Vec3 flow{};
};

} // namespace

float Waves::Wave::phase_at(Vec2 rest, double seconds) const {
    constexpr double turn = 2 * std::numbers::pi;
    const double phase =
        number * glm::dot(glm::dvec2(way), glm::dvec2(rest)) - rate * seconds + offset;
    return static_cast<float>(phase - turn * std::floor(phase / turn + 0.5));
}

Waves::Waves(const Sea& sea) : sea_(sea) {
    const float steepness =
        wave_tuning.steepest * sea.wind / (sea.wind + wave_tuning.half_steep_wind);
    const float longest = wave_tuning.longest + wave_tuning.longest_per_wind * sea.wind;
    float offset = 0;
    for (const auto& [wave, kind] : std::views::zip(waves_, wave_kinds)) {
        const float yaw = from_degrees(sea.heading + kind.veer);
        const float number = 2 * pi / kind.length;
        const float excess = kind.length * kind.length / (longest * longest);
        wave = {.way = {sine(yaw), cosine(yaw)},
                .number = number,
                .rate = std::sqrt(gravity * number),
                .amplitude = steepness * kind.steepness / number / (1 + excess * excess),
                .offset = offset += golden_angle};
        tallest_ += wave.amplitude;
    }
}

Vec2 Waves::shelter() const {
    const float rate = wave_tuning.crest_share / std::max(tallest_, 0.01f);
    return {(sea_.level + wave_tuning.swash) * rate, rate};
}

float Waves::shelter_at(const Landscape& land, Vec2 rest) const {
    const Vec2 corner = glm::floor(rest / shoal_metres);
    const Vec2 part = rest / shoal_metres - corner;
    const auto along = [&](float row) {
        return glm::mix(ground_at(land, (corner + Vec2(0, row)) * shoal_metres).height,
                        ground_at(land, (corner + Vec2(1, row)) * shoal_metres).height, part.x);
    };
    const float ground = glm::mix(along(0), along(1), part.y);
    return std::clamp(shelter().x - shelter().y * ground, 0.0f, 1.0f);
}

WaterSpot Waves::at(const Landscape& land, Vec3 point, double seconds, float length) const {
    if (tallest_ == 0) {
        return {sea_.level};
    }
    const float depth = std::max(sea_.level - point.y, 0.0f);
    const auto swaying_at = [&](Vec2 rest, float shelter) {
        Swaying sum;
        for (const Wave& wave : waves_) {
            const float spanned = wave.number * length;
            const float height = wave.amplitude * shelter / (1 + spanned * spanned / 24);
            const float phase = wave.phase_at(rest, seconds);
            const float up = height * cosine(phase);
            const float back = height * sine(phase);
            const Vec2 way = wave.way * sea_.choppiness;
            sum.shift += at_height(-way * back, up);
            sum.stretch -= glm::outerProduct(way, wave.way) * (wave.number * up);
            sum.slope -= wave.way * (wave.number * back);
            // The first terms of an exponential: the motion dies away with depth.
            const float down = wave.number * depth;
            sum.flow += at_height(way * up, back) * (wave.rate / (1 + down + down * down / 2));
        }
        return sum;
    };
    // The waves move the water sideways too, so Newton's method finds which of it is over here.
    Vec2 rest = from_above(point);
    float shelter = shelter_at(land, rest);
    Swaying swaying = swaying_at(rest, shelter);
    for (int step = 0; step < wave_tuning.newton_steps; ++step) {
        const Vec2 miss = rest + from_above(swaying.shift) - from_above(point);
        if (glm::dot(miss, miss) < 1e-5f) {
            break;
        }
        rest -= glm::inverse(swaying.stretch) * miss;
        shelter = shelter < 1 ? shelter_at(land, rest) : 1;
        swaying = swaying_at(rest, shelter);
    }
    return {sea_.level + swaying.shift.y, glm::inverse(swaying.stretch) * swaying.slope,
            swaying.flow, shelter == 0};
}

} // namespace romp
