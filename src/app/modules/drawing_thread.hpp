// Hands a frame to the renderer on a thread of its own, so that the world can tick meanwhile.
#pragma once

#include "assets/particle_style.hpp"
#include "render/draw_list.hpp"
#include "render/plan/numbering.hpp"

#include <deque>
#include <functional>
#include <semaphore>
#include <thread>

namespace romp {

/// Only one other thread may call it.
class DrawingThread {
public:
    explicit DrawingThread(std::function<void()> draw) : draw_(std::move(draw)) {}
    ~DrawingThread();
    DrawingThread(const DrawingThread&) = delete;
    DrawingThread& operator=(const DrawingThread&) = delete;

    /// Keeps what the list points to until the next frame is finished, whatever the world does.
    void hold(DrawList& list);
    /// Until `finish`, nothing may touch what `draw` uses.
    void begin();
    void finish() {
        if (is_busy_) {
            wait();
        }
    }
    /// Finishes, and throws what `draw` has thrown since the last call.
    void check();

private:
    void wait();
    void work();

    std::function<void()> draw_;
    Numbering model_numbers_;
    std::vector<ModelRef> models_;
    Numbering style_numbers_;
    /// Copies. Those past the count of `style_numbers_` are kept only for their memory.
    std::deque<ParticleStyle> styles_;
    bool is_busy_ = false;
    std::exception_ptr failure_;
    std::binary_semaphore go_{0};
    std::binary_semaphore done_{0};
    /// Started by the first frame.
    std::jthread thread_;
};

} // namespace romp
