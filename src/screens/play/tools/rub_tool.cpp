#include "screens/play/tools/rub_tool.hpp"

#include "game/land/land.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

constexpr struct {
    Tick ticks_a_use = 2;
    int fewest_uses = 15;
    int uses_a_dab = 6;
} rub_tuning;

} // namespace

// Build's gestures count up from 1.
std::uint32_t RubTool::Stroke::gesture() const {
    return static_cast<std::uint32_t>(began) | 1U << 31;
}

bool RubTool::Stroke::is_over(Tick now) const {
    return (!is_held && uses >= rub_tuning.fewest_uses) || now < began;
}

void RubTool::use(const Aim& aim) {
    const Landscape& land = aim.world().systems().land->now();
    if (const std::optional<Vec3> point = cast_at_ground(land, aim.ray())) {
        stroke_ = {land, *point, aim.world().now()};
    }
}

void RubTool::press(const Aim& aim) {
    use(aim);
    if (stroke_) {
        stroke_->is_held = true;
    }
}

void RubTool::release(const Aim& /*aim*/) {
    if (stroke_) {
        stroke_->is_held = false;
    }
}

bool RubTool::cancel(const Aim& aim) {
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (stroke && stroke->is_held) {
        aim.simulation.send(command::Abandon{stroke->gesture()});
    }
    return stroke && stroke->is_held;
}

Markers RubTool::update(const Aim& aim) {
    const Landscape& land = aim.world().systems().land->now();
    if (!stroke_ || stroke_->is_over(aim.world().now())) {
        stroke_.reset();
        point_ = aim.in_world ? cast_at_ground(land, aim.ray()).value_or(aim.pick_or_air().point)
                              : point_;
        return {.tool = Markers::InHand{&block_, point_.value_or(aim.camera.target), {}, dabs_}};
    }
    Stroke& stroke = *stroke_;
    if (stroke.is_held && aim.in_world) {
        stroke.point = cast_at_ground(stroke.before, aim.ray()).value_or(stroke.point);
    }
    const GroundSpot spot = ground_at(land, from_above(stroke.point));
    const Vec3 point = at_height(from_above(stroke.point), spot.height);
    for (; stroke.began + stroke.uses * rub_tuning.ticks_a_use <= aim.world().now();
         ++stroke.uses) {
        aim.simulation.send(command::Use{.tool = block_.id,
                                         .point = point,
                                         .normal = spot.normal(),
                                         .gesture = stroke.gesture()});
        dabs_ += stroke.uses % rub_tuning.uses_a_dab == 0 ? 1 : 0;
    }
    point_ = point;
    return {.tool = Markers::InHand{&block_, point, {}, dabs_}};
}

} // namespace romp
