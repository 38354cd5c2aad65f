// For `romp bench start`: prints the steady clock's time once a frame has been shown, and quits.
#pragma once

#include "app/modules/picture.hpp"
#include "base/files.hpp"

#include <fmt/format.h>

namespace romp {

class FirstFrame final : public Module, public Pacer {
public:
    Declaration declare() const override { return {"first frame", {"picture"}}; }
    void start(Modules& modules) override { picture_ = &modules.get<Picture>(); }
    void compose() override { picture_->draw_this_frame(); }
    bool wants_to_quit() const override { return is_shown_; }

    void present() override {
        if (!std::exchange(is_shown_, true)) {
            picture_->renderer().wait();
            const std::chrono::nanoseconds now =
                std::chrono::steady_clock::now().time_since_epoch();
            or_throw(write_standard_output(fmt::format("first frame at {}\n", now.count())));
        }
    }

private:
    Picture* picture_ = nullptr;
    bool is_shown_ = false;
};

} // namespace romp
