#include "assets/toys/person_head.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/person_jiggle.hpp"
#include "assets/toys/physique.hpp"

namespace romp {
namespace {

using namespace sculpt;

constexpr float radius = person_head_radius;

Piece mirrored(Piece left) {
    return left.add(Piece(left).scale({-1, 1, 1}));
}

Piece head(int sides) {
    Piece all = ellipsoid(Vec3(radius), sides * 3 / 2).shade([](const Vertex& vertex) {
        const Vec3 at{std::abs(vertex.position.x), vertex.position.y, vertex.position.z};
        const float blush = eased(0.085f, 0.025f, glm::distance(at, Vec3(0.145f, -0.07f, 0.185f)));
        return glm::mix(Vec3(1), Vec3(1, 0.56f, 0.56f), blush);
    });
    all.add(on_head(ellipsoid({0.036f, 0.03f, 0.034f}, sides / 2).paint({1, 0.8f, 0.76f}), 0, -10));
    return all.add(mirrored(
        on_head(ellipsoid({0.028f, 0.052f, 0.04f}, sides / 2).paint({1, 0.88f, 0.85f}), 88, -8)));
}

/// A second ball, set up and back, meets the head in a clean hairline.
Piece scalp(int sides) {
    return ellipsoid(Vec3(radius + 0.006f), sides * 5 / 4).move({0, 0.034f, -0.03f});
}

Piece lock(Vec3 radii, float left, float up, float lean_degrees, int sides) {
    return on_head(ellipsoid(radii, sides / 2).turn(turn_about(z_axis, from_degrees(lean_degrees))),
                   left, up);
}

Piece fringe(int sides) {
    return mirrored(lock({0.125f, 0.062f, 0.05f}, 30, 39, -24, sides));
}

/// A rope along each of a part's chains, with a radius at each point.
Piece strands(LoosePart part, std::initializer_list<float> radii, int sides) {
    const std::vector<JiggleChain> chains = chains_of(part);
    Piece all;
    for (const JiggleChain& chain : chains) {
        for (std::size_t link = 0; link + 1 < chain.points.size(); ++link) {
            all.add(capsule(chain.points[link], chain.points[link + 1], radii.begin()[link],
                            radii.begin()[link + 1], sides * 2 / 3));
        }
    }
    return hung(all, chains);
}

/// Hair that shakes more the farther it stands from the scalp.
Piece as_mop(const Piece& hair) {
    return hung(hair, chains_of(LoosePart::mop), [](const Vertex& vertex) {
        return eased(radius, radius + 0.1f, glm::length(vertex.position));
    });
}

Piece side_parting(int sides) {
    return scalp(sides)
        .add(strands(LoosePart::cowlick, {0.04f, 0.034f, 0.012f}, sides / 2 + 3))
        .add(lock({0.16f, 0.075f, 0.065f}, -14, 45, 16, sides))
        .add(lock({0.085f, 0.055f, 0.05f}, 44, 36, -42, sides))
        .add(mirrored(lock({0.04f, 0.075f, 0.03f}, 72, 12, 0, sides)));
}

Piece tufts(int sides) {
    Piece all = scalp(sides);
    const Piece tuft = capsule({}, {0, 0.045f, 0.075f}, 0.066f, 0.018f, sides / 2);
    for (const Vec2 at : {Vec2(-38, 42), Vec2(-12, 47), Vec2(15, 46), Vec2(42, 40), Vec2(-50, 66),
                          Vec2(5, 68), Vec2(60, 62), Vec2(170, 72)}) {
        all.add(as_mop(on_head(tuft, at.x, at.y)));
    }
    return all;
}

Piece curls(int sides) {
    Piece all = scalp(sides);
    constexpr int count = 64;
    for (int curl = 0; curl < count; ++curl) {
        const float up =
            to_degrees(std::asin(1 - 1.45f * (static_cast<float>(curl) + 0.5f) / count));
        const float left = to_degrees(wrap_angle(golden_angle * static_cast<float>(curl)));
        if (up > glm::mix(42.0f, -30.0f, progress(35, 140, std::abs(left)))) {
            const float light = 0.8f + 0.1f * static_cast<float>(curl % 3);
            all.add(as_mop(on_head(ellipsoid(Vec3(0.078f), sides * 2 / 5).paint(Vec3(light)), left,
                                   up, 0.025f)));
        }
    }
    return all;
}

Piece bob(int sides) {
    Piece fall = mirrored(
        ellipsoid({0.085f, 0.185f, 0.16f}, sides * 2 / 3).move({0.215f, -0.035f, -0.035f}));
    fall.add(ellipsoid({0.245f, 0.2f, 0.16f}, sides).move({0, -0.03f, -0.125f}));
    return scalp(sides)
        .add(fringe(sides))
        .add(hung(fall, chains_of(LoosePart::mop),
                  [](const Vertex& vertex) { return eased(0.15f, -0.2f, vertex.position.y); }));
}

Piece bun(int sides) {
    return scalp(sides)
        .add(fringe(sides))
        .add(hung(on_head(ellipsoid({0.11f, 0.11f, 0.095f}, sides * 2 / 3), 180, 70, 0.1f),
                  chains_of(LoosePart::bun)));
}

Piece bunches(int sides) {
    return scalp(sides)
        .add(fringe(sides))
        .add(strands(LoosePart::bunches, {0.045f, 0.085f, 0.03f}, sides));
}

Piece ponytail(int sides) {
    return scalp(sides)
        .add(fringe(sides))
        .add(strands(LoosePart::ponytail, {0.045f, 0.085f, 0.085f, 0.022f}, sides));
}

Piece plaits(int sides) {
    const std::vector<JiggleChain> chains = chains_of(LoosePart::plaits);
    const std::vector<Vec3>& points = chains.front().points;
    Piece plait = capsule(points[2], points[2] - y_axis * 0.08f, 0.04f, 0.012f, sides / 3);
    for (int knot = 0; knot < 6; ++knot) {
        const Vec3 at = glm::mix(points[knot / 3], points[knot / 3 + 1],
                                 static_cast<float>(knot % 3) / 3 + 0.1f);
        plait.add(ellipsoid(Vec3(0.066f - 0.004f * static_cast<float>(knot)), sides / 2)
                      .move(at + x_axis * (knot % 2 == 0 ? 0.008f : -0.008f)));
    }
    return scalp(sides).add(fringe(sides)).add(hung(mirrored(plait), chains));
}

Piece under_hat(int sides) {
    return ellipsoid(Vec3(radius), sides)
        .move({0, 0.012f, -0.026f})
        .add(mirrored(lock({0.05f, 0.075f, 0.035f}, 68, 12, 0, sides)));
}

Piece worn(Piece hat) {
    return hat.transform(hat_seat().matrix());
}

Piece dome(float wide, float high, int sides) {
    std::vector<Vec2> profile{{wide - 0.03f, -0.005f}};
    const int rows = sides / 4;
    for (int row = 0; row <= rows; ++row) {
        const float angle = pi / 2 * static_cast<float>(row) / static_cast<float>(rows);
        profile.emplace_back(std::max(wide * cosine(angle), 0.0f), high * sine(angle));
    }
    return lathe(profile, sides);
}

Piece band(float wide, float thick, int sides) {
    return torus(wide, thick, sides, sides / 3).turn(turn_about(x_axis, pi / 2));
}

Piece cap(int sides) {
    return worn(dome(0.258f, 0.2f, sides));
}

Piece cap_peak(int sides) {
    return hung(worn(ellipsoid({0.19f, 0.02f, 0.18f}, sides * 2 / 3).move({0, 0.01f, 0.215f})),
                chains_of(LoosePart::peak))
        .add(worn(ellipsoid({0.03f, 0.02f, 0.03f}, sides / 3).move({0, 0.2f, 0})));
}

Piece beanie(int sides) {
    return worn(dome(0.25f, 0.235f, sides));
}

Piece cuff(int sides) {
    return worn(band(0.238f, 0.042f, sides).move({0, 0.015f, 0}));
}

Piece beanie_trim(int sides) {
    return cuff(sides).add(hung(worn(ellipsoid(Vec3(0.082f), sides / 2).move({0, 0.3f, 0})),
                                chains_of(LoosePart::bobble)));
}

Piece stocking_cap(int sides) {
    return worn(dome(0.25f, 0.215f, sides))
        .add(strands(LoosePart::stocking, {0.19f, 0.105f, 0.062f, 0.03f}, sides));
}

Piece stocking_trim(int sides) {
    const std::vector<JiggleChain> chains = chains_of(LoosePart::stocking);
    return cuff(sides).add(
        hung(ellipsoid(Vec3(0.075f), sides / 2).move(chains.front().points.back()), chains));
}

Piece rabbit_ears(Vec3 radii, float forward, int sides) {
    const std::vector<JiggleChain> chains = chains_of(LoosePart::rabbit_ears);
    const Vec3 root = chains.front().points.front();
    const Vec3 tip = chains.front().points.back();
    return hung(mirrored(ellipsoid(radii, sides * 2 / 3)
                             .move(z_axis * forward)
                             .turn(turn_between(y_axis, glm::normalize(tip - root)))
                             .move((root + tip) / 2.0f)),
                chains);
}

Piece rabbit_hat(int sides) {
    return worn(dome(0.25f, 0.215f, sides)).add(rabbit_ears({0.082f, 0.28f, 0.04f}, 0, sides));
}

Piece rabbit_trim(int sides) {
    return cuff(sides).add(rabbit_ears({0.048f, 0.19f, 0.026f}, 0.024f, sides));
}

Piece sun_hat(int sides) {
    const Piece brim = lathe({{0.2f, -0.005f},
                              {0.32f, -0.012f},
                              {0.43f, -0.034f},
                              {0.45f, -0.02f},
                              {0.43f, -0.006f},
                              {0.32f, 0.016f},
                              {0.2f, 0.03f}},
                             sides);
    const auto floppiness = [](const Vertex& vertex) {
        return eased(0.04f, 0.42f, std::abs((hat_seat().inverse() * vertex.position).z));
    };
    return worn(dome(0.245f, 0.215f, sides))
        .add(hung(worn(brim), chains_of(LoosePart::brim), floppiness));
}

Piece sun_hat_ribbon(int sides) {
    return worn(band(0.228f, 0.026f, sides).scale({1, 1.5f, 1}).move({0, 0.05f, 0}));
}

Piece moustache(int sides) {
    return mirrored(lock({0.058f, 0.023f, 0.024f}, 11.5f, -18.5f, -10, sides));
}

Piece beard(int sides) {
    Piece half;
    for (const Vec2 at : {Vec2(68, -20), Vec2(56, -35), Vec2(38, -47), Vec2(14, -54)}) {
        half.add(on_head(ellipsoid({0.066f, 0.066f, 0.048f}, sides / 2), at.x, at.y));
    }
    const auto fullness = [](const Vertex& vertex) {
        return eased(-0.05f, -0.25f, vertex.position.y);
    };
    return hung(mirrored(half), chains_of(LoosePart::beard), fullness).add(moustache(sides));
}

Piece glasses(int sides) {
    Piece half = torus(0.07f, 0.0095f, sides, sides / 4 + 1)
                     .turn(turn_by_yaw(0.2f))
                     .move({0.09f, 0.018f, 0.252f});
    half.add(capsule({0, 0.03f, 0.266f}, {0.022f, 0.028f, 0.265f}, 0.009f, 0.009f, 5));
    half.add(capsule({0.158f, 0.025f, 0.236f}, {0.232f, 0.025f, 0.11f}, 0.008f, 0.008f, 5));
    half.add(capsule({0.232f, 0.025f, 0.11f}, {0.248f, 0.015f, 0}, 0.008f, 0.008f, 5));
    return mirrored(half);
}

ModelRef rigid(Piece (*make)(int), const Material& material = paints::varnish()) {
    return finish({make(24).part(material)}, {make(12).part(material)});
}

/// Skinned like the body. What hangs on no chain goes with the head.
ModelRef swinging(Piece (*make)(int), const Material& material = paints::varnish()) {
    const auto part = [&](int sides) {
        Model::Part made = make(sides).move(person_head_centre).part(material);
        for (Vertex& vertex : made.mesh.vertices) {
            vertex.joints[0] = humanoid::head;
        }
        return made;
    };
    Model model = *finish({part(24)}, {part(12)}, person_joint_count);
    // An instance is placed at the pelvis, and a hat can reach this far from there.
    model.bounds = {Vec3(-1.4f), Vec3(1.4f)};
    return std::make_shared<const Model>(std::move(model));
}

} // namespace

Piece on_head(Piece piece, float left, float up, float proud) {
    return piece.move(z_axis * (radius + proud))
        .turn(turn_by_yaw(from_degrees(left)) * turn_about(x_axis, from_degrees(-up)));
}

PersonHead PersonHead::make() {
    return {.head = rigid(romp::head),
            .hair = {swinging(side_parting), swinging(tufts), swinging(curls, paints::matt()),
                     swinging(bob), swinging(bun), swinging(bunches)},
            .ponytail = swinging(romp::ponytail),
            .plaits = swinging(romp::plaits),
            .hair_under_hat = rigid(under_hat),
            .hats = {{{rigid(cap), swinging(cap_peak)},
                      {rigid(beanie, paints::matt()), swinging(beanie_trim, paints::matt())},
                      {swinging(sun_hat, paints::matt()), rigid(sun_hat_ribbon)}}},
            .stocking_cap = {swinging(romp::stocking_cap, paints::matt()),
                             swinging(stocking_trim, paints::matt())},
            .rabbit_hat = {swinging(romp::rabbit_hat, paints::matt()),
                           swinging(rabbit_trim, paints::matt())},
            .moustache = rigid(romp::moustache),
            .beard = swinging(romp::beard, paints::matt()),
            .glasses = rigid(romp::glasses, paints::gloss())};
}

} // namespace romp
