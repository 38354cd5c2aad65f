#include "motion/sitting.hpp"

#include "motion/figure.hpp"

namespace romp {
namespace {

constexpr struct {
    Figure::Limb together{.forward = 78, .out = 9, .bend = 62};
    Figure::Limb astride{.forward = 56, .out = 64, .bend = 60};
    float widest = 0.46f; ///< The girth that takes all of `astride`.
    float cushion = 0.1f; ///< From the seat up to the hips, in hip heights.
} sitting_tuning;

} // namespace

BonePoses sit(const Rig& rig, const Sitting& sitting, const BonePoses& standing) {
    const auto seated = [](const Figure::Limb& leg) {
        return Figure{.left_leg = leg, .right_leg = leg}.posture();
    };
    const Posture legs = blend(seated(sitting_tuning.together), seated(sitting_tuning.astride),
                               progress(0, sitting_tuning.widest, sitting.girth));
    const float amount = eased(0, 1, sitting.amount);
    Posture posture = rig.posture_of(standing, unturned);
    for (const Rig::Limb& leg : rig.legs) {
        for (const Rig::Index bone : {leg.upper, leg.lower, leg.foot}) {
            posture[bone] = blend(posture[bone], legs[bone], amount);
        }
    }
    const float drop = amount * rig.hip_height * (1 - sitting_tuning.cushion);
    return rig.pose(posture, sitting.seat * (standing[Rig::pelvis].position - y_axis * drop),
                    sitting.seat.rotation);
}

} // namespace romp
