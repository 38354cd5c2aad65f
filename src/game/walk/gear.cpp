#include "game/walk/gear.hpp"

namespace romp {
namespace {

constexpr struct {
    Vec3 tossed_from{-0.2f, 1.2f, 0.1f};
    Vec3 toss{-0.5f, 2, 1.1f};
    float bounce = 0.35f;
    float least_bounce = 1.5f;
    float spin = 5;
} gear_tuning;

} // namespace

const Gear::Lying* Gear::near(Vec3 feet) const {
    const auto distance = [&](const Lying& each) { return glm::distance(each.position, feet); };
    const auto nearest = std::ranges::min_element(lying_, {}, distance);
    return nearest != lying_.end() && distance(*nearest) < reach ? &*nearest : nullptr;
}

void Gear::drop(const std::string& tool, const Pose& owner) {
    std::erase_if(lying_, [&](const Lying& each) { return each.tool == tool; });
    if (lying_.size() == most_lying) {
        lying_.erase(lying_.begin());
    }
    lying_.push_back({tool, owner * gear_tuning.tossed_from, owner.rotation * gear_tuning.toss,
                      yaw_of(owner.rotation * z_axis)});
    if (held_ == tool) {
        held_.clear();
    }
}

void Gear::take(std::string tool, const Pose& owner) {
    if (!held_.empty()) {
        drop(std::string(held_), owner);
    }
    std::erase_if(lying_, [&](const Lying& each) { return each.tool == tool; });
    held_ = std::move(tool);
}

void Gear::tick(const Physics& physics) {
    constexpr float skin = 0.01f;
    Ignored ignored;
    ignored.all_that_is_loose = true;
    for (Lying& each : lying_) {
        each.velocity.y -= gravity * tick_seconds;
        const float travel = glm::length(each.velocity) * tick_seconds;
        const Vec3 way = normalized_or(each.velocity, -y_axis);
        const std::optional<Touch> hit =
            physics.cast_ray({each.position, way}, travel + skin, ignored);
        if (!hit) {
            each.position += way * travel;
            each.yaw = wrap_angle(each.yaw + gear_tuning.spin * tick_seconds);
        } else if (hit->normal.y < 0.5f) {
            each.velocity = hit->distance > 0 ? y_axis * std::min(each.velocity.y, 0.0f) : Vec3();
        } else {
            const bool bounces = each.velocity.y < -gear_tuning.least_bounce;
            each.velocity =
                bounces ? glm::reflect(each.velocity, hit->normal) * gear_tuning.bounce : Vec3();
        }
    }
}

} // namespace romp
