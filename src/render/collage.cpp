#include "render/collage.hpp"

#include <ranges>

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> screen_vert, paste_frag;
}

using namespace vulkan;

Collage::Collage(const Device& device, VkFormat format)
    : device_(device), format_(format),
      layout_(device, {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, 0),
      pipeline_(make_pipeline(device, layout_,
                              {.vertex_shader = embedded::screen_vert,
                               .fragment_shader = embedded::paste_frag,
                               .colour_format = format})),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {}

const Texture& Collage::add(VkRect2D area) {
    Tile& tile = used_ < tiles_.size() ? tiles_[used_] : tiles_.emplace_back();
    ++used_;
    tile.area = area;
    if (tile.picture && same_size(tile.picture->size(), area.extent)) {
        return *tile.picture;
    }
    constexpr auto usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
    return tile.picture.emplace(device_, Texture::Shape{area.extent, format_, usage});
}

void Collage::paste(VkCommandBuffer commands, const Texture& target) const {
    for (const Tile& tile : tiles_ | std::views::take(used_)) {
        if (tile.picture) {
            tile.picture->change(commands, use::colour, use::sampled);
        }
    }
    target.change(commands, use::discarded, use::colour);
    auto colour = target.attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    colour.clearValue.color = {{0, 0, 0, 1}};
    begin_pass(commands, target.size(), &colour, nullptr);
    use_pipeline(commands, pipeline_);
    for (const Tile& tile : tiles_ | std::views::take(used_)) {
        // A window that is being resized may be smaller than it was said to be.
        const bool fits = tile.area.offset.x + tile.area.extent.width <= target.size().width &&
                          tile.area.offset.y + tile.area.extent.height <= target.size().height;
        if (tile.picture && fits) {
            set_viewport(commands, tile.area);
            layout_.bind(0, *tile.picture, sampler_.get());
            vkCmdDraw(commands, 3, 1, 0, 0);
        }
    }
    vkCmdEndRendering(commands);
}

} // namespace romp
