#include "assets/toys/physique.hpp"

#include "base/random.hpp"

namespace romp {

int Physique::index_for(std::uint32_t variant) {
    return Random(~std::uint64_t{variant}).below(count);
}

Physique Physique::at(int index) {
    constexpr std::array heights{0.93f, 1.0f, 1.04f};
    constexpr std::array girths{0.92f, 1.0f, 1.17f};
    static_assert(heights.size() * girths.size() == count);
    return {heights.at(index % heights.size()), girths.at(index / heights.size())};
}

Vec3 Physique::stretch(humanoid::Bone bone) const {
    if (bone == humanoid::head) {
        return Vec3(1);
    }
    const float across = bone <= humanoid::torso ? girth : (girth + 1) / 2;
    return {across, height, across};
}

Anatomy Physique::anatomy() const {
    using namespace humanoid;
    PerBone<Vec3> joints{person_joints[pelvis] * stretch(pelvis)};
    for (int bone = 1; bone < bone_count; ++bone) {
        const Bone parent = parent_of[bone];
        joints[bone] =
            joints[parent] + (person_joints[bone] - person_joints[parent]) * stretch(parent);
    }
    return Anatomy::of_person(
        {.joints = joints,
         .crown = joints[humanoid::head] + person_head_centre - person_joints[humanoid::head] +
                  y_axis * person_head_radius,
         .left_hand = joints[left_forearm] + Vec3(0.03f, -0.24f, 0) * stretch(left_forearm),
         .girth = 0.18f * girth,
         .head_radius = person_head_radius});
}

} // namespace romp
