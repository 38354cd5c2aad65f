// A seat's way to Build, Look inside and the menus. There is only one of each, and it takes the
// whole window, so this stands in for them among the seat's modules and passes its wishes on.
#pragma once

#include "app/modules/controls.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"
#include "screens/modes.hpp"

#include <functional>

namespace romp {

class Doorway final : public Module, public Screen, public Looker, public Menus {
public:
    explicit Doorway(Modules& first_players) : first_(first_players) {}

    Declaration declare() const override { return {"doorway", {"controls", "modes"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    /// Call once the seat's turn is over. True if it had wished for anything.
    bool pass_on_wish();

    Mode mode() const override { return Mode::build; }
    bool can_enter() const override;
    void enter() override;
    void leave() override {}
    Camera camera() const override { return {}; }
    const Markers& markers() const override { return no_markers_; }

    bool can_open() const override { return first_.find<Looker>() != nullptr; }
    void open(const ScriptKey& key) override;
    void close() override {}
    const ScriptKey* opened() const override { return nullptr; }
    Rect play_area() const override { return {{}, modules_->get<Display>().size()}; }
    bool has_controls() const override { return false; }

    bool is_open() const override { return false; }
    void open_pause() override { wish_for(&Menus::open_pause); }
    void open_title() override { wish_for(&Menus::open_title); }
    void open_share() override { wish_for(&Menus::open_share); }
    void open_console() override { wish_for(&Menus::open_console); }
    void open_disc() override { wish_for(&Menus::open_disc); }

private:
    void wish_for(void (Menus::*page)());

    Modules& first_;
    Modules* modules_ = nullptr;
    Markers no_markers_;
    std::function<void()> wish_;
};

} // namespace romp
