// A toy as it is drawn: one or more models, some of which move. How they move depends only on the
// time and on the animation that a script last named, so a rewound toy looks just as it did.
#pragma once

#include "assets/model.hpp"

#include <functional>
#include <span>
#include <string_view>

namespace romp {

struct Playing {
    std::string_view animation;
    float seconds = 0; ///< Since that began.
    float clock = 0;   ///< For what moves all the time.
    bool roped = false;

    /// How long `name` has been playing. Longer than any animation lasts, if it isn't.
    float since(std::string_view name) const { return animation == name ? seconds : 1000; }
};

struct Toy {
    struct Part {
        ModelRef model;
        /// Where it is on the toy. A skinned model is asked once for each joint.
        std::function<Mat4(const Playing&, int joint)> place;
        std::function<Vec3(const Playing&)> glow;
        bool takes_paint = true;
        bool is_bulb = false; ///< It shines with the toy's light.
    };

    std::vector<Part> parts;
    /// Where its light comes from, when it has one. By default, from its middle.
    std::optional<Vec3> bulb;
    /// For a tool: where a hand holds it, with Y along the fist. By default, near its bottom.
    std::optional<Pose> grip;
    bool has_string = false; ///< A rope that is tied to it is drawn as that string.
};

/// By a block's `model`. It is sculpted anew, so keep it. Nothing for an unknown name.
std::optional<Toy> make_toy(std::string_view name);

} // namespace romp
