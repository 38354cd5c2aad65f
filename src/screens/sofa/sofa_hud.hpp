// Has each seat draw its view, frames them all, and draws the invitations to join.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/sofa/sofa.hpp"

namespace romp {

class SofaHud final : public Module {
public:
    Declaration declare() const override { return {"sofa hud", {"sofa", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_frame(const Rect& view, PlayerId id);
    void draw_unplugged(const Rect& view, PlayerId id);
    void draw_spare(const Rect& view);
    void draw_invitation();
    void draw_pad(Vec2 centre, float side);

    Modules* modules_ = nullptr;
    const Sofa* sofa_ = nullptr;
    Picture* picture_ = nullptr;
    PictureId pad_ = PictureId::none;
    float seconds_ = 0;
};

} // namespace romp
