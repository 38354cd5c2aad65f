#include "render/sky_image.hpp"

#include "render/frame_images.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> sky_image_frag;
} // namespace embedded

using namespace vulkan;

namespace {

/// As shaders/sky_map.glsl lays it out.
constexpr VkExtent2D sky_maps_size{6 * 32, 32};

} // namespace

SkyImage::SkyImage(const Device& device)
    : maps_(device, {sky_maps_size, bright_format,
                     VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)),
      gather_(device, {.shader = embedded::sky_image_frag,
                       .format = bright_format,
                       .switches = {.any_weather = true}}) {}

void SkyImage::refresh(VkCommandBuffer commands, const Buffer& frame, const DayColours& day) {
    if (std::exchange(shown_, day) != day) {
        gather_.fill(commands, maps_, frame);
    }
}

void SkyImage::bind(const Layout& layout, std::uint32_t binding) const {
    layout.bind(binding, maps_, sampler_.get());
}

} // namespace romp
