#include "screens/notices.hpp"

#include "game/scripts/scripts.hpp"
#include "screens/look/play_area.hpp"

namespace romp {
namespace {

constexpr float shown_seconds = 12;
constexpr float shown_seconds_for_script = 7;

} // namespace

void Notices::start(Modules& modules) {
    modules_ = &modules;
    log_ = &modules.log();
    display_ = &modules.get<Display>();
    picture_ = &modules.get<Picture>();
}

void Notices::after_tick(const World& world) {
    if (const std::span<const Error> errors = world.scripts().new_errors(); !errors.empty()) {
        scripts_last_ = errors.back().headline();
    }
}

void Notices::advance(float seconds) {
    seconds_left_ -= seconds;
    if (std::exchange(errors_seen_, log_->error_count()) < errors_seen_) {
        const Error error = log_->errors().back();
        sentence_ = error.sentence;
        is_a_scripts_ = error.headline() == scripts_last_;
        where_ =
            Error{is_a_scripts_ ? "The game goes on. Look inside to mend it." : "F1 shows more.",
                  std::filesystem::path(error.source).filename().string(), error.place}
                .headline();
        seconds_left_ = is_a_scripts_ ? shown_seconds_for_script : shown_seconds;
    }
    // Look inside shows a script's mistake on the block that made it.
    if (const auto* looker = modules_->find<Looker>();
        is_a_scripts_ && looker != nullptr && looker->opened() != nullptr) {
        seconds_left_ = 0;
    }
}

void Notices::compose() {
    if (seconds_left_ <= 0) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const Rect area = play_area(*modules_, *display_);
    const float dp = play_scale(area, *display_);
    const float opacity = progress(0, 0.5f, seconds_left_);
    // Below the hint and the actions.
    const Vec2 corner = Vec2(18, 118) * dp;
    const float width = std::min(area.size().x - 36 * dp, 580 * dp);
    const float wrap = width - 84 * dp;
    const float sentence_height = canvas.measure(sentence_, 19 * dp, wrap).y;
    const Rect card{
        corner,
        corner + Vec2(width, sentence_height + canvas.measure(where_, 15 * dp, wrap).y + 38 * dp)};

    canvas.shadow(card, 18 * dp, 9 * dp, 0.3f * opacity);
    canvas.box(card, 18 * dp, theme::paper.faded(opacity));
    const Vec2 badge = corner + Vec2(34 * dp);
    canvas.disc(badge, 19 * dp,
                (is_a_scripts_ ? theme::chosen.face : theme::trouble).faded(opacity));
    canvas.centred_text(is_a_scripts_ ? "?" : "!", badge, 28 * dp,
                        (is_a_scripts_ ? theme::text : theme::white).faded(opacity));
    const Vec2 start = corner + Vec2(66, 16) * dp;
    canvas.text(sentence_, start, 19 * dp, theme::text.faded(opacity), wrap);
    canvas.text(where_, start + Vec2(0, sentence_height + 6 * dp), 15 * dp,
                theme::text.faded(0.65f * opacity), wrap);
}

} // namespace romp
