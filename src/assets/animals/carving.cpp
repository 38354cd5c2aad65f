// `Carving`: its shapes, the head and the flaps.
#include "assets/animals/carving.hpp"

#include "assets/toys/physique.hpp"

namespace romp::animals {

using namespace sculpt;

namespace {

constexpr struct {
    /// A toy's head is a little bigger than the body that it bumps with.
    float skull = 1.15f;
    Vec3 skull_from_nape{0, 0.2f, 0.4f};
    /// How far a patch stands proud, in radii of what it is on.
    float paint_thickness = 0.014f;
} carving_plan;

constexpr Vec3 mirror{-1, 1, 1};

} // namespace

Piece both_sides(Piece left) {
    return left.add(Piece(left).scale(mirror));
}

Vec3 toward(float left, float up) {
    return turn_by_yaw(from_degrees(left)) * turn_about(x_axis, from_degrees(-up)) * z_axis;
}

Carving::Carving(const Anatomy& anatomy, Detail detail) : anatomy_(anatomy), detail_(detail) {
    const Vec3 middle = anatomy.bones[1].joint;
    add_loose_part(1, middle, middle - y_axis * girth(), jiggle_feels::flesh);
}

Piece Carving::ball(Vec3 centre, Vec3 radii) const {
    return ellipsoid(radii, is_full() ? 14 : 6).move(centre);
}

Piece Carving::rod(Vec3 from, Vec3 to, float from_radius, float to_radius) const {
    return capsule(from, to, from_radius, to_radius, is_full() ? 12 : 5);
}

Piece Carving::bead(Vec3 centre, Vec3 radii) const {
    return is_full() ? ellipsoid(radii, 10).move(centre) : Piece();
}

Piece Carving::leaf(Vec3 size, float taper) const {
    return ball({}, Vec3(0.5f))
        .bend([=](Vec3 at) { return Vec3(at.x * (1 - 1.3f * taper * at.y), at.y + 0.5f, at.z); })
        .scale(size);
}

Piece Carving::globe() const {
    return ellipsoid(Vec3(1), sides());
}

Piece Carving::patch(const Patch& patch, float half_length) const {
    const auto on_spine = [=](Vec3 at) {
        return z_axis * std::clamp(at.z, -half_length, half_length);
    };
    const Vec3 out = normalized_or(patch.near - on_spine(patch.near), y_axis);
    const Vec3 middle = on_spine(patch.near) + out;
    const Vec3 across = normalized_or(glm::cross(y_axis, out), x_axis);
    const Vec3 up = glm::cross(out, across);
    const float phase = glm::dot(patch.near, Vec3(3, 5, 7));

    const bool is_big = std::max(patch.size.x, patch.size.y) > 0.35f;
    const int rings = (is_big ? 2 : 1) * (is_full() ? 2 : 1);
    std::vector<Vec2> profile;
    for (int ring = rings; ring >= 0; --ring) {
        profile.emplace_back(static_cast<float>(ring) / static_cast<float>(rings), 0);
    }
    Mesh mesh = lathe(profile, is_full() ? (is_big ? 32 : 16) : 8).mesh();
    for (Vertex& vertex : mesh.vertices) {
        const Vec2 on_disc{vertex.position.x, -vertex.position.z};
        const float angle = arc_tangent(on_disc.y, on_disc.x);
        const float edge = sine(3 * angle + phase) + 0.5f * sine(5 * angle - phase);
        const Vec2 offset = on_disc * patch.size * (1 + patch.ragged * edge);
        const Vec3 above = middle + across * offset.x + up * offset.y;
        vertex.normal = glm::normalize(above - on_spine(above));
        vertex.position = on_spine(above) + vertex.normal * (1 + carving_plan.paint_thickness);
    }
    return Piece(std::move(mesh));
}

Mat4 Carving::head_space() const {
    const Anatomy::Bone& head = anatomy_.bones[anatomy_.head()];
    return Pose{head.joint + carving_plan.skull_from_nape * head.radius}.matrix(
        Vec3(carving_plan.skull * head.radius));
}

Piece Carving::on_head(Piece piece) const {
    return piece.transform(head_space()).bind(anatomy_.head());
}

Carving::Muzzle Carving::muzzle(Vec3 radii, float drop) {
    const Vec3 tip = glm::inverse(head_space()) * Vec4(anatomy_.bones[anatomy_.head()].tip, 1);
    const Vec3 centre{0, -drop, std::max(tip.z + 0.1f, 1.15f) - radii.z};
    face.muzzle = Pose{centre * person_head_radius}.matrix(radii);
    return {centre, radii};
}

Piece Carving::bridge(const Muzzle& muzzle) const {
    const float radius = 0.9f * std::min(muzzle.radii.x, muzzle.radii.y);
    return capsule({0, -0.25f, 0.15f}, muzzle.centre, 0.68f, radius, is_full() ? 20 : 6);
}

Piece Carving::nostrils(const Muzzle& muzzle, float apart, float size) const {
    return both_sides(bead(muzzle.at(apart, 22), Vec3(0.8f, 1, 0.5f) * size));
}

Piece Carving::cheeks(float left, float up) const {
    return both_sides(patch({toward(left, up), {0.2f, 0.15f}}))
        .scale(Vec3(1.01f))
        .paint(rgb(blush));
}

int Carving::flap_pair(const Animal::Flap& left, Vec3 tip, const JiggleFeel& feel) {
    Animal::Flap right = left;
    right.pivot *= mirror;
    right.axis *= -mirror;
    const int joint = add_flap(left, tip, feel);
    add_flap(right, tip * mirror, feel);
    return joint;
}

Piece Carving::on_flaps(Piece left, int pair) {
    return left.bind(pair).add(Piece(left).scale(mirror).bind(pair + 1));
}

int Carving::ear_pair(Vec3 root, Vec3 tip, float degrees, const JiggleFeel& feel) {
    return flap_pair(
        {.bone = anatomy_.head(), .pivot = head_space() * Vec4(root, 1), .degrees = degrees},
        head_space() * Vec4(tip, 1), feel);
}

int Carving::wing_pair(Vec3 root, float degrees) {
    return flap_pair({.bone = 1,
                      .pivot = anatomy_.bones[1].joint + root * girth(),
                      .axis = glm::normalize(Vec3(0, -0.5f, 1)),
                      .degrees = degrees,
                      .hertz = 5},
                     anatomy_.bones[1].joint + (root + Vec3(0.4f, -0.2f, -1.2f)) * girth(),
                     jiggle_feels::firm);
}

} // namespace romp::animals
