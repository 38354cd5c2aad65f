#include "render/vulkan/texture.hpp"

#include "render/vulkan/buffer.hpp"

#include <algorithm>
#include <bit>

namespace romp::vulkan {
namespace {

Owned<VkImage> make_image(VmaAllocator allocator, const Texture::Shape& shape) {
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = shape.format,
                                 .extent = {shape.size.width, shape.size.height, 1},
                                 .mipLevels = shape.levels,
                                 .arrayLayers = 1,
                                 .samples = shape.samples,
                                 .usage = shape.usage};
    const VmaAllocationCreateInfo placement{.usage = VMA_MEMORY_USAGE_AUTO};
    VkImage image = nullptr;
    VmaAllocation memory = nullptr;
    check(vmaCreateImage(allocator, &info, &placement, &image, &memory, nullptr));
    return {image, [allocator, memory](VkImage made) { vmaDestroyImage(allocator, made, memory); }};
}

VkImageSubresourceLayers colour_level(std::uint32_t level) {
    return {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .mipLevel = level, .layerCount = 1};
}

VkBufferImageCopy whole_picture(VkExtent2D size) {
    return {.imageSubresource = colour_level(0), .imageExtent = {size.width, size.height, 1}};
}

} // namespace

Texture::Texture(const Device& device, const Shape& shape)
    : shape_(shape), image_(make_image(device.allocator(), shape)), view_(make_view(device)) {}

Texture::Texture(const Device& device, const Shape& shape, VkImage borrowed)
    : shape_(shape), image_(borrowed, [](VkImage) {}), view_(make_view(device)) {}

Texture Texture::upload(Device& device, const Image& image, VkFormat format, Mipmaps mipmaps) {
    const VkExtent2D size{static_cast<std::uint32_t>(image.width),
                          static_cast<std::uint32_t>(image.height)};
    const std::uint32_t levels =
        mipmaps == Mipmaps::yes ? std::bit_width(std::max(size.width, size.height)) : 1;
    Texture texture(device, {.size = size,
                             .format = format,
                             .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                      VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                             .levels = levels});
    Buffer staging(device, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Buffer::Access::writes);
    staging.fill(bytes_of(image.rgba));

    VkCommandBuffer commands = device.begin();
    texture.change(commands, use::discarded, use::copied_to);
    const VkBufferImageCopy copy = whole_picture(size);
    vkCmdCopyBufferToImage(commands, staging.handle(), texture.image(), use::copied_to.layout, 1,
                           &copy);
    for (std::uint32_t level = 0; level < levels; ++level) {
        if (level > 0) {
            texture.shrink_into_level(commands, level);
        }
        texture.change(commands, use::copied_to, use::copied_from, level, 1);
    }
    texture.change(commands, use::copied_from, use::sampled);
    device.submit();
    device.wait();
    return texture;
}

void Texture::patch(Device& device, const Image& part, VkOffset2D corner) const {
    Buffer staging(device, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Buffer::Access::writes);
    staging.fill(bytes_of(part.rgba));
    VkBufferImageCopy copy = whole_picture(
        {static_cast<std::uint32_t>(part.width), static_cast<std::uint32_t>(part.height)});
    copy.imageOffset = {corner.x, corner.y, 0};

    VkCommandBuffer commands = device.begin();
    change(commands, use::sampled, use::copied_to);
    vkCmdCopyBufferToImage(commands, staging.handle(), image(), use::copied_to.layout, 1, &copy);
    change(commands, use::copied_to, use::sampled);
    device.submit();
    device.wait();
}

