#include "game/matter/heat.hpp"

#include "matter/deforming.hpp"
#include "matter/pitting.hpp"

#include <flat_set>

namespace romp {
namespace {

constexpr struct {
    /// Each flame looks round for things to warm once in this many ticks.
    Tick radiates_every = 6;
    Tick piece_radiates_every = 48; ///< There are dozens of them to a prop.
    float creature_bulk = 0.8f;
    /// A sinking prop gets a new body this many times. Its picture changes more often.
    float body_steps = 20;
    float piece_body_steps = 3;
    float look_steps = 200;
    /// A liquid has to warm only this many cubic metres of a big prop before it eats into it.
    float most_warmed = 0.6f;
    /// Once this much has been eaten, the rest is too thin to last.
    float crumbles_at = 0.7f;
    /// Until it has sunk this far, a pitted prop's body has its pits.
    float pits_last = 0.85f;
    // Of its burning.
    float black_at = 0.55f;
    float scorches_at = 0.3f;
    /// Half the size of the bundle that a loose sheet ends as.
    Vec3 bundle{0.35f, 0.15f, 0.35f};
} spreading_tuning;

float in_steps(float share, float steps) {
    return std::floor(share * steps) / steps;
}

float share_run_off(const Thaw& thaw, const Warmth& warmth) {
    return thaw.runny * (1 - (1 - share_eaten(thaw)) * (1 - warmth.molten));
}

bool is_sheet(const Thing& thing) {
    const std::optional<Softness> softness = thing.softness();
    return softness && softness->kind == Softness::Kind::sheet;
}

bool is_turn_of(ThingId id, Tick now, bool is_piece = false) {
    const Tick every =
        is_piece ? spreading_tuning.piece_radiates_every : spreading_tuning.radiates_every;
    return (now + std::to_underlying(id)) % every == 0;
}

} // namespace

std::optional<float> Heat::temperature(ThingId id) const {
    if (world_.things.find(id) == nullptr) {
        return std::nullopt;
    }
    const Heated* heated = state_.find(id);
    return heated != nullptr            ? heated->warmth.temperature
           : world_.panic.is_alight(id) ? heat_tuning.flame
                                        : heat_tuning.air;
}

bool Heat::ignite(ThingId id) {
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id, Stuffs::Harm::on_purpose);
    if (!make_up || !make_up->stuff.can_burn()) {
        return world_.panic.ignite(id);
    }
    Heated& heated = record_of(id);
    Warmth& warmth = heated.warmth;
    if (warmth.burnt == 1 || warmth.molten > 0 || warmth.torched) {
        return false;
    }
    if (!std::exchange(warmth.burning, true)) {
        show(id, heated, make_up->stuff);
        announce(Event::Kind::caught_fire, id);
    }
    return true;
}

bool Heat::extinguish(ThingId id) {
    Heated* heated = state_.find(id);
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id, Stuffs::Harm::on_purpose);
    if (heated == nullptr || !make_up || heated->warmth.is_settled()) {
        return world_.panic.extinguish(id);
    }
    heated->warmth.quench();
    show(id, *heated, make_up->stuff);
    announce(Event::Kind::quenched, id);
    return true;
}

bool Heat::melt(ThingId id) {
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id, Stuffs::Harm::on_purpose);
    if (!make_up) {
        return false;
    }
    Heated& heated = record_of(id);
    Warmth& warmth = heated.warmth;
    if (warmth.molten == 1 || warmth.burnt > heat_tuning.stands_for) {
        return false;
    }
    warmth.burning = false;
    warmth.torched = warmth.melting = true;
    show(id, heated, make_up->stuff);
    return true;
}

bool Heat::heat(ThingId id, float degrees) {
    if (std::isnan(degrees)) {
        return false;
    }
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id, Stuffs::Harm::on_purpose);
    if (!make_up) {
        return world_.panic.singe(id, degrees, std::nullopt);
    }
    Warmth& warmth = record_of(id).warmth;
    const float wanted =
        std::clamp(warmth.temperature + degrees, heat_tuning.air, heat_tuning.hottest);
    if (degrees < 0 && (warmth.torched || (warmth.burning && wanted < make_up->stuff.burns_at))) {
        extinguish(id);
    }
    warmth.temperature = wanted;
    return true;
}

