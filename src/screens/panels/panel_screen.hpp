// Lays out the scripts' panels beside the game, and tells the world which of their buttons are
// pressed.
#pragma once

#include "app/modules/controls.hpp"
#include "screens/panels/panel_sheet.hpp"
#include "screens/pointer_claim.hpp"

namespace romp {

class PanelScreen final : public Module, public PointerClaim, public Locator {
public:
    Declaration declare() const override { return {"panels", {"controls", "simulation", "play"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    bool claims(Vec2 pixel) const override;
    /// "panel.ROW" for a button, and "panel.ROW.less" or ".more" for a stepper.
    Result<Vec2> locate_picture(std::string_view id) override;

    const std::vector<PanelSheet>& sheets() const { return sheets_; }
    bool is_pressed(const PanelSheet::Button& button) const {
        return pressed_at_ && button.rect.contains(*pressed_at_);
    }

    /// In Walk a pad has no ring, and steps from button to button instead. Null for none.
    const PanelSheet::Button* focused() const;

private:
    void lay_out();
    void on_pad_action(Action action);
    void press(const PanelSheet::Button& button) const;
    /// Null for none.
    const PanelSheet::Button* button_at(Vec2 pixel) const;

    Modules* modules_ = nullptr;
    std::vector<PanelSheet> sheets_;
    std::optional<Vec2> pressed_at_;
    std::optional<std::size_t> focus_;
};

} // namespace romp
