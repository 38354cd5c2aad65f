// The crate of props.hpp. Its six faces share one painting, which holds the grain and the shade in
// the corners, so a plain box that wears it is a good stand-in from a distance.
#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "assets/toys/props.hpp"

#include <cmath>

namespace romp {

using namespace sculpt;
using namespace paints;

namespace {

// In metres, on a face that is centred and looks along +Z.
constexpr float half_side = 0.4f;
constexpr float half_panel = 0.29f;
constexpr float half_brace = 0.05f;
constexpr float panel_depth = 0.035f;
constexpr float edge_radius = 0.03f;
constexpr float bevel = 0.01f;
constexpr float plank_width = 2 * half_panel / 4;
constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;

/// `at.x` runs along the board. Each `board` number has its own tone and figure.
Vec3 wood(std::uint32_t colour, Vec2 at, float board) {
    const float wander = 0.012f * sine(at.x * 9 + board * 5) + 0.004f * sine(at.x * 23 + board);
    const float rings = sine((at.y + wander) * 210 + 2.5f * sine(at.y * 47 + board * 3));
    const float tone = 0.95f + 0.05f * sine(board * 2.4f) - 0.055f * eased(0.2f, 1, rings);
    return rgb(colour) * Vec3(tone, tone * tone, tone * tone * tone);
}

/// Wood darkens toward red, never grey.
Vec3 shaded(Vec3 colour, float depth) {
    return colour * glm::mix(Vec3(1), Vec3(0.36f, 0.22f, 0.13f), depth);
}

Vec3 nailed(Vec3 colour, Vec2 from_nail) {
    const float distance = glm::length(from_nail);
    colour = shaded(colour, 0.7f * eased(0.025f, 0.015f, distance));
    return glm::mix(colour, rgb(cream) * 0.75f, eased(0.017f, 0.013f, distance));
}

Vec3 face_colour(Vec2 at) {
    const Vec2 out = glm::abs(at);
    const float from_middle = std::max(out.x, out.y);
    const Vec2 on_brace = Vec2(at.x + at.y, at.y - at.x) * diagonal;
    const float beside_frame = half_panel - from_middle;
    const float beside_brace = std::abs(on_brace.y) - half_brace;

    if (beside_frame < 0) {
        const bool is_rail = out.y > half_panel;
        Vec3 colour = is_rail ? wood(oak, at, 5) : wood(oak, {at.y, at.x}, 6);
        colour = shaded(colour, 0.5f * eased(0.006f, 0, std::abs(out.y - half_panel)) *
                                    (out.x > half_panel ? 1.0f : 0.0f));
        colour = glm::mix(colour, rgb(pine), 0.5f * eased(0.375f, half_side, from_middle));
        return nailed(colour, out - 0.34f);
    }
    const float under_frame = eased(0.05f, -0.03f, beside_frame);
    if (beside_brace < 0) {
        return shaded(wood(oak, on_brace, 7), 0.8f * under_frame);
    }
    const float plank = std::floor(at.y / plank_width);
    const float to_gap = plank_width / 2 - std::abs(at.y - (plank + 0.5f) * plank_width);
    return shaded(wood(pine, at, plank), std::max({under_frame, eased(0.04f, -0.025f, beside_brace),
                                                   0.85f * eased(0.01f, 0.002f, to_gap)}));
}

Image face_painting() {
    constexpr int side = 256;
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 at = ((Vec2(x, y) + 0.5f) / float{side} * 2.0f - 1.0f) * half_side;
            image.rgba.append_range(srgb_bytes(face_colour(at)));
        }
    }
    return image;
}

/// One side of the frame, mitred at both ends, from (distance from the middle, height) points.
Piece moulding(const std::vector<Vec2>& profile) {
    Piece side;
    for (std::size_t index = 1; index < profile.size(); ++index) {
        const Vec2 inner = profile[index - 1];
        const Vec2 outer = profile[index];
        side.add(polygon({{inner.x, -inner.x, inner.y},
                          {outer.x, -outer.x, outer.y},
                          {outer.x, outer.x, outer.y},
                          {inner.x, inner.x, inner.y}}));
    }
    return side;
}

Piece square(float half, float height) {
    return polygon({{-half, -half, height},
                    {half, -half, height},
                    {half, half, height},
                    {-half, half, height}});
}

Piece carved_face() {
    constexpr float floor = half_side - panel_depth;
    constexpr float core = half_side - edge_radius;
    constexpr float edge = core + edge_radius * diagonal;
    Mesh outside =
        moulding({{half_panel + bevel, half_side}, {core, half_side}, {edge, edge}}).mesh();
    for (Vertex& vertex : outside.vertices) {
        vertex.normal = glm::normalize(vertex.position - glm::clamp(vertex.position, -core, core));
    }
    Piece side = moulding(
        {{half_panel, floor}, {half_panel, half_side - bevel}, {half_panel + bevel, half_side}});
    side.add(Piece(std::move(outside)));

    Piece face = square(half_panel, floor);
    for (int quarter = 0; quarter < 4; ++quarter) {
        face.add(side.turn(turn_about(z_axis, pi / 2)));
    }
    // Its ends are buried in the frame.
    return face.add(rounded_box({0.86f, 2 * half_brace, 0.046f}, bevel, 4)
                        .trim([](const Vertex& vertex) {
                            return vertex.position.z < 0 || std::abs(vertex.position.x) > 0.425f;
                        })
                        .move(z_axis * floor)
                        .turn(turn_about(z_axis, pi / 4)));
}

Piece six_of(const Piece& face) {
    Mesh painted = face.mesh();
    for (Vertex& vertex : painted.vertices) {
        vertex.uv = Vec2(vertex.position) / (2 * half_side) + 0.5f;
    }
    Piece crate;
    for (const Quat turn : {unturned, turn_by_yaw(pi / 2), turn_by_yaw(pi), turn_by_yaw(-pi / 2),
                            turn_about(x_axis, pi / 2), turn_about(x_axis, -pi / 2)}) {
        crate.add(Piece(painted).turn(turn));
    }
    return crate.move(y_axis * half_side);
}

} // namespace

ModelRef crate_model() {
    Material material = varnish();
    material.texture.picture = std::make_shared<Image>(face_painting());
    return finish({six_of(carved_face()).part(material)},
                  {six_of(square(half_side, half_side)).part(material)});
}

} // namespace romp
