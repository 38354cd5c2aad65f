#include "render/vulkan/swapchain.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace romp::vulkan {
namespace {

/// A hidden window may never hand a picture back, and the world must go on ticking.
constexpr std::uint64_t longest_wait_nanoseconds = 200'000'000;

Owned<VkSemaphore> make_semaphore(const Device& device) {
    return make(device.handle(), {VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO}, vkCreateSemaphore,
                vkDestroySemaphore);
}

VkFormat choose_format(const Gpu& gpu, VkSurfaceKHR surface) {
    for (const VkSurfaceFormatKHR offer :
         list_of<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, gpu.handle, surface)) {
        if (offer.colorSpace == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR &&
            (offer.format == VK_FORMAT_B8G8R8A8_UNORM ||
             offer.format == VK_FORMAT_R8G8B8A8_UNORM)) {
            return offer.format;
        }
    }
    throw Failure({.sentence = "This display can't show 24-bit colour, which Romp needs."});
}

VkPresentModeKHR unsynced_mode(const Gpu& gpu, VkSurfaceKHR surface) {
    const auto offered =
        list_of<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR, gpu.handle, surface);
    for (const auto mode : {VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR}) {
        if (std::ranges::contains(offered, mode)) {
            return mode;
        }
    }
    return VK_PRESENT_MODE_FIFO_KHR;
}

VkExtent2D choose_size(const VkSurfaceCapabilitiesKHR& limits, VkExtent2D wanted) {
    if (limits.currentExtent.width != std::numeric_limits<std::uint32_t>::max()) {
        return limits.currentExtent;
    }
    return {std::clamp(wanted.width, limits.minImageExtent.width, limits.maxImageExtent.width),
            std::clamp(wanted.height, limits.minImageExtent.height, limits.maxImageExtent.height)};
}

} // namespace

Swapchain::Swapchain(Device& device, VkSurfaceKHR surface)
    : device_(device), surface_(surface), format_(choose_format(device.gpu(), surface)),
      acquired_(make_semaphore(device)) {}

const Texture* Swapchain::acquire(VkExtent2D wanted) {
    stale_ = stale_ || !same_size(wanted, wanted_);
    wanted_ = wanted;
    if (stale_ && !remake()) {
        return nullptr;
    }
    const VkResult result =
        vkAcquireNextImageKHR(device_.handle(), swapchain_.get(), longest_wait_nanoseconds,
                              acquired_.get(), nullptr, &current_);
    stale_ = result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_TIMEOUT || result == VK_NOT_READY) {
        return nullptr;
    }
    check(result);
    return &slots_[current_].picture;
}

void Swapchain::submit_and_present() {
    VkSemaphore drawn = slots_[current_].drawn.get();
    device_.submit(acquired_.get(), drawn);

    VkSwapchainKHR swapchain = swapchain_.get();
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &drawn,
                                .swapchainCount = 1,
                                .pSwapchains = &swapchain,
                                .pImageIndices = &current_};
    const VkResult result = vkQueuePresentKHR(device_.queue(), &info);
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
        stale_ = true;
    } else {
        check(result);
    }
}

void Swapchain::set_vsync(bool on) {
    stale_ = std::exchange(vsync_, on) != on || stale_;
}

bool Swapchain::remake() {
    VkSurfaceCapabilitiesKHR limits{};
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device_.gpu().handle, surface_, &limits));
    const Texture::Shape shape{.size = choose_size(limits, wanted_),
                               .format = format_,
                               .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT};
    if (shape.size.width == 0 || shape.size.height == 0) {
        return false;
    }
    check(vkDeviceWaitIdle(device_.handle()));
    slots_.clear();

    // The lowest bit is the opaque mode, where there is one.
    const auto alpha = static_cast<VkCompositeAlphaFlagBitsKHR>(
        1U << std::countr_zero(limits.supportedCompositeAlpha));
    swapchain_ = make(
        device_.handle(),
        {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
         .surface = surface_,
         .minImageCount = limits.minImageCount,
         .imageFormat = format_,
         .imageColorSpace = VK_COLOR_SPACE_SRGB_NONLINEAR_KHR,
         .imageExtent = shape.size,
         .imageArrayLayers = 1,
         .imageUsage = shape.usage,
         .preTransform = limits.currentTransform,
         .compositeAlpha = alpha,
         .presentMode = vsync_ ? VK_PRESENT_MODE_FIFO_KHR : unsynced_mode(device_.gpu(), surface_),
         .clipped = VK_TRUE,
         .oldSwapchain = swapchain_.get()},
        vkCreateSwapchainKHR, vkDestroySwapchainKHR);
    for (auto* image :
         list_of<VkImage>(vkGetSwapchainImagesKHR, device_.handle(), swapchain_.get())) {
        slots_.push_back({Texture(device_, shape, image), make_semaphore(device_)});
    }
    stale_ = false;
    return true;
}

} // namespace romp::vulkan
