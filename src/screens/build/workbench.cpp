#include "screens/build/workbench.hpp"

#include "app/modules/speakers.hpp"

#include <fmt/format.h>

namespace romp::build {

Workbench::Stamp Workbench::stamp() const {
    return {world().editor().revision(), world().blocks().revision(), selection.revision()};
}

void Workbench::measure() const {
    if (std::exchange(measured_at_, stamp()) == stamp()) {
        return;
    }
    highlighted_ = world().editor().family_tree().with_descendants(selection.ids());
    std::ranges::sort(highlighted_);
    bounds_ = {};
    Bounds markers;
    for (const ThingId id : highlighted_) {
        const Placement& placement = level().things.at(id);
        (placement.block == marker_id ? markers : bounds_).add(bounds_of(world(), placement));
    }
    bounds_ = bounds_.empty() ? markers : bounds_;
}

const Bounds& Workbench::bounds() const {
    measure();
    return bounds_;
}

const std::vector<ThingId>& Workbench::highlighted() const {
    measure();
    return highlighted_;
}

Vec3 Workbench::anchor() const {
    if (selection.ids().size() == 1) {
        return level().things.at(selection.leader()).position;
    }
    return held_anchor_ && held_anchor_->first == stamp() ? held_anchor_->second
                                                          : bounds().bottom_centre();
}

const Placement* Workbench::lone_shape() const {
    const Placement* leader = level().things.find(selection.leader());
    return selection.ids().size() == 1 && leader != nullptr && leader->blockout ? leader : nullptr;
}

bool Workbench::revise(command::Revise revise) {
    Level newcomers;
    for (const auto& [id, placement] : revise.things) {
        if (placement && !within_level(placement->position)) {
            refuse("That would be outside the level.");
            return false;
        }
        if (placement && !placement->asset.empty() && !level().things.contains(id)) {
            newcomers.things.set(id, *placement);
        }
    }
    if (!world().editor().accepts(revise)) {
        refuse(fmt::format(
            "The level can't take that. It holds at most {} terrains, {} things and {} joints, "
            "of blocks that it knows.",
            Terrain::most, Level::most_things, Joint::most));
        return false;
    }
    if (!newcomers.things.empty()) {
        newcomers.settings.packs = level().settings.packs;
        packs.shelf().want_for(newcomers);
    }
    revise.gesture = gesture_;
    obey(std::move(revise));
    return true;
}

void Workbench::change_settings(const std::function<void(Settings&)>& change) {
    command::Revise edit{.settings = level().settings};
    change(*edit.settings);
    revise(std::move(edit));
}

void Workbench::abandon() {
    obey(command::Abandon{gesture_});
}

void Workbench::obey(const Command& command) {
    stop_trying();
    simulation_.obey_now(command);
    // The same press may go on to edit the selection, before there is time to tidy up.
    std::vector<ThingId> ids = selection.ids();
    if (std::erase_if(ids, [this](ThingId id) { return !level().things.contains(id); }) > 0) {
        selection.set(std::move(ids));
    }
}

void Workbench::try_out(const Command& command) {
    take_up(nullptr);
    if (!is_trying()) {
        simulation_.obey_now(command::Build{false});
    }
    simulation_.send(command);
}

void Workbench::stop_trying() {
    if (is_trying()) {
        simulation_.obey_now(command::Build{true});
    }
}

void Workbench::take_up(std::unique_ptr<Tool> tool) {
    if (tool_ && !tool_->is_spent()) {
        tool_->cancel();
    }
    if (tool) {
        stop_trying();
    }
    tool_ = std::move(tool);
}

void Workbench::sound(Cue cue) const {
    if (auto* speakers = modules.find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

void Workbench::tidy_up() {
    if (tool_ && tool_->is_spent()) {
        tool_.reset();
    }
    if (std::exchange(tidied_at_, stamp()) == stamp()) {
        return;
    }
    std::vector<ThingId> ids = selection.ids();
    const auto is_out = [this](ThingId id) {
        const Placement* placement = level().things.find(id);
        return placement == nullptr || placement->locked;
    };
    if (std::erase_if(ids, is_out) > 0) {
        selection.set(std::move(ids));
    }
    if (gizmo == GizmoMode::shape && !selection.empty() && lone_shape() == nullptr) {
        gizmo = GizmoMode::move;
    }
}

} // namespace romp::build
