#include "screens/water/water_view.hpp"

#include "game/water/waters.hpp"
#include "game/world.hpp"
#include "render/water/drawn_water.hpp"
#include "screens/effects/effects_view.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

static_assert(Pond::most <= DrawnWater::most_ponds);

constexpr struct {
    Vec3 sea_colour{0.005f, 0.23f, 0.58f};
    /// Of a splash beside the usual one, and the speed that makes that.
    Vec2 splash_sizes{0.3f, 2.6f};
    float usual_splash_speed = 4;
    /// A wake starts and is at its fullest at these speeds through the water.
    Vec2 wake_speeds{0.6f, 5};
    int most_wakes = 12;
} water_view_tuning;

void show_wake(const World& world, ThingId id, EffectsView& effects, int& wakes) {
    const Vec3 velocity = world.systems().velocity(id).value_or(Vec3());
    if (glm::length(flat(velocity)) < water_view_tuning.wake_speeds.x) {
        return;
    }
    const Bounds bounds = world.bounds(id);
    const std::optional<WaterSpot> water = world.systems().waters->at(bounds.centre());
    const Vec3 passing = flat(velocity - water.value_or(WaterSpot{}).flow);
    const float haste = progress(water_view_tuning.wake_speeds.x, water_view_tuning.wake_speeds.y,
                                 glm::length(passing));
    if (water && haste > 0 && water->height < bounds.high.y) {
        const float width = std::min(bounds.size().x, bounds.size().z);
        effects.emit(id, "wake",
                     {.position = flat(bounds.centre()) + y_axis * water->height,
                      .size = std::clamp(0.75f * width, 0.3f, 1.2f),
                      .strength = 0.3f + 0.7f * haste});
        ++wakes;
    }
}

} // namespace

PooledList<float> WaterView::measure_shoals(const Landscape& land, glm::ivec2 first) {
    constexpr int side = DrawnWater::shoals_side;
    if (shoals_.empty() || measured_ != land) {
        measured_ = land;
        shoals_.assign(std::size_t{side} * side, {});
    }
    PooledList<float> heights;
    heights.reserve(shoals_.size());
    GridRange{first, first + side - 1}.each([&](glm::ivec2 corner) {
        const glm::ivec2 place = (corner % side + side) % side;
        Shoal& shoal = shoals_[place.y * side + place.x];
        if (shoal.corner != corner) {
            shoal = {corner, ground_at(land, Vec2(corner) * Waves::shoal_metres).height};
        }
        heights.push_back(shoal.height);
    });
    return heights;
}

void WaterView::draw(DrawList& list, const Water& water, const Landscape& land, double seconds) {
    if (!water.any()) {
        return;
    }
    const auto drawn = std::allocate_shared<DrawnWater>(Pooled<DrawnWater>());
    const Vec3 eye = list.onlooker.value_or(list.camera).eye;
    DrawnWater::Seascape& seascape = drawn->sea;
    seascape.level = std::numeric_limits<float>::lowest();
    if (const std::optional<Sea>& sea = water.sea) {
        const Waves waves(*sea);
        const glm::ivec2 first = glm::ivec2(glm::floor(from_above(eye) / Waves::shoal_metres)) -
                                 DrawnWater::shoals_side / 2 + 1;
        seascape = {.colour = sea->colour.value_or(water_view_tuning.sea_colour),
                    .level = sea->level,
                    .first_shoal = Vec2(first) * Waves::shoal_metres - from_above(eye),
                    .shoal_metres = Waves::shoal_metres,
                    .choppiness = sea->choppiness,
                    .shelter = waves.shelter(),
                    .wind = sea->wind,
                    .eye_depth = waves.at(land, eye, seconds).height - eye.y};
        for (const auto& [seen, wave] : std::views::zip(seascape.waves, waves.all())) {
            seen = {wave.way * wave.number, wave.amplitude,
                    wave.phase_at(from_above(eye), seconds)};
        }
        drawn->has_sea = true;
        drawn->hides_lawn = endless_terrain(land) != TerrainId::none;
        drawn->shoals = sea->wind > 0 ? measure_shoals(land, first) : PooledList<float>();
    }
    for (const Pond& pond : water.ponds) {
        drawn->ponds.emplace_back(pond.middle, pond.radius);
        if (glm::length(flat(eye - pond.middle)) < pond.radius &&
            pond.middle.y - eye.y > std::max(seascape.eye_depth, 0.0f)) {
            seascape.eye_depth = pond.middle.y - eye.y;
            drawn->eye_is_in_a_pond = true;
        }
    }
    list.water = drawn;
}

void show_splashes(const World& world, EffectsView& effects) {
    const auto& tuning = water_view_tuning;
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::splashed) {
            const float force = std::sqrt(std::abs(event.push.y) / tuning.usual_splash_speed);
            const float size = std::sqrt(event.size) * force;
            effects.burst("plunge",
                          {.position = event.point,
                           .size = std::clamp(size, tuning.splash_sizes.x, tuning.splash_sizes.y)});
        }
    }
    int wakes = 0;
    for (const auto& [id, share] : world.systems().waters->wet()) {
        if (wakes < tuning.most_wakes && !world.things().at(id).is_piece()) {
            show_wake(world, id, effects, wakes);
        }
    }
}

} // namespace romp
