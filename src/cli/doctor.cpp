#include "cli/doctor.hpp"

#include "app/desktop.hpp"
#include "audio/mixer.hpp"
#include "base/os.hpp"
#include "render/gpu_info.hpp"
#include "ship/dependencies.hpp"

#include <fmt/format.h>

#include <thread>

namespace romp {
namespace {

std::string line(std::string_view topic, std::string_view finding) {
    return fmt::format("{:<12}{}\n", topic, finding);
}

std::string graphics() {
    const Result<GpuSurvey> survey = survey_gpus();
    if (!survey) {
        return line("Graphics", survey.error().describe());
    }
    std::string text;
    for (std::size_t index = 0; index < survey->gpus.size(); ++index) {
        const GpuInfo& gpu = survey->gpus[index];
        std::string verdict = gpu.obstacle.empty() ? "spare" : "can't be used: " + gpu.obstacle;
        if (survey->chosen == index) {
            verdict = gpu.is_software ? "in use; it draws in software, which is slower than a GPU"
                                      : "in use";
        }
        text += line("Graphics", fmt::format("{}, Vulkan {}, {}: {}", gpu.name, gpu.api_version,
                                             gpu.driver, verdict));
    }
    if (!survey->chosen) {
        text += line("Graphics", "Nothing here can draw Romp. \"romp sim\" still runs.");
    }
    return text + line("Validation", survey->has_validation_layer
                                         ? "Vulkan's layer is here, for --validate"
                                         : "Vulkan's layer is missing, so --validate won't work");
}

std::string display_and_pads() {
    try {
        const Desktop desktop;
        std::string text = line("Display", desktop.kind());
        const std::vector<std::string> pads = desktop.pad_names();
        for (const std::string& pad : pads) {
            text += line("Pad", pad);
        }
        return pads.empty() ? text + line("Pad", "None is plugged in.") : text;
    } catch (const Failure& failure) {
        return line("Display", failure.error().sentence);
    }
}

std::string sound() {
    const auto speakers = Mixer::open_speakers();
    return line("Sound", speakers ? (*speakers)->device_name() : speakers.error().sentence);
}

std::string tools() {
    std::string text;
    for (const DependencyGroup& group : survey_dependencies()) {
        text += line(group.kind == DependencyGroup::Kind::flavour ? "Flavour" : "Target",
                     fmt::format("{}: {}", group.name, group.verdict()));
        for (const Dependency& tool : group.tools) {
            text += line("", fmt::format("  {}: {}", tool.name,
                                         tool.found ? tool.found->string()
                                                    : "missing (" + tool.package + ")"));
        }
    }
    return text;
}

} // namespace

std::string examine_machine() {
    offer_bundled_drivers();
    std::string text = line("Romp", ROMP_VERSION);
    text += line("Processor", fmt::format("{}, {} threads, with AVX2", os::processor_name(),
                                          std::thread::hardware_concurrency()));
    text += graphics();
    text += display_and_pads();
    text += sound();
    const auto folder = os::user_data_folder();
    text += line("Saves", folder ? folder->string()
                                 : "There is no home folder, so the lawn won't be saved.");
    return text +
           line("Packs", os::environment("ROMP_PACKS").value_or("ROMP_PACKS names no folder.")) +
           tools();
}

} // namespace romp
