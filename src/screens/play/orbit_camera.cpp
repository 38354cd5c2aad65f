#include "screens/play/orbit_camera.hpp"

#include "terrain/relief.hpp"
#include "world/level.hpp"

namespace romp {
namespace {

struct OrbitTuning {
    float field_of_view = from_degrees(42);
    /// Panning covers this share of the distance each second, so it feels the same at any zoom.
    float pan_speed = 0.9f;
    float zoom_rate = 14;
    float following_rate = 6;
    float lowest_focus = 0.3f;
    float highest_focus = 200;
    float eye_clearance = 0.6f;
    /// Zooming in from this distance rises toward faces.
    float close_up_from = 4.5f;
    float close_up_rise = 0.65f;
    /// Keeps everything that can be pointed at within the level.
    float reach = Level::reach - 600;
    float building_distance = 15;
    float building_pitch = -0.56f;
    /// A little from the side, so that no axis of the gizmo is seen end on.
    float building_yaw = from_degrees(-155);
    float building_farthest = 300;
    /// What is framed is seen from this many of its diagonals away.
    float framing = 2.2f;
    /// A whole level is flatter than one thing, and from far away it is only specks.
    float overview_share = 0.7f;
    float overview_farthest = 60;
};

constexpr OrbitTuning orbit_tuning;

} // namespace

OrbitCamera OrbitCamera::for_building() {
    OrbitCamera camera;
    camera.reach_ = orbit_tuning.reach;
    camera.farthest_ = orbit_tuning.building_farthest;
    camera.yaw_ = orbit_tuning.building_yaw;
    camera.pitch_ = orbit_tuning.building_pitch;
    camera.distance_ = camera.wanted_distance_ = orbit_tuning.building_distance;
    return camera;
}

void OrbitCamera::steer(const InputFrame& input, Vec2 view, float seconds, Heeds heeds) {
    yaw_ = wrap_angle(yaw_ + input.turn.x);
    if (wanted_yaw_ && input.turn == Vec2() && std::abs(wrap_angle(*wanted_yaw_ - yaw_)) > 1e-3f) {
        yaw_ +=
            wrap_angle(*wanted_yaw_ - yaw_) * std::min(orbit_tuning.following_rate * seconds, 1.0f);
    } else {
        wanted_yaw_.reset();
    }
    pitch_ = std::clamp(pitch_ + input.turn.y, steepest, shallowest);
    wanted_distance_ =
        std::clamp(wanted_distance_ * (heeds.zoom ? input.zoom : 1), nearest, farthest_);
    const float gap = wanted_distance_ - distance_;
    distance_ +=
        std::abs(gap) < 1e-3f ? gap : gap * std::min(orbit_tuning.zoom_rate * seconds, 1.0f);

    if (wanted_focus_) {
        focus_ = glm::mix(focus_, *wanted_focus_, std::min(orbit_tuning.zoom_rate * seconds, 1.0f));
        const bool is_steered = input.drag != Vec2() || input.pan != Vec3();
        if (is_steered || glm::length(flat(focus_ - *wanted_focus_)) < 1e-3f) {
            wanted_focus_.reset();
        }
    }

    const Vec3 forward = turn_by_yaw(yaw_) * z_axis;
    const Vec3 right = glm::cross(forward, y_axis);
    const float metres_per_pixel = 2 * distance_ * camera().spread(view).y / view.y;
    const float foreshortening = std::max(-sine(pitch_), 0.35f);
    focus_ += (forward * (input.drag.y / foreshortening) - right * input.drag.x) * metres_per_pixel;
    const Vec3 pan = heeds.pan ? input.pan : Vec3();
    focus_ += (right * pan.x + y_axis * (0.6f * pan.y) + forward * pan.z) *
              (orbit_tuning.pan_speed * std::max(distance_, 3.0f));
    focus_ = limit_length(flat(focus_), reach_) +
             y_axis * std::min(focus_.y, orbit_tuning.highest_focus);
    has_panned_ = input.drag != Vec2() || flat(pan) != Vec3();
}

void OrbitCamera::keep_above(const Landscape& land, float seconds, std::optional<float> sea_level) {
    for (const auto& [id, terrain] : land.terrains) {
        const Bounds extent = extent_of(terrain);
        allow(glm::max(-extent.low, extent.high));
    }
    const float ground = on_ground(land, focus_).y;
    const float top = std::max(ground, sea_level.value_or(ground));
    focus_.y += has_panned_ ? top - ground_ : 0;
    focus_.y = std::max(focus_.y, ground + orbit_tuning.lowest_focus);
    ground_ = top;

    const Camera view = camera();
    const Vec3 eye = view.eye - y_axis * lift_;
    float needed = 0;
    for (int step = 3; step <= 8 && !land.terrains.empty(); ++step) {
        const float share = static_cast<float>(step) / 8;
        const Vec3 point = glm::mix(view.target, eye, share);
        needed = std::max(needed, (on_ground(land, point).y - point.y) / share +
                                      orbit_tuning.eye_clearance);
    }
    lift_ = std::max(
        needed, glm::mix(lift_, needed, std::min(orbit_tuning.following_rate * seconds, 1.0f)));
}

void OrbitCamera::allow(Vec3 point) {
    reach_ = std::clamp(glm::length(flat(point)), reach_, orbit_tuning.reach);
}

void OrbitCamera::back_away_from(const Bounds& bounds) {
    constexpr float least_size = 3;
    constexpr float sizes_away = 3.6f;
    const float size = std::min({bounds.size().x, bounds.size().y, bounds.size().z});
    const float lack = sizes_away * size - glm::distance(camera().eye, bounds.centre());
    if (size > least_size && lack > 0) {
        wanted_distance_ = std::clamp(distance_ + lack, wanted_distance_, farthest_);
    }
}

void OrbitCamera::bring_to(Vec3 point) {
    allow(point);
    focus_ = point + y_axis * OrbitCamera().focus_.y;
    wanted_focus_.reset();
}

void OrbitCamera::stand_at(Vec3 point, float yaw) {
    yaw_ = yaw;
    bring_to(point + turn_by_yaw(yaw) * z_axis * (distance_ / 2));
}

void OrbitCamera::look_from(Vec3 eye, Vec3 target) {
    const Vec3 way = target - eye;
    allow(target);
    focus_ = target;
    wanted_focus_.reset();
    wanted_yaw_.reset();
    yaw_ = yaw_of(way);
    pitch_ = std::clamp(arc_tangent(way.y, glm::length(flat(way))), steepest, shallowest);
    distance_ = wanted_distance_ = std::clamp(glm::length(way), nearest, farthest_);
}

void OrbitCamera::follow(Vec3 point, Vec3 velocity, float seconds) {
    // It aims ahead by as much as it lags.
    point += velocity / orbit_tuning.following_rate;
    allow(point);
    wanted_focus_.reset();
    const float rise =
        orbit_tuning.close_up_rise * progress(orbit_tuning.close_up_from, nearest, distance_);
    focus_ = glm::mix(focus_, point - y_axis * rise,
                      std::min(orbit_tuning.following_rate * seconds, 1.0f));
}

void OrbitCamera::swing_to(float distance, std::optional<float> yaw) {
    wanted_distance_ = distance;
    wanted_yaw_ = yaw;
}

void OrbitCamera::frame(const Bounds& bounds) {
    wanted_focus_ = limit_length(bounds.centre(), reach_);
    wanted_distance_ = std::clamp(orbit_tuning.framing * glm::length(bounds.size()),
                                  orbit_tuning.close_up_from, farthest_);
}

void OrbitCamera::take_in(const Bounds& bounds) {
    frame(bounds);
    focus_ = *std::exchange(wanted_focus_, std::nullopt);
    distance_ = wanted_distance_ =
        std::clamp(wanted_distance_ * orbit_tuning.overview_share, orbit_tuning.building_distance,
                   orbit_tuning.overview_farthest);
}

Camera OrbitCamera::camera() const {
    const Vec3 facing = turn_by_yaw(yaw_) * Vec3(0, sine(pitch_), cosine(pitch_));
    const Vec3 target =
        focus_ + y_axis * (orbit_tuning.close_up_rise *
                           progress(orbit_tuning.close_up_from, nearest, distance_));
    return {target - facing * distance_ + y_axis * lift_, target, orbit_tuning.field_of_view};
}

} // namespace romp
