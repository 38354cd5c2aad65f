#include "render/vulkan/device.hpp"

#include <array>
#include <limits>

namespace romp::vulkan {
namespace {

Owned<VkDevice> make_device(const Gpu& gpu, bool presents) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = gpu.queue_family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceVulkan13Features features{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        .shaderDemoteToHelperInvocation = VK_TRUE,
        .synchronization2 = VK_TRUE,
        .dynamicRendering = VK_TRUE};
    const VkPhysicalDeviceFeatures optional{.samplerAnisotropy = gpu.features.samplerAnisotropy};
    std::vector<const char*> extensions{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
    if (presents) {
        extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &features,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = count_of(extensions),
                                  .ppEnabledExtensionNames = extensions.data(),
                                  .pEnabledFeatures = &optional};
    VkDevice device = nullptr;
    check(vkCreateDevice(gpu.handle, &info, nullptr, &device));
    return {device, [](VkDevice made) { vkDestroyDevice(made, nullptr); }};
}

Owned<VmaAllocator> make_allocator(VkInstance instance, const Gpu& gpu, VkDevice device) {
    const VmaAllocatorCreateInfo info{.physicalDevice = gpu.handle,
                                      .device = device,
                                      .preferredLargeHeapBlockSize = VkDeviceSize{32} << 20,
                                      .instance = instance,
                                      .vulkanApiVersion = VK_API_VERSION_1_3};
    VmaAllocator allocator = nullptr;
    check(vmaCreateAllocator(&info, &allocator));
    return {allocator, vmaDestroyAllocator};
}

} // namespace

Device::Device(VkInstance instance, Gpu gpu, bool presents)
    : gpu_(std::move(gpu)), device_(make_device(gpu_, presents)),
      allocator_(make_allocator(instance, gpu_, handle())),
      pool_(make(handle(),
                 {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                  .queueFamilyIndex = gpu_.queue_family},
                 vkCreateCommandPool, vkDestroyCommandPool)),
      done_(make(handle(), {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, vkCreateFence, vkDestroyFence)),
      push_descriptor_set_(reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(
          vkGetDeviceProcAddr(handle(), "vkCmdPushDescriptorSetKHR"))) {
    vkGetDeviceQueue(handle(), gpu_.queue_family, 0, &queue_);
    const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = pool_.get(),
                                           .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(handle(), &info, &commands_));
}

VkCommandBuffer Device::begin() {
    wait();
    check(vkResetCommandPool(handle(), pool_.get(), 0));
    const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(commands_, &info));
    return commands_;
}

void Device::submit(VkSemaphore before_writing_colour, VkSemaphore when_done) {
    check(vkEndCommandBuffer(commands_));
    const VkSemaphoreSubmitInfo before{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                       .semaphore = before_writing_colour,
                                       .stageMask =
                                           VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT};
    const VkSemaphoreSubmitInfo after{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                      .semaphore = when_done,
                                      .stageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
    const VkCommandBufferSubmitInfo work{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO,
                                         .commandBuffer = commands_};
    const VkSubmitInfo2 info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                             .waitSemaphoreInfoCount = before_writing_colour != nullptr ? 1U : 0U,
                             .pWaitSemaphoreInfos = &before,
                             .commandBufferInfoCount = 1,
                             .pCommandBufferInfos = &work,
                             .signalSemaphoreInfoCount = when_done != nullptr ? 1U : 0U,
                             .pSignalSemaphoreInfos = &after};
    check(vkQueueSubmit2(queue_, 1, &info, done_.get()));
    in_flight_ = true;
}

void Device::wait() {
    if (!in_flight_) {
        return;
    }
    VkFence done = done_.get();
    check(vkWaitForFences(handle(), 1, &done, VK_TRUE, std::numeric_limits<std::uint64_t>::max()));
    check(vkResetFences(handle(), 1, &done));
    in_flight_ = false;
}

void Device::push_descriptor(VkPipelineBindPoint point, VkPipelineLayout layout,
                             const VkWriteDescriptorSet& write) const {
    push_descriptor_set_(commands_, point, layout, 0, 1, &write);
}

Device::Memory Device::memory() const {
    const VkPhysicalDeviceMemoryProperties* heaps = nullptr;
    vmaGetMemoryProperties(allocator(), &heaps);
    std::array<VmaBudget, VK_MAX_MEMORY_HEAPS> budgets{};
    vmaGetHeapBudgets(allocator(), budgets.data());
    Memory total;
    for (std::uint32_t heap = 0; heap < heaps->memoryHeapCount; ++heap) {
        if ((heaps->memoryHeaps[heap].flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) {
            total.used_bytes += budgets[heap].statistics.allocationBytes;
            total.budget_bytes += budgets[heap].budget;
        }
    }
    return total;
}

} // namespace romp::vulkan
