#include "assets/toys/person_body.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "assets/toys/person_jiggle.hpp"
#include "assets/toys/physique.hpp"

namespace romp {
namespace {

using namespace sculpt;
using namespace humanoid;

/// The trunk is turned on a lathe, and then pressed to this share of its width, front to back.
constexpr float trunk_depth = 0.76f;

/// The trunk's radius at a height: a gentle pear with round shoulders.
float trunk_radius(float height) {
    const float shoulder = progress(1.08f, 1.235f, height);
    return glm::mix(0.222f, 0.205f, progress(0.8f, 1.1f, height)) *
           std::pow(1 - std::pow(shoulder, 2.6f), 1 / 2.6f);
}

/// The trunk between two heights, `proud` further out than the shirt.
Piece trunk_band(float from, float to, float proud, int sides, Arc arc = {}) {
    const int rows = std::max(1, static_cast<int>((to - from) * static_cast<float>(sides) * 1.8f));
    std::vector<Vec2> profile{{trunk_radius(from) - 0.03f, from - 0.004f}};
    for (int row = 0; row <= rows; ++row) {
        const float height = glm::mix(from, to, static_cast<float>(row) / static_cast<float>(rows));
        profile.emplace_back(trunk_radius(height) + proud, height);
    }
    profile.emplace_back(std::max(trunk_radius(to) - 0.03f, 0.0f), to + 0.004f);
    return lathe(profile, sides, arc).scale({1, 1, trunk_depth}).bind(torso);
}

Vec3 on_chest(float x, float height) {
    const float radius = trunk_radius(height);
    return {x, height, trunk_depth * std::sqrt(std::max(radius * radius - x * x, 0.0f))};
}

/// `left` on its bone, and its mirror image on the matching right bone.
Piece pair(const Piece& left, Bone left_bone) {
    const int right_bone = left_bone == left_foot ? right_foot : left_bone + 2;
    Piece both = Piece(left).bind(left_bone);
    return both.add(Piece(left).scale({-1, 1, 1}).bind(right_bone));
}

/// Darkens toward `dark_at`, where the piece tucks under another.
auto tucked(float dark_at, float light_at) {
    return [=](const Vertex& vertex) {
        return Vec3(glm::mix(0.62f, 1.0f, eased(dark_at, light_at, vertex.position.y)));
    };
}

Piece neck_and_hands(int sides) {
    Piece hand = ellipsoid({0.062f, 0.082f, 0.074f}, sides * 2 / 3).move({0.337f, 0.665f, 0});
    hand.add(capsule({0.325f, 0.7f, 0.04f}, {0.305f, 0.665f, 0.095f}, 0.03f, 0.027f, sides / 2));
    return pair(hand, left_forearm)
        .add(capsule({0, 1.17f, 0}, {0, 1.27f, 0}, 0.08f, 0.075f, sides / 2)
                 .paint(Vec3(0.7f))
                 .bind(torso));
}

Piece forearms(int sides) {
    return pair(
        capsule(person_joints[left_forearm], {0.328f, 0.765f, 0}, 0.06f, 0.056f, sides * 2 / 3),
        left_forearm);
}

Piece shins(int sides) {
    return pair(capsule(person_joints[left_calf], {0.11f, 0.17f, 0}, 0.078f, 0.068f, sides * 2 / 3),
                left_calf);
}

Piece thighs(int sides) {
    return pair(capsule({0.105f, 0.62f, 0}, {0.11f, 0.41f, 0}, 0.09f, 0.082f, sides * 2 / 3),
                left_thigh);
}

Piece top(int sides) {
    const Piece sleeve =
        capsule({0.245f, 1.12f, 0}, {0.298f, 0.95f, 0}, 0.082f, 0.072f, sides * 2 / 3);
    return trunk_band(0.79f, 1.234f, 0, sides)
        .add(ellipsoid({0.2f, 0.09f, 0.15f}, sides / 2).move({0, 0.81f, 0}).bind(torso))
        .shade(tucked(1.3f, 1.15f))
        .add(pair(sleeve, left_upper_arm));
}

Piece shorts(int sides) {
    Piece seat = lathe({{0, 0.585f},
                        {0.12f, 0.595f},
                        {0.19f, 0.645f},
                        {0.21f, 0.72f},
                        {0.205f, 0.8f},
                        {0.15f, 0.86f},
                        {0, 0.88f}},
                       sides);
    seat.scale({1, 1, trunk_depth}).shade(tucked(0.82f, 0.72f)).bind(pelvis);
    return seat.add(pair(
        capsule({0.105f, 0.64f, 0}, {0.11f, 0.44f, 0}, 0.102f, 0.093f, sides * 2 / 3), left_thigh));
}

// The hem follows the thighs part of the way, so that knees don't come through it.
Piece skirt(int sides) {
    Piece all;
    for (const Bone thigh : {left_thigh, right_thigh}) {
        const float from = thigh == left_thigh ? 0 : pi;
        Piece half = lathe({{0, 0.56f},
                            {0.27f, 0.49f},
                            {0.3f, 0.495f},
                            {0.297f, 0.53f},
                            {0.255f, 0.66f},
                            {0.21f, 0.8f},
                            {0.15f, 0.86f},
                            {0, 0.88f}},
                           sides / 2 * 2, {from, from + pi});
        half.scale({1, 1, 0.84f}).shade(tucked(0.84f, 0.7f));
        all.add(half.bind(pelvis, thigh, [](Vec3 at) {
            return 0.75f * eased(0.75f, 0.5f, at.y) * eased(0, 0.09f, std::abs(at.x));
        }));
    }
    return hung(all, chains_of(LoosePart::hem),
                [](const Vertex& vertex) { return eased(0.8f, 0.48f, vertex.position.y); });
}

Piece shoes(int sides) {
    Piece shoe = ellipsoid({0.088f, 0.075f, 0.125f}, sides * 2 / 3).move({0.11f, 0.075f, 0.07f});
    shoe.add(ellipsoid({0.082f, 0.075f, 0.09f}, sides * 2 / 3).move({0.11f, 0.085f, -0.01f}));
    return pair(shoe, left_foot);
}

Piece soles_and_socks(int sides) {
    Piece sole = lathe({{0, 0}, {0.9f, 0}, {1, 0.014f}, {1, 0.034f}, {0.9f, 0.048f}, {0, 0.05f}},
                       sides * 2 / 3);
    sole.scale({0.096f, 1, 0.158f}).move({0.11f, 0, 0.045f});
    Piece sock = torus(0.06f, 0.022f, sides * 2 / 3, sides / 4 + 2);
    sock.turn(turn_about(x_axis, pi / 2)).move({0.11f, 0.165f, 0});
    return pair(sole, left_foot).add(pair(sock, left_calf));
}

Piece stripes(int sides) {
    Piece all;
    for (const float height : {0.85f, 0.96f, 1.07f}) {
        all.add(trunk_band(height, height + 0.052f, 0.004f, sides));
    }
    return all;
}

Piece button(Vec3 at, float radius, int sides) {
    return ellipsoid({radius, radius, radius / 2}, sides / 2).move(at);
}

Piece collar_and_buttons(int sides) {
    Piece all;
    for (const float side : {-1.0f, 1.0f}) {
        all.add(ellipsoid({0.072f, 0.045f, 0.022f}, sides / 2)
                    .turn(turn_about(x_axis, -0.6f) * turn_about(z_axis, 0.45f * side))
                    .move(on_chest(0.062f * side, 1.17f) + z_axis * 0.004f));
    }
    for (const float height : {0.88f, 0.97f, 1.06f}) {
        all.add(button(on_chest(0, height), 0.023f, sides));
    }
    return all.bind(torso);
}

Piece dungarees(int sides) {
    Piece all = trunk_band(0.785f, 0.89f, 0.008f, sides);
    for (const float middle : {0.0f, pi}) {
        all.add(trunk_band(0.88f, 1.06f, 0.009f, sides, {middle - 0.66f, middle + 0.66f}));
        for (const float side : {-1.0f, 1.0f}) {
            const float strap = middle + 0.52f * side;
            all.add(trunk_band(1.05f, 1.228f, 0.009f, sides, {strap - 0.14f, strap + 0.14f}));
        }
    }
    Piece pocket = rounded_box({0.12f, 0.085f, 0.03f}, 0.014f, sides / 3).paint(Vec3(0.72f));
    return all.add(pocket.move(on_chest(0, 0.96f)).bind(torso));
}

Piece daisy(int sides) {
    Piece all = button(on_chest(0, 1) + z_axis * 0.004f, 0.032f, sides).paint(rgb(paints::yellow));
    for (int petal = 0; petal < 6; ++petal) {
        const Quat turn = turn_about(z_axis, pi / 3 * static_cast<float>(petal));
        const Vec3 out = turn * y_axis * 0.06f;
        all.add(ellipsoid({0.027f, 0.04f, 0.014f}, sides / 3)
                    .turn(turn)
                    .move(on_chest(out.x, 1 + out.y)));
    }
    return all.bind(torso);
}

Piece scarf(int sides) {
    Piece all = torus(0.125f, 0.052f, sides, sides / 3 + 2)
                    .turn(turn_about(x_axis, pi / 2 + 0.2f))
                    .move({0, 1.205f, 0.012f});
    all.add(rounded_box({0.09f, 0.23f, 0.04f}, 0.018f, sides / 3)
                .turn(turn_about(z_axis, 0.14f))
                .move(on_chest(0.07f, 1.06f) + z_axis * 0.014f));
    // The other end is thrown over a shoulder.
    const std::vector<JiggleChain> chains = chains_of(LoosePart::scarf);
    Piece end;
    for (const auto [from, to] : chains.front().points | std::views::pairwise) {
        end.add(capsule({}, (to - from) * Vec3(1, 1, 2), 0.05f, 0.05f, sides / 2)
                    .scale({1, 1, 0.5f})
                    .move(from));
    }
    return all.bind(torso).add(hung(end, chains));
}

/// Whatever lies on the front of the trunk wobbles with it.
Piece with_belly(const Piece& piece) {
    return hung(piece, chains_of(LoosePart::belly), [](const Vertex& vertex) {
        const Vec3 at = vertex.position;
        return vertex.joints[0] == torso ? eased(-0.03f, 0.16f, at.z) * eased(1.14f, 0.94f, at.y) *
                                               eased(0.7f, 0.88f, at.y)
                                         : 0.0f;
    });
}

ModelRef skinned(Piece (*make)(int), const Material& material = paints::varnish()) {
    Model model = *finish({with_belly(make(24)).part(material)},
                          {with_belly(make(10)).part(material)}, person_joint_count);
    // An instance is placed at the pelvis, and a limb can reach this far from there.
    model.bounds = {Vec3(-1), Vec3(1)};
    return std::make_shared<const Model>(std::move(model));
}

} // namespace

PersonBody PersonBody::make() {
    return {.neck_and_hands = skinned(romp::neck_and_hands),
            .forearms = skinned(romp::forearms),
            .shins = skinned(romp::shins),
            .top = skinned(romp::top),
            .shorts = skinned(romp::shorts),
            .skirt = skinned(romp::skirt),
            .thighs = skinned(romp::thighs),
            .shoes = skinned(romp::shoes, paints::gloss()),
            .soles_and_socks = skinned(romp::soles_and_socks),
            .stripes = skinned(romp::stripes),
            .collar_and_buttons = skinned(romp::collar_and_buttons),
            .dungarees = skinned(romp::dungarees),
            .daisy = skinned(romp::daisy),
            .scarf = skinned(romp::scarf, paints::matt())};
}

} // namespace romp
