// The sheep, the cow, the pig and the hen.
#include "assets/animals/kinds.hpp"

namespace romp::animals {

using namespace sculpt;

namespace {

/// Ears that stick out sideways and are pink inside.
void add_side_ears(Carving& it, Vec3 root, float droop_degrees) {
    const Mat4 placed = Pose{root, turn_about(z_axis, from_degrees(-90 - droop_degrees))}.matrix();
    const int ears = it.ear_pair(root, placed * Vec4(0, 0.95f, 0, 1), 26, jiggle_feels::floppy);
    Piece outside = it.leaf({0.52f, 0.95f, 0.24f}, 0.15f);
    Piece inside = it.leaf({0.3f, 0.6f, 0.14f}, 0.15f).move({0, 0.24f, 0.08f}).paint(rgb(0xffb0b4));
    it.markings.add(Carving::on_flaps(it.on_head(outside.transform(placed)), ears));
    it.trimmings.add(Carving::on_flaps(it.on_head(inside.transform(placed)), ears));
}

/// Puffs spread evenly over the trunk, and shaded where they meet.
Piece fleece(const Carving& it) {
    const float back = it.half_length();
    const int puffs = std::min(static_cast<int>((it.is_full() ? 34 : 14) * (1 + back)), 150);
    const float size = it.is_full() ? 0.36f : 0.48f;
    Piece wool = it.trunk().scale(Vec3(0.88f));
    for (int puff = 0; puff < puffs; ++puff) {
        const auto count = static_cast<float>(puff);
        const float z = (back + 1) * (2 * (count + 0.5f) / static_cast<float>(puffs) - 1);
        const float spine = std::clamp(z, -back, back);
        const float ring = std::sqrt(1 - (z - spine) * (z - spine));
        const Vec3 out = turn_about(z_axis, count * golden_angle) * Vec3(ring, 0, z - spine);
        const Vec3 centre = z_axis * spine + out * (1.14f - size);
        wool.add(it.ball({}, Vec3(size * (1 + 0.12f * sine(5 * count))))
                     .trim([](const Vertex& vertex) { return vertex.normal.y < -0.3f; })
                     .turn(turn_between(y_axis, out))
                     .move(centre));
    }
    return wool.shade([=](const Vertex& vertex) {
        const Vec3 at = vertex.position;
        const float height = glm::distance(at, z_axis * std::clamp(at.z, -back, back));
        return glm::mix(Vec3(0.8f, 0.74f, 0.68f), Vec3(1), progress(0.88f, 1.1f, height));
    });
}

} // namespace

void sheep(Carving& it) {
    it.colourings = {{rgb(0xfffdf6), rgb(0x7a6866)},
                     {rgb(0xfffaf0), rgb(0xf0c9a4)},
                     {rgb(0xfff1d8), rgb(0xb08560)},
                     {rgb(0xffffff), rgb(0x77707f)}};
    it.finish = paints::matt();
    it.face.eye_up = 11;
    it.belly_top = 2;
    it.coat.add(it.on_trunk(fleece(it))).add(it.neck());
    it.coat.add(it.on_tail(it.ball(y_axis * (0.9f * it.tail_length()), Vec3(0.3f * it.girth()))));
    it.markings.add(it.legs(1.1f));
    it.trimmings.add(it.feet(Carving::Foot::hoof).paint(rgb(hoof_brown)));

    const Carving::Muzzle muzzle = it.muzzle({0.6f, 0.48f, 0.62f}, 0.45f);
    it.markings.add(it.on_head(
        it.globe().add(it.bridge(muzzle)).add(it.globe().scale(muzzle.radii).move(muzzle.centre))));
    it.trimmings.add(it.on_head(it.ball(muzzle.at(0, 20), {0.18f, 0.11f, 0.1f}).paint(rgb(blush))));
    Piece topknot = it.ball({0, 0.95f, 0}, Vec3(0.45f)).add(it.ball({0, 0.2f, -0.5f}, Vec3(0.8f)));
    topknot.add_around(it.ball({0, 0.84f, 0.48f}, Vec3(0.31f)), 7);
    it.coat.add(it.loose_on_head(topknot, {}, y_axis, jiggle_feels::fluff));
    add_side_ears(it, {0.8f, 0.35f, 0}, 22);
}

void cow(Carving& it) {
    const Vec3 pink = rgb(0xffb0b4);
    it.colourings = {{rgb(0xfffaf0), rgb(0x3a3338)},
                     {rgb(0xfff6e6), rgb(0xa85a2c)},
                     {rgb(0xfffaf0), rgb(0x5a3c2e)}};
    it.face.eye_up = 19;
    const float back = it.half_length();
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.legs(1.5f));
    for (const Carving::Patch& patch :
         std::to_array<Carving::Patch>({{{1, 0.35f, 0.6f * back}, {0.55f, 0.6f}, 0.13f},
                                        {{1, -0.05f, -0.7f * back}, {0.45f, 0.42f}, 0.13f},
                                        {{0.2f, 1, -0.75f * back}, {0.6f, 0.55f}, 0.13f},
                                        {{-1, 0.1f, -0.55f * back}, {0.62f, 0.55f}, 0.13f},
                                        {{-0.9f, 0.6f, 0.75f * back}, {0.45f, 0.55f}, 0.13f},
                                        {{-0.5f, -0.1f, -back - 1}, {0.32f, 0.36f}, 0.13f}})) {
        it.markings.add(it.on_trunk(it.patch(patch, back)));
    }
    const Vec3 udder{0, -0.9f, -0.35f * back};
    Piece milk = it.ball(udder, {0.42f, 0.36f, 0.45f});
    milk.add(
        Piece().add_around(it.bead({0.15f, -0.36f, 0.15f}, {0.06f, 0.13f, 0.06f}), 4).move(udder));
    it.trimmings.add(it.loose_on_trunk(milk.paint(pink), udder + y_axis * 0.45f,
                                       udder - y_axis * 0.45f, jiggle_feels::springy));
    it.trimmings.add(it.feet(Carving::Foot::hoof).paint(rgb(hoof_brown)));
    Piece bell = lathe({{0, -0.6f}, {0.34f, -0.62f}, {0.25f, -0.42f}, {0.2f, -0.1f}, {0, 0.02f}},
                       it.sides() / 2);
    bell.add(it.bead({0, -0.66f, 0}, Vec3(0.09f))).paint(rgb(paints::yellow));
    it.trimmings.add(it.collar(rgb(paints::blue), bell));

