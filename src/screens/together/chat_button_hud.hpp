// Draws the button that opens the chat.
#pragma once

#include "app/modules.hpp"

namespace romp {

class ChatButtonHud final : public Module {
public:
    Declaration declare() const override { return {"chat button hud", {"chat button", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
