#include "draw/draw.hpp"

#include "draw/world.hpp"

namespace romp::console::draw {

// If memory runs out, it is what comes last that is missing.
void draw_frame(const format::PicturePart& part, const Sight& sight) {
    Frame frame;
    const View view(part, sight);
    const Rgb background = draw_sky(frame, view);
    draw_scenery(frame, view);
    draw_figures(frame, view, sight);
    draw_bursts(frame, view, sight);
    draw_signs(frame, view, sight);
    draw_hud(frame, view, sight);
    frame.send(background);
}

// A row of building bricks, which drop onto the lawn one by one.
void draw_loading_picture(int share) {
    constexpr std::array<Colour, 8> paints{0xe8402f, 0xff7a1f, 0xffc829, 0xfff6e3,
                                           0x1fb8c4, 0x2b86e0, 0x9660dc, 0xff9db8};
    constexpr int ground = 150;
    constexpr int side = 22;
    constexpr Rgb high = rgb_of(0x6fb0f0);
    constexpr Rgb low = rgb_of(0xcce4f0);
    Frame frame;
    frame.shade(Frame::sky, {0, 0, 320, ground - 8}, {high, high, low, low});
    for (int brick = 0; brick < static_cast<int>(paints.size()); ++brick) {
        const int left = 58 + 26 * brick;
        const int early = 28 * (brick + 1) - share;
        const int top = ground - side - (early > 0 ? early * early / 12 : 0);
        const Rgb paint = rgb_of(paints[brick]);
        frame.fill(Frame::overlay, {left, ground - 2, left + side + 2, ground + 3},
                   rgb_of(0x5f9a30));
        if (top > -side) {
            frame.fill(Frame::overlay, {left, top, left + side, top + side},
                       mixed_colour(paint, 0, 50));
            frame.fill(Frame::overlay, {left, top, left + side - 2, top + side - 2},
                       mixed_colour(paint, 0xff'ffff, 80));
            frame.fill(Frame::overlay, {left + 2, top + 2, left + side - 2, top + side - 2}, paint);
        }
    }
    frame.send(rgb_of(0x7fb83a));
}

} // namespace romp::console::draw
