#include "play/camera.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    Number walking_distance = 5;
    Number flying_distance = 12;
    Number flying_speed = 8;
    Number over_the_feet = 1.3;
    std::int32_t first_pitch = steps_in(19);
    std::int32_t lowest_pitch = steps_in(-8);
    std::int32_t highest_pitch = steps_in(65);
    std::int32_t turn_a_tick = steps_in(2.4);
    /// A pad may have no second stick, so it drifts round behind whoever runs across the view.
    std::int32_t drift_a_tick = steps_in(0.16); ///< For each metre a second.
    Tick drifts_after = 45;
    Number clearance = 0.35;
    Number shortest_boom = 1;
} camera_tuning;

} // namespace

void Camera::begin() {
    yaw_ = half_turn;
    pitch_ = camera_tuning.first_pitch;
    distance_ = boom_ = camera_tuning.flying_distance;
    focus_ = {0, world().level.ground_height({}) + 1, 0};
    orbit();
}

void Camera::get_behind(const Actor& walker) {
    yaw_ = walker.yaw;
    distance_ = boom_ = camera_tuning.walking_distance;
    focus_ = walker.position + Vec{0, camera_tuning.over_the_feet, 0};
}

void Camera::follow(Thing thing, Number distance, Angle yaw) {
    followed_ = thing;
    distance_ = distance;
    yaw_ = yaw;
}

void Camera::shoot(const View& to, Tick ticks, Easing easing) {
    shot_from_ = view_;
    shot_to_ = to;
    shot_yaw_ = yaw_of(to.target - to.eye);
    shot_began_ = world().now;
    shot_ticks_ = std::max(ticks, 0);
    easing_ = easing;
    view_ = shot_ticks_ == 0 ? to : view_;
}

void Camera::set_free() {
    shot_ticks_ = -1;
    followed_ = {};
}

void Camera::heed_pads(const Actor* walker) {
    Number across;
    Number down;
    for (const Player& player : world().players) {
        const Pad& pad = player.pad;
        across += tilt_of(pad.right_x) + ((pad.held & Pad::r1) != 0 ? 1 : 0) -
                  ((pad.held & Pad::l1) != 0 ? 1 : 0);
        down += tilt_of(pad.right_y);
    }
    if (across != 0 || down != 0) {
        turned_at_ = world().now;
        yaw_ = plus(yaw_, -(across * camera_tuning.turn_a_tick).round());
        pitch_ = std::clamp(pitch_ + (down * camera_tuning.turn_a_tick / 2).round(),
                            camera_tuning.lowest_pitch, camera_tuning.highest_pitch);
    } else if (walker != nullptr && world().now - turned_at_ > camera_tuning.drifts_after) {
        const Number leftward = unturned(walker->velocity, direction_of(yaw_)).x;
        yaw_ = plus(yaw_, (leftward * camera_tuning.drift_a_tick).round());
    }
}

void Camera::orbit() {
    const Angle pitch = plus(0, pitch_);
    const Vec back = direction_of(yaw_) * -cosine(pitch) + Vec{0, sine(pitch), 0};
    const auto hit =
        cast_ray(focus_, back, distance_ + camera_tuning.clearance, {.all_that_is_loose = true});
    const Number room =
        hit ? std::max(hit->distance - camera_tuning.clearance, camera_tuning.shortest_boom)
            : distance_;
    // In quickly, so as never to be behind a wall for long, and out gently.
    boom_ += (room - boom_) / (room < boom_ ? 2 : 16);
    view_ = {focus_ + back * boom_, focus_};
}

void Camera::tick() {
    if (shot_ticks_ >= 0) {
        const Number share = ease(easing_, share_of(world().now + 1 - shot_began_, shot_ticks_));
        view_ = {mixed(shot_from_.eye, shot_to_.eye, share),
                 mixed(shot_from_.target, shot_to_.target, share),
                 mixed(shot_from_.degrees, shot_to_.degrees, share)};
        return;
    }
    Vec sum;
    int count = 0;
    const Actor* walker = nullptr;
    for (const Player& player : world().players) {
        if (player.walker != nullptr) {
            walker = player.walker;
            sum = sum + walker->position;
            ++count;
        }
    }
    heed_pads(count == 1 ? walker : nullptr);

    Vec wanted = focus_;
    if (count > 0) {
        const Vec middle{sum.x / count, sum.y / count, sum.z / count};
        Number spread;
        for (int index = 0; count > 1 && index < most_players; ++index) {
            const Actor* each = world().players[index].walker;
            spread = std::max(spread, each != nullptr ? (each->position - middle).length() : 0);
        }
        distance_ = camera_tuning.walking_distance + spread * 2;
        wanted = middle + Vec{0, camera_tuning.over_the_feet, 0};
    } else if (const auto place = world().position_of(followed_)) {
        wanted = *place + Vec{0, 0.8, 0};
    } else {
        wanted = focus_ + world().players[0].stick() * (camera_tuning.flying_speed / 15);
    }
    const Vec gap = wanted - focus_;
    focus_ = focus_ + Vec{gap.x / 4, gap.y / 8, gap.z / 4};
    orbit();
}

} // namespace romp::console
