#include "screens/view/framing.hpp"

namespace romp {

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
                if (const Vec3 point = instance.transform * Vec4(vertex.position, 1);
                    point.y > lowest) {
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
