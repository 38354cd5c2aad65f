#include "assets/toys/fastenings.hpp"

#include "assets/toys/workshop.hpp"

namespace romp {

using namespace sculpt;
using namespace paints;
using workshop::model_of;

ModelRef rope_twist_model() {
    // It is sculpted at the length it is drawn, and then squashed, so that its shading is right.
    constexpr float length = 8;
    const auto twist = [](int sides) {
        Piece all;
        float angle = 0;
        for (const std::uint32_t colour : {oak, hemp, hemp}) {
            all.add(cord(workshop::helix(0.5f, length, 1, sides / 4 + 1), 0.6f, sides / 8 + 2)
                        .turn(turn_by_yaw(angle += 2 * pi / 3))
                        .paint(rgb(colour)));
        }
        return all.scale({1, 1 / length, 1});
    };
    return model_of(twist, matt());
}

ModelRef knot_model() {
    const auto knot = [](int sides) {
        const Piece loop = torus(0.3f, 0.2f, sides / 2, sides / 4).turn(turn_about(x_axis, 0.6f));
        return Piece().add_around(loop, 3).paint(rgb(hemp));
    };
    return model_of(knot, matt());
}

ModelRef glue_blob_model() {
    const auto blob = [](int sides) {
        const Piece lobe = capsule({}, {0, 0.14f, 0.36f}, 0.27f, 0.14f, sides / 3);
        return ellipsoid(Vec3(0.36f), sides / 2)
            .add_around(lobe, 5)
            .add_around(Piece(lobe).scale({1, -1.6f, -0.8f}), 3)
            .paint(rgb(lime));
    };
    return model_of(blob, {.roughness = 0.18f});
}

ModelRef pin_model() {
    const auto pin = [](int sides) {
        Piece half = disc(0.2f, 0.26f, 0.05f, sides / 2).move({0, 0.27f, 0}).paint(rgb(yellow));
        half.add(ellipsoid(Vec3(0.15f), sides / 2).move({0, 0.48f, 0}).paint(rgb(red)));
        return disc(0.2f, 0.26f, 0.05f, sides / 2).paint(rgb(gold)).add_around(half, 2, x_axis);
    };
    return model_of(pin, gloss());
}

ModelRef rod_model() {
    return model_of([](int sides) { return lathe({{1, 0}, {1, 1}}, sides / 4 + 2); }, gloss());
}

ModelRef drop_model() {
    return model_of([](int sides) { return ellipsoid(Vec3(0.5f), sides / 3 + 2); }, gloss());
}

} // namespace romp
