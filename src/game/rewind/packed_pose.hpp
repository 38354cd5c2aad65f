// A pose in sixteen bytes: right to half a millimetre and a twentieth of a degree, which no eye can
// tell. It is all inline, since every moving thing is packed every tick.
#pragma once

#include "base/math.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace romp {

class PackedPose {
public:
    PackedPose() = default;
    explicit PackedPose(const Pose& pose)
        : first_(length.pack(pose.position.x) | length.pack(pose.position.y) << 24 |
                 turn.pack(pose.rotation.w) << 48),
          second_(length.pack(pose.position.z) | turn.pack(pose.rotation.x) << 24 |
                  turn.pack(pose.rotation.y) << 37 | turn.pack(pose.rotation.z) << 50) {}

    Pose unpacked() const {
        const Vec3 position{length.unpack(first_), length.unpack(first_ >> 24),
                            length.unpack(second_)};
        const Quat rotation{turn.unpack(first_ >> 48), turn.unpack(second_ >> 24),
                            turn.unpack(second_ >> 37), turn.unpack(second_ >> 50)};
        return {position, glm::normalize(rotation)};
    }

    bool operator==(const PackedPose&) const = default;

private:
    /// Counts steps either side of zero. What lies beyond them is held at the last.
    struct Ruler {
        int bits;
        float steps_per_unit;

        std::int64_t zero() const { return std::int64_t{1} << (bits - 1); }

        std::uint64_t pack(float value) const {
            const auto most = static_cast<float>(zero() - 1);
            const float steps = std::max(-most, std::min(most, value * steps_per_unit));
            const auto nearest = static_cast<std::int64_t>(steps + std::copysign(0.5f, steps));
            return static_cast<std::uint64_t>(nearest + zero());
        }
        float unpack(std::uint64_t word) const {
            const auto count = static_cast<std::int64_t>(word & ((std::uint64_t{1} << bits) - 1));
            return static_cast<float>(count - zero()) / steps_per_unit;
        }
    };

    static constexpr Ruler length{24, 1024};
    static constexpr Ruler turn{13, 4095};

    std::uint64_t first_ = 0;
    std::uint64_t second_ = 0;
};

} // namespace romp
