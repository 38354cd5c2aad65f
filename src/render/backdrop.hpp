// The meshes of the lawn and the sky. They travel with the eye, and their shaders paint them.
#pragma once

#include "assets/model.hpp"

#include <future>

namespace romp {

struct Backdrop {
    /// A disc that reaches the horizon, with a tile of grass blades as its texture.
    ModelRef lawn;
    /// A closed shell round the eye.
    ModelRef sky;
    /// All the clouds, far away around the origin. A vertex has its cloud's middle for a normal.
    ModelRef clouds;

    /// On another thread, since it takes about as long as opening a window and starting Vulkan.
    static std::shared_future<Backdrop> begin_making();
};

} // namespace romp
