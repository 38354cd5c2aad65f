#include "screens/network_pane.hpp"

#include "app/modules/together.hpp"

#include <imgui.h>

namespace romp {
namespace {

constexpr struct {
    float sampling_seconds = 0.1f;
    wire::BadLine worst{.lag_ms = 500, .jitter_ms = 200, .loss_percent = 50};
} pane_tuning;

} // namespace

void NetworkPane::sample(const Together& together, float seconds) {
    seconds_since_ += seconds;
    if (seconds_since_ < pane_tuning.sampling_seconds) {
        return;
    }
    const wire::Traffic now = together.traffic();
    // The counts start again with each connection.
    const auto kilobytes_a_second = [this](std::uint64_t count, std::uint64_t before) {
        return static_cast<double>(count - std::min(before, count)) / 1000 / seconds_since_;
    };
    bytes_.add("in", kilobytes_a_second(now.bytes_received, last_.bytes_received));
    bytes_.add("out", kilobytes_a_second(now.bytes_sent, last_.bytes_sent));
    round_trip_.add("ms", now.round_trip_ms);
    loss_.add("%", now.loss_percent);
    last_ = now;
    seconds_since_ = 0;
}

void NetworkPane::show(Together& together) const {
    wire::BadLine line = together.line();
    ImGui::SliderFloat("Lag", &line.lag_ms, 0, pane_tuning.worst.lag_ms, "%.0f ms");
    ImGui::SliderFloat("Jitter", &line.jitter_ms, 0, pane_tuning.worst.jitter_ms, "%.0f ms");
    ImGui::SliderFloat("Loss", &line.loss_percent, 0, pane_tuning.worst.loss_percent, "%.0f%%");
    if (line != together.line()) {
        together.set_line(line);
    }
    if (!together.is_host() && !together.is_guest()) {
        ImGui::TextDisabled("Nothing is sent until you host or join.");
        return;
    }
    ImGui::Text("%.1f MB in, %.1f MB out, %llu packets refused",
                static_cast<double>(last_.bytes_received) / 1e6,
                static_cast<double>(last_.bytes_sent) / 1e6,
                static_cast<unsigned long long>(last_.packets_refused));
    const auto graph = [](const char* title, const TimeGraph& values, float lines) {
        if (ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen)) {
            values.show(fmt::format("##{}", title).c_str(), lines * ImGui::GetFontSize());
        }
    };
    graph("Traffic (KB a second)", bytes_, 6);
    graph("Round trip, of the slowest link", round_trip_, 5);
    graph("Loss, of the worst link", loss_, 5);
}

} // namespace romp
