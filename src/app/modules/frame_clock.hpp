// For the benchmarks that time the whole program. It prints the steady clock's time once a frame
// has been shown, then times some more if it is asked to, and quits.
#pragma once

#include "app/modules/picture.hpp"

namespace romp {

class FrameClock final : public Module, public Pacer {
public:
    /// Before those that are timed. In these, pipelines are made and models are simplified.
    static constexpr int warm_up_frames = 20;

    explicit FrameClock(int timed_frames) : timed_frames_(timed_frames) {}

    Declaration declare() const override { return {"frame clock", {"picture"}}; }
    void start(Modules& modules) override { picture_ = &modules.get<Picture>(); }
    void compose() override { picture_->draw_this_frame(); }
    void present() override;
    bool wants_to_quit() const override {
        return shown_ >= (timed_frames_ > 0 ? warm_up_frames + timed_frames_ : 1);
    }

private:
    std::chrono::nanoseconds time_once_drawn() const;

    int timed_frames_;
    Picture* picture_ = nullptr;
    int shown_ = 0;
    std::chrono::nanoseconds warmed_up_{};
};

} // namespace romp
