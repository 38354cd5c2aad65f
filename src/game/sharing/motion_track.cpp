#include "game/sharing/motion_track.hpp"

namespace romp {
namespace {

constexpr struct {
    /// A thing that was at rest set off at most this long before it was next seen.
    Frame setting_off = 3;
    Frame longest_guess = 12;
    float top_speed = 120;
    float farthest_error = 6;
    float least_error = 0.0003f;
    float wrong_guess_kept = 0.8f;
    /// What was let go is a round trip ahead, and mustn't seem to go backward.
    float head_start_kept = 0.94f;
} track_tuning;

bool can_blend(const Motion& from, const Motion& to, Frame frames) {
    return (from.form == to.form || std::min(from.form, to.form) > Motion::Form::standing) &&
           from.parts.size() == to.parts.size() &&
           glm::distance(from.pose().position, to.pose().position) <
               track_tuning.top_speed * seconds_in(frames);
}

} // namespace

void MotionTrack::add(Frame frame, Motion motion, bool is_cut) {
    const auto at = std::ranges::lower_bound(samples_, frame, {}, &Sample::frame);
    if (at != samples_.end() && at->frame == frame) {
        at->is_cut |= is_cut;
    } else {
        samples_.insert(at, {frame, std::move(motion), is_cut});
    }
    if (samples_.size() > 16 && newest() - samples_[8].frame > kept_frames) {
        samples_.erase(samples_.begin(), samples_.begin() + 8);
    }
    has_news_ = true;
    is_settled_ = false;
}

const Motion* MotionTrack::told_at(Frame frame) const {
    const auto at = std::ranges::lower_bound(samples_, frame, {}, &Sample::frame);
    return at != samples_.end() && at->frame == frame ? &at->motion : nullptr;
}

Pose MotionTrack::Span::pose(std::size_t index) const {
    return from == to ? from->pose(index) : blend(from->pose(index), to->pose(index), share);
}

MotionTrack::Span MotionTrack::span_at(Frame frame) const {
    const auto next = std::ranges::upper_bound(samples_, frame, {}, &Sample::frame);
    const auto last = next == samples_.begin() ? next : next - 1;
    const auto between = [](const Sample& from, const Sample& to, Frame at) {
        const Frame lasting = to.frame - from.frame;
        const Frame moving =
            from.motion.resting ? std::min(lasting, track_tuning.setting_off) : lasting;
        const Frame start = to.frame - moving;
        return to.is_cut || at <= start || !can_blend(from.motion, to.motion, moving)
                   ? std::nullopt
                   : std::optional(
                         Span{&from.motion, &to.motion,
                              static_cast<float>(at - start) / static_cast<float>(moving)});
    };
    const Span still{&last->motion, &last->motion};
    if (next != samples_.end()) {
        return next == last ? still : between(*last, *next, frame).value_or(still);
    }
    if (last->motion.resting || last == samples_.begin()) {
        return still;
    }
    return between(last[-1], *last, std::min(frame, last->frame + track_tuning.longest_guess))
        .value_or(still);
}

Pose MotionTrack::root_at(Frame frame) const {
    return span_at(frame).pose(0);
}

void MotionTrack::add_error(const Pose& shown, const Pose& told) {
    error_.position += shown.position - told.position;
    error_.rotation =
        glm::normalize(error_.rotation * shown.rotation * glm::conjugate(told.rotation));
    if (glm::length(error_.position) > track_tuning.farthest_error) {
        error_ = {};
    }
}

void MotionTrack::ease_from(const Pose& pose, Frame frame) {
    error_ = {};
    add_error(pose, root_at(frame));
    error_kept_ = track_tuning.head_start_kept;
    last_.reset();
    is_settled_ = false;
}

void MotionTrack::advance(Frame frame, Place& place) {
    const auto was_cut_since = [&](Frame then) {
        return std::ranges::any_of(std::ranges::lower_bound(samples_, then, {}, &Sample::frame),
                                   samples_.end(), &Sample::is_cut);
    };
    if (std::exchange(has_news_, false) && last_ && last_->first + 1 == frame &&
        !was_cut_since(last_->first - std::min(last_->first, track_tuning.longest_guess))) {
        error_kept_ = error_ == Pose{} ? track_tuning.wrong_guess_kept : error_kept_;
        add_error(last_->second, root_at(last_->first));
    }
    error_ = blend(Pose{}, error_, error_kept_);
    if (glm::length(error_.position) < track_tuning.least_error &&
        std::abs(error_.rotation.w) > 0.9999995f) {
        error_ = {};
    }

    const Span span = span_at(frame);
    place.motion = span.latest();
    place.poses.clear();
    for (std::size_t index = 0; index < place.motion->pose_count(); ++index) {
        place.poses.push_back(span.pose(index));
    }
    last_ = {frame, place.poses.front()};
    for (Pose& pose : place.poses) {
        pose.position += error_.position;
    }
    if (place.poses.size() == 1) {
        place.poses.front().rotation =
            glm::normalize(error_.rotation * place.poses.front().rotation);
    }
    is_settled_ = frame >= newest() && span.from == span.to && error_ == Pose{};
}

} // namespace romp
