// The animal for a creature that has only proportions. What it grows depends on them: wings on two
// legs, feelers on six or eight, little horns on a long neck, and floppy ears on a long, low body.
#include "assets/animals/kinds.hpp"

namespace romp::animals {

using namespace sculpt;

namespace {

void add_dapples(Carving& it) {
    const float back = it.half_length();
    const int count = std::min(static_cast<int>(7 + 6 * back), 40);
    for (int spot = 0; spot < count; ++spot) {
        const auto index = static_cast<float>(spot);
        const float z = (back + 0.45f) * (2 * (index + 0.5f) / static_cast<float>(count) - 1);
        const float round = 0.62f * wrap_angle(index * golden_angle);
        const Vec3 near = turn_about(z_axis, round) * Vec3(0, 0.9f, z);
        const Vec2 size(0.28f + 0.06f * sine(4 * index));
        it.markings.add(it.on_trunk(it.patch({near, size, 0.06f}, back)));
    }
}

/// Tufts down the back of the neck, and spots up its sides.
void dress_long_neck(Carving& it) {
    const float thick = it.neck_radius();
    const float foot = -0.25f * it.girth();
    const int count = std::min(static_cast<int>(it.neck_length() / thick), 24);
    for (int step = 1; step <= count; ++step) {
        const float y = it.neck_length() * static_cast<float>(step) / static_cast<float>(count + 1);
        const float radius = glm::mix(std::max(thick, 0.68f * it.girth()), thick,
                                      progress(foot, it.neck_length(), y));
        Piece marks = it.ball({0, y, -radius}, Vec3(0.22f, 0.7f, 0.4f) * thick);
        const Vec3 near = turn_about(z_axis, step % 2 == 0 ? 0.6f : -0.7f) * x_axis;
        const Piece spot = it.patch({near, Vec2(0.48f * thick / radius), 0.06f}, 1)
                               .scale(Vec3(1.02f * radius))
                               .turn(turn_about(x_axis, pi / 2))
                               .move(y_axis * y);
        it.markings.add(it.on_neck(marks.add(both_sides(spot))));
    }
    it.coat.add(
        it.on_head(both_sides(it.rod({0.25f, 0.8f, 0}, {0.36f, 1.4f, -0.1f}, 0.12f, 0.09f))));
    it.markings.add(it.on_head(both_sides(it.ball({0.36f, 1.45f, -0.1f}, Vec3(0.18f)))));
}

void add_ears(Carving& it, bool floppy) {
    const Vec3 root{0.62f, floppy ? 0.8f : 0.55f, -0.1f};
    const int ears =
        floppy ? it.ear_pair(root, root + Vec3(0.8f, -1.35f, 0), 38, jiggle_feels::hanging)
               : it.ear_pair(root, root + Vec3(0.66f, 0.58f, 0), -22, jiggle_feels::springy);
    if (floppy) {
        const Piece ear = it.leaf({0.8f, 1.6f, 0.3f}, -0.4f)
                              .turn(turn_about(z_axis, from_degrees(-155)) * turn_by_yaw(-1.15f))
                              .move(root);
        it.markings.add(Carving::on_flaps(it.on_head(ear), ears));
        return;
    }
    const Mat4 placed = Pose{root, turn_about(z_axis, -0.85f)}.matrix();
    Piece inside = it.leaf({0.4f, 0.52f, 0.16f}, 0).move({0, 0.24f, 0.09f}).paint(rgb(0xffb0b4));
    it.coat.add(
        Carving::on_flaps(it.on_head(it.leaf({0.68f, 0.88f, 0.28f}, 0).transform(placed)), ears));
    it.trimmings.add(Carving::on_flaps(it.on_head(inside.transform(placed)), ears));
}

} // namespace

void made_up(Carving& it) {
    const Vec3 cream = rgb(paints::cream);
    it.colourings = {{rgb(0xffa040)}, {rgb(0x5cc4d8)}, {rgb(0xb58af0)}, {rgb(0xffd04a)}};
    const bool is_bug = it.leg_count() > 4;
    const bool long_necked = it.neck_length() > 4 * it.neck_radius();
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.legs(is_bug ? 1 : 1.45f));
    add_dapples(it);
    if (long_necked) {
        dress_long_neck(it);
        it.markings.add(it.feet(Carving::Foot::hoof));
    } else {
        it.trimmings.add(it.feet(is_bug ? Carving::Foot::boot : Carving::Foot::paw).paint(cream));
    }

    const float tail = it.tail_length();
    const float thick = std::min(0.7f * it.leg_radius(), 0.3f * it.girth());
    for (const float from : {-0.1f, 0.25f, 0.6f}) {
        const Vec3 start = y_axis * (from * tail);
        it.coat.add(
            it.on_tail(it.rod(start, start + y_axis * (0.35f * tail), thick * (1.1f - 0.5f * from),
                              thick * (0.92f - 0.5f * from))));
    }
    it.markings.add(it.on_tail(it.ball(y_axis * tail, Vec3(1.4f, 2, 1.4f) * thick)));

    const Carving::Muzzle muzzle = it.muzzle({0.62f, 0.46f, 0.58f}, 0.42f);
    it.coat.add(it.on_head(it.globe().add(it.bridge(muzzle))));
    Piece snout = it.globe().scale(muzzle.radii).move(muzzle.centre).paint(cream);
    snout.add((long_necked ? it.nostrils(muzzle, 22, 0.09f)
                           : it.ball(muzzle.at(0, 28), {0.2f, 0.14f, 0.14f}))
                  .paint(rgb(hoof_brown)));
    it.trimmings.add(it.on_head(snout.add(it.cheeks(56, -10))));

    if (is_bug) {
        add_feelers(it, rgb(hoof_brown), cream);
    } else {
        add_ears(it, it.half_length() > 1.6f && !long_necked);
    }
    if (it.leg_count() == 2) {
        const Vec3 shoulder{1, 0.35f, 0.5f * it.half_length() + 0.4f};
        const Piece wing =
            it.leaf({0.3f, 1.3f, 0.75f}, 0).turn(turn_about(x_axis, -2.05f)).move(shoulder);
        it.markings.add(Carving::on_flaps(it.on_trunk(wing), it.wing_pair(shoulder, 70)));
    }
}

} // namespace romp::animals
