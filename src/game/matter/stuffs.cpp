#include "game/matter/stuffs.hpp"

#include "world/asset_names.hpp"

namespace romp {
namespace {

/// Props that are alike break in this many ways, so that they can share the work of cutting.
constexpr std::uint32_t cut_varieties = 3;

bool is_solid_prop(const Thing& thing) {
    using enum Block::Make;
    const Block& block = *thing.block;
    return !block.is_creature() && block.make != placeholder && block.make != marker &&
           !is_trigger(thing.origin, block) && thing.origin.body.collision != Body::Collision::none;
}

bool is_prop_sized(const Thing& thing) {
    const Vec3 size = own_bounds(thing.origin, *thing.block).size();
    return std::max({size.x, size.y, size.z}) <= Stuffs::longest_prop;
}

} // namespace

const Stuff* Stuffs::called(std::string_view id) const {
    const auto found = std::ranges::find(state_.stuffs, id, &Stuff::id);
    return found != state_.stuffs.end() ? &*found : nullptr;
}

bool Stuffs::define(Stuff stuff) {
    const std::string id = stuff.id;
    if (const auto known = std::ranges::find(state_.stuffs, id, &Stuff::id);
        known != state_.stuffs.end()) {
        *known = std::move(stuff);
    } else if (state_.stuffs.size() < most) {
        state_.stuffs.push_back(std::move(stuff));
    } else {
        return false;
    }
    for (const auto& [each, thing] : things_.all()) {
        if (thing.origin.breakable && thing.origin.breakable->material == id) {
            review(each);
        }
    }
    return true;
}

std::optional<Stuffs::MakeUp> Stuffs::of(ThingId id, Harm harm) const {
    const Thing* thing = things_.find(id);
    if (thing == nullptr || !is_solid_prop(*thing)) {
        return std::nullopt;
    }
    const Stuff& plain = state_.stuffs.at(std::to_underlying(thing->substance()));
    if (const std::optional<Breakable>& given = thing->origin.breakable) {
        const Stuff* named = called(given->material);
        return MakeUp{named != nullptr ? *named : plain, *given};
    }
    const Block& block = *thing->block;
    const bool is_toy = block.make == Block::Make::toy;
    if (block.breaks &&
        (is_toy || (editor_.settings().grounds.breakable_props && is_prop_sized(*thing)))) {
        const Stuff* own =
            is_toy && !thing->origin.body.material ? called(block.breaks->material) : nullptr;
        return MakeUp{own != nullptr ? *own : plain, *block.breaks};
    }
    // What has been harmed on purpose goes on coming to harm.
    if (thing->look.wear || (harm == Harm::on_purpose &&
                             (is_toy || (block.make == Block::Make::model &&
                                         is_prop_sized(*thing) && !names_fixture(block.label))))) {
        return MakeUp{plain};
    }
    return std::nullopt;
}

Cut Stuffs::cut_for(ThingId id, const MakeUp& make_up) const {
    const Thing& thing = things_.at(id);
    if (thing.look.wear && thing.look.wear->cut) {
        return *thing.look.wear->cut;
    }
    const std::uint32_t usual_seed =
        editor_.settings().seed * cut_varieties + std::to_underlying(id) % cut_varieties;
    return {.pattern = make_up.pattern(),
            .chunk = make_up.own.chunk.value_or(make_up.stuff.chunk),
            .seed = make_up.own.seed != 0 ? make_up.own.seed : usual_seed,
            .substance = make_up.stuff.substance,
            .inside = make_up.stuff.inside};
}

void Stuffs::review(ThingId id) {
    const Thing& thing = things_.at(id);
    const std::optional<Breakable>& given = thing.origin.breakable;
    const Stuff* stuff = given && !thing.block->is_creature() ? called(given->material) : nullptr;
    // A block knows better than its own material how it should feel, unless a game has tuned that.
    const auto feel_of = [](const Stuff& of) {
        return Feel{of.substance, of.bounce, of.friction, of.weight};
    };
    static const std::vector<Stuff> untuned = built_in_stuffs();
    if (stuff == nullptr ||
        feel_of(*stuff) == feel_of(untuned.at(std::to_underlying(thing.block->substance)))) {
        things_.set_feel(id, std::nullopt);
    } else {
        things_.set_feel(id, feel_of(*stuff));
    }
}

} // namespace romp
