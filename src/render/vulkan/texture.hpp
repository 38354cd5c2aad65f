// Pictures on the GPU, and the barriers between one use of a picture and the next.
#pragma once

#include "assets/image.hpp"
#include "render/vulkan/device.hpp"

namespace romp::vulkan {

struct Use {
    VkImageLayout layout;
    VkPipelineStageFlags2 stages;
    VkAccessFlags2 access;
};

namespace use {
/// Whatever came before, whose pixels are no longer wanted.
inline constexpr Use discarded{VK_IMAGE_LAYOUT_UNDEFINED, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                               VK_ACCESS_2_MEMORY_WRITE_BIT};
inline constexpr Use colour{
    VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL, VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT};
inline constexpr Use depth{
    VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT};
inline constexpr Use sampled{VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL,
                             VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT,
                             VK_ACCESS_2_SHADER_SAMPLED_READ_BIT};
inline constexpr Use copied_from{VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                                 VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT};
inline constexpr Use copied_to{VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                               VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT};
inline constexpr Use presented{VK_IMAGE_LAYOUT_PRESENT_SRC_KHR,
                               VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_NONE};
} // namespace use

class Texture {
public:
    struct Shape {
        VkExtent2D size;
        VkFormat format;
        VkImageUsageFlags usage = 0;
        VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
        std::uint32_t levels = 1;
    };
    enum class Mipmaps : bool { no, yes };

    Texture(const Device& device, const Shape& shape);
    /// For an image that a swapchain owns.
    Texture(const Device& device, const Shape& shape, VkImage borrowed);
    /// Ready to be sampled. Waits for the copy.
    static Texture upload(Device& device, const Image& image, VkFormat format, Mipmaps mipmaps);
    /// Replaces a part of one that was uploaded with no mipmaps. Waits for the copy.
    void patch(Device& device, const Image& part, VkOffset2D corner) const;
    /// Of a texture that was last used as `use::colour`. Waits for the copy.
    Image download(Device& device) const;

    VkImage image() const { return image_.get(); }
    VkImageView view() const { return view_.get(); }
    VkExtent2D size() const { return shape_.size; }

    void change(VkCommandBuffer commands, const Use& from, const Use& to,
                std::uint32_t first_level = 0,
                std::uint32_t levels = VK_REMAINING_MIP_LEVELS) const;
    VkRenderingAttachmentInfo attachment(VkAttachmentLoadOp load, VkAttachmentStoreOp store) const;

private:
    VkImageAspectFlags aspect() const;
    Owned<VkImageView> make_view(const Device& device) const;
    void shrink_into_level(VkCommandBuffer commands, std::uint32_t level) const;

    Shape shape_;
    Owned<VkImage> image_;
    Owned<VkImageView> view_;
};

constexpr bool same_size(VkExtent2D one, VkExtent2D other) {
    return one.width == other.width && one.height == other.height;
}

/// Starts a pass, with the viewport and scissor on the whole of it. Either attachment may be null.
void begin_pass(VkCommandBuffer commands, VkExtent2D size, const VkRenderingAttachmentInfo* colour,
                const VkRenderingAttachmentInfo* depth, std::uint32_t colour_count = 1);
void set_viewport(VkCommandBuffer commands, VkRect2D area);
/// Shifts what is drawn by some pixels, and puts all of it at one depth.
void set_flat_viewport(VkCommandBuffer commands, VkExtent2D size, float x, float y, float depth);

} // namespace romp::vulkan
