#include "render/screen_pass.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> screen_vert;
} // namespace embedded

using namespace vulkan;

ScreenPass::ScreenPass(const Device& device, const Recipe& recipe)
    : recipe_(recipe),
      layout_(device,
              {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
               VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER},
              0),
      pipeline_([this, &device] {
          return make_pipeline(device, layout_,
                               {.vertex_shader = embedded::screen_vert,
                                .fragment_shader = recipe_.shader,
                                .switches = constants_of(recipe_.switches),
                                .colour_format = recipe_.format,
                                .samples = recipe_.samples,
                                .blend = recipe_.blend});
      }),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {}

void ScreenPass::draw(VkCommandBuffer commands, const Texture& target, const Buffer& frame,
                      std::initializer_list<const Texture*> sources) {
    const auto colour = target.attachment(
        recipe_.blend == Blend::none ? VK_ATTACHMENT_LOAD_OP_DONT_CARE : VK_ATTACHMENT_LOAD_OP_LOAD,
        VK_ATTACHMENT_STORE_OP_STORE);
    begin_pass(commands, target.size(), &colour, nullptr);
    use_pipeline(commands, pipeline_.get());
    layout_.bind(0, frame);
    for (std::uint32_t slot = 1; const Texture* source : sources) {
        layout_.bind(slot++, *source, sampler_.get());
    }
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRendering(commands);
}

void ScreenPass::fill(VkCommandBuffer commands, const Texture& target, const Buffer& frame,
                      std::initializer_list<const Texture*> sources) {
    target.change(commands, use::discarded, use::colour);
    draw(commands, target, frame, sources);
    target.change(commands, use::colour, use::sampled);
}

} // namespace romp
