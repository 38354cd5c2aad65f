#include "assets/toys/person_face.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/person_head.hpp"
#include "assets/toys/physique.hpp"

namespace romp {
namespace {

using namespace sculpt;

constexpr std::uint32_t face_ink = 0x2a1a17;
constexpr std::uint32_t throat = 0x6e1f24;

/// Bends a flat feature to the curve of the head.
Piece wrapped(Piece piece) {
    return piece.bend([](Vec3 at) {
        return at - z_axis * ((at.x * at.x + at.y * at.y) / (2 * person_head_radius));
    });
}

/// A line of paint through `path(t)`, for t from -1 to 1.
Piece stroke(float thickness, int steps, const std::function<Vec2(float)>& path) {
    Piece line;
    const auto at = [&](int step) {
        return Vec3(path(2 * static_cast<float>(step) / static_cast<float>(steps) - 1), 0);
    };
    for (int step = 0; step < steps; ++step) {
        line.add(capsule(at(step), at(step + 1), thickness, thickness, 5));
    }
    return line;
}

/// `left_one` at the left eye, `raised` degrees above it, and its mirror image at the right.
Piece at_eyes(const PersonFace::Layout& layout, Piece left_one, float raised) {
    Piece both = on_head(wrapped(left_one.scale(Vec3(layout.eye_size))), layout.eye_left,
                         layout.eye_up + raised * layout.eye_size);
    return both.add(Piece(both).scale({-1, 1, 1}));
}

ModelRef feature(const Piece& piece, const Material& material = paints::matt()) {
    return finish({piece.part(material)});
}

ModelRef at_mouth(const PersonFace::Layout& layout, Piece piece) {
    if (layout.mouth_size == 0) {
        return nullptr;
    }
    Piece placed = on_head(wrapped(piece.scale(Vec3(layout.mouth_size))), 0, layout.mouth_up);
    return feature(placed.transform(layout.muzzle));
}

Piece pupils(const PersonFace::Layout& layout) {
    Piece pupil = ellipsoid({0.033f, 0.042f, 0.011f}, 12).paint(rgb(face_ink)).move({0, 0, 0.011f});
    pupil.add(ellipsoid({0.011f, 0.012f, 0.005f}, 6).move({-0.011f, 0.017f, 0.02f}));
    pupil = wrapped(pupil.scale(Vec3(layout.eye_size)));
    return on_head(pupil, layout.eye_left - 1.5f, layout.eye_up - 0.5f)
        .add(on_head(pupil, 1.5f - layout.eye_left, layout.eye_up - 0.5f));
}

Piece grin() {
    const auto flat_on_top = [](Vec3 at) {
        return Vec3(at.x, at.y > 0 ? at.y * 0.15f : at.y, at.z);
    };
    Piece all = ellipsoid({0.07f, 0.062f, 0.008f}, 16).bend(flat_on_top).paint(rgb(throat));
    all.add(ellipsoid({0.036f, 0.018f, 0.007f}, 10).paint(rgb(0xf2707a)).move({0, -0.04f, 0.004f}));
    all.add(ellipsoid({0.048f, 0.011f, 0.006f}, 10).move({0, -0.003f, 0.005f}));
    return all.move({0, 0.016f, 0.001f});
}

Pose eye(const PersonFace::Layout& layout, float side) {
    const Quat turn = turn_by_yaw(from_degrees(side * layout.eye_left)) *
                      turn_about(x_axis, from_degrees(-layout.eye_up));
    return {turn * z_axis * (person_head_radius + 0.012f * layout.eye_size), turn};
}

} // namespace

PersonFace PersonFace::make(const Layout& layout) {
    const auto at_both_eyes = [&](const Piece& left_one, float raised = 0) {
        return at_eyes(layout, left_one, raised);
    };
    const auto mouth = [&](const Piece& piece) { return at_mouth(layout, piece); };
    const Vec3 dark = rgb(face_ink);
    const auto arch = [](float wide, float high, float slope = 0) {
        return [=](float t) { return Vec2(wide * t, high * (0.5f - t * t) + slope * t); };
    };
    const auto chevron = [](float t) { return Vec2(0.065f * std::abs(t) - 0.032f, 0.034f * t); };
    const auto coil = [](float t) {
        const float angle = (t + 1) * 1.75f * pi;
        return Vec2(cosine(angle), sine(angle)) * (0.004f + 0.018f * (t + 1));
    };
    const auto wave = [](float t) { return Vec2(0.058f * t, 0.011f * sine(t * 2 * pi)); };
    return {
        .whites = feature(at_both_eyes(ellipsoid({0.05f, 0.061f, 0.014f}, 14))),
        .pupils = feature(romp::pupils(layout), paints::gloss()),
        .shut_eyes =
            feature(at_both_eyes(stroke(0.009f, 5, arch(0.042f, -0.018f)).paint(dark), -2)),
        .screwed_up_eyes = feature(at_both_eyes(stroke(0.011f, 2, chevron).paint(dark))),
        .spiral = feature(stroke(0.0062f, 18, coil).scale(Vec3(layout.eye_size)).paint(dark)),
        .eyes = {eye(layout, 1), eye(layout, -1)},
        .calm_brows = feature(at_both_eyes(stroke(0.0095f, 4, arch(0.034f, 0.012f)), 20.5f)),
        .worried_brows = feature(at_both_eyes(stroke(0.0095f, 4, arch(0.034f, 0, -0.015f)), 21)),
        .smile = mouth(stroke(0.0095f, 7, arch(0.058f, -0.028f)).paint(rgb(throat))),
        .grin = mouth(romp::grin()),
        .oh =
            mouth(ellipsoid({0.034f, 0.042f, 0.009f}, 12).paint(rgb(throat)).move({0, -0.008f, 0})),
        .wobble = mouth(stroke(0.009f, 10, wave).paint(rgb(throat)))};
}

} // namespace romp
