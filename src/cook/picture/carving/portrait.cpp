// `portray`.
#include "assets/atmosphere.hpp"
#include "cook/picture/carving/carving.hpp"

namespace romp::cook::picture {
namespace {

constexpr int rays_across = 3;
/// Less than half, so that what is thin doesn't vanish.
constexpr float least_cover = 0.4f;

Portrait take_portrait(const Sculpture& sculpture, float pitch, int longest_side) {
    const Quat turn = turn_about(x_axis, -pitch);
    const Bounds seen = sculpture.bounds().transformed(Pose{{}, glm::conjugate(turn)}.matrix());
    const Vec2 size = seen.size();
    const glm::ivec2 pixels = glm::max(
        glm::round(size / std::max(size.x, size.y) * static_cast<float>(longest_side)), 2.0f);
    const TriangleTree tree(sculpture.triangles());
    const Atmosphere day;
    const Vec3 to_sun = glm::normalize(Vec3(-0.5f, 0.7f, 0.55f));
    const Image picture = painted(pixels.x, pixels.y, [&](Vec2 at) {
        Vec4 sum{};
        for (int ray = 0; ray < rays_across * rays_across; ++ray) {
            const Vec2 share =
                (at + (Vec2(glm::ivec2(ray % rays_across, ray / rays_across)) + 0.5f) /
                          float{rays_across}) /
                Vec2(pixels);
            const Vec3 from{seen.low.x + share.x * size.x, seen.high.y - share.y * size.y,
                            seen.high.z + 1};
            if (const auto hit = tree.cast({turn * from, turn * -z_axis}, INFINITY,
                                           TriangleTree::Sides::front)) {
                const Sculpture::Spot spot = sculpture.at(hit->triangle, hit->shares);
                const Vec3 light =
                    glm::mix(day.ambient.below, day.ambient.above, 0.5f + 0.5f * spot.normal.y) +
                    0.85f * day.sun.colour * std::max(glm::dot(spot.normal, to_sun), 0.0f);
                sum += Vec4(spot.colour * light, 1);
            }
        }
        return sum.w < least_cover * rays_across * rays_across ? Vec4() : sum / sum.w;
    });
    return {quantised(picture, Indexed::few_colours), sculpture.bounds().centre(), size};
}

} // namespace

Portrait portray(const Sculpture& sculpture, float pitch, int longest_side, Larder& larder) {
    return from_larder(larder, "portraits",
                       hash_of_all(std::array{pitch}, sculpture.hash() + longest_side),
                       [&] { return take_portrait(sculpture, pitch, longest_side); });
}

} // namespace romp::cook::picture
