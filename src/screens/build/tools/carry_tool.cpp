#include "screens/build/tools/carry_tool.hpp"

#include <fmt/format.h>

namespace romp::build {

CarryTool::CarryTool(Workbench& bench, const std::optional<Aim>& grabbed)
    : Tool(bench), kin_(bench.kin()), start_(bench.bounds().bottom_centre()),
      load_{bench.bounds().size(),
            bench.level().things.at(bench.selection.leader()).position - start_, kin_.members()},
      is_dragged_(grabbed.has_value()), spot_(start_) {
    std::ranges::sort(load_.things);
    if (grabbed) {
        offset_ = grabbed->pixel_of(start_).value_or(grabbed->pixel) - grabbed->pixel;
    }
    bench.sound(Cue::lift);
}

void CarryTool::move(const Aim& aim) {
    const Ray ray = aim.camera.ray_through(aim.pixel + offset_, aim.view);
    const auto spot = aim.in_world ? landing(bench_, ray, load_) : std::nullopt;
    if (spot && *spot != spot_) {
        put_at(*spot);
    }
}

void CarryTool::release(const Aim& aim) {
    move(aim);
    spent_ = aim.in_world || is_dragged_;
}

void CarryTool::turn(float angle) {
    yaw_ += angle;
    load_.snap_point = turn_by_yaw(angle) * load_.snap_point;
    put_at(spot_);
    load_.size = bench_.bounds().size();
}

void CarryTool::put_at(Vec3 spot) {
    spot_ = spot;
    bench_.revise(kin_.with_heads([&](Placement& head) {
        head.position += spot_ - start_;
        swing_round(head, spot_, turn_by_yaw(yaw_));
    }));
}

void CarryTool::show(const Aim& /*aim*/, Showing& showing) const {
    const Vec3 at = glm::round(spot_ * 1e3f) / 1e3f + 0.0f;
    showing.readout = fmt::format("{:g}, {:g}, {:g}", at.x, at.y, at.z);
}

std::string_view CarryTool::hint(Device device) const {
    constexpr std::array<std::string_view, 3> hints{"Put it down   [R] turn   [Esc] put back",
                                                    "Put it where it goes",
                                                    "Put it down   [LB] [RB] turn   [B] put back"};
    return hints.at(std::to_underlying(device));
}

} // namespace romp::build
