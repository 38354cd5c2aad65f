// `Mirror`: its tick, and all that it is told but things.
#include "game/sharing/mirror.hpp"

#include "game/goo/goo.hpp"
#include "game/land/land.hpp"
#include "game/land/wilderness.hpp"
#include "game/sharing/packed_drops.hpp"
#include "game/water/waters.hpp"

namespace romp {
namespace {

void insist(bool is_so) {
    if (!is_so) {
        throw Failure({.sentence = "Some of it is out of range."});
    }
}

bool are_valid(const auto& changes) {
    return std::ranges::all_of(
        changes, [](const auto& change) { return !change.second || is_valid(*change.second); });
}

} // namespace

Mirror::Mirror(World& world)
    : world_(world), systems_(world.systems_), prediction_(systems_, tracks_) {
    systems_.physics.pin_all();
    systems_.players.mirror(PlayerId::first, std::nullopt);
}

void Mirror::begin_tick() {
    world_.begin_tick();
    world_.scripts_.begin_mirrored_tick();
    systems_.journal.act_as(PlayerId::none);
    knows_theatre_ = false;
}

void Mirror::supply(const command::Supply& supply) {
    world_.obey(supply);
    for (auto& [id, track] : tracks_) {
        track.stir();
    }
}

void Mirror::apply(const Bulletin& bulletin) {
    clock_offset_ = bulletin.now - bulletin.frame;
    if (std::exchange(era_, bulletin.era) != bulletin.era || bulletin.is_whole) {
        prediction_.start_again(bulletin.frame);
        // Whoever is watching starts again too.
        systems_.editor.mirror(Settings(world_.settings()), world_.editor().starts() + 1);
    }
    if (bulletin.is_whole) {
        systems_.goo->mop_up();
        for (const Player* player : std::vector(std::from_range, systems_.players.all())) {
            systems_.players.mirror(player->id, std::nullopt);
        }
    }
    remove_things(bulletin);
    apply_level(bulletin);
    for (const auto& [key, bytes] : bulletin.facts) {
        apply_fact(key, bytes, bulletin);
    }
    if (systems_.joints.all().size() != joints_.size()) {
        systems_.joints.mirror(joints_);
    }
    for (const ConsoleLine& line : bulletin.console) {
        world_.scripts_.mirror(line);
    }
    events_.append_range(bulletin.events);
}

void Mirror::apply_level(const Bulletin& bulletin) {
    insist(are_valid(bulletin.level.things) && are_valid(bulletin.level.joints) &&
           are_valid(bulletin.level.land.terrains) && are_valid(bulletin.land.terrains) &&
           is_valid(bulletin.level.settings.value_or(Settings{})));
    Reshaping land = bulletin.land;
    if (bulletin.is_whole) {
        Level level;
        Landscape running;
        bulletin.level.apply_to(level);
        reshape(running, land);
        systems_.editor.mirror(LevelChanges::between(world_.level(), level));
        land = difference(systems_.land->now(), running);
    } else if (!bulletin.level.empty()) {
        systems_.editor.mirror(bulletin.level);
    }
    world_.scripts_.read_texts();
    if (!land.empty()) {
        insist(can_reshape(systems_.land->now(), land));
        systems_.land->reshape(land);
        // Things have ridden on it here, but only the host knows how far.
        for (auto& [id, track] : tracks_) {
            track.stir();
        }
    }
}

void Mirror::apply_fact(FactKey key, std::span<const std::byte> bytes, const Bulletin& bulletin) {
    using enum FactKey::Kind;
    const ThingId id{key.id};
    if (bytes.empty() && key.kind != player && key.kind != drops) {
        return;
    }
    switch (key.kind) {
    case files:
        for (const auto& [name, file] : read_fact<Table<ScriptKey, Script>>(bytes)) {
            world_.obey(command::LoadFile{name, file.text});
        }
        return world_.scripts_.read_texts();
    case settings: {
        const auto running = read_fact<Settings>(bytes);
        insist(is_valid(running));
        return systems_.editor.mirror(running, world_.editor().starts());
    }
    case thing:
        return apply_thing(id, read_fact<Thing>(bytes), bulletin);
    case poise:
        return apply_poise(id, read_fact<PoiseFact>(bytes), bulletin.frame);
    case joints:
        joints_ = read_fact<JointSet>(bytes);
        return systems_.joints.mirror(joints_);
    case player:
    case pointing:
        insist(key.id >= 1 && key.id <= most_players);
        if (const auto who = static_cast<PlayerId>(key.id); key.kind == player) {
            apply_player(who, bytes);
        } else {
            systems_.players.seat(who).pointing = read_fact<Pointing>(bytes);
        }
        return;
    case scripts: {
        const auto [score, errors] = read_fact<ScriptsFact>(bytes);
        return world_.scripts_.mirror(score, errors);
    }
    case activity:
        if (auto [watched, seen] = read_fact<ActivityFact>(bytes);
            watched == world_.scripts().watched()) {
            world_.scripts_.mirror(std::move(seen));
        }
        return;
    case actions: {
        auto defined = read_fact<std::vector<ScriptAction>>(bytes);
        insist(defined.size() >= ButtonsState::built_in.size());
        return systems_.buttons.mirror(std::move(defined));
    }
    case sea:
        return systems_.waters->mirror(read_fact<std::optional<Sea>>(bytes));
    case liquids:
        return systems_.goo->mirror(read_fact<GooState>(bytes));
    case drops:
        return systems_.goo->mirror(unpack_drops(bytes, bulletin.now));
    case system:
        return apply_system(key.id, bytes);
    }
}

void Mirror::apply_system(std::size_t index, std::span<const std::byte> bytes) {
    SnapshotReader in(bytes);
    shared_system(systems_, index).load(in);
    knows_theatre_ |= shared_systems.at(index).name == "theatre";
}

void Mirror::apply_player(PlayerId id, std::span<const std::byte> bytes) {
    if (bytes.empty()) {
        return systems_.players.mirror(id, std::nullopt);
    }
    auto fact = read_fact<PlayerFact>(bytes);
    insist(fact.badge.right <= Right::script);
    fact.badge.name = plain_line(fact.badge.name, Badge::longest_name);
    if (systems_.creatures.find(fact.avatar.thing) == nullptr) {
        fact.avatar.thing = ThingId::none;
    }
    if (fact.following && systems_.things.find(fact.following->thing) == nullptr) {
        fact.following.reset();
    }
    systems_.players.mirror(id, fact.badge);
    systems_.editor.mirror(id, fact.steps);
    systems_.buttons.want_stick(id, fact.wants_stick);
    Player& player = systems_.players.seat(id);
    player.bat.mirror(fact.swing);
    player.viewpoint.follow(fact.following);
    if (id == prediction_.me()) {
        prediction_.hear(std::move(fact));
    } else {
        player.avatar.mirror(fact.avatar);
    }
}

void Mirror::place_avatars() {
    for (Player* player : systems_.players.all()) {
        if (AvatarState state = player->avatar.now();
            state.thing != ThingId::none && player->id != prediction_.me()) {
            state.place = systems_.mover.pose(state.thing).position;
            player->avatar.mirror(state);
        }
    }
}

void Mirror::end_tick(Frame frame, std::span<const Command> wishes, WishNumber number,
                      PooledList<Bump> bumps) {
    constexpr Frame between_looks_at_the_ground = 6;
    systems_.journal = Journal(clock_offset_ + frame - 1);
    if (!knows_theatre_) {
        systems_.theatre.tick();
    }
    if (frame % between_looks_at_the_ground == 0) {
        systems_.wilderness->keep_ground();
    }
    prediction_.before_step(frame, wishes, number);
    systems_.breeze.tick();
    systems_.waters->tick();
    guide_things(frame);
    systems_.physics.step();
    follow_things(frame);
    prediction_.after_step(number);
    place_avatars();
    systems_.goo->drift();

    std::erase_if(bumps, [this](const Bump& bump) {
        return std::ranges::any_of(bump.things, [this](ThingId id) {
            return id != ThingId::none && systems_.things.find(id) == nullptr;
        });
    });
    systems_.dynamics.mirror(bumps);
    // Whatever was raised here is only an echo of what the host tells.
    systems_.journal.start_afresh();
    for (const Event& event : std::exchange(events_, {})) {
        systems_.journal.raise(event);
    }
    world_.end_tick();
}

} // namespace romp
