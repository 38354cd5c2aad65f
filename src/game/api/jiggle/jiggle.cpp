// Ears, tails, hair and bellies that swing, and props that wobble.
#include "assets/jiggle/chain_names.hpp"
#include "assets/jiggle/imported_chains.hpp"
#include "base/text.hpp"
#include "game/api/topics.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// Finding a model's chains looks at every vertex.
constexpr std::size_t rigging_cost = 10 * making_cost;

/// Null for a stale id, a zone or a piece.
const Thing* jiggleable(const Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && !found->is_zone() && !found->is_piece() ? found : nullptr;
}

void give_jiggle(Runtime& game, ThingId thing, std::optional<Jiggle> jiggle) {
    game.systems.things.set_jiggle(thing, std::move(jiggle));
    game.systems.editor.note(thing, Editor::Deed::jiggled);
}

float within(const Field& field, std::optional<float> asked, float otherwise) {
    return asked ? std::clamp(*asked, field.low, field.high) : otherwise;
}

std::vector<std::string> chain_starts_of(const Thing* thing) {
    if (thing == nullptr || !thing->block->imported || !thing->block->imported->rigging) {
        return {};
    }
    charge(rigging_cost);
    return chain_starts(*thing->block->imported->rigging);
}

bool set_jiggle(Runtime& game, ThingId thing, std::optional<float> amount,
                std::optional<float> stiffness, std::optional<float> damping,
                std::optional<float> limit) {
    const Thing* found = jiggleable(game, thing);
    if (found == nullptr) {
        return false;
    }
    Jiggle jiggle = found->origin.jiggle.value_or(Jiggle{});
    jiggle.amount = within(Jiggle::amount_field, amount, jiggle.amount);
    jiggle.stiffness = within(Jiggle::stiffness_field, stiffness, jiggle.stiffness);
    jiggle.damping = within(Jiggle::damping_field, damping, jiggle.damping);
    if (limit) {
        jiggle.limit = within(Jiggle::limit_field, limit, Jiggle::limit_field.high);
    }
    give_jiggle(game, thing, std::move(jiggle));
    return true;
}

bool add_chain(Runtime& game, ThingId thing, std::string_view bone) {
    const Thing* found = jiggleable(game, thing);
    const std::vector<std::string> names = chain_starts_of(found);
    // A script goes on working while a pack is missing, but a slip in a name is pointed out.
    if (found == nullptr || names.empty()) {
        return false;
    }
    const std::string wanted = lower_case(bone);
    if (std::ranges::none_of(names,
                             [&](const std::string& name) { return lower_case(name) == wanted; })) {
        refuse(fmt::format("There is no bone called {}. There are: {}.", in_quotes(bone),
                           listed(std::vector<std::string_view>(names.begin(), names.end()))));
    }
    Jiggle jiggle = found->origin.jiggle.value_or(Jiggle{});
    jiggle.bones = list_with(jiggle.bones, bone, true);
    if (jiggle.bones.size() > Level::longest_text) {
        return false;
    }
    give_jiggle(game, thing, std::move(jiggle));
    return true;
}

bool reset_jiggle(Runtime& game, ThingId thing) {
    const bool can = jiggleable(game, thing) != nullptr;
    if (can) {
        give_jiggle(game, thing, std::nullopt);
    }
    return can;
}

bool shake_jiggle(Runtime& game, ThingId thing) {
    const bool can = jiggleable(game, thing) != nullptr;
    if (can) {
        game.systems.things.shake(thing);
    }
    return can;
}

std::optional<float> jiggle_amount(Runtime& game, ThingId thing) {
    const Thing* found = jiggleable(game, thing);
    if (found == nullptr) {
        return std::nullopt;
    }
    return found->origin.jiggle.transform([](const Jiggle& jiggle) { return jiggle.amount; });
}

Datum jiggle_bones(Runtime& game, ThingId thing) {
    const std::vector<std::string> names = chain_starts_of(jiggleable(game, thing));
    return list_of_names(std::vector<std::string_view>(names.begin(), names.end()));
}

} // namespace

void register_jiggle(Registry& api) {
    api.topic("Jiggle");
    api.action<set_jiggle>(
        "jiggle.set", "make it jiggle",
        "Sets how a thing's ears, tail, hair and belly swing. A prop with none wobbles as a whole. "
        "`amount` (0 to 3), `stiffness` and `damping` (0.25 to 4) are times the usual, and `limit` "
        "is the most that a bone turns, in degrees. What is left out stays as it is.",
        {{"thing"}, {"amount", "2"}, {"stiffness"}, {"damping"}, {"limit"}}, {"ok"});
    api.action<add_chain>("jiggle.add", "jiggle a bone",
                          "Makes a bone of an imported model swing, with all that hangs from it. "
                          "False if the thing has no such model.",
                          {{"thing"}, {"bone", R"("Tail")"}}, {"ok"});
    api.action<reset_jiggle>("jiggle.reset", "jiggle as usual",
                             "Takes away a thing's own jiggle settings.", {{"thing"}}, {"ok"});
    api.action<shake_jiggle>("jiggle.shake", "shake",
                             "Sets whatever jiggles on a thing swinging, as a tap does.",
                             {{"thing"}}, {"ok"});
    api.value<jiggle_amount>("jiggle.amount", "jiggle of",
                             "A thing's `amount`, or nil if it has no settings of its own.",
                             {{"thing"}}, {"amount"});
    api.value<jiggle_bones>("jiggle.bones", "bones that can jiggle",
                            "A list of the names that `jiggle.add` takes for a thing.", {{"thing"}},
                            {"names"});
}

} // namespace romp
