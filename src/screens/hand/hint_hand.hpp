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
    struct Portrait {
        PictureId id = PictureId::none;
        int side = 0;
    };

    MimeScene scene() const;
    PictureId kept(Portrait& portrait, const std::function<DrawList()>& scene) const;
    PictureId glove();
    PictureId person();
    void draw_device(Vec2 centre, const Mime::Moment& moment) const;

    Modules* modules_ = nullptr;
    float idle_seconds_ = 0;
    std::optional<Mime> mime_;
    Portrait glove_;
    Portrait person_;
    Vec2 fingertip_{}; ///< As a share of the glove's picture.
};

} // namespace romp
