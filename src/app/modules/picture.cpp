#include "app/modules/picture.hpp"

namespace romp {

void Picture::start(Modules& modules) {
    log_ = &modules.log();
    display_ = &modules.get<Display>();
    renderer_ = or_throw(
        Renderer::create({display_->window(), options_.validate, options_.quality}, *log_));
}

void Picture::compose() {
    list_.clear();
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
