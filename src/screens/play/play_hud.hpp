// Draws the Play screen: its cards, its hint line and the pad's ring cursor.
#pragma once

#include "screens/play/card_portraits.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/view/world_view.hpp"

namespace romp {

class PlayHud final : public Module {
public:
    explicit PlayHud(const Blocks& blocks) : blocks_(blocks) {}

    Declaration declare() const override { return {"palette", {"play", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    /// How one card looks just now.
    struct Face {
        PictureId picture = PictureId::none;
        int picture_side = 0;
        float lift = 0; ///< 1 when hovered, and below 0 when pressed.
        float lift_speed = 0;
        float usefulness = 0;
    };

    void draw_card(const Card& card, Face& face);
    void refresh_picture(const Card& card, Face& face, float side);
    void draw_arrows();
    void draw_hint();
    void draw_ring_cursor();

    const Blocks& blocks_;
    const Display* display_ = nullptr;
    const Controls* controls_ = nullptr;
    const PlayScreen* screen_ = nullptr;
    Picture* picture_ = nullptr;
    std::optional<CardPortraits> portraits_;

    std::vector<Face> faces_;
    std::string_view hint_;
    float hint_seconds_ = 0;
    float seconds_ = 0;
};

} // namespace romp
