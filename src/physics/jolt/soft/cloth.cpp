#include "physics/jolt/soft/cloth.hpp"

#include "physics/jolt/convert.hpp"

namespace romp::jolt {
namespace {

constexpr struct {
    float own_breeze = 5.5f;
    float own_breeze_ends = 3; ///< In a wind of this speed.
    /// Half the density of air times the drag of a flat plate, and of one edge on.
    float face_drag = 0.7f;
    float edge_drag = 0.03f;
    float gustiness = 0.25f;
    /// Eddies roll down the cloth from its first edge, with this share of the wind's speed.
    float eddies = 0.42f;
    float eddy_pitch = 8;
    float eddy_waves = 1.3f;

    float damping = 1.2f;
    float spreading_stiffness = 80;
    float spreading_damping = 7;

    float sole = 0.09f; ///< How far above its lowest point a body treads.
    float settled_speed = 0.4f;
} cloth_tuning;

} // namespace

Vec3 wind_for(const Softness& cloth, const Air& air, Quat turn) {
    if (cloth.kind != Softness::Kind::flag) {
        return air.wind;
    }
    // One that hangs from a crossbar is stirred from behind.
    const Vec3 across = glm::normalize(cloth.across);
    const Vec3 face = glm::normalize(glm::cross(cloth.across, cloth.down));
    const Vec3 own = flat(turn * (across + face * (0.25f * std::abs(across.y))));
    return air.wind + own * cloth_tuning.own_breeze *
                          progress(cloth_tuning.own_breeze_ends, 0, glm::length(air.wind));
}

void blow(Nodes nodes, const Weave& weave, const Air& air) {
    const SoftForm& form = weave.form;
    const float gust = 0.6f * sine(0.9f * air.seconds) + 0.4f * sine(2.3f * air.seconds);
    const JPH::Vec3 wind = to(air.wind) * (1 + cloth_tuning.gustiness * gust);
    const float eddy_speed = cloth_tuning.eddies * wind.Length();
    const float lightness = weave.node_area / weave.node_mass * tick_seconds;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const glm::ivec3 cell = form.cell(node);
        const auto along = [&](glm::ivec3 step) {
            return nodes[form.index(cell + step)].mPosition -
                   nodes[form.index(cell - step)].mPosition;
        };
        const JPH::Vec3 normal =
            along({1, 0, 0}).Cross(along({0, 1, 0})).NormalizedOr(JPH::Vec3::sZero());
        const Vec3 share = Vec3(cell) / Vec3(form.counts);
        const float phase = cloth_tuning.eddy_pitch * air.seconds -
                            2 * pi * (cloth_tuning.eddy_waves * share.x + 0.3f * share.y);
        const float eddy = eddy_speed > 0 ? eddy_speed * sine(phase) : 0;

        JPH::Vec3& velocity = nodes[node].mVelocity;
        const JPH::Vec3 passing = wind - velocity;
        const float grip = passing.Length() * lightness;
        const float through = normal.Dot(passing) + eddy;
        velocity += normal * (through * std::min(cloth_tuning.face_drag * grip, 0.9f)) +
                    passing * std::min(cloth_tuning.edge_drag * grip, 0.1f);
    }
}

void smooth(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, bool is_gripped) {
    const bool spreads = is_gripped && weave.form.softness.kind == Softness::Kind::sheet;
    draw_home(nodes, weave, placed, spreads ? cloth_tuning.spreading_stiffness : 0,
              spreads ? cloth_tuning.spreading_damping : cloth_tuning.damping);
}

void tread(Nodes nodes, JPH::Vec3Arg origin, const JPH::Body& body) {
    if (!body.IsDynamic() ||
        std::abs(body.GetLinearVelocity().GetY()) > cloth_tuning.settled_speed) {
        return;
    }
    JPH::AABox sole = body.GetWorldSpaceBounds();
    sole.mMax.SetY(sole.mMin.GetY() + cloth_tuning.sole);
    sole.mMin.SetY(sole.mMin.GetY() - 0.02f);
    sole.ExpandBy({0.05f, 0, 0.05f});
    sole.Translate(-origin);
    for (JPH::SoftBodyVertex& node : nodes) {
        if (sole.Contains(node.mPosition) && node.mVelocity.Length() < cloth_tuning.settled_speed) {
            node.mInvMass = 0;
            node.mVelocity = JPH::Vec3::sZero();
        }
    }
}

} // namespace romp::jolt
