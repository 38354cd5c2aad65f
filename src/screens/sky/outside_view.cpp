#include "screens/sky/outside_view.hpp"

namespace romp {
namespace {

struct OutsideTuning {
    /// The onlooker takes in all but the farthest few things, which may be hills on the horizon.
    float share_in_view = 0.95f;
    float least_radius = 12;
    /// Where it stands, in radii behind and above the camera.
    float behind = 1.1f;
    float above = 2;
    float line_pixels = 2.5f;
};
constexpr OutsideTuning outside_tuning;

float radius_of(const DrawList& list) {
    std::vector<float> distances{0};
    for (const Instance& instance : list.instances) {
        if (instance.model != nullptr) {
            const Vec3 centre = instance.transform * Vec4(instance.model->bounds.centre(), 1);
            distances.push_back(is_finite(centre) ? glm::distance(centre, list.camera.eye) : 0);
        }
    }
    const auto last = distances.begin() + std::lround(outside_tuning.share_in_view *
                                                      static_cast<float>(distances.size() - 1));
    std::ranges::nth_element(distances, last);
    // In steps, so that it stands still while things come and go.
    return std::exp2(std::ceil(2 * std::log2(std::max(*last, outside_tuning.least_radius))) / 2);
}

} // namespace

void look_from_outside(DrawList& list, Canvas& canvas, Vec2 size) {
    const Camera& camera = list.camera;
    const float radius = radius_of(list);
    const Vec3 ahead = normalized_or(flat(camera.target - camera.eye), -z_axis);
    const Camera onlooker{.eye = camera.eye + radius * (y_axis * outside_tuning.above -
                                                        ahead * outside_tuning.behind),
                          .target = flat(camera.eye),
                          .field_of_view = from_degrees(56),
                          // Clear of the panel.
                          .shift = {0.35f, -0.1f}};
    list.onlooker = onlooker;

    const auto draw_line = [&](Vec3 from, Vec3 to) {
        const std::optional<Vec2> start = onlooker.pixel_of(from, size);
        const std::optional<Vec2> end = onlooker.pixel_of(to, size);
        if (start && end) {
            canvas.line(std::array{*start, *end}, outside_tuning.line_pixels, Ink{0xffffff});
        }
    };
    const auto end_of = [&](Vec2 corner) {
        const Ray ray = camera.ray_through(corner * size, size);
        return ray.at(std::min(ray.distance_to_height(0).value_or(radius), radius));
    };
    Vec3 last = end_of({0, 1});
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        const Vec3 end = end_of(corner);
        draw_line(camera.eye, end);
        draw_line(std::exchange(last, end), end);
    }
}

} // namespace romp