    const float tail = it.tail_length();
    const Vec3 tuft{0, 0.75f * tail, 0.26f * tail};
    it.coat.add(it.on_tail(cord({{0, 0, -0.05f * tail},
                                 {0, 0.1f * tail, 0.12f * tail},
                                 {0, 0.3f * tail, 0.24f * tail},
                                 {0, 0.55f * tail, 0.27f * tail},
                                 tuft},
                                0.33f * it.leg_radius(), it.sides() / 3)));
    it.markings.add(
        it.on_tail(it.rod(tuft, tuft + y_axis * (0.22f * tail), 0.11f * tail, 0.03f * tail)));

    const Carving::Muzzle muzzle = it.muzzle({0.86f, 0.55f, 0.62f}, 0.48f);
    it.coat.add(it.on_head(it.globe().add(it.bridge(muzzle))));
    it.markings.add(it.on_head(it.patch({toward(-44, 28), {0.62f, 0.62f}, 0.06f})
                                   .add(it.ball({0, 0.97f, 0.12f}, {0.26f, 0.17f, 0.26f}))));
    Piece front = it.globe().scale(muzzle.radii).move(muzzle.centre).paint(pink);
    front.add(it.nostrils(muzzle, 22, 0.12f).paint(rgb(0xb85866)));
    front.add(both_sides(it.rod({0.45f, 0.75f, 0}, {0.76f, 1.05f, 0}, 0.19f, 0.15f)
                             .add(it.rod({0.76f, 1.05f, 0}, {0.76f, 1.42f, 0.05f}, 0.15f, 0.06f)))
                  .paint(rgb(paints::hemp)));
    it.trimmings.add(it.on_head(front));
    add_side_ears(it, {0.8f, 0.42f, -0.1f}, -4);
}

