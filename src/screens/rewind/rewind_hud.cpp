#include "screens/rewind/rewind_hud.hpp"

#include "screens/rewind/photographer.hpp"
#include "screens/rewind/rewind_icons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace romp {
namespace {

/// Lengths are in dp.
struct StripLook {
    float corner = 26;
    float button_corner = 18;
    float edge = 6;
    float lift = 5;
    float landmark = 24;
    float frame = 10;
    float text_size = 20;
    float slide_seconds = 0.16f;
    float flash_seconds = 0.3f;
    float notice_seconds = 6;
    Ink past{0x7a5ce0};
    Ink dropped{0xcfc4f2};
    Ink tint{0xb9a0ff, 0.13f};
};

constexpr StripLook style;

} // namespace

void RewindHud::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    simulation_ = &modules.get<Simulation>();
    screen_ = &modules.get<RewindScreen>();
    picture_ = &modules.get<Picture>();
}

void RewindHud::advance(float seconds) {
    const float step = seconds / style.slide_seconds;
    openness_ = approach(openness_, screen_->is_open() ? 1.0f : 0.0f, step);
    pastness_ = approach(pastness_, screen_->shown() != nullptr ? 1.0f : 0.0f, step);
    handle_swell_ = approach(handle_swell_, screen_->is_handle_held() ? 1.0f : 0.0f, 2 * step);
    for (const Strip::Button button : Strip::buttons) {
        const float resting = screen_->hovered() == button ? 1.0f : 0.0f;
        float& lift = lifts_.at(std::to_underlying(button));
        lift = approach(lift, screen_->pressed() == button ? -0.7f : resting, 3 * step);
    }
}

void RewindHud::compose() {
    draw_past();
    if (openness_ > 0) {
        // The world has ticked since the screen laid the strip out.
        Strip strip = screen_->strip();
        const float dp = display_->scale();
        const Timeline& timeline = simulation_->timeline();
        strip.lay_out(strip.area(), dp, timeline.oldest(), timeline.newest());

        const Vec2 sunk{0, (1 - eased(0, 1, openness_)) * (strip.area().y - strip.panel().low.y)};
        const Rect panel = strip.panel().moved(sunk);
        Canvas& canvas = picture_->canvas();
        canvas.shadow(panel.moved({0, 2 * dp}), style.corner * dp, 9 * dp, 0.3f);
        canvas.box(panel, style.corner * dp, theme::toy.edge);
        canvas.box({panel.low, panel.high - Vec2(0, style.edge * dp)}, style.corner * dp,
                   theme::toy.patch);
        draw_rail(strip, sunk);
        draw_landmarks(strip, sunk);
        for (const Strip::Button button : Strip::buttons) {
            draw_button(strip, button, sunk);
        }
        draw_handle(strip, sunk);
    }
    if (const auto* photographer = modules_->find<Photographer>()) {
        draw_news(*photographer);
    }
}

void RewindHud::draw_past() const {
    if (pastness_ <= 0) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const Rect area{{0, 0}, screen_->strip().area()};
    const float thickness = style.frame * display_->scale() * pastness_;
    canvas.box(area, 0, style.tint.faded(pastness_));
    // Half of this stroke is off the screen, where it fills the corners.
    canvas.push_clip(area);
    canvas.outline(area, 3 * thickness, 2 * thickness, style.past);
    canvas.pop_clip();
}

void RewindHud::draw_rail(const Strip& strip, Vec2 sunk) const {
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const Timeline& timeline = simulation_->timeline();
    const Rect rail = strip.rail().moved(sunk);
    const float radius = rail.size().y / 2;
    const auto fill = [&](float from, float to, Ink ink) {
        canvas.box({{from - radius, rail.low.y}, {to + radius, rail.high.y}}, radius, ink);
    };
    const float start = strip.point_of(timeline.oldest()).x;
    fill(rail.low.x, rail.high.x, theme::toy.edge.faded(0.55f));
    fill(start, rail.high.x, style.dropped);
    fill(start, strip.point_of(simulation_->shown_tick()).x, style.past);

    // The marks belong to the world's clock, so they drift along with what happened.
    const Tick first_second = (timeline.oldest() + ticks_per_second - 1) / ticks_per_second;
    for (Tick second = first_second; second * ticks_per_second <= timeline.newest(); ++second) {
        const Vec2 size = Vec2(3, second % 5 == 0 ? 18 : 8) * dp;
        canvas.box(Rect::around(strip.point_of(second * ticks_per_second) + sunk, size), 1.5f * dp,
                   theme::white.faded(0.65f));
    }
}

