// One piece of a menu's page: where it is, how it looks, and what it does.
#pragma once

#include "assets/image.hpp"
#include "ui/icons.hpp"
#include "ui/rect.hpp"

#include <functional>

namespace romp::menu {

class Painter;

/// A wide picture, which is read only when it is first drawn.
struct Banner {
    std::string key; ///< It changes when the picture does.
    std::function<Result<Image>()> load;
};

/// For what is said in passing.
inline constexpr Ink aside_ink{0x86694a};

/// The colours of cards and buttons, which match the palette's drawers.
namespace tints {
inline constexpr theme::CardColours sand = theme::toy;
inline constexpr theme::CardColours sky = theme::tool;
inline constexpr theme::CardColours mint{theme::paper, {0xc8f0ea}, {0x7cc4ba}};
inline constexpr theme::CardColours rose{theme::paper, {0xffd3e0}, {0xe39ab2}};
inline constexpr theme::CardColours leaf{theme::paper, {0xd3f0c0}, {0x93c47a}};
inline constexpr theme::CardColours peach{theme::paper, {0xffd2b8}, {0xe89a72}};
inline constexpr theme::CardColours lilac{theme::paper, {0xe0d2ff}, {0xab93e0}};
/// For the button that most players want.
inline constexpr theme::CardColours go{theme::paper, {0x8fe07a}, {0x3f9e46}};
} // namespace tints

struct Widget {
    enum class Kind : std::uint8_t {
        drawing, ///< Only what `draw` draws.
        board,   ///< A wooden tray with a sheet of paper in it, below a rim `amount` high.
        plate,   ///< A pale patch for others to lie on.
        sign,    ///< Big words on the wood, or over the world.
        text,
        picture,
        card,
        tab,
        button,
        round,
        key,    ///< A control, drawn as a key or as a pad's button.
        toggle, ///< A row with a switch at its end.
        slider,
        field,
        banner,
    };

    Kind kind = Kind::drawing;
    Rect rect;
    /// What a replay calls it, after "menu.". Without one, it can't be used.
    std::string id;
    std::string text;
    /// The name of a sign, of one of the palette's cards, or of a block.
    std::string art;
    ui::Icon icon = ui::Icon::none;
    theme::CardColours colours = theme::action;
    bool lit = false;
    bool dim = false;
    float amount = 0;
    float text_dp = 25;
    Ink ink = theme::text;
    bool centred = false;
    Banner banner;

    std::function<void()> click;
    /// The left and right arrows and the d-pad step it.
    std::function<void(int steps)> nudge;
    std::function<void(float share)> slide;
    std::function<void(const std::string&)> type;
    /// `type` hears every letter, and not just the result.
    bool types_live = false;
    /// Called after `type`, if it was Enter that ended the typing.
    std::function<void()> enter;
    std::function<void(Painter&, const Rect&)> draw;
};

} // namespace romp::menu
