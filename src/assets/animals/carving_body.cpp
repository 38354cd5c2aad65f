// `Carving`: the trunk, the neck, the tail and the legs.
#include "assets/animals/carving.hpp"

namespace romp::animals {

using namespace sculpt;
using enum Anatomy::Role;

namespace {

constexpr struct {
    /// The trunk's straight part is this share of the spine, so the hips sit under its round ends.
    float straight = 0.75f;
    float belly = 0.1f;
} trunk_plan;

/// Takes +Y along a bone that lies in the animal's middle plane, and keeps +X to the left.
Mat4 along(const Anatomy::Bone& bone) {
    const Vec3 way = bone.tip - bone.joint;
    return Pose{bone.joint, turn_about(x_axis, arc_tangent(way.z, way.y))}.matrix();
}

float length_of(const Anatomy::Bone& bone) {
    return glm::distance(bone.joint, bone.tip);
}

} // namespace

float Carving::half_length() const {
    return trunk_plan.straight * length_of(anatomy_.bones[0]) / girth();
}

Piece Carving::on_trunk(Piece piece) const {
    const float end = half_length() + 1;
    const float hips = anatomy_.bones[anatomy_.all(upper_leg).front()].joint.x;
    const float waist = std::max(half_length(), 0.5f) * girth();
    piece
        .bend([=](Vec3 at) {
            const float swell = 1 + trunk_plan.belly * (0.7f - at.z * at.z / (end * end));
            return Vec3(at.x * swell, at.y * swell, at.z);
        })
        .scale({std::max(girth(), 1.15f * hips), girth(), girth()})
        .move(anatomy_.bones[1].joint)
        .bind(0, 1, [=](Vec3 at) { return eased(-waist, waist, at.z); });
    return hung(piece, std::span(chains_).first(1), [&](const Vertex& vertex) {
        const Vec3 at = (vertex.position - anatomy_.bones[1].joint) / girth();
        return eased(belly_top, belly_top - 1.4f, at.y) *
               eased(1.2f * end, 0.2f * end, std::abs(at.z));
    });
}

Piece Carving::trunk() const {
    const int steps = sides() / 4;
    const int rows = is_full() ? 6 : 2;
    std::vector<Vec2> profile;
    for (int step = 0; step < steps; ++step) {
        const float angle = pi / 2 * static_cast<float>(step) / static_cast<float>(steps);
        profile.emplace_back(sine(angle), -half_length() - cosine(angle));
    }
    for (int row = 0; row <= rows; ++row) {
        const float share = static_cast<float>(row) / static_cast<float>(rows);
        profile.emplace_back(1, half_length() * (2 * share - 1));
    }
    for (int step = steps - 1; step >= 0; --step) {
        profile.push_back(profile[step] * Vec2(1, -1));
    }
    return lathe(profile, sides()).turn(turn_about(x_axis, pi / 2));
}

const Anatomy::Bone& Carving::neck_bone() const {
    return anatomy_.bones[anatomy_.all(Anatomy::Role::neck).front()];
}

float Carving::neck_length() const {
    return length_of(neck_bone());
}

float Carving::neck_radius() const {
    return 1.15f * neck_bone().radius;
}

Piece Carving::on_neck(Piece piece) const {
    return piece.transform(along(neck_bone())).bind(anatomy_.all(Anatomy::Role::neck).front());
}

Piece Carving::loose_on_neck(Piece piece, Vec3 root, Vec3 tip, const JiggleFeel& feel) {
    const Mat4 space = along(neck_bone());
    const int joint = add_loose_part(anatomy_.all(Anatomy::Role::neck).front(),
                                     space * Vec4(root, 1), space * Vec4(tip, 1), feel);
    return on_neck(std::move(piece)).bind(joint);
}

Piece Carving::neck() const {
    return on_neck(capsule(y_axis * (-0.25f * girth()), y_axis * neck_length(),
                           std::max(neck_radius(), 0.68f * girth()), neck_radius(),
                           is_full() ? 20 : 6));
}

Piece Carving::collar(Vec3 colour, Piece charm) {
    const float height = 0.3f * neck_length();
    const float radius = glm::mix(neck_radius(), std::max(neck_radius(), 0.68f * girth()), 0.65f);
    const Vec3 throat = along(neck_bone()) * Vec4(0, height, 1.06f * radius, 1);
    const int joint = add_loose_part(anatomy_.all(Anatomy::Role::neck).front(), throat,
                                     throat + Vec3(0, -0.9f, 0.25f) * radius, jiggle_feels::floppy);
    return on_neck(torus(radius, 0.19f * radius, sides(), is_full() ? 8 : 4)
                       .scale({1, 1, 1.5f})
                       .turn(turn_about(x_axis, pi / 2))
                       .move(y_axis * height)
                       .paint(colour))
        .add(charm.scale(Vec3(radius)).move(throat).bind(joint));
}

float Carving::tail_length() const {
    const std::vector<Anatomy::Index> bones = anatomy_.all(tail);
    return bones.empty()
               ? 0
               : static_cast<float>(bones.size()) * length_of(anatomy_.bones[bones.front()]);
}

Piece Carving::on_tail(Piece piece) const {
    const std::vector<Anatomy::Index> bones = anatomy_.all(tail);
    if (bones.empty()) {
        return {};
    }
    const auto count = static_cast<float>(bones.size());
    const float length = tail_length();
    // Each bone has the middle of its own stretch to itself.
    piece.bind_along(static_cast<int>(bones.size()),
                     [=](Vec3 at) { return (at.y / length * count - 0.5f) / (count - 1); });
    // The bones start from the end of the spine, and the rump ends a little short of that.
    const Vec3 tuck = z_axis * ((1 - trunk_plan.straight) * length_of(anatomy_.bones[0]));
    Mesh mesh = piece.transform(along(anatomy_.bones[bones.front()])).move(0.6f * tuck).mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.joints = {bones.at(vertex.joints[0]), bones.at(vertex.joints[1])};
    }
    return Piece(std::move(mesh));
}

