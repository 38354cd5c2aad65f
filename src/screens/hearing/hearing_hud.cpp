#include "screens/hearing/hearing_hud.hpp"

#include "app/modules/picture.hpp"
#include "app/settings/preferences.hpp"
#include "screens/hearing/ping_button.hpp"
#include "screens/hearing/pings.hpp"
#include "screens/hearing/sound_marks.hpp"
#include "screens/hearing/world_sounds.hpp"
#include "screens/look/play_area.hpp"
#include "screens/panels/panel_screen.hpp"
#include "screens/play/play_screen.hpp"
#include "ui/button.hpp"

namespace romp {
namespace {

/// Lengths are in dp.
constexpr struct {
    float word = 24;
    float chip_height = 42;
    Vec2 rim{100, 55}; ///< How far it is inside what is free of the interface.
    float nearest_blip = 60;
    float farthest_blip = 170;
    Ink muffled{0xc9d3e6};
    Ink wall{0xff7a1f};
    Ink way_out{0x4be08a};
} hearing_look;

Vec2 toward(float bearing) {
    return {sine(bearing), -cosine(bearing)};
}

/// Clockwise from ahead, as on a map.
float bearing_of(Vec3 way, Vec3 facing) {
    return wrap_angle(yaw_of(facing) - yaw_of(way));
}

void draw_arc(Canvas& canvas, Vec2 centre, float radius, float bearing, float spread,
              float thickness, Ink ink) {
    std::array<Vec2, 9> points{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        points.at(index) =
            centre + radius * toward(bearing + spread * (static_cast<float>(index) / 4 - 1));
    }
    canvas.line(points, thickness, ink);
}

/// A dot with waves to each side.
void draw_waves(Canvas& canvas, Vec2 centre, float radius, Ink ink) {
    canvas.disc(centre, 0.24f * radius, ink);
    for (const float side : {-pi / 2, pi / 2}) {
        for (const float share : {0.6f, 1.0f}) {
            draw_arc(canvas, centre, share * radius, side, 0.7f, 0.17f * radius, ink);
        }
    }
}

struct MarkSpot {
    Vec2 pixel{};
    std::optional<float> bearing; ///< For one that is out of sight.
};

/// What is out of sight goes on the rim, as on a map: ahead is up, and behind is down.
MarkSpot spot_of(Vec3 place, const Camera& camera, Vec2 view, const Rect& free,
                 const Listener& listener, float dp) {
    const Vec3 way = place - listener.position;
    const float bearing = bearing_of(way, listener.facing);
    if (const std::optional<Vec2> pixel = camera.pixel_of(place, view);
        pixel && free.contains(*pixel)) {
        return {*pixel};
    }
    const Vec2 reach = glm::max(free.size() / 2.0f - hearing_look.rim * dp, 50 * dp);
    return {free.centre() + toward(bearing) * reach, bearing};
}

Rect draw_mark(Canvas& canvas, const SoundMarks::Mark& mark, const MarkSpot& spot, float dp,
               bool moves, const Rect& free, std::span<const Rect> taken) {
    const float opacity = progress(0, 0.05f, mark.age) *
                          progress(0, 0.3f, SoundMarks::shown_seconds - mark.quiet_seconds);
    const float scale = dp * (0.8f + 0.25f * std::sqrt(mark.level)) *
                        (moves ? 1 + 0.3f * std::exp(-14 * mark.age) : 1);
    const float height = hearing_look.chip_height * scale;
    const Vec2 size{canvas.measure(mark.word, hearing_look.word * scale).x + 1.35f * height,
                    height};
    const Ink face = (mark.is_muffled ? hearing_look.muffled : theme::chosen.face).faded(opacity);
    const Ink dark = theme::text.faded(opacity);
    Rect chip = Rect::around(spot.pixel - Vec2(0, spot.bearing ? 0 : 1.2f * height), size);
    chip = chip.moved(glm::max(free.low + 8 * dp - chip.low, 0.0f) +
                      glm::min(free.high - 8 * dp - chip.high, 0.0f));
    for (const Rect& other : taken) {
        chip = chip.overlaps(other) ? chip.moved({0, other.low.y - chip.high.y - 4 * dp}) : chip;
    }
    if (spot.bearing) {
        const Vec2 out = toward(*spot.bearing);
        const Vec2 across{-out.y, out.x};
        const Vec2 edges = size / 2.0f / glm::max(glm::abs(out), 1e-3f);
        const Vec2 root = chip.centre() + out * (std::min(edges.x, edges.y) + 7 * dp);
        for (const auto& [grown, ink] : {std::pair{4 * dp, dark}, {0.0f, face}}) {
            const Vec2 base = root - out * (0.6f * grown);
            const Vec2 wing = across * (12 * dp + 1.3f * grown);
            canvas.triangle(base - wing, root + out * (17 * dp + 1.3f * grown), base + wing, ink);
        }
    } else {
        for (const float lag : {0.0f, 0.5f}) {
            const float out = glm::fract(lag + (moves ? 1.4f * mark.age : 0.2f));
            const float radius = (8 + 30 * out) * scale;
            canvas.ring(spot.pixel, radius, 7 * dp, dark.faded(0.5f * (1 - out)));
            canvas.ring(spot.pixel, radius, 4 * dp, face.faded(1 - out * out));
        }
    }
    canvas.box(chip.grown(2.5f * dp), height, dark);
    canvas.box(chip, height / 2, face);
    draw_waves(canvas, chip.low + height * Vec2(0.55f, 0.5f), 0.27f * height, dark);
    canvas.centred_text(mark.word, chip.centre() + Vec2(0.33f * height, 0),
                        hearing_look.word * scale, dark);
    return chip.grown(2.5f * dp);
}

/// Their shapes differ as well as their colours.
void draw_blip(Canvas& canvas, const Pings::Blip& blip, Vec2 centre, float bearing, float dp) {
    using enum Sounding::Kind;
    const float opacity = progress(0, 0.5f, Pings::shown_seconds - blip.age);
    const float radius = dp * glm::mix(hearing_look.nearest_blip, hearing_look.farthest_blip,
                                       std::sqrt(blip.sounding.metres / Sounding::reach));
    const Vec2 out = toward(bearing);
    const Vec2 across = Vec2(-out.y, out.x) * (17 * dp);
    const Vec2 place = centre + out * radius;
    const Sounding::Kind kind = blip.sounding.kind;
    const Ink colour =
        kind == wall ? hearing_look.wall : (kind == open ? hearing_look.way_out : theme::trouble);
    const float thickness = (9 + 7 * std::exp(-8 * blip.age)) * dp;
    canvas.line(std::array{centre + out * (24 * dp), place - out * (14 * dp)}, 3 * dp,
                theme::white.faded(0.6f * opacity));
    for (const auto& [width, ink] : {std::pair{thickness + 6 * dp, theme::text.faded(opacity)},
                                     {thickness, colour.faded(opacity)}}) {
        if (kind == wall) {
            draw_arc(canvas, centre, radius, bearing, 0.27f, width, ink);
        } else if (kind == open) {
            canvas.line(std::array{place - across, place + out * (18 * dp), place + across}, width,
                        ink);
        } else {
            canvas.ring(place, 13 * dp, width, ink);
        }
    }
}

void draw_ping_button(Canvas& canvas, const Rect& rect, bool is_pressed, float dp) {
    const Rect face =
        ui::draw_button(canvas, {.rect = rect, .colours = theme::tool, .pressed = is_pressed}, dp);
    draw_waves(canvas, face.centre() - Vec2(0, 11 * dp), 21 * dp, theme::text);
    canvas.centred_text("Ping", face.centre() + Vec2(0, 22 * dp), 19 * dp, theme::text);
}

/// Between the panels, and between the pictures above and below.
Rect free_area(const Modules& modules, Rect area) {
    const Palette& palette = modules.get<PlayScreen>().palette();
    area.low.y = palette.sky().high.y;
    area.high.y = std::min(area.high.y, palette.top());
    const float middle = area.centre().x;
    if (const auto* panels = modules.find<PanelScreen>()) {
        for (const PanelSheet& sheet : panels->sheets()) {
            if (sheet.rect.centre().x < middle) {
                area.low.x = sheet.rect.high.x;
            } else {
                area.high.x = sheet.rect.low.x;
            }
        }
    }
    return area;
}

} // namespace

void HearingHud::compose() {
    if (!modules_->get<PlayScreen>().is_open() || modules_->get<Simulation>().shown() != nullptr) {
        return;
    }
    auto& picture = modules_->get<Picture>();
    const Display& display = modules_->get<Display>();
    const WorldSounds& sounds = modules_->get<WorldSounds>();
    const Listener& listener = sounds.listener();
    const Rect area = play_area(*modules_, display);
    const float dp = play_scale(area, display);
    const Rect free = free_area(*modules_, area);
    for (const Pings::Blip& blip : sounds.pings().blips()) {
        draw_blip(picture.canvas(), blip, free.centre(),
                  bearing_of(blip.sounding.way, listener.facing), dp);
    }
    std::vector<Rect> taken;
    for (const SoundMarks::Mark& mark : sounds.marks().all()) {
        const MarkSpot spot =
            spot_of(mark.place, picture.list().camera, display.size(), free, listener, dp);
        taken.push_back(draw_mark(picture.canvas(), mark, spot, dp,
                                  !preferences_of(*modules_).reduced_motion, free, taken));
    }
    if (const PingButton& button = modules_->get<PingButton>(); const auto& rect = button.rect()) {
        draw_ping_button(picture.canvas(), *rect, button.is_pressed(), dp);
    }
}

} // namespace romp
