// The intro, the title, the pause menu and every page that they lead to. While one is open it takes
// the controls, and the rest of the program hears nothing. `ShellHud` draws it.
#pragma once

#include "screens/click.hpp"
#include "screens/menus.hpp"
#include "screens/pointer_claim.hpp"
#include "screens/ring_target.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/title_stage.hpp"
#include "screens/view/markers.hpp"
#include "ui/form/repose.hpp"

namespace romp {

class Shell final : public Module,
                    public Menus,
                    public Director,
                    public Locator,
                    public PointerClaim,
                    public RingTarget,
                    public DeviceWatcher,
                    public Pacer,
                    public menu::Host {
public:
    enum class Opening : std::uint8_t { nothing, title, intro };
    struct Options {
        Opening opening = Opening::nothing;
        bool waits = false;
    };

    explicit Shell(Options options) : options_(options) {}

    Declaration declare() const override {
        return {"shell", {"controls", "simulation", "settings"}};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void present() override;
    void on_device_event(const SDL_Event& event) override;
    bool wants_to_quit() const override { return quitting_; }

    bool is_open() const override { return !pages_.empty(); }
    void open_pause() override;
    void open_title() override;
    void open_share() override;
    void open_console() override;
    void open_disc() override;

    /// On the title's stage it is the shell's own, and otherwise that of the screen.
    Camera camera() const override;
    const Markers& markers() const override;

    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;
    void stand_aside() override;
    /// Whether its pages lie over the title of a game that has been saved.
    bool may_continue() const;
    void continue_game();
    bool claims(Vec2 pixel) const override;
    std::optional<Rect> under_ring() const override;

    Modules& modules() const override { return *modules_; }
    Preferences& preferences() const override;
    bool waits() const override { return options_.waits; }
    void sound(Cue cue) const override;
    void push(std::unique_ptr<menu::Page> page) override;
    void pop() override;
    void close() override;
    void quit() override;

    /// Null while it is closed.
    const menu::Page* page() const { return is_open() ? pages_.back().get() : nullptr; }
    /// Null when there is none.
    const ui::Control* hovered() const;
    /// Nothing on a screen that has none.
    std::optional<Rect> pause_button() const;
    bool is_pause_button_pressed() const { return pause_click_.is_pressed(); }
    const menu::TitleStage& stage() const { return stage_; }

private:
    void open_first();
    /// A guest whose connection has ended is told why, whatever else was showing.
    void explain_parting();
    void watch_for_pause(const InputFrame& input);
    bool is_escape_spare() const;
    void hold_world(bool held);
    void run_page(const InputFrame& input, float seconds);
    void handle(const Happening& happening, const InputFrame& input);
    void lay_out();
    void focus_lit_tab();
    void begin_page();

    Options options_;
    Modules* modules_ = nullptr;
    Controls* controls_ = nullptr;
    std::vector<std::unique_ptr<menu::Page>> pages_;
    std::vector<std::unique_ptr<menu::Page>> gone_;
    menu::TitleStage stage_;
    Markers no_markers_;
    /// The intro and the title leave the world running.
    bool is_on_title_ = false;
    /// While it holds the world: whether that was paused already.
    std::optional<bool> was_paused_;
    ui::Repose repose_;
    bool has_focused_ = false;
    std::string last_hovered_;
    Click pause_click_;
    bool quitting_ = false;
};

} // namespace romp
