// `Waters`: what it does to bodies, swimmers and fires.
#include "game/land/land.hpp"
#include "game/sky/sky.hpp"
#include "game/systems.hpp"
#include "game/water/waters.hpp"
#include "motion/swimming.hpp"
#include "terrain/noise.hpp"

namespace romp {
namespace {

constexpr struct {
    float splashing_speed = 1.6f;
    float still_speed = 0.005f;
    /// One who isn't on their feet swims from this share of the depth that they float at.
    float swimming_from = 0.6f;
    /// A swimmer closes this share of the gap to that depth each second, up to a top speed.
    float buoyancy = 4;
    float fastest_rise = 1.7f;
    float steadying = 0.16f; ///< Each tick.
    float dive = 2.6f;
    /// A person with nowhere to go swims round and round.
    float lazy_speed = 1.3f;
    float lazy_turn = 0.09f;
    float homing_speed = 1.5f;
    Tick looks_for_land_every = 30;
    float puddle = 0.08f;
    float boiling = 100;
    /// A fixed thing is put out once this share of its height is under.
    float drowned = 0.25f;
    Tick rain_tries_every = 30;
    float rain_luck = 0.2f; ///< In a downpour.
} soaking_tuning;

} // namespace

void Waters::soak(ThingId id, const Thing& thing, bool is_roused) {
    float share = 0;
    if (const Creature* creature = world_.creatures.find(id)) {
        share = soak_creature(id, *creature, is_roused);
    } else if (thing.body != BodyId::none && thing.handling == Thing::Handling::none) {
        const bool is_dry_and_asleep =
            world_.physics.is_asleep(thing.body) && !state_.wet.contains(id);
        if (is_dry_and_asleep && !is_roused) {
            return;
        }
        const Helm* helm = state_.helms.find(id);
        share = soak_body(thing.body, thing, helm != nullptr ? std::optional(*helm) : std::nullopt,
                          is_roused);
    }
    if (share > 0 && !state_.wet.contains(id)) {
        splash(id);
    }
    state_.wet.put(id, share > 0 ? std::optional(share) : std::nullopt);
}

float Waters::soak_body(BodyId body, const Thing& thing, std::optional<Helm> helm, bool is_roused) {
    Physics& physics = world_.physics;
    if (!physics.traits(body).is_loose()) {
        return 0;
    }
    const bool was_wet = state_.wet.contains(physics.traits(body).owner);
    if (is_roused && was_wet) {
        physics.wake(body);
    }
    const float density = density_of(thing, world_.stuffs);
    if (physics.is_asleep(body) && density > Water::density && was_wet) {
        return state_.wet.at(physics.traits(body).owner);
    }
    const Vec3 middle = physics.centre_of_mass(body);
    if (!wanted().sea && !at(middle)) {
        return 0;
    }
    const Vec3 size = bounds_of(physics.shape(body)).size();
    const std::optional<WaterSpot> water = at(middle, std::max(size.x, size.z));
    if (!water || middle.y - water->height > glm::length(size)) {
        return 0;
    }
    const Immersion immersion =
        physics.immersion(body, {middle.x, water->height, middle.z}, water->normal());
    // The physics would let it sleep while it still bobs by a centimetre.
    const bool bobs =
        !water->is_still || std::abs(physics.velocity(body).linear.y) > soaking_tuning.still_speed;
    if (helm || (immersion.share > 0 && (is_roused || (bobs && density < Water::density)))) {
        physics.wake(body);
    }
    if (immersion.share > 0 && !physics.is_asleep(body)) {
        buoy_up(physics, {body, size, density, thing.block->ballast * thing.look.scale().y, helm},
                immersion, *water);
    }
    return immersion.share;
}

float Waters::soak_creature(ThingId id, const Creature& creature, bool is_roused) {
    const auto& tuning = soaking_tuning;
    Physics& physics = world_.physics;
    const BodyId body = world_.creatures.main_body(id);
    const Vec3 place = physics.pose(body).position;
    const float floats_at = swimming_depth(*creature.rig);
    const std::optional<WaterSpot> water = at(place + y_axis * floats_at);
    float share = 0;
    if (creature.ragdoll) {
        for (const auto& [bone, limb] :
             std::views::zip(creature.rig->bones, creature.ragdoll->bodies())) {
            share += bone.mass_share * soak_body(limb, world_.things.at(id), {}, is_roused);
        }
    }
    if (!water || (creature.ragdoll ? share == 0 : water->height <= place.y)) {
        world_.creatures.soak(id, std::nullopt);
        return share;
    }
    Soaking soaking{.depth = water->height - place.y, .current = flat(water->flow)};
    if (creature.ragdoll) {
        // Whatever is under it and nearer than that is a floor to get up from.
        const Vec3 surface(place.x, std::min(place.y, water->height), place.z);
        const float below = floats_at - (water->height - surface.y);
        Ignored ignored(id);
        ignored.all_that_is_loose = true;
        soaking.swimming = below <= 0 || !physics.cast_ray({surface, -y_axis}, below, ignored);
        world_.creatures.soak(id, soaking);
        return share;
    }

    const bool is_player = world_.players.is_a_walker(id);
    soaking.swimming =
        physics.traits(body).is_loose() && !creature.legwork.leaping &&
        soaking.depth > floats_at * (creature.legwork.grounded ? 1 : tuning.swimming_from);
    if (soaking.swimming) {
        const float dive = is_player ? tuning.dive * creature.intent.manner.crouch : 0;
        const float rise = std::clamp(tuning.buoyancy * (soaking.depth - floats_at - dive),
                                      -tuning.fastest_rise, tuning.fastest_rise);
        const float change =
            tuning.steadying * (water->flow.y + rise - physics.velocity(body).linear.y);
        const float weight = gravity * std::max(physics.traits(body).conduct.gravity_factor, 0.0f);
        physics.push(body, y_axis * (change + weight * tick_seconds), {}, 0);
    }
    if (creature.rig->upright) {
        const Vec3 round = turn_by_yaw(creature.yaw + tuning.lazy_turn) * z_axis;
        soaking.shoreward = soaking.swimming && !is_player ? round * tuning.lazy_speed : Vec3();
    } else if (soaking.depth > tuning.puddle) {
        const bool looks =
            !creature.soaking ||
            (world_.journal.now() + std::to_underlying(id)) % tuning.looks_for_land_every == 0;
        soaking.shoreward = looks ? way_ashore(place, water->height) * tuning.homing_speed
                                  : creature.soaking->shoreward;
    }
    world_.creatures.soak(id, soaking);
    return std::min(soaking.depth / creature.rig->height, 1.0f);
}

Vec3 Waters::way_ashore(Vec3 from, float surface) const {
    constexpr int ways = 12;
    for (const float distance : {1.5f, 3.0f, 5.0f, 8.0f, 12.0f, 17.0f, 24.0f, 33.0f, 45.0f}) {
        Vec3 sum{};
        Vec3 last{};
        for (int way = 0; way < ways; ++way) {
            const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(way) / ways) * z_axis;
            if (world_.land->height_at(from + out * distance) > surface) {
                sum += last = out;
            }
        }
        // In the middle of a pond, every way is as good.
        if (last != Vec3()) {
            return glm::length(sum) > 0.5f ? glm::normalize(sum) : last;
        }
    }
    return {};
}

