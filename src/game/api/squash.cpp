// Soft things.
#include "game/api/topics.hpp"

namespace romp {
namespace {

/// Working out a shape's springs costs as much as making this many bodies.
constexpr std::size_t weaving_cost = 10 * making_cost;

bool set_squishy(Runtime& game, ThingId thing, std::optional<bool> squishy) {
    charge(weaving_cost);
    return game.systems.set_squishy(thing, squishy.value_or(true));
}

bool is_squishy(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && found->is_soft();
}

} // namespace

void register_squash(Registry& api) {
    api.topic("Squash");
    api.action<set_squishy>("play.setSquishy", "make squishy",
                            "Makes a prop of up to 3 m soft, or with false, hard. It gives false "
                            "for a creature, a trigger, cloth, and what is bigger or damaged.",
                            {{"thing"}, {"squishy", "true"}}, {"ok"});
    api.value<is_squishy>("play.isSquishy", "is squishy",
                          "Whether a thing is soft: squishy, or made with cloth.", {{"thing"}},
                          {"squishy"});
}

} // namespace romp
