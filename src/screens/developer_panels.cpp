#include "screens/developer_panels.hpp"

#include "app/modules/together.hpp"
#include "screens/sky/outside_view.hpp"

#include <imgui.h>
#include <implot.h>

namespace romp {
namespace {

constexpr float width_dp = 430;

void apply_style(float dp) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowRounding = 10;
    style.FrameRounding = 5;
    style.FramePadding = {8, 4};
    style.Colors[ImGuiCol_WindowBg].w = 0.92f;
    style.ScaleAllSizes(dp);
    style.FontSizeBase = 15;
    style.FontScaleMain = dp;
    ImGui::GetStyle() = style;
}

bool section(const char* title) {
    return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

} // namespace

void DeveloperPanels::Closer::operator()(ImPlotContext* plots) const {
    ImPlot::DestroyContext(plots);
}

void DeveloperPanels::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    picture_ = &modules.get<Picture>();
    plots_.reset(ImPlot::CreateContext());
}

void DeveloperPanels::react(float seconds) {
    if (const auto* together = modules_->find<Together>()) {
        network_.sample(*together, seconds);
    }
    const InputFrame& input = controls_->frame();
    for (const Happening& happening : input.happenings) {
        if (happening.kind == Happening::Kind::action &&
            happening.action == Action::developer_panels) {
            open_ = !open_;
            // A world left paused behind a closed panel would look broken.
            simulation_->set_paused(false);
            ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
        }
    }
    if (open_) {
        apply_style(display_->scale());
        pass_on(input);
    }
}

// Mouse, finger and pad all reach ImGui as its mouse.
void DeveloperPanels::pass_on(const InputFrame& input) {
    ImGuiIO& io = ImGui::GetIO();
    for (const Happening& happening : input.happenings) {
        if (happening.kind == Happening::Kind::moved) {
            io.AddMousePosEvent(happening.position.x, happening.position.y);
        } else if (happening.kind != Happening::Kind::action) {
            io.AddMousePosEvent(happening.position.x, happening.position.y);
            io.AddMouseButtonEvent(ImGuiMouseButton_Left,
                                   happening.kind == Happening::Kind::pressed);
        }
    }
    io.AddMouseWheelEvent(0, input.wheel);
}

Rect DeveloperPanels::rect() const {
    const float dp = display_->scale();
    const Vec2 view = display_->size();
    return {Vec2(12 * dp),
            {std::min(width_dp * dp, view.x - 12 * dp), std::max(view.y - 150 * dp, 60 * dp)}};
}

void DeveloperPanels::compose() {
    take_samples();
    if (!open_) {
        return;
    }
    picture_->draw_this_frame();
    picture_->list().blobs_are_apart |= shows_drops_;
    if (from_outside_) {
        look_from_outside(picture_->list(), picture_->canvas(), display_->size());
    }
    const Rect place = rect();
    ImGui::SetNextWindowPos({place.low.x, place.low.y});
    ImGui::SetNextWindowSize({place.size().x, place.size().y});
    if (ImGui::Begin("Developer panels", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoResize)) {
        show_world();
        if (ImGui::BeginTabBar("panels")) {
            if (ImGui::BeginTabItem("Speed")) {
                show_drawing();
                ImGui::EndTabItem();
            }
            if (auto* together = modules_->find<Together>();
                together != nullptr && ImGui::BeginTabItem("Network")) {
                network_.show(*together);
                ImGui::EndTabItem();
            }
            const std::string errors =
                "Errors (" + std::to_string(modules_->log().error_count()) + ")###errors";
            if (ImGui::BeginTabItem(errors.c_str())) {
                show_errors();
                ImGui::EndTabItem();
            }
            ImGui::EndTabBar();
        }
    }
    ImGui::End();
}

void DeveloperPanels::take_samples() {
    const auto now = std::chrono::steady_clock::now();
    frames_.add(
        "frame",
        std::chrono::duration<double, std::milli>(now - std::exchange(last_frame_, now)).count());
    for (const Modules::Entry& entry : modules_->entries()) {
        cpu_.add(entry.declared.name, entry.last_frame.count());
    }
    for (const PassTime& pass : picture_->renderer().stats().passes) {
        gpu_.add(pass.name, pass.milliseconds);
    }
}

void DeveloperPanels::show_world() {
    const World& world = simulation_->world();
    const bool paused = simulation_->is_paused();
    if (ImGui::Button(paused ? "Play###pause" : "Pause###pause",
                      {ImGui::GetFontSize() * 4.5f, 0})) {
        simulation_->set_paused(!paused);
    }
    ImGui::SameLine();
    if (ImGui::Button("Step")) {
        simulation_->set_paused(true);
        simulation_->step_once();
    }
    ImGui::SameLine();
    ImGui::Text("tick %lld, %zu things, %zu of %zu bodies awake",
                static_cast<long long>(world.now()), world.things().all().size(),
                world.physics().awake_count(), world.physics().body_count() - 1);
}

void DeveloperPanels::show_drawing() {
    const RenderStats& stats = picture_->renderer().stats();
    ImGui::Checkbox("Drops of liquid", &shows_drops_);
    ImGui::Checkbox("From outside", &from_outside_);
    if (from_outside_) {
        ImGui::SameLine();
        ImGui::TextUnformatted("Blue only casts a shadow. Red is culled.");
    }
    ImGui::Text(
        "%s, %s", picture_->renderer().gpu().name.c_str(),
        std::string(quality_names.at(std::to_underlying(picture_->renderer().quality()))).c_str());
    ImGui::Text("%d draw calls, %lld triangles, %d drawn, %d culled", stats.draw_calls,
                static_cast<long long>(stats.triangles), stats.instances_drawn,
                stats.instances_culled);
    ImGui::Text("%d simplified, %d lamps, %d with shadows, %.2f ms to submit",
                stats.instances_simplified, stats.lamps, stats.lamps_with_shadows,
                stats.submit_milliseconds);
    ImGui::Text("GPU memory: %.0f of %.0f MB",
                static_cast<double>(stats.memory_used_bytes) / megabyte,
                static_cast<double>(stats.memory_budget_bytes) / megabyte);
    const float line = ImGui::GetFontSize();
    if (section("Frame (ms)")) {
        frames_.show("##frames", 4 * line);
    }
    if (section("CPU, by module (ms)")) {
        cpu_.show("##cpu", 13 * line);
    }
    if (section("GPU, by pass (ms)")) {
        gpu_.show("##gpu", 5 * line);
    }
}

void DeveloperPanels::show_errors() {
    for (const Modules::Entry& entry : modules_->entries()) {
        if (!entry.running) {
            ImGui::TextColored({1, 0.55f, 0.45f, 1}, "Switched off: %s",
                               std::string(entry.declared.name).c_str());
        }
    }
    const std::vector<Error> errors = modules_->log().errors();
    if (errors.empty()) {
        ImGui::TextDisabled("Nothing has gone wrong.");
    }
    for (const auto [index, error] : std::views::enumerate(errors) | std::views::reverse) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::TextWrapped("%s", error.headline().c_str());
        if (!error.detail.empty() && ImGui::TreeNode("Technical detail")) {
            ImGui::TextWrapped("%s", error.detail.c_str());
            ImGui::TreePop();
        }
        ImGui::Separator();
        ImGui::PopID();
    }
}

} // namespace romp
