// The score, and what scripts say, over the world.
#pragma once

#include "screens/view/world_view.hpp"

namespace romp {

class Captions final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"captions", {"view"}}; }
    void start(Modules& modules) override;
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void advance(float seconds) override;
    void compose() override;
    void stop() override {
        picture_->canvas().remove_picture(std::exchange(star_, PictureId::none));
    }

private:
    struct Bubble {
        std::string words;
        ThingId speaker = ThingId::none;
        float age = 0;
    };

    double shown_score() const;
    /// Each gives where it went. A bubble keeps clear of what is `taken`.
    Rect draw_score(const Rect& area);
    Rect draw_bubble(const Bubble& bubble, const Rect& area, std::span<const Rect> taken);

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Simulation* simulation_ = nullptr;
    const WorldView* view_ = nullptr;
    Picture* picture_ = nullptr;

    std::vector<Bubble> bubbles_; ///< Oldest first.
    double score_ = 0;
    double gain_ = 0;
    float seconds_since_gain_ = 100;
    PictureId star_ = PictureId::none;
};

} // namespace romp
