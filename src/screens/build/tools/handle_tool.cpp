#include "screens/build/tools/handle_tool.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

constexpr struct {
    float scale_step = 0.1f;
    float dp_to_double = 100;
    /// A ring that is seen more nearly edge on than this is rolled like a wheel.
    float edge_on = 0.25f;
    float dp_per_radian = 92;
    float farthest = 1000;
} tuning;

float to_millimetres(float metres) {
    return snapped(metres, 0.001f) + 0.0f;
}

} // namespace

HandleTool::HandleTool(Workbench& bench, Handle handle, const Aim& pressed)
    : Tool(bench), handle_(std::move(handle)), pressed_(pressed), kin_(bench.kin()),
      leader_(bench.level().things.at(bench.selection.leader())) {}

float HandleTool::travel(const Aim& aim, int axis) const {
    const Vec3 line = handle_.direction(axis);
    const auto nearest = [&](const Ray& ray) {
        const Vec3 across = line - ray.direction * glm::dot(line, ray.direction);
        return glm::dot(ray.origin - handle_.frame.position, across) /
               std::max(glm::dot(across, across), 1e-4f);
    };
    return std::clamp(nearest(aim.ray()) - nearest(pressed_.ray()), -tuning.farthest,
                      tuning.farthest);
}

std::optional<Vec3> HandleTool::on_plane(const Aim& aim) const {
    const Ray ray = aim.ray();
    const Vec3 normal = handle_.direction(handle_.axis);
    const float distance =
        glm::dot(handle_.frame.position - ray.origin, normal) / glm::dot(ray.direction, normal);
    return distance > 0 && distance < tuning.farthest
               ? std::optional(ray.at(distance) - handle_.frame.position)
               : std::nullopt;
}

void HandleTool::move(const Aim& aim) {
    const Ray ray = aim.ray();
    if (last_ray_ && last_ray_->origin == ray.origin && last_ray_->direction == ray.direction) {
        return;
    }
    last_ray_ = ray;
    if (handle_.kind <= Handle::Kind::plane) {
        shift(aim);
    } else if (handle_.kind == Handle::Kind::ring) {
        rotate(aim);
    } else if (handle_.kind <= Handle::Kind::grow) {
        scale(aim);
    } else {
        pull(aim);
    }
}

void HandleTool::release(const Aim& aim) {
    move(aim);
    spent_ = true;
}

void HandleTool::shift(const Aim& aim) {
    Vec3 by = handle_.direction(handle_.axis) * travel(aim, handle_.axis);
    if (handle_.kind == Handle::Kind::plane) {
        const std::optional<Vec3> from = on_plane(pressed_);
        const std::optional<Vec3> to = on_plane(aim);
        if (!from || !to) {
            return;
        }
        by = *to - *from;
    }
    for (int axis = 0; axis < 3; ++axis) {
        // It lands on the grid, but rises by whole steps from wherever it stood.
        const float from = axis == 1 ? 0 : leader_.position[axis];
        const bool is_free = (axis == handle_.axis) == (handle_.kind == Handle::Kind::arrow);
        by[axis] = is_free ? snapped(from + by[axis], step(bench_.snap.metres)) - from : 0;
    }
    readout_ = fmt::format("{:g} m", to_millimetres(glm::length(by)));
    bench_.revise(kin_.with_heads([&](Placement& head) {
        for (int axis = 0; axis < 3; ++axis) {
            head.position[axis] = std::round((head.position[axis] + by[axis]) * 1e3f) / 1e3f + 0.0f;
        }
    }));
}

void HandleTool::rotate(const Aim& aim) {
    const Vec3 axis = handle_.direction(handle_.axis);
    const Vec3 centre = handle_.frame.position;
    const Vec3 to_eye = glm::normalize(pressed_.camera.eye - centre);
    const std::optional<Vec3> from = on_plane(pressed_);
    const std::optional<Vec3> to = on_plane(aim);
    float angle = 0;
    if (std::abs(glm::dot(axis, to_eye)) > tuning.edge_on && from && to) {
        angle = arc_tangent(glm::dot(glm::cross(*from, *to), axis), glm::dot(*from, *to));
    } else {
        const Vec3 dragged = (aim.ray().direction - pressed_.ray().direction) *
                             glm::distance(centre, pressed_.camera.eye);
        angle = glm::dot(dragged, glm::cross(axis, to_eye)) /
                (tuning.dp_per_radian * pressed_.metres_per_dp(centre));
    }
    const float degrees = snapped(to_degrees(angle), std::max(step(bench_.snap.degrees), 0.1f));
    readout_ = fmt::format("{:g}°", degrees + 0.0f);
    const Quat turn = turn_about(axis, from_degrees(degrees));
    bench_.revise(kin_.with_heads([&](Placement& head) { swing_round(head, centre, turn); }));
}

