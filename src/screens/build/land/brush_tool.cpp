#include "screens/build/land/brush_tool.hpp"

#include "screens/build/land/scatter.hpp"
#include "screens/build/workbench.hpp"
#include "terrain/brushes.hpp"

namespace romp::build {
namespace {

constexpr struct {
    Tick ticks_a_touch = 2;
    /// At full strength each touch raises the ground by this share of the radius,
    float rise = 0.03f;
    /// or takes it this share of the way to being smooth or level.
    float evening = 0.5f;
    float resizing = 1.25f;
    int ramp_rings = 8;
} brushing;

} // namespace

void BrushTool::press(const Aim& aim) {
    if (const std::optional<Vec3> point = cast_at_ground(bench_.level().land, aim.ray())) {
        stroke_ = {bench_.level().land, *point, *point, bench_.world().now()};
        move(aim);
    }
}

void BrushTool::move(const Aim& aim) {
    if (!stroke_) {
        return;
    }
    Stroke& stroke = *stroke_;
    const Vec3 point = cast_at_ground(stroke.before, aim.ray()).value_or(stroke.last);
    // Paint follows every move, so that a quick stroke leaves no gap.
    if (choice_.kind == Brush::Kind::paint) {
        touch(stroke, point);
    } else if (choice_.kind != Brush::Kind::ramp) {
        for (; stroke.began + stroke.touches * brushing.ticks_a_touch <= bench_.world().now();
             ++stroke.touches) {
            touch(stroke, point);
        }
    }
    stroke.last = point;
}

void BrushTool::release(const Aim& aim) {
    move(aim);
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (stroke && choice_.kind == Brush::Kind::ramp && stroke->first != stroke->last) {
        touch(*stroke, stroke->last);
    }
}

void BrushTool::touch(const Stroke& stroke, Vec3 point) {
    using enum Brush::Kind;
    if (!choice_.kind) {
        return scatter(bench_, choice_.prop, {point, choice_.radius}, choice_.strength,
                       stroke.touches);
    }
    Brush brush{*choice_.kind,
                point,
                choice_.kind == paint ? stroke.last : stroke.first,
                choice_.radius,
                choice_.strength * brushing.rise * choice_.radius,
                choice_.tile,
                static_cast<std::uint32_t>(stroke.began)};
    if (brush.kind == smooth || brush.kind == flatten) {
        brush.strength = choice_.strength * brushing.evening;
    } else if (brush.kind == ramp) {
        brush.strength = 1;
    } else if (bench_.shift && (brush.kind == raise || brush.kind == lower)) {
        brush.kind = brush.kind == raise ? lower : raise;
    }
    bench_.sculpt(brush);
}

void BrushTool::turn(float angle) {
    const float radius =
        angle > 0 ? choice_.radius * brushing.resizing : choice_.radius / brushing.resizing;
    choice_.radius = std::clamp(snapped(radius, 0.05f), BrushChoice::radius_field.low,
                                BrushChoice::radius_field.high);
}

void BrushTool::cancel() {
    if (std::exchange(stroke_, std::nullopt)) {
        bench_.abandon();
    }
}

void BrushTool::show(const Aim& aim, Showing& showing) const {
    const Landscape& land = bench_.level().land;
    const std::optional<Vec3> point = stroke_        ? stroke_->last
                                      : aim.in_world ? cast_at_ground(land, aim.ray())
                                                     : std::nullopt;
    if (!point) {
        return;
    }
    const GroundSpot spot = ground_at(land, from_above(*point));
    const Terrain* terrain = land.terrains.find(spot.terrain);
    const float radius =
        terrain != nullptr && choice_.kind
            ? radius_on(*terrain, {.kind = *choice_.kind, .radius = choice_.radius})
            : choice_.radius;
    showing.markers.reaches.push_back({*point, radius});
    showing.readout = fmt::format("{:.2f} m", spot.height);
    if (stroke_ && choice_.kind == Brush::Kind::ramp) {
        for (int ring = 0; ring < brushing.ramp_rings; ++ring) {
            showing.markers.reaches.push_back(
                {glm::mix(stroke_->first, *point, static_cast<float>(ring) / brushing.ramp_rings),
                 radius});
        }
        const Vec3 way = *point - stroke_->first;
        showing.readout =
            fmt::format("{:.0f}°", to_degrees(arc_tangent(way.y, glm::length(flat(way)))));
    }
}

std::string_view BrushTool::hint(Device device) const {
    constexpr std::array<std::string_view, 3> ramps{
        "Drag from one end to the other   [R] wider   [Esc] put back",
        "Drag from one end to the other",
        "Hold [A] from one end to the other   [LB] [RB] width   [B] put back"};
    constexpr std::array<std::string_view, 3> others{
        "Hold it down and drag   [R] bigger   [Esc] put back",
        "Hold a finger on the ground, and drag",
        "Hold [A] on the ground   [LB] [RB] size   [B] put back"};
    return (choice_.kind == Brush::Kind::ramp ? ramps : others).at(std::to_underlying(device));
}

} // namespace romp::build
