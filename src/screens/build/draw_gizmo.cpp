#include "screens/build/draw_gizmo.hpp"

namespace romp::build {
namespace {

using Kind = Handle::Kind;

constexpr std::array<Ink, 3> axis_inks{{{0xf0483a}, {0x1f9e3a}, {0x2f7ff0}}};

/// `swell` makes it that many dp fatter, for the white rim that lifts it off the world.
void draw_handle(Canvas& canvas, const Handle& handle, Ink ink, float swell, float dp) {
    const Vec2 tip = handle.points.back();
    const float stroke = (4 + 2 * swell) * dp;
    const auto knob = [&](float radius, float corner) {
        canvas.box(Rect::around(tip, Vec2(2 * (radius + swell) * dp)), (corner + swell) * dp, ink);
    };
    switch (handle.kind) {
    case Kind::arrow: {
        const Vec2 run = tip - handle.points.front();
        const Vec2 ahead = run / std::max(glm::length(run), 1.0f) * dp;
        const Vec2 aside = Vec2(-ahead.y, ahead.x) * (9 + 1.7f * swell);
        const Vec2 neck = tip - ahead * (10 + swell);
        canvas.line(std::array{handle.points.front(), neck}, stroke, ink);
        return canvas.triangle(tip + ahead * (12 + 2.4f * swell), neck + aside, neck - aside, ink);
    }
    case Kind::plane:
        if (swell > 0) {
            PooledList<Vec2> outline = handle.points;
            outline.push_back(outline.front());
            return canvas.line(outline, swell * dp, ink);
        }
        return canvas.polygon(handle.points, ink.faded(0.75f));
    case Kind::ring:
        return canvas.line(handle.points, stroke, ink);
    case Kind::stretch:
        canvas.line(handle.points, stroke, ink);
        return knob(8, 3);
    case Kind::grow:
        return knob(11, 4);
    case Kind::face:
        return knob(8, 8);
    case Kind::corner:
        return knob(5, 2);
    }
}

} // namespace

void draw_gizmo(Canvas& canvas, std::span<const Handle> handles, std::string_view hot, float dp) {
    for (const Handle& handle : handles) {
        const bool has_axis = handle.kind != Kind::grow && handle.kind != Kind::corner;
        const Ink ink = handle.id() == hot ? theme::chosen.face
                        : has_axis         ? axis_inks.at(handle.axis)
                                           : theme::text;
        draw_handle(canvas, handle, theme::white, 1.8f, dp);
        draw_handle(canvas, handle, ink, 0, dp);
    }
}

} // namespace romp::build
