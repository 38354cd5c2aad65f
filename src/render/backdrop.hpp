// The meshes of the lawn and the sky. They travel with the eye, and their shaders paint them.
#pragma once

#include "assets/model.hpp"

#include <future>

namespace romp {

struct Backdrop {
    /// A disc that reaches the horizon, with a tile of grass blades as its texture.
    ModelRef lawn;
    /// A dome with a radius of 1.
    ModelRef sky;
    /// All the clouds, far away around the origin.
    ModelRef clouds;

    /// On another thread, since it takes about as long as opening a window and starting Vulkan.
    static std::shared_future<Backdrop> begin_making();
};

} // namespace romp
