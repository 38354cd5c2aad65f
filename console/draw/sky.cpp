// The sky, and the lawn where it is too far off to have a mesh. The camera never rolls, so both are
// level bands of colour.
#include "draw/world.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

constexpr int heavens_layer = 1;
constexpr int hills_layer = 3;
constexpr int far_lawn_layer = 4;
/// In 256ths, how much of each of the sky's rows is lost in fog.
constexpr std::array sky_in_fog{256, 256, 230, 150, 50, 0};

struct Rim {
    int y;
    Rgb left;
    Rgb right;
};

void draw_band(Frame& frame, const View& view, int slot, const Rim& top, const Rim& bottom) {
    const Rectangle area{0, std::max(top.y, 0), view.width, std::min(bottom.y, view.height)};
    if (area.top < area.bottom) {
        const int from = 256 * (area.top - top.y) / (bottom.y - top.y);
        const int to = 256 * (area.bottom - top.y) / (bottom.y - top.y);
        frame.shade(
            slot, area,
            {mixed_colour(top.left, bottom.left, from), mixed_colour(top.right, bottom.right, from),
             mixed_colour(top.left, bottom.left, to), mixed_colour(top.right, bottom.right, to)});
    }
}

/// Of what is straight ahead, and so far above the horizon.
int row_at(const View& view, int height) {
    constexpr int steepest = steps_in(80);
    const Angle above = plus(0, std::clamp(height - view.pitch, -steepest, steepest));
    return view.height / 2 -
           (sine(above).raw() >> 2) * view.focal_length / (cosine(above).raw() >> 2);
}

Rim sky_rim(const View& view, std::size_t row, int fog) {
    constexpr int half_across = steps_in(35);
    const auto colour_toward = [&](Angle yaw) {
        constexpr int bearings = format::Air::bearings;
        const auto& colours = view.part.air.sky[row];
        const int place = yaw * bearings >> 8;
        return mixed_colour(
            mixed_colour(colours[place >> 8], colours[((place >> 8) + 1) % bearings], place & 255),
            view.fog.colour, fog * sky_in_fog[row] >> 8);
    };
    return {row_at(view, format::Air::heights[row]), colour_toward(plus(view.yaw, half_across)),
            colour_toward(plus(view.yaw, -half_across))};
}

Rgb draw_far_lawn(Frame& frame, const View& view, int horizon) {
    const format::Air& air = view.part.air;
    const int slot = Frame::slot_of_layer(far_lawn_layer);
    const auto rim_at = [&](int y, Rgb colour, int depth) {
        const Rgb fogged = mixed_colour(colour, view.fog.colour, view.fog.at(depth) >> 4);
        return Rim{y, fogged, fogged};
    };
    const int run = std::max(cosine(plus(0, view.pitch)).raw() >> 8, 16);
    const int drop = std::max(view.eye.y.raw() >> 8, 1) * 256 / run;
    Rim far = rim_at(horizon, air.far_lawn, INT32_MAX / 2);
    // Nearer than this it has a mesh, unless the eye has wandered off that.
    const int nearest =
        std::clamp(view.fog.start, 8 * format::units_a_metre, 40 * format::units_a_metre);
    for (int depth = std::min(view.reach, 4 * nearest); depth >= nearest; depth /= 2) {
        const Rim near =
            rim_at(horizon + view.pixels(drop, depth),
                   mixed_colour(air.lawn, air.far_lawn, (depth - nearest) >> 8), depth);
        draw_band(frame, view, slot, far, near);
        far = near;
    }
    return far.left;
}

} // namespace

Rgb draw_sky(Frame& frame, const View& view) {
    const int fog = view.fog.at(format::farthest_drawn) >> 4;
    const int horizon = row_at(view, 0);
    if (horizon > 0) {
        Rim lower = sky_rim(view, 0, fog);
        for (std::size_t row = 1; row < format::Air::heights.size() && lower.y > 0; ++row) {
            Rim upper = sky_rim(view, row, fog);
            upper.y = row + 1 == format::Air::heights.size() ? std::min(upper.y, 0) : upper.y;
            draw_band(frame, view, Frame::sky, upper, lower);
            lower = upper;
        }
        view.move_to({});
        if (fog < 250) {
            draw_chunks(frame, view, view[view.part.heavens], heavens_layer);
            draw_chunks(frame, view, view[view.part.hills], hills_layer);
        }
    }
    return draw_far_lawn(frame, view, horizon);
}

} // namespace romp::console::draw
