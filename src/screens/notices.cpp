#include "screens/notices.hpp"

namespace romp {
namespace {

constexpr float shown_seconds = 12;

} // namespace

void Notices::start(Modules& modules) {
    log_ = &modules.log();
    display_ = &modules.get<Display>();
    picture_ = &modules.get<Picture>();
}

void Notices::advance(float seconds) {
    seconds_left_ -= seconds;
    if (std::exchange(errors_seen_, log_->error_count()) < errors_seen_) {
        const Error error = log_->errors().back();
        sentence_ = error.sentence;
        where_ = Error{"F1 shows more.", std::filesystem::path(error.source).filename().string(),
                       error.place}
                     .headline();
        seconds_left_ = shown_seconds;
    }
}

void Notices::compose() {
    if (seconds_left_ <= 0) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const float opacity = progress(0, 0.5f, seconds_left_);
    // Below the hint and the actions.
    const Vec2 corner = Vec2(18, 118) * dp;
    const float width = std::min(display_->size().x - 36 * dp, 580 * dp);
    const float wrap = width - 84 * dp;
    const float sentence_height = canvas.measure(sentence_, 19 * dp, wrap).y;
    const Rect card{
        corner,
        corner + Vec2(width, sentence_height + canvas.measure(where_, 15 * dp, wrap).y + 38 * dp)};

    canvas.shadow(card, 18 * dp, 9 * dp, 0.3f * opacity);
    canvas.box(card, 18 * dp, theme::paper.faded(opacity));
    const Vec2 badge = corner + Vec2(34 * dp);
    canvas.disc(badge, 19 * dp, theme::trouble.faded(opacity));
    canvas.centred_text("!", badge, 28 * dp, theme::white.faded(opacity));
    const Vec2 start = corner + Vec2(66, 16) * dp;
    canvas.text(sentence_, start, 19 * dp, theme::text.faded(opacity), wrap);
    canvas.text(where_, start + Vec2(0, sentence_height + 6 * dp), 15 * dp,
                theme::text.faded(0.65f * opacity), wrap);
}

} // namespace romp
