#include "render/vulkan/handle.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace romp::vulkan {
namespace {

const char* sentence_for(VkResult result) {
    switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY:
        return "The computer ran out of memory while drawing.";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
        return "The graphics card ran out of memory.";
    case VK_ERROR_DEVICE_LOST:
        return "The graphics card stopped answering.";
    case VK_ERROR_SURFACE_LOST_KHR:
        return "The window can no longer be drawn in.";
    case VK_ERROR_INCOMPATIBLE_DRIVER:
        return "Romp can't draw, because this computer has no Vulkan driver. Install the one for "
               "its graphics card, which is often in a package called mesa-vulkan-drivers.";
    default:
        return "The graphics driver refused something that Romp needs.";
    }
}

} // namespace

void check(VkResult result, std::source_location where) {
    if (result >= VK_SUCCESS) {
        return;
    }
    const std::string file = std::filesystem::path(where.file_name()).filename().string();
    Error error{.sentence = sentence_for(result),
                .detail = fmt::format("VkResult {} at {}:{}", static_cast<int>(result), file,
                                      where.line())};
    if (result == VK_ERROR_DEVICE_LOST) {
        throw DeviceLost(std::move(error));
    }
    throw Failure(std::move(error));
}

} // namespace romp::vulkan
