// The game's own screens, between Romp's HUD behind and its ending in front. It lays them out and
// tells the world what the player does to them. `WidgetHud` draws them.
#pragma once

#include "app/modules/simulation.hpp"
#include "audio/sound.hpp"
#include "screens/pointer_claim.hpp"
#include "screens/ring_target.hpp"
#include "screens/round/boxes.hpp"
#include "screens/round/round_facts.hpp"
#include "ui/on_screen_keyboard.hpp"
#include "ui/text_field.hpp"

namespace romp {

class WidgetScreen final : public Module,
                           public TickWatcher,
                           public PointerClaim,
                           public RingTarget,
                           public Locator {
public:
    struct Layer {
        PooledText name;
        std::shared_ptr<const widgets::Sheet> sheet;
        std::shared_ptr<const widgets::Element> root;
        widgets::Arrangement arrangement;
    };

    /// Finds a widget again in each frame's layers.
    struct Spot {
        PooledText layer;
        std::uint64_t identity = 0;

        auto operator<=>(const Spot&) const = default;
    };

    Declaration declare() const override {
        return {"game screens", {"controls", "simulation", "modes"}};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float seconds) override;
    void after_tick(const World& world) override;
    void after_jump(const World& /*world*/) override { facts_.clear(); }

    bool claims(Vec2 pixel) const override;
    std::optional<Rect> under_ring() const override;
    /// "ui.ID", or "ui.ID.N" for the Nth of a list.
    Result<Vec2> locate_picture(std::string_view id) override;

    /// From the back.
    std::span<const Layer> layers() const { return layers_; }
    Media& media() { return *media_; }
    /// Null if it has gone.
    const widgets::Box* find(const std::optional<Spot>& spot) const;
    const std::optional<Spot>& hovered() const { return hovered_; }
    const std::optional<Spot>& pressed() const { return pressed_; }
    const std::optional<Spot>& carried() const { return carried_; }
    const std::optional<Spot>& typed_in() const { return typed_in_; }
    /// What last wouldn't take a drop, and how many seconds ago.
    const std::pair<Spot, float>& refusal() const { return refusal_; }
    /// Whether it takes what is being carried.
    bool would_take(const widgets::Box& box) const;
    /// How many of its letters have been typed out.
    std::size_t letters_shown(const Layer& layer, const widgets::Box& box) const;
    Vec2 pointer() const { return pointer_; }
    const ui::TextField& field() const { return field_; }
    const ui::OnScreenKeyboard& keyboard() const { return keyboard_; }

private:
    struct Typing {
        PooledText text;
        float letters = 0;
    };

    void lay_out();
    void add_layer(PooledText name, std::shared_ptr<const widgets::Sheet> sheet,
                   const widgets::Values& values);
    void add_own_layer(const std::string& name, const Datum* values);
    void run_typewriters(float seconds);
    /// The front one that is modal, and those before it. All, if none is.
    std::span<const Layer> in_reach() const;
    bool is_modal() const;
    std::optional<Spot> spot_at(Vec2 pixel, bool (*fits)(const widgets::Box&)) const;

    // In widget_screen_presses.cpp.
    void handle(const Happening& happening);
    bool on_typing(const Happening& happening);
    std::optional<Spot> first_in_menu() const;
    void on_press();
    void on_move(Vec2 from);
    void on_release();
    void on_action(Action action);
    void click(const Spot& spot);
    void drop();
    void slide(const Spot& spot, float value);
    void scroll(const std::optional<Spot>& spot, float pixels);
    void move_focus(Vec2 direction);
    void focus(const Spot& spot);
    void send(const Spot& spot, Interaction interaction);
    void choose_ending(const std::string& id);
    void sound(Cue cue) const;

    Modules* modules_ = nullptr;
    Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::optional<Media> media_;
    RoundFacts facts_;
    std::string key_; ///< Only to save finding memory for each that is looked up.
    std::map<std::string, std::shared_ptr<const widgets::Sheet>> own_sheets_;
    std::vector<Layer> layers_;
    std::map<PooledText, std::map<std::uint64_t, float>> scrolls_;
    PooledMap<Spot, Typing> typewriters_;
    /// The modal screen that the focus was last taken to.
    PooledText focused_layer_;

    Vec2 pointer_{};
    Vec2 pressed_at_{};
    std::optional<Spot> hovered_;
    std::optional<Spot> pressed_;
    std::optional<Spot> scrolled_;
    std::optional<Spot> carried_;
    std::optional<Spot> typed_in_;
    std::pair<Spot, float> refusal_{Spot{}, 0.0f};
    bool has_dragged_ = false;
    ui::TextField field_{ui::Face::bold, Interaction::longest_text};
    ui::OnScreenKeyboard keyboard_;
};

} // namespace romp
