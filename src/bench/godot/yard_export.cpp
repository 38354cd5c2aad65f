#include "bench/godot/yard_export.hpp"

#include "bench/godot/peer.hpp"
#include "render/plan/frame_plan.hpp"

#include <fmt/ranges.h>

#include <set>
#include <thread>

namespace romp {
namespace {

/// Where a vertex of a skinned model is, with the joints from `first`.
Mat4 skin_of(const Vertex& vertex, const DrawList& list, std::uint32_t first) {
    Mat4 skin{0};
    for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
        skin +=
            weight > 0 ? list.joints[first + joint] * (static_cast<float>(weight) / 255) : Mat4(0);
    }
    return skin;
}

class YardExport {
public:
    YardExport(const World& world, const DrawList& list, Vec2 size) : list_(list) {
        // More frames than it takes for a model to be thought worth simplifying.
        for (int frame = 0; frame < 10 || plan_.details.is_busy(); ++frame) {
            plan_.details.advance();
            plan_.remake(list, size, Framing::on_the_lawn, tier_of(Quality::quick));
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        placed_ = {std::from_range, plan_.runs | std::views::join};
        for (const auto& [id, thing] : world.things().all()) {
            const Bounds bounds = world.bounds(id);
            centres_.push_back(bounds.centre());
            bodies_.push_back(fmt::format(R"({{"centre": [{}], "size": [{}], "mass": {}}})",
                                          listed(std::array{bounds.centre()}),
                                          listed(std::array{bounds.size()}),
                                          thing.block->body.mass));
        }
        add_instances();
        // The person is drawn as they stand, apart from their body.
        if (bodies_shown_.size() + world.creatures().all().size() != bodies_.size()) {
            throw Failure({"Some crates have no model in Godot's scene.", "godot-frame"});
        }
    }

    std::string text() const {
        const Camera& camera = list_.camera;
        return fmt::format(
            R"({{"eye": [{}], "target": [{}], "degrees": {}, "to_sun": [{}], "shadow_metres": {},)"
            R"( "bodies": [{}], "meshes": [{}], "instances": [{}], "pictures": [{}]}})",
            listed(std::array{camera.eye}), listed(std::array{camera.target}),
            glm::degrees(camera.field_of_view), listed(std::array{list_.to_sun}),
            plan_.shadows.cascades[1].radius, fmt::join(bodies_, ","), fmt::join(meshes_, ","),
            fmt::join(instances_, ","), fmt::join(pictures_, ","));
    }

private:
    void add_instances() {
        for (const Batch& batch : plan_.seen) {
            for (std::uint32_t index = 0; index < batch.instance_count; ++index) {
                add_instance(batch, placed_[batch.first_instance + index], false);
            }
        }
        // The wider cascade comes later, and has the simpler models.
        std::map<std::uint32_t, const Batch*> casters;
        for (const Batch& batch : plan_.casters | std::views::join) {
            for (std::uint32_t index = 0; index < batch.instance_count; ++index) {
                casters[batch.first_instance + index] = &batch;
            }
        }
        for (const auto& [index, batch] : casters) {
            add_instance(*batch, placed_[index], true);
        }
    }

    void add_instance(const Batch& batch, const PlacedInstance& placed, bool casts) {
        const bool is_skinned = batch.model->joint_count > 0;
        const glm::mat4x3 axes =
            is_skinned
                ? glm::mat4x3(1)
                : glm::transpose(glm::mat3x4(placed.rows[0], placed.rows[1], placed.rows[2]));
        const auto body = std::ranges::find_if(centres_, [&](Vec3 centre) {
            return !is_skinned && glm::distance(centre, axes[3] + 0.4f * y_axis) < 0.05f;
        });
        if (body != centres_.end() && !casts) {
            bodies_shown_.insert(body - centres_.begin());
        }
        instances_.push_back(fmt::format(
            R"({{"mesh": {}, "axes": [{}], "tint": [{}], "casts": {}, "body": {}}})",
            mesh_for(batch, placed.first_joint),
            listed(std::array{axes[0], axes[1], axes[2], axes[3]}), listed(std::array{placed.tint}),
            casts, body == centres_.end() ? -1 : body - centres_.begin()));
    }

    std::size_t mesh_for(const Batch& batch, std::uint32_t first_joint) {
        const Model& model = *batch.model;
        const auto [known, is_new] =
            mesh_numbers_.try_emplace({&model, batch.simple, batch.coarseness}, meshes_.size());
        if (is_new) {
            std::vector<std::string> parts;
            for (const auto [index, part] :
                 std::views::enumerate(batch.simple ? model.simple_parts : model.parts)) {
                const auto& indices =
                    batch.coarseness > 0
                        ? plan_.details.of(model)[batch.coarseness - 1].indices[index]
                        : part.mesh.indices;
                if (!indices.empty()) {
                    parts.push_back(describe(model, part, indices, first_joint));
                }
            }
            meshes_.push_back(fmt::format("[{}]", fmt::join(parts, ",")));
        }
        return known->second;
    }

    /// -1 for none.
    std::ptrdiff_t picture_for(const ImageRef& picture) {
        if (!picture) {
            return -1;
        }
        const auto [known, is_new] = picture_numbers_.try_emplace(picture.get(), pictures_.size());
        if (is_new) {
            pictures_.push_back(fmt::format(R"({{"width": {}, "height": {}, "rgba": [{}]}})",
                                            picture->width, picture->height,
                                            fmt::join(picture->rgba, ",")));
        }
        return known->second;
    }

    /// With only the vertices that are used, and its triangles wound the other way.
    std::string describe(const Model& model, const Model::Part& part,
                         std::span<const std::uint32_t> indices, std::uint32_t first_joint) {
        std::map<std::uint32_t, std::size_t> numbers;
        std::vector<std::size_t> corners;
        std::vector<Vec3> points;
        std::vector<Vec3> normals;
        std::vector<Vec3> colours;
        std::vector<Vec2> uvs;
        for (const std::uint32_t index : indices | std::views::reverse) {
            const auto [known, is_new] = numbers.try_emplace(index, points.size());
            corners.push_back(known->second);
            if (is_new) {
                const Vertex& vertex = part.mesh.vertices[index];
                const Mat4 skin =
                    model.joint_count > 0 ? skin_of(vertex, list_, first_joint) : Mat4(1);
                points.emplace_back(skin * Vec4(vertex.position, 1));
                uvs.push_back(vertex.uv);
                normals.push_back(normalized_or(skin * Vec4(vertex.normal, 0), y_axis));
                colours.push_back(Vec3(vertex.colour[0], vertex.colour[1], vertex.colour[2]) /
                                  255.0f * glm::pow(Vec3(part.material.colour), Vec3(1 / 2.2f)));
            }
        }
        return fmt::format(R"({{"points": [{}], "normals": [{}], "colours": [{}], "uvs": [{}],)"
                           R"( "indices": [{}], "picture": {}}})",
                           listed(points), listed(normals), listed(colours), listed(uvs),
                           fmt::join(corners, ","), picture_for(part.material.texture.picture));
    }

    const DrawList& list_;
    FramePlan plan_;
    std::vector<PlacedInstance> placed_;
    std::vector<Vec3> centres_;
    std::set<std::ptrdiff_t> bodies_shown_;
    std::map<std::tuple<const Model*, bool, std::uint8_t>, std::size_t> mesh_numbers_;
    std::map<const Image*, std::ptrdiff_t> picture_numbers_;
    // Each is JSON.
    std::vector<std::string> pictures_;
    std::vector<std::string> bodies_;
    std::vector<std::string> meshes_;
    std::vector<std::string> instances_;
};

} // namespace

std::string describe_for_godot(const World& world, const DrawList& list, Vec2 size) {
    return YardExport(world, list, size).text();
}

} // namespace romp
