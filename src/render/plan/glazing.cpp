#include "render/plan/glazing.hpp"

#include "base/sort_stably.hpp"

namespace romp {

void Glazing::clear() {
    instances.clear();
    batches.clear();
    layers.clear();
}

void Glazing::add(const BatchKind& kind, const PlacedInstance& instance, const Whereabout& where) {
    // Things that only touch are different things.
    const Vec3 core = 0.9f * where.half_size;
    const Bounds bounds{where.centre - core, where.centre + core};
    const auto overlaps = [&](const Bounds& other) {
        return glm::all(
            glm::lessThanEqual(glm::max(bounds.low, other.low), glm::min(bounds.high, other.high)));
    };
    const auto index = static_cast<std::uint32_t>(batches.size());
    const bool is_the_same_ghost = kind.ghostly && index > 0 &&
                                   instances.back().finish.z == instance.finish.z &&
                                   overlaps(layers.back().bounds);
    if (!is_the_same_ghost) {
        layers.push_back({index});
    }
    ++layers.back().batch_count;
    layers.back().bounds.add(bounds);
    batches.push_back({kind, where.distance, index, 1});
    instances.push_back(instance);
}

void Glazing::sort_from(Vec3 eye) {
    sort_stably(layers, std::greater(),
                [&](const Layer& layer) { return glm::distance(layer.bounds.centre(), eye); });
}

} // namespace romp
