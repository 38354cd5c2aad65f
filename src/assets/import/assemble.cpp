#include "assets/import/assemble.hpp"

#include <fmt/format.h>

#include <map>

namespace romp {
namespace {

bool has_holes(const Image& picture) {
    for (std::size_t at = 3; at < picture.rgba.size(); at += 4) {
        if (picture.rgba[at] < 128) {
            return true;
        }
    }
    return false;
}

/// In the older formats a map takes the place of its number.
void let_maps_rule(Material& material) {
    if (material.texture.picture) {
        material.colour = {1, 1, 1, material.colour.w};
        if (material.alpha == Material::Alpha::opaque && has_holes(*material.texture.picture)) {
            material.alpha = Material::Alpha::mask;
            material.two_sided = true;
        }
    }
    material.roughness = material.roughness_map.picture ? 1 : material.roughness;
    material.metallic = material.metal_map.picture ? 1 : material.metallic;
    material.emission = material.emission_map.picture ? Vec3(1) : material.emission;
}

Material material_of(const ModelDraft::Paint& paint, std::span<const ImageRef> pictures) {
    Material material = paint.material;
    for (std::size_t role = 0; role < material_maps.size(); ++role) {
        const int picture = paint.pictures.at(role);
        if (picture < 0) {
            continue;
        }
        const auto map = material_maps.at(role);
        (material.*map).picture = pictures[picture];
        // Without their maps, these factors would make the whole model metal, or make it glow.
        if (!pictures[picture] && map == &Material::metal_map) {
            material.metallic = 0;
        } else if (!pictures[picture] && map == &Material::emission_map) {
            material.emission = {};
        }
    }
    if (!paint.is_exact) {
        let_maps_rule(material);
    }
    return material;
}

/// A variant replaces the texture that most of the model's triangles have.
std::vector<Material> materials_of(const ModelDraft& draft, std::span<const ImageRef> pictures) {
    std::map<int, std::size_t> uses;
    int main = -1;
    for (const ModelDraft::Piece& piece : draft.pieces) {
        if (const int picture = draft.paints[piece.paint].pictures[0]; picture >= 0) {
            uses[picture] += piece.mesh.indices.size();
            main = uses[picture] > uses[main] ? picture : main;
        }
    }
    std::vector<Material> materials;
    for (const ModelDraft::Paint& paint : draft.paints) {
        materials.push_back(material_of(paint, pictures));
        materials.back().takes_variant = main >= 0 && paint.pictures[0] == main;
    }
    return materials;
}

Mat4 matrix_for(const Vertex& vertex, const Rigging::Posed& pose) {
    if (vertex.weights[0] == 255) {
        return pose.joints[vertex.joints[0]];
    }
    Mat4 blended(0);
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        blended += pose.joints[vertex.joints[slot]] * (vertex.weights[slot] / 255.0f);
    }
    return blended;
}

/// A mirrored node turns its triangles inside out, unless they are wound the other way.
void wind_outward(Mesh& mesh, const Rigging::Posed& pose) {
    if (!mesh.vertices.empty() &&
        glm::determinant(glm::dmat3(matrix_for(mesh.vertices[0], pose))) < 0) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
        }
    }
}

Mesh posed(const Mesh& bound, const Rigging::Posed& pose) {
    Mesh mesh{bound.vertices, bound.indices};
    for (const Morph& morph : bound.morphs) {
        const float weight = pose.weights[morph.weight];
        for (std::size_t index = 0; weight != 0 && index < morph.shifts.size(); ++index) {
            mesh.vertices[index].position += weight * morph.shifts[index].position;
            mesh.vertices[index].normal += weight * morph.shifts[index].normal;
        }
    }
    Mat4 matrix(1);
    glm::mat3 for_normals(1);
    for (Vertex& vertex : mesh.vertices) {
        if (const Mat4 next = matrix_for(vertex, pose); next != matrix) {
            matrix = next;
            for_normals = glm::transpose(glm::inverse(glm::mat3(matrix)));
        }
        // A file may be scaled by any amount, so this may be of any length.
        const Vec3 normal = for_normals * vertex.normal;
        const Vec3 unit = normal / glm::length(normal);
        vertex.position = matrix * Vec4(vertex.position, 1);
        vertex.normal = is_finite(unit) ? unit : y_axis;
        vertex.joints = {};
        vertex.weights = Vertex{}.weights;
    }
    return mesh;
}

/// One part for each material makes the fewest draws. What has morphs stays apart.
std::vector<Model::Part> parts_of(std::vector<ModelDraft::Piece> pieces,
                                  std::span<const Material> materials) {
    std::vector<Model::Part> parts;
    std::map<std::uint32_t, std::size_t> shared;
    for (ModelDraft::Piece& piece : pieces) {
        const std::size_t index = piece.mesh.morphs.empty()
                                      ? shared.emplace(piece.paint, parts.size()).first->second
                                      : parts.size();
        if (index == parts.size()) {
            parts.push_back({std::move(piece.mesh), materials[piece.paint]});
            continue;
        }
        Mesh& mesh = parts[index].mesh;
        for (const std::uint32_t corner : piece.mesh.indices) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + corner);
        }
        mesh.vertices.append_range(piece.mesh.vertices);
    }
    return parts;
}

Result<> stand_on_origin(Model& model, const ImportLimits& limits) {
    Bounds bounds;
    for (const Model::Part& part : model.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            if (!is_finite(vertex.position)) {
                return fail({"This model has a corner whose position isn't a finite number."});
            }
            bounds.add(vertex.position);
        }
    }
    const Vec3 size = bounds.size();
    const float longest = std::max({size.x, size.y, size.z});
    if (longest > limits.metres) {
        return fail({fmt::format("This model is {:g} m across; the limit is {:g} m.", longest,
                                 limits.metres)});
    }
    if (longest <= 0) {
        return fail({"This model has no size."});
    }
    model.origin = -(bounds.low + flat(size) * 0.5f);
    for (Model::Part& part : model.parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position += model.origin;
        }
    }
    model.bounds = {bounds.low + model.origin, bounds.high + model.origin};
    return {};
}

} // namespace

Result<ModelRef> assemble(ModelDraft draft, std::span<const ImageRef> pictures,
                          const ImportLimits& limits) {
    const std::vector<Material> materials = materials_of(draft, pictures);
    Rigging& rigging = draft.rigging;
    const Rigging::Posed stored = rigging.pose();
    std::vector<ModelDraft::Piece> still;
    for (ModelDraft::Piece& piece : draft.pieces) {
        wind_outward(piece.mesh, stored);
        still.push_back({posed(piece.mesh, stored), piece.paint});
    }
    auto model = std::make_shared<Model>();
    model->parts = parts_of(std::move(still), materials);
    if (Result<> stood = stand_on_origin(*model, limits); !stood) {
        return fail(std::move(stood).error());
    }

    if (rigging.bone_count() > 0 || !rigging.clips.empty() || !rigging.rest_weights.empty()) {
        auto body = std::make_shared<Model>();
        body->parts = parts_of(std::move(draft.pieces), materials);
        body->joint_count = static_cast<int>(rigging.joints.size());
        // A clip may take it some way from its stored pose.
        const Vec3 room(glm::length(model->bounds.size()) / 2);
        body->bounds = {model->bounds.low - room, model->bounds.high + room};
        rigging.body = std::move(body);
        rigging.nodes[0].rest = Pose{model->origin}.matrix();
        model->rigging = std::make_shared<const Rigging>(std::move(rigging));
    }
    return model;
}

} // namespace romp
