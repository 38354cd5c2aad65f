#include "physics/jolt/soft/lump.hpp"

#include "physics/jolt/convert.hpp"

namespace romp::jolt {
namespace {

constexpr struct {
    /// The share of its wobble that it loses each second, with no bounce and with all of it.
    float dead_damping = 16;
    float lively_damping = 1;
    /// It also loses this much speed each second, so that a wobble ends and doesn't just fade.
    float settling = 0.35f;
    float most_settling = 12;
    /// Shares of its pitch: each node is drawn to its place, so that no fold can stay, and all are
    /// pushed out while it is squeezed, so that it bulges.
    float memory = 0.6f;
    float stuffing = 1;
    float highest_pitch = 0.45f / tick_seconds; ///< That a whole tick's step can follow.
    /// A node can't stray farther than these shares of its width that way, and of its length.
    float leash = 0.3f;
    float slack = 0.06f;
    /// Neighbours with less than this share of their gap are taken to have crossed.
    float crossed = 0.3f;
    float crossed_when_calm = 0.55f;
    float calm = 0.6f;       ///< Metres a second of wobble.
    float untangling = 0.4f; ///< The share of their gap that they make up in a tick.
} lump_tuning;

/// As a share of that at rest, of the even squash that fits the nodes best. Jolt's own volume
/// constraints aren't used, since one that a hard blow turns inside out blows up.
float volume_of(Nodes nodes, const Weave& weave, JPH::Vec3Arg centre) {
    JPH::Mat44 now = JPH::Mat44::sZero();
    JPH::Mat44 before = JPH::Mat44::sZero();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const JPH::Vec3 rest = to(weave.form.rest[node]) - weave.centre;
        now += JPH::Mat44::sOuterProduct(nodes[node].mPosition - centre, rest);
        before += JPH::Mat44::sOuterProduct(rest, rest);
    }
    return now.GetDeterminant3x3() / before.GetDeterminant3x3();
}

/// Springs hold two nodes that have passed each other just as firmly the wrong way round.
void untangle(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, float least) {
    const SoftForm& form = weave.form;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const glm::ivec3 cell = form.cell(node);
        for (const glm::ivec3 step : {glm::ivec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
            const std::size_t next = form.index(cell + step);
            const JPH::Vec3 wanted = placed.Multiply3x3(to(form.rest[next] - form.rest[node]));
            const JPH::Vec3 way = nodes[next].mPosition - nodes[node].mPosition;
            if (way.Dot(wanted) < least * wanted.LengthSq()) {
                const JPH::Vec3 shift = (wanted - way) * (lump_tuning.untangling / 2);
                nodes[node].mPosition -= shift;
                nodes[next].mPosition += shift;
            }
        }
    }
}

} // namespace

void plump_up(Nodes nodes, const Weave& weave, JPH::Mat44Arg placed, float bounce, bool is_loaded) {
    const auto stiffness = [&](float share) {
        return JPH::Square(std::min(share * weave.pitch, lump_tuning.highest_pitch));
    };
    const JPH::Vec3 leash = weave.size * lump_tuning.leash +
                            JPH::Vec3::sReplicate(lump_tuning.slack * weave.size.ReduceMax());
    const Drift drift = drift_of(nodes);
    const float squeeze = std::clamp(1 - volume_of(nodes, weave, drift.centre), -0.5f, 0.5f);
    const float swelling = stiffness(lump_tuning.stuffing) * squeeze * tick_seconds;
    float wobble = 1e-9f;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        JPH::SoftBodyVertex& each = nodes[node];
        wobble +=
            (each.mVelocity - drift.at(each.mPosition)).Length() / static_cast<float>(nodes.size());
        const JPH::Vec3 home = placed * to(weave.form.rest[node]);
        const JPH::Vec3 strayed = placed.Multiply3x3Transposed(each.mPosition - home);
        if (JPH::Vec3::sGreater(strayed.Abs(), leash).TestAnyXYZTrue()) {
            each.mPosition = home + placed.Multiply3x3(JPH::Vec3::sClamp(strayed, -leash, leash));
            each.mVelocity = drift.at(each.mPosition);
        }
        each.mVelocity += (each.mPosition - drift.centre) * swelling;
    }
    if (!is_loaded) {
        untangle(nodes, weave, placed,
                 wobble > lump_tuning.calm ? lump_tuning.crossed : lump_tuning.crossed_when_calm);
    }
    draw_home(nodes, weave, placed, stiffness(lump_tuning.memory),
              glm::mix(lump_tuning.dead_damping, lump_tuning.lively_damping, std::sqrt(bounce)) +
                  std::min(lump_tuning.settling / wobble, lump_tuning.most_settling));
}

} // namespace romp::jolt
