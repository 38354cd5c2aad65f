// Draws the shell: the title's stage in the world, the page that is on top, or the corner button.
#pragma once

#include "screens/shell/draw/gallery.hpp"
#include "screens/shell/draw/painter.hpp"
#include "screens/shell/draw/stage_view.hpp"
#include "screens/shell/shell.hpp"

namespace romp {

class ShellHud final : public Module {
public:
    Declaration declare() const override { return {"menus", {"shell", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_stage();
    void draw_page(const menu::Page& page, menu::Painter& painter);
    void draw_pause_button(const Rect& rect, menu::Painter& painter) const;

    Modules* modules_ = nullptr;
    const Shell* shell_ = nullptr;
    Picture* picture_ = nullptr;
    std::optional<menu::Gallery> gallery_;
    menu::StageView stage_;
    std::map<std::string, menu::Painter::Mood> moods_; ///< By id, for the page that is on top.
    const menu::Page* page_ = nullptr;
    float seconds_ = 0;
    float seconds_listed_ = 0; ///< Since the page first had something on it.
    float veil_ = 0;
};

} // namespace romp
