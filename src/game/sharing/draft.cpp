#include "game/sharing/draft.hpp"

#include "game/players/permission.hpp"
#include "game/sky/sky.hpp"
#include "world/level_changes.hpp"

namespace romp {
namespace {

bool is_about_players(const Event& event) {
    using enum Event::Kind;
    return event.kind == joined || event.kind == parted || event.kind == chatted ||
           event.kind == refused;
}

} // namespace

bool keeps_to(const command::Revise& revise, const Level& level, std::span<const Allotment> ids) {
    const auto all_known = [&](const auto& changes, const auto& entries, auto range) {
        return std::ranges::all_of(changes, [&](const auto& change) {
            return !change.second || entries.contains(change.first) ||
                   std::ranges::any_of(ids, [&](const Allotment& each) {
                       return (each.*range).holds(std::to_underlying(change.first));
                   });
        });
    };
    return all_known(revise.things, level.things, &Allotment::things) &&
           all_known(revise.joints, level.joints, &Allotment::joints);
}

void Draft::open(const World& real) {
    SnapshotWriter moods;
    real.systems().sky->save(moods);
    SnapshotReader in(moods.bytes());
    world_.systems_.sky->load(in);

    for (const Block& block : real.library().shelf().all()) {
        if (!block.asset.empty()) {
            world_.library_.supply(real.library().shelf().share(block.id, block.asset));
        }
    }
    world_.start_afresh(true);
    catch_up(real);
    copy_players(real);
}

Allotment Draft::ids_left() const {
    return {{std::to_underlying(world_.things().next_id()), ids_.things.end},
            {std::to_underlying(world_.systems().joints.next_id()), ids_.joints.end}};
}

void Draft::allot(const Allotment& ids) {
    if (ids != ids_left()) {
        ids_ = ids;
        world_.systems_.things.allot(ids.things);
        world_.systems_.joints.allot(ids.joints);
    }
}

bool Draft::obey(const Command& command, const Player& me) {
    using namespace command;
    if (const auto* revise = std::get_if<Revise>(&command);
        revise != nullptr && !keeps_to(*revise, world_.level(), std::span(&ids_, 1))) {
        world_.systems_.journal.raise({.kind = Event::Kind::refused,
                                       .text = "That is too much to add at once to a shared level.",
                                       .player = me.id});
        return false;
    }
    if (is_one_of<Revise, Sculpt, Abandon, SetScript>(command)) {
        if (me.may(right_needed(command))) {
            obey_unasked(command);
        }
        return true;
    }
    if (is_one_of<LookFrom, Supply, AddMood>(command)) {
        obey_unasked(command);
        return true;
    }
    // The rest of play is for trying things out, which nobody else sees.
    if (std::holds_alternative<Build>(command) || right_needed(command) == Right::play) {
        obey_unasked(command);
        return false;
    }
    return true;
}

void Draft::obey_unasked(const Command& command) {
    const OnBehalf nobodys(world_.systems_.journal, PlayerId::none);
    world_.obey(command);
}

void Draft::tick(const World& real, bool has_answered) {
    world_.begin_tick();
    if (has_answered && revisions_ != revisions(real)) {
        catch_up(real);
    }
    copy_players(real);
    for (const Event& event : real.events() | std::views::filter(is_about_players)) {
        const OnBehalf theirs(world_.systems_.journal, event.player);
        world_.systems_.journal.raise(event);
    }
    world_.tick();
}

Draft::Revisions Draft::revisions(const World& real) const {
    return {real.editor().revision(), real.scripts().revision(), world_.editor().revision()};
}

void Draft::catch_up(const World& real) {
    for (const auto& [key, file] : real.library().files()) {
        if (const Script* own = world_.library_.files().find(key); own == nullptr || *own != file) {
            obey_unasked(command::LoadFile{key, file.text});
        }
    }
    world_.systems_.editor.catch_up(LevelChanges::between(world_.level(), real.level()));
    world_.scripts_.read_texts();
    world_.systems_.editor.bring_in_latecomers();
    revisions_ = revisions(real);
}

void Draft::copy_players(const World& real) {
    Players& players = world_.systems_.players;
    for (const Player* gone : std::vector(std::from_range, players.all())) {
        if (!real.players().is_here(gone->id)) {
            players.mirror(gone->id, std::nullopt);
        }
    }
    for (const Player* player : real.players().all()) {
        players.mirror(player->id, player->badge);
        players.seat(player->id).pointing = player->pointing;
        world_.systems_.editor.mirror(player->id, real.editor().steps(player->id));
    }
}

} // namespace romp
