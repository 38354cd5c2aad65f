// The GPU's copies of models and textures, each made when first drawn and dropped when its
// original dies.
#pragma once

#include "render/plan/details.hpp"
#include "render/tier.hpp"
#include "render/vulkan/buffer.hpp"
#include "render/vulkan/texture.hpp"

#include <map>
#include <unordered_map>

namespace romp {

struct GpuPart {
    /// Belongs to the model.
    const Model::Part* original;
    /// The vertices, then the indices.
    vulkan::Buffer mesh;
    VkDeviceSize indices_offset;
    std::uint32_t index_count;
    /// The shifts of its morphs, one morph after another.
    std::optional<vulkan::Buffer> shifts;
    /// The indices of each `DetailLevel`, one level after another, and where each level ends.
    std::optional<vulkan::Buffer> coarse;
    std::vector<std::uint32_t> coarse_ends;

    /// `coarseness` is as in a `Batch`.
    std::uint32_t triangles(std::uint8_t coarseness) const;
    void draw(VkCommandBuffer commands, std::uint32_t instance_count = 1,
              std::uint32_t first_instance = 0, std::uint8_t coarseness = 0) const;
};

class ModelStore {
public:
    ModelStore(vulkan::Device& device, Quality quality) : device_(device), quality_(quality) {}

    /// These need an idle device. Forget first: a new model may have a dead one's address.
    void forget_the_dead();
    void upload_if_new(const Model& model, std::span<const DetailLevel> levels = {});
    void upload_if_new(const ImageRef& image);

    std::span<const GpuPart> parts(const Model& model, bool simple = false) const;
    /// Null for no picture, or an empty one.
    const vulkan::Texture* texture(const Image* image) const;
    VkSampler sampler(const Material::Map& map);

private:
    struct Copy {
        std::weak_ptr<const Model> original;
        std::vector<GpuPart> parts;
        std::vector<GpuPart> simple_parts;
    };

    struct TextureCopy {
        std::weak_ptr<const Image> original;
        vulkan::Texture texture;
    };

    std::vector<GpuPart> upload(const std::vector<Model::Part>& parts);
    void upload(GpuPart& part, std::size_t index, std::span<const DetailLevel> levels);

    vulkan::Device& device_;
    Quality quality_;
    std::unordered_map<const Model*, Copy> models_;
    std::unordered_map<const Image*, TextureCopy> textures_;
    std::map<std::tuple<Material::Wrap, Material::Wrap, bool>, vulkan::Owned<VkSampler>> samplers_;
};

} // namespace romp
