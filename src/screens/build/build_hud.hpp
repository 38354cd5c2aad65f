// Draws Build over the world: signs for what can't be seen, the gizmo, the panels and the hint.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/build/build_screen.hpp"

namespace romp {

class Walkable;

class BuildHud final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"build hud", {"build", "picture", "walkable"}}; }
    void start(Modules& modules) override;
    void compose() override;

private:
    void draw_signs(const build::Aim& aim);
    void draw_sign(const build::Aim& aim, Vec3 point, ui::Icon icon, Ink face, bool is_selected);
    void draw_spawn(const build::Aim& aim);
    void draw_words(const build::Aim& aim);
    void draw_verdict(const build::Aim& aim);

    const Controls* controls_ = nullptr;
    const BuildScreen* screen_ = nullptr;
    const Walkable* walkable_ = nullptr;
    Canvas* canvas_ = nullptr;
};

} // namespace romp
