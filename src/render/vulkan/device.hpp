// The GPU in use: its queue, its memory, and the one command buffer that work is recorded into.
#pragma once

#include "render/vulkan/loader.hpp"

#include <vma/vk_mem_alloc.h>

namespace romp::vulkan {

/// One batch of work is in flight at a time. The world ticks while the GPU draws, and once `wait`
/// has returned anything may be changed or destroyed, so nothing needs copies or a waiting list.
class Device {
public:
    Device(VkInstance instance, Gpu gpu, bool presents);

    VkDevice handle() const { return device_.get(); }
    const Gpu& gpu() const { return gpu_; }
    VmaAllocator allocator() const { return allocator_.get(); }
    VkQueue queue() const { return queue_; }

    /// Waits for the last batch, and starts recording the next.
    VkCommandBuffer begin();
    /// Either semaphore may be null.
    void submit(VkSemaphore before_writing_colour = nullptr, VkSemaphore when_done = nullptr);
    void wait();

    void push_descriptor(VkPipelineBindPoint point, VkPipelineLayout layout,
                         const VkWriteDescriptorSet& write) const;

    struct Memory {
        std::uint64_t used_bytes = 0;
        std::uint64_t budget_bytes = 0;
    };
    Memory memory() const;

private:
    Gpu gpu_;
    Owned<VkDevice> device_;
    Owned<VmaAllocator> allocator_;
    Owned<VkCommandPool> pool_;
    Owned<VkFence> done_;
    VkQueue queue_ = nullptr;
    VkCommandBuffer commands_ = nullptr;
    PFN_vkCmdPushDescriptorSetKHR push_descriptor_set_ = nullptr;
    bool in_flight_ = false;
};

} // namespace romp::vulkan
