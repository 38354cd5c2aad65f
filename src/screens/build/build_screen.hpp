// Build: the level editor. It hands each press to the panels or to the tool in hand, and steers its
// own camera. `BuildHud` draws it.
#pragma once

#include "app/modules/controls.hpp"
#include "screens/build/film/film_panel.hpp"
#include "screens/build/land/land_panel.hpp"
#include "screens/build/panels/browser.hpp"
#include "screens/build/panels/file_dialog.hpp"
#include "screens/build/panels/inspector.hpp"
#include "screens/build/panels/outliner.hpp"
#include "screens/build/panels/toolbar.hpp"
#include "screens/build/tools/select_tool.hpp"
#include "screens/modes.hpp"
#include "screens/ring_target.hpp"
#include "ui/form/repose.hpp"

namespace romp {

class BuildScreen final : public Module,
                          public Screen,
                          public Locator,
                          public RingTarget,
                          public TickWatcher {
public:
    Declaration declare() const override {
        return {"build", {"controls", "modes", "packs", "level files"}};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void after_opening(const World& world) override;

    Mode mode() const override { return Mode::build; }
    void enter() override;
    void leave() override;
    Camera camera() const override;
    const Markers& markers() const override { return showing_.markers; }
    std::optional<Vec3> pointed_at() const override;
    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;
    std::optional<Rect> under_ring() const override;

    bool is_open() const { return modes_->mode() == Mode::build; }
    bool has_dialog() const { return desk_->dialog.has_value(); }
    const build::Workbench& bench() const { return desk_->bench; }
    const ui::Form& form() const { return desk_->form; }
    const build::Showing& showing() const { return showing_; }
    /// The part of the window that shows the world.
    const Rect& world_area() const { return layout_.world; }
    build::Aim aim_at(Vec2 pixel) const;
    /// Null when the pointer is on none.
    const ui::Control* hovered() const;
    std::string_view hint() const;

private:
    /// All that needs the other modules to have started.
    struct Desk {
        Desk(BuildScreen& screen, Modules& modules);

        build::Workbench bench;
        ui::Form form;
        build::Panes panes;
        build::SelectTool empty_hand;
        build::Toolbar toolbar;
        build::Outliner outliner;
        build::Browser browser;
        build::Inspector inspector;
        build::LandPanel land_panel;
        build::Film film{bench};
        build::FilmPanel film_panel{film, form};
        std::optional<build::FileDialog> dialog;
    };

    build::Tool& tool() const;
    bool is_looking_inside() const;
    bool is_claimed(Vec2 pixel) const;
    /// Forgets a press that has changed nothing yet.
    void drop_drag();
    void put_everything_down();
    /// Whether anything that the panels show may have changed.
    bool must_lay_out();
    void lay_out();
    void handle(const Happening& happening);
    void on_pointer(const Happening& happening);
    void steer(const InputFrame& input, float seconds);
    void guide_ring(bool has_new_tool);
    void show(const InputFrame& input);

    void act(Action action);
    bool act_on_selection(Action action);
    void back_out();
    void save();
    void ask_for_file(build::FileDialog::Purpose purpose);
    void open_dialog(build::FileDialog::Request request);
    void tell_of_camera();

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    Controls* controls_ = nullptr;
    Modes* modes_ = nullptr;
    LevelFiles* files_ = nullptr;

    std::unique_ptr<Desk> desk_;
    ui::Repose repose_;
    build::Layout layout_;
    build::Showing showing_;
    /// Where the pointer last was over the world, for the pad's ring to go back to.
    std::optional<Vec2> last_in_world_;
    Vec2 pixel_{};
    std::optional<Vec3> target_sent_;
    bool tool_has_press_ = false;
    bool has_seen_level_ = false;
};

} // namespace romp
