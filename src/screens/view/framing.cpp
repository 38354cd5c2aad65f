#include "screens/view/framing.hpp"

namespace romp {
namespace {

/// An imported model's vertices may be in any space until its joints have placed them.
Vec3 place_of(const Vertex& vertex, const Instance& instance, const DrawList& list) {
    if (instance.model->joint_count == 0) {
        return instance.transform * Vec4(vertex.position, 1);
    }
    Vec4 point{};
    for (const auto [joint, weight] : std::views::zip(vertex.joints, vertex.weights)) {
        point += list.joints[instance.first_joint + joint] * Vec4(vertex.position, 1) *
                 (weight / 255.0f);
    }
    return point;
}

} // namespace

Camera framing(Vec3 centre, float radius, Vec3 direction) {
    constexpr float field_of_view = from_degrees(20);
    return {centre + glm::normalize(direction) * (radius / sine(field_of_view / 2)), centre,
            field_of_view};
}

void frame_models(DrawList& list, Vec3 direction, float lowest) {
    const glm::mat3 to_view(framing({}, 1, direction).view());
    Bounds seen;
    for (const Instance& instance : list.instances) {
        for (const Model::Part& part : instance.model->parts) {
            for (const Vertex& vertex : part.mesh.vertices) {
                if (const Vec3 point = place_of(vertex, instance, list); point.y > lowest) {
                    seen.add(to_view * point);
                }
            }
        }
    }
    const float radius = 0.54f * std::max(seen.size().x, seen.size().y);
    list.camera = framing(glm::transpose(to_view) * seen.centre(), radius, direction);
}

DrawList portrait_of(const Model& model) {
    // Shadows and haze go by metres, so everything sits for its picture at one size.
    constexpr float sitting_metres = 2;
    constexpr std::size_t most_shadowed_corners = 300'000;
    std::size_t corners = 0;
    for (const Model::Part& part : model.parts) {
        corners += part.mesh.indices.size();
    }
    DrawList list;
    list.instances.push_back(
        {.model = &model,
         .transform = Pose{}.matrix(Vec3(sitting_metres / glm::length(model.bounds.size()))),
         .casts_shadow = corners <= most_shadowed_corners});
    frame_models(list, {-0.5f, 0.5f, 1});
    return list;
}

} // namespace romp
