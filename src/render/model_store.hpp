// The GPU's copies of models, each made when first drawn and dropped when its model dies.
#pragma once

#include "assets/model.hpp"
#include "render/vulkan/buffer.hpp"
#include "render/vulkan/texture.hpp"

#include <unordered_map>

namespace romp {

struct GpuPart {
    /// Belongs to the model.
    const Material* material;
    /// The vertices, then the indices.
    vulkan::Buffer mesh;
    VkDeviceSize indices_offset;
    std::uint32_t index_count;
    std::shared_ptr<const vulkan::Texture> texture;

    void draw(VkCommandBuffer commands, std::uint32_t instance_count = 1,
              std::uint32_t first_instance = 0) const;
};

class ModelStore {
public:
    explicit ModelStore(vulkan::Device& device) : device_(device) {}

    /// These two need an idle device. Forget first: a new model may have a dead one's address.
    void forget_the_dead();
    void upload_if_new(const Model& model);

    std::span<const GpuPart> parts(const Model& model, bool simple = false) const;

private:
    struct Copy {
        std::weak_ptr<const Model> original;
        std::vector<GpuPart> parts;
        std::vector<GpuPart> simple_parts;
    };

    std::vector<GpuPart> upload(const std::vector<Model::Part>& parts);
    std::shared_ptr<const vulkan::Texture> texture_for(const Image* image);

    vulkan::Device& device_;
    std::unordered_map<const Model*, Copy> models_;
    /// The models of a pack often share one picture.
    std::unordered_map<const Image*, std::weak_ptr<const vulkan::Texture>> textures_;
};

} // namespace romp
