// Tells the world where this player points and what they have selected, for the others to see.
#pragma once

#include "app/modules.hpp"
#include "world/player.hpp"

namespace romp {

class PointingOut final : public Module {
public:
    Declaration declare() const override { return {"pointing out", {"modes"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

private:
    Modules* modules_ = nullptr;
    float seconds_since_sent_ = 1;
};

} // namespace romp
