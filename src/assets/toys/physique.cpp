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

} // namespace romp
