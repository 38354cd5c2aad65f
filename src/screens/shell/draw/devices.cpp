#include "screens/shell/draw/devices.hpp"

#include "input/binding_text.hpp"

#include <fmt/format.h>

namespace romp::menu {
namespace {

constexpr Ink shell_ink{0x4d6fd1};
constexpr Ink shell_edge{0x2f4694};
constexpr Ink well_ink{0x26356e};
constexpr Ink part_ink{0xe9eef8};
constexpr Ink part_edge{0xa9b6d6};
constexpr Ink lit_ink = theme::chosen.face;

/// Draws in units of its own, about the middle of a place that it fills.
struct Sketch {
    Sketch(Painter& painter, const Rect& rect, Vec2 size, float angle = 0)
        : canvas(painter.canvas), middle(rect.centre()),
          unit(std::min(rect.size().x / size.x, rect.size().y / size.y)),
          across(cosine(angle), sine(angle)) {}

    Vec2 at(Vec2 point) const {
        return middle + (across * point.x + Vec2(-across.y, across.x) * point.y) * unit;
    }
    void disc(Vec2 centre, float radius, Ink ink) const {
        canvas.disc(at(centre), radius * unit, ink);
    }
    void bar(Vec2 from, Vec2 to, float radius, Ink ink) const {
        canvas.line(std::array{at(from), at(to)}, 2 * radius * unit, ink);
    }
    void words(std::string_view text, Vec2 centre, float size, Ink ink = theme::text) const {
        if (!text.empty()) {
            canvas.centred_text(text, at(centre), size * unit, ink);
        }
    }
    /// It sinks and lights up when it is down.
    void button(Vec2 from, Vec2 to, float radius, bool down, std::string_view label = {},
                Ink face = part_ink, Ink label_ink = theme::text) const {
        const Vec2 rise{0, down ? -1 : -5};
        bar(from, to, radius,
            down                       ? theme::chosen.edge
            : face.hex == part_ink.hex ? part_edge
                                       : well_ink);
        bar(from + rise, to + rise, radius, down ? lit_ink : face);
        words(label, (from + to) / 2.0f + rise, std::min(1.25f * radius, 24.0f),
              down ? theme::text : label_ink);
    }

    Canvas& canvas;
    Vec2 middle;
    float unit;
    Vec2 across;
};

/// Asks by the words that bindings are written in.
struct Asker {
    const Readings& readings;
    std::string device;

