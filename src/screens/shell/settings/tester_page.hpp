// Shows what every device is saying, as it says it.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

class TesterPage final : public Page {
public:
    explicit TesterPage(Host& host) : Page(host) {}

    void list() override;
    bool is_still() const override { return false; }
    bool react(const InputFrame& input, float seconds) override;
    InputContext context() const override { return InputContext::listening; }

private:
    void list_devices(Rect rect);
    void list_latest(Rect rect);

    /// The pad or the joystick that is drawn, which is the last one used.
    int device_ = 1;
    bool is_joystick_ = false;
    /// How far the pad has been turned lately, in pitch, yaw and roll.
    Vec3 lean_{};
    std::vector<InputSource> latest_;
    float seconds_leaving_ = 0;
};

} // namespace romp::menu
