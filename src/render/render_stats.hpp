// What a frame cost, for the developer panels and the benchmarks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

struct PassTime {
    std::string_view name;
    double milliseconds = 0;
};

struct RenderStats {
    /// From GPU timestamps, for the latest frame that the GPU has finished.
    std::array<PassTime, 7> passes{{{"particles"},
                                    {"liquids"},
                                    {"shadows"},
                                    {"occlusion"},
                                    {"scene"},
                                    {"bloom"},
                                    {"overlay"}}};
    /// The processor's time from being given the list to handing the frame over, less the wait for
    /// the last frame: culling, sorting, clustering, filling buffers and recording commands.
    double submit_milliseconds = 0;
    /// Of models, in the shadow pass and the scene together.
    int draw_calls = 0;
    std::int64_t triangles = 0;
    /// As the camera sees them.
    int instances_drawn = 0;
    int instances_culled = 0;
    int instances_simplified = 0;
    int lamps = 0;
    int lamps_with_shadows = 0;
    /// Those that were worked out, whether or not they are alive or in view.
    std::uint32_t particles = 0;
    std::uint64_t memory_used_bytes = 0;
    std::uint64_t memory_budget_bytes = 0;
};

} // namespace romp
