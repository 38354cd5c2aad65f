#include "render/vulkan/pipeline.hpp"

#include <array>

namespace romp::vulkan {
namespace {

Owned<VkShaderModule> make_shader(const Device& device, std::span<const unsigned char> spirv) {
    if (spirv.empty()) {
        return nullptr;
    }
    return make(device.handle(),
                {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                 .codeSize = spirv.size(),
                 .pCode = reinterpret_cast<const std::uint32_t*>(spirv.data())},
                vkCreateShaderModule, vkDestroyShaderModule);
}

VkPipelineColorBlendAttachmentState blending(Blend blend) {
    if (blend == Blend::unseen) {
        return {};
    }
    if (blend == Blend::cut_out) {
        return {.colorWriteMask =
                    VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT};
    }
    constexpr VkColorComponentFlags all = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                          VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    if (blend == Blend::add) {
        constexpr VkBlendFactor one = VK_BLEND_FACTOR_ONE;
        return {VK_TRUE, one, one, VK_BLEND_OP_ADD, one, one, VK_BLEND_OP_ADD, all};
    }
    const bool over = blend == Blend::over;
    // Either way, an opaque picture stays opaque.
    return {.blendEnable = blend != Blend::none ? VK_TRUE : VK_FALSE,
            .srcColorBlendFactor = over ? VK_BLEND_FACTOR_SRC_ALPHA : VK_BLEND_FACTOR_DST_COLOR,
            .dstColorBlendFactor =
                over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ZERO,
            .srcAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
            .dstAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
            .colorWriteMask = all};
}

/// A pipeline's switches, as its stages take them.
class Specialisation {
public:
    explicit Specialisation(std::span<const VkBool32> switches) {
        for (std::uint32_t id = 0; id < switches.size(); ++id) {
            entries_.push_back({id, id * std::uint32_t{sizeof(VkBool32)}, sizeof(VkBool32)});
        }
        info_ = {count_of(entries_), entries_.data(), switches.size_bytes(), switches.data()};
    }

    VkPipelineShaderStageCreateInfo stage(VkShaderStageFlagBits kind,
                                          const Owned<VkShaderModule>& shader) const {
        return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = kind,
                .module = shader.get(),
                .pName = "main",
                .pSpecializationInfo = &info_};
    }

private:
    std::vector<VkSpecializationMapEntry> entries_;
    VkSpecializationInfo info_{};
};

Owned<VkPipeline> owned_pipeline(const Device& device, VkPipeline pipeline) {
    return {pipeline, [parent = device.handle()](VkPipeline made) {
                vkDestroyPipeline(parent, made, nullptr);
            }};
}

} // namespace

Layout::Layout(const Device& device, std::initializer_list<VkDescriptorType> bindings,
               std::uint32_t constants_size, VkPipelineBindPoint point)
    : device_(device), point_(point),
      stages_(point == VK_PIPELINE_BIND_POINT_COMPUTE
                  ? VK_SHADER_STAGE_COMPUTE_BIT
                  : VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT),
      types_(bindings) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    slots.reserve(types_.size());
    for (const VkDescriptorType type : types_) {
        slots.push_back({count_of(slots), type, 1, stages_});
    }
    set_ = make(device.handle(),
                {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                 .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                 .bindingCount = count_of(slots),
                 .pBindings = slots.data()},
                vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout);
    VkDescriptorSetLayout set = set_.get();
    const VkPushConstantRange constants{stages_, 0, constants_size};
    layout_ = make(device.handle(),
                   {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                    .setLayoutCount = 1,
                    .pSetLayouts = &set,
                    .pushConstantRangeCount = constants_size > 0 ? 1U : 0U,
                    .pPushConstantRanges = &constants},
                   vkCreatePipelineLayout, vkDestroyPipelineLayout);
}

VkWriteDescriptorSet Layout::write_to(std::uint32_t binding) const {
    return {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstBinding = binding,
            .descriptorCount = 1,
            .descriptorType = types_[binding]};
}

