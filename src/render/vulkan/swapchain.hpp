// The pictures that a window shows in turn, remade whenever they stop fitting it.
#pragma once

#include "render/vulkan/texture.hpp"

namespace romp::vulkan {

class Swapchain {
public:
    Swapchain(Device& device, VkSurfaceKHR surface);

    /// Eight bits a channel. Shaders encode sRGB themselves.
    VkFormat format() const { return format_; }

    /// The next picture to draw in, which the window may have made another size than `wanted`.
    /// Null when it has nothing to show, as when it is minimised. The device must be idle.
    const Texture* acquire(VkExtent2D wanted);
    /// Submits what has been recorded, and shows the acquired picture when that is done.
    void submit_and_present();
    void set_vsync(bool on);

private:
    struct Slot {
        Texture picture;
        Owned<VkSemaphore> drawn;
    };

    bool remake();

    Device& device_;
    VkSurfaceKHR surface_;
    VkFormat format_;
    Owned<VkSemaphore> acquired_;
    Owned<VkSwapchainKHR> swapchain_;
    std::vector<Slot> slots_;
    VkExtent2D wanted_{};
    std::uint32_t current_ = 0;
    bool vsync_ = true;
    bool stale_ = true;
};

} // namespace romp::vulkan
