#include "game/world.hpp"

#include "base/profiling/zone.hpp"
#include "game/land/wilderness.hpp"
#include "game/players/permission.hpp"

namespace romp {

World::World(const Blocks& blocks, Level level, const PhysicsOptions& options)
    : library_(blocks), systems_(library_.blocks(), options), scripts_(systems_, library_),
      in_tick_order_(systems_.before_scripts) {
    in_tick_order_.push_back({"scripts", &scripts_});
    in_tick_order_.append_range(systems_.after_scripts);
    library_.define_blocks(level.scripts);
    systems_.editor.open(std::move(level));
    systems_.journal.act_as(PlayerId::first);
}

World::~World() = default;

void World::tick(std::span<const Command> commands) {
    const Zone whole("tick");
    begin_tick();
    if (systems_.rules.now().must_restart) {
        const OnBehalf nobodys(systems_.journal, PlayerId::none);
        obey(systems_.rules.again());
    }
    for (const Command& command : commands) {
        obey(command);
    }
    systems_.journal.act_as(PlayerId::none);
    if (systems_.editor.is_building()) {
        scripts_.rest();
        systems_.wilderness->tick();
        systems_.physics.tidy();
    } else {
        for (const auto& [name, system] : in_tick_order_) {
            const Zone zone(name);
            system->tick();
        }
    }
    end_tick();
}

void World::end_tick() {
    retold_.reset();
    systems_.journal.act_as(PlayerId::first);
    systems_.journal.end_tick();
    has_ticked_ = true;
}

void World::obey(const Command& command) {
    if (!is_valid(command) || !permit(systems_, command)) {
        return;
    }
    begin_tick();
    if (const auto* build = std::get_if<command::Build>(&command)) {
        start_afresh(build->on);
    } else if (const auto* round = std::get_if<command::BeginRound>(&command)) {
        // Someone who may only play can have another go, but not on terms of their own.
        const PlayerId actor = systems_.journal.actor();
        const command::BeginRound terms =
            players().is_here(actor) && !player(actor).may(Right::build) ? systems_.rules.again()
                                                                         : *round;
        const OnBehalf nobodys(systems_.journal, PlayerId::none);
        // A level that has only just opened is as fresh as it could be, unless some of its things
        // had to wait for their blocks' files.
        if (now() > 0 || things().all().size() < level().things.size() ||
            systems_.editor.is_building() || systems_.rules.is_on()) {
            start_afresh(false);
        }
        systems_.rules.begin(terms);
    } else if (const auto* supply = std::get_if<command::Supply>(&command)) {
        library_.supply(supply->block);
        systems_.family.bind(systems_.things.take_up_assets());
    }
    systems_.obey(command);
    scripts_.obey(command);
}

void World::begin_tick() {
    if (std::exchange(has_ticked_, false)) {
        systems_.things.clear_touched();
    }
}

void World::start_afresh(bool building) {
    const OnBehalf nobodys(systems_.journal, PlayerId::none);
    scripts_.shut_down();
    systems_.journal.start_afresh();
    for (const auto& [name, system] : in_tick_order_) {
        system->start_afresh();
    }
    systems_.editor.reopen(building);
}

void World::shut_down(std::span<const Command> unsent) {
    scripts_.shut_down();
    for (const Command& command : unsent) {
        const bool is_edit = std::holds_alternative<command::SetScript>(command) ||
                             std::holds_alternative<command::Revise>(command);
        if (is_edit && is_valid(command)) {
            systems_.obey(command);
        }
    }
}

Bytes World::snapshot(Bytes room) const {
    return save(SnapshotWriter(SnapshotWriter::Purpose::restoring, std::move(room)));
}

std::uint64_t World::hash() const {
    return hash_of(save(SnapshotWriter(SnapshotWriter::Purpose::hashing)));
}

PooledList<World::PartHash> World::hashes() const {
    PooledList<PartHash> parts;
    const auto add = [&](std::string_view name, const auto& part) {
        SnapshotWriter out(SnapshotWriter::Purpose::hashing);
        out.write(part);
        parts.push_back({name, hash_of(out.bytes())});
    };
    add("library", library_);
    for (const auto& [name, system] : in_tick_order_) {
        add(name, *system);
    }
    add("events", systems_.journal);
    return parts;
}

Bytes World::save(SnapshotWriter out) const {
    out.write(systems_.journal);
    out.write(library_);
    for (const auto& [name, system] : in_tick_order_) {
        system->save(out);
    }
    return std::move(out).bytes();
}

void World::restore(std::span<const std::byte> snapshot) {
    SnapshotReader in(snapshot);
    in.read(systems_.journal);
    in.read(library_);
    systems_.journal.act_as(PlayerId::first);
    for (const auto& [name, system] : in_tick_order_) {
        system->load(in);
    }
}

} // namespace romp
