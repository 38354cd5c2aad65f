// Play, and Walk within it: the screen that the toy box opens on. It hands each press to the
// palette or to the tool in hand, and steers the camera. `PlayHud` draws it.
#pragma once

#include "app/modules/controls.hpp"
#include "audio/sound.hpp"
#include "screens/modes.hpp"
#include "screens/play/orbit_camera.hpp"
#include "screens/play/palette.hpp"
#include "screens/play/stage_camera.hpp"
#include "screens/play/tools/tool.hpp"
#include "screens/pointer_claim.hpp"
#include "screens/walk/walk_controls.hpp"

#include <set>

namespace romp {

class PlayScreen final : public Module, public Screen, public Locator, public TickWatcher {
public:
    PlayScreen(const ToyShelf& shelf, bool starts_walking)
        : shelf_(shelf), walks_on_entering_(starts_walking) {}

    Declaration declare() const override { return {"play", {"controls", "simulation", "modes"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;

    Mode mode() const override { return Mode::play; }
    void enter() override;
    void leave() override;
    Camera camera() const override;
    const Markers& markers() const override { return markers_; }
    std::optional<Vec3> pointed_at() const override;
    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;

    bool is_open() const { return modes_->mode() == Mode::play; }
    const Palette& palette() const { return palette_; }
    const Card& chosen() const { return *chosen_; }
    const Card* hovered() const { return hovered_; }
    /// Whether pressing it now would do anything.
    bool is_useful(const Card& card) const;
    PooledText hint() const;
    /// What the hint follows from.
    HintFacts facts() const;
    /// Whether there is nothing to put back.
    bool has_empty_hands() const;
    /// The view from the air, which stays as it was left while the player walks.
    Camera flying_camera() const { return camera_.camera(); }
    const WalkControls& walk() const { return walk_; }
    bool aims_ahead() const;
    /// Walk starts after the next tick, and ends with it.
    void set_walking(bool walking);
    /// Looks at what `other` is looking at, from `turn` radians further round.
    void sit_beside(const PlayScreen& other, float turn);

private:
    /// Who has the press that is under way.
    enum class Owner : std::uint8_t { nobody, palette, tool, pulled_card, view };

    void take_note(const World& world);
    Stock stock() const;
    void restock();
    void lay_out();
    void hover(const InputFrame& input);
    bool is_rewinding() const;
    Aim aim_at(Vec2 pixel) const;
    bool is_claimed(Vec2 pixel) const;
    void on_press(Vec2 pixel);
    void on_move(Vec2 pixel);
    void on_release(Vec2 pixel);
    /// True if there was a press to abandon.
    bool cancel_press();
    void on_action(Action action, Vec2 pixel);

    void click(const Card& card, Vec2 pixel);
    void choose(const Card& card);
    void choose_neighbour(int step);
    void take_up(const Card& card);
    void put_away_if_spent();
    void sound(Cue cue) const;

    // In play_screen_walking.cpp.
    void steer_camera(const InputFrame& input, bool has_controls, float seconds);
    void start_or_stop_walking();
    /// True if Walk gave it a meaning of its own.
    bool on_walk_action(Action action);
    /// True if it is a tool, which then lands at the player's feet.
    bool fetch(const Card& card);
    /// Has the tool follow whatever is in the player's hand.
    void match_hand();
    void press_in_walk(Vec2 pixel);
    void use_in_walk(const Aim& aim);
    const Card& card_in_hand() const;
    PooledText walk_hint() const;
    PooledText round_hint() const;

    const ToyShelf& shelf_;
    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;
    Modes* modes_ = nullptr;

    OrbitCamera camera_;
    std::optional<Viewpoint::Following> following_;
    WalkControls walk_;
    bool walks_on_entering_;
    bool was_walking_ = false;
    std::string tool_in_hand_;
    /// The picture that the shoulder buttons have got to.
    std::string browsed_;
    Vec2 pressed_at_{};
    float dragged_ = 0;
    Palette palette_;
    std::uint64_t blocks_revision_ = 0;
    std::vector<std::string> pinned_;
    ToyIds hidden_toys_;
    Stock stock_;
    StageCamera stage_camera_;
    /// Every card that there has been, so that a new one can be shown off.
    std::set<std::string> known_cards_;
    std::unique_ptr<Tool> tool_;
    const Card* chosen_ = nullptr;
    /// What the hand goes back to once a toy has been placed.
    const Card* last_tool_ = nullptr;
    const Card* hovered_ = nullptr;
    Owner owner_ = Owner::nobody;
    Markers markers_;

    float seconds_ = 0;
    std::optional<std::tuple<Vec3, Vec3, Device>> view_sent_;
    HintFacts facts_;
    float news_seconds_left_ = 0;
    /// The toy that was last brought out, while it is new.
    const Block* newest_ = nullptr;
    float newest_until_ = 0;
    bool was_rewinding_ = false;
};

} // namespace romp
