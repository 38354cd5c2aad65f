#include "screens/build/land/draw_land.hpp"

#include "terrain/relief.hpp"
#include "ui/theme.hpp"

namespace romp::build {
namespace {

constexpr int draped_points = 64;

/// `place_at` goes from 0 to 1. What is behind the camera is left out.
void drape(Canvas& canvas, const Landscape& land, const Aim& aim, Ink ink, const auto& place_at) {
    std::vector<Vec2> pixels;
    for (int point = 0; point <= draped_points + 1; ++point) {
        const std::optional<Vec2> pixel =
            aim.pixel_of(on_ground(land, place_at(static_cast<float>(point) / draped_points)));
        if (pixel && point <= draped_points) {
            pixels.push_back(*pixel);
        } else if (const std::vector<Vec2> run = std::exchange(pixels, {}); run.size() > 1) {
            canvas.line(run, 4.5f * aim.dp, theme::text.faded(0.3f));
            canvas.line(run, 2.5f * aim.dp, ink);
        }
    }
}

} // namespace

void draw_land_lines(Canvas& canvas, const Landscape& land, const Markers& markers,
                     const Aim& aim) {
    if (const Terrain* terrain = land.terrains.find(markers.outlined);
        terrain != nullptr && !terrain->wilds) {
        const Bounds box = extent_of(*terrain);
        const std::array<Vec3, 5> corners{
            box.low, {box.low.x, 0, box.high.z}, box.high, {box.high.x, 0, box.low.z}, box.low};
        for (const auto [from, to] : corners | std::views::pairwise) {
            drape(canvas, land, aim, theme::chosen.face,
                  [&](float share) { return glm::mix(from, to, share); });
        }
    }
    for (const auto& [centre, radius] : markers.reaches) {
        drape(canvas, land, aim, theme::white,
              [&](float share) { return centre + turn_by_yaw(2 * pi * share) * x_axis * radius; });
    }
}

} // namespace romp::build
