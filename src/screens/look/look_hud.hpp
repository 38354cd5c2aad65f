// Draws Look inside.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/look/draw/card_motion.hpp"
#include "screens/look/draw/liveliness.hpp"
#include "screens/look/look_screen.hpp"

namespace romp {

class WorldView;

namespace look {
struct Layout;
}

class LookHud final : public Module {
public:
    Declaration declare() const override { return {"look panel", {"look", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_title(const look::Layout& layout);
    void draw_advice(const look::Panel& panel);
    void draw_remark(const look::Panel& panel);

    const Controls* controls_ = nullptr;
    const Simulation* simulation_ = nullptr;
    const LookScreen* screen_ = nullptr;
    const WorldView* view_ = nullptr;
    Picture* picture_ = nullptr;

    /// The script that the portrait and the cards' motion belong to.
    std::optional<ScriptKey> key_;
    std::string model_drawn_;
    PictureId portrait_ = PictureId::none;
    look::CardMotion motion_;
    look::WireValues wire_values_;
    float seconds_ = 0;
};

} // namespace romp
