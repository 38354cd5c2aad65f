#include "screens/build/ways/span_tool.hpp"

namespace romp::build {

std::optional<Vec3> SpanTool::spot_at(const Aim& aim) const {
    return aim.in_world ? landing(bench_, aim.ray(), {}) : std::nullopt;
}

void SpanTool::release(const Aim& aim) {
    const std::optional<Vec3> spot = spot_at(aim);
    if (!spot || spot == from_) {
        return;
    }
    if (!from_) {
        from_ = spot;
        return bench_.sound(Cue::click);
    }
    if (glm::distance(*from_, *spot) > NavLink::longest) {
        return bench_.refuse(fmt::format("A link can be up to {:g} m long.", NavLink::longest));
    }
    Placement link{.block = std::string(marker_id),
                   .nav_link = NavLink{kind_, rounded({*spot - *from_}).position}};
    link.move_to(*from_, 0);
    const ThingId id = bench_.world().things().next_id();
    command::Revise revise;
    revise.things.set(id, std::move(link));
    if (bench_.revise(std::move(revise))) {
        bench_.selection.set({id});
        bench_.sound(Cue::pop);
        spent_ = true;
    }
}

void SpanTool::show(const Aim& aim, Showing& showing) const {
    showing.markers.target = spot_at(aim);
    if (!from_) {
        return;
    }
    showing.markers.previews.push_back(
        {bench_.world().blocks().find(marker_id),
         {.block = std::string(marker_id), .position = *from_, .nav_link = NavLink{kind_}}});
    if (const std::optional<Vec3>& to = showing.markers.target) {
        showing.readout = fmt::format("{:.1f} m", glm::distance(*from_, *to));
    }
}

} // namespace romp::build
