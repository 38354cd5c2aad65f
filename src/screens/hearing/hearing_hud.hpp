// Draws what is heard: the marks of sounds, what the pings find, and the Ping button.
#pragma once

#include "app/modules.hpp"

namespace romp {

class HearingHud final : public Module {
public:
    Declaration declare() const override { return {"hearing", {"ping button", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