void pig(Carving& it) {
    it.colourings = {{rgb(0xffb3bc), rgb(0xff8a9e)},
                     {rgb(0xffc4b8), rgb(0xfa9592)},
                     {rgb(0xffa5bb), rgb(0xf57c9f)}};
    it.face.eye_size = 1.15f;
    it.face.eye_up = 18;
    it.face.mouth_up = -36;
    it.belly_top = 1.3f;
    it.face.mouth_size = 1.2f;
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.legs(1.5f));
    it.trimmings.add(it.feet(Carving::Foot::hoof).paint(rgb(0xb06a70)));

    const float tail = it.tail_length();
    const int steps = it.sides();
    std::vector<Vec3> curl;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const float radius = 0.3f * tail * eased(0, 0.25f, share);
        curl.push_back(turn_by_yaw(4.5f * pi * share) * Vec3(radius, 1.2f * tail * share, 0));
    }
    it.markings.add(it.on_tail(cord(curl, 0.11f * tail, it.is_full() ? 8 : 4)));

    // Its mouth is under the snout, on the skull.
    const Carving::Muzzle muzzle = it.muzzle(Vec3(0.1f), 0.14f);
    it.face.muzzle = Mat4(1);
    const float reach = muzzle.centre.z + 0.2f;
    it.coat.add(it.on_head(it.globe()));
    it.markings.add(it.on_head(disc(0.33f, reach, 0.1f, it.sides())
                                   .turn(turn_about(x_axis, pi / 2))
                                   .scale({1.25f, 0.92f, 1})
                                   .move({0, muzzle.centre.y, reach / 2})));
    it.trimmings.add(
        it.on_head(both_sides(it.bead({0.15f, muzzle.centre.y, reach}, {0.07f, 0.115f, 0.03f}))
                       .paint(rgb(0x9c3f56))
                       .add(it.cheeks(48, -14))));

    const Vec3 root{0.52f, 0.62f, 0};
    const Piece ear = it.leaf({0.7f, 0.95f, 0.2f}, 0.7f)
                          .bend([](Vec3 at) { return at + z_axis * (0.45f * at.y * at.y); })
                          .turn(turn_about(z_axis, -0.62f))
                          .move(root);
    const int ears = it.ear_pair(root, root + Vec3(0.55f, 0.75f, 0.4f), -24, jiggle_feels::floppy);
    it.markings.add(Carving::on_flaps(it.on_head(ear), ears));
}

void chicken(Carving& it) {
    const Vec3 horn = rgb(0xffb020);
    it.colourings = {{rgb(0xfffaf0), rgb(0xf2dfc0)},
                     {rgb(0xd9813a), rgb(0xa4522a)},
                     {rgb(0xfffaf0), rgb(0xe0b074)},
                     {rgb(0xf5c46a), rgb(0xd98c38)}};
    it.face = {.eye_left = 33, .eye_up = 12, .eye_size = 1.35f, .mouth_size = 0};
    it.coat.add(it.on_trunk(it.trunk())).add(it.neck()).add(it.on_head(it.globe()));
    it.trimmings.add(it.legs(1).add(it.feet(Carving::Foot::claw)).paint(horn));

    const float tail = it.tail_length();
    for (int feather = -2; feather <= 2; ++feather) {
        const auto out = static_cast<float>(feather);
        (feather % 2 == 0 ? it.markings : it.coat)
            .add(it.on_tail(it.leaf(Vec3(0.42f, 1.4f - 0.1f * std::abs(out), 0.5f) * tail, -0.3f)
                                .turn(turn_about(z_axis, 0.2f * out) *
                                      turn_about(x_axis, 0.15f - 0.25f * std::abs(out)))
                                .move(y_axis * (-0.3f * tail))));
    }
    const Vec3 shoulder{0.95f, 0.35f, 0.55f};
    Piece wing;
    for (const float feather : {0.0f, 1.0f, 2.0f}) {
        wing.add(it.leaf({0.3f, 1.5f - 0.22f * feather, 0.62f}, 0)
                     .turn(turn_about(x_axis, -1.62f - 0.33f * feather))
                     .move(shoulder + x_axis * (0.06f + 0.02f * feather)));
    }
    const int wings = it.wing_pair(shoulder, 75);
    it.markings.add(Carving::on_flaps(it.on_trunk(wing), wings));

    const float reach = it.muzzle(Vec3(0.05f), 0).centre.z + 0.1f;
    Piece front = it.rod({0, -0.08f, 0.8f}, {0, -0.16f, reach}, 0.3f, 0.05f);
    front.add(it.rod({0, -0.26f, 0.78f}, {0, -0.4f, 0.85f * reach}, 0.2f, 0.04f)).paint(horn);
    Piece wattles = both_sides(it.rod({0.05f, -0.45f, 0.82f}, {0.11f, -0.8f, 0.85f}, 0.08f, 0.17f));
    Piece comb;
    for (const float up : {58.0f, 84.0f, 110.0f}) {
        const Vec3 way = toward(0, up);
        comb.add(
            it.rod(way * 0.9f, way * (up == 84 ? 1.42f : 1.3f), 0.2f, 0.27f).scale({0.7f, 1, 1}));
    }
    const Vec3 red = rgb(paints::red);
    it.trimmings.add(it.on_head(front.add(it.cheeks(55, -20))));
    it.trimmings.add(
        it.loose_on_head(comb.paint(red), {0, 0.6f, 0.1f}, {0, 1.7f, 0.2f}, jiggle_feels::springy));
    it.trimmings.add(it.loose_on_head(wattles.paint(red), {0, -0.4f, 0.82f}, {0, -1.1f, 0.9f},
                                      jiggle_feels::springy));
}

} // namespace romp::animals
