#include "assets/toys/workshop.hpp"

#include <cmath>

namespace romp::workshop {

using namespace sculpt;

ModelRef model_of(const std::function<Piece(int)>& make, const Material& material, int joints) {
    return finish({make(32).part(material)}, {make(12).part(material)}, joints);
}

Quat facing_forward() {
    return turn_about(x_axis, pi / 2);
}

Mat4 pivoted(Vec3 pivot, Quat turn, Vec3 scale) {
    return Pose{pivot, turn}.matrix(scale) * Pose{-pivot}.matrix();
}

float twang(float seconds) {
    return seconds < 1.5f ? std::exp(-5 * seconds) * cosine(22 * seconds) : 0;
}

Piece badge_star(float radius, float height) {
    const Vec3 tip = y_axis * radius;
    const Vec3 notch = turn_about(z_axis, pi / 5) * tip * 0.5f;
    const Vec3 peak = z_axis * height;
    const Piece point =
        polygon({peak, tip, notch}).add(polygon({peak, notch * Vec3(-1, 1, 1), tip}));
    return Piece().add_around(point, 5, z_axis);
}

Piece stud(float radius) {
    return lathe({{radius, 0}, {0.7f * radius, 0.5f * radius}, {0, 0.7f * radius}}, 8)
        .turn(facing_forward());
}

Piece painted_arrow(float length, float width) {
    constexpr float thickness = 0.024f;
    const float tip = length / 2;
    const float neck = tip - 0.62f * width;
    const float shaft = 0.21f * width;
    return slab({{-width / 2, neck}, {width / 2, neck}, {0, tip}}, thickness, 0.008f)
        .add(slab({{-shaft, -tip}, {shaft, -tip}, {shaft, neck + 0.02f}, {-shaft, neck + 0.02f}},
                  thickness - 0.002f, 0.008f))
        .turn(facing_forward());
}

std::vector<Vec3> helix(float radius, float height, float turns, int sides) {
    const int steps = static_cast<int>(turns * static_cast<float>(sides));
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        points.push_back(turn_by_yaw(2 * pi * turns * along) * Vec3(0, height * along, radius));
    }
    return points;
}

} // namespace romp::workshop
