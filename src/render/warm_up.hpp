// Makes pipelines on other threads before any toy needs them, since a driver that hasn't seen one
// before takes several frames over it.
#pragma once

#include "render/scene_pipelines.hpp"

#include <thread>

namespace romp {

/// The scene's, for all that the built-in toys can bring about. The likeliest come first.
void list_pipelines_for_toys(ScenePipelines& pipelines, vulkan::Agenda& agenda);

/// None for software, which compiles as it first draws, whatever is done before.
unsigned threads_to_warm_up(bool is_software);

/// The one that it gives owns any other `threads`. The pipelines must outlive it.
std::jthread start_making(vulkan::Agenda agenda, unsigned threads = 1);

} // namespace romp
