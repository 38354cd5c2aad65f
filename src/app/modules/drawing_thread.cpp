#include "app/modules/drawing_thread.hpp"

namespace romp {

DrawingThread::~DrawingThread() {
    finish();
    go_.release();
}

void DrawingThread::hold(DrawList& list) {
    for (const Instance& instance : list.instances) {
        if (instance.model != nullptr &&
            model_numbers_.number(std::bit_cast<std::uint64_t>(instance.model)) == models_.size()) {
            models_.push_back(instance.model->shared_from_this());
        }
    }
    for (Spray& spray : list.sprays) {
        if (spray.style == nullptr) {
            continue;
        }
        const std::uint32_t copied = style_numbers_.count();
        const std::uint32_t number =
            style_numbers_.number(std::bit_cast<std::uint64_t>(spray.style));
        if (number == copied) {
            (number < styles_.size() ? styles_[number] : styles_.emplace_back()) = *spray.style;
        }
        spray.style = &styles_[number];
    }
}

void DrawingThread::begin() {
    if (!thread_.joinable()) {
        thread_ = std::jthread([this] { work(); });
    }
    is_busy_ = true;
    go_.release();
}

void DrawingThread::check() {
    finish();
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void DrawingThread::wait() {
    done_.acquire();
    is_busy_ = false;
    model_numbers_.clear();
    models_.clear();
    style_numbers_.clear();
}

// Being woken with no frame to draw means that it is time to stop.
void DrawingThread::work() {
    for (go_.acquire(); is_busy_; go_.acquire()) {
        try {
            draw_();
        } catch (...) {
            failure_ = std::current_exception();
        }
        done_.release();
    }
}

} // namespace romp
