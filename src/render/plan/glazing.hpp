// Puts what is see-through in order, from the farthest to the nearest.
#pragma once

#include "render/plan/batch.hpp"
#include "render/plan/sieve.hpp"

namespace romp {

class Glazing {
public:
    /// What is blended in one go: an instance, or all those that make up one ghost. Only the
    /// nearest surface of a ghost shows, or it would be a muddle of its own insides.
    struct Layer {
        std::uint32_t first_batch = 0;
        std::uint32_t batch_count = 0;
        Bounds bounds;
    };

    void clear();
    /// In the order of the draw list.
    void add(const BatchKind& kind, const PlacedInstance& instance, const Whereabout& where);
    void sort_from(Vec3 eye);

    std::span<const Batch> batches_of(const Layer& layer) const {
        return std::span(batches).subspan(layer.first_batch, layer.batch_count);
    }

    /// These come first in the GPU's buffer, each with a batch of its own.
    std::vector<PlacedInstance> instances;
    std::vector<Batch> batches;
    std::vector<Layer> layers;
};

} // namespace romp
