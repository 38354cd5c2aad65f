#include "screens/play/tools/link_tool.hpp"

namespace romp {
namespace {

/// A press that moves less than this is a tap, and the second end is still to be chosen.
constexpr float least_drag_dp = 16;

Pick moved(const Pick& end, const Pose& by) {
    return {end.thing, by * end.point, by.rotation * end.normal};
}

} // namespace

void LinkTool::use(const Aim& aim) {
    const std::optional<Pick> seen = aim.pick();
    const std::optional<Pick> first = first_end(aim.world());
    first_.reset();
    if (!seen) {
        return;
    }
    ++uses_;
    point_ = seen->point;
    if (first) {
        finish(aim, *first, *seen);
    } else {
        first_ = moved(*seen, aim.world().systems().pose(seen->thing).value_or(Pose{}).inverse());
    }
}

void LinkTool::press(const Aim& aim) {
    if (!first_) {
        use(aim);
        began_at_ = aim.pixel;
    }
}

void LinkTool::release(const Aim& aim) {
    const std::optional<Vec2> began = std::exchange(began_at_, std::nullopt);
    if (!aim.in_world) {
        first_.reset();
    } else if (first_ && (!began || glm::distance(*began, aim.pixel) > least_drag_dp * aim.scale)) {
        use(aim);
    }
}

bool LinkTool::cancel(const Aim& /*aim*/) {
    began_at_.reset();
    return std::exchange(first_, std::nullopt).has_value();
}

Markers LinkTool::update(const Aim& aim) {
    const std::optional<Pick> first = first_end(aim.world());
    if (!first) {
        first_.reset();
    }
    const Pick seen =
        aim.in_world ? aim.pick_or_air() : Pick{.point = point_.value_or(aim.camera.target)};
    point_ = seen.point;
    return {.glowing = seen.thing,
            .tool =
                Markers::InHand{&block_, seen.point,
                                first.transform([](const Pick& end) { return end.point; }), uses_}};
}

std::optional<Pick> LinkTool::first_end(const World& world) const {
    if (!first_ || first_->thing == ThingId::none) {
        return first_;
    }
    return world.systems().pose(first_->thing).transform([&](const Pose& pose) {
        return moved(*first_, pose);
    });
}

void LinkTool::finish(const Aim& aim, Pick first, Pick second) {
    // A recipe always hears of a thing first. Joined to itself, a thing is joined to the lawn.
    if (first.thing == ThingId::none) {
        std::swap(first, second);
    }
    if (first.thing == second.thing) {
        second = {.point = flat(second.point) +
                           y_axis * aim.world().physics().ground_height(second.point)};
    }
    if (first.thing != ThingId::none) {
        aim.simulation.send(command::Use{block_.id, first.thing, first.point, first.normal,
                                         second.thing, second.point});
    }
}

} // namespace romp
