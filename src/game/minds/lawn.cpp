#include "game/minds/lawn.hpp"

#include "assets/toys/garden.hpp"
#include "game/editor.hpp"
#include "game/players/players.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float person_radius = 0.3f;
    float eye_height = 0.85f; ///< Of its height.
    float loyalty = 3; ///< Someone else must be this much nearer to take a companion's place.
    float fence_margin = 0.7f;
} lawn_tuning;

Figure figure_of_creature(const Surroundings& world, const State& state, ThingId id,
                          const Creature& creature) {
    const Thing& thing = world.things.at(id);
    const Rig& rig = *creature.rig;
    const Minded* minded = state.minds.find(id);
    const Species& species = state.species[state.species_of(minded, *thing.block)];
    const BodyId body = creature.ragdoll ? world.creatures.main_body(id) : thing.body;
    const float width =
        rig.upright ? lawn_tuning.person_radius
                    : std::max(rig.bones[Rig::chest].radius, std::abs(rig.legs.front().home.x));
    const float half_width = std::max(width, species.radius);
    return {.id = id,
            .position = world.physics.pose(body).position,
            .velocity = world.physics.velocity(body).linear,
            .forward = turn_by_yaw(creature.yaw) * z_axis,
            .half_width = half_width,
            .half_length = std::max(half_width, rig.bones[rig.head].tip.z),
            .height = rig.height,
            .species = kind_of(species.id),
            .block = kind_of(thing.block->id),
            .team = minded != nullptr ? minded->mind.team : 0,
            .is_player = world.players.is_a_walker(id)};
}

} // namespace

Lawn::Lawn(const Surroundings& surroundings, const State& state) : world(surroundings) {
    PooledList<Figure> figures;
    PooledList<ThingId> people;
    figures.reserve(world.creatures.all().size());
    for (const auto& [id, creature] : world.creatures.all()) {
        // A passenger is only part of what carries them.
        if (creature.perch && !state.minds.contains(id) && !world.players.is_a_walker(id)) {
            continue;
        }
        figures.push_back(figure_of_creature(world, state, id, creature));
        if (creature.rig->upright && !creature.ragdoll) {
            people.push_back(id);
        }
    }
    crowd_.assign(std::move(figures));
    for (const ThingId id : people) {
        people_.push_back(crowd_.find(id));
    }
}

std::optional<Figure> Lawn::figure_of(ThingId id) const {
    if (const Figure* creature = crowd_.find(id)) {
        return *creature;
    }
    const Thing* thing = world.things.find(id);
    if (thing == nullptr) {
        return std::nullopt;
    }
    const Bounds bounds = world.mover.bounds(id);
    return Figure{.id = id,
                  .position = bounds.bottom_centre(),
                  .velocity = world.mover.velocity(id),
                  .half_width = bounds.size().x / 2,
                  .half_length = bounds.size().z / 2,
                  .height = bounds.size().y,
                  .block = kind_of(thing->block->id)};
}

Figure Lawn::player(const Figure& self) const {
    const auto figure = [this](const Player* each) {
        return figure_of(each->avatar.thing())
            .value_or(Figure{.position = each->viewpoint.target()});
    };
    return std::ranges::min(std::views::transform(world.players.in_play(), figure), {},
                            [&](const Figure& each) {
                                return std::pair(!each.is_player, self.distance_to(each.position));
                            });
}

Figure Lawn::companion_for(const Figure& self, ThingId with) const {
    const auto remoteness = [&](const Figure* person) {
        return person->id == self.id ? std::numeric_limits<float>::max()
                                     : self.distance_to(person->position) -
                                           (person->id == with ? lawn_tuning.loyalty : 0);
    };
    const auto nearest = std::ranges::min_element(people_, {}, remoteness);
    const Figure playing = player(self);
    return playing.is_player || nearest == people_.end() || (*nearest)->id == self.id ? playing
                                                                                      : **nearest;
}

std::optional<float> Lawn::fence_round(Vec3 home) const {
    const bool is_penned =
        world.editor.settings().grounds.garden && glm::length(flat(home)) < open_lawn_metres + 0.5f;
    return is_penned ? std::optional(open_lawn_metres - lawn_tuning.fence_margin) : std::nullopt;
}

bool Lawn::is_unhidden(const Figure& self, const Figure& other) const {
    const Vec3 eyes = self.position + y_axis * (lawn_tuning.eye_height * self.height);
    const Vec3 line = other.position + y_axis * (lawn_tuning.eye_height * other.height) - eyes;
    Ignored ignored(other.id);
    ignored.all_that_is_loose = true;
    return !world.physics.cast_ray({eyes, normalized_or(line, y_axis)}, glm::length(line), ignored);
}

} // namespace romp::minds
