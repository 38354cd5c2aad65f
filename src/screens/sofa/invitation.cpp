#include "screens/sofa/invitation.hpp"

#include "base/text.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {
namespace {

constexpr struct {
    /// The mouse is used this soon after a pad, or a pad is plugged in this soon after the mouse.
    float together_seconds = 3;
    float shown_seconds = 8;
    float slide_seconds = 0.3f;
    Vec2 size_dp{300, 104};
    Vec2 from_top_right_dp{18, 262};
} invitation_tuning;

} // namespace

void Invitation::watch_devices(float seconds) {
    const auto& controls = modules_->get<Controls>();
    const auto& sofa = modules_->get<Sofa>();
    const InputFrame& input = controls.frame();
    const bool is_in_use = !input.happenings.empty() || input.stroll != Vec2();
    const bool is_at_desk = is_in_use && input.device != Device::pad;
    seconds_since_desk_ = is_at_desk ? 0 : seconds_since_desk_ + seconds;
    seconds_since_pad_ = is_in_use && !is_at_desk ? 0 : seconds_since_pad_ + seconds;

    const std::size_t pads = sofa.loose_pads().size();
    const bool has_one_more = std::exchange(pads_, pads) < pads;
    const auto* play = modules_->find<PlayScreen>();
    seconds_left_ -= seconds;
    if (pads == 0 || !sofa.has_room() || controls.is_hushed() || play == nullptr ||
        !play->is_open()) {
        seconds_left_ = 0;
    } else if ((has_one_more && seconds_since_desk_ < invitation_tuning.together_seconds) ||
               (is_at_desk && seconds_since_pad_ < invitation_tuning.together_seconds)) {
        seconds_left_ = invitation_tuning.shown_seconds;
    }
    seconds_shown_ = seconds_left_ > 0 ? seconds_shown_ + seconds : 0;
}

void Invitation::react(float seconds) {
    auto& sofa = modules_->get<Sofa>();
    for (const Happening& happening : modules_->get<Controls>().frame().happenings) {
        const bool is_on_card = claims(happening.position) && !sofa.loose_pads().empty();
        if (click_.follow(happening, is_on_card)) {
            sofa.seat(sofa.first_pad() != 0 ? sofa.first_pad() : sofa.loose_pads().front());
        }
    }
    watch_devices(seconds);
}

std::optional<Rect> Invitation::card() const {
    if (seconds_left_ <= 0) {
        return std::nullopt;
    }
    const auto& display = modules_->get<Display>();
    const float dp = display.scale();
    const Vec2 size = invitation_tuning.size_dp * dp;
    const Vec2 corner =
        Vec2(display.size().x - size.x, 0) + invitation_tuning.from_top_right_dp * Vec2(-dp, dp);
    return Rect{corner, corner + size};
}

float Invitation::arrival() const {
    return eased(0, invitation_tuning.slide_seconds, std::min(seconds_shown_, seconds_left_));
}

bool Invitation::claims(Vec2 pixel) const {
    const std::optional<Rect> shown = card();
    return shown && shown->contains(pixel) &&
           modules_->get<Controls>().frame().device != Device::pad;
}

Result<Vec2> Invitation::locate_picture(std::string_view id) {
    if (const std::optional<Rect> shown = card(); shown && id == "invite") {
        return shown->centre();
    }
    return fail({.sentence = "No picture called " + in_quotes(id) + " is showing."});
}

} // namespace romp
