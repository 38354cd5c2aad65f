// `add_heavens`: the clouds, the sun or the moon, and the stars.
#include "base/random.hpp"
#include "cook/picture/studio.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float distance = 100;
    int clouds = 15;
    int stars = 130;
    int sectors = 8;
} heavens_tuning;

/// Balls on a flat base, bluer underneath.
Indexed cloud_picture(std::uint64_t seed) {
    constexpr int balls = 6;
    Random random(seed);
    std::vector<Vec3> puffs;
    for (int ball = 0; ball < balls; ++ball) {
        const float along = (static_cast<float>(ball) + 0.5f) / balls;
        const float radius = (2.5f + 8 * sine(pi * along)) * random.between(0.72f, 1.05f);
        puffs.emplace_back(2 + 60 * along, 22 - 0.9f * radius, radius);
    }
    const auto colour_at = [&](Vec2 at) {
        float depth = -1;
        for (const Vec3 puff : puffs) {
            depth = std::max(depth, puff.z - glm::distance(at, Vec2(puff)));
        }
        return Vec4(glm::mix(Vec3(1), Vec3(0.72f, 0.8f, 0.95f), eased(11, 23, at.y)),
                    depth > 0 && at.y < 22);
    };
    return quantised(painted(64, 23, colour_at), Indexed::few_colours);
}

Indexed disc_picture(bool is_moon) {
    constexpr int side = 28;
    const auto colour_at = [is_moon](Vec2 texel) {
        const Vec2 at = (texel + 0.5f) / float{side} * 2.0f - 1.0f;
        Vec3 colour = is_moon ? Vec3(0.95f, 0.9f, 0.68f)
                              : glm::mix(Vec3(1, 1, 0.9f), Vec3(1, 0.9f, 0.5f),
                                         eased(0.6f, 1, glm::length(at)));
        for (const Vec3 crater :
             {Vec3(-0.35f, -0.35f, 0.27f), Vec3(0.4f, -0.1f, 0.19f), Vec3(-0.05f, 0.45f, 0.22f)}) {
            colour *= is_moon && glm::distance(at, Vec2(crater)) < crater.z ? 0.74f : 1.0f;
        }
        return Vec4(colour, glm::length(at) < 1);
    };
    return quantised(painted(side, side, colour_at), Indexed::few_colours);
}

} // namespace

void add_heavens(Studio& studio) {
    const Atmosphere::Dome& sky = studio.lighting.mood().sky;
    std::vector<std::vector<format::Cutout>> sectors(heavens_tuning.sectors);
    std::vector<Bounds> boxes(sectors.size());
    // What is added first is in front.
    const auto add = [&](float yaw, float height, const format::Texture& texture, float half_width,
                         Vec3 light) {
        const Vec3 place =
            turn_by_yaw(yaw) * Vec3(0, sine(height), cosine(height)) * heavens_tuning.distance;
        const auto sector = static_cast<std::size_t>(glm::fract(yaw / (2 * pi)) * 0.9999f *
                                                     static_cast<float>(sectors.size()));
        boxes[sector].add(Bounds{place - half_width, place + half_width});
        sectors[sector].push_back(
            {triple_of(place), texture, studio.lighting.tint_of(light, 0.75f),
             static_cast<std::uint16_t>(in_units(half_width)),
             static_cast<std::uint16_t>(in_units(half_width) * texture.height / texture.width)});
    };
    Random random(3);
    for (int cloud = 0; cloud < heavens_tuning.clouds && sky.puffs > 0; ++cloud) {
        const float yaw = 2 * pi * (static_cast<float>(cloud) + random.between(0, 0.6f)) /
                          static_cast<float>(heavens_tuning.clouds);
        const float height =
            from_degrees(random.between(5.5f, 8) + static_cast<float>(cloud % 3 * 4));
        add(yaw, height, studio.video.add(cloud_picture(cloud % 4)),
            sky.puffs * random.between(7, 11.5f), 1.15f * sky.clouds);
    }
    // As on a PC, it is painted lower than it shines from.
    const Vec3 sun = glm::normalize(studio.lighting.to_sun() * Vec3(1, 0.2f, 1));
    if (sky.disc != Vec3() && sky.cover < 0.6f && sun.y > 0) {
        add(yaw_of(sun), sun.y + 0.03f, studio.video.add(disc_picture(sky.moon > 0.5f)), 5.5f,
            1.6f * sky.disc);
    }
    const format::Texture& twinkle =
        studio.part().stickers.at(std::to_underlying(format::Sticker::puff));
    for (int star = 0;
         static_cast<float>(star) < sky.stars * static_cast<float>(heavens_tuning.stars); ++star) {
        add(golden_angle * static_cast<float>(star), random.between(0.06f, 0.7f), twinkle, 0.25f,
            Vec3(0.9f, 0.95f, 1.1f) * random.between(0.3f, 1.2f));
    }
    std::vector<format::Chunk> chunks;
    for (const auto& [cutouts, box] : std::views::zip(sectors, boxes)) {
        if (!cutouts.empty()) {
            chunks.push_back(
                {triple_of(box.centre()), in_units(glm::length(box.size()) / 2),
                 studio.add(std::vector{format::Detail{INT32_MAX, {}, studio.add(cutouts)}})});
        }
    }
    studio.part().heavens = studio.add(chunks);
}

} // namespace romp::cook::picture
