// The pictures of a split screen. Each view is drawn whole on a tile of its own, so no pass of the
// scene knows that there are others, and then the tiles are pasted on the frame.
#pragma once

#include "render/vulkan/pipeline.hpp"
#include "render/vulkan/texture.hpp"

#include <deque>

namespace romp {

class Collage {
public:
    Collage(const vulkan::Device& device, VkFormat format);

    /// Forgets where the last frame's tiles went.
    void begin() { used_ = 0; }
    /// A tile to draw on, which will be pasted at `area`. The device must be idle.
    const vulkan::Texture& add(VkRect2D area);
    /// The tiles must be as `use::colour`, and `target` is left so.
    void paste(VkCommandBuffer commands, const vulkan::Texture& target) const;

private:
    struct Tile {
        std::optional<vulkan::Texture> picture;
        VkRect2D area{};
    };

    const vulkan::Device& device_;
    VkFormat format_;
    vulkan::Layout layout_;
    vulkan::Owned<VkPipeline> pipeline_;
    vulkan::Owned<VkSampler> sampler_;
    std::deque<Tile> tiles_;
    std::size_t used_ = 0;
};

} // namespace romp
