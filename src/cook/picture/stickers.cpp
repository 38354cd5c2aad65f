// `add_stickers`: small pictures, most of them white so that they can be any colour.
#include "base/colour.hpp"
#include "cook/picture/studio.hpp"

namespace romp::cook::picture {
namespace {

using format::Sticker;

constexpr int sticker_side = 24;

float to_line(Vec2 at, Vec2 from, Vec2 to) {
    return glm::distance(
        at, glm::mix(from, to,
                     progress(0, glm::dot(to - from, to - from), glm::dot(at - from, to - from))));
}

/// A cone with a round foot.
float to_drop(Vec2 at, Vec2 foot, float radius, Vec2 tip) {
    constexpr int steps = 12;
    float least = INFINITY;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        least = std::min(least, glm::distance(at, glm::mix(foot, tip, share)) -
                                    glm::mix(radius, 0.06f, share));
    }
    return least;
}

/// How far outside it a point is. It fills a square from -1 to 1, with Y up.
float to_sticker(Sticker sticker, Vec2 at) {
    const Vec2 folded{std::abs(at.x), at.y};
    switch (sticker) {
    case Sticker::star: {
        const Vec2 middle{0, -0.07f};
        float least = INFINITY;
        for (int point = 0; point < 5; ++point) {
            const float angle = 0.4f * pi * static_cast<float>(point);
            least = std::min(least, to_drop(at, middle, 0.4f,
                                            middle + 0.82f * Vec2(sine(angle), cosine(angle))));
        }
        return least - 0.02f;
    }
    case Sticker::heart:
        return to_drop(folded, {0.38f, 0.3f}, 0.45f, {0, -0.74f});
    case Sticker::arrow:
        return std::min(to_line(at, {0, 0.62f}, {0, -0.6f}),
                        to_line(folded, {0, -0.62f}, {0.5f, -0.1f})) -
               0.2f;
    case Sticker::ring:
        return std::abs(glm::length(at) - 0.66f) - 0.17f;
    case Sticker::cross:
        return to_line(glm::abs(at), {}, Vec2(0.56f)) - 0.22f;
    case Sticker::tick:
        return std::min(to_line(at, {-0.62f, -0.05f}, {-0.2f, -0.52f}),
                        to_line(at, {-0.2f, -0.52f}, {0.62f, 0.55f})) -
               0.2f;
    case Sticker::drop:
        return to_drop(at, {0, -0.28f}, 0.54f, {0, 0.76f});
    default:
        return glm::length(at) - 0.82f;
    }
}

Vec4 sticker_colour(Sticker sticker, Vec2 at) {
    constexpr float rim = 0.15f;
    const Vec3 ink = rgb(0x4a2f1e);
    const float radius = glm::length(at);
    switch (sticker) {
    case Sticker::shadow:
        return {Vec3(linear_from_srgb(0.5f * eased(1, 0.45f, radius))), radius < 0.95f};
    case Sticker::puff:
        return {Vec3(glm::mix(1.0f, 0.7f, eased(0.6f, 1.3f, glm::distance(at, {-0.25f, 0.3f})))),
                radius < 0.97f};
    case Sticker::twinkle:
        return {Vec3(1), std::pow(std::abs(at.x), 0.62f) + std::pow(std::abs(at.y), 0.62f) < 1.05f};
    case Sticker::corners:
        return {Vec3(linear_from_srgb(0.515f)), radius < 1.02f};
    case Sticker::button:
        return {glm::mix(ink, rgb(0x8fd0ff),
                         eased(0.2f, 0.08f, to_line(glm::abs(at), {}, Vec2(0.38f)))),
                radius < 1};
    case Sticker::clock: {
        const float to_hands = std::min(to_line(at, {}, {0, 0.52f}), to_line(at, {}, {0.38f, 0}));
        return {glm::mix(ink, Vec3(1), eased(0.08f, 0.18f, std::min(to_hands, 0.97f - radius))),
                radius < 1};
    }
    default:
        const float outside = to_sticker(sticker, at);
        // Its lower right edge is in shade, as if it were plump.
        const float lit = glm::mix(
            0.62f, 1.0f, eased(0.03f, -0.05f, to_sticker(sticker, at + Vec2(0.1f, -0.15f))));
        return {glm::mix(Vec3(lit), Vec3(0.06f), eased(-0.04f, 0.05f, outside)), outside < rim};
    }
}

} // namespace

void add_stickers(Studio& studio) {
    for (auto&& [number, texture] : std::views::enumerate(studio.part().stickers)) {
        const auto sticker = static_cast<Sticker>(number);
        const int side = sticker == Sticker::corners  ? 12
                         : sticker > Sticker::corners ? 16
                                                      : sticker_side;
        const Image picture = painted(side, side, [&](Vec2 at) {
            return sticker_colour(sticker, ((at + 0.5f) / static_cast<float>(side) * 2.0f - 1.0f) *
                                               Vec2(1, -1));
        });
        texture = studio.video.add(quantised(picture, Indexed::few_colours));
    }
}

} // namespace romp::cook::picture
