#include "game/matter/breaking.hpp"

#include "base/random.hpp"
#include "game/matter/cell_shapes.hpp"
#include "matter/damage.hpp"
#include "matter/deforming.hpp"

namespace romp {
namespace {

using Pattern = Breakable::Pattern;

constexpr struct {
    // Of the strength that it had.
    float cracked_and_loose = 0.4f;
    float cracked_and_standing = 0.75f;
    float charred = 0.2f;

    float fastest = 200;
    float everywhere = 4 * Level::reach;
    float widest_reach = 2.2f; ///< Times the material's, however hard the blow.
    /// Pieces fly at these shares of the blow's speed: along it, and away from it.
    float driven = 0.36f;
    float scattered = 0.13f;
    float fastest_blow = 22;
    float spin = 7;
    float bursting_speed = 1.5f;
    float shatter_speed = 12;
    float strike_carry = 0.45f; ///< Nothing follows a script's blow through.

    std::size_t most_dents = 12;
    float dent_depth = 0.06f;   ///< For each time that the blow is as hard as it need be.
    float deepest_dent = 0.24f; ///< Of the prop's thickness.
} breaking_tuning;

Vec3 any_way(Random& random) {
    return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

} // namespace

bool Breaking::strike(ThingId id, const Strike& strike) {
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id);
    if (!make_up || !within_level(strike.point) || !is_finite(strike.velocity) ||
        std::isnan(strike.radius.value_or(0))) {
        return false;
    }
    Hit hit{.thing = id, .strike = strike, .carry = breaking_tuning.strike_carry};
    if (strike.radius) {
        hit.strike.radius = std::clamp(*strike.radius, 0.0f, breaking_tuning.everywhere);
    }
    // Cutting is slow, and a miss needs none.
    const Thing& thing = world_.things.at(id);
    const Bounds bounds = bounds_of(world_.physics.shape(thing.body));
    const Vec3 point = world_.physics.pose(thing.body).inverse() * strike.point;
    if (glm::distance(glm::clamp(point, bounds.low, bounds.high), point) >
        hit.strike.radius.value_or(make_up->stuff.reach * breaking_tuning.widest_reach) + 0.01f) {
        return false;
    }
    hit.strike.velocity = limit_length(glm::clamp(strike.velocity, -Level::reach, Level::reach),
                                       breaking_tuning.fastest);
    hit.severity = severity_of(id, *make_up, glm::length(hit.strike.velocity));
    return hit.severity >= 1 && suffer(hit, *make_up);
}

bool Breaking::shatter(ThingId id, std::optional<Vec3> point) {
    const std::optional<Stuffs::MakeUp> make_up = world_.stuffs.of(id, Stuffs::Harm::on_purpose);
    if (!make_up || world_.things.at(id).wear().slump || world_.things.at(id).is_soft() ||
        (point && !within_level(*point))) {
        return false;
    }
    const BodyId body = world_.things.at(id).body;
    const Bounds bounds = bounds_of(world_.physics.shape(body), world_.physics.pose(body));
    Cut cut = world_.stuffs.cut_for(id, *make_up);
    if (cut.pattern == Pattern::dents || cut.pattern == Pattern::none) {
        cut.pattern = Pattern::shards;
    }
    const Strike all_over{point.value_or(bounds.centre()), y_axis * breaking_tuning.shatter_speed,
                          breaking_tuning.everywhere};
    return crack(
        {.thing = id, .strike = all_over, .severity = 1, .carry = breaking_tuning.strike_carry},
        *make_up, cut);
}

bool Breaking::mend(ThingId id) {
    const ThingId prop = world_.debris.prop_of(id);
    const Thing* thing = world_.things.find(prop);
    if (thing == nullptr || !thing->look.wear || thing->block->is_creature()) {
        return false;
    }
    world_.heat.forget(prop);
    for (const ThingId piece : world_.debris.pieces_of(prop)) {
        world_.things.remove(piece);
    }
    const bool was_ruined = thing->is_ruined();
    world_.ruin.undo(prop);
    if (was_ruined) {
        world_.journal.raise({.kind = Event::Kind::mended,
                              .thing = prop,
                              .point = world_.physics.pose(thing->body).position});
    }
    return true;
}

float Breaking::severity_of(ThingId id, const Stuffs::MakeUp& make_up, float speed) const {
    const Thing& thing = world_.things.at(id);
    if (thing.is_soft()) {
        return 0;
    }
    float strength = make_up.own.toughness;
    if (const std::optional<Wear>& wear = thing.look.wear) {
        if (wear->slump || wear->fading_since || std::has_single_bit(wear->cells)) {
            return 0;
        }
        strength *= glm::mix(1.0f, breaking_tuning.charred, wear->charred);
        if (wear->cut) {
            strength *= thing.is_fixed() ? breaking_tuning.cracked_and_standing
                                         : breaking_tuning.cracked_and_loose;
        }
    }
    const Vec3 size = bounds_of(world_.physics.shape(thing.body)).size();
    return make_up.pattern() == Pattern::none && !thing.is_ruined()
               ? 0
               : speed / (strength * make_up.stuff.strength(size));
}

bool Breaking::suffer(const Hit& hit, const Stuffs::MakeUp& make_up) {
    const Cut cut = world_.stuffs.cut_for(hit.thing, make_up);
    return cut.pattern == Pattern::dents ? dent(hit, cut) : crack(hit, make_up, cut);
}

bool Breaking::crack(const Hit& hit, const Stuffs::MakeUp& make_up, Cut cut) {
    if (!world_.debris.has_room()) {
        return false;
    }
    const Thing& thing = world_.things.at(hit.thing);
    const Pose pose = world_.physics.pose(thing.body);
    const Vec3 point = pose.inverse() * hit.strike.point;
    Wear wear = thing.wear();
    const bool was_whole = !wear.cut;
    if (was_whole && cut.pattern == Pattern::radial) {
        cut.hit = crack_centre(point);
    }
    const auto fracture = world_.fractures.cut(Original::of(*thing.block, thing.look), cut);
    // A block that has been defined anew may have fewer cells than it had.
    const Cells cells = was_whole ? fracture->all() : wear.cells & fracture->all();
    if (std::popcount(cells) < 2) {
        return false;
    }

    const Stuff& stuff = make_up.stuff;
    const float radius = hit.strike.radius.value_or(
        stuff.reach * std::min(std::sqrt(hit.severity), breaking_tuning.widest_reach));
    const Parting parting =
        part(*fracture, cells, {point, radius, hit.strike.radius ? 1 : stuff.cluster},
             thing.is_fixed()
                 ? std::optional(Footing{glm::conjugate(pose.rotation) * y_axis, stuff.span})
                 : std::nullopt);
    if (parting.freed.empty()) {
        return false;
    }

    const Velocity moving = world_.physics.velocity(thing.body);
    const Vec3 middle = world_.physics.centre_of_mass(thing.body);
    const Vec3 blow = limit_length(hit.strike.velocity, breaking_tuning.fastest_blow);
    const Vec3 source = hit.strike.point - 0.15f * normalized_or(blow, {});
    Random random(cut.seed + cells);
    const auto velocity_of = [&](Cells some) -> Velocity {
        const Vec3 centre = pose * fracture->bounds_of(some).centre();
        const float share = progress(1.7f * radius, 0, glm::distance(centre, hit.strike.point)) /
                            std::sqrt(static_cast<float>(std::popcount(some)));
        const Vec3 away =
            normalized_or(centre - source, y_axis) + 0.35f * (y_axis + any_way(random));
        return {moving.linear + glm::cross(moving.angular, centre - middle) +
                    share * random.between(0.6f, 1.2f) *
                        (blow * (hit.carry * breaking_tuning.driven) +
                         away * (glm::length(blow) * breaking_tuning.scattered + 1)),
                moving.angular + share * breaking_tuning.spin * any_way(random)};
    };
    const float whole_mass = thing.mass() / fracture->share_of(cells);
    const auto remains_of = [&](Cells some, bool loose) {
        return Remains{shape_of_cells(world_.physics, *fracture, some, wear),
                       whole_mass * fracture->share_of(some), loose,
                       thing.is_ruined() ? thing.remains->whole_at : pose};
    };

    wear.cut = cut;
    for (const Cells some : parting.freed) {
        wear.cells = some;
        const Velocity velocity = velocity_of(some);
        const bool bursts =
            glm::distance(velocity.linear, moving.linear) > breaking_tuning.bursting_speed;
        world_.heat.pass_on(hit.thing, world_.debris.add(hit.thing, wear, remains_of(some, true),
                                                         velocity, bursts));
    }
    wear.cells = parting.kept;
    world_.ruin.befall(hit.thing, wear, remains_of(parting.kept, !parting.stands));
    if (!parting.stands) {
        world_.physics.set_velocity(thing.body, velocity_of(parting.kept));
    }
    world_.journal.raise({.kind = was_whole ? Event::Kind::broke : Event::Kind::crumbled,
                          .thing = hit.thing,
                          .point = hit.strike.point,
                          .push = hit.strike.velocity,
                          .other = hit.strike.by});
    return true;
}

bool Breaking::dent(const Hit& hit, const Cut& cut) {
    const Thing& thing = world_.things.at(hit.thing);
    const Pose pose = world_.physics.pose(thing.body);
    const auto fracture = world_.fractures.cut(Original::of(*thing.block, thing.look), cut);
    Wear wear = thing.wear();
    if (fracture->cells.empty() || wear.dents.size() == breaking_tuning.most_dents) {
        return false;
    }
    const Bounds bounds = fracture->bounds_of(fracture->all());
    const Vec3 size = bounds.size();
    const Vec3 way = glm::conjugate(pose.rotation) * glm::normalize(hit.strike.velocity);
    Vec3 point = glm::clamp(pose.inverse() * hit.strike.point, bounds.low, bounds.high);

    // What is broad meets it all along one side, though the physics names only one corner of that.
    const float thickness = glm::dot(size, glm::abs(way));
    const float width = (size.x + size.y + size.z - thickness) / 2;
    const Vec3 to_middle = bounds.centre() - point;
    const float squareness = progress(0.5f, 1, hit.breadth / width);
    point += (to_middle - way * glm::dot(to_middle, way)) * (0.85f * squareness);
    const float depth =
        std::min({breaking_tuning.dent_depth * hit.severity * std::max(thickness, 1.0f),
                  breaking_tuning.deepest_dent * thickness,
                  0.4f * hit.strike.radius.value_or(Level::reach)});
    if (depth <= 0) {
        return false;
    }
    const float radius = glm::mix(0.75f, 1.05f, squareness) * std::min(hit.breadth, width);
    wear.dents.push_back({point, way * depth, std::max(2.2f * depth, radius)});

    Remains remains{shape_of_cells(world_.physics, *fracture, fracture->all(), wear), thing.mass(),
                    thing.loose, pose};
    world_.things.set_wear(hit.thing, std::move(wear));
    world_.things.set_remains(hit.thing, std::move(remains));
    world_.journal.raise({.kind = Event::Kind::dented,
                          .thing = hit.thing,
                          .point = hit.strike.point,
                          .push = hit.strike.velocity,
                          .other = hit.strike.by});
    return true;
}

} // namespace romp
