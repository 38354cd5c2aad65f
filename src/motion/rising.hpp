// Getting up: from however a ragdoll lies, through a roll and a kneel, to standing.
#pragma once

#include "motion/rig.hpp"

namespace romp {

class Rising {
public:
    Rising() = default;
    /// Starts from `lying`, and will end standing on `feet`. A `pace` above 1 is quicker.
    Rising(const Rig& rig, const BonePoses& lying, Vec3 feet, float pace);

    /// From a stumble that has been caught, it has only to straighten up.
    static Rising after_stumble(const Rig& rig, const BonePoses& poses, Vec3 feet);

    bool is_after_stumble() const { return way_ == Way::from_stumble; }
    /// The way it will face.
    float yaw() const { return yaw_; }
    bool finished() const { return progress_ >= 1; }

    void tick() { progress_ += step_; }
    /// `feet` may have moved since the start, and the whole body goes with them.
    BonePoses poses(const Rig& rig, Vec3 feet, const BonePoses& standing) const;

    void fields(this auto& self, auto&& field) {
        field("way", self.way_);
        field("side", self.side_);
        field("yaw", self.yaw_);
        field("start", self.start_);
        field("start_offset", self.start_offset_);
        field("progress", self.progress_);
        field("step", self.step_);
    }

    enum class Way : std::uint8_t {
        from_back,
        from_belly,
        from_sitting,
        from_dangling,
        from_stumble
    };

private:
    void start_from(const Rig& rig, const BonePoses& poses, Vec3 feet, float seconds);

    Way way_ = Way::from_back;
    float side_ = 1; ///< Which way it rolls off its back.
    float yaw_ = 0;
    Posture start_;
    /// From the feet to the pelvis along the ground, and to the lowest point in height.
    Vec3 start_offset_{};
    float progress_ = 0;
    float step_ = 0;
};

} // namespace romp
