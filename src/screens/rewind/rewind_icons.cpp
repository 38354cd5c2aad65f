#include "screens/rewind/rewind_icons.hpp"

#include <array>
#include <initializer_list>
#include <vector>

namespace romp {
namespace {

constexpr Ink red{0xe8483a};
constexpr Ink green{0x3fae49};
constexpr Ink blue{0x3b8fe0};
constexpr Ink purple{0x8a5ad6};
constexpr Ink orange{0xf08a24};
constexpr Ink gold{0xffd23f};
constexpr Ink leaf{0x8cc84b};
constexpr Ink skin{0xffcf9e};

/// Draws in a square that runs from -1 to 1, with Y down.
class Sketch {
public:
    Sketch(Canvas& canvas, const Rect& rect)
        : canvas_(canvas), centre_(rect.centre()), unit_(rect.size().x / 2) {}

    void disc(Vec2 centre, float radius, Ink ink) const {
        canvas_.disc(at(centre), radius * unit_, ink);
    }
    void box(Vec2 low, Vec2 high, float radius, Ink ink) const {
        canvas_.box({at(low), at(high)}, radius * unit_, ink);
    }
    void line(Vec2 from, Vec2 to, float thickness, Ink ink) const {
        canvas_.line(std::array{at(from), at(to)}, thickness * unit_, ink);
    }
    /// With round corners. Its point is `length` to the right of its back.
    void arrowhead(float back, float length, float half_height, Ink ink) const {
        const Vec2 top{back, -half_height};
        const Vec2 bottom{back, half_height};
        const Vec2 tip{back + length, 0};
        canvas_.triangle(at(top), at(tip), at(bottom), ink);
        line(top, tip, 0.26f, ink);
        line(tip, bottom, 0.26f, ink);
        line(bottom, top, 0.26f, ink);
    }
    void cross(Vec2 centre, float reach, float thickness, Ink ink) const {
        for (const Vec2 arm : {Vec2(reach, reach), Vec2(reach, -reach)}) {
            line(centre - arm, centre + arm, thickness, ink);
        }
    }
    void star(int points, float outer, float inner, Ink ink) const {
        std::vector<Vec2> outline;
        for (int corner = 0; corner < 2 * points; ++corner) {
            const float angle = pi * static_cast<float>(corner) / static_cast<float>(points);
            const float reach = corner % 2 == 0 ? outer : inner;
            outline.push_back(at(Vec2(sine(angle), -cosine(angle)) * reach));
        }
        canvas_.polygon(outline, ink);
    }
    void spiral(Vec2 centre, float radius, float thickness, Ink ink) const {
        constexpr int steps = 32;
        std::vector<Vec2> path;
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            const Vec2 outward{sine(3.5f * pi * along), cosine(3.5f * pi * along)};
            path.push_back(at(centre + outward * radius * glm::mix(0.12f, 1.0f, along)));
        }
        canvas_.line(path, thickness * unit_, ink);
    }

private:
    Vec2 at(Vec2 point) const { return centre_ + point * unit_; }

