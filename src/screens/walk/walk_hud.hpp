// Draws what only Walk has: the mark in the middle of the view, and a stick and buttons for thumbs.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {

class Canvas;
class Controls;
struct ThumbLayout;

void draw_thumbs(Canvas& canvas, const ThumbLayout& thumbs, const Controls& controls);

class WalkHud final : public Module {
public:
    Declaration declare() const override { return {"walk", {"play", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
