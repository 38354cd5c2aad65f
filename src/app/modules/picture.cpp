#include "app/modules/picture.hpp"

#include "app/settings/preferences.hpp"

namespace romp {

void Picture::start(Modules& modules) {
    modules_ = &modules;
    log_ = &modules.log();
    chosen_quality_ = preferences_of(modules).quality;
    display_ = &modules.get<Display>();
    renderer_ =
        or_throw(Renderer::create({.window = display_->window(),
                                   .validate = options_.validate,
                                   .quality = options_.quality ? options_.quality : chosen_quality_,
                                   .backdrop = backdrop_},
                                  *log_));
}

void Picture::react(float /*seconds*/) {
    if (!stepping_since_) {
        stepping_since_ = Clock::now();
    }
}

void Picture::compose() {
    const Clock::time_point now = Clock::now();
    stepping_took_ = now - std::exchange(stepping_since_, std::nullopt).value_or(now);
    drawing_.check();

    const Preferences& preferences = preferences_of(*modules_);
    // What the command line asks for holds until the player asks for something else.
    if (std::exchange(chosen_quality_, preferences.quality) != preferences.quality) {
        renderer_->set_quality(chosen_quality_);
    }
    renderer_->set_vsync(preferences.vsync && !options_.draw_unseen_frames);
    canvas_.begin(display_->whole(), std::exchange(seconds_unshown_, 0));
    views_used_ = 0;
    start_view({{}, display_->size()});
    if (display_->is_shared()) {
        canvas_.enter_view({{}, display_->size()});
    }
}

void Picture::start_view(const Rect& area) {
    current_ = views_used_++;
    views_.resize(std::max(views_.size(), views_used_));
    SplitView& view = views_[current_];
    view.list.clear();
    view.list.brightness = preferences_of(*modules_).brightness;
    view.corner = area.low;
    view.size = area.size();
}

void Picture::begin_view(const Rect& area) {
    start_view(area);
    canvas_.enter_view(area);
}

void Picture::end_view() {
    current_ = 0;
    canvas_.leave_view();
}

void Picture::present() {
    overlay_ = canvas_.end();
    for (const std::filesystem::path& path : to_save_) {
        save(path);
    }
    to_save_.clear();
    const bool asked_for = std::exchange(must_draw_, false) || options_.draw_unseen_frames;
    // Presenting to a window that can't be seen may wait until it can.
    if (display_->window() != nullptr ? !display_->is_hidden() : asked_for) {
        size_to_draw_ = display_->whole();
        if (!overlap_pays()) {
            return draw();
        }
        for (SplitView& view : std::span(views_).first(views_used_)) {
            drawing_.hold(view.list);
        }
        drawing_.begin();
    }
}

// Running ahead reads the input up to a frame earlier, which is a poor trade for hiding a short
// step.
bool Picture::overlap_pays() const {
    constexpr int least_share = 4;
    return options_.overlaps.value_or(least_share * stepping_took_ > drawing_took_);
}

void Picture::draw() {
    const Zone zone("draw");
    const Clock::time_point began = Clock::now();
    const glm::ivec2 size = size_to_draw_;
    if (views_used_ > 1) {
        renderer_->draw(std::span(views_).first(views_used_), overlay_, size.x, size.y);
    } else {
        renderer_->draw(views_.front().list, overlay_, size.x, size.y);
    }
    drawing_took_ = Clock::now() - began;
}

void Picture::stop() {
    drawing_.check();
    if (options_.screenshot && overlay_ != nullptr) {
        save(*options_.screenshot);
    }
}

void Picture::save(const std::filesystem::path& path) {
    const glm::ivec2 size = display_->whole();
    const Image picture = views_used_ > 1 ? renderer_->capture(std::span(views_).first(views_used_),
                                                               overlay_, size.x, size.y)
                                          : renderer_->capture(list(), overlay_, size.x, size.y);
    if (const Result<> saved = save_png(picture, path); !saved) {
        log_->error(saved.error());
    }
}

} // namespace romp
