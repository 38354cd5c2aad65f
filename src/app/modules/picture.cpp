#include "app/modules/picture.hpp"

#include "app/settings/preferences.hpp"

namespace romp {

void Picture::start(Modules& modules) {
    modules_ = &modules;
    log_ = &modules.log();
    chosen_quality_ = preferences_of(modules).quality;
    display_ = &modules.get<Display>();
    renderer_ = or_throw(
        Renderer::create({display_->window(), options_.validate,
                          options_.quality ? options_.quality : chosen_quality_, backdrop_},
                         *log_));
}

void Picture::compose() {
    const Preferences& preferences = preferences_of(*modules_);
    // What the command line asks for holds until the player asks for something else.
    if (std::exchange(chosen_quality_, preferences.quality) != preferences.quality) {
        renderer_->set_quality(chosen_quality_);
    }
    renderer_->set_vsync(preferences.vsync);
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
        const glm::ivec2 size = display_->whole();
        if (views_used_ > 1) {
            renderer_->draw(std::span(views_).first(views_used_), overlay_, size.x, size.y);
        } else {
            renderer_->draw(list(), overlay_, size.x, size.y);
        }
    }
}

void Picture::stop() {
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
