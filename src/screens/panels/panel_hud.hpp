// Draws the scripts' panels.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/panels/panel_screen.hpp"

namespace romp {

class PanelHud final : public Module {
public:
    Declaration declare() const override { return {"panel cards", {"panels", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