    float operator()(std::string_view part) const {
        const Result<Bindings> named = parse_bindings({}, fmt::format("{} {}", device, part));
        return named ? readings.value_of(named->front().source) : 0;
    }
    bool is_down(std::string_view part) const { return (*this)(part) > 0; }
    float axis(std::string_view name) const {
        return (*this)(fmt::format("{}+", name)) - (*this)(fmt::format("{}-", name));
    }
};

void draw_stick(const Sketch& sketch, Vec2 centre, Vec2 tilt, bool down) {
    sketch.disc(centre, 46, well_ink);
    const Vec2 top = centre + tilt * 24.0f;
    sketch.bar(centre, top, 13, part_edge);
    sketch.button(top, top, 30, down);
    sketch.canvas.ring(sketch.at(top - Vec2(0, down ? 1 : 5)), 19 * sketch.unit, 3 * sketch.unit,
                       glm::length(tilt) > 0.2f ? theme::chosen.edge : part_edge);
}

void draw_cross(const Sketch& sketch, Vec2 centre, const Asker& ask, std::string_view prefix) {
    constexpr std::array<std::pair<std::string_view, Vec2>, 4> arms{
        {{"up", {0, -1}}, {"left", {-1, 0}}, {"right", {1, 0}}, {"down", {0, 1}}}};
    sketch.disc(centre, 50, well_ink);
    for (const auto& [name, way] : arms) {
        sketch.button(centre + way * 20.0f, centre + way * 30.0f, 14,
                      ask.is_down(fmt::format("{}{}", prefix, name)));
    }
    sketch.disc(centre - Vec2(0, 5), 16, part_ink);
}

/// The triggers, the shoulders and the paddles, which peep out from behind.
void draw_back_of_pad(const Sketch& sketch, const Asker& ask) {
    for (const float side : {-1.0f, 1.0f}) {
        const bool is_left = side < 0;
        const float pull = ask(is_left ? "lt" : "rt");
        const Vec2 trigger{165 * side, -178 + 18 * pull};
        sketch.bar(trigger, {trigger.x, -110}, 30, pull > 0.5f ? theme::chosen.edge : part_edge);
        sketch.bar(trigger, {trigger.x, -110}, 26, pull > 0.5f ? lit_ink : part_ink);
        sketch.words(is_left ? "LT" : "RT", trigger - Vec2(0, 4), 20);
        sketch.words(fmt::format("{:.0f}%", 100 * pull), {240 * side, -180}, 20, aside_ink);
        sketch.button({105 * side, -130}, {205 * side, -124}, 21,
                      ask.is_down(is_left ? "lb" : "rb"));
        sketch.words(is_left ? "LB" : "RB", {150 * side, -140}, 17);
        for (const int row : {0, 1}) {
            const int number = 1 + 2 * row + (is_left ? 1 : 0);
            const Vec2 tip = Vec2(side, 1) * (row == 0 ? Vec2(38, 150) : Vec2(100, 166));
            sketch.button({tip.x + 10 * side, 90}, tip, 21,
                          ask.is_down(fmt::format("paddle{}", number)));
            sketch.words(fmt::format("P{}", number), tip - Vec2(0, 6), 18);
        }
    }
}

void draw_gauge(const Sketch& sketch, Vec2 middle, float reach, float value,
                std::string_view label) {
    sketch.bar(middle - Vec2(reach, 0), middle + Vec2(reach, 0), 9, theme::action.patch);
    const Vec2 end = middle + Vec2(reach * std::clamp(value, -1.0f, 1.0f), 0);
    sketch.bar(middle, end, 9, Ink{0x5db4f5});
    sketch.disc(end, 12, theme::chosen.edge);
    sketch.disc(end, 9, lit_ink);
    sketch.words(label, middle - Vec2(reach + 44, 0), 20);
}

} // namespace

Vec3 spin_of(const Readings& readings, int pad) {
    const Asker ask{readings, fmt::format("gyro {}", pad)};
    return Readings::brisk_radians_per_second * Vec3(ask("up") - ask("down"),
                                                     ask("left") - ask("right"),
                                                     ask("roll-left") - ask("roll-right"));
}

void draw_pad(Painter& painter, const Rect& rect, const Readings& readings, int pad, Vec3 lean) {
    const Asker ask{readings, fmt::format("pad {}", pad)};
    Sketch sketch(painter, rect, {620, 440}, -0.5f * lean.z);
    sketch.middle -= Vec2(lean.y, lean.x) * 40.0f * sketch.unit;
    draw_back_of_pad(sketch, ask);
    for (const auto& [drop, ink] :
         {std::pair{Vec2(0, 12), shell_edge}, std::pair{Vec2(), shell_ink}}) {
        sketch.bar(Vec2(-140, -12) + drop, Vec2(140, -12) + drop, 114, ink);
        sketch.bar(Vec2(-165, -20) + drop, Vec2(-218, 125) + drop, 72, ink);
        sketch.bar(Vec2(165, -20) + drop, Vec2(218, 125) + drop, 72, ink);
        sketch.bar(Vec2(-75, 46) + drop, Vec2(75, 46) + drop, 64, ink);
    }
    draw_stick(sketch, {-160, -35}, {ask.axis("leftx"), ask.axis("lefty")}, ask.is_down("ls"));
    draw_stick(sketch, {72, 48}, {ask.axis("rightx"), ask.axis("righty")}, ask.is_down("rs"));
    draw_cross(sketch, {-72, 48}, ask, "");
    constexpr std::array<std::tuple<const char*, Vec2, Ink>, 4> faces{{{"Y", {0, -1}, {0xe0a100}},
                                                                       {"X", {-1, 0}, {0x38b6f0}},
                                                                       {"B", {1, 0}, {0xe0402f}},
                                                                       {"A", {0, 1}, {0x35a84a}}}};
    for (const auto& [name, way, ink] : faces) {
        const Vec2 place = Vec2(162, -32) + way * 41.0f;
        sketch.button(place, place, 22, ask.is_down(name), name, ink, theme::white);
    }
    sketch.button({-42, -92}, {42, -92}, 17, ask.is_down("touchpad"));
    sketch.button({-66, -38}, {-48, -38}, 10, ask.is_down("select"));
    sketch.button({48, -38}, {66, -38}, 10, ask.is_down("start"));
    sketch.button({0, -40}, {0, -40}, 18, ask.is_down("guide"));
    sketch.button({-6, 4}, {6, 4}, 8, ask.is_down("share"));
}

void draw_joystick(Painter& painter, const Rect& rect, const Readings& readings, int joystick) {
    const Asker ask{readings, fmt::format("joy {}", joystick)};
    const Sketch sketch(painter, rect, {680, 440});
    const Vec2 foot{-225, -25};
    const Vec2 top = foot + Vec2(ask.axis("axis 1") * 55, ask.axis("axis 2") * 35 - 115);
    sketch.button(foot + Vec2(-45, 25), foot + Vec2(45, 25), 46, false, {}, shell_ink);
    sketch.disc(foot, 24, well_ink);
    sketch.bar(foot, top, 11, part_edge);
    sketch.disc(top, 36, ask.is_down("button 1") ? lit_ink : Ink{0xe8402f});
    sketch.disc(top - 12.0f, 9, theme::white.faded(0.6f));
    draw_cross(sketch, {-225, 135}, ask, "hat 1 ");
    for (int axis = 0; axis < 8; ++axis) {
        draw_gauge(sketch, Vec2(axis / 4, axis % 4) * Vec2(215, 42) + Vec2(25, -180), 62,
                   ask.axis(fmt::format("axis {}", axis + 1)), fmt::format("A{}", axis + 1));
    }
    for (int button = 0; button < 32; ++button) {
        const Vec2 place = Vec2(button % 8, button / 8) * Vec2(53, 54) + Vec2(-72, 18);
        sketch.button(place, place, 21, ask.is_down(fmt::format("button {}", button + 1)),
                      std::to_string(button + 1));
    }
}

void draw_mouse(Painter& painter, const Rect& rect, const Readings& readings) {
    const Asker ask{readings, "mouse"};
    const Sketch sketch(painter, rect, {200, 220});
    sketch.button({-60, -6}, {-60, 4}, 9, ask.is_down("forward"));
    sketch.button({-60, 26}, {-60, 36}, 9, ask.is_down("back"));
    sketch.bar({0, -22}, {0, 42}, 58, shell_edge);
    sketch.bar({0, -30}, {0, 34}, 58, shell_ink);
    sketch.button({-27, -44}, {-27, -14}, 18, ask.is_down("left"));
    sketch.button({27, -44}, {27, -14}, 18, ask.is_down("right"));
    sketch.button({0, -52}, {0, -34}, 6, ask.is_down("middle"), {}, Ink{0xe8402f});
}

void draw_gyro(Painter& painter, const Rect& rect, Vec3 spin) {
    const Sketch sketch(painter, rect, {230, 200});
    sketch.words("Gyro", {0, -72}, 24, aside_ink);
    const Vec3 share = spin / Readings::brisk_radians_per_second;
    draw_gauge(sketch, {36, -28}, 60, share.x, "Pitch");
    draw_gauge(sketch, {36, 12}, 60, -share.y, "Yaw");
    draw_gauge(sketch, {36, 52}, 60, -share.z, "Roll");
}

void draw_touches(Painter& painter, std::span<const Vec2> touches) {
    constexpr std::array<Ink, 4> inks{{{0xe8402f}, {0x2b86e0}, {0x3fb56a}, {0x9660dc}}};
    for (std::size_t index = 0; index < touches.size(); ++index) {
        const Ink ink = inks.at(index % inks.size());
        painter.canvas.disc(touches[index], 48 * painter.dp, ink.faded(0.3f));
        painter.canvas.ring(touches[index], 48 * painter.dp, 6 * painter.dp, ink);
        painter.canvas.centred_text(std::to_string(index + 1),
                                    touches[index] - Vec2(0, 70 * painter.dp), 28 * painter.dp,
                                    ink);
    }
}

} // namespace romp::menu