void Waters::splash(ThingId id) {
    const Vec3 velocity = world_.velocity(id).value_or(Vec3());
    const Bounds bounds = world_.bounds(id);
    const std::optional<WaterSpot> water = at(bounds.centre());
    if (water && water->flow.y - velocity.y > soaking_tuning.splashing_speed) {
        world_.journal.raise({.kind = Event::Kind::splashed,
                              .thing = id,
                              .point = flat(bounds.centre()) + y_axis * water->height,
                              .push = velocity,
                              .size = (bounds.size().x + bounds.size().z) / 2});
    }
}

void Waters::douse() {
    const auto& tuning = soaking_tuning;
    std::vector<ThingId> hot = world_.panic.alight();
    for (const auto& [id, heated] : world_.heat.all()) {
        if (heated.warmth.burning || (any() && heated.warmth.temperature > tuning.boiling)) {
            hot.push_back(id);
        }
    }
    const Tick now = world_.journal.now();
    const float rain =
        !hot.empty() && now % tuning.rain_tries_every == 0 ? world_.sky->now().rain : 0;
    if (!any() && rain == 0) {
        return;
    }
    for (const ThingId id : hot) {
        const Bounds bounds = world_.bounds(id);
        const bool is_drowned = surface_at(bounds.centre()).value_or(bounds.low.y) >
                                bounds.low.y + tuning.drowned * bounds.size().y;
        const std::uint64_t luck =
            luck_at({static_cast<int>(now % 1'000'000), 0}, std::to_underlying(id));
        const Heated* heated = world_.heat.all().find(id);
        const bool is_rained_out =
            static_cast<float>(luck % 1000) < 1000 * rain * tuning.rain_luck &&
            (heated == nullptr || heated->warmth.burning) &&
            !world_.physics.cast_ray({bounds.centre(), y_axis}, 100, id);
        if (state_.wet.contains(id) || is_drowned || is_rained_out) {
            world_.heat.extinguish(id);
        }
    }
}

} // namespace romp
