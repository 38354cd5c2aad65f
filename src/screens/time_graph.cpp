#include "screens/time_graph.hpp"

#include <fmt/format.h>
#include <implot.h>

#include <algorithm>

namespace romp {

void TimeGraph::add(std::string_view name, double milliseconds) {
    const auto found = std::ranges::find(lines_, name, &Line::name);
    Line& line = found != lines_.end() ? *found : lines_.emplace_back(name);
    line.milliseconds.at(line.added++ % frames) = static_cast<float>(milliseconds);
}

void TimeGraph::show(const char* id, float height) const {
    constexpr int averaged = 20;
    ImPlot::PushStyleVar(ImPlotStyleVar_PlotPadding, ImVec2(2, 4));
    ImPlot::PushStyleVar(ImPlotStyleVar_LegendInnerPadding, ImVec2(3, 1));
    ImPlot::PushColormap(ImPlotColormap_Paired);
    if (ImPlot::BeginPlot(id, {-1, height},
                          ImPlotFlags_NoMenus | ImPlotFlags_NoMouseText | ImPlotFlags_NoFrame)) {
        ImPlot::SetupAxes(nullptr, nullptr, ImPlotAxisFlags_NoDecorations, ImPlotAxisFlags_None);
        float highest = 0.1f;
        for (const Line& line : lines_) {
            highest = std::max(highest, std::ranges::max(line.milliseconds));
        }
        ImPlot::SetupAxisLimits(ImAxis_Y1, 0, 1.1 * highest, ImPlotCond_Always);
        ImPlot::SetupAxisLimits(ImAxis_X1, 0, frames, ImPlotCond_Always);
        ImPlot::SetupLegend(ImPlotLocation_NorthEast, ImPlotLegendFlags_Outside);
        for (const Line& line : lines_) {
            float sum = 0;
            for (int back = 1; back <= averaged; ++back) {
                sum += line.milliseconds.at((line.added + frames - back) % frames);
            }
            const std::string label =
                fmt::format("{:.2f} {}###{}", sum / averaged, line.name, line.name);
            ImPlot::PlotLine(label.c_str(), line.milliseconds.data(), frames, 1, 0, 0,
                             line.added % frames);
        }
        ImPlot::EndPlot();
    }
    ImPlot::PopColormap();
    ImPlot::PopStyleVar(2);
}

} // namespace romp
