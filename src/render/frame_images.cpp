#include "render/frame_images.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> edge_filter_frag, occlusion_frag, occlusion_shade_frag,
    bloom_down_frag, bloom_up_frag, develop_frag, copy_frag, copy_samples_frag;
} // namespace embedded

using namespace vulkan;

namespace {

constexpr VkFormat depth_format = VK_FORMAT_D32_SFLOAT;
constexpr VkFormat copied_depth_format = VK_FORMAT_R32_SFLOAT;
constexpr VkFormat occlusion_format = VK_FORMAT_R16G16_SFLOAT;
constexpr VkImageUsageFlags drawn_and_read =
    VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
/// Bloom is halved until it is about this small, so it spreads as far at any size.
constexpr std::uint32_t smallest_bloom_side = 24;

VkSampleCountFlagBits samples_of(const Tier& tier) {
    return tier.is_rich ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
}

std::span<const unsigned char> copier_for(const Tier& tier) {
    return tier.is_rich ? embedded::copy_samples_frag : embedded::copy_frag;
}

VkExtent2D half_of(VkExtent2D size) {
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

} // namespace

FrameImages::Set::Set(const Device& device, VkExtent2D size, VkFormat format, const Tier& tier)
    : colour(device, {size, format, drawn_and_read, samples_of(tier)}),
      depth(device, {size, depth_format,
                     VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT,
                     samples_of(tier)}) {
    if (tier.has_occlusion) {
        occlusion.emplace(device, Texture::Shape{half_of(size), occlusion_format, drawn_and_read});
    }
    while (tier.is_rich &&
           (halves.size() < 2 || std::min(size.width, size.height) >= smallest_bloom_side / 2)) {
        halves.emplace_back(device, Texture::Shape{size, format, drawn_and_read});
        size = half_of(size);
    }
}

FrameImages::FrameImages(const Device& device, VkFormat target_format, const Tier& tier)
    : device_(device), tier_(tier), format_(tier.is_rich ? bright_format : target_format),
      find_occlusion_(device, {.shader = embedded::occlusion_frag,
                               .format = occlusion_format,
                               .switches = {.any_weather = true}}),
      shade_(device, {embedded::occlusion_shade_frag, format_, Blend::multiply, samples_of(tier)}),
      copy_colour_(device,
                   {.shader = copier_for(tier), .format = format_, .switches = {.blended = true}}),
      copy_depth_(device, {copier_for(tier), copied_depth_format}),
      pick_bright_(
          device,
          {.shader = embedded::bloom_down_frag, .format = format_, .switches = {.finished = true}}),
      halve_(device, {embedded::bloom_down_frag, format_}),
      spread_(device, {embedded::bloom_up_frag, format_, Blend::over}),
      finish_(device,
              {tier.is_rich ? embedded::develop_frag : embedded::edge_filter_frag, target_format}) {
}

PipelineRecipe FrameImages::fit(PipelineRecipe recipe) const {
    recipe.colour_format = format_;
    recipe.depth_format = depth_format;
    recipe.samples = samples_of(tier_);
    return recipe;
}

void FrameImages::list_pipelines(Agenda& agenda) const {
    agenda.insert(agenda.end(), {&copy_colour_.pipeline(), &copy_depth_.pipeline()});
    if (is_rich()) {
        agenda.insert(agenda.end(),
                      {&pick_bright_.pipeline(), &halve_.pipeline(), &spread_.pipeline()});
    }
}

void FrameImages::begin(VkCommandBuffer commands, VkExtent2D size, int interruptions) {
    if (!set_ || !same_size(set_->depth.size(), size)) {
        resize(size);
    }
    set_->colour.change(commands, use::discarded, use::colour);
    set_->depth.change(commands, use::discarded, use::depth);
    if (is_rich()) {
        set_->halves.front().change(commands, use::discarded, use::colour);
    }
    passes_left_ = 1 + interruptions;
    start_pass(commands, VK_ATTACHMENT_LOAD_OP_CLEAR);
}

void FrameImages::start_pass(VkCommandBuffer commands, VkAttachmentLoadOp load) {
    const bool is_last = --passes_left_ == 0;
    const auto store = is_last ? VK_ATTACHMENT_STORE_OP_DONT_CARE : VK_ATTACHMENT_STORE_OP_STORE;
    auto colour = set_->colour.attachment(load, is_rich() ? store : VK_ATTACHMENT_STORE_OP_STORE);
    if (is_rich() && is_last) {
        colour.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        colour.resolveImageView = set_->halves.front().view();
        colour.resolveImageLayout = use::colour.layout;
    }
    const auto depth = set_->depth.attachment(load, store);
    begin_pass(commands, set_->depth.size(), &colour, &depth);
}

void FrameImages::occlude(VkCommandBuffer commands, const Buffer& frame) {
    auto& [colour, depth, halves, occlusion, behind] = *set_;
    if (!occlusion) {
        return;
    }
    vkCmdEndRendering(commands);
    depth.change(commands, use::depth, use::sampled);
    find_occlusion_.fill(commands, *occlusion, frame, {&depth});
    colour.change(commands, use::colour, use::colour);
    shade_.draw(commands, colour, frame, {&depth, &*occlusion});
    colour.change(commands, use::colour, use::colour);
    depth.change(commands, use::sampled, use::depth);
    start_pass(commands, VK_ATTACHMENT_LOAD_OP_LOAD);
}

void FrameImages::look_behind(VkCommandBuffer commands, const Buffer& frame) {
    auto& [colour, depth, halves, occlusion, behind] = *set_;
    if (behind.empty()) {
        for (const VkFormat format : {format_, copied_depth_format}) {
            behind.emplace_back(device_, Texture::Shape{depth.size(), format, drawn_and_read});
        }
    }
    vkCmdEndRendering(commands);
    colour.change(commands, use::colour, use::sampled);
    depth.change(commands, use::depth, use::sampled);
    copy_colour_.fill(commands, behind[0], frame, {&colour});
    copy_depth_.fill(commands, behind[1], frame, {&depth});
    colour.change(commands, use::sampled, use::colour);
    depth.change(commands, use::sampled, use::depth);
    start_pass(commands, VK_ATTACHMENT_LOAD_OP_LOAD);
}

void FrameImages::develop(VkCommandBuffer commands, const Texture& target, const Buffer& frame,
                          bool blooms) {
    const Texture& scene = is_rich() ? set_->halves.front() : set_->colour;
    scene.change(commands, use::colour, use::sampled);
    blooms = blooms && is_rich();
    if (blooms) {
        bloom(commands, frame);
    }
    target.change(commands, use::discarded, use::colour);
    finish_.draw(commands, target, frame, {&scene, blooms ? &set_->halves[1] : &scene});
}

void FrameImages::bloom(VkCommandBuffer commands, const Buffer& frame) {
    const std::vector<Texture>& halves = set_->halves;
    for (std::size_t level = 1; level < halves.size(); ++level) {
        (level == 1 ? pick_bright_ : halve_)
            .fill(commands, halves[level], frame, {&halves[level - 1]});
    }
    for (std::size_t level = halves.size() - 2; level >= 1; --level) {
        halves[level].change(commands, use::sampled, use::colour);
        spread_.draw(commands, halves[level], frame, {&halves[level + 1]});
        halves[level].change(commands, use::colour, use::sampled);
    }
}

void FrameImages::resize(VkExtent2D size) {
    const bool spare_fits = spare_ && same_size(spare_->depth.size(), size);
    if (spare_fits || (set_ && 2 * size.width < set_->depth.size().width)) {
        std::swap(set_, spare_);
    }
    if (!spare_fits) {
        // The old one goes first, so that there needn't be room for both.
        set_.reset();
        set_ = std::make_unique<Set>(device_, size, format_, tier_);
    }
}

} // namespace romp
