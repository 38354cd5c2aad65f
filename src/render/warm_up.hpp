// Makes pipelines on other threads before any toy needs them, since a driver that hasn't seen one
// before takes several frames over it.
#pragma once

#include "render/scene_pipelines.hpp"

#include <thread>

namespace romp {

/// The scene's, for all that the built-in toys can bring about. The likeliest come first.
void list_pipelines_for_toys(ScenePipelines& pipelines, vulkan::Agenda& agenda);

/// The pipelines must outlive the thread.
std::jthread start_making(vulkan::Agenda agenda);

} // namespace romp
