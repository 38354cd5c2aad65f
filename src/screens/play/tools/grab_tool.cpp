#include "screens/play/tools/grab_tool.hpp"

namespace romp {
namespace {

struct GrabTuning {
    /// A press becomes a grab once it has moved this far, or lasted this long.
    float tap_dp = 8;
    float tap_seconds = 0.35f;
    /// A release is a flick if the pointer was this fast over this last stretch of time.
    float flick_dp_per_second = 650;
    float flick_seconds = 0.06f;
};

constexpr GrabTuning grab_tuning;

} // namespace

void GrabTool::use(const Aim& aim) {
    if (const std::optional<Pick> seen = aim.pick(); seen && !press_) {
        aim.simulation.send(command::Tap{seen->thing, seen->point});
    }
}

void GrabTool::press(const Aim& aim) {
    if (const std::optional<Pick> seen = aim.pick(); seen && seen->thing != ThingId::none) {
        press_ = {{seen->thing, seen->point, aim.ray()}, aim.pixel, aim.seconds};
        trail_.clear();
    }
}

void GrabTool::move(const Aim& aim) {
    if (!press_) {
        return;
    }
    if (!press_->carrying &&
        (glm::distance(aim.pixel, press_->pixel) >= grab_tuning.tap_dp * aim.scale ||
         aim.seconds - press_->seconds > grab_tuning.tap_seconds)) {
        press_->carrying = true;
        aim.simulation.send(press_->grab);
    }
    if (press_->carrying) {
        aim.simulation.send(command::Carry{aim.ray()});
    }
}

void GrabTool::release(const Aim& aim) {
    if (!press_) {
        return;
    }
    if (!press_->carrying) {
        aim.simulation.send(command::Tap{press_->grab.thing, press_->grab.point});
    } else if (is_flick(aim)) {
        aim.simulation.send(command::Fling{});
    } else if (aim.over_pictures) {
        aim.simulation.send(command::Remove{press_->grab.thing});
    } else {
        aim.simulation.send(command::SetDown{});
    }
    press_.reset();
}

bool GrabTool::cancel(const Aim& aim) {
    if (press_ && press_->carrying) {
        aim.simulation.send(command::PutBack{});
    }
    return std::exchange(press_, std::nullopt).has_value();
}

Markers GrabTool::update(const Aim& aim) {
    if (!press_) {
        return {.glowing = aim.in_world ? aim.pick().value_or(Pick{}).thing : ThingId::none};
    }
    // The camera may have moved under a pointer that hasn't.
    move(aim);
    trail_.push_back({aim.pixel, aim.seconds});
    while (trail_.size() > 2 && aim.seconds - trail_[1].seconds >= grab_tuning.flick_seconds) {
        trail_.erase(trail_.begin());
    }
    return {.glowing = press_->grab.thing};
}

HintFacts::Holding GrabTool::holding(const Player& player) const {
    using enum HintFacts::Holding;
    const Hold* hold = player.hand.carried();
    return hold == nullptr ? nothing : hold->dangles ? person : prop;
}

bool GrabTool::is_flick(const Aim& aim) const {
    // From the last sample that is old enough, which at a low frame rate is simply the last.
    const auto old_enough = std::ranges::find_last_if(trail_, [&](const Sample& sample) {
        return aim.seconds - sample.seconds >= grab_tuning.flick_seconds;
    });
    if (old_enough.empty()) {
        return false;
    }
    const Sample& from = old_enough.front();
    return glm::distance(aim.pixel, from.pixel) >
           grab_tuning.flick_dp_per_second * aim.scale * (aim.seconds - from.seconds);
}

} // namespace romp