    Canvas& canvas_;
    Vec2 centre_;
    float unit_;
};

void draw_camera(const Sketch& sketch) {
    sketch.box({-0.42f, -0.78f}, {0.42f, -0.3f}, 0.16f, blue);
    sketch.box({-1, -0.52f}, {1, 0.74f}, 0.26f, blue);
    sketch.disc({0, 0.1f}, 0.5f, theme::white);
    sketch.disc({0, 0.1f}, 0.35f, theme::text);
    sketch.disc({-0.11f, -0.01f}, 0.1f, theme::white);
    sketch.disc({0.72f, -0.26f}, 0.12f, gold);
}

void draw_film_camera(const Sketch& sketch) {
    for (const Vec2 spool : {Vec2(-0.6f, -0.48f), Vec2(0.14f, -0.48f)}) {
        sketch.disc(spool, 0.38f, theme::text);
        sketch.disc(spool, 0.14f, theme::white);
    }
    sketch.line({0.4f, 0.31f}, {0.8f, 0.31f}, 0.34f, theme::text);
    sketch.box({0.68f, -0.04f}, {1, 0.66f}, 0.12f, theme::text);
    sketch.box({-1, -0.16f}, {0.48f, 0.78f}, 0.22f, purple);
    sketch.disc({-0.26f, 0.31f}, 0.25f, theme::white);
    sketch.disc({-0.26f, 0.31f}, 0.16f, red);
}

void draw_snail(const Sketch& sketch) {
    sketch.line({-0.88f, 0.6f}, {0.56f, 0.6f}, 0.34f, leaf);
    sketch.line({0.56f, 0.56f}, {0.68f, -0.02f}, 0.42f, leaf);
    for (const Vec2 eye : {Vec2(0.5f, -0.56f), Vec2(0.92f, -0.52f)}) {
        sketch.line({0.68f, -0.06f}, eye, 0.11f, leaf);
        sketch.disc(eye, 0.13f, theme::text);
    }
    sketch.disc({-0.26f, -0.04f}, 0.66f, orange);
    sketch.spiral({-0.26f, -0.04f}, 0.48f, 0.11f, theme::text);
}

/// `side` is -1 for back and 1 for forward.
void draw_step(const Sketch& sketch, float side) {
    sketch.arrowhead(-0.52f * side, 0.72f * side, 0.48f, blue);
    sketch.line({0.56f * side, -0.48f}, {0.56f * side, 0.48f}, 0.3f, blue);
}

} // namespace

void draw_button_icon(Canvas& canvas, Strip::Button button, bool paused, const Rect& rect) {
    const Sketch sketch(canvas, rect);
    switch (button) {
    case Strip::Button::photo:
        draw_camera(sketch);
        break;
    case Strip::Button::clip:
        draw_film_camera(sketch);
        break;
    case Strip::Button::back:
        draw_step(sketch, -1);
        break;
    case Strip::Button::pause:
        if (paused) {
            sketch.arrowhead(-0.4f, 1.05f, 0.62f, green);
        } else {
            sketch.box({-0.62f, -0.72f}, {-0.14f, 0.72f}, 0.18f, orange);
            sketch.box({0.14f, -0.72f}, {0.62f, 0.72f}, 0.18f, orange);
        }
        break;
    case Strip::Button::forward:
        draw_step(sketch, 1);
        break;
    case Strip::Button::slow:
        draw_snail(sketch);
        break;
    case Strip::Button::close:
        sketch.cross({0, 0}, 0.48f, 0.36f, red);
        break;
    }
}

void draw_rewind_icon(Canvas& canvas, const Rect& rect, Ink ink) {
    const Sketch sketch(canvas, rect);
    sketch.arrowhead(-0.2f, -0.66f, 0.5f, ink);
    sketch.arrowhead(0.68f, -0.66f, 0.5f, ink);
}

void draw_landmark_icon(Canvas& canvas, Event::Kind kind, const Rect& rect) {
    const Sketch sketch(canvas, rect);
    if (kind == Event::Kind::hit) {
        sketch.star(8, 1.1f, 0.62f, red);
        sketch.star(8, 0.6f, 0.34f, gold);
    } else if (kind == Event::Kind::scored) {
        sketch.star(5, 1.15f, 0.6f, theme::chosen.edge);
        sketch.star(5, 0.86f, 0.43f, gold);
    } else {
        sketch.disc({0, 0}, 0.95f, theme::text);
        sketch.disc({0, 0}, 0.82f, skin);
        sketch.cross({-0.34f, -0.16f}, 0.14f, 0.13f, theme::text);
        sketch.cross({0.34f, -0.16f}, 0.14f, 0.13f, theme::text);
        sketch.disc({0, 0.4f}, 0.18f, theme::text);
    }
}

} // namespace romp
