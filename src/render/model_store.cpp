#include "render/model_store.hpp"

namespace romp {

using namespace vulkan;

void GpuPart::draw(VkCommandBuffer commands, std::uint32_t instance_count,
                   std::uint32_t first_instance) const {
    mesh.bind_vertices(commands, 0);
    vkCmdBindIndexBuffer(commands, mesh.handle(), indices_offset, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(commands, index_count, instance_count, 0, 0, first_instance);
}

void ModelStore::forget_the_dead() {
    std::erase_if(models_, [](const auto& entry) { return entry.second.original.expired(); });
    std::erase_if(textures_, [](const auto& entry) { return entry.second.expired(); });
}

void ModelStore::upload_if_new(const Model& model) {
    if (!models_.contains(&model)) {
        models_.emplace(
            &model, Copy{model.weak_from_this(), upload(model.parts), upload(model.simple_parts)});
    }
}

std::span<const GpuPart> ModelStore::parts(const Model& model, bool simple) const {
    const Copy& copy = models_.at(&model);
    return simple ? copy.simple_parts : copy.parts;
}

std::vector<GpuPart> ModelStore::upload(const std::vector<Model::Part>& parts) {
    std::vector<GpuPart> copies;
    for (const auto& [mesh, material] : parts) {
        if (mesh.indices.empty()) {
            continue;
        }
        std::vector<std::byte> bytes(std::from_range, bytes_of(mesh.vertices));
        const std::size_t indices_offset = bytes.size();
        bytes.append_range(bytes_of(mesh.indices));
        constexpr auto usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
        copies.push_back({&material, Buffer::upload(device_, usage, bytes), indices_offset,
                          count_of(mesh.indices), texture_for(material.texture.picture.get())});
    }
    return copies;
}

std::shared_ptr<const Texture> ModelStore::texture_for(const Image* image) {
    if (image == nullptr || image->rgba.empty()) {
        return nullptr;
    }
    std::shared_ptr<const Texture> texture = textures_[image].lock();
    if (!texture) {
        texture = std::make_shared<Texture>(
            Texture::upload(device_, *image, VK_FORMAT_R8G8B8A8_UNORM, Texture::Mipmaps::yes));
        textures_[image] = texture;
    }
    return texture;
}

} // namespace romp
