// After a few idle seconds in Play, the white glove acts out the hint. It goes when the player
// acts.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/hand/mime.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {

class HintHand final : public Module {
public:
    Declaration declare() const override { return {"hand", {"play", "view"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void advance(float seconds) override;
    void compose() override;

    /// Nothing while it isn't showing.
    const std::optional<Mime>& mime() const { return mime_; }

private:
    MimeScene scene() const;
    void make_pictures();
    void draw_device(Vec2 centre, const Mime::Moment& moment) const;

    Modules* modules_ = nullptr;
    float idle_seconds_ = 0;
    std::optional<Mime> mime_;
    PictureId glove_ = PictureId::none;
    PictureId person_ = PictureId::none;
    int side_ = 0;
    Vec2 fingertip_{}; ///< As a share of the glove's picture.
};

} // namespace romp
