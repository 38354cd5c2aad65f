#include "screens/round/gauges.hpp"

#include "ui/icons.hpp"

namespace romp::widgets {
namespace {

/// Lengths are in dp.
constexpr struct {
    float track = 14;
    float dot = 4.5f;
    std::size_t most_dots = 300;
    Ink cooling{0x14121c, 0.6f};
} gauge_tuning;

void draw_bar(Canvas& canvas, const Rect& rect, float radius, const Reading& reading) {
    radius = std::min(radius, rect.size().y / 2);
    if (const float width = rect.size().x * reading.value; width > 0.5f) {
        const int mark = canvas.mark();
        canvas.box(Rect(rect).cut_left(std::max(width, std::min(2 * radius, rect.size().x))),
                   radius, theme::white);
        canvas.shade_since(mark, rect.low, {rect.low.x, rect.high.y},
                           ink_from(glm::mix(reading.fill, Vec4(1, 1, 1, reading.fill.w), 0.3f)),
                           ink_from(reading.fill));
    }
}

void draw_slider(Canvas& canvas, const Rect& rect, const Reading& reading) {
    const float knob = rect.size().y / 3;
    const Rect track =
        Rect::around(rect.centre(), {rect.size().x - knob, gauge_tuning.track * reading.dp});
    const Vec2 centre{glm::mix(rect.low.x + knob, rect.high.x - knob, reading.value),
                      rect.centre().y};
    canvas.box(track, track.size().y / 2, ink_from(reading.groove));
    draw_bar(canvas, track, track.size().y / 2, reading);
    canvas.disc(centre, knob, theme::text);
    canvas.disc(centre, knob - 3 * reading.dp, theme::white);
}

void draw_check(Canvas& canvas, const Box& box, const Reading& reading) {
    const float side = check_dp * reading.dp;
    const Rect square = Rect::around(
        {box.rect.low.x + box.style().padding.x * reading.dp + side / 2, box.words_rect.centre().y},
        Vec2(side));
    canvas.box(square, side / 4, theme::text);
    canvas.box(square.grown(-3 * reading.dp), side / 6,
               ink_from(glm::mix(Vec4(1), reading.fill, reading.value)));
    ui::draw_icon(canvas, ui::Icon::tick, square.centre(), side * 0.34f,
                  theme::text.faded(reading.value));
}

// It is turned so that the camera looks up it. What is out of reach waits at its edge.
void draw_map(Canvas& canvas, const Box& box, float dp, const World& world, const Player& me) {
    const Systems& systems = world.systems();
    const Style& style = box.style();
    const Vec3 ahead = normalized_or(flat(me.viewpoint.target() - me.viewpoint.eye()), -z_axis);
    const std::optional<Pose> player = systems.pose(me.avatar.thing());
    const Vec3 middle = player ? player->position : me.viewpoint.target();
    const auto turned = [&](Vec3 way) {
        return Vec2(glm::dot(way, glm::cross(ahead, y_axis)), -glm::dot(way, ahead));
    };
    const Vec2 centre = box.rect.centre();
    const float rim = std::min(box.rect.size().x, box.rect.size().y) / 2 -
                      (style.border_width + 2 * gauge_tuning.dot) * dp;
    canvas.ring(centre, rim / 2, dp, theme::white.faded(0.25f));
    std::size_t dots = 0;
    for (const auto& [id, thing] : world.things().all()) {
        const auto mark =
            std::ranges::find(style.marks, thing.block_id(),
                              [](const auto& each) -> std::string_view { return each.first; });
        if (mark == style.marks.end() || id == me.avatar.thing() || thing.is_piece() ||
            ++dots > gauge_tuning.most_dots) {
            continue;
        }
        const Vec2 out = turned(systems.mover.pose(id).position - middle) / style.reach;
        const Vec2 place = centre + out * (rim / std::max(glm::length(out), 1.0f));
        const float radius = gauge_tuning.dot * dp * (glm::length(out) > 1 ? 0.6f : 1);
        canvas.disc(place, radius + 1.5f * dp, theme::shadow.faded(0.6f));
        canvas.disc(place, radius, ink_from(mark->second));
    }
    if (player) {
        const Vec2 nose = turned(player->rotation * z_axis) * (9 * dp);
        const Vec2 side = Vec2(-nose.y, nose.x) * 0.75f;
        canvas.polygon(std::array{centre + nose, centre - 0.7f * nose + side, centre - 0.3f * nose,
                                  centre - 0.7f * nose - side},
                       theme::white);
    }
}

} // namespace

Ink ink_from(Vec4 colour) {
    const glm::uvec3 bytes = glm::round(glm::clamp(Vec3(colour), 0.0f, 1.0f) * 255.0f);
    return {bytes.x << 16 | bytes.y << 8 | bytes.z, colour.w};
}

void draw_gauge(Canvas& canvas, const Box& box, const Reading& reading, const World& world,
                const Player& me) {
    switch (box.kind()) {
    case Widget::Kind::bar:
        return draw_bar(canvas, box.rect, box.style().radius * reading.dp, reading);
    case Widget::Kind::slider:
        return draw_slider(canvas, box.rect, reading);
    case Widget::Kind::check:
        return draw_check(canvas, box, reading);
    case Widget::Kind::map:
        return draw_map(canvas, box, reading.dp, world, me);
    default:
        return;
    }
}

void draw_cooldown(Canvas& canvas, const Box& box, float dp) {
    constexpr int steps = 48;
    const float left = box.style().cooldown;
    const Rect face{box.rect.low, box.rect.high - Vec2(0, box.style().edge * dp)};
    const Vec2 half = face.size() / 2.0f;
    if (left < 0.005f || std::min(half.x, half.y) < 1) {
        return;
    }
    const float radius = std::min({box.style().radius * dp, half.x, half.y});
    PooledList<Vec2> points{face.centre()};
    for (int step = 0; step <= steps; ++step) {
        const float angle = 2 * pi * std::min(left, 0.999f) * static_cast<float>(step) / steps;
        const Vec2 way{-sine(angle), -cosine(angle)};
        // Out to the sides, and then back in to a rounded corner.
        const Vec2 side = way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
        const Vec2 core = glm::clamp(side, radius - half, half - radius);
        points.push_back(face.centre() + core + Vec2(limit_length({side - core, 0}, radius)));
    }
    canvas.polygon(points, gauge_tuning.cooling);
}

} // namespace romp::widgets
