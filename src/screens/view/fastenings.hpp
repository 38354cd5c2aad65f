// How ropes, glue and hinges are drawn.
#pragma once

#include "assets/toys/fastenings.hpp"
#include "render/draw_list.hpp"
#include "world/joint.hpp"

namespace romp {

/// One end of a joint, as it is drawn just now.
struct SeenEnd {
    Pose frame;
    /// Of the thing or limb that it holds. Nothing for the lawn.
    std::optional<Vec3> middle;
    bool has_string = false; ///< A rope that is tied here is only a string.
};

class Fastenings {
public:
    void draw(DrawList& list, const Joint& joint, const std::array<SeenEnd, 2>& ends) const;
    /// A row of beads that runs from one point to another, for a joint that is about to be made.
    void draw_beads(DrawList& list, Vec3 from, Vec3 to, float seconds) const;

private:
    void draw_rope(DrawList& list, float length, const std::array<SeenEnd, 2>& ends) const;
    void draw_glue(DrawList& list, const std::array<SeenEnd, 2>& ends) const;
    void draw_hinge(DrawList& list, const std::array<SeenEnd, 2>& ends) const;

    ModelRef twist_ = rope_twist_model();
    ModelRef knot_ = knot_model();
    ModelRef blob_ = glue_blob_model();
    ModelRef pin_ = pin_model();
    ModelRef rod_ = rod_model();
    ModelRef bead_ = drop_model();
};

} // namespace romp