void HandleTool::scale(const Aim& aim) {
    const Vec2 dragged = (aim.pixel - pressed_.pixel) / aim.dp;
    const bool is_even = handle_.kind == Handle::Kind::grow;
    const float dp =
        is_even ? dragged.x - dragged.y
                : travel(aim, handle_.axis) / pressed_.metres_per_dp(handle_.frame.position);
    const float was = scale_of(bench_.world(), leader_)[handle_.axis];
    const float wanted =
        std::clamp(snapped(was * (1 + dp / tuning.dp_to_double), step(tuning.scale_step)),
                   Placement::smallest, Placement::biggest);
    Vec3 growth(is_even ? wanted / was : 1);
    growth[handle_.axis] = wanted / was;
    readout_ = fmt::format("{:.0f}%", 100 * wanted);
    bench_.revise(kin_.with_heads([&](Placement& head) {
        Pose local = handle_.frame.inverse() * head.pose();
        local.position *= growth;
        stretch_with(bench_.world(), head, local.rotation, growth);
        put(head, handle_.frame * local);
    }));
}

void HandleTool::pull(const Aim& aim) {
    if (handle_.kind == Handle::Kind::corner && !corner_axis_) {
        float best = -1;
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 tip = handle_.frame.position + 0.1f * handle_.direction(axis);
            const Vec2 way = pressed_.pixel_of(tip).value_or(Vec2()) - handle_.grip();
            const float likeness =
                std::abs(glm::dot(way, aim.pixel - pressed_.pixel)) / (glm::length(way) + 1e-3f);
            corner_axis_ = likeness > best ? axis : corner_axis_;
            best = std::max(best, likeness);
        }
    }
    const int axis = corner_axis_.value_or(handle_.axis);
    const float scale = scale_of(bench_.world(), leader_)[axis];
    const float by = snapped(travel(aim, axis), step(bench_.snap.metres)) / scale;
    Placement pulled = leader_;
    Blockout& shape = *pulled.blockout;
    if (handle_.kind == Handle::Kind::corner) {
        float& pull = shape.pulls.at(handle_.which)[axis];
        // It may meet the corner opposite, but not pass it.
        const float gap =
            shape.corner(handle_.which ^ (1 << axis))[axis] - shape.corner(handle_.which)[axis];
        const bool is_high = ((handle_.which >> axis) & 1) == 1;
        pull = std::clamp(to_millimetres(pull + (is_high ? std::max(by, gap) : std::min(by, gap))),
                          -Blockout::longest, Blockout::longest);
        readout_ = fmt::format("{:g} m", to_millimetres(pull * scale));
    } else {
        const auto side = static_cast<float>(handle_.which);
        const float size = std::clamp(to_millimetres(shape.size[axis] + side * by),
                                      Blockout::thinnest, Blockout::longest);
        // The face opposite stays where it is.
        const float share = axis == 1 ? std::min(side, 0.0f) : side / 2;
        const float growth = size - std::exchange(shape.size[axis], size);
        pulled.move_to({pulled.position + handle_.direction(axis) * (growth * scale * share),
                        pulled.pose().rotation});
        readout_ = fmt::format("{:g} m", to_millimetres(size * scale));
    }
    command::Revise revise;
    revise.things.set(kin_.heads().front(), std::move(pulled));
    bench_.revise(std::move(revise));
}

void HandleTool::show(const Aim& aim, Showing& showing) const {
    showing.handles = handles_of(bench_, aim);
    showing.hot_handle = handle_.id();
    showing.readout = readout_;
}

std::string_view HandleTool::hint(Device device) const {
    constexpr std::array<std::string_view, 3> hints{"[Shift] doesn't snap   [Esc] put back",
                                                    "A second finger puts it back", "[B] put back"};
    return hints.at(std::to_underlying(device));
}

} // namespace romp::build
