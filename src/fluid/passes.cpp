#include "fluid/passes.hpp"

#include "base/ids.hpp"
#include "matter/heat.hpp"
#include "physics/physics.hpp"

namespace romp::fluid {
namespace {

constexpr float substep_seconds = tick_seconds / substeps;

constexpr struct {
    /// The kernel's sum for a drop in a settled liquid with one drop in each `drop_volume`.
    float rest_crowding = 2.13f;
    /// How much of a drop's crowding is undone in a substep. Much more would ring.
    float stiffness = 2.4f;
    /// Drops that were made on top of each other part no harder than this.
    float most_crowding = 0.2f;
    /// How far short of its rest a drop may pull on its neighbours: for water, and the thickest.
    Vec2 cohesion{0.0008f, 0.004f};
    /// The share of its speed that a drop loses in a tick to its neighbours,
    Vec2 viscosity{0.06f, 1};
    /// and in a substep to a wall.
    Vec2 grip{0.001f, 0.35f};
    /// A drop with few neighbours is all surface, and clings.
    float lone_grip = 0.06f;
    Vec2 lone_between{8, 3};
    /// The share of the difference in heat that passes to all of its neighbours in a second.
    float conduction = 20;
    float easing_out_speed = 1.5f;      ///< Of a wall that it was made inside.
    float touches_at = 0.62f * spacing; ///< From its middle to a wall.
    float longest_hold = 20;
} liquid_tuning;

constexpr float no_hold = 1000;
constexpr Record far_away{{1e8f, 1e8f, 1e8f}, no_hold};
constexpr Batches::Plane no_plane{{{}, -1e3f}, {}};

Triple<float> triple_of(Vec3 v) {
    return {v.x, v.y, v.z};
}

/// 1 at no distance, and 0 from `reach` on.
template <class F>
F nearness(F metres) {
    return at_least(1 - metres * (1 / reach), F{});
}

/// Wendland's C2 kernel. Its slope needs no division, and drops don't pair up under it.
template <class F>
F crowding_by_drop(F near) {
    return near * near * (near * near) * (5 - 4 * near);
}

/// The same summed over a layer of drops, such as would be just behind a wall.
template <class F>
F crowding_by_wall(F clearance) {
    const F near = at_most(nearness(clearance + spacing), all<F>(1 - spacing / reach));
    const F far = 1 - near;
    constexpr float layer = pi / 7 * (reach / spacing) * (reach / spacing);
    return layer * near * near * (near * near) * near * (1 + far * (5 + 8 * far));
}

template <class F>
[[gnu::always_inline]] inline Quad<F> of_neighbour(const Record* records, const Neighbours* lists,
                                                   std::size_t which) {
    return gather<F>(
        [=](std::size_t lane) -> const Record& { return records[lists[lane].places[which]]; });
}

template <class F>
struct Planes {
    Planes(const Batches::Plane* first, int substep)
        : side(gather<F>([=](std::size_t lane) -> const Record& { return first[lane].side; })),
          motion(gather<F>([=](std::size_t lane) -> const Record& { return first[lane].motion; })),
          moved(side.xyz.dot(motion.xyz) * (static_cast<float>(substep + 1) * substep_seconds)) {}

    F clearance(const Triple<F>& place) const { return side.xyz.dot(place) - side.w - moved; }

