#include "game/rewind/reel.hpp"

#include "game/goo/goo.hpp"
#include "game/goo/spill.hpp"
#include "game/land/land.hpp"
#include "game/sky/sky.hpp"
#include "game/water/waters.hpp"
#include "game/world.hpp"
#include "terrain/reshaping.hpp"

#include <span>
#include <utility>

namespace romp {
namespace {

template <class List>
std::size_t bytes_in(const List& list) {
    return list.capacity() * sizeof(typename List::value_type);
}

/// Gives the bytes that it took.
template <class Id, class T>
std::size_t film_if_changed(const Table<Id, T>& now, Table<Id, T>& before,
                            std::optional<Table<Id, T>>& filmed) {
    if (now == before) {
        return 0;
    }
    filmed = before = now;
    return now.size() * (sizeof(T) + 4 * sizeof(void*));
}

/// From the last of `frames` in which it changed.
template <class Frame, class T>
T last_filmed(std::span<const Frame> frames, std::optional<T> Frame::* member) {
    for (const Frame& frame : std::views::reverse(frames)) {
        if (const std::optional<T>& filmed = frame.*member) {
            return *filmed;
        }
    }
    return {};
}

} // namespace

void Reel::film(const World& world) {
    Frame frame{.tick = world.now(),
                .score = static_cast<double>(world.score()),
                .sky = world.systems().sky->forecast()};
    for (const Player* player : world.players().in_play()) {
        if (const std::optional<SwingInProgress>& swing = player->bat.swinging()) {
            frame.swings.push_back(*swing);
        }
    }
    bytes_ += film_if_changed(world.systems().joints.all(), set_.joints, frame.joints);
    bytes_ += film_if_changed(world.systems().show.marks(), set_.marks, frame.marks);
    bytes_ += film_if_changed(world.systems().show.sprites(), set_.sprites, frame.sprites);
    if (Water water = world.systems().waters->now(); water != set_.water) {
        bytes_ += bytes_in(water.ponds);
        frame.water = set_.water = std::move(water);
    }
    frame.land = difference(set_.land, world.systems().land->now());
    reshape(set_.land, frame.land);
    bytes_ += frame.land.patches.size() * sizeof(Patch);

    if (frames_.empty() || frames_.back().sky != frame.sky) {
        bytes_ += sizeof(Forecast) + bytes_in(frame.sky->moods);
    }
    set_.moved.clear();
    film_things(world, frame);
    film_liquid(world, frame);
    soft_.film(world.things(), world.physics());
    frame.moved = set_.moved;
    frame.poses.reserve(frame.moved.size());
    for (const Slot slot : frame.moved) {
        frame.poses.push_back(set_.poses[slot]);
    }

    frame.roles.shrink_to_fit();
    bytes_ += sizeof(Frame) + bytes_in(frame.gone) + bytes_in(frame.roles) + bytes_in(frame.moved) +
              bytes_in(frame.poses);
    frames_.push_back(std::move(frame));
}

// Where most things are asleep and none has come or gone, only the others are looked at.
void Reel::film_things(const World& world, Frame& frame) {
    constexpr std::size_t sleepers_to_each_awake = 4;
    const Physics& physics = world.physics();
    const bool are_few_awake =
        sleepers_to_each_awake * physics.awake_count() < world.things().all().size();
    std::optional<PooledList<ThingId>> ids = std::exchange(
        set_.restless, are_few_awake ? std::optional(physics.restless_things()) : std::nullopt);
    const bool is_rearranged =
        std::exchange(set_.rearrangements, physics.rearrangements()) != physics.rearrangements();
    if (frames_.empty() || is_rearranged || frames_.back().tick + 1 != frame.tick) {
        return film_all_things(world, frame);
    }
    if (!world.things().touched().empty()) {
        set_.props.clear();
    }
    if (!ids || !set_.restless) {
        return set_.props.empty() ? film_all_things(world, frame)
                                  : film_untouched_things(world, frame);
    }
    ids->append_range(*set_.restless);
    ids->append_range(world.things().touched());
    // A creature breathes and looks about while its body sleeps.
    ids->append_range(std::views::keys(world.creatures().all()));
    std::ranges::sort(*ids);
    ids->erase(std::ranges::unique(*ids).begin(), ids->end());
    const auto is_filmed = [&](ThingId id) {
        const Thing* thing = world.things().find(id);
        return thing != nullptr && !thing->is_zone();
    };
    if (std::ranges::any_of(*ids,
                            [&](ThingId id) { return is_filmed(id) != set_.cast.contains(id); })) {
        return film_all_things(world, frame);
    }
    for (const ThingId id : *ids | std::views::filter(is_filmed)) {
        film_thing(world, world.things().at(id), set_.cast.at(id), frame);
    }
}

// A tick leaves the things out of the cache, and walking their tree costs more than reading poses.
void Reel::film_untouched_things(const World& world, Frame& frame) {
    for (const auto& [body, slot] : set_.props) {
        film_pose(slot, world.physics().pose(body));
    }
    for (const ThingId id : std::views::keys(world.creatures().all())) {
        film_thing(world, world.things().at(id), set_.cast.at(id), frame);
    }
}

// The things and the cast both run in order of id, so one walk along the two needs no searching.
void Reel::film_all_things(const World& world, Frame& frame) {
    set_.props.clear();
    auto known = set_.cast.begin();
    for (const auto& [id, thing] : world.things().all()) {
        if (thing.is_zone()) {
            continue;
        }
        for (; known != set_.cast.end() && known->first < id; known = set_.cast.erase(known)) {
            frame.gone.push_back(known->first);
        }
        if (known == set_.cast.end() || known->first != id) {
            known = set_.cast.emplace_hint(known, id, Role{.id = id});
        }
        film_thing(world, thing, known->second, frame);
        if (!known->second.state) {
            set_.props.emplace_back(thing.body, known->second.slot);
        }
        ++known;
    }
    for (; known != set_.cast.end(); known = set_.cast.erase(known)) {
        frame.gone.push_back(known->first);
    }
}

void Reel::film_thing(const World& world, const Thing& thing, Role& role, Frame& frame) {
    const Creature* creature = world.creatures().find(role.id);
    std::optional<Creature::State> state;
    if (creature != nullptr) {
        state = creature->state();
    }
    // A thing may have other bones, or none, if its block is defined anew.
    if (const auto slots = static_cast<Slot>(creature != nullptr ? creature->rig->bones.size() : 1);
        role.slots != slots) {
        role.block = nullptr;
        role.slots = slots;
        role.slot = std::exchange(slot_count_, slot_count_ + slots);
        set_.poses.resize(slot_count_);
    }
    // Looks are slow to compare, and none can change without its thing being touched.
    const bool may_look_different = !world.things().touched().empty() || frames_.empty() ||
                                    frames_.back().tick + 1 != frame.tick;
    if (role.block != thing.block || role.born != thing.born || role.state != state ||
        (may_look_different && role.look != thing.look)) {
        role = {role.id,   thing.block, thing.origin.variant, thing.born, thing.look, state,
                role.slot, role.slots};
        frame.roles.push_back(role);
    }

    if (creature == nullptr) {
        film_pose(role.slot, world.physics().pose(thing.body));
        return;
    }
    const BonePoses bones = world.creatures().poses(role.id);
    for (Slot bone = 0; bone < bones.size(); ++bone) {
        film_pose(role.slot + bone, bones[bone]);
    }
}

// Every drop may move in every tick, so they are filmed only now and then.
void Reel::film_liquid(const World& world, Frame& frame) {
    constexpr std::size_t frames_in_a_take = 4;
    if (frames_.size() % frames_in_a_take != 0) {
        frame.spill = frames_.back().spill;
    } else if (const auto drops = world.systems().goo->drops(); !drops.empty()) {
        frame.spill = std::allocate_shared<Spill>(Pooled<Spill>(), drops);
        bytes_ += frame.spill->bytes();
    }
}

// No pose packs to what an empty slot holds, so the first always counts as a move.
void Reel::film_pose(Slot slot, const Pose& pose) {
    if (const PackedPose packed(pose); packed != set_.poses[slot]) {
        set_.poses[slot] = packed;
        set_.moved.push_back(slot);
    }
}

Moment Reel::play(std::size_t frame) const {
    const Frame& last = frames_.at(frame);
    std::map<ThingId, const Role*> cast;
    std::vector<PackedPose> poses(slot_count_);
    const std::span<const Frame> so_far = std::span(frames_).first(frame + 1);
    for (const Frame& each : so_far) {
        for (const ThingId id : each.gone) {
            cast.erase(id);
        }
        for (const Role& role : each.roles) {
            cast[role.id] = &role;
        }
        for (std::size_t index = 0; index < each.moved.size(); ++index) {
            poses[each.moved[index]] = each.poses[index];
        }
    }

    Moment moment{.tick = last.tick,
                  .score = last.score,
                  .soft = soft_.play(frame),
                  .joints = last_filmed(so_far, &Frame::joints),
                  .swings = {std::from_range, last.swings},
                  .marks = last_filmed(so_far, &Frame::marks),
                  .sprites = last_filmed(so_far, &Frame::sprites),
                  .sky = last.sky,
                  .spill = last.spill,
                  .water = last_filmed(so_far, &Frame::water)};
    for (const Frame& each : so_far) {
        reshape(moment.land, each.land);
    }
    moment.things.reserve(cast.size());
    for (const auto& [id, role] : cast) {
        Moment::Sight sight{.id = id,
                            .block = role->block,
                            .variant = role->variant,
                            .born = role->born,
                            .look = role->look,
                            .pose = poses[role->slot].unpacked()};
        if (role->state) {
            sight.state = *role->state;
            BonePoses& bones = sight.bones.emplace(role->slots);
            for (Slot bone = 0; bone < bones.size(); ++bone) {
                bones[bone] = poses[role->slot + bone].unpacked();
            }
        }
        moment.things.push_back(std::move(sight));
    }
    return moment;
}

} // namespace romp
