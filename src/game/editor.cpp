// `Editor`: the edits that commands ask for, and how an edit reaches the level.
#include "game/editor.hpp"

#include "base/random.hpp"
#include "game/land/land.hpp"
#include "terrain/reshaping.hpp"
#include "world/reshaping_in.hpp"

namespace romp {

Editor::Editor(Things& things, Joints& joints, Mover& mover, Family& family, Land& land,
               Journal& journal)
    : things_(things), joints_(joints), mover_(mover), family_(family), land_(land),
      journal_(journal) {}

void Editor::open(Level level) {
    state_.level = std::move(level);
    index_level();
    reopen(false);
}

void Editor::reopen(bool building) {
    ++state_.starts;
    if (building) {
        things_.freeze();
    }
    change_settings(state_.level.settings);
    land_.reshape(difference({}, state_.level.land));
    bring_in({std::from_range, state_.level.things.ids()});
}

void Editor::change_settings(const Settings& settings) {
    const bool loosens = settings.grounds.loose_props != state_.running.grounds.loose_props;
    state_.running = settings;
    things_.set_loose_props(settings.grounds.loose_props);
    if (loosens && !is_building()) {
        family_.bind({std::from_range, things_.all().ids()});
    }
}

ThingId Editor::place(const command::Place& place, ThingId bearer) {
    Placement placement{.block = place.block, .asset = place.asset, .variant = place.variant};
    if (!things_.can_make(placement) || !things_.has_room_for(1)) {
        return ThingId::none;
    }
    const ThingId id = things_.next_id();
    placement.move_to(place.position, place.yaw);
    if (!is_valid(placement)) {
        return ThingId::none;
    }
    Edit edit;
    edit.things.set(id, {.after = placement});
    apply(edit);
    if (bearer != ThingId::none) {
        Edit caught_up;
        add_poses(caught_up, {bearer});
        caught_up.drop_idle();
        write(caught_up);
        edit.extend(std::move(caught_up));
    }
    history().record(std::move(edit));
    return id;
}

std::uint32_t Editor::variant_for(ThingId id) const {
    return Random(std::uint64_t{state_.level.settings.seed} << 32 | std::to_underlying(id))
        .below(1'000'000);
}

void Editor::remove(ThingId id) {
    Edit edit;
    add_removals(edit, {id});
    commit(std::move(edit));
    things_.remove(id);
}

void Editor::clear() {
    const Level& level = state_.level;
    Edit edit;
    add_removals(edit, {std::from_range, level.things.ids()});
    for (const auto& [id, terrain] : level.land.terrains) {
        edit.terrains.set(id, {.before = terrain});
    }
    for (const auto& [key, patch] : level.land.patches) {
        edit.patches.set(key, {.before = patch});
    }
    Settings sunny = level.settings;
    sunny.daylight = {};
    sunny.water = {};
    edit.settings = {level.settings, sunny};
    edit.drop_idle();
    if (!edit.empty()) {
        commit(std::move(edit));
        journal_.raise({.kind = Event::Kind::cleared});
    }
    land_.reshape(difference(land_.now(), {}));
    state_.running.water = {};
    for (const ThingId stray : things_.all().ids()) {
        things_.remove(stray);
    }
}

void Editor::undo() {
    if (steps(std::max(journal_.actor(), PlayerId::first)).can_undo) {
        if (const Edit applied = retrace(history().undo()); state_.is_shared) {
            history().undid(applied);
        }
        journal_.raise({.kind = Event::Kind::undone});
    }
}

void Editor::redo() {
    if (steps(std::max(journal_.actor(), PlayerId::first)).can_redo) {
        if (const Edit applied = retrace(history().redo()); state_.is_shared) {
            history().redid(applied);
        }
        journal_.raise({.kind = Event::Kind::redone});
    }
}

bool Editor::set_script(const ScriptKey& key, std::optional<Script> script) {
    const Script* old = state_.level.scripts.find(key);
    const Change<Script> change{old != nullptr ? std::optional(*old) : std::nullopt,
                                std::move(script)};
    if (change.before == change.after || !has_owner(key)) {
        return false;
    }
    Edit edit;
    edit.scripts.set(key, change);
    if (change.before && change.after && change.before->text == change.after->text &&
        change.before->borrowed == change.after->borrowed) {
        write(edit);
        history().amend(key, change);
    } else {
        record(std::move(edit));
    }
    return true;
}

void Editor::borrow(const ScriptKey& key, std::string text) {
    const Script* old = state_.level.scripts.find(key);
    if (old == nullptr || (old->borrowed && old->text != text)) {
        Edit edit;
        edit.scripts.set(
            key, {.after = Script{std::move(text), old != nullptr ? old->layout : "", true}});
        write(edit);
    }
}

void Editor::forget(ThingId id) {
    const ScriptKey key = ScriptKey::of_thing(id);
    if (!state_.level.things.contains(id) && state_.level.scripts.contains(key)) {
        state_.level.scripts.erase(key);
        ++state_.scripts_revision;
    }
}

bool Editor::has_owner(const ScriptKey& key) const {
    return key.owner != ScriptKey::Owner::thing || state_.level.things.contains(key.thing) ||
           things_.find(key.thing) != nullptr;
}

void Editor::commit(Edit edit) {
    edit.drop_idle();
    if (!edit.empty()) {
        apply(edit);
        history().record(std::move(edit));
    }
}

void Editor::record(Edit edit) {
    edit.drop_idle();
    if (!edit.empty() && may_edit()) {
        write(edit);
        history().record(std::move(edit));
    }
}

void Editor::write(const Edit& edit) {
    for (const auto& [id, change] : edit.things) {
        const Placement* old = state_.level.things.find(id);
        if (old == nullptr || !change.after || old->parent != change.after->parent ||
            old->name != change.after->name) {
            ++outline_revision_;
            if (old != nullptr) {
                family_tree_.remove(id, old->parent);
            }
            if (change.after) {
                family_tree_.add(id, change.after->parent);
            }
        }
        if (change.after && change.after->light) {
            lights_.insert(id);
        } else {
            lights_.erase(id);
        }
        state_.level.things.put(id, change.after);
        things_.reserve(id);
        things_.touch(id);
    }
    for (const auto& [id, change] : edit.joints) {
        state_.level.joints.put(id, change.after);
        joints_.reserve(id);
    }
    romp::reshape(state_.level.land, reshaping_in(edit));
    if (edit.settings && edit.settings->after) {
        state_.level.settings = *edit.settings->after;
        change_settings(state_.level.settings);
    }
    for (const auto& [key, change] : edit.scripts) {
        state_.level.scripts.put(key, has_owner(key) ? change.after : std::nullopt);
    }
    ++state_.revision;
    state_.scripts_revision += edit.scripts.empty() ? 0 : 1;
}

void Editor::index_level() {
    family_tree_.clear();
    lights_.clear();
    for (const auto& [id, placement] : state_.level.things) {
        family_tree_.add(id, placement.parent);
        if (placement.light) {
            lights_.insert(id);
        }
    }
    ++outline_revision_;
}

void Editor::start_afresh() {
    gesture_ = {};
    for (const ScriptKey& key : state_.level.scripts.ids()) {
        if (key.owner == ScriptKey::Owner::thing) {
            forget(key.thing);
        }
    }
}

void Editor::load(SnapshotReader& in) {
    SystemWith::load(in);
    strokes_ = {};
    index_level();
}

} // namespace romp
