#include "render/overlay.hpp"

#include "base/math.hpp"

#include <imgui.h>

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> overlay_vert, overlay_frag;
} // namespace embedded

using namespace vulkan;

namespace {

/// The part of ImGui's plane that fills the picture.
struct Display {
    Vec2 origin;
    Vec2 size;
};

Image pixels_of(ImTextureData& texture, int left, int top, int width, int height) {
    Image image{width, height};
    image.rgba.reserve(std::size_t{4} * width * height);
    for (int y = top; y < top + height; ++y) {
        const std::span row(static_cast<const std::uint8_t*>(texture.GetPixelsAt(left, y)),
                            static_cast<std::size_t>(width) * texture.BytesPerPixel);
        if (texture.Format == ImTextureFormat_RGBA32) {
            image.rgba.append_range(row);
            continue;
        }
        for (const std::uint8_t alpha : row) {
            image.rgba.append_range(std::array<std::uint8_t, 4>{255, 255, 255, alpha});
        }
    }
    return image;
}

VkRect2D scissor_for(ImVec4 clip, Display display, VkExtent2D size) {
    const auto pixel_at = [&](Vec2 point) {
        const Vec2 share = glm::clamp((point - display.origin) / display.size, 0.0f, 1.0f);
        return glm::ivec2(glm::round(share * Vec2(size.width, size.height)));
    };
    const glm::ivec2 low = pixel_at({clip.x, clip.y});
    const glm::uvec2 extent = glm::max(pixel_at({clip.z, clip.w}) - low, 0);
    return {{low.x, low.y}, {extent.x, extent.y}};
}

} // namespace

Overlay::Overlay(Device& device, VkFormat colour_format)
    : device_(device),
      layout_(device, {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, sizeof(Display)),
      pipeline_(make_pipeline(
          device, layout_,
          {.vertex_shader = embedded::overlay_vert,
           .fragment_shader = embedded::overlay_frag,
           .streams = {{0, sizeof(ImDrawVert), VK_VERTEX_INPUT_RATE_VERTEX}},
           .attributes = {{0, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(ImDrawVert, pos)},
                          {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(ImDrawVert, uv)},
                          {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(ImDrawVert, col)}},
           .colour_format = colour_format,
           .blend = Blend::over})),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)),
      vertices_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      indices_(device, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, Buffer::Access::writes) {}

void Overlay::upload(ImDrawData& data) {
    if (data.Textures != nullptr) {
        for (ImTextureData* texture : *data.Textures) {
            answer(*texture);
        }
    }
    vertices_.reserve(data.TotalVtxCount * sizeof(ImDrawVert));
    indices_.reserve(data.TotalIdxCount * sizeof(ImDrawIdx));
    std::size_t vertex_offset = 0;
    std::size_t index_offset = 0;
    for (const ImDrawList* list : data.CmdLists) {
        vertices_.write(bytes_of(list->VtxBuffer), vertex_offset);
        indices_.write(bytes_of(list->IdxBuffer), index_offset);
        vertex_offset += list->VtxBuffer.size_in_bytes();
        index_offset += list->IdxBuffer.size_in_bytes();
    }
}

void Overlay::answer(ImTextureData& texture) {
    const auto id = reinterpret_cast<std::uintptr_t>(&texture);
    if (texture.Status == ImTextureStatus_WantDestroy) {
        textures_.erase(id);
        texture.SetTexID(ImTextureID_Invalid);
        texture.SetStatus(ImTextureStatus_Destroyed);
    } else if (texture.Status == ImTextureStatus_WantUpdates && textures_.contains(id)) {
        if (const auto [x, y, width, height] = texture.UpdateRect; width > 0 && height > 0) {
            textures_.at(id).patch(device_, pixels_of(texture, x, y, width, height), {x, y});
        }
        texture.SetStatus(ImTextureStatus_OK);
    } else if (texture.Status != ImTextureStatus_Destroyed &&
               (texture.Status != ImTextureStatus_OK || !textures_.contains(id))) {
        textures_.insert_or_assign(
            id, Texture::upload(device_, pixels_of(texture, 0, 0, texture.Width, texture.Height),
                                VK_FORMAT_R8G8B8A8_UNORM, Texture::Mipmaps::no));
        texture.SetTexID(id);
        texture.SetStatus(ImTextureStatus_OK);
    }
}

void Overlay::draw(VkCommandBuffer commands, const ImDrawData& data, const Texture& target) const {
    const Display display{{data.DisplayPos.x, data.DisplayPos.y},
                          {data.DisplaySize.x, data.DisplaySize.y}};
    if (data.TotalIdxCount == 0 || display.size.x <= 0 || display.size.y <= 0) {
        return;
    }
    target.change(commands, use::colour, use::colour);
    const auto colour = target.attachment(VK_ATTACHMENT_LOAD_OP_LOAD, VK_ATTACHMENT_STORE_OP_STORE);
    begin_pass(commands, target.size(), &colour, nullptr);
    use_pipeline(commands, pipeline_);
    layout_.push(commands, display);
    vertices_.bind_vertices(commands, 0);
    static_assert(sizeof(ImDrawIdx) == sizeof(std::uint16_t));
    vkCmdBindIndexBuffer(commands, indices_.handle(), 0, VK_INDEX_TYPE_UINT16);

    int first_vertex = 0;
    std::uint32_t first_index = 0;
    for (const ImDrawList* list : data.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const auto texture = textures_.find(command.TexRef.GetTexID());
            if (command.ElemCount == 0 || texture == textures_.end()) {
                continue;
            }
            const VkRect2D scissor = scissor_for(command.ClipRect, display, target.size());
            vkCmdSetScissor(commands, 0, 1, &scissor);
            layout_.bind(0, texture->second, sampler_.get());
            vkCmdDrawIndexed(commands, command.ElemCount, 1, first_index + command.IdxOffset,
                             first_vertex + static_cast<int>(command.VtxOffset), 0);
        }
        first_vertex += list->VtxBuffer.Size;
        first_index += list->IdxBuffer.Size;
    }
    vkCmdEndRendering(commands);
}

} // namespace romp
