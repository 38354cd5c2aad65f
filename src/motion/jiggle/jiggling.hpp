// One thing's spring bones, stepped once a tick and drawn between ticks. They are only for show, so
// nothing in the world depends on them.
#pragma once

#include "motion/jiggle/springs.hpp"

#include <memory>

namespace romp {

class Jiggling {
public:
    explicit Jiggling(std::shared_ptr<const JiggleRig> rig);

    /// The rig of a prop that has no bones, and sways from its bottom as a jelly does.
    static std::shared_ptr<const JiggleRig> swaying(const Bounds& shape);

    /// Where the sources of its frames are now: a creature's bones, or a prop's joints.
    void carry(std::span<const Pose> bones);
    void carry(const Mat4& placed, std::span<const Mat4> joints);

    /// One of these two must come before the first tick.
    void settle();
    /// It settles all the same if the other has a different number of links.
    void take_over_from(const Jiggling& other);

    void tick();
    void shake() { shake_up(state_, *rig_, conditions); }

    // `blend` is how far to be from the tick before last to the last.
    void swing(std::span<Mat4> joints, float blend) const;
    bool sways() const { return rig_->links.front().joints.empty(); }
    /// For one that sways: what leans and squashes the world round it.
    Mat4 sway(const Mat4& placed, float blend) const;

    JiggleConditions conditions;

private:
    std::shared_ptr<const JiggleRig> rig_; ///< It has at least one link.
    std::vector<Mat4> frames_;
    JiggleState state_;
    std::vector<Pose> before_;
};

} // namespace romp
