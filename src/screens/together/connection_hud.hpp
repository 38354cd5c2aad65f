// Tells a guest why the world stands still: it is joining, waiting for the host, or calling again.
#pragma once

#include "app/modules.hpp"

namespace romp {

class ConnectionHud final : public Module {
public:
    Declaration declare() const override { return {"connection hud", {"picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
