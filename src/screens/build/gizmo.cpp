#include "screens/build/gizmo.hpp"

#include "screens/build/workbench.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

using Kind = Handle::Kind;

/// Lengths are in dp.
constexpr struct {
    float arrow_from = 22;
    float arrow_to = 104;
    float plane_from = 30;
    float plane_to = 54;
    float ring = 92;
    int ring_steps = 40;
    /// A handle that is seen this nearly end on, or edge on, would fly off at a touch.
    float end_on = 0.985f;
    float edge_on = 0.17f;
    std::array<float, 3> reach_by_device{11, 24, 18};
} gizmo_tuning;

struct Maker {
    const Aim& aim;
    Pose frame;
    PooledList<Handle> handles;
    float unit = aim.metres_per_dp(frame.position);
    /// In the gizmo's own space.
    Vec3 to_eye = normalized_or(frame.inverse() * aim.camera.eye, y_axis);

    static Vec3 along(int axis) { return glm::mat3(1)[axis % 3]; }

    void add(Handle handle, std::span<const Vec3> points) {
        for (const Vec3 point : points) {
            const std::optional<Vec2> pixel = aim.pixel_of(handle.frame * (point * unit));
            if (!pixel) {
                return;
            }
            handle.points.push_back(*pixel);
        }
        handles.push_back(std::move(handle));
    }

    void spokes(Kind kind) {
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(to_eye[axis]) < gizmo_tuning.end_on) {
                add({kind, axis, 0, frame}, std::array{along(axis) * gizmo_tuning.arrow_from,
                                                       along(axis) * gizmo_tuning.arrow_to});
            }
        }
    }

    void planes() {
        for (int axis = 0; axis < 3; ++axis) {
            const auto at = [&](float a, float b) {
                return along(axis + 1) * a + along(axis + 2) * b;
            };
            const float near = gizmo_tuning.plane_from;
            const float far = gizmo_tuning.plane_to;
            if (std::abs(to_eye[axis]) > gizmo_tuning.edge_on) {
                add({Kind::plane, axis, 0, frame},
                    std::array{at(near, near), at(far, near), at(far, far), at(near, far)});
            }
        }
    }

    /// Only the near side of each, so that they can be told apart.
    void rings() {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 nearest =
                normalized_or(to_eye - along(axis) * to_eye[axis], along(axis + 1));
            const float sweep =
                glm::mix(0.56f, 1.0f, progress(0.75f, 0.92f, std::abs(to_eye[axis])));
            PooledList<Vec3> points;
            for (int step = 0; step <= gizmo_tuning.ring_steps; ++step) {
                const float angle =
                    pi * sweep * (2 * float(step) / float(gizmo_tuning.ring_steps) - 1);
                points.push_back(romp::turn_about(along(axis), angle) * nearest *
                                 gizmo_tuning.ring);
            }
            add({Kind::ring, axis, 0, frame}, points);
        }
    }

    void cage(const Blockout& shape, Vec3 scale) {
        const auto dot = [&](Kind kind, int axis, int which, Vec3 point) {
            add({kind, axis, which, {frame * (point * scale), frame.rotation}}, std::array{Vec3()});
        };
        for (int axis = 0; axis < 3; ++axis) {
            for (const int side : {-1, 1}) {
                Vec3 middle{};
                for (int corner = 0; corner < 8; ++corner) {
                    const bool is_on_it = (((corner >> axis) & 1) == 1) == (side > 0);
                    middle += is_on_it ? shape.corner(corner) / 4.0f : Vec3();
                }
                dot(Kind::face, axis, side, middle);
            }
        }
        for (int corner = 0; corner < 8; ++corner) {
            dot(Kind::corner, 0, corner, shape.corner(corner));
        }
    }
};

float distance_to(const Handle& handle, Vec2 pixel, float dp) {
    // A knob is bigger than a line.
    float least = glm::distance(handle.grip(), pixel) - 4 * dp;
    for (std::size_t index = 1; index < handle.points.size(); ++index) {
        const Vec2 from = handle.points[index - 1];
        const Vec2 run = handle.points[index] - from;
        const float share = glm::dot(pixel - from, run) / std::max(glm::dot(run, run), 1e-3f);
        least = std::min(least, glm::distance(from + run * std::clamp(share, 0.0f, 1.0f), pixel));
    }
    return least;
}

} // namespace

Vec2 Handle::grip() const {
    if (kind == Kind::plane) {
        return (points[0] + points[2]) / 2.0f;
    }
    // Rings cross one another at their nearest points.
    return kind == Kind::ring ? points[points.size() * 5 / 16] : points.back();
}

std::string Handle::id() const {
    constexpr std::array plane_names{"yz", "xz", "xy"};
    const auto letter = static_cast<char>('x' + axis);
    switch (kind) {
    case Kind::arrow:
        return fmt::format("move.{}", letter);
    case Kind::plane:
        return fmt::format("move.{}", plane_names.at(axis));
    case Kind::ring:
        return fmt::format("rotate.{}", letter);
    case Kind::stretch:
        return fmt::format("scale.{}", letter);
    case Kind::face:
        return fmt::format("face.{}{}", which > 0 ? '+' : '-', letter);
    case Kind::corner:
        return fmt::format("corner.{}", which);
    default:
        return "scale.all";
    }
}

PooledList<Handle> handles_of(const Workbench& bench, const Aim& aim) {
    if (bench.selection.empty() || bench.is_trying()) {
        return {};
    }
    const Placement& leader = bench.level().things.at(bench.selection.leader());
    const bool has_own_axes = bench.gizmo >= GizmoMode::scale;
    Maker maker{aim, {bench.anchor(), has_own_axes ? leader.pose().rotation : unturned}};
    if (bench.gizmo == GizmoMode::move) {
        maker.planes();
        maker.spokes(Kind::arrow);
    } else if (bench.gizmo == GizmoMode::rotate) {
        maker.rings();
    } else if (bench.gizmo == GizmoMode::scale) {
        if (bench.selection.ids().size() == 1 && block_of(bench.world(), leader).is_creature()) {
            return {};
        }
        maker.spokes(Kind::stretch);
        maker.add({.kind = Kind::grow, .frame = maker.frame}, std::array{Vec3()});
    } else if (leader.blockout) {
        maker.cage(*leader.blockout, scale_of(bench.world(), leader));
    }
    return std::move(maker.handles);
}

const Handle* handle_at(std::span<const Handle> handles, const Aim& aim) {
    const Handle* nearest = nullptr;
    float least = gizmo_tuning.reach_by_device.at(std::to_underlying(aim.device)) * aim.dp;
    for (const Handle& handle : handles) {
        if (const float distance = distance_to(handle, aim.pixel, aim.dp); distance < least) {
            nearest = &handle;
            least = distance;
        }
    }
    return aim.in_world ? nearest : nullptr;
}

} // namespace romp::build
