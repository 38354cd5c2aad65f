#include "assets/animals/kinds.hpp"

namespace romp::animals {

using namespace sculpt;

void dog(Carving& it) {
    const Vec3 cream = rgb(paints::cream);
    it.colourings = {{rgb(0xf0b062), rgb(0x9a5526)},
                     {rgb(0xfff3df), rgb(0xb8672e)},
                     {rgb(0xc47a3e), rgb(0x5d3820)},
                     {rgb(0xf7d08e), rgb(0xd48a3a)},
                     {rgb(0xc3c6d2), rgb(0x565a70)}};
    const float back = it.half_length();
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.legs(1.35f));
    it.markings.add(it.on_trunk(it.patch({{0.25f, 1, -0.3f * back}, {1, 1}, 0.1f}, back)));
    it.trimmings.add(it.feet(Carving::Foot::paw).paint(cream));
    it.trimmings.add(
        it.collar(rgb(paints::red),
                  it.ball({0, -0.22f, 0.05f}, {0.3f, 0.3f, 0.1f}).paint(rgb(paints::yellow))));

    const float tail = it.tail_length();
    const float thick = 0.62f * it.leg_radius();
    const Vec3 tip{0, 0.85f * tail, 0.2f * tail};
    it.coat.add(it.on_tail(cord({{0, -thick, 0},
                                 {0, 0.25f * tail, -0.03f * tail},
                                 {0, 0.5f * tail, 0},
                                 {0, 0.7f * tail, 0.09f * tail},
                                 tip},
                                thick, it.sides() / 2)));
    it.trimmings.add(it.on_tail(
        it.rod(tip, tip + Vec3(0, 0.1f, 0.1f) * tail, 1.25f * thick, 0.8f * thick).paint(cream)));

    const Carving::Muzzle muzzle = it.muzzle({0.56f, 0.44f, 0.62f}, 0.38f);
    it.coat.add(it.on_head(it.globe().add(it.bridge(muzzle))));
    it.markings.add(it.on_head(it.patch({toward(31, 20), {0.46f, 0.52f}})));
    Piece snout = it.globe().scale(muzzle.radii).move(muzzle.centre).paint(cream);
    snout.add(it.ball(muzzle.at(0, 30), {0.24f, 0.17f, 0.17f}).paint(rgb(nose_black)));
    it.trimmings.add(it.on_head(snout));
    const Vec3 lip = muzzle.at(0, -30) - z_axis * 0.03f;
    const Piece tongue = it.leaf({0.32f, 0.5f, 0.11f}, -0.35f)
                             .turn(turn_about(x_axis, from_degrees(152)))
                             .move(lip)
                             .paint(rgb(0xff6f86));
    it.trimmings.add(
        it.loose_on_head(tongue, lip, lip + Vec3(0, -0.6f, 0.3f), jiggle_feels::springy));

    const Vec3 root{0.66f, 0.8f, -0.05f};
    const Piece ear = it.leaf({0.8f, 1.45f, 0.3f}, -0.4f)
                          .turn(turn_about(z_axis, from_degrees(-155)) * turn_by_yaw(-1.15f))
                          .move(root);
    const int ears = it.ear_pair(root, root + Vec3(0.75f, -1.2f, 0), 38, jiggle_feels::hanging);
    it.markings.add(Carving::on_flaps(it.on_head(ear), ears));
}

