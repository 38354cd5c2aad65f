// Bytes that the GPU can reach.
#pragma once

#include "render/vulkan/device.hpp"

namespace romp::vulkan {

std::span<const std::byte> bytes_of(const std::ranges::contiguous_range auto& items) {
    return std::as_bytes(std::span(items));
}

class Buffer {
public:
    /// What the CPU does with it.
    enum class Access : std::uint8_t { none, writes, reads };

    Buffer(const Device& device, VkBufferUsageFlags usage, Access access, std::size_t size = 256);
    /// A big one goes into the GPU's own memory, and this waits for the copy.
    static Buffer upload(Device& device, VkBufferUsageFlags usage,
                         std::span<const std::byte> bytes);

    VkBuffer handle() const { return buffer_.get(); }

    /// Grows if it must, losing what it held. It never shrinks, so a steady frame never allocates.
    void reserve(std::size_t size);
    void write(std::span<const std::byte> bytes, std::size_t offset);
    /// Replaces the contents.
    void fill(std::span<const std::byte> bytes);
    /// Replaces them with what `write_to` puts straight into its memory.
    void fill_with(std::size_t size, const std::function<void(std::span<std::byte>)>& write_to);
    void read(std::span<std::byte> into) const;

    void bind_vertices(VkCommandBuffer commands, std::uint32_t binding) const;

private:
    VmaAllocator allocator_;
    VkBufferUsageFlags usage_;
    Access access_;
    std::size_t size_ = 0;
    VmaAllocation memory_ = nullptr;
    Owned<VkBuffer> buffer_;
};

/// Makes what copies have written visible to all later work, and to the CPU.
void finish_copies(VkCommandBuffer commands);

} // namespace romp::vulkan
