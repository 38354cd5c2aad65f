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
    list_.clear();
    list_.brightness = preferences.brightness;
    canvas_.begin(display_->size(), std::exchange(seconds_unshown_, 0));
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
        const glm::ivec2 size = display_->size();
        renderer_->draw(list_, overlay_, size.x, size.y);
    }
}

void Picture::stop() {
    if (options_.screenshot && overlay_ != nullptr) {
        save(*options_.screenshot);
    }
}

void Picture::save(const std::filesystem::path& path) {
    const glm::ivec2 size = display_->size();
    if (const Result<> saved = save_png(renderer_->capture(list_, overlay_, size.x, size.y), path);
        !saved) {
        log_->error(saved.error());
    }
}

} // namespace romp