    Quad<F> side;
    Quad<F> motion;
    F moved;
};

template <class F>
void fall(Quad<F>& place, Quad<F>& motion, F mobility) {
    motion.xyz.y -= mobility * (gravity * substep_seconds);
    place.xyz = place.xyz + motion.xyz * all<F>(substep_seconds);
}

Record manner_of(const Drop& drop, const Liquid& liquid) {
    // It thickens over the last third of its way to setting.
    const float chill =
        liquid.sets_below == Liquid::never_sets
            ? 0
            : progress(liquid.sets_below + (liquid.sets_below - heat_tuning.air) / 3,
                       liquid.sets_below, drop.temperature);
    const float thickness = glm::mix(liquid.thickness, 1.0f, chill);
    const auto by_thickness = [&](Vec2 range) {
        return glm::mix(range.x, range.y, thickness * thickness);
    };
    const float lone =
        progress(liquid_tuning.lone_between.x, liquid_tuning.lone_between.y, drop.neighbours);
    return {{by_thickness(liquid_tuning.viscosity),
             by_thickness(liquid_tuning.grip) + lone * liquid_tuning.lone_grip,
             by_thickness(liquid_tuning.cohesion)},
            drop.has_set() ? 0.0f : 1.0f};
}

Batches::Plane plane_of(const Wall& wall, Vec3 position) {
    const Vec3 normal = wall.gap.normal;
    const float clearance =
        wall.gap.metres - spacing / 2 + glm::dot(normal, wall.velocity) * tick_seconds;
    const float easing =
        std::clamp(-clearance / tick_seconds, 0.0f, liquid_tuning.easing_out_speed);
    return {{triple_of(normal), glm::dot(normal, position) - std::max(clearance, 0.0f)},
            {triple_of(wall.velocity + normal * easing)}};
}

/// Gives how many walls it has.
std::size_t take_in(const Work& work, std::size_t place, Walls& walls) {
    Batches& batches = work.batches;
    std::size_t count = 0;
    if (place < work.before.size()) {
        const std::size_t index = work.grid.order()[place];
        const Drop& drop = work.before[index];
        work.after[place] = drop;
        Record at{triple_of(drop.position), drop.has_set() ? drop.hold : no_hold};
        Record motion{triple_of(drop.velocity), drop.temperature};
        batches.manners[place] = manner_of(drop, work.liquids[drop.liquid]);
        fall(at, motion, batches.manners[place].w);
        batches.places[place] = at;
        batches.motions[place] = motion;
        count = work.banks.find(index, drop, walls);
    } else {
        batches.places[place] = batches.motions[place] = batches.manners[place] = {};
    }
    for (std::size_t slot = 0; slot < most_walls; ++slot) {
        batches.bodies[place][slot] = slot < count ? walls[slot].body : BodyId::none;
        if (slot < count) {
            batches.planes[slot][place] = plane_of(walls[slot], work.after[place].position);
        }
    }
    return count;
}

/// `shared` is its new velocity, and the heat that it has been given.
void put_back(const Work& work, std::size_t place, const Record& shared, float hold) {
    Drop& drop = work.after[place];
    const Liquid& liquid = work.liquids[drop.liquid];
    const Triple<float> at = work.batches.places[place].xyz;
    drop.position = {at.x, at.y, at.z};
    drop.neighbours = work.batches.neighbours[place].count;
    drop.temperature += shared.w / liquid.holds_heat +
                        (heat_tuning.air - drop.temperature) * liquid.cooling * tick_seconds;

    const bool sets = drop.temperature < liquid.sets_below && hold <= liquid_tuning.longest_hold;
    drop.hold = sets ? static_cast<std::uint16_t>(hold) : 0;
    drop.velocity = sets ? Vec3() : Vec3(shared.xyz.x, shared.xyz.y, shared.xyz.z);
    if (glm::dot(drop.velocity, drop.velocity) > top_speed * top_speed) {
        drop.velocity = limit_length(drop.velocity, top_speed);
    }
}

} // namespace

void Batches::resize(std::size_t drops) {
    const std::size_t whole = (drops + lanes_in<Eight> - 1) / lanes_in<Eight> * lanes_in<Eight>;
    for (std::vector<Record>* records : {&places, &pressed, &motions, &manners}) {
        records->resize(whole + 1);
        records->back() = far_away;
    }
    for (std::vector<Plane>& slot : planes) {
        slot.resize(whole);
    }
    neighbours.resize(whole);
    bodies.resize(whole);
    counts.resize(whole);
}

template <class F>
void Passes<F>::begin(const Work& work, std::size_t first) {
    Batches& batches = work.batches;
    std::size_t most_neighbours = 0;
    std::size_t walls = 0;
    Walls scratch;
    for (std::size_t place = first; place < first + lanes_in<F>; ++place) {
        walls = std::max(walls, take_in(work, place, scratch));
        Neighbours& found = batches.neighbours[place];
        found.count = 0;
        if (place < work.before.size()) {
            work.grid.find<F>(place, found);
        }
        most_neighbours = std::max<std::size_t>(most_neighbours, found.count);
    }
    for (Neighbours& found : std::span(batches.neighbours).subspan(first, lanes_in<F>)) {
        for (std::size_t which = found.count; which < most_neighbours; which += lanes_in<Eight>) {
            std::fill_n(&found.places[which], lanes_in<Eight>, batches.nobody());
        }
    }
    for (std::size_t slot = 0; slot < walls; ++slot) {
        for (std::size_t place = first; place < first + lanes_in<F>; ++place) {
            if (batches.bodies[place][slot] == BodyId::none) {
                batches.planes[slot][place] = no_plane;
            }
        }
    }
    batches.counts[first] = {static_cast<std::uint8_t>(most_neighbours),
                             static_cast<std::uint8_t>(walls)};
}

template <class F>
void Passes<F>::weigh(const Work& work, std::size_t first, int substep) {
    Batches& batches = work.batches;
    const Batches::Counts counts = batches.counts[first];
    const Record* places = batches.places.data();
    const Neighbours* lists = &batches.neighbours[first];
    const Triple<F> here = load<F>(places + first).xyz;

    F crowding{};
    for (std::size_t which = 0; which < counts.neighbours; ++which) {
        const Triple<F> gap = here - of_neighbour<F>(places, lists, which).xyz;
        crowding += crowding_by_drop(nearness(root(gap.dot(gap))));
    }
    for (std::size_t slot = 0; slot < counts.walls; ++slot) {
        const Planes<F> wall(&batches.planes[slot][first], substep);
        crowding += crowding_by_wall(wall.clearance(here));
    }
    const F cohesion = load<F>(&batches.manners[first]).xyz.z;
    const F excess = at_most(at_least(crowding * (1 / liquid_tuning.rest_crowding) - 1, -cohesion),
                             all<F>(liquid_tuning.most_crowding));
    store(&batches.pressed[first], Quad<F>{here, excess});
}

template <class F>
void Passes<F>::spread(const Work& work, std::size_t first, int substep) {
    Batches& batches = work.batches;
    const Batches::Counts counts = batches.counts[first];
    const Record* pressed = batches.pressed.data();
    const Neighbours* lists = &batches.neighbours[first];
    const Quad<F> own = load<F>(pressed + first);

    Triple<F> shove;
    for (std::size_t which = 0; which < counts.neighbours; ++which) {
        const Quad<F> other = of_neighbour<F>(pressed, lists, which);
        const Triple<F> gap = own.xyz - other.xyz;
        const F near = nearness(root(gap.dot(gap)));
        shove = shove + gap * (near * near * near * (own.w + other.w));
    }

    const Quad<F> manner = load<F>(&batches.manners[first]);
    Quad<F> place = load<F>(&batches.places[first]);
    Quad<F> motion = load<F>(&batches.motions[first]);
    shove = shove * (manner.w * liquid_tuning.stiffness);
    place.xyz = place.xyz + shove;
    motion.xyz = motion.xyz + shove * all<F>(1 / substep_seconds);

    for (std::size_t slot = 0; slot < counts.walls; ++slot) {
        Batches::Plane* planes = &batches.planes[slot][first];
        const Planes<F> wall(planes, substep);
        const F clearance = wall.clearance(place.xyz);
        const F depth = at_least(-clearance, F{});
        const F kick = depth * (1 / substep_seconds);
        const Triple<F> slip = motion.xyz - wall.motion.xyz;
        const Triple<F> along = slip - wall.side.xyz * slip.dot(wall.side.xyz);
        const F grip = clearance < liquid_tuning.touches_at - spacing / 2 ? manner.xyz.y : F{};
        place.xyz = place.xyz + wall.side.xyz * depth;
        motion.xyz = motion.xyz + (wall.side.xyz * kick - along * grip) * manner.w;
        for (std::size_t lane = 0; lane < lanes_in<F>; ++lane) {
            planes[lane].motion.w += lane_of(kick, lane);
        }
    }
    if (substep + 1 < substeps) {
        fall(place, motion, manner.w);
    }
    store(&batches.places[first], place);
    store(&batches.motions[first], motion);
}

template <class F>
void Passes<F>::finish(const Work& work, std::size_t first) {
    const Batches& batches = work.batches;
    const Batches::Counts counts = batches.counts[first];
    const Record* places = batches.places.data();
    const Record* motions = batches.motions.data();
    const Neighbours* lists = &batches.neighbours[first];
    const Triple<F> here = load<F>(places + first).xyz;
    const Quad<F> motion = load<F>(motions + first);

    Quad<F> lead;
    F weights = all<F>(1e-6f);
    F hold = all<F>(no_hold);
    for (std::size_t which = 0; which < counts.neighbours; ++which) {
        const Quad<F> place = of_neighbour<F>(places, lists, which);
        const Quad<F> other = of_neighbour<F>(motions, lists, which);
        const Triple<F> gap = here - place.xyz;
        const F weight = at_least(1 - gap.dot(gap) * (1 / (reach * reach)), F{});
        lead.xyz = lead.xyz + (other.xyz - motion.xyz) * weight;
        lead.w += (other.w - motion.w) * weight;
        weights += weight;
        hold = at_most(hold, place.w);
    }
    for (std::size_t slot = 0; slot < counts.walls; ++slot) {
        const Planes<F> wall(&batches.planes[slot][first], substeps - 1);
        hold = wall.clearance(here) < liquid_tuning.touches_at - spacing / 2 ? F{} : hold;
    }

    // The weights of a drop's neighbours come to this, deep in a liquid.
    constexpr float all_weights = 11;
    const F viscosity = load<F>(&batches.manners[first]).xyz.x;
    std::array<Record, lanes_in<F>> shared;
    store(shared.data(), Quad<F>{motion.xyz + lead.xyz * (viscosity / weights),
                                 lead.w * (liquid_tuning.conduction * tick_seconds / all_weights)});
    for (std::size_t lane = 0; lane < lanes_in<F> && first + lane < work.after.size(); ++lane) {
        put_back(work, first + lane, shared[lane], lane_of(hold, lane) + 1);
    }
}

template struct Passes<float>;
template struct Passes<Eight>;

} // namespace romp::fluid
