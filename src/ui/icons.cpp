#include "ui/icons.hpp"

#include "base/pool.hpp"
#include "ui/canvas.hpp"

#include <charconv>
#include <utility>

namespace romp::ui {
namespace {

constexpr float icon_reach = 10;

/// In the order of `Icon`, from -10 to 10 each way. A letter starts each stroke: l for a line
/// through points, p for a polygon, d and o for a disc and a ring (centre, radius), and a for an
/// arc (centre, radius, degrees from and to).
constexpr auto drawings = std::to_array<std::string_view>({
    "",                                                 // none
    "p -5 -8 9 0 -5 8",                                 // play
    "l -8 -6 8 -6 l -8 0 8 0 l -8 6 8 6",               // menu
    "d -7 0 2 d 0 0 2 d 7 0 2",                         // more
    "a 1 2 7 -90 110 l 1 -5 -7 -5 l -3 -9 -8 -5 -3 -1", // undo
    "a -1 2 7 70 270 l -1 -5 7 -5 l 3 -9 8 -5 3 -1",    // redo
    // move
    "l -8 0 8 0 l 0 -8 0 8 p -11 0 -6 -4 -6 4 p 11 0 6 -4 6 4 p 0 -11 -4 -6 4 -6 p 0 11 -4 6 4 6",
    "a 0 0 8 -10 290 p 9 -10 10 -2 2 -3",                                           // rotate
    "l -9 -9 9 -9 9 9 -9 9 -9 -9 p -9 1 -1 1 -1 9 -9 9 l 0 0 4 -4 p 6 -6 6 0 0 -6", // scale
    "l -8 8 -5 -5 8 -8 7 8 -8 8 d -8 8 3 d -5 -5 3 d 8 -8 3 d 7 8 3",               // shape
    "l -9 -4 9 -4 l -9 4 9 4 l -4 -9 -4 9 l 4 -9 4 9",                              // grid
    "l 6 -8 -9 8 9 8 a -9 8 12 -45 0",                                              // angle
    "l -9 -3 3 -3 3 9 -9 9 -9 -3 l -3 -6 -3 -9 9 -9 9 3 6 3",                       // copy
    "l -4 -7 -7 -7 -7 9 7 9 7 -7 4 -7 p -4 -10 4 -10 4 -4 -4 -4",                   // paste
    "l -9 -5 9 -5 l -3 -5 -3 -9 3 -9 3 -5 l -6 -5 -5 9 5 9 6 -5",                   // bin
    "l -8 9 8 9 l -4 -9 4 -9 4 -1 -4 -1 -4 -9 p -4 2 4 2 0 7",                      // carry
    // group
    "l -9 -4 -9 -9 -4 -9 l 4 -9 9 -9 9 -4 l 9 4 9 9 4 9 l -4 9 -9 9 -9 4 d -3 -2 3 p 0 0 5 0 5 5 0 "
    "5",
    "o 0 0 6 d 0 0 2 l 0 -10 0 -6 l 0 6 0 10 l -10 0 -6 0 l 6 0 10 0", // focus
    "l 0 -9 9 1 4 1 4 9 -4 9 -4 1 -9 1 0 -9",                          // shift
    "a 0 5 11 205 335 a 0 -5 11 25 155 d 0 0 3",                       // eye
    "a 0 -7 11 30 150 l 0 4 0 8 l -6 2 -8 6 l 6 2 8 6",                // eye_shut
    "p -7 -1 7 -1 7 9 -7 9 a 0 -4 4 180 360 l -4 -4 -4 0 l 4 -4 4 0",  // lock
    "l -6 0 6 0 6 8 -6 8 -6 0 a 0 -5 4 180 350 l -4 -5 -4 0",          // unlocked
    "l -6 3 0 -3 6 3",                                                 // up
    "l -6 -3 0 3 6 -3",                                                // down
    "l -3 -6 3 0 -3 6",                                                // right
    "l -7 0 7 0 l 0 -7 0 7",                                           // plus
    "l -7 0 7 0",                                                      // minus
    "l -6 -6 6 6 l 6 -6 -6 6",                                         // cross
    "l -7 0 -2 6 8 -6",                                                // tick
    "p 0 -10 3 -4 10 -3 5 2 6 9 0 6 -6 9 -5 2 -10 -3 -3 -4",           // star
    "o -2 -2 6 l 3 3 9 9",                                             // search
    "p -10 -8 -3 -8 0 -5 10 -5 10 8 -10 8",                            // folder
    "l -7 -9 3 -9 7 -5 7 9 -7 9 -7 -9 l -3 0 3 0 l -3 4 3 4",          // page
    "l 0 -9 0 2 p -5 -1 5 -1 0 5 l -9 3 -9 9 9 9 9 3",                 // save
    "p 0 -10 11 0 7 0 7 9 2 9 2 3 -2 3 -2 9 -7 9 -7 0 -11 0",          // home
    "d -8 -7 2 l -3 -7 9 -7 d -3 0 2 l 2 0 9 0 d -3 7 2 l 2 7 9 7",    // list
    "l -9 -5 9 -5 l -9 5 9 5 d -3 -5 4 d 4 5 4",                       // sliders
    // tiles
    "p -9 -9 -1 -9 -1 -1 -9 -1 p 1 -9 9 -9 9 -1 1 -1 p -9 1 -1 1 -1 9 -9 9 p 1 1 9 1 9 9 1 9",
    "l 0 -9 8 -5 8 5 0 9 -8 5 -8 -5 0 -9 l -8 -5 0 -1 8 -5 l 0 -1 0 9",      // cube
    "p -9 7 9 -7 9 7",                                                       // ramp
    "d 0 -6 4 p -4 -1 4 -1 6 9 -6 9",                                        // person
    "d 0 -3 7 p -4 3 4 3 3 6 -3 6 l -2 9 2 9",                               // bulb
    "l -6 -9 -6 10 p -6 -9 9 -4 -6 2",                                       // flag
    "o 3 0 6 l -10 -3 -6 -3 l -10 3 -6 3",                                   // ball
    "l -4 -6 -9 0 -4 6 l 4 -6 9 0 4 6",                                      // script
    "p -9 -1 9 -1 9 9 -9 9 p -10 -6 7 -10 8 -6 -9 -2",                       // film
    "l -10 8 -6 7 -3 2 0 0 3 2 6 7 10 8 p 0 -11 -5 -4 5 -4",                 // hill
    "l -10 1 -6 2 -3 7 0 9 3 7 6 2 10 1 p 0 -2 -5 -9 5 -9",                  // hollow
    "a -5 2 5 200 340 a 5 -2 5 20 160",                                      // smooth
    "l -10 8 -6 -1 6 -1 10 8 l -9 -7 9 -7",                                  // level
    "l -10 6 -6 -3 -3 3 1 -7 4 2 7 -2 10 6",                                 // jagged
    "l 8 -9 -1 1 p -4 0 0 4 -3 8 -10 9 -7 4",                                // brush
    "p 0 -10 6 -1 -6 -1 p 0 -5 9 5 -9 5 l 0 5 0 9",                          // tree
    "l -9 -8 9 -8 9 4 0 4 -5 9 -5 4 -9 4 -9 -8 d -4 -2 1 d 0 -2 1 d 4 -2 1", // chat
    "l 0 -8 0 2 d 0 8 2",                                                    // warning
});
static_assert(drawings.size() == std::to_underlying(Icon::warning) + 1);

/// Takes the numbers from the start of `rest`.
PooledList<float> take_numbers(std::string_view& rest) {
    PooledList<float> numbers;
    while (rest.starts_with(' ')) {
        rest.remove_prefix(1);
        if (int number = 0; !rest.empty() && rest.front() < 'a') {
            rest = {std::from_chars(rest.begin(), rest.end(), number).ptr, rest.end()};
            numbers.push_back(static_cast<float>(number));
        }
    }
    return numbers;
}

PooledList<Vec2> points_of(char stroke, const PooledList<float>& numbers) {
    constexpr int arc_steps = 14;
    PooledList<Vec2> points;
    for (int step = 0; stroke == 'a' && step <= arc_steps; ++step) {
        const float angle = from_degrees(glm::mix(numbers[3], numbers[4], float(step) / arc_steps));
        points.push_back(Vec2(numbers[0], numbers[1]) +
                         numbers[2] * Vec2(cosine(angle), sine(angle)));
    }
    for (std::size_t at = 0; stroke != 'a' && at + 1 < numbers.size(); at += 2) {
        points.emplace_back(numbers[at], numbers[at + 1]);
    }
    return points;
}

} // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, float radius, Ink ink) {
    const float unit = radius / icon_reach;
    const float thickness = std::max(2.3f * unit, 1.4f);
    for (std::string_view rest = drawings.at(std::to_underlying(icon)); !rest.empty();) {
        const char stroke = rest.front();
        rest.remove_prefix(1);
        const PooledList<float> numbers = take_numbers(rest);
        PooledList<Vec2> points = points_of(stroke, numbers);
        for (Vec2& point : points) {
            point = centre + point * unit;
        }
        if (stroke == 'p') {
            canvas.polygon(points, ink);
        } else if (stroke == 'd') {
            canvas.disc(points.front(), numbers[2] * unit, ink);
        } else if (stroke == 'o') {
            canvas.ring(points.front(), numbers[2] * unit, thickness, ink);
        } else {
            canvas.line(points, thickness, ink);
        }
    }
}

} // namespace romp::ui
