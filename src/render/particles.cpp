#include "render/particles.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> particles_comp;
} // namespace embedded

using namespace vulkan;

namespace {

/// Of a `Particle` in shaders/particles.glsl.
constexpr std::size_t particle_bytes = 48;
/// The sprays follow their number, at the alignment of a vector.
constexpr std::size_t first_spray_byte = 16;

void hand_to_vertex_shaders(VkCommandBuffer commands) {
    const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                   .srcStageMask = VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
                                   .srcAccessMask = VK_ACCESS_2_SHADER_STORAGE_WRITE_BIT,
                                   .dstStageMask = VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT,
                                   .dstAccessMask = VK_ACCESS_2_SHADER_STORAGE_READ_BIT};
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .memoryBarrierCount = 1,
                                      .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

LazyPipeline flight_for(const Device& device, const Layout& layout, bool any_weather) {
    return LazyPipeline([&device, &layout, any_weather] {
        return make_compute_pipeline(device, layout, embedded::particles_comp,
                                     constants_of({.any_weather = any_weather}));
    });
}

ScenePipelines::Shader shader_for(ParticleStyle::Shape shape) {
    const bool bulges = shape == ParticleStyle::Shape::puff || shape == ParticleStyle::Shape::flame;
    return bulges ? ScenePipelines::Shader::bulging_particle : ScenePipelines::Shader::particle;
}

} // namespace

Particles::Particles(const Device& device, Quality quality)
    : room_(quality == Quality::quick ? Spray::most_particles_when_quick : Spray::most_particles),
      layout_(device,
              {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
               VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
              0, VK_PIPELINE_BIND_POINT_COMPUTE),
      flights_{flight_for(device, layout_, false), flight_for(device, layout_, true)},
      styles_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      sprays_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      particles_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::none) {}

void Particles::upload(std::span<const Spray> sprays) {
    plan_.remake(sprays, room_);
    styles_.fill(bytes_of(plan_.styles));
    sprays_.reserve(first_spray_byte + bytes_of(plan_.sprays).size());
    sprays_.write(bytes_of(std::array{count_of(plan_.sprays)}), 0);
    sprays_.write(bytes_of(plan_.sprays), first_spray_byte);
    particles_.reserve(particle_bytes * count());
}

void Particles::fly(VkCommandBuffer commands, const Buffer& frame, bool any_weather) {
    if (count() == 0) {
        return;
    }
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                      flights_.at(any_weather ? 1 : 0).get().get());
    layout_.bind(0, frame);
    layout_.bind(1, styles_);
    layout_.bind(2, sprays_);
    layout_.bind(3, particles_);
    vkCmdDispatch(commands, plan_.group_count, 1, 1);
    hand_to_vertex_shaders(commands);
}

void Particles::draw(VkCommandBuffer commands, ScenePipelines& pipelines) const {
    pipelines.layout.bind(binding::particles, particles_);
    std::uint32_t first = 0;
    for (std::uint8_t shape = 0; const std::uint32_t count : plan_.shape_counts) {
        if (count > 0) {
            pipelines.use(commands, shader_for(ParticleStyle::Shape{shape}), {}, shape);
            vkCmdDraw(commands, 3 * count, 1, 3 * first, 0);
        }
        first += count;
        ++shape;
    }
}

void Particles::list_flights(Agenda& agenda) const {
    for (const LazyPipeline& flight : flights_) {
        agenda.push_back(&flight);
    }
}

void Particles::list_shapes(ScenePipelines& pipelines, Agenda& agenda) {
    for (std::size_t shape = 0; shape < ParticleStyle::shape_names.size(); ++shape) {
        agenda.push_back(&pipelines.find(shader_for(static_cast<ParticleStyle::Shape>(shape)), {},
                                         static_cast<std::uint32_t>(shape)));
    }
}

} // namespace romp
