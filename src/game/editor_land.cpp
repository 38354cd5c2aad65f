// `Editor`: edits of the terrain.
#include "game/editor.hpp"
#include "game/land/land.hpp"
#include "terrain/brushes.hpp"

namespace romp {
namespace {

/// A thing that has tumbled farther than this from its place in the level leaves that as it is.
constexpr float nearly_in_place = 0.5f;

template <class Id, class T>
void add_change(Table<Id, Change<T>>& changes, const Table<Id, T>& entries, const Id& id,
                const std::optional<T>& after) {
    const T* entry = entries.find(id);
    changes.set(id, {entry != nullptr ? std::optional(*entry) : std::nullopt, after});
}

/// A terrain that is only play is numbered above any of a level's, so that the two never meet.
Reshaping renumbered(const Reshaping& reshaping, const Landscape& world, const Landscape& level,
                     bool is_an_edit) {
    Reshaping result{.patches = reshaping.patches};
    std::uint32_t next = is_an_edit ? 1 : Level::largest_id + 1;
    for (const auto& [id, terrain] : reshaping.terrains) {
        while (world.terrains.contains(TerrainId{next}) ||
               level.terrains.contains(TerrainId{next})) {
            ++next;
        }
        result.terrains.set(world.terrains.contains(id) ? id : TerrainId{next++}, terrain);
    }
    return result;
}

} // namespace

void Editor::sculpt(const command::Sculpt& sculpt) {
    // The plots and the stroke are one step of undo, even with no gesture.
    begin_gesture();
    continue_stroke(sculpt.gesture);
    reshape(plots_for(land_.now(), sculpt.brush));
    reshape(brushed(land_.now(), sculpt.brush));
    end_gesture();
}

bool Editor::reshape(const Reshaping& reshaping) {
    if (!can_reshape(land_.now(), reshaping)) {
        return false;
    }
    const Reshaping whole =
        spelt_out(land_.now(), renumbered(reshaping, land_.now(), state_.level.land, in_gesture()));
    if (whole.empty()) {
        return true;
    }
    Edit edit;
    if (in_gesture()) {
        add_reshaping(edit, whole);
    }
    land_.reshape(whole);
    // The level is written at once, since the next reshaping of this gesture starts from it.
    if (!edit.empty()) {
        write(edit);
        is_building() ? show_in_build(edit) : void();
        gesture_.land.extend(std::move(edit));
    }
    return true;
}

void Editor::continue_stroke(std::uint32_t gesture) {
    strokes_.set(journal_.actor(), {journal_.now(), gesture});
}

// Scripts may have reshaped the world, and none of that is to reach the level.
void Editor::add_reshaping(Edit& edit, const Reshaping& reshaping) const {
    const Landscape& saved = state_.level.land;
    const Reshaping carried = carried_over(land_.now(), reshaping, saved);
    if (carried.empty() || !can_reshape(saved, carried)) {
        return;
    }
    for (const auto& [id, terrain] : carried.terrains) {
        add_change(edit.terrains, saved.terrains, id, terrain);
    }
    for (const auto& [key, patch] : carried.patches) {
        add_change(edit.patches, saved.patches, key, patch);
    }
    for (const auto& [id, rise] : land_.riders_of(reshaping)) {
        const Placement* placed = state_.level.things.find(id);
        if (placed == nullptr || edit.things.contains(id)) {
            continue;
        }
        const Vec3 origin = pose_of(*placed, things_.block_for(*placed)).position;
        if (std::optional<Placement>& placement = outcome(edit, id);
            placement && glm::length(flat(origin - mover_.pose(id).position)) < nearly_in_place) {
            placement->position = rounded({placement->position + y_axis * rise}).position;
        }
    }
    add_refitted_joints(edit);
    edit.drop_idle();
}

} // namespace romp
