#include "physics/jolt/soft/weave.hpp"

#include "physics/jolt/convert.hpp"
#include "physics/jolt/soft/padding.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

namespace romp::jolt {
namespace {

constexpr struct {
    /// A lump has a node about this often along its longest side, within these counts.
    float lump_spacing = 0.2f;
    int fewest_nodes = 4;
    int most_nodes = 6;
    /// How fast a lump of a metre wobbles, with no give and with all of it.
    float firm_pitch = 46;
    float soft_pitch = 14;
    float pinned_share = 0.51f; ///< Of the way out from its middle.

    float cloth_spacing = 0.1f;
    int most_cloth_nodes = 22;
    float flag_density = 0.25f; ///< Kilograms a square metre. A sheet has its body's mass.
    /// How fast a node of cloth would ring against each kind of thread, in radians a second.
    float thread_pitch = 2000;
    float bias_pitch = 90;
    float fold_pitch = 22;
} weave_tuning;

using Springs = JPH::SoftBodySharedSettings;

void add_nodes(Weave& weave, const auto& place) {
    SoftForm& form = weave.form;
    form.rest.resize(form.index(form.counts) + 1);
    Bounds bounds;
    weave.centre = JPH::Vec3::sZero();
    for (std::size_t node = 0; node < form.rest.size(); ++node) {
        form.rest[node] = place(Vec3(form.cell(node)) / Vec3(glm::max(form.counts - 1, 1)));
        bounds.add(form.rest[node]);
        weave.centre += to(form.rest[node]) / static_cast<float>(form.rest.size());
        weave.springs->mVertices.emplace_back();
        to(form.rest[node]).StoreFloat3(&weave.springs->mVertices.back().mPosition);
    }
    weave.size = to(bounds.size());
}

/// Joins each node to those that are these steps away.
void add_threads(Weave& weave, std::initializer_list<glm::ivec3> steps, float stiffness) {
    const SoftForm& form = weave.form;
    for (const glm::ivec3 step : steps) {
        for (std::uint32_t node = 0; node < form.rest.size(); ++node) {
            if (const glm::ivec3 other = form.cell(node) + step;
                form.cell(form.index(other)) == other) {
                weave.springs->mEdgeConstraints.emplace_back(node, form.index(other),
                                                             1 / stiffness);
            }
        }
    }
}

/// A box of nodes, drawn in toward the middle until its outside lies on the shape's hull.
void weave_lump(Weave& weave, const Shape& shape, float mass, ShapeCache& shapes) {
    const Vec3 size = bounds_of(shape).size();
    const Vec3 middle = bounds_of(shape).centre();
    const float longest = std::max({size.x, size.y, size.z});
    const float along = std::clamp<float>(longest / weave_tuning.lump_spacing,
                                          weave_tuning.fewest_nodes, weave_tuning.most_nodes - 1);
    SoftForm& form = weave.form;
    form.counts =
        glm::max(glm::ivec3(glm::round(size / longest * along)) + 1, weave_tuning.fewest_nodes);

    const JPH::Shape& hull = *shapes.get({hull_around(shape)}).built;
    const JPH::Vec3 inside = hull.GetCenterOfMass();
    add_nodes(weave, [&](Vec3 share) {
        const Vec3 out = 2.0f * share - 1.0f;
        const float ring = std::max({std::abs(out.x), std::abs(out.y), std::abs(out.z)});
        const JPH::Vec3 on_box = to(middle + out / std::max(ring, 0.01f) * size / 2.0f) - inside;
        JPH::RayCastResult hit;
        const bool meets = hull.CastRay({on_box * 2, on_box * -2}, {}, hit);
        return from(inside + on_box * (ring * (meets ? 2 - 2 * hit.mFraction : 1)));
    });
    for (std::uint32_t node = 0; node < form.rest.size(); ++node) {
        const Vec3 out = glm::abs(2.0f * Vec3(form.cell(node)) / Vec3(form.counts - 1) - 1.0f);
        if (std::max({out.x, out.y, out.z}) < weave_tuning.pinned_share) {
            weave.pins.push_back(node);
        }
    }

    // Small things are stiffer, so that every lump sags by the same share of its height.
    weave.node_mass = mass / static_cast<float>(form.rest.size());
    weave.pitch = glm::mix(weave_tuning.firm_pitch, weave_tuning.soft_pitch, form.softness.give) /
                  std::sqrt(std::min({size.x, size.y, size.z}));
    const auto layers = static_cast<float>(form.counts.y);
    const float stiffness = weave.node_mass * weave.pitch * weave.pitch * layers * layers / 8;
    add_threads(weave, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, stiffness);
    add_threads(weave, {{1, 1, 0}, {1, -1, 0}, {1, 0, 1}, {1, 0, -1}, {0, 1, 1}, {0, 1, -1}},
                stiffness / 2);
    weave.shape = padded(shape, from(inside), shapes);
}

void weave_cloth(Weave& weave, float mass) {
    SoftForm& form = weave.form;
    const Softness& cloth = form.softness;
    const Vec2 size{glm::length(cloth.across), glm::length(cloth.down)};
    form.counts = {glm::clamp(glm::ivec2(glm::round(size / weave_tuning.cloth_spacing)) + 1,
                              weave_tuning.fewest_nodes, weave_tuning.most_cloth_nodes),
                   1};
    add_nodes(weave, [&](Vec3 share) {
        return cloth.corner + cloth.across * share.x + cloth.down * share.y;
    });
    const auto nodes = static_cast<float>(form.rest.size());
    const bool is_flag = cloth.kind == Softness::Kind::flag;
    weave.node_area = size.x * size.y / nodes;
    weave.node_mass = is_flag ? weave_tuning.flag_density * weave.node_area : mass / nodes;
    const auto stiffness = [&](float pitch) { return weave.node_mass * pitch * pitch; };
    add_threads(weave, {{1, 0, 0}, {0, 1, 0}}, stiffness(weave_tuning.thread_pitch));
    add_threads(weave, {{1, 1, 0}, {1, -1, 0}},
                stiffness(is_flag ? weave_tuning.thread_pitch : weave_tuning.bias_pitch));
    add_threads(weave, {{2, 0, 0}, {0, 2, 0}}, stiffness(weave_tuning.fold_pitch));

    for (std::uint32_t node = 0; node < form.rest.size(); ++node) {
        const glm::ivec3 cell = form.cell(node);
        const std::uint32_t pin = form.index({0, cell.y, 0});
        if (cell.x == 0) {
            weave.pins.push_back(node);
            continue;
        }
        if (is_flag) {
            weave.springs->mLRAConstraints.emplace_back(
                pin, node, glm::distance(form.rest[pin], form.rest[node]));
        }
        // Only queries use the faces.
        if (cell.y > 0) {
            const std::uint32_t above = form.index(cell - glm::ivec3(0, 1, 0));
            weave.springs->AddFace({node, above, above - 1});
            weave.springs->AddFace({node, above - 1, node - 1});
        }
    }
}

} // namespace

std::shared_ptr<const Weave> Weave::of(const Shape& shape, const BodyTraits& traits,
                                       ShapeCache& shapes) {
    const auto weave = std::make_shared<Weave>();
    weave->form.softness = traits.soft.value_or(Softness{});
    weave->springs = new Springs;
    if (weave->form.softness.is_cloth()) {
        weave->shape = shapes.get(shape).built;
        weave_cloth(*weave, traits.mass);
    } else {
        weave_lump(*weave, shape, traits.mass, shapes);
    }
    weave->springs->CalculateEdgeLengths();
    weave->springs->Optimize();
    return weave;
}

} // namespace romp::jolt
