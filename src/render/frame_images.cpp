#include "render/frame_images.hpp"

#include "base/math.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> edge_filter_vert, edge_filter_frag;
} // namespace embedded

using namespace vulkan;

namespace {

constexpr VkFormat depth_format = VK_FORMAT_D32_SFLOAT;

} // namespace

FrameImages::FrameImages(const Device& device, VkFormat colour_format, Quality quality)
    : device_(device), colour_format_(colour_format),
      samples_(quality == Quality::fine ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT),
      filter_layout_(device, {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, sizeof(Vec2)),
      edge_filter_(make_pipeline(device, filter_layout_,
                                 {.vertex_shader = embedded::edge_filter_vert,
                                  .fragment_shader = embedded::edge_filter_frag,
                                  .colour_format = colour_format})),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {}

PipelineRecipe FrameImages::fit(PipelineRecipe recipe) const {
    recipe.colour_format = colour_format_;
    recipe.depth_format = depth_format;
    recipe.samples = samples_;
    return recipe;
}

void FrameImages::begin(VkCommandBuffer commands, const Texture& target) {
    if (!depth_ || !same_size(depth_->size(), target.size())) {
        resize(target.size());
    }
    colour_->change(commands, use::discarded, use::colour);
    depth_->change(commands, use::discarded, use::depth);
    target.change(commands, use::discarded, use::colour);

    auto colour = colour_->attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    if (multisampled()) {
        colour.storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
        colour.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        colour.resolveImageView = target.view();
        colour.resolveImageLayout = use::colour.layout;
    }
    const auto depth =
        depth_->attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_DONT_CARE);
    begin_pass(commands, target.size(), &colour, &depth);
}

void FrameImages::end(VkCommandBuffer commands, const Texture& target) const {
    vkCmdEndRendering(commands);
    if (multisampled()) {
        return;
    }
    colour_->change(commands, use::colour, use::sampled);
    const auto smoothed =
        target.attachment(VK_ATTACHMENT_LOAD_OP_DONT_CARE, VK_ATTACHMENT_STORE_OP_STORE);
    begin_pass(commands, target.size(), &smoothed, nullptr);
    use_pipeline(commands, edge_filter_);
    filter_layout_.bind(0, *colour_, sampler_.get());
    filter_layout_.push(commands, Vec2(target.size().width, target.size().height));
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRendering(commands);
}

void FrameImages::resize(VkExtent2D size) {
    const bool spare_fits = spare_depth_ && same_size(spare_depth_->size(), size);
    if (spare_fits || (depth_ && 2 * size.width < depth_->size().width)) {
        std::swap(colour_, spare_colour_);
        std::swap(depth_, spare_depth_);
    }
    if (spare_fits) {
        return;
    }
    // The old ones go first, so that there needn't be room for both.
    depth_.reset();
    colour_.reset();
    const VkImageUsageFlags read = multisampled() ? 0 : VK_IMAGE_USAGE_SAMPLED_BIT;
    colour_ = std::make_unique<Texture>(
        device_,
        Texture::Shape{size, colour_format_, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | read, samples_});
    depth_ = std::make_unique<Texture>(
        device_,
        Texture::Shape{size, depth_format, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, samples_});
}

} // namespace romp