void Heat::singe(ThingId id, float temperature, float exposure, Vec3 from) {
    if (const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id)) {
        record_of(id).warmth.warm(temperature, exposure, make_up->stuff, tick_seconds);
    } else {
        world_.panic.singe(id, temperature * exposure * heat_tuning.warming * tick_seconds, from);
    }
}

void Heat::scald(ThingId id, std::span<const Scald> scalds) {
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id);
    if (!make_up) {
        return;
    }
    const Thing& thing = world_.things.at(id);
    const Stuff& stuff = make_up->stuff;
    Heated& heated = record_of(id);
    Warmth& warmth = heated.warmth;
    float heat = 0;
    float gains = 0;
    for (const Scald& scald : scalds) {
        heat += scald.heat;
        gains += std::max(scald.heat, 0.0f);
    }
    const Vec3 size = thing.is_ruined() && thing.look.wear->slump ? thing.look.wear->slump->size
                                                                  : bounds_of(thing.shape()).size();
    const float volume =
        std::max(heated.thaw.volume > 0 ? heated.thaw.volume : size.x * size.y * size.z, 1e-3f);
    const float warmed = std::min(volume, spreading_tuning.most_warmed);
    const float before = warmth.temperature;
    warmth.temperature = std::clamp(before + heat / warmed, heat_tuning.air, heat_tuning.hottest);

    const float surplus = warmth.temperature - std::max(stuff.melts_at, before);
    if (surplus <= 0 || warmth.molten == 1 || warmth.burnt > 0 || is_sheet(thing)) {
        return;
    }
    warmth.temperature -= surplus;
    warmth.melting = true;
    Wear wear = thing.wear();
    wear.slump = begin_to_slump(id, heated, stuff, false);
    const Pose to_own = world_.physics.pose(thing.body).inverse();
    const float share = surplus * warmed / (heat_tuning.latent * heated.bulk * volume);
    for (const Scald& scald : scalds) {
        if (scald.heat > 0) {
            eat_into(heated.thaw, *wear.slump, to_own * scald.point, share * scald.heat / gains);
        }
    }
    warmth.torched |= share_eaten(heated.thaw) > spreading_tuning.crumbles_at;
    if (!thing.wear().slump) {
        Remains remains{heated.unslumped, thing.mass(), !thing.is_fixed(),
                        thing.is_ruined() ? thing.remains->whole_at
                                          : world_.physics.pose(thing.body)};
        world_.ruin.befall(id, std::move(wear), std::move(remains));
    }
}

std::optional<Runoff> Heat::drain(ThingId id) {
    auto& [warmth, bulk, unslumped, thaw] = state_.at(id);
    const float before = std::exchange(thaw.run_off, share_run_off(thaw, warmth));
    if (thaw.run_off <= before) {
        return std::nullopt;
    }
    return Runoff{before * thaw.volume, thaw.run_off * thaw.volume};
}

void Heat::pass_on(ThingId from, ThingId piece) {
    if (const Heated* heated = state_.find(from)) {
        record_of(piece).warmth = heated->warmth;
    }
}

Heated& Heat::record_of(ThingId id) {
    Heated* known = state_.find(id);
    return known != nullptr
               ? *known
               : state_.set(id, {.bulk = bulk_of(bounds_of(world_.things.at(id).shape()).size())});
}

