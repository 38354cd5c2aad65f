// Draws the screens that `WidgetScreen` has laid out, and eases each widget from one look to the
// next.
#pragma once

#include "screens/play/card_portraits.hpp"
#include "screens/round/widget_screen.hpp"
#include "ui/canvas.hpp"

namespace romp {

class Picture;

class WidgetHud final : public Module {
public:
    Declaration declare() const override {
        return {"game screens' looks", {"game screens", "view"}};
    }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;
    void stop() override;

private:
    /// What can change smoothly.
    struct Motion {
        float age = 0;
        Vec4 background{};
        Vec4 gradient{};
        Vec4 border{};
        Vec4 colour{};
        Vec4 fill{};
        Vec4 pose{}; ///< Its scale, angle, opacity and value.
        Vec2 shift{};
    };

    struct Shown {
        std::shared_ptr<const Image> image;
        PictureId picture = PictureId::none;
        float seconds_unseen = 0;
    };

    using Layer = WidgetScreen::Layer;

    /// Their room on the canvas is limited.
    void forget_pictures(float seconds);
    Motion wanted(const Layer& layer, const widgets::Box& box) const;
    /// With its descendants. What is being carried is drawn once more, under the pointer.
    void draw(const Layer& layer, std::size_t index, bool in_hand = false);
    void draw_face(const widgets::Box& box, const Motion& motion, float dp);
    void draw_picture(const widgets::Box& box);
    void draw_words(const Layer& layer, const widgets::Box& box, const Motion& motion);
    const Shown& picture_named(const PooledText& name);

    Modules* modules_ = nullptr;
    WidgetScreen* screen_ = nullptr;
    Picture* picture_ = nullptr;
    std::optional<CardPortraits> portraits_;
    PooledMap<WidgetScreen::Spot, Motion> motions_;
    std::map<PooledText, Shown> pictures_;
};

} // namespace romp
