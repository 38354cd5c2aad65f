// The pictures on the menus' cards. Each is made when it is first wanted, at the size wanted, and
// dropped when it hasn't been for a while.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/play/card_portraits.hpp"
#include "screens/shell/widget.hpp"

namespace romp::menu {

class Gallery {
public:
    /// Unless it `waits`, it makes only a few in a frame, and gives none for the rest until later.
    Gallery(Picture& picture, const Cast& cast, bool waits)
        : picture_(picture), waits_(waits), portraits_(cast) {}

    /// Call once for each frame in which a menu is drawn.
    void begin(const Blocks& blocks);
    PictureId art(const std::string& name, float side);
    /// Cropped to 16:9, with round corners. None if it can't be read.
    PictureId banner(const Banner& banner);

private:
    struct Kept {
        PictureId picture = PictureId::none;
        std::int64_t last_wanted = 0;
    };

    PictureId kept_or_made(const PooledText& key,
                           const std::function<std::optional<Image>()>& make);
    std::optional<Image> portrait(const std::string& name, int side);

    Picture& picture_;
    bool waits_;
    const Blocks* blocks_ = nullptr;
    CardPortraits portraits_;
    std::map<PooledText, Kept> kept_;
    std::int64_t frame_ = 0;
    int made_this_frame_ = 0;
};

} // namespace romp::menu
