// `Cast`: how an animal is put on a draw list.
#include "assets/toys/workshop.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "screens/view/cast.hpp"

namespace romp {
namespace {

/// How far a flap is lifted, from 0 to 1. They beat with excitement, and otherwise now and then.
float lift_of(const Animal::Flap& flap, const Expression& expression, std::uint32_t variant) {
    using enum Expression::Mood;
    constexpr float twitch_every_seconds = 5.3f;
    const float own_time = expression.seconds + static_cast<float>(variant % 97) * golden_angle;
    const float beat = 0.5f + 0.5f * sine(2 * pi * flap.hertz * own_time);
    const float into = std::fmod(own_time, twitch_every_seconds);
    switch (expression.mood) {
    case delighted:
        return 0.15f + 0.6f * beat;
    case amazed:
    case wincing:
        return 0.35f + 0.65f * beat;
    default:
        return 0.04f * (1 + sine(2 * own_time)) +
               0.4f * beat * eased(0, 0.1f, into) * eased(0.6f, 0.4f, into);
    }
}

} // namespace

const Animal& Cast::animal(const Block& block) const {
    auto known = animals_.find(block.anatomy);
    if (known == animals_.end()) {
        known = animals_.emplace(block.anatomy, Animal::make(block.model, *block.anatomy)).first;
    }
    return known->second;
}

void Cast::draw_animal(DrawList& list, const Block& block, std::uint32_t variant,
                       const BonePoses& poses, const Expression& expression,
                       const Flourish& flourish) const {
    const Animal& animal = this->animal(block);

    const auto first_joint = static_cast<std::uint32_t>(list.joints.size());
    for (const auto& [pose, bone] : std::views::zip(poses, block.anatomy->bones)) {
        list.joints.push_back(flourish.warp * (pose * Pose{-bone.joint}).matrix());
    }
    for (const Animal::Flap& flap : animal.flaps) {
        Mat4 joint = list.joints[first_joint + flap.bone];
        if (flap.degrees != 0) {
            const float angle = from_degrees(flap.degrees) * lift_of(flap, expression, variant);
            joint *= workshop::pivoted(flap.pivot, turn_about(flap.axis, angle));
        }
        list.joints.push_back(joint);
    }
    if (flourish.jiggling != nullptr) {
        flourish.jiggling->swing(std::span(list.joints).subspan(first_joint), flourish.blend);
    }

    const Animal::Colouring& colouring = animal.colourings[variant % animal.colourings.size()];
    const Vec3 coat = flourish.paint.value_or(colouring.coat);
    // Squared, a colour deepens as wet wood does, where halving it would only make it grey.
    const Vec3 markings = colouring.markings.value_or(0.42f * coat * (0.3f + 0.7f * coat));
    for (const auto& [model, tint] : {std::pair(animal.coat.get(), coat),
                                      {animal.markings.get(), markings},
                                      {animal.trimmings.get(), Vec3(1)}}) {
        list.instances.push_back(
            {model, list.joints[first_joint], tint, flourish.glow, first_joint});
    }
    draw_face(list, animal.face,
              {.transform = list.joints[first_joint + animal.head] * animal.face_at_rest},
              0.35f * markings, expression);
}

} // namespace romp