std::size_t Carving::leg_count() const {
    return anatomy_.all(foot).size();
}

float Carving::leg_radius() const {
    return anatomy_.bones[anatomy_.all(foot).front()].radius;
}

Piece Carving::legs(float haunch) const {
    Piece all;
    for (const Anatomy::Index index : anatomy_.all(lower_leg)) {
        const Anatomy::Bone& shin = anatomy_.bones[index];
        const Anatomy::Bone& thigh = anatomy_.bones[shin.parent];
        // A leg that stands under the body grows from well inside it.
        const Vec3 inward = (anatomy_.bones[1].joint - thigh.joint) * Vec3(0.15f, 0.6f, 0.08f);
        const Vec3 hip = thigh.joint + (leg_count() <= 4 ? inward : Vec3());
        all.add(rod(hip, thigh.tip, haunch * thigh.radius, 1.1f * shin.radius).bind(shin.parent));
        all.add(rod(shin.joint, shin.tip, 1.1f * shin.radius, 0.95f * shin.radius).bind(index));
    }
    return all;
}

Piece Carving::socks(float share_of_shin) const {
    Piece all;
    for (const Anatomy::Index index : anatomy_.all(lower_leg)) {
        const Anatomy::Bone& shin = anatomy_.bones[index];
        const Vec3 top = glm::mix(shin.tip, shin.joint, share_of_shin);
        all.add(rod(top, shin.tip, 1.16f * shin.radius, 1.12f * shin.radius).bind(index));
    }
    return all;
}

Piece Carving::feet(Foot kind) const {
    // In leg radii, standing on the origin.
    Piece one;
    switch (kind) {
    case Foot::hoof:
        one = lathe({{0, 0}, {1.25f, 0}, {1.38f, 0.2f}, {1.24f, 1.2f}, {1, 1.45f}, {0, 1.5f}},
                    is_full() ? 16 : 6);
        break;
    case Foot::paw:
        one = ball({0, 0.8f, 0.35f}, {1.3f, 0.85f, 1.55f});
        for (const float toe : {-0.68f, 0.0f, 0.68f}) {
            one.add(bead({toe, 0.5f, 1.5f - 0.4f * std::abs(toe)}, {0.46f, 0.5f, 0.55f}));
        }
        break;
    case Foot::claw:
        for (const float toe : {-40.0f, 0.0f, 40.0f}) {
            one.add(rod({0, 0.9f, 0}, toward(toe, 0) * 3.6f + y_axis * 0.7f, 0.95f, 0.7f));
        }
        break;
    case Foot::boot:
        one = ball({0, 1.2f, 0.45f}, {1.6f, 1.3f, 2.1f});
        break;
    }
    Piece all;
    for (const Anatomy::Index index : anatomy_.all(foot)) {
        const Anatomy::Bone& bone = anatomy_.bones[index];
        all.add(Piece(one).scale(Vec3(bone.radius)).move(flat(bone.joint)).bind(index));
    }
    return all;
}

} // namespace romp::animals
