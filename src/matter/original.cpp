#include "matter/original.hpp"

#include "assets/sculpt.hpp"
#include "base/colour.hpp"
#include "matter/cutting/lump.hpp"
#include "world/plain_toy.hpp"

namespace romp {
namespace {

std::size_t triangles_in(std::span<const Model::Part> parts) {
    std::size_t indices = 0;
    for (const Model::Part& part : parts) {
        indices += part.mesh.indices.size();
    }
    return indices / 3;
}

std::vector<Model::Part> parts_at_rest(const Toy& toy) {
    std::vector<Model::Part> parts;
    for (const Toy::Part& moving : toy.parts) {
        std::vector<Mat4> joints;
        for (int joint = 0; joint < std::max(moving.model->joint_count, 1); ++joint) {
            joints.push_back(moving.place ? moving.place({}, joint) : Mat4(1));
        }
        // A part that is shrunk to nothing is put away.
        if (Vec3(joints.front()[0]) == Vec3()) {
            continue;
        }
        for (Model::Part part : moving.model->parts) {
            for (Vertex& vertex : part.mesh.vertices) {
                Mat4 place(0);
                for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
                    place += joints.at(joint) * (static_cast<float>(weight) / 255);
                }
                vertex.position = place * Vec4(vertex.position, 1);
                vertex.normal = normalized_or(place * Vec4(vertex.normal, 0), vertex.normal);
            }
            part.material.takes_paint = moving.takes_paint;
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

std::vector<Model::Part> parts_to_cut(const Model& model) {
    for (const auto* parts : {&model.parts, &model.simple_parts}) {
        if (!parts->empty() && triangles_in(*parts) <= Original::most_triangles) {
            return *parts;
        }
    }
    std::vector<Vec3> points;
    for (const Model::Part& part : model.parts) {
        points.append_range(part.mesh.vertices | std::views::transform(&Vertex::position));
    }
    if (points.empty()) {
        return {};
    }
    const float bevel = 0.01f * glm::length(model.bounds.size());
    return {sculpt::bevelled_hull(cutting::outermost_of(points), bevel)
                .paint(average_colour(model))
                .part()};
}

Vec3 linear_from_bytes(const std::uint8_t* bytes) {
    const auto channel = [&](int index) {
        return linear_from_srgb(static_cast<float>(bytes[index]) / 255);
    };
    return {channel(0), channel(1), channel(2)};
}

} // namespace

Original Original::of(const Block& block, const Thing::Look& look) {
    Original original{.model = block.imported ? block.imported : look.blockout,
                      .scale = look.scale(),
                      .hollow = block.hollow};
    if (!original.model) {
        original.toy = block.model;
        original.parts = block.parts;
    }
    return original;
}

std::uint64_t Original::key() const {
    SnapshotWriter out;
    out.write(std::bit_cast<std::uintptr_t>(model.get()));
    out.write(toy);
    for (const Block::Part& part : parts) {
        out.write(part.solid);
        out.write(part.colour);
    }
    out.write(scale);
    out.write(hollow);
    return hash_of(out.bytes());
}

ModelRef Original::sculpt() const {
    std::vector<Model::Part> made = model ? parts_to_cut(*model)
                                          : parts_at_rest(*make_toy(toy).or_else(
                                                [&] { return std::optional(plain_toy(parts)); }));
    for (Model::Part& part : made) {
        part.mesh.morphs.clear();
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position *= scale;
            vertex.normal = normalized_or(vertex.normal / scale, y_axis);
            vertex.joints = Vertex().joints;
            vertex.weights = Vertex().weights;
        }
    }
    return sculpt::finish(std::move(made));
}

Vec3 average_colour(const Model& model) {
    constexpr std::size_t samples = 200;
    const std::size_t stride = 3 * (triangles_in(model.parts) / samples + 1);
    Vec3 sum{};
    float total = 0;
    for (const auto& [mesh, material] : model.parts) {
        for (std::size_t index = 0; index + 2 < mesh.indices.size(); index += stride) {
            const Vertex& a = mesh.vertices[mesh.indices[index]];
            const Vertex& b = mesh.vertices[mesh.indices[index + 1]];
            const Vertex& c = mesh.vertices[mesh.indices[index + 2]];
            Vec3 colour = Vec3(material.colour) * linear_from_bytes(a.colour.data());
            const Vec2 uv = glm::fract((a.uv + b.uv + c.uv) / 3.0f);
            if (const Image* picture = material.texture.picture.get();
                picture != nullptr && is_finite({uv, 0})) {
                const glm::uvec2 size(picture->width, picture->height);
                const glm::uvec2 pixel = glm::min(glm::uvec2(uv * Vec2(size)), size - 1U);
                colour *= linear_from_bytes(
                    &picture->rgba[4 * (std::size_t{pixel.y} * size.x + pixel.x)]);
            }
            // A red car's puddle is red, for all its tyres and windows.
            const float area =
                (material.takes_paint ? 1 : 0.02f) *
                glm::length(glm::cross(b.position - a.position, c.position - a.position));
            sum += colour * area;
            total += area;
        }
    }
    return total > 0 ? sum / total : Vec3(0.5f);
}

} // namespace romp
