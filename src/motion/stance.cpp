#include "motion/stance.hpp"

#include "base/random.hpp"
#include "motion/figure.hpp"

namespace romp {
namespace {

struct StanceTuning {
    /// The head turns alone up to this angle; past it the feet follow.
    float turn_from = from_degrees(28);
    float turn_until = from_degrees(3);
    float turn_speed = 3.2f;
    float turn_acceleration = 16;
    Vec2 neck_range{from_degrees(60), from_degrees(30)};
    float wave_seconds = 1.3f;
    float stagger_seconds = 1.1f;
    float lean_degrees_per_speed = 13;
    /// Every rhythm fits a whole number of times into this, so the clock can wrap unseen.
    float loop_seconds = 36;
};

constexpr StanceTuning stance_tuning;

/// They tip with the shove and once back again, over their feet, with their arms whirling.
void reel(Figure& figure, Vec3 shove, float seconds_left) {
    const float left = seconds_left / stance_tuning.stagger_seconds;
    const float done = 1 - left;
    const float tip = sine(2 * pi * done) * left * stance_tuning.lean_degrees_per_speed;
    const float flail = sine(pi * done) * std::min(glm::length(shove) / 2, 1.0f);
    const float whirl = sine(6 * pi * done) * flail;
    figure.lean += 0.5f * tip * shove.z;
    figure.stoop += 0.5f * tip * shove.z;
    figure.sway -= 0.5f * tip * shove.x;
    figure.bend -= 0.8f * tip * shove.x;
    for (const float side : {1.0f, -1.0f}) {
        Figure::Limb& arm = side > 0 ? figure.left_arm : figure.right_arm;
        Figure::Limb& leg = side > 0 ? figure.left_leg : figure.right_leg;
        const float step = std::max(whirl * side, 0.0f);
        arm.out += 65 * flail;
        arm.forward += 40 * whirl * side;
        leg.forward += 0.5f * tip * shove.z + 30 * step;
        leg.out += 0.5f * tip * shove.x * side;
        leg.bend += 40 * step;
    }
}

} // namespace

Stance::Stance(float yaw, std::uint32_t variant)
    : yaw_(wrap_angle(yaw)), seconds_(Random(variant).between(0, stance_tuning.loop_seconds)) {}

void Stance::tick(Vec3 to_viewer) {
    seconds_ += seconds_ < stance_tuning.loop_seconds ? tick_seconds
                                                      : tick_seconds - stance_tuning.loop_seconds;
    wave_seconds_left_ = std::max(wave_seconds_left_ - tick_seconds, 0.0f);
    stagger_seconds_left_ = std::max(stagger_seconds_left_ - tick_seconds, 0.0f);

    const float aside = wrap_angle(yaw_of(to_viewer) - yaw_);
    turning_ = std::abs(aside) > (turning_ ? stance_tuning.turn_until : stance_tuning.turn_from);
    const float wanted =
        turning_ ? std::clamp(aside * 7, -stance_tuning.turn_speed, stance_tuning.turn_speed) : 0;
    turn_speed_ = approach(turn_speed_, wanted, stance_tuning.turn_acceleration * tick_seconds);
    yaw_ = wrap_angle(yaw_ + turn_speed_ * tick_seconds);

    const Vec2 gaze{aside, 0.7f * arc_tangent(to_viewer.y, glm::length(flat(to_viewer)))};
    look_ +=
        (glm::clamp(gaze, -stance_tuning.neck_range, stance_tuning.neck_range) - look_) * 0.14f;
}

void Stance::wave() {
    if (!is_waving()) {
        wave_seconds_left_ = stance_tuning.wave_seconds;
    }
}

void Stance::stagger(Vec3 push) {
    shove_ = turn_by_yaw(-yaw_) * flat(push);
    stagger_seconds_left_ = stance_tuning.stagger_seconds;
}

Posture Stance::posture() const {
    const auto rhythm = [this](float period) { return sine(2 * pi * seconds_ / period); };
    const float breath = rhythm(3);
    const float shift = rhythm(7.2f);
    const float stride = rhythm(0.4f) * progress(0, 1.5f, std::abs(turn_speed_));
    const auto leg = [](float lift, float out) {
        return Figure::Limb{.forward = 34 * lift, .out = out, .bend = 38 * lift};
    };

    Figure figure{
        .sway = 1.2f * shift - 2.5f * stride,
        .stoop = -1.6f * breath,
        .twist = 0.2f * to_degrees(look_.x),
        .nod = 1.2f * breath - to_degrees(look_.y),
        .look_left = 0.8f * to_degrees(look_.x),
        .tilt = 3.5f * rhythm(9),
        .left_arm = {.forward = -12 * stride, .out = 3 + 2 * breath, .bend = 12 + 3 * breath},
        .right_arm = {.forward = 12 * stride, .out = 3 + 2 * breath, .bend = 12 + 3 * breath},
        .left_leg = leg(std::max(stride, 0.0f), 1 - 1.2f * shift),
        .right_leg = leg(std::max(-stride, 0.0f), 1 + 1.2f * shift)};
    if (is_staggering()) {
        reel(figure, shove_, stagger_seconds_left_);
    }
    if (!is_waving()) {
        return figure.posture();
    }
    const Posture idle = figure.posture();
    figure.right_arm = {.forward = -12, .out = 128 + 15 * rhythm(0.36f), .bend = 18};
    figure.tilt = -8;
    const float raised = eased(0, 0.3f, wave_seconds_left_) *
                         eased(0, 0.22f, stance_tuning.wave_seconds - wave_seconds_left_);
    return blend(idle, figure.posture(), raised);
}

} // namespace romp
