// The last few seconds of some named timings, as a graph for the developer panels.
#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace romp {

class TimeGraph {
public:
    /// Once a frame for each name, which must outlive the graph.
    void add(std::string_view name, double milliseconds);
    void show(const char* id, float height) const;

private:
    static constexpr int frames = 180;

    struct Line {
        std::string_view name;
        std::array<float, frames> milliseconds{};
        int added = 0;
    };

    std::vector<Line> lines_;
};

} // namespace romp
