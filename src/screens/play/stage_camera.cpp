#include "screens/play/stage_camera.hpp"

namespace romp {
namespace {

constexpr float handing_back_seconds = 0.6f;
/// Further than this in one tick is a cut.
constexpr float cut_metres = 2;

} // namespace

Camera camera_of(const Shot& shot) {
    // It can't look at itself, nor straight up or down.
    const Vec3 way = shot.target - shot.eye;
    const bool is_plumb = glm::length(flat(way)) <= 0.002f * std::max(std::abs(way.y), 1.0f);
    return {shot.eye, shot.target - z_axis * (is_plumb ? 0.01f * (std::abs(way.y) + 1) : 0),
            from_degrees(shot.fov)};
}

void StageCamera::follow(const Staging& staging, float between, float seconds) {
    share_ = staging.shot ? 1 : std::max(share_ - seconds / handing_back_seconds, 0.0f);
    if (staging.shot) {
        const Shot before = staging.shot_before.value_or(*staging.shot);
        const bool is_cut = glm::distance(before.eye, staging.shot->eye) > cut_metres;
        shot_ = blend(before, *staging.shot, is_cut ? 1 : between);
    }
}

Camera StageCamera::over(const Camera& own) const {
    if (share_ <= 0) {
        return own;
    }
    const Shot players{own.eye, own.target, to_degrees(own.field_of_view)};
    return camera_of(blend(players, shot_, eased(0, 1, share_)));
}

} // namespace romp
