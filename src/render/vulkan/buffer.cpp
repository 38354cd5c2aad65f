#include "render/vulkan/buffer.hpp"

#include <algorithm>

namespace romp::vulkan {

Buffer::Buffer(const Device& device, VkBufferUsageFlags usage, Access access, std::size_t size)
    : allocator_(device.allocator()), usage_(usage), access_(access) {
    reserve(size);
}

Buffer Buffer::upload(Device& device, VkBufferUsageFlags usage, std::span<const std::byte> bytes) {
    // A prop that breaks brings a hundred small meshes in one frame.
    constexpr std::size_t worth_a_wait = 64 << 10;
    if (bytes.size() < worth_a_wait) {
        Buffer small(device, usage, Access::writes, bytes.size());
        small.fill(bytes);
        return small;
    }
    Buffer staging(device, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Access::writes, bytes.size());
    staging.fill(bytes);
    Buffer buffer(device, usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, Access::none, bytes.size());

    VkCommandBuffer commands = device.begin();
    const VkBufferCopy all{.size = bytes.size()};
    vkCmdCopyBuffer(commands, staging.handle(), buffer.handle(), 1, &all);
    finish_copies(commands);
    device.submit();
    device.wait();
    return buffer;
}

void Buffer::reserve(std::size_t size) {
    if (size <= size_) {
        return;
    }
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                  .size = std::max(size, 2 * size_),
                                  .usage = usage_};
    VmaAllocationCreateInfo placement{.usage = VMA_MEMORY_USAGE_AUTO};
    if (access_ != Access::none) {
        placement.flags =
            VMA_ALLOCATION_CREATE_MAPPED_BIT |
            (access_ == Access::reads ? VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT
                                      : VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT);
    }
    VkBuffer buffer = nullptr;
    VmaAllocation memory = nullptr;
    check(vmaCreateBuffer(allocator_, &info, &placement, &buffer, &memory, nullptr));
    buffer_ = {buffer, [allocator = allocator_, memory](VkBuffer made) {
                   vmaDestroyBuffer(allocator, made, memory);
               }};
    memory_ = memory;
    size_ = info.size;
}

void Buffer::write(std::span<const std::byte> bytes, std::size_t offset) {
    if (!bytes.empty()) {
        check(vmaCopyMemoryToAllocation(allocator_, bytes.data(), memory_, offset, bytes.size()));
    }
}

void Buffer::fill(std::span<const std::byte> bytes) {
    reserve(bytes.size());
    write(bytes, 0);
}

void Buffer::fill_with(std::size_t size,
                       const std::function<void(std::span<std::byte>)>& write_to) {
    reserve(size);
    VmaAllocationInfo memory{};
    vmaGetAllocationInfo(allocator_, memory_, &memory);
    write_to({static_cast<std::byte*>(memory.pMappedData), size});
    check(vmaFlushAllocation(allocator_, memory_, 0, size));
}

void Buffer::read(std::span<std::byte> into) const {
    check(vmaCopyAllocationToMemory(allocator_, memory_, 0, into.data(), into.size()));
}

void Buffer::bind_vertices(VkCommandBuffer commands, std::uint32_t binding) const {
    VkBuffer buffer = handle();
    const VkDeviceSize offset = 0;
    vkCmdBindVertexBuffers(commands, binding, 1, &buffer, &offset);
}

void finish_copies(VkCommandBuffer commands) {
    const VkMemoryBarrier2 barrier{
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
        .srcStageMask = VK_PIPELINE_STAGE_2_COPY_BIT,
        .srcAccessMask = VK_ACCESS_2_TRANSFER_WRITE_BIT,
        .dstStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_2_HOST_BIT,
        .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_HOST_READ_BIT};
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .memoryBarrierCount = 1,
                                      .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

} // namespace romp::vulkan
