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
    const bool over = blend == Blend::over;
    // Either way, an opaque picture stays opaque.
    return {.blendEnable = blend != Blend::none ? VK_TRUE : VK_FALSE,
            .srcColorBlendFactor = over ? VK_BLEND_FACTOR_SRC_ALPHA : VK_BLEND_FACTOR_DST_COLOR,
            .dstColorBlendFactor =
                over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ZERO,
            .srcAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
            .dstAlphaBlendFactor = over ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                              VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
}

} // namespace

Layout::Layout(const Device& device, std::initializer_list<VkDescriptorType> bindings,
               std::uint32_t constants_size)
    : device_(device), types_(bindings) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    slots.reserve(types_.size());
    for (const VkDescriptorType type : types_) {
        slots.push_back({count_of(slots), type, 1, stages});
    }
    set_ = make(device.handle(),
                {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                 .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                 .bindingCount = count_of(slots),
                 .pBindings = slots.data()},
                vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout);
    VkDescriptorSetLayout set = set_.get();
    const VkPushConstantRange constants{stages, 0, constants_size};
    layout_ = make(device.handle(),
                   {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                    .setLayoutCount = 1,
                    .pSetLayouts = &set,
                    .pushConstantRangeCount = 1,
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
    device_.push_descriptor(handle(), write);
}

void Layout::bind(std::uint32_t binding, const Texture& texture, VkSampler sampler) const {
    const VkDescriptorImageInfo info{sampler, texture.view(), use::sampled.layout};
    VkWriteDescriptorSet write = write_to(binding);
    write.pImageInfo = &info;
    device_.push_descriptor(handle(), write);
}

Owned<VkPipeline> make_pipeline(const Device& device, const Layout& layout,
                                const PipelineRecipe& recipe) {
    std::vector<VkSpecializationMapEntry> entries;
    entries.reserve(recipe.switches.size());
    for (std::uint32_t id = 0; id < recipe.switches.size(); ++id) {
        entries.push_back({id, id * std::uint32_t{sizeof(VkBool32)}, sizeof(VkBool32)});
    }
    const VkSpecializationInfo switches{count_of(entries), entries.data(),
                                        bytes_of(recipe.switches).size(), recipe.switches.data()};
    const auto stage = [&](VkShaderStageFlagBits kind, const Owned<VkShaderModule>& shader) {
        return VkPipelineShaderStageCreateInfo{
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = kind,
            .module = shader.get(),
            .pName = "main",
            .pSpecializationInfo = &switches};
    };
    const auto vertex_shader = make_shader(device, recipe.vertex_shader);
    const auto fragment_shader = make_shader(device, recipe.fragment_shader);
    const std::array stages{stage(VK_SHADER_STAGE_VERTEX_BIT, vertex_shader),
                            stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment_shader)};
    const std::uint32_t colours = recipe.colour_format != VK_FORMAT_UNDEFINED ? 1 : 0;

    const VkPipelineRenderingCreateInfo formats{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = colours,
        .pColorAttachmentFormats = &recipe.colour_format,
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
        .rasterizationSamples = recipe.samples};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = recipe.depth_format != VK_FORMAT_UNDEFINED ? VK_TRUE : VK_FALSE,
        .depthWriteEnable = recipe.writes_depth ? VK_TRUE : VK_FALSE,
        .depthCompareOp = recipe.depth_test};
    const VkPipelineColorBlendAttachmentState attachment = blending(recipe.blend);
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = colours,
        .pAttachments = &attachment};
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
    return {pipeline, [parent = device.handle()](VkPipeline made) {
                vkDestroyPipeline(parent, made, nullptr);
            }};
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