void Layout::bind(std::uint32_t binding, const Buffer& buffer) const {
    const VkDescriptorBufferInfo info{buffer.handle(), 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = write_to(binding);
    write.pBufferInfo = &info;
    device_.push_descriptor(point_, handle(), write);
}

void Layout::bind(std::uint32_t binding, const Texture& texture, VkSampler sampler) const {
    const VkDescriptorImageInfo info{sampler, texture.view(), use::sampled.layout};
    VkWriteDescriptorSet write = write_to(binding);
    write.pImageInfo = &info;
    device_.push_descriptor(point_, handle(), write);
}

Owned<VkPipeline> make_pipeline(const Device& device, const Layout& layout,
                                const PipelineRecipe& recipe) {
    const Specialisation special(recipe.switches);
    const auto vertex_shader = make_shader(device, recipe.vertex_shader);
    const auto fragment_shader = make_shader(device, recipe.fragment_shader);
    const std::array stages{special.stage(VK_SHADER_STAGE_VERTEX_BIT, vertex_shader),
                            special.stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment_shader)};
    const std::uint32_t colours =
        recipe.colour_format != VK_FORMAT_UNDEFINED ? recipe.colour_count : 0;
    const std::array colour_formats{recipe.colour_format, recipe.colour_format};

    const VkPipelineRenderingCreateInfo formats{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = colours,
        .pColorAttachmentFormats = colour_formats.data(),
        .depthAttachmentFormat = recipe.depth_format};
    const VkPipelineVertexInputStateCreateInfo input{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = count_of(recipe.streams),
        .pVertexBindingDescriptions = recipe.streams.data(),
        .vertexAttributeDescriptionCount = count_of(recipe.attributes),
        .pVertexAttributeDescriptions = recipe.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthBiasEnable = recipe.biases_depth ? VK_TRUE : VK_FALSE,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = recipe.samples,
        .alphaToCoverageEnable =
            recipe.blend == Blend::cut_out && recipe.samples != VK_SAMPLE_COUNT_1_BIT ? VK_TRUE
                                                                                      : VK_FALSE};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = recipe.depth_format != VK_FORMAT_UNDEFINED ? VK_TRUE : VK_FALSE,
        .depthWriteEnable = recipe.writes_depth ? VK_TRUE : VK_FALSE,
        .depthCompareOp = recipe.depth_test};
    const std::array attachments{blending(recipe.blend), blending(recipe.blend)};
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = colours,
        .pAttachments = attachments.data()};
    constexpr std::array recorded{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR,
                                  VK_DYNAMIC_STATE_CULL_MODE, VK_DYNAMIC_STATE_FRONT_FACE,
                                  VK_DYNAMIC_STATE_DEPTH_BIAS};
    const VkPipelineDynamicStateCreateInfo dynamic{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = count_of(recorded),
        .pDynamicStates = recorded.data()};

    const VkGraphicsPipelineCreateInfo info{.sType =
                                                VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &formats,
                                            .stageCount = fragment_shader ? 2U : 1U,
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout.handle()};
    VkPipeline pipeline = nullptr;
    check(vkCreateGraphicsPipelines(device.handle(), nullptr, 1, &info, nullptr, &pipeline));
    return owned_pipeline(device, pipeline);
}

Owned<VkPipeline> make_compute_pipeline(const Device& device, const Layout& layout,
                                        std::span<const unsigned char> shader,
                                        std::span<const VkBool32> switches) {
    const Specialisation special(switches);
    const auto module = make_shader(device, shader);
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage =
                                               special.stage(VK_SHADER_STAGE_COMPUTE_BIT, module),
                                           .layout = layout.handle()};
    VkPipeline pipeline = nullptr;
    check(vkCreateComputePipelines(device.handle(), nullptr, 1, &info, nullptr, &pipeline));
    return owned_pipeline(device, pipeline);
}

void use_pipeline(VkCommandBuffer commands, const Owned<VkPipeline>& pipeline) {
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.get());
    vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
    vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
}

Owned<VkSampler> make_sampler(const Device& device, VkSamplerAddressMode edges,
                              VkSamplerCreateInfo info) {
    info.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO;
    info.magFilter = VK_FILTER_LINEAR;
    info.minFilter = VK_FILTER_LINEAR;
    info.addressModeU = edges;
    info.addressModeV = edges;
    return make(device.handle(), info, vkCreateSampler, vkDestroySampler);
}

} // namespace romp::vulkan
