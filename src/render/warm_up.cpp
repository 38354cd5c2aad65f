#include "render/warm_up.hpp"

#include "base/error.hpp"
#include "render/particles.hpp"
#include "render/water/water_painter.hpp"

#include <atomic>

namespace romp {
namespace {

constexpr unsigned cores_to_each_maker = 3;
constexpr unsigned most_makers = 4;

constexpr std::array skies{Switches{}, Switches{.any_weather = true},
                           Switches{.any_weather = true, .raining = true}};

void list_models(ScenePipelines& pipelines, const Switches& light, vulkan::Agenda& agenda) {
    using enum ScenePipelines::Shader;
    // A squishy crate is both.
    for (const auto [skinned, textured] : std::to_array<std::pair<bool, bool>>(
             {{false, false}, {false, true}, {true, false}, {true, true}})) {
        Switches switches = light;
        switches.skinned = skinned;
        switches.textured = textured;
        for (const bool finished : {false, true}) {
            for (const bool marked : {true, false}) {
                switches.finished = finished;
                switches.marked = marked;
                agenda.push_back(&pipelines.find(model, switches));
            }
        }
        // Glass has three passes, and a ghost two.
        Switches solid_patches = switches;
        solid_patches.masked = true;
        agenda.push_back(&pipelines.find(model, solid_patches));
        switches.blended = true;
        for (const auto shader : {model_depth, model, model_behind, model_sunken}) {
            agenda.push_back(&pipelines.find(shader, switches));
        }
        switches.marked = true;
        agenda.push_back(&pipelines.find(model_behind, switches));
    }
}

void list_ground(ScenePipelines& pipelines, const Switches& light, vulkan::Agenda& agenda) {
    using enum ScenePipelines::Shader;
    for (const bool is_on : {false, true}) {
        Switches holed = light;
        holed.holed = is_on;
        agenda.push_back(&pipelines.find(lawn, holed));
        Switches marked = light;
        marked.marked = is_on;
        agenda.push_back(&pipelines.find(terrain, marked));
    }
}

} // namespace

void list_pipelines_for_toys(ScenePipelines& pipelines, vulkan::Agenda& agenda) {
    using enum ScenePipelines::Shader;
    Particles::list_shapes(pipelines, agenda);
    for (const auto shader : {caster, silhouette, outline}) {
        for (const bool skinned : {false, true}) {
            agenda.push_back(&pipelines.find(shader, {.skinned = skinned}));
        }
    }
    for (const Switches& overhead : skies) {
        for (const auto shader : {clouds, sky, contact_shade, billboard, liquid}) {
            agenda.push_back(&pipelines.find(shader, {.any_weather = overhead.any_weather}));
        }
        for (const bool clustered : {false, true}) {
            Switches light = overhead;
            light.clustered = clustered;
            list_ground(pipelines, light, agenda);
            if (!overhead.raining) {
                list_models(pipelines, light, agenda);
                agenda.push_back(&pipelines.find(lawn_mark, light));
            }
        }
        WaterPainter::list_pipelines(pipelines, overhead, agenda);
    }
    agenda.push_back(&pipelines.find(rain, {.any_weather = true}));
}

// Each may take a tenth of a second, and one thread would still be at it as play begins.
unsigned threads_to_warm_up(bool is_software) {
    static const unsigned cores = std::thread::hardware_concurrency();
    return is_software ? 0 : std::clamp(cores / cores_to_each_maker, 1U, most_makers);
}

std::jthread start_making(vulkan::Agenda agenda, unsigned threads) {
    return std::jthread([all = std::move(agenda), threads](const std::stop_token& stop) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < all.size(); index = next++) {
                // Whoever needs one that can't be made will try again, and say why.
                if (stop.stop_requested() || !attempt([&] { all[index]->get(); })) {
                    return;
                }
            }
        };
        std::vector<std::jthread> others(threads - 1);
        std::ranges::generate(others, [&] { return std::jthread(work); });
        work();
    });
}

} // namespace romp
