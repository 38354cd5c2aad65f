#include "screens/shell/title_stage.hpp"

#include <cmath>

namespace romp::menu {
namespace {

/// Times are in seconds from the intro's start.
constexpr struct {
    std::array<float, TitleStage::letter_count> letters_land{0.4f, 0.66f, 0.92f, 1.18f};
    std::array<float, TitleStage::letter_count> yaws{0.2f, -0.1f, 0.12f, -0.2f};
    float person_lands = 1.55f;
    float sheep_lands = 1.9f;
    float fanfare = 2.05f;
    float pitch_metres = 1.42f;
    float fall_seconds = 0.42f;
    float fall_metres = 5.5f;
    float bounce_seconds = 0.3f;
    float bounce_metres = 0.32f;
    float hop_seconds = 0.45f;
    float wave_every_seconds = 5;
    float glide_seconds = 0.7f;
    /// The camera takes in this much to each side.
    float half_width_metres = 4.3f;
} stage_tuning;

/// Up from 0 to 1 and down again, as a thrown thing goes.
float arch(float from, float to, float seconds) {
    const float along = progress(from, to, seconds);
    return 4 * along * (1 - along);
}

/// A wobble that dies away.
float wobble(float seconds) {
    return seconds < 0 || seconds > 1 ? 0 : std::exp(-8 * seconds) * cosine(21 * seconds);
}

Vec3 spot_of(int letter) {
    return TitleStage::middle +
           x_axis * (stage_tuning.pitch_metres * (static_cast<float>(letter) - 1.5f) - 0.35f);
}

} // namespace

void TitleStage::show(bool keeps_letters) {
    *this = {};
    is_on_ = true;
    presence_ = 1;
    keeps_letters_ = keeps_letters;
}

void TitleStage::vanish() {
    is_on_ = false;
    presence_ = 0;
}

std::vector<Sound> TitleStage::advance(float seconds, bool is_still) {
    is_still_ = is_still;
    const float before = std::exchange(seconds_, seconds_ + seconds);
    const bool glides = !is_still && keeps_letters_;
    presence_ = is_on_   ? 1
                : glides ? approach(presence_, 0, seconds / stage_tuning.glide_seconds)
                         : 0;
    std::vector<Sound> sounds;
    const auto at = [&](float time, const Sound& sound) {
        if (is_on_ && before < time && time <= seconds_) {
            sounds.push_back(sound);
        }
    };
    // Each block is smaller to the ear than the last, which makes a rising scale.
    float size = 1.3f;
    for (const float time : stage_tuning.letters_land) {
        at(time, {.cue = Cue::impact, .size = size, .speed = 9});
        at(time, {.cue = Cue::pop, .size = size *= 0.66f});
    }
    at(stage_tuning.person_lands, {.cue = Cue::boing});
    at(stage_tuning.sheep_lands, {.cue = Cue::baa});
    at(stage_tuning.fanfare, {.cue = Cue::fanfare});
    return sounds;
}

float TitleStage::presence() const {
    return keeps_letters_ || is_in_intro() ? eased(0.45f, 1, presence_) : 0;
}

bool TitleStage::poke(Vec2 pixel, Vec2 view) {
    const Ray ray = camera({}, view).ray_through(pixel, view);
    const Vec3 point = ray.at((middle.z + letter_metres / 2 - ray.origin.z) / ray.direction.z);
    for (int index = 0; index < letter_count && presence() == 1; ++index) {
        if (std::abs(point.x - spot_of(index).x) < letter_metres / 2 && point.y > 0 &&
            point.y < letter_metres) {
            poked_at_.at(index) = seconds_;
            return true;
        }
    }
    return false;
}

Camera TitleStage::camera(const Camera& screens, Vec2 view) const {
    if (presence_ == 0) {
        return screens;
    }
    const float since_intro = seconds() - intro_seconds;
    if (!keeps_letters_ && !is_in_intro()) {
        Camera round = screens;
        round.eye =
            screens.target + turn_by_yaw(is_still_ ? 0 : 0.22f * sine(0.25f * since_intro)) *
                                 (screens.eye - screens.target);
        return round;
    }
    // It draws back as they arrive, and then makes room below for the title's cards.
    const float near = 1 - eased(0, intro_seconds - 0.6f, seconds());
    const float raised = eased(-0.55f, 0.1f, since_intro);
    const bool is_upright = view.y > view.x;
    const float distance = 8.4f - 0.9f * near;
    const Vec3 target = middle + y_axis * 1.1f;
    const Vec3 from =
        turn_by_yaw(0.05f * sine(0.5f * since_intro) - 0.2f * near) * Vec3(0, 0.13f, 1);
    const float slope =
        std::max(stage_tuning.half_width_metres / 8.4f * std::min(view.y / view.x, 1.0f), 0.3f);
    const Camera own{target + from * distance,
                     target,
                     2 * std::atan(slope),
                     {0, -raised * (is_upright ? 0.36f : 0.27f)}};
    const float share = eased(0, 1, presence_);
    return {glm::mix(screens.eye, own.eye, share), glm::mix(screens.target, own.target, share),
            glm::mix(screens.field_of_view, own.field_of_view, share),
            glm::mix(screens.shift, own.shift, share)};
}

TitleStage::Actor TitleStage::falling(Vec3 spot, float lands_at, float spin) const {
    const float since = seconds() - lands_at;
    const float fallen = progress(-stage_tuning.fall_seconds, 0, since);
    const float height =
        stage_tuning.fall_metres * (1 - fallen * fallen) +
        stage_tuning.bounce_metres * arch(0.08f, 0.08f + stage_tuning.bounce_seconds, since);
    return {.feet = {spot + Vec3(0.4f * spin * (1 - fallen), height + (fallen == 0 ? 99.0f : 0), 0),
                     turn_about(glm::normalize(Vec3(0.3f, 0.4f, 1)), spin * (1 - fallen))},
            .squash = since < 0 ? -0.15f * fallen : 0.36f * wobble(since),
            .seconds_landed = since};
}

TitleStage::Actor TitleStage::letter(int index) const {
    Actor actor =
        falling(spot_of(index), stage_tuning.letters_land.at(index), index % 2 == 0 ? -2.4f : 2.4f);
    // Now and then a wave runs along them, and each jumps when it is poked.
    const float waving =
        std::fmod(std::max(seconds() - intro_seconds, 0.0f) + 2, stage_tuning.wave_every_seconds) -
        0.12f * static_cast<float>(index);
    const float poked = is_still_ ? 9 : seconds_ - poked_at_.at(index);
    const float hop = stage_tuning.hop_seconds;
    actor.feet.position.y += 0.25f * arch(0, hop, waving) + 0.8f * arch(0, hop, poked);
    actor.feet.rotation *= turn_by_yaw(stage_tuning.yaws.at(index) + 2 * pi * eased(0, hop, poked));
    actor.squash += 0.14f * wobble(waving - hop) + 0.3f * wobble(poked - hop) +
                    (index == 1 ? 0.2f * wobble(seconds() - stage_tuning.sheep_lands) : 0);
    actor.seconds_landed =
        poked > hop ? std::min(actor.seconds_landed, poked - hop) : actor.seconds_landed;
    return actor;
}

TitleStage::Actor TitleStage::person() const {
    return falling(spot_of(letter_count - 1) + Vec3(1.25f, 0, 0.5f), stage_tuning.person_lands,
                   0.5f);
}

TitleStage::Actor TitleStage::sheep() const {
    const Actor under = letter(1);
    return falling(under.feet.position + y_axis * (letter_metres * (1 - under.squash)),
                   stage_tuning.sheep_lands, -1.2f);
}

} // namespace romp::menu
