#include "screens/build/tools/select_tool.hpp"

#include "game/picking.hpp"
#include "screens/build/tools/carry_tool.hpp"
#include "screens/build/tools/handle_tool.hpp"

namespace romp::build {

ThingId SelectTool::thing_at(const Aim& aim) const {
    const std::optional<Pick> hit = aim.in_world ? pick(bench_.world(), aim.ray()) : std::nullopt;
    const Placement* placement = hit ? bench_.level().things.find(hit->thing) : nullptr;
    return placement != nullptr && !placement->locked ? hit->thing : ThingId::none;
}

bool SelectTool::goes_with_selection(ThingId id) const {
    while (id != ThingId::none && !bench_.selection.has(id)) {
        const Placement* placement = bench_.level().things.find(id);
        id = placement != nullptr ? placement->parent : ThingId::none;
    }
    return id != ThingId::none;
}

void SelectTool::press(const Aim& aim) {
    if (bench_.is_trying()) {
        return bench_.stop_trying();
    }
    const PooledList<Handle> handles = handles_of(bench_, aim);
    const Handle* handle = handle_at(handles, aim);
    press_ = {aim, thing_at(aim), handle != nullptr ? std::optional(*handle) : std::nullopt};
}

void SelectTool::move(const Aim& aim) {
    if (!press_ || press_->is_box || !aim.has_left(press_->aim.pixel)) {
        return;
    }
    if (press_->handle && !bench_.selection.empty()) {
        bench_.take_up(std::make_unique<HandleTool>(bench_, *press_->handle, press_->aim));
    } else if (!bench_.shift && goes_with_selection(press_->thing)) {
        bench_.take_up(std::make_unique<CarryTool>(bench_, press_->aim));
    } else {
        press_->is_box = true;
        return;
    }
    press_.reset();
    bench_.tool()->move(aim);
}

void SelectTool::release(const Aim& aim) {
    if (!press_) {
        return;
    }
    Selection& selection = bench_.selection;
    if (press_->is_box && bench_.shift) {
        selection.add(things_in(box_to(aim), aim));
    } else if (press_->is_box) {
        selection.set(things_in(box_to(aim), aim));
    } else if (press_->thing == ThingId::none) {
        if (!bench_.shift && !press_->handle) {
            selection.set({});
        }
    } else if (bench_.shift) {
        selection.toggle(press_->thing);
    } else if (!press_->handle || !goes_with_selection(press_->thing)) {
        selection.set({press_->thing});
        bench_.sound(Cue::tick);
    }
    press_.reset();
}

Rect SelectTool::box_to(const Aim& aim) const {
    return {glm::min(press_->aim.pixel, aim.pixel), glm::max(press_->aim.pixel, aim.pixel)};
}

// A thing counts when its middle is inside, so a box drawn on a big floor doesn't take the floor.
std::vector<ThingId> SelectTool::things_in(const Rect& box, const Aim& aim) const {
    std::vector<ThingId> ids;
    for (const auto& [id, placement] : bench_.level().things) {
        const auto middle = aim.pixel_of(bounds_of(bench_.world(), placement).centre());
        if (!placement.hidden && !placement.locked && middle && box.contains(*middle)) {
            ids.push_back(id);
        }
    }
    return ids;
}

void SelectTool::show(const Aim& aim, Showing& showing) const {
    showing.handles = handles_of(bench_, aim);
    if (press_ && press_->is_box) {
        showing.box = box_to(aim);
    } else if (const Handle* handle = handle_at(showing.handles, aim)) {
        showing.hot_handle = handle->id();
    } else if (!bench_.is_trying()) {
        showing.markers.glowing = thing_at(aim);
    }
}

std::string_view SelectTool::hint(Device device) const {
    using Hints = std::array<std::string_view, 3>;
    constexpr Hints trying{"Trying it out. [F] throws, and [Esc] puts it all back",
                           "Trying it out. Tap the world to put it all back",
                           "Trying it out. [B] puts it all back"};
    constexpr Hints empty{"Pick a model below, or click a thing. Drag a box round several",
                          "Pick a model below, or tap a thing. Drag a box round several",
                          "[A] selects   [D-pad down] goes to the models   [Start] plays"};
    constexpr Hints shaping{"Pull a face or a corner. [Shift] doesn't snap",
                            "Pull a face or a corner", "Hold [A] to pull a face or a corner"};
    constexpr Hints selected{
        "Drag it or a handle   [Tab] gizmo   [R] turn   [Ctrl+D] duplicate",
        "Drag it, or one of its handles",
        "Hold [A] to drag   [Up] gizmo   [RB] turn   [Y] duplicate   [X] delete"};
    const Hints& hints = bench_.is_trying()                 ? trying
                         : bench_.selection.empty()         ? empty
                         : bench_.gizmo == GizmoMode::shape ? shaping
                                                            : selected;
    return hints.at(std::to_underlying(device));
}

} // namespace romp::build