void horse(Carving& it) {
    const Vec3 cream = rgb(paints::cream);
    it.colourings = {{rgb(0xc4753a), rgb(0x4f2e1e)},
                     {rgb(0xeab566), rgb(0xfff0d0)},
                     {rgb(0x9c5a34), rgb(0x33241f)},
                     {rgb(0xeeeaf0), rgb(0x8d8aa0)}};
    it.face.eye_left = 33;
    it.face.eye_up = 20;
    const float back = it.half_length();
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.legs(1.75f));
    it.trimmings.add(it.socks(0.2f).paint(cream));
    it.trimmings.add(it.feet(Carving::Foot::hoof).scale({1, 1.05f, 1}).paint(rgb(hoof_brown)));
    Piece blanket = it.patch({y_axis, {1.9f, 0.78f}}, back).paint(rgb(paints::yellow));
    blanket.add(it.patch({y_axis, {1.5f, 0.64f}}, back).scale(Vec3(1.02f)).paint(rgb(paints::red)));
    it.trimmings.add(it.on_trunk(blanket));

    const float thick = it.neck_radius();
    constexpr int locks = 7;
    Piece mane;
    for (int lock = 0; lock < locks; ++lock) {
        const float share = static_cast<float>(lock) / (locks - 1);
        const float crest = glm::mix(std::max(thick, 0.62f * it.girth()), thick, share);
        const Vec3 root{0, share * (it.neck_length() + 0.3f * thick), -0.8f * crest};
        const Vec3 fall = Vec3(lock % 2 == 0 ? 0.35f : -0.35f, -0.55f, -0.85f) * thick;
        mane.add(it.rod(root, root + fall, 0.68f * thick, 0.36f * thick));
    }
    const Vec3 midway = y_axis * (it.neck_length() / 2);
    it.markings.add(
        it.loose_on_neck(mane, midway, midway - z_axis * (2.4f * thick), jiggle_feels::fluff));
    const float tail = it.tail_length();
    for (const float side : {-1.0f, 0.0f, 1.0f}) {
        const Vec3 full{0.06f * side * tail, 0.45f * tail, (0.14f - 0.04f * std::abs(side)) * tail};
        const Vec3 end{0.11f * side * tail, (1.05f - 0.15f * std::abs(side)) * tail, 0};
        it.markings.add(it.on_tail(it.rod({}, full, 0.08f * tail, 0.16f * tail)
                                       .add(it.rod(full, end, 0.16f * tail, 0.06f * tail))));
    }

    const Carving::Muzzle muzzle = it.muzzle({0.66f, 0.58f, 0.62f}, 0.62f);
    it.coat.add(it.on_head(it.globe().add(it.bridge(muzzle))));
    Piece snout = it.globe().scale(muzzle.radii).move(muzzle.centre).paint(rgb(0xf6d9b8));
    snout.add(it.nostrils(muzzle, 27, 0.12f).paint(rgb(0x7a4a38)));
    snout.add(it.patch({toward(0, 27), {0.13f, 0.3f}}).paint(cream));
    it.trimmings.add(it.on_head(snout));
    Piece forelock = it.rod({0, 0.75f, -0.55f}, {0, 0.98f, 0.05f}, 0.38f, 0.3f);
    for (const float side : {-1.0f, 0.0f, 1.0f}) {
        forelock.add(it.rod({0, 0.98f, 0.1f}, toward(26 * side, 52) * 1.05f, 0.28f, 0.12f));
    }
    it.markings.add(
        it.loose_on_head(forelock, {0, 0.7f, -0.5f}, {0, 1.1f, 0.6f}, jiggle_feels::firm));

    const Vec3 root{0.5f, 0.68f, -0.15f};
    const Mat4 pricked = Pose{root, turn_about(z_axis, -0.3f) * turn_by_yaw(0.4f)}.matrix();
    const int ears = it.ear_pair(root, root + Vec3(0.3f, 0.9f, 0), -22, jiggle_feels::springy);
    it.coat.add(Carving::on_flaps(
        it.on_head(it.leaf({0.48f, 0.95f, 0.3f}, 0.6f).transform(pricked)), ears));
    Piece inside = it.leaf({0.26f, 0.6f, 0.16f}, 0.6f).move({0, 0.2f, 0.1f}).paint(rgb(0xf6b9a8));
    it.trimmings.add(Carving::on_flaps(it.on_head(inside.transform(pricked)), ears));
}

} // namespace romp::animals
