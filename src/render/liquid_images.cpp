#include "render/liquid_images.hpp"

#include "render/frame_images.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> blob_vert, blob_front_frag, blob_sum_frag,
    liquid_smooth_frag, liquid_normal_frag;
} // namespace embedded

using namespace vulkan;

namespace {

constexpr VkFormat front_format = VK_FORMAT_D32_SFLOAT;
constexpr VkFormat smooth_format = VK_FORMAT_R32_SFLOAT;

/// `Splat` in shaders/blob.glsl.
struct Splat {
    float swelling = 1; ///< How much bigger than its radius a blob is drawn.
    float bulge = 1;    ///< How round its front is.
};
constexpr Splat merged{2, 0.6f};

Texture make_liquid_image(const Device& device, VkExtent2D size, VkFormat format) {
    const VkImageUsageFlags drawn = format == front_format
                                        ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                        : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    return {device, {size, format, drawn | VK_IMAGE_USAGE_SAMPLED_BIT}};
}

ScreenPass smoothing_pass(const Device& device, bool is_down, bool is_fine) {
    return {device,
            {.shader = embedded::liquid_smooth_frag,
             .format = smooth_format,
             .switches = {.skinned = is_down, .morphed = is_fine}}};
}

} // namespace

LiquidImages::Set::Set(const Device& device, VkExtent2D size)
    : fronts(make_liquid_image(device, size, front_format)),
      colours(make_liquid_image(device, size, bright_format)),
      finishes(make_liquid_image(device, size, bright_format)),
      smooth{make_liquid_image(device, size, smooth_format),
             make_liquid_image(device, size, smooth_format)},
      normals(make_liquid_image(device, size, bright_format)) {}

LiquidImages::LiquidImages(const Device& device, const Tier& tier)
    : device_(device), tier_(tier),
      blobs_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      layout_(device,
              {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
               VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER},
              sizeof(Splat)),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)), find_fronts_([this] {
          return make_pipeline(device_, layout_,
                               {.vertex_shader = embedded::blob_vert,
                                .fragment_shader = embedded::blob_front_frag,
                                .depth_format = front_format});
      }),
      add_up_([this] {
          return make_pipeline(device_, layout_,
                               {.vertex_shader = embedded::blob_vert,
                                .fragment_shader = embedded::blob_sum_frag,
                                .colour_format = bright_format,
                                .colour_count = 2,
                                .blend = Blend::add});
      }),
      smooth_{smoothing_pass(device, false, false), smoothing_pass(device, true, false),
              smoothing_pass(device, false, true), smoothing_pass(device, true, true)},
      find_normals_(device, {embedded::liquid_normal_frag, bright_format}) {}

void LiquidImages::upload(const DrawList& list) {
    blobs_.fill(bytes_of(list.blobs));
    count_ = count_of(list.blobs);
    are_apart_ = list.blobs_are_apart;
}

void LiquidImages::list_pipelines(Agenda& agenda) const {
    agenda.insert(agenda.end(), {&find_fronts_, &add_up_, &find_normals_.pipeline()});
    for (const ScreenPass& pass : smooth_) {
        agenda.push_back(&pass.pipeline());
    }
}

void LiquidImages::splat(VkCommandBuffer commands, const LazyPipeline& pipeline,
                         const Buffer& frame) const {
    use_pipeline(commands, pipeline.get());
    layout_.bind(0, frame);
    layout_.bind(1, blobs_);
    layout_.push(commands, are_apart_ ? Splat() : merged);
    vkCmdDraw(commands, 3 * count_, 1, 0, 0);
    vkCmdEndRendering(commands);
}

void LiquidImages::draw(VkCommandBuffer commands, VkExtent2D size, const Buffer& frame) {
    // The surface is smooth, so it loses little by being found at half size.
    constexpr std::uint32_t tallest_at_full_size = 1200;
    if (!are_apart_ && (!tier_.is_rich || size.height > tallest_at_full_size)) {
        size = {(size.width + 1) / 2, (size.height + 1) / 2};
    }
    if (!set_ || !same_size(set_->fronts.size(), size)) {
        set_.reset();
        set_ = std::make_unique<Set>(device_, size);
    }
    auto& [fronts, colours, finishes, smooth, normals] = *set_;
    const auto cleared = [&](const Texture& picture, const Use& as) {
        picture.change(commands, use::discarded, as);
        return picture.attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    };

    const auto depth = cleared(fronts, use::depth);
    begin_pass(commands, size, nullptr, &depth);
    splat(commands, find_fronts_, frame);
    fronts.change(commands, use::depth, use::sampled);

    const std::array sums{cleared(colours, use::colour), cleared(finishes, use::colour)};
    begin_pass(commands, size, sums.data(), nullptr, count_of(sums));
    layout_.bind(2, fronts, sampler_.get());
    splat(commands, add_up_, frame);
    colours.change(commands, use::colour, use::sampled);
    finishes.change(commands, use::colour, use::sampled);

    const Texture* depths = &fronts;
    for (std::size_t pass = 0; pass < smooth_.size() && !are_apart_; ++pass) {
        smooth_[pass].fill(commands, smooth[pass % 2], frame, {depths});
        depths = &smooth[pass % 2];
    }
    find_normals_.fill(commands, normals, frame, {depths});
}

void LiquidImages::bind(const Layout& layout, std::uint32_t first) const {
    const Texture& depths = are_apart_ ? set_->fronts : set_->smooth.back();
    for (const Texture* picture : std::initializer_list<const Texture*>{
             &depths, &set_->normals, &set_->colours, &set_->finishes}) {
        layout.bind(first++, *picture, sampler_.get());
    }
}

} // namespace romp
