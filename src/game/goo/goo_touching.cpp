// `Goo`: what drops do to the things that they touch.
#include "base/sort_stably.hpp"
#include "game/goo/goo.hpp"
#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    /// Toys are lighter than what they stand for, so liquids push as if they were too.
    float toy_weight = 0.16f;
    float least_push = 0.002f; ///< Metres a second. Less would only keep a body awake.
    /// The share of the difference in heat that passes between a drop and ice in a second.
    float conduction = 1;
    float least_difference = 3;
    int drops_to_douse = 2;
    float drops_to_kindle = 4; ///< So many are as good as a flame all over one side.
} touching_tuning;

/// No drop fits under a flat thing on a floor, but the pressure round its foot would get there.
/// This is that pressure all over its underside, as a sum of pushes.
float lift_from_beside(const Bounds& bounds, std::span<const fluid::Contact> contacts,
                       std::span<const fluid::Drop> drops) {
    constexpr float fewest_drops = 8;
    constexpr float underside = 0.7f; // Of its bounds.
    float pushes = 0;
    float count = 0;
    for (const fluid::Contact& contact : contacts) {
        if (drops[contact.drop].position.y < bounds.low.y + 1.5f * fluid::spacing) {
            pushes += glm::length(flat(contact.push));
            ++count;
        }
    }
    const float area = underside * bounds.size().x * bounds.size().z;
    return count < fewest_drops ? 0 : pushes / count * area / (fluid::spacing * fluid::spacing);
}

} // namespace

void Goo::touch_bodies() {
    scalded_.clear();
    soaks_.assign(drops_.size(), false);
    contacts_.assign_range(solver_.contacts());
    sort_stably(contacts_, {}, &fluid::Contact::body);
    const auto same_body = [](const fluid::Contact& one, const fluid::Contact& other) {
        return one.body == other.body;
    };

    // Heat may give a thing a new body, so it comes after all the pushing.
    PooledList<std::pair<ThingId, std::span<const fluid::Contact>>> touched;
    for (const std::span<const fluid::Contact> contacts :
         contacts_ | std::views::chunk_by(same_body)) {
        const BodyId body = contacts.front().body;
        if (const ThingId owner = world_.physics.traits(body).owner; owner != ThingId::none) {
            push(body, contacts);
            touched.emplace_back(owner, contacts);
            continue;
        }
        for (const fluid::Contact& contact : contacts) {
            soaks_[contact.drop] = state_.liquids[drops_[contact.drop].liquid].is_watery();
        }
    }
    for (const auto& [thing, contacts] : touched) {
        trade_heat(thing, contacts);
    }
}

void Goo::push(BodyId body, std::span<const fluid::Contact> contacts) {
    const BodyTraits& traits = world_.physics.traits(body);
    if (!traits.is_loose() || traits.motion == BodyTraits::Motion::upright) {
        return;
    }
    const auto mass_of = [&](const fluid::Contact& contact) {
        return state_.liquids[drops_[contact.drop].liquid].density * fluid::drop_volume *
               touching_tuning.toy_weight;
    };
    // The drops were pushed as if it couldn't give. Counting their mass in with its own keeps a
    // light one from being flung to and fro.
    float mass = traits.mass;
    Vec3 impulse{};
    for (const fluid::Contact& contact : contacts) {
        mass += mass_of(contact);
        impulse -= contact.push * mass_of(contact);
    }
    const float bulk = mass - traits.mass;
    const float drop_mass = bulk / static_cast<float>(contacts.size());
    const float seeping =
        std::max(drop_mass * lift_from_beside(world_.physics.bounds(body), contacts, drops_) -
                     std::max(impulse.y, 0.0f),
                 0.0f);
    impulse.y += seeping;
    const bool is_asleep = world_.physics.is_asleep(body);
    if (glm::length(impulse) <
        (is_asleep ? 0.2f * gravity * tick_seconds : touching_tuning.least_push) * mass) {
        return;
    }
    for (const fluid::Contact& contact : contacts) {
        world_.physics.push(body, -contact.push * (mass_of(contact) / mass),
                            drops_[contact.drop].position, 1);
    }
    // That mass must slow its fall too, or it would float too low.
    const float weight = gravity * traits.conduct.gravity_factor * tick_seconds;
    world_.physics.push(body, y_axis * ((seeping + bulk * weight) / mass), {}, 0);

    // What has ballast is held up as if from that far above its middle.
    if (const float ballast = world_.things.at(traits.owner).block->ballast; ballast > 0) {
        const Vec3 support = y_axis * std::clamp(impulse.y / traits.mass, 0.0f, weight);
        const Vec3 mast = world_.physics.pose(body).rotation * y_axis * ballast;
        world_.physics.push(body, support, world_.physics.centre_of_mass(body) + mast, 1);
        world_.physics.push(body, -support, {}, 0);
    }
}

void Goo::trade_heat(ThingId thing, std::span<const fluid::Contact> contacts) {
    Heat& heat = world_.heat;
    const float temperature = heat.temperature(thing).value_or(heat_tuning.air);
    const Heated* heated = heat.all().find(thing);
    const bool is_alight =
        heated != nullptr ? heated->warmth.burning : world_.panic.is_alight(thing);
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(thing);
    const float conduction =
        make_up && !is_alight ? make_up->stuff.conducts * touching_tuning.conduction * tick_seconds
                              : 0;

    const float kindling = make_up ? make_up->stuff.burns_at : heat_tuning.radiant;

    PooledList<Scald> scalds;
    int watery = 0;
    float fiery = 0;
    const fluid::Drop* hottest = nullptr;
    for (const fluid::Contact& contact : contacts) {
        fluid::Drop& drop = drops_[contact.drop];
        const fluid::Liquid& liquid = state_.liquids[drop.liquid];
        watery += liquid.is_watery() ? 1 : 0;
        if (drop.temperature > kindling) {
            ++fiery;
            hottest =
                hottest != nullptr && hottest->temperature > drop.temperature ? hottest : &drop;
        }
        const float lead = drop.temperature - temperature;
        if (conduction > 0 && std::abs(lead) > touching_tuning.least_difference) {
            drop.temperature -= lead * std::min(conduction / liquid.holds_heat, 1.0f);
            scalds.push_back({drop.position, lead * conduction * fluid::drop_volume});
            if (drop.temperature > make_up->stuff.melts_at) {
                scalded_.emplace_back(thing, drop.position);
            }
        }
    }

    const bool is_wet =
        watery >= touching_tuning.drops_to_douse && static_cast<float>(watery) > fiery / 2;
    if (is_alight && is_wet) {
        heat.extinguish(thing);
        return;
    }
    if (hottest != nullptr && !is_wet) {
        // What burns catches at the spot, long before it is hot all through.
        heat.singe(thing, hottest->temperature,
                   std::min(fiery / touching_tuning.drops_to_kindle, 1.0f), hottest->position);
    }
    if (!scalds.empty()) {
        heat.scald(thing, scalds);
    }
}

} // namespace romp
