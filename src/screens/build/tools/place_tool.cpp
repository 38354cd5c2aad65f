#include "screens/build/tools/place_tool.hpp"

#include "assets/rigs/species.hpp"
#include "screens/build/landing.hpp"
#include "world/embodiment.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

constexpr float light_height = 2;

} // namespace

const Block* PlaceTool::block() const {
    if (placement_.asset.empty()) {
        return &block_of(bench_.world(), placement_);
    }
    const ToyShelf::Loading loading = bench_.packs.shelf().want(placement_.asset);
    return loading.creature ? loading.creature.get() : loading.block.get();
}

std::optional<Placement> PlaceTool::landed(const Aim& aim) const {
    const Block& shaped = block() != nullptr ? *block() : block_of(bench_.world(), placement_);
    const Bounds bounds =
        own_bounds(placement_, shaped).transformed(Pose{{}, turn_by_yaw(yaw_)}.matrix());
    const auto spot = aim.in_world ? landing(bench_, aim.ray(), {bounds.size()}) : std::nullopt;
    if (!spot) {
        return std::nullopt;
    }
    Placement placement = placement_;
    placement.move_to(*spot + y_axis * (placement.light ? light_height : 0), yaw_);
    if (shaped.is_creature()) {
        placement.block = shaped.id;
        placement.variant = bench_.world().editor().variant_for(bench_.world().things().next_id());
    }
    return placement;
}

void PlaceTool::release(const Aim& aim) {
    const std::optional<Placement> placement = landed(aim);
    spent_ = std::exchange(pulled_, false) && !placement;
    if (!placement) {
        return;
    }
    const ToyShelf::Loading loading = placement->asset.empty()
                                          ? ToyShelf::Loading{}
                                          : bench_.packs.shelf().want(placement->asset);
    if (loading.state == ToyShelf::Loading::State::failed) {
        spent_ = true;
        return bench_.refuse(loading.reason);
    }
    // Until it has been read, there is no telling whether it is to be a creature or a prop.
    if (loading.state == ToyShelf::Loading::State::loading &&
        rigs::may_be_alive(placement->asset)) {
        return bench_.say("That model is still being read. Try again in a moment.");
    }
    const ThingId id = bench_.world().things().next_id();
    command::Revise revise;
    revise.things.set(id, placement);
    if (!bench_.revise(std::move(revise))) {
        return;
    }
    bench_.selection.set({id});
    bench_.sound(Cue::pop);
    spent_ = !bench_.shift;
}

void PlaceTool::show(const Aim& aim, Showing& showing) const {
    if (const std::optional<Placement> placement = landed(aim)) {
        const Vec3 at = placement->position;
        showing.readout = fmt::format("{:g}, {:g}, {:g}", at.x, at.y, at.z);
        showing.markers.previews.push_back({block(), *placement});
    }
}

std::string_view PlaceTool::hint(Device device) const {
    constexpr std::array<std::string_view, 3> hints{
        "Click to place   [Shift] keeps placing   [R] turn   [Esc] put back",
        "Tap where it goes. The Shift button keeps placing",
        "[A] place   [LB] [RB] turn   [B] put back"};
    return hints.at(std::to_underlying(device));
}

} // namespace romp::build
