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
    // A rotation is kept as its three modified Rodrigues parameters, each from -1 to 1.
    explicit PackedPose(const Pose& pose) {
        const Quat& q = pose.rotation;
        const Vec3 lean = Vec3(q.x, q.y, q.z) / (q.w + std::copysign(1.0f, q.w));
        const std::uint64_t split = turn.pack(lean.z);
        first_ = length.pack(pose.position.x) | length.pack(pose.position.y) << 26 | split << 52;
        second_ = length.pack(pose.position.z) | turn.pack(lean.x) << 26 | turn.pack(lean.y) << 42 |
                  split >> 12 << 58;
    }

    Pose unpacked() const {
        const Vec3 position{length.unpack(first_), length.unpack(first_ >> 26),
                            length.unpack(second_)};
        const Vec3 lean{turn.unpack(second_ >> 26), turn.unpack(second_ >> 42),
                        turn.unpack(first_ >> 52 | second_ >> 58 << 12)};
        return {position, glm::normalize(Quat(1 - glm::dot(lean, lean), 2.0f * lean))};
    }

    bool operator==(const PackedPose&) const = default;

private:
    /// Counts steps either side of zero. What lies beyond them is held at the last.
    struct Ruler {
        int bits;
        float steps_per_unit;

        std::int64_t zero() const { return std::int64_t{1} << (bits - 1); }

        std::uint64_t pack(float value) const {
            const auto most = static_cast<float>(zero() - 4);
            const float steps = std::max(-most, std::min(most, value * steps_per_unit));
            const auto nearest = static_cast<std::int64_t>(steps + std::copysign(0.5, steps));
            return static_cast<std::uint64_t>(nearest + zero());
        }
        float unpack(std::uint64_t word) const {
            const auto count = static_cast<std::int64_t>(word & ((std::uint64_t{1} << bits) - 1));
            return static_cast<float>(count - zero()) / steps_per_unit;
        }
    };

    static constexpr Ruler length{26, 1024};
    static constexpr Ruler turn{16, 8192};

    std::uint64_t first_ = 0;
    std::uint64_t second_ = 0;
};

} // namespace romp
