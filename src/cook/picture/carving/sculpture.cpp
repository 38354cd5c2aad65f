#include "cook/picture/carving/sculpture.hpp"

#include "base/colour.hpp"
#include "base/snapshot.hpp"

namespace romp::cook::picture {
namespace {

/// As shaders/repaint.glsl.
Vec3 repainted(Vec3 own, Vec3 paint) {
    const float peak = std::max({own.x, own.y, own.z});
    const float whiteness = eased(0.5f, 0.68f, std::min({own.x, own.y, own.z}));
    const float shade = std::sqrt(std::max(glm::dot(own, Vec3(0.3f, 0.5f, 0.2f)), 0.0f));
    const Vec3 coated = paint * std::min(1.45f * shade, 1.0f) * eased(0, 0.12f, peak) +
                        0.5f * std::max(shade - 0.68f, 0.0f);
    return glm::mix(own, coated, 1 - 0.7f * whiteness);
}

} // namespace

Vec4 linear_colour(const std::uint8_t* rgba) {
    static const auto levels = [] {
        std::array<float, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            table[level] = linear_from_srgb(static_cast<float>(level) / 255);
        }
        return table;
    }();
    return {levels[rgba[0]], levels[rgba[1]], levels[rgba[2]], static_cast<float>(rgba[3]) / 255};
}

void Sculpture::add(std::span<const Model::Part> parts, const Dressing& dressing) {
    for (const auto& [mesh, material] : parts) {
        const Material::Map& map = material.texture;
        const bool is_opaque = material.alpha == Material::Alpha::opaque;
        coats_.push_back(
            {map.picture, map.wrap[0] == Material::Wrap::clamp,
             is_opaque                                 ? 0
             : material.alpha == Material::Alpha::mask ? material.cutoff
                                                       : 0.1f,
             material.two_sided,
             dressing.glow + (material.emission_map.picture ? Vec3() : material.emission),
             material.takes_paint ? dressing.paint : std::nullopt});
        std::vector<std::pair<Vec3, Point>> placed;
        for (const Vertex& vertex : mesh.vertices) {
            const auto joint = [&](std::ptrdiff_t slot) {
                return std::min<std::size_t>(vertex.joints.at(slot), dressing.places.size() - 1);
            };
            Mat4 place = dressing.places[joint(0)];
            for (int slot = 1; slot < 4; ++slot) {
                if (vertex.weights.at(slot) > 0) {
                    place += (dressing.places[joint(slot)] - dressing.places[joint(0)]) *
                             (static_cast<float>(vertex.weights.at(slot)) / 255);
                }
            }
            const std::size_t heaviest =
                joint(std::ranges::max_element(vertex.weights) - vertex.weights.begin());
            placed.emplace_back(
                place * Vec4(vertex.position, 1),
                Point{normalized_or(place * Vec4(vertex.normal, 0), y_axis),
                      linear_colour(vertex.colour.data()) * material.colour *
                          Vec4(dressing.tint, 1),
                      map.second_uv ? vertex.second_uv : vertex.uv,
                      dressing.bones.empty()
                          ? dressing.first_bone + static_cast<std::uint32_t>(heaviest)
                          : dressing.bones[heaviest],
                      static_cast<std::uint32_t>(coats_.size() - 1)});
        }
        const std::size_t turn = glm::determinant(glm::mat3(dressing.places[0])) < 0 ? 2 : 1;
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t which) -> const auto& {
                return placed[mesh.indices[first + which * turn % 3]];
            };
            const Triangle triangle{corner(0).first, corner(1).first, corner(2).first};
            if (const float area = glm::length(area_of(triangle));
                area > 1e-10f && std::isfinite(area)) {
                triangles_.push_back(triangle);
                for (std::size_t which = 0; which < 3; ++which) {
                    points_.push_back(corner(which).second);
                    bounds_.add(corner(which).first);
                }
            }
        }
    }
}

Sculpture::Spot Sculpture::at(std::uint32_t triangle, Vec3 shares) const {
    const Triangle& corners = triangles_[triangle];
    const Point* points = &points_[std::size_t{3} * triangle];
    const auto mix_of = [&](auto Point::* member) {
        return points[0].*member * shares.x + points[1].*member * shares.y +
               points[2].*member * shares.z;
    };
    const Coat& coat = coat_of(triangle);
    Vec4 colour = mix_of(&Point::colour);
    if (const Image* picture = coat.picture.get()) {
        const Vec2 uv = mix_of(&Point::uv);
        const glm::ivec2 size{picture->width, picture->height};
        const glm::ivec2 pixel = glm::clamp(
            glm::ivec2((coat.clamps ? glm::clamp(uv, 0.0f, 1.0f) : glm::fract(uv)) * Vec2(size)),
            glm::ivec2(0), size - 1);
        colour *= linear_colour(
            &picture->rgba[4 * (static_cast<std::size_t>(pixel.y) * size.x + pixel.x)]);
    }
    const int nearest = shares.x > std::max(shares.y, shares.z) ? 0 : shares.y > shares.z ? 1 : 2;
    return {corners[0] * shares.x + corners[1] * shares.y + corners[2] * shares.z,
            normalized_or(mix_of(&Point::normal), y_axis),
            (coat.paint ? repainted(colour, *coat.paint) : Vec3(colour)) + coat.glow,
            colour.w < coat.cutoff, points[nearest].bone};
}

std::uint64_t Sculpture::hash() const {
    std::uint64_t hash =
        hash_of(std::as_bytes(std::span(points_)), hash_of(std::as_bytes(std::span(triangles_))));
    const Image* last = nullptr;
    for (const Coat& coat : coats_) {
        const std::array<Vec3, 3> rest{Vec3(coat.clamps, coat.cutoff, coat.is_two_sided), coat.glow,
                                       coat.paint.value_or(Vec3(-1))};
        hash = hash_of(std::as_bytes(std::span(rest)),
                       hash + (coat.picture ? coat.picture->width : 0));
        if (coat.picture && std::exchange(last, coat.picture.get()) != coat.picture.get()) {
            hash = hash_of(std::as_bytes(std::span(coat.picture->rgba)), hash);
        }
    }
    return hash;
}

} // namespace romp::cook::picture
