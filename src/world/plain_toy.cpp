#include "world/plain_toy.hpp"

#include "assets/toys/workshop.hpp"

namespace romp {
namespace {

using namespace sculpt;

/// A big round thing needs more sides than a small one, to look as round.
int sides_for(const Solid& solid, int usual) {
    constexpr float usual_radius = 1.5f;
    constexpr float most_times = 4;
    const float times = std::clamp(std::ceil(solid.half_size.x / usual_radius), 1.0f, most_times);
    return solid.kind == Solid::Kind::box ? usual : usual * static_cast<int>(times);
}

Piece lump_of(const Solid& solid, int usual_sides) {
    const int sides = sides_for(solid, usual_sides);
    const Vec3 half = solid.half_size;
    const float thinnest = std::min({half.x, half.y, half.z});
    const float bevel = std::min(std::max(solid.rounding, 0.04f), 0.9f * thinnest);
    switch (solid.kind) {
    case Solid::Kind::sphere:
        return ellipsoid(Vec3(half.x), sides);
    case Solid::Kind::capsule:
        return capsule(y_axis * (half.x - half.y), y_axis * (half.y - half.x), half.x, half.x,
                       sides);
    case Solid::Kind::cylinder:
        return disc(half.x, 2 * half.y, bevel, sides);
    case Solid::Kind::hull:
        return bevelled_hull(solid.points, 0.02f);
    default:
        return rounded_box(2.0f * half, bevel, sides / 2);
    }
}

} // namespace

Toy plain_toy(std::span<const Block::Part> parts) {
    const auto whole = [&](int sides) {
        Piece all;
        for (const auto& [solid, colour] : parts) {
            all.add(lump_of(solid, sides).transform(solid.pose.matrix()).paint(colour));
        }
        return all;
    };
    return {.parts = {{workshop::model_of(whole)}}};
}

} // namespace romp
