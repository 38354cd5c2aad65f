#include "screens/look/draw/signs.hpp"

namespace romp::look {
namespace {

/// Draws in a square that goes from -1 to 1 each way.
struct Pen {
    Canvas& canvas;
    Vec2 centre;
    Vec2 scale;
    Ink ink;

    float thickness() const { return scale.y * 0.27f; }
    Vec2 at(Vec2 point) const { return centre + point * scale; }
    Pen mirrored() const { return {canvas, centre, {-scale.x, scale.y}, ink}; }

    void line(PooledList<Vec2> points) const {
        for (Vec2& point : points) {
            point = at(point);
        }
        canvas.line(points, thickness(), ink);
    }

    void arc(Vec2 middle, float radius, float from_turns, float to_turns) const {
        constexpr int steps = 16;
        PooledList<Vec2> points;
        for (int step = 0; step <= steps; ++step) {
            const float angle = 2 * pi * glm::mix(from_turns, to_turns, float(step) / steps);
            points.push_back(middle + radius * Vec2(cosine(angle), sine(angle)));
        }
        line(points);
    }

    void block(Vec2 low, Vec2 high) const { canvas.box({at(low), at(high)}, thickness(), ink); }
    void frame(Vec2 low, Vec2 high) const {
        canvas.outline({at(low), at(high)}, thickness(), thickness() * 0.85f, ink);
    }

    void plus_or_minus(Vec2 middle, float reach, bool plus) const {
        line({middle - Vec2(reach, 0), middle + Vec2(reach, 0)});
        if (plus) {
            line({middle - Vec2(0, reach), middle + Vec2(0, reach)});
        }
    }

    void star() const {
        std::array<Vec2, 10> points;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const float angle = pi * static_cast<float>(index) / 5;
            points[index] =
                at(Vec2(sine(angle), -cosine(angle)) * (index % 2 == 0 ? 1.15f : 0.55f));
        }
        canvas.polygon(points, ink);
    }
};

/// Signs of which one half is the mirror of the other.
void draw_half(const Pen& pen, Deed deed) {
    switch (deed) {
    case Deed::show_lua:
        return pen.line({{0.65f, -0.6f}, {1.3f, 0}, {0.65f, 0.6f}});
    case Deed::widen:
        pen.line({{0.25f, 0}, {1, 0}});
        return pen.line({{0.55f, -0.5f}, {1.05f, 0}, {0.55f, 0.5f}});
    case Deed::narrow:
        pen.line({{0.3f, 0}, {1.1f, 0}});
        return pen.line({{0.75f, -0.5f}, {0.25f, 0}, {0.75f, 0.5f}});
    case Deed::close:
        return pen.line({{-0.65f, -0.65f}, {0.65f, 0.65f}});
    case Deed::fit:
        pen.line({{0.4f, -0.8f}, {0.9f, -0.8f}, {0.9f, -0.3f}});
        return pen.line({{0.4f, 0.8f}, {0.9f, 0.8f}, {0.9f, 0.3f}});
    case Deed::remove:
        return pen.line({{0.85f, -0.55f}, {0, -0.55f}, {0, -0.85f}});
    default:
        return;
    }
}

} // namespace

