// The baseline of `romp bench start`: the least that a program must do to show a frame with SDL and
// Vulkan. It links nothing else. It prints the steady clock's time once that frame is shown, and
// with any argument it clears an image of its own and opens no window.
#include <SDL3/SDL.h>
#include <SDL3/SDL_vulkan.h>
#include <vulkan/vulkan.h>

#include <array>
#include <bit>
#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr VkExtent2D size{1280, 720};
constexpr VkFormat format = VK_FORMAT_B8G8R8A8_UNORM;

/// Everything is left for the system to clear away, so this ends the program with no more ado.
void need(bool has_worked, const char* what) {
    if (!has_worked) {
        std::printf("%s failed. %s\n", what, SDL_GetError());
        std::fflush(stdout);
        std::_Exit(1);
    }
}

/// As Romp does, it prefers a graphics card.
VkPhysicalDevice best_gpu(VkInstance instance) {
    std::array<VkPhysicalDevice, 16> all{};
    auto count = static_cast<std::uint32_t>(all.size());
    need(vkEnumeratePhysicalDevices(instance, &count, all.data()) >= 0 && count > 0,
         "Finding a driver");
    for (const auto type :
         {VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU}) {
        for (std::uint32_t index = 0; index < count; ++index) {
            VkPhysicalDeviceProperties properties{};
            vkGetPhysicalDeviceProperties(all.at(index), &properties);
            if (properties.deviceType == type) {
                return all.at(index);
            }
        }
    }
    return all.front();
}

VkDevice open_device(VkPhysicalDevice gpu, bool presents) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const char* const extension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = presents ? 1U : 0U,
                                  .ppEnabledExtensionNames = &extension};
    VkDevice device = nullptr;
    need(vkCreateDevice(gpu, &info, nullptr, &device) == VK_SUCCESS, "Opening the device");
    return device;
}

void clear(VkDevice device, VkQueue queue, VkImage image, VkImageLayout last_layout) {
    const VkCommandPoolCreateInfo pool{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VkCommandBufferAllocateInfo wanted{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                       .commandBufferCount = 1};
    vkCreateCommandPool(device, &pool, nullptr, &wanted.commandPool);
    VkCommandBuffer commands = nullptr;
    vkAllocateCommandBuffers(device, &wanted, &commands);
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    vkBeginCommandBuffer(commands, &begin);
    VkImageMemoryBarrier change{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                .image = image,
                                .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    const auto change_to = [&](VkImageLayout layout) {
        change.oldLayout = change.newLayout;
        change.newLayout = layout;
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT,
                             VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0, nullptr, 1, &change);
    };
    change_to(VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    const VkClearColorValue green{{0.4f, 0.7f, 0.2f, 1}};
    vkCmdClearColorImage(commands, image, change.newLayout, &green, 1, &change.subresourceRange);
    change_to(last_layout);
    vkEndCommandBuffer(commands);
    const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                              .commandBufferCount = 1,
                              .pCommandBuffers = &commands};
    need(vkQueueSubmit(queue, 1, &submit, nullptr) == VK_SUCCESS &&
             vkQueueWaitIdle(queue) == VK_SUCCESS,
         "Clearing");
}

void show_frame(VkPhysicalDevice gpu, VkDevice device, VkQueue queue, VkSurfaceKHR surface) {
    VkSurfaceCapabilitiesKHR limits{};
    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu, surface, &limits);
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface,
        .minImageCount = limits.minImageCount,
        .imageFormat = format,
        .imageExtent = limits.currentExtent.width != UINT32_MAX ? limits.currentExtent : size,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
        .preTransform = limits.currentTransform,
        .compositeAlpha = static_cast<VkCompositeAlphaFlagBitsKHR>(
            1U << std::countr_zero(limits.supportedCompositeAlpha)),
        .presentMode = VK_PRESENT_MODE_FIFO_KHR};
    VkSwapchainKHR swapchain = nullptr;
    need(vkCreateSwapchainKHR(device, &info, nullptr, &swapchain) == VK_SUCCESS,
         "Making a swapchain");
    std::array<VkImage, 16> images{};
    auto count = static_cast<std::uint32_t>(images.size());
    vkGetSwapchainImagesKHR(device, swapchain, &count, images.data());

    const VkFenceCreateInfo fence_info{VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    VkFence acquired = nullptr;
    vkCreateFence(device, &fence_info, nullptr, &acquired);
    std::uint32_t index = 0;
    need(vkAcquireNextImageKHR(device, swapchain, UINT64_MAX, nullptr, acquired, &index) >= 0,
         "Acquiring");
    vkWaitForFences(device, 1, &acquired, VK_TRUE, UINT64_MAX);
    clear(device, queue, images.at(index), VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    const VkPresentInfoKHR present{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                   .swapchainCount = 1,
                                   .pSwapchains = &swapchain,
                                   .pImageIndices = &index};
    need(vkQueuePresentKHR(queue, &present) >= 0 && vkQueueWaitIdle(queue) == VK_SUCCESS,
         "Presenting");
}

void clear_unseen(VkDevice device, VkQueue queue) {
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = format,
                                 .extent = {size.width, size.height, 1},
                                 .mipLevels = 1,
                                 .arrayLayers = 1,
                                 .samples = VK_SAMPLE_COUNT_1_BIT,
                                 .usage = VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    VkImage image = nullptr;
    need(vkCreateImage(device, &info, nullptr, &image) == VK_SUCCESS, "Making an image");
    VkMemoryRequirements needs{};
    vkGetImageMemoryRequirements(device, image, &needs);
    const VkMemoryAllocateInfo wanted{
        VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size,
        static_cast<std::uint32_t>(std::countr_zero(needs.memoryTypeBits))};
    VkDeviceMemory memory = nullptr;
    need(vkAllocateMemory(device, &wanted, nullptr, &memory) == VK_SUCCESS, "Allocating");
    vkBindImageMemory(device, image, memory, 0);
    clear(device, queue, image, VK_IMAGE_LAYOUT_GENERAL);
}

} // namespace

int main(int argument_count, char** /*arguments*/) { // NOLINT(bugprone-exception-escape)
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                              .pApplicationInfo = &application};
    SDL_Window* window = nullptr;
    if (argument_count == 1) {
        need(SDL_Init(SDL_INIT_VIDEO), "Starting SDL");
        window = SDL_CreateWindow("Bare", size.width, size.height, SDL_WINDOW_VULKAN);
        need(window != nullptr, "Opening a window");
        info.ppEnabledExtensionNames =
            SDL_Vulkan_GetInstanceExtensions(&info.enabledExtensionCount);
    }
    VkInstance instance = nullptr;
    need(vkCreateInstance(&info, nullptr, &instance) == VK_SUCCESS, "Starting Vulkan");
    VkPhysicalDevice gpu = best_gpu(instance);
    VkDevice device = open_device(gpu, window != nullptr);
    VkQueue queue = nullptr;
    vkGetDeviceQueue(device, 0, 0, &queue);
    if (VkSurfaceKHR surface = nullptr; window != nullptr) {
        need(SDL_Vulkan_CreateSurface(window, instance, nullptr, &surface), "Making a surface");
        show_frame(gpu, device, queue, surface);
    } else {
        clear_unseen(device, queue);
    }
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    std::printf("first frame at %lld\n", static_cast<long long>(now.count()));
    std::fflush(stdout);
    std::_Exit(0);
}
