// Puts a jiggle rig together, and skins sculpted pieces to its chains.
#pragma once

#include "assets/anatomy.hpp"
#include "assets/jiggle/jiggle_rig.hpp"
#include "assets/sculpt.hpp"

#include <span>

namespace romp {

/// A link runs from each point to the next, and has a joint of its own.
struct JiggleChain {
    std::vector<Vec3> points;
    JiggleFeel feel; ///< Of the whole chain.
    int first_joint = 0;
};

/// Gives each vertex to the nearest stretch of any of the chains: all of it, or `share` of it. It
/// may have been bound to one or two joints before.
sculpt::Piece hung(const sculpt::Piece& piece, std::span<const JiggleChain> chains,
                   const std::function<float(const Vertex&)>& share = {});

class JiggleRigger {
public:
    /// The same source always gives the same frame.
    std::uint32_t frame_on(std::uint32_t source, const Mat4& from_rest);
    std::uint32_t frame_on(const Anatomy& anatomy, Anatomy::Index bone);

    /// Its feel is that of its whole chain. Gives its place, or -1 if the rig is full.
    int add(JiggleRig::Link link);
    void add(const JiggleChain& chain, std::uint32_t frame);
    /// One more joint goes wherever that link does.
    void add_rider(int link, std::uint32_t joint);
    /// For every link that can reach it. One that is inside it at rest may go no deeper.
    void keep_out(const JiggleRig::Capsule& collider) { colliders_.push_back(collider); }

    /// Shares each chain's feel among its links, so that it bends alike however many it has.
    JiggleRig finish() const;

private:
    JiggleRig rig_;
    std::vector<JiggleRig::Capsule> colliders_;
};

} // namespace romp
