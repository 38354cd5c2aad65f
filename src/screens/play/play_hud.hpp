// Draws the Play screen: its cards and its hint line.
#pragma once

#include "screens/play/card_portraits.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/play/portrait_cache.hpp"
#include "screens/view/world_view.hpp"

namespace romp {

class PlayHud final : public Module {
public:
    explicit PlayHud(const std::optional<std::filesystem::path>& cache_folder)
        : cache_folder_(cache_folder), cache_(cache_folder) {}

    Declaration declare() const override { return {"palette", {"play", "view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;
    void stop() override;

    const std::optional<std::filesystem::path>& cache_folder() const { return cache_folder_; }

private:
    /// How one card looks just now.
    struct Face {
        PictureId picture = PictureId::none;
        int picture_side = 0;
        const Block* pictured = nullptr;
        float lift = 0; ///< 1 when hovered, and below 0 when pressed.
        float lift_speed = 0;
        float usefulness = -1; ///< Below 0 until it is first known.
    };

    bool is_lit(const Card& card) const;
    /// How far the row and the chest have sunk to make way for the rewind strip.
    Vec2 sunk() const;
    void draw_tray();
    void draw_chest();
    void draw_card(const Card& card, Vec2 offset = {});
    void draw_glass();
    float picture_side_of(const Card& card) const;
    void get_a_card_ready();
    const CardPortraits& portraits();
    void refresh_picture(const Card& card, Face& face, float side);
    void draw_arrows();
    void draw_hint();

    const Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Controls* controls_ = nullptr;
    const PlayScreen* screen_ = nullptr;
    Picture* picture_ = nullptr;
    std::optional<CardPortraits> portraits_;
    std::optional<std::filesystem::path> cache_folder_;
    PortraitCache cache_;

    std::map<std::string, Face, std::less<>> faces_;
    std::size_t cards_ready_ = 0;
    int drawer_ = 0;
    float drawer_seconds_ = 1; ///< Since it was opened.
    float row_seconds_ = 1;    ///< Since the rewind strip last had the row's place.
    PooledText hint_;
    float hint_seconds_ = 0;
    float seconds_ = 0; ///< For what wiggles.
};

} // namespace romp
