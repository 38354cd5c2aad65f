#include "game/water/floating.hpp"

#include "game/matter/stuffs.hpp"

namespace romp {
namespace {

constexpr struct {
    float creature_density = 880;
    /// Drag on a body that displaces its own weight: the share of its speed that it loses each
    /// second, and half its drag coefficient.
    float viscosity = 1.3f;
    float form_drag = 0.5f;
    /// Bobbing makes waves, which carry off its energy. This is twice the damping ratio.
    float wave_making = 0.3f;
    /// A thin, light thing would bob faster than a tick can follow, so it rides a little deeper:
    /// its lift is at most this many times its weight for each metre of its thickness.
    float lift_per_thickness = 110;
    float least_lift = 1.5f;
    /// A screw grips at least this well, so that a boat can back off a beach.
    float least_grip = 4;
    /// How far its lift moves, in metres: ahead for each m/s, and out of a turn for each m/s².
    float planing = 0.022f;
    float banking = 0.03f;
} floating_tuning;

} // namespace

float density_of(const Thing& thing, const Stuffs& stuffs) {
    const Placement& own = thing.origin;
    const Block& block = *thing.block;
    if (own.body.density) {
        return *own.body.density;
    }
    if (block.is_creature()) {
        return block.density.value_or(floating_tuning.creature_density);
    }
    const Stuff* given = own.breakable ? stuffs.called(own.breakable->material) : nullptr;
    if (given != nullptr && given->id != substance_name(block.substance)) {
        return given->density;
    }
    const bool has_let_air_out = block.hollow && thing.is_ruined();
    if (block.density && thing.substance() == block.substance && !has_let_air_out) {
        return *block.density;
    }
    return stuffs.all()[std::to_underlying(thing.substance())].density;
}

void buoy_up(Physics& physics, const Floater& floater, const Immersion& immersion,
             const WaterSpot& water) {
    const auto& tuning = floating_tuning;
    const BodyId body = floater.body;
    const Vec3 size = glm::max(floater.size, 0.01f);
    const float thickness = std::min({size.x, size.y, size.z});
    const float length = (size.x + size.y + size.z) / 3;
    const float most_lift =
        std::min(Water::density / floater.density,
                 std::max(tuning.lift_per_thickness * thickness, tuning.least_lift));
    const float displaced = most_lift * immersion.share; // In its own weights.
    const bool is_awash = immersion.share < 0.999f;
    const float weight = gravity * physics.traits(body).conduct.gravity_factor;
    // Pressure pushes square to the surface, which is what lets a thing slide down a wave.
    const Vec3 lift = (is_awash ? Vec3(-water.slope.x, 1, -water.slope.y) : y_axis) *
                      (displaced * std::max(weight, 0.0f));

    const Quat turn = physics.pose(body).rotation;
    const Helm helm = floater.helm.value_or(Helm{});
    const Vec3 ahead = normalized_or(flat(turn * z_axis), z_axis);
    const Velocity velocity = physics.velocity(body);
    const Vec3 passing = velocity.linear - water.flow - ahead * helm.speed;
    const Vec3 spinning = velocity.angular - y_axis * helm.turn;

    const float bobbing = is_awash ? tuning.wave_making * std::min(displaced, 1.0f) *
                                         std::sqrt(gravity * most_lift / thickness)
                                   : 0;
    const float grip = floater.helm ? tuning.least_grip : 0;
    const auto kept = [&](float speed) {
        const float drag = displaced * (tuning.viscosity + tuning.form_drag * speed / length);
        return 1.0f / (1.0f + tick_seconds *
                                  Vec3(std::max(drag, grip), drag + bobbing, std::max(drag, grip)));
    };
    // Drag is taken at the end of the step, so that it can never overshoot. The physics adds
    // gravity.
    const Vec3 share = kept(glm::length(passing));
    const Vec3 falling = -y_axis * (weight * tick_seconds);
    const Vec3 slowing = (passing + falling) * (share - 1.0f);
    const Vec3 spin_share = kept(glm::length(spinning) * length / 2);
    const float rocking = std::min(spin_share.x, spin_share.y);
    const Vec3 unspinning = spinning * (Vec3(rocking, spin_share.x, rocking) - 1.0f);

    // Lifting it higher up turns it just as hanging its weight lower would.
    const Vec3 lever{-tuning.banking * helm.speed * helm.turn, floater.ballast,
                     tuning.planing * helm.speed};
    physics.buoy(body, lift * share * tick_seconds,
                 immersion.centre + turn * lever / std::max(displaced, 1.0f), unspinning);
    physics.buoy(body, slowing, physics.centre_of_mass(body), {});
}

} // namespace romp
