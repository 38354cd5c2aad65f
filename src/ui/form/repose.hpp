// Says when a form that is left alone needn't be listed again.
#pragma once

#include "base/snapshot.hpp"
#include "ui/form/form.hpp"

namespace romp::ui {

class Repose {
public:
    /// Call once a frame. `shown` counts or hashes all else that the listing depends on.
    bool must_list(const Form& form, const InputFrame& input, Vec2 view, float dp,
                   std::initializer_list<std::uint64_t> shown) {
        const Circumstances now{view, dp, input.device, hash_of(std::as_bytes(std::span(shown)))};
        if (std::exchange(last_, now) != now || !input.happenings.empty() || input.wheel != 0 ||
            input.slide != Vec2() || input.pointer_down || form.has_pop_up() || form.is_typing()) {
            disturb();
        }
        frames_left_ = std::max(frames_left_ - 1, 0);
        return frames_left_ > 0;
    }

    /// What a press sets going may take a few frames to show.
    void disturb() { frames_left_ = 30; }

private:
    using Circumstances = std::tuple<Vec2, float, Device, std::uint64_t>;

    Circumstances last_;
    int frames_left_ = 0;
};

} // namespace romp::ui