void Heat::tick() {
    using enum Warmth::Change;
    const Tick now = world_.journal.now();
    for (const ThingId id : world_.panic.alight()) {
        if (is_turn_of(id, now)) {
            radiate(id, heat_tuning.flame, spreading_tuning.creature_bulk);
        }
    }
    for (const ThingId id : state_.ids()) {
        Heated& heated = state_.at(id);
        Warmth& warmth = heated.warmth;
        if (warmth.is_settled()) {
            // Its last degree goes slowly, so that a trickle of heat can add up.
            warmth.temperature =
                approach(warmth.temperature, heat_tuning.air, heat_tuning.cooling * tick_seconds);
            if (warmth.temperature == heat_tuning.air && warmth.burnt == 0 &&
                heated.thaw.columns.empty() && warmth.molten == 0) {
                state_.erase(id);
            }
            continue;
        }
        const std::optional<Stuffs::MakeUp> make_up =
            world_.stuffs.of(id, Stuffs::Harm::on_purpose);
        if (!make_up) {
            // It has become something that takes no heat, such as a trigger.
            warmth.quench();
            show(id, heated, {});
            continue;
        }
        if (warmth.burning && !make_up->stuff.can_burn()) {
            extinguish(id);
        }
        const bool had_scorched = warmth.burnt > spreading_tuning.scorches_at;
        const Warmth::Change change = warmth.advance(make_up->stuff, heated.bulk, tick_seconds);
        if (!had_scorched && warmth.burnt > spreading_tuning.scorches_at) {
            scorch_the_ground(id);
        }
        show(id, heated, make_up->stuff);
        if (change == caught_fire) {
            announce(Event::Kind::caught_fire, id);
        } else if (change != none && world_.debris.find(id) != nullptr) {
            world_.debris.fade(id);
        } else if (change != none) {
            announce(change == melted ? Event::Kind::melted : Event::Kind::burnt_out, id);
        }
        if (warmth.is_radiant() && is_turn_of(id, now, world_.things.at(id).is_piece())) {
            radiate(id, warmth.temperature, heated.bulk);
        }
    }
}

void Heat::radiate(ThingId source, float temperature, float bulk) {
    const float seconds = seconds_in(spreading_tuning.radiates_every);
    const Vec3 wind = world_.editor.settings().grounds.wind;
    const Bounds flame = world_.mover.bounds(source);
    // The physics is asked in a few sizes, so that it can use its shapes again.
    const float radius =
        std::ceil(2 * (glm::length(flame.size()) / 2 + reach_of_heat(bulk, wind))) / 2;
    std::flat_set<ThingId> ids;
    for (const Touch& touch :
         world_.physics.overlaps({Solid::sphere({}, radius)}, {flame.centre()}, source)) {
        const Heated* known = state_.find(touch.owner);
        if (touch.owner != ThingId::none &&
            (known == nullptr || (!known->warmth.burning && known->warmth.burnt < 1))) {
            ids.insert(touch.owner);
        }
    }
    // No query finds a sheet.
    for (const BodyId body : world_.physics.soft_bodies()) {
        const ThingId id = world_.physics.traits(body).owner;
        if (const Heated* known = state_.find(id);
            is_sheet(world_.things.at(id)) && (known == nullptr || !known->warmth.burning)) {
            ids.insert(id);
        }
    }
    for (const ThingId id : ids) {
        const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id);
        if (!make_up && !world_.things.at(id).block->is_creature()) {
            continue;
        }
        const Bounds bounds = world_.mover.bounds(id);
        const Vec3 gap = glm::max(glm::max(bounds.low - flame.high, flame.low - bounds.high), 0.0f);
        const Vec3 way = normalized_or(bounds.centre() - flame.centre(), y_axis);
        const float exposure = exposure_to(glm::length(gap), way, bulk, wind);
        const Vec3 nearest = glm::clamp(flame.centre(), bounds.low, bounds.high);
        if (exposure == 0 ||
            is_shielded(source, id, flame.centre(), glm::mix(nearest, bounds.centre(), 0.3f))) {
            continue;
        }
        if (make_up) {
            record_of(id).warmth.warm(temperature, exposure, make_up->stuff, seconds);
        } else {
            world_.panic.singe(id, temperature * exposure * heat_tuning.warming * seconds,
                               flame.centre());
        }
    }
}

bool Heat::is_shielded(ThingId source, ThingId target, Vec3 from, Vec3 to) const {
    const std::optional<Touch> between =
        world_.physics.cast_ray({from, normalized_or(to - from, y_axis)}, glm::distance(from, to),
                                Ignored(std::array{source, target}));
    return between && between->owner != ThingId::none &&
           !world_.things.at(between->owner).is_piece();
}

