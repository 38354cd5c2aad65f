#include "game/players/permission.hpp"

#include "base/overloaded.hpp"
#include "game/systems.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// Longer than any pause within a drag, and too short to be in anyone's way.
constexpr Tick claim_ticks = ticks_per_second;

/// These come from the program that runs the world, and not from a player.
bool is_housekeeping(const Command& command) {
    using namespace command;
    return is_one_of<As, Join, Leave, Reserve, LoadFile, Remember, Supply, AddMood, Introduce,
                     Stay>(command);
}

/// A screen sends these of its own accord, so there is nobody to tell.
bool is_a_reflex(const Command& command) {
    using namespace command;
    return is_one_of<Carry, Stroll, Steer, Act, SetDown, Fling, PutBack, Abandon>(command);
}

std::vector<ThingId> things_taken(const Systems& world, const Command& command) {
    using Ids = std::vector<ThingId>;
    const Overloaded taken{
        [&](const command::Grab& grab) {
            return world.things.find(grab.thing) == nullptr
                       ? Ids()
                       : world.things.family().with_descendants(
                             joined_to({grab.thing}, world.joints.all()));
        },
        [](const command::Remove& remove) { return Ids{remove.thing}; },
        [](const command::Revise& revise) { return Ids(std::from_range, revise.things.ids()); },
        [](const auto& /*other*/) { return Ids(); }};
    Ids ids = std::visit(taken, command);
    std::ranges::sort(ids);
    return ids;
}

/// Null if nobody else has any of them.
const Player* other_holder(const Systems& world, std::span<const ThingId> ids) {
    const auto is_wanted = [&](ThingId id) { return std::ranges::binary_search(ids, id); };
    for (const Player* other : world.players.all()) {
        if (other->id != world.journal.actor() &&
            (std::ranges::any_of(other->hand.company(), is_wanted) ||
             (other->claim.until > world.journal.now() &&
              std::ranges::any_of(other->claim.things, is_wanted)))) {
            return other;
        }
    }
    return nullptr;
}

} // namespace

Right right_needed(const Command& command) {
    using namespace command;
    if (is_one_of<LookFrom, Point, Chat>(command) || is_housekeeping(command)) {
        return Right::watch;
    }
    const auto* revise = std::get_if<Revise>(&command);
    if (is_one_of<SetScript, Try>(command) || (revise != nullptr && !revise->scripts.empty())) {
        return Right::script;
    }
    return is_one_of<command::Place, Remove, Clear, Undo, Redo, Revise, Sculpt, Abandon, Build,
                     BeginRound, GoOn>(command)
               ? Right::build
               : Right::play;
}

std::string refusal_of(Right needed) {
    return fmt::format("The host hasn't let you {}.",
                       needed == Right::script ? "change scripts"
                                               : right_names.at(std::to_underlying(needed)));
}

bool permit(Systems& world, const Command& command) {
    const PlayerId actor = world.journal.actor();
    if (is_housekeeping(command) || actor == PlayerId::none) {
        return true;
    }
    if (!world.players.is_here(actor)) {
        // A dedicated server speaks from the first seat.
        return actor == PlayerId::first && right_needed(command) >= Right::build;
    }
    Player& player = world.players.seat(actor);
    const auto refuse = [&](std::string why) {
        if (!is_a_reflex(command) && !player.badge.away) {
            world.journal.raise({.kind = Event::Kind::refused, .text = std::move(why)});
        }
        return false;
    };
    const bool goes_on =
        is_one_of<command::BeginRound, command::GoOn>(command) && world.rules.is_over();
    const Right needed = goes_on ? Right::play : right_needed(command);
    // Build and the menus speak as the first player, whoever on their sofa is working them.
    const bool is_for_the_sofa = actor == PlayerId::first && right_needed(command) >= Right::build;
    if (!player.may(needed) || (player.badge.away && !is_for_the_sofa)) {
        return refuse(refusal_of(needed));
    }
    if (world.players.all().size() < 2) {
        return true;
    }
    std::vector<ThingId> taken = things_taken(world, command);
    if (const Player* other = taken.empty() ? nullptr : other_holder(world, taken)) {
        return refuse(other->name() + " has that just now.");
    }
    if (std::holds_alternative<command::Revise>(command)) {
        player.claim = {std::move(taken), world.journal.now() + claim_ticks};
    }
    return true;
}

} // namespace romp
