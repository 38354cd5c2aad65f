#include "screens/matter/foresight.hpp"

namespace romp {
namespace {

/// At one go. It is no more than the world would keep.
constexpr std::size_t most_foreseen = 300;

} // namespace

void Foresight::follow(const World& world) {
    errands_.deliver();
    if (world.editor().is_building()) {
        return;
    }
    if (starts_ != world.editor().starts()) {
        starts_ = world.editor().starts();
        asked_.clear();
        for (const auto& [id, thing] : world.things().all()) {
            prepare(world, id);
        }
    }
    if (asked_.size() >= most_foreseen && errands_.pending() == 0 &&
        !world.things().touched().empty()) {
        asked_.clear();
    }
    for (const ThingId id : world.things().touched()) {
        prepare(world, id);
    }
}

void Foresight::prepare(const World& world, ThingId id) {
    const Stuffs& stuffs = world.systems().stuffs;
    const std::optional<Stuffs::MakeUp> make_up =
        asked_.size() < most_foreseen ? stuffs.of(id) : std::nullopt;
    if (!make_up || world.things().at(id).look.wear) {
        return;
    }
    const Thing& thing = world.things().at(id);
    const Original original = Original::of(*thing.block, thing.look);
    const Cut cut = stuffs.cut_for(id, *make_up);
    if (asked_.insert(Fractures::key_of(original, cut)).second) {
        errands_.send(
            [fractures = world.systems().fractures, original, cut](const std::stop_token&) {
                // Radial cracks start from where it is hit, which nobody knows yet.
                if (cut.pattern == Breakable::Pattern::radial ||
                    cut.pattern == Breakable::Pattern::none) {
                    fractures->whole(original);
                } else {
                    fractures->cut(original, cut);
                }
                return Errands::Delivery([] {});
            });
    }
}

} // namespace romp