void draw_sign(Canvas& canvas, Deed deed, Vec2 centre, float radius, Ink ink) {
    const Pen pen{canvas, centre, Vec2(radius), ink};
    draw_half(pen, deed);
    draw_half(pen.mirrored(), deed);
    switch (deed) {
    case Deed::show_lua:
        return pen.line({{0.2f, -0.8f}, {-0.2f, 0.8f}});
    case Deed::show_blocks:
        pen.block({-1.4f, -0.9f}, {-0.3f, 0.1f});
        pen.block({0.3f, -0.1f}, {1.4f, 0.9f});
        return pen.line({{-0.4f, -0.4f}, {0.4f, 0.4f}});
    case Deed::undo:
    case Deed::redo: {
        const Pen turned = deed == Deed::undo ? pen : pen.mirrored();
        turned.arc({0.25f, 0.2f}, 0.6f, -0.25f, 0.25f);
        turned.line({{0.25f, -0.4f}, {-0.8f, -0.4f}});
        return turned.line({{-0.35f, -0.9f}, {-0.85f, -0.4f}, {-0.35f, 0.1f}});
    }
    case Deed::keep:
        return pen.star();
    case Deed::put_back:
        pen.arc({}, 0.8f, -0.42f, 0.42f);
        return pen.line({{-0.85f, -0.9f}, {-0.8f, -0.3f}, {-0.2f, -0.3f}});
    case Deed::tidy:
        for (const Vec2 corner :
             {Vec2(-0.9f), Vec2(0.12f), Vec2(-0.9f, 0.12f), Vec2(0.12f, -0.9f)}) {
            pen.block(corner, corner + 0.78f);
        }
        return;
    case Deed::zoom_out:
    case Deed::zoom_in:
        pen.arc(Vec2(-0.15f), 0.78f, 0, 1);
        pen.line({Vec2(0.5f), Vec2(0.95f)});
        return pen.plus_or_minus(Vec2(-0.15f), 0.3f, deed == Deed::zoom_in);
    case Deed::note:
        pen.frame(Vec2(-0.85f), Vec2(0.85f));
        pen.line({{-0.38f, -0.25f}, {0.38f, -0.25f}});
        return pen.line({{-0.38f, 0.25f}, {0.1f, 0.25f}});
    case Deed::select:
        pen.line({{-0.9f, -0.3f}, {-0.9f, -0.85f}, {-0.35f, -0.85f}});
        pen.line({{0.2f, -0.85f}, {0.75f, -0.85f}, {0.75f, -0.45f}});
        pen.line({{-0.9f, 0.25f}, {-0.9f, 0.75f}, {-0.5f, 0.75f}});
        return canvas.polygon(std::array{pen.at(Vec2(-0.2f)), pen.at({1.15f, 0.3f}),
                                         pen.at(Vec2(0.52f)), pen.at({0.3f, 1.15f})},
                              ink);
    case Deed::copy:
        pen.line({{-0.85f, 0.35f}, {-0.85f, -0.85f}, {0.35f, -0.85f}});
        return pen.block(Vec2(-0.42f), Vec2(0.95f));
    case Deed::paste:
        pen.frame({-0.7f, -0.65f}, {0.7f, 0.9f});
        return pen.block({-0.4f, -1}, {0.4f, -0.35f});
    case Deed::group:
        pen.frame({-1.1f, -0.8f}, {1.1f, 0.8f});
        pen.block({-0.72f, -0.32f}, {-0.1f, 0.32f});
        return pen.block({0.1f, -0.32f}, {0.72f, 0.32f});
    case Deed::rename:
        pen.line({{-0.9f, 0.8f}, {-0.3f, -0.8f}, {0.3f, 0.8f}});
        pen.line({{-0.65f, 0.3f}, {0.05f, 0.3f}});
        return pen.line({{0.9f, -0.9f}, {0.9f, 0.9f}});
    case Deed::comment:
        pen.block({-1, -0.85f}, {1, 0.5f});
        return canvas.triangle(pen.at({-0.6f, 0.4f}), pen.at({0.1f, 0.4f}), pen.at({-0.6f, 1.05f}),
                               ink);
    case Deed::remove:
        return pen.block({-0.62f, -0.28f}, {0.62f, 0.95f});
    default:
        return;
    }
}

void draw_step_sign(Canvas& canvas, int direction, bool cycles, Vec2 centre, float radius) {
    if (cycles) {
        draw_chevron(canvas, {direction, 0}, centre, radius, theme::text);
    } else {
        Pen{canvas, centre, Vec2(radius), theme::text}.plus_or_minus({}, 0.65f, direction > 0);
    }
}

void draw_tick(Canvas& canvas, Vec2 centre, float radius, Ink ink) {
    Pen{canvas, centre, Vec2(radius), ink}.line({{-0.7f, 0}, {-0.2f, 0.5f}, {0.75f, -0.55f}});
}

void draw_chevron(Canvas& canvas, Vec2 toward, Vec2 centre, float radius, Ink ink) {
    const Vec2 across = Vec2(-toward.y, toward.x) * 0.6f;
    Pen{canvas, centre, Vec2(radius), ink}.line(
        {across - 0.3f * toward, 0.3f * toward, -across - 0.3f * toward});
}

} // namespace romp::look