Image Texture::download(Device& device) const {
    const auto [width, height] = size();
    Image picture{static_cast<int>(width), static_cast<int>(height),
                  std::vector<std::uint8_t>(std::size_t{width} * height * 4)};
    const Buffer staging(device, VK_BUFFER_USAGE_TRANSFER_DST_BIT, Buffer::Access::reads,
                         picture.rgba.size());

    VkCommandBuffer commands = device.begin();
    change(commands, use::colour, use::copied_from);
    const VkBufferImageCopy copy = whole_picture(size());
    vkCmdCopyImageToBuffer(commands, image(), use::copied_from.layout, staging.handle(), 1, &copy);
    finish_copies(commands);
    device.submit();
    device.wait();

    staging.read(std::as_writable_bytes(std::span(picture.rgba)));
    if (shape_.format == VK_FORMAT_B8G8R8A8_UNORM) {
        for (std::size_t pixel = 0; pixel < picture.rgba.size(); pixel += 4) {
            std::swap(picture.rgba[pixel], picture.rgba[pixel + 2]);
        }
    }
    return picture;
}

void Texture::change(VkCommandBuffer commands, const Use& from, const Use& to,
                     std::uint32_t first_level, std::uint32_t levels) const {
    const VkImageMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                        .srcStageMask = from.stages,
                                        .srcAccessMask = from.access,
                                        .dstStageMask = to.stages,
                                        .dstAccessMask = to.access,
                                        .oldLayout = from.layout,
                                        .newLayout = to.layout,
                                        .image = image(),
                                        .subresourceRange = {aspect(), first_level, levels, 0, 1}};
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .imageMemoryBarrierCount = 1,
                                      .pImageMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

VkRenderingAttachmentInfo Texture::attachment(VkAttachmentLoadOp load,
                                              VkAttachmentStoreOp store) const {
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = view(),
            .imageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
            .loadOp = load,
            .storeOp = store};
}

VkImageAspectFlags Texture::aspect() const {
    return (shape_.usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
               ? VK_IMAGE_ASPECT_DEPTH_BIT
               : VK_IMAGE_ASPECT_COLOR_BIT;
}

Owned<VkImageView> Texture::make_view(const Device& device) const {
    return make(device.handle(),
                {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                 .image = image(),
                 .viewType = VK_IMAGE_VIEW_TYPE_2D,
                 .format = shape_.format,
                 .subresourceRange = {aspect(), 0, shape_.levels, 0, 1}},
                vkCreateImageView, vkDestroyImageView);
}

void Texture::shrink_into_level(VkCommandBuffer commands, std::uint32_t level) const {
    const auto far_corner = [this](std::uint32_t of_level) {
        return VkOffset3D{std::max(1, static_cast<int>(size().width >> of_level)),
                          std::max(1, static_cast<int>(size().height >> of_level)), 1};
    };
    const VkImageBlit blit{.srcSubresource = colour_level(level - 1),
                           .srcOffsets = {{}, far_corner(level - 1)},
                           .dstSubresource = colour_level(level),
                           .dstOffsets = {{}, far_corner(level)}};
    vkCmdBlitImage(commands, image(), use::copied_from.layout, image(), use::copied_to.layout, 1,
                   &blit, VK_FILTER_LINEAR);
}

void begin_pass(VkCommandBuffer commands, VkExtent2D size, const VkRenderingAttachmentInfo* colour,
                const VkRenderingAttachmentInfo* depth, std::uint32_t colour_count) {
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {.extent = size},
                               .layerCount = 1,
                               .colorAttachmentCount = colour != nullptr ? colour_count : 0U,
                               .pColorAttachments = colour,
                               .pDepthAttachment = depth};
    vkCmdBeginRendering(commands, &info);
    set_viewport(commands, info.renderArea);
}

void set_viewport(VkCommandBuffer commands, VkRect2D area) {
    const VkViewport viewport{.x = static_cast<float>(area.offset.x),
                              .y = static_cast<float>(area.offset.y),
                              .width = static_cast<float>(area.extent.width),
                              .height = static_cast<float>(area.extent.height),
                              .maxDepth = 1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &area);
}

void set_flat_viewport(VkCommandBuffer commands, VkExtent2D size, float x, float y, float depth) {
    const VkViewport viewport{
        x, y, static_cast<float>(size.width), static_cast<float>(size.height), depth, depth};
    vkCmdSetViewport(commands, 0, 1, &viewport);
}

} // namespace romp::vulkan
