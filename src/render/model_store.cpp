#include "render/model_store.hpp"

namespace romp {

using namespace vulkan;

std::uint32_t GpuPart::triangles(std::uint8_t coarseness) const {
    return (coarseness == 0 ? index_count : coarse_ends[coarseness] - coarse_ends[coarseness - 1]) /
           3;
}

void GpuPart::draw(VkCommandBuffer commands, std::uint32_t instance_count,
                   std::uint32_t first_instance, std::uint8_t coarseness) const {
    if (triangles(coarseness) == 0) {
        return;
    }
    mesh.bind_vertices(commands, 0);
    if (coarseness > 0 && coarse) {
        vkCmdBindIndexBuffer(commands, coarse->handle(),
                             sizeof(std::uint32_t) * coarse_ends[coarseness - 1],
                             VK_INDEX_TYPE_UINT32);
    } else {
        vkCmdBindIndexBuffer(commands, mesh.handle(), indices_offset, VK_INDEX_TYPE_UINT32);
    }
    vkCmdDrawIndexed(commands, 3 * triangles(coarseness), instance_count, 0, 0, first_instance);
}

void ModelStore::forget_the_dead() {
    std::erase_if(models_, [](const auto& entry) { return entry.second.original.expired(); });
    std::erase_if(textures_, [](const auto& entry) { return entry.second.original.expired(); });
}

void ModelStore::upload_if_new(const Model& model, std::span<const DetailLevel> levels) {
    if (!models_.contains(&model)) {
        models_.emplace(
            &model, Copy{model.weak_from_this(), upload(model.parts), upload(model.simple_parts)});
    }
    Copy& copy = models_.at(&model);
    for (GpuPart& part : model.simple_parts.empty() ? copy.parts : copy.simple_parts) {
        if (!levels.empty() && part.coarse_ends.empty()) {
            upload(part, part.original - simplest_parts(model).data(), levels);
        }
    }
}

void ModelStore::upload(GpuPart& part, std::size_t index, std::span<const DetailLevel> levels) {
    std::vector<std::uint32_t> indices;
    part.coarse_ends = {0};
    for (const DetailLevel& level : levels) {
        indices.append_range(level.indices.at(index));
        part.coarse_ends.push_back(count_of(indices));
    }
    if (!indices.empty()) {
        part.coarse = Buffer::upload(device_, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, bytes_of(indices));
    }
}

std::span<const GpuPart> ModelStore::parts(const Model& model, bool simple) const {
    const Copy& copy = models_.at(&model);
    return simple ? copy.simple_parts : copy.parts;
}

void ModelStore::upload_if_new(const ImageRef& image) {
    if (image && !image->rgba.empty() && !textures_.contains(image.get())) {
        textures_.emplace(image.get(), TextureCopy{image, Texture::upload(device_, *image,
                                                                          VK_FORMAT_R8G8B8A8_UNORM,
                                                                          Texture::Mipmaps::yes)});
    }
}

const Texture* ModelStore::texture(const Image* image) const {
    const auto found = image == nullptr ? textures_.end() : textures_.find(image);
    return found == textures_.end() ? nullptr : &found->second.texture;
}

VkSampler ModelStore::sampler(const Material::Map& map) {
    constexpr std::array edges{VK_SAMPLER_ADDRESS_MODE_REPEAT,
                               VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                               VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
    Owned<VkSampler>& sampler = samplers_[{map.wrap[0], map.wrap[1], map.blocky}];
    if (!sampler) {
        VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                 .magFilter = map.blocky ? VK_FILTER_NEAREST : VK_FILTER_LINEAR,
                                 .minFilter = VK_FILTER_LINEAR,
                                 .addressModeU = edges.at(std::to_underlying(map.wrap[0])),
                                 .addressModeV = edges.at(std::to_underlying(map.wrap[1])),
                                 .maxLod = VK_LOD_CLAMP_NONE};
        if (tier_of(quality_).is_rich) {
            info.mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR;
            info.anisotropyEnable =
                map.blocky ? VK_FALSE : device_.gpu().features.samplerAnisotropy;
            info.maxAnisotropy = 4;
        }
        sampler = make(device_.handle(), info, vkCreateSampler, vkDestroySampler);
    }
    return sampler.get();
}

std::vector<GpuPart> ModelStore::upload(const std::vector<Model::Part>& parts) {
    std::vector<GpuPart> copies;
    for (const Model::Part& part : parts) {
        const Mesh& mesh = part.mesh;
        if (mesh.indices.empty()) {
            continue;
        }
        std::vector<std::byte> bytes(std::from_range, bytes_of(mesh.vertices));
        const std::size_t indices_offset = bytes.size();
        bytes.append_range(bytes_of(mesh.indices));
        constexpr auto usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
        copies.push_back(
            {&part, Buffer::upload(device_, usage, bytes), indices_offset, count_of(mesh.indices)});
        bytes.clear();
        for (const Morph& morph : mesh.morphs) {
            bytes.append_range(bytes_of(morph.shifts));
        }
        if (!bytes.empty()) {
            copies.back().shifts =
                Buffer::upload(device_, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, bytes);
        }
        for (const auto map : material_maps) {
            upload_if_new((part.material.*map).picture);
        }
        if (const std::optional<Tiling>& tiling = part.material.tiling) {
            upload_if_new(tiling->cells);
            upload_if_new(tiling->borders);
        }
    }
    return copies;
}

} // namespace romp