void RewindHud::draw_landmarks(const Strip& strip, Vec2 sunk) const {
    const float side = style.landmark * display_->scale();
    // A hit, a fall and a point often come together, so each kind has a lane of its own.
    constexpr std::array lanes{Event::Kind::scored, Event::Kind::hit, Event::Kind::fell_over};
    const std::vector<Timeline::Landmark> landmarks = simulation_->timeline().landmarks();
    float height = -0.8f * side;
    for (const Event::Kind kind : lanes) {
        float last_x = std::numeric_limits<float>::lowest();
        for (const Timeline::Landmark& landmark : landmarks) {
            const Vec2 centre = strip.point_of(landmark.tick) + sunk + Vec2(0, height);
            if (landmark.kind == kind && centre.x > last_x + side / 2) {
                draw_landmark_icon(picture_->canvas(), kind, Rect::around(centre, Vec2(side)));
                last_x = centre.x;
            }
        }
        height += 0.8f * side;
    }
}

void RewindHud::draw_handle(const Strip& strip, Vec2 sunk) const {
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const Tick tick = simulation_->shown_tick();
    const Rect handle = strip.handle_at(tick).moved(sunk).grown(4 * handle_swell_ * dp);
    const Vec2 centre = handle.centre() - Vec2(0, 2 * dp);
    const float radius = handle.size().x / 2;
    canvas.shadow(handle, radius, 7 * dp, 0.35f);
    canvas.disc(centre + Vec2(0, 4 * dp), radius, theme::chosen.edge);
    canvas.disc(centre, radius, theme::chosen.face);
    draw_rewind_icon(canvas, Rect::around(centre, Vec2(radius * 1.15f)), theme::text);

    if (const Tick ago = simulation_->timeline().newest() - tick; ago > 0) {
        // It floats clear of the finger that is on the handle.
        const std::string text = fmt::format("-{:.2f} s", seconds_in(ago));
        const Rect bubble = Rect::around(centre - Vec2(0, 68 * dp), Vec2(96, 36) * dp);
        canvas.box(bubble, 18 * dp, style.past);
        canvas.centred_text(text, bubble.centre(), style.text_size * dp, theme::white);
    }
}

void RewindHud::draw_button(const Strip& strip, Strip::Button button, Vec2 sunk) const {
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const auto* photographer = modules_->find<Photographer>();
    const std::optional<float> filming = button == Strip::Button::clip && photographer != nullptr
                                             ? photographer->clip_progress()
                                             : std::nullopt;
    const bool is_on = (button == Strip::Button::pause && simulation_->is_paused()) ||
                       (button == Strip::Button::slow && simulation_->is_slow());
    const theme::CardColours& colours = is_on ? theme::chosen : theme::toy;

    const float lift = lifts_.at(std::to_underlying(button)) * style.lift * dp;
    const Rect place = strip.rect_of(button).moved(sunk);
    const Rect front = Rect{place.low, place.high - Vec2(0, style.edge * dp)}.moved({0, -lift});
    const float corner = style.button_corner * dp;
    canvas.box({front.low, place.high}, corner, colours.edge);
    canvas.box(front, corner, colours.face);
    if (filming) {
        canvas.push_clip(
            {{front.low.x, glm::mix(front.high.y, front.low.y, *filming)}, front.high});
        canvas.box(front, corner, theme::chosen.face);
        canvas.pop_clip();
    }
    draw_button_icon(canvas, button, simulation_->is_paused(),
                     Rect::around(front.centre(), Vec2(place.size().x * 0.66f + lift)));
}

void RewindHud::draw_news(const Photographer& photographer) const {
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const Vec2 area = screen_->strip().area();
    if (const float flash = progress(style.flash_seconds, 0, photographer.seconds_since_photo());
        flash > 0) {
        canvas.box({{0, 0}, area}, 0, theme::white.faded(0.6f * flash));
    }
    const float opacity = progress(style.notice_seconds, style.notice_seconds - 0.5f,
                                   photographer.seconds_since_notice());
    if (opacity <= 0) {
        return;
    }
    const float wrap = std::max(area.x - 72 * dp, 100 * dp);
    const Vec2 size = canvas.measure(photographer.notice(), style.text_size * dp, wrap);
    const Rect words = Rect::around({area.x / 2, screen_->top() - 66 * dp - size.y / 2}, size);
    const Rect card = words.grown(14 * dp);
    canvas.shadow(card, 20 * dp, 9 * dp, 0.3f * opacity);
    canvas.box(card, 20 * dp, theme::paper.faded(opacity));
    canvas.text(photographer.notice(), words.low, style.text_size * dp, theme::text.faded(opacity),
                wrap);
}

} // namespace romp
