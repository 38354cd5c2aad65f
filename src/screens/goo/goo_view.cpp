#include "screens/goo/goo_view.hpp"

#include "base/sort_stably.hpp"
#include "game/goo/goo.hpp"
#include "game/goo/spill.hpp"

#include <map>

namespace romp {
namespace {

constexpr struct {
    /// A drop starts to glow at the first temperature, and is white hot at the second.
    Vec2 glowing{430, 950};
    float wet_roughness = 0.12f;
    /// Water that is moving this fast is white.
    Vec2 frothing{1.2f, 7};
    /// A drop that falls faster than this is drawn twice, so that a stream doesn't come apart.
    float streaks_from = 3;

    /// The hot drops of each plot share a light.
    float plot_side = 2.5f;
    std::size_t most_lights = 6;
    Vec3 firelight{1.0f, 0.3f, 0.04f};
} goo_look;

std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(255 * share);
}

struct Hearth {
    Vec3 sum{};
    float heat = 0;
};

void add_lights(DrawList& list, const std::map<std::pair<int, int>, Hearth>& by_plot) {
    std::vector<Hearth> hearths(std::from_range, std::views::values(by_plot));
    sort_stably(hearths, std::greater(), &Hearth::heat);
    for (const Hearth& hearth : hearths | std::views::take(goo_look.most_lights)) {
        const float strength = hearth.heat / (hearth.heat + 150);
        list.lights.push_back({.position = hearth.sum / hearth.heat + y_axis * 0.35f,
                               .reach = 1.5f + 2 * strength,
                               .colour = goo_look.firelight * (1.1f * strength),
                               .casts_shadows = false});
    }
}

void draw_drops(DrawList& list, const Goo& goo, std::span<const fluid::Drop> drops, float lag) {
    list.blobs_are_apart = goo.shows_drops();
    std::map<std::pair<int, int>, Hearth> hearths;
    for (const fluid::Drop& drop : drops) {
        const fluid::Liquid& liquid = goo.liquids()[drop.liquid];
        const float speed = glm::length(drop.velocity);
        const float heat = progress(goo_look.glowing.x, goo_look.glowing.y, drop.temperature);
        const float froth =
            liquid.is_watery() ? progress(goo_look.frothing.x, goo_look.frothing.y, speed) : 0;
        Blob blob{.centre = drop.position - drop.velocity * lag,
                  .radius = fluid::spacing / 2,
                  .colour = drop.tint,
                  .opacity = byte_of(liquid.opacity),
                  .heat = byte_of(heat),
                  .roughness =
                      byte_of(drop.has_set() ? liquid.set_roughness : goo_look.wet_roughness),
                  .metal = byte_of(liquid.metal),
                  .froth = byte_of(froth)};
        list.blobs.push_back(blob);
        if (speed > goo_look.streaks_from && !list.blobs_are_apart) {
            blob.centre -= drop.velocity * (0.8f * fluid::spacing / speed);
            blob.radius *= 0.85f;
            list.blobs.push_back(blob);
        }
        if (heat > 0.1f) {
            const glm::ivec3 plot(glm::floor(drop.position / goo_look.plot_side + 0.5f));
            Hearth& hearth = hearths[{plot.x, plot.z}];
            hearth.sum += drop.position * (heat * heat);
            hearth.heat += heat * heat;
        }
    }
    add_lights(list, hearths);
}

} // namespace

void draw_liquids(DrawList& list, const Goo& goo, float blend) {
    draw_drops(list, goo, goo.drops(), (1 - blend) * tick_seconds);
}

void draw_liquids(DrawList& list, const Goo& goo, const Spill* spill) {
    if (spill != nullptr) {
        draw_drops(list, goo, spill->drops(), 0);
    }
}

} // namespace romp