void Heat::show(ThingId id, Heated& heated, const Stuff& stuff) {
    const Thing& thing = world_.things.at(id);
    const Warmth& warmth = heated.warmth;
    const auto seen = [](float share) { return in_steps(share, spreading_tuning.look_steps); };
    Wear wear = thing.wear();
    wear.flames = seen(warmth.flames());
    wear.glow = seen(warmth.glow(stuff));
    wear.charred = seen(progress(0, spreading_tuning.black_at, warmth.burnt));
    wear.melting = warmth.melting;

    // A sheet has no hard form to sink in, so it hangs on as it lies until nothing is left of it.
    const float share = is_sheet(thing) && warmth.slump() < 1 ? 0 : seen(warmth.slump());
    const std::optional<Bounds> draped =
        is_sheet(thing) && share > 0 ? std::optional(world_.mover.bounds(id)) : std::nullopt;
    const float before = wear.slump ? wear.slump->share : -1;
    if (share > 0) {
        wear.slump = begin_to_slump(id, heated, stuff, warmth.molten == 0);
        wear.slump->share = share;
    }
    bool has_new_pits = false;
    if (wear.slump && is_turn_of(id, world_.journal.now(), thing.is_piece())) {
        std::vector<float> pits = pits_of(heated.thaw);
        has_new_pits = pits != wear.slump->pits;
        wear.slump->pits = std::move(pits);
    }
    const float steps =
        thing.is_piece() ? spreading_tuning.piece_body_steps : spreading_tuning.body_steps;
    if (wear.slump &&
        (has_new_pits || (share > 0 && in_steps(share, steps) != in_steps(before, steps)))) {
        const bool has_pits = !wear.slump->pits.empty() && share < spreading_tuning.pits_last;
        Shape shape = has_pits ? pitted(heated.thaw, *wear.slump) : Shape();
        Remains remains{
            shape.empty() ? slumped(heated.unslumped, *wear.slump) : std::move(shape),
            heated.thaw.mass * (1 - share_run_off(heated.thaw, warmth)), !thing.is_fixed(),
            thing.is_ruined() ? thing.remains->whole_at : world_.physics.pose(thing.body)};
        world_.ruin.befall(id, std::move(wear), std::move(remains));
        if (draped) {
            world_.physics.set_pose(thing.body, {flat(draped->centre()) + y_axis * draped->high.y});
        }
    } else if (wear != thing.wear()) {
        world_.things.set_wear(id, std::move(wear));
    }
}

Slump Heat::begin_to_slump(ThingId id, Heated& heated, const Stuff& stuff, bool to_ash) const {
    const Thing& thing = world_.things.at(id);
    if (thing.look.wear && thing.look.wear->slump) {
        return *thing.look.wear->slump;
    }
    const Vec3 bundle = spreading_tuning.bundle * thing.look.size;
    heated.unslumped =
        is_sheet(thing) ? Shape{Solid::box(y_axis * bundle.y, bundle)} : thing.shape();
    Slump slump =
        slump_of(heated.unslumped,
                 is_sheet(thing) ? unturned : world_.physics.pose(thing.body).rotation, to_ash);
    heated.thaw = to_ash ? Thaw{.mass = thing.mass()}
                         : thaw_of(world_.physics, heated.unslumped, slump, stuff, thing.mass());
    slump.runs_off = heated.thaw.runny > 0.9f;
    return slump;
}

void Heat::scorch_the_ground(ThingId id) {
    constexpr float gap = 0.2f;
    const Bounds bounds = world_.mover.bounds(id);
    Ignored ignored(id);
    ignored.all_that_is_loose = true;
    const std::optional<Touch> ground =
        world_.physics.cast_ray({bounds.centre(), -y_axis}, bounds.size().y / 2 + gap, ignored);
    if (ground && !world_.things.at(id).is_piece()) {
        world_.show.mark({.size = 1.5f * glm::length(flat(bounds.size()))}, ground->owner,
                         ground->point, ground->normal);
    }
}

void Heat::announce(Event::Kind kind, ThingId id) {
    if (!world_.things.at(id).is_piece()) {
        world_.journal.raise(
            {.kind = kind, .thing = id, .point = world_.mover.bounds(id).centre()});
    }
}

} // namespace romp
