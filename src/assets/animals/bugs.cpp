// The spider and the beetle.
#include "assets/animals/kinds.hpp"

namespace romp::animals {

using namespace sculpt;

void spider(Carving& it) {
    it.colourings = {{rgb(0x9a68dc), rgb(0xffc829)},
                     {rgb(0x6f7fe0), rgb(0xff9db8)},
                     {rgb(0x8a62b8), rgb(0xff8a2f)}};
    it.face = {.eye_left = 22, .eye_up = 10, .eye_size = 1.6f, .mouth_up = -28, .mouth_size = 1.2f};
    const Mat4 abdomen = Pose{{0, 0.55f, -it.half_length() - 0.6f}}.matrix({1.25f, 1.15f, 1.3f});
    it.coat.add(it.on_trunk(it.trunk().scale(Vec3(0.8f))));
    it.coat.add(it.loose_on_trunk(it.globe().transform(abdomen), {0, 0, -it.half_length()},
                                  abdomen * Vec4(0, 0, -1, 1), jiggle_feels::firm));
    Piece spots =
        it.patch({toward(0, 72), Vec2(0.3f)}).add(it.patch({toward(180, 40), Vec2(0.3f)}));
    spots.add(both_sides(it.patch({toward(62, 35), Vec2(0.2f)})
                             .add(it.patch({toward(115, 30), Vec2(0.26f)}))
                             .add(it.patch({toward(152, 2), Vec2(0.18f)}))));
    it.markings.add(it.on_trunk(spots.transform(abdomen)).bind(it.last_joint()));
    it.coat.add(it.legs(1).paint(Vec3(0.4f)));
    it.markings.add(it.feet(Carving::Foot::boot));

    Piece head = it.globe();
    for (const float side : {-1.0f, 0.0f, 1.0f}) {
        head.add(it.rod({0.1f * side, 0.9f, 0.1f},
                        {0.3f * side, 1.3f - 0.08f * std::abs(side), 0.2f}, 0.12f, 0.05f)
                     .paint(Vec3(0.4f)));
    }
    it.coat.add(it.on_head(head)).add(it.neck());
    it.trimmings.add(it.on_head(it.cheeks(46, -18)));
}

void beetle(Carving& it) {
    const Vec3 dark = rgb(0x35304a);
    it.colourings = {{rgb(paints::red), rgb(nose_black)},
                     {rgb(0xf03a3a), rgb(nose_black)},
                     {rgb(paints::yellow), rgb(nose_black)},
                     {rgb(paints::blue), rgb(paints::cream)}};
    it.finish = {.roughness = 0.2f};
    it.face = {.eye_left = 22, .eye_up = 11, .eye_size = 1.4f, .mouth_up = -25, .mouth_size = 1.2f};
    it.trimmings.add(it.on_trunk(it.trunk().scale({0.85f, 0.7f, 0.9f}))
                         .add(it.neck())
                         .add(it.legs(1))
                         .add(it.feet(Carving::Foot::boot))
                         .paint(dark));

    // Each wing case is a quarter of a ball, with a rolled rim and a dark seam between the two.
    const Mat4 shell =
        Pose{{0.025f, -0.1f, -0.15f}}.matrix({1.25f, 1.35f, it.half_length() + 1.05f});
    const int steps = it.sides() / 3;
    std::vector<Vec2> dome{{0, -0.12f}, {0.9f, -0.12f}, {0.99f, -0.08f}};
    for (int step = 0; step <= steps; ++step) {
        const float angle = pi / 2 * static_cast<float>(step) / static_cast<float>(steps);
        dome.emplace_back(cosine(angle), sine(angle));
    }
    it.trimmings.add(
        it.on_trunk(lathe(dome, it.sides()).scale(Vec3(0.93f)).transform(shell).paint(dark))
            .bind(1));
    Piece spots;
    for (const Vec3 spot :
         {Vec3(50, 42, 0.22f), {118, 50, 0.25f}, {88, 17, 0.19f}, {150, 19, 0.18f}}) {
        spots.add(it.patch({toward(spot.x, spot.y), Vec2(spot.z, 1.15f * spot.z)}));
    }
    const int cases = it.wing_pair({0, 1.1f, it.half_length()}, 16);
    it.coat.add(Carving::on_flaps(
        it.on_trunk(lathe(dome, it.sides() + 4, {0, pi}).transform(shell)), cases));
    it.markings.add(Carving::on_flaps(it.on_trunk(spots.transform(shell)), cases));

    Piece head = it.globe().paint(dark);
    head.add(it.patch({toward(0, -2), {1.5f, 1.05f}}).paint(rgb(0xffdcb8)));
    it.trimmings.add(it.on_head(head.add(it.cheeks(42, -15))));
    add_feelers(it, dark, rgb(paints::yellow));
}

void add_feelers(Carving& it, Vec3 stalk, Vec3 bobble) {
    const Vec3 root{0.3f, 0.85f, 0.15f};
    const Vec3 end{0.72f, 1.72f, 0.5f};
    Piece feeler =
        cord({root, {0.38f, 1.25f, 0.17f}, {0.52f, 1.55f, 0.3f}, end}, 0.06f, it.sides() / 3);
    feeler.paint(stalk).add(it.ball(end, Vec3(0.19f)).paint(bobble));
    it.trimmings.add(
        Carving::on_flaps(it.on_head(feeler), it.ear_pair(root, end, -20, jiggle_feels::floppy)));
}

} // namespace romp::animals
