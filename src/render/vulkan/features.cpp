#include "render/vulkan/features.hpp"

#include <bit>

namespace romp::vulkan {

std::vector<std::string> names_of(const VkPhysicalDeviceFeatures& features) {
    // In the order of the struct's members.
    constexpr std::string_view all =
        "robustBufferAccess fullDrawIndexUint32 imageCubeArray independentBlend geometryShader "
        "tessellationShader sampleRateShading dualSrcBlend logicOp multiDrawIndirect "
        "drawIndirectFirstInstance depthClamp depthBiasClamp fillModeNonSolid depthBounds "
        "wideLines largePoints alphaToOne multiViewport samplerAnisotropy textureCompressionETC2 "
        "textureCompressionASTC_LDR textureCompressionBC occlusionQueryPrecise "
        "pipelineStatisticsQuery vertexPipelineStoresAndAtomics fragmentStoresAndAtomics "
        "shaderTessellationAndGeometryPointSize shaderImageGatherExtended "
        "shaderStorageImageExtendedFormats shaderStorageImageMultisample "
        "shaderStorageImageReadWithoutFormat shaderStorageImageWriteWithoutFormat "
        "shaderUniformBufferArrayDynamicIndexing shaderSampledImageArrayDynamicIndexing "
        "shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing "
        "shaderClipDistance shaderCullDistance shaderFloat64 shaderInt64 shaderInt16 "
        "shaderResourceResidency shaderResourceMinLod sparseBinding sparseResidencyBuffer "
        "sparseResidencyImage2D sparseResidencyImage3D sparseResidency2Samples "
        "sparseResidency4Samples sparseResidency8Samples sparseResidency16Samples "
        "sparseResidencyAliased variableMultisampleRate inheritedQueries";
    constexpr std::size_t count = std::ranges::count(all, ' ') + 1;
    const auto flags = std::bit_cast<std::array<VkBool32, count>>(features);
    std::vector<std::string> names;
    for (const auto [flag, name] : std::views::zip(flags, std::views::split(all, ' '))) {
        if (flag == VK_TRUE) {
            names.emplace_back(std::from_range, name);
        }
    }
    return names;
}

std::uint32_t video_megabytes_of(VkPhysicalDevice gpu) {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(gpu, &memory);
    VkDeviceSize most = 0;
    for (const VkMemoryHeap& heap : std::span(memory.memoryHeaps).first(memory.memoryHeapCount)) {
        if ((heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) {
            most = std::max(most, heap.size);
        }
    }
    return static_cast<std::uint32_t>(most >> 20);
}

} // namespace romp::vulkan
