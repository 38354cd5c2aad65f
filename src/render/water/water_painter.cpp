#include "render/water/water_painter.hpp"

#include "render/water/drawn_water.hpp"

namespace romp {

using namespace vulkan;

namespace {

// A web of rings, which shaders/water.vert lays round the eye. A pond is only the first.
constexpr std::uint32_t spokes = 128;
constexpr std::uint32_t rings = 88;
constexpr std::uint32_t even_rings = 20; ///< The first, which are evenly spaced.

/// As in shaders/water.frag.
constexpr float deepest_seen = 5.2f;

// The shaders' variants.
constexpr std::uint32_t sea_variant = 0;
constexpr std::uint32_t pond_variant = 1;

/// From the middle outward, so that near waves hide far ones before those are shaded. A `stride` of
/// 2 leaves out every other spoke and far ring: in software, thin triangles are slow to shade.
std::vector<std::uint32_t> web_indices(std::uint32_t stride) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t ring = 0; ring < rings; ring += ring < even_rings ? 1 : stride) {
        const std::uint32_t outward = spokes * (ring < even_rings ? 1 : stride);
        for (std::uint32_t spoke = 0; spoke < spokes; spoke += stride) {
            const std::uint32_t here = ring * spokes + spoke;
            const std::uint32_t next = ring * spokes + (spoke + stride) % spokes;
            indices.append_range(
                std::array{here, here + outward, next + outward, here, next + outward, next});
        }
    }
    return indices;
}

} // namespace

void WaterPainter::upload(std::shared_ptr<const DrawnWater> water) {
    water_ = std::move(water);
    if (!water_) {
        return;
    }
    if (!buffers_) {
        const std::vector<std::uint32_t> indices = web_indices(stride());
        index_count_ = count_of(indices);
        buffers_ = std::make_unique<Buffers>(
            Buffer::upload(device_, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, bytes_of(indices)),
            Buffer(device_, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Buffer::Access::writes,
                   sizeof water_->sea + DrawnWater::most_ponds * sizeof(Vec4)),
            Buffer(device_, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes));
    }
    buffers_->water.write(bytes_of(std::span(&water_->sea, 1)), 0);
    buffers_->water.write(bytes_of(water_->ponds), sizeof water_->sea);
    buffers_->shoals.fill(bytes_of(water_->shoals));
}

float WaterPainter::highest() const {
    float height = water_->sea.level;
    for (const DrawnWater::Wave& wave : water_->sea.waves) {
        height += wave.amplitude;
    }
    for (const Vec4 pond : water_->ponds) {
        height = std::max(height, pond.y);
    }
    return height;
}

float WaterPainter::lowest_seen() const {
    const bool is_hidden = water_ && water_->has_sea && !covers_eye() && !is_rich_;
    return is_hidden ? water_->sea.level - deepest_seen : std::numeric_limits<float>::lowest();
}

bool WaterPainter::hides_lawn() const {
    return water_ && water_->hides_lawn;
}

bool WaterPainter::covers_eye() const {
    return water_ && water_->sea.eye_depth > 0;
}

void WaterPainter::draw(VkCommandBuffer commands, ScenePipelines& pipelines,
                        const Switches& switches) const {
    if (!water_) {
        return;
    }
    using enum ScenePipelines::Shader;
    pipelines.layout.bind(binding::water, buffers_->water);
    pipelines.layout.bind(binding::shoals, buffers_->shoals);
    if (covers_eye()) {
        pipelines.use(commands, underwater, switches,
                      water_->eye_is_in_a_pond ? pond_variant : sea_variant);
        vkCmdDraw(commands, 3, 1, 0, 0);
    }
    // For water, `masked` means that it is seen from below.
    Switches surface = switches;
    surface.masked = covers_eye();
    vkCmdBindIndexBuffer(commands, buffers_->indices.handle(), 0, VK_INDEX_TYPE_UINT32);
    if (!water_->ponds.empty()) {
        pipelines.use(commands, water, surface, pond_variant);
        vkCmdDrawIndexed(commands, 6 * spokes / stride(), count_of(water_->ponds), 0, 0, 0);
    }
    if (water_->has_sea && !water_->eye_is_in_a_pond) {
        pipelines.use(commands, water, surface, sea_variant);
        vkCmdDrawIndexed(commands, index_count_, 1, 0, 0, 0);
    }
}

void WaterPainter::list_pipelines(ScenePipelines& pipelines, const Switches& switches,
                                  vulkan::Agenda& agenda) {
    using enum ScenePipelines::Shader;
    Switches from_below = switches;
    from_below.masked = true;
    for (const std::uint32_t variant : {pond_variant, sea_variant}) {
        agenda.insert(agenda.end(), {&pipelines.find(water, switches, variant),
                                     &pipelines.find(water, from_below, variant),
                                     &pipelines.find(underwater, switches, variant)});
    }
}

} // namespace romp
