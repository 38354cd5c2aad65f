// `Editor`: the edits that commands ask for, and how an edit reaches the level and the world.
#include "game/editor.hpp"

#include "base/random.hpp"
#include "world/elbow_room.hpp"

#include <set>

namespace romp {
namespace {

/// Whether they differ in nothing that would have to bring the thing in again.
bool is_restyling(const Change<Placement>& change) {
    if (!change.before || !change.after) {
        return false;
    }
    Placement restyled = *change.before;
    restyled.paint = change.after->paint;
    restyled.size = change.after->size;
    return restyled == *change.after;
}

void write_into(auto& table, const auto& key, const auto& value) {
    if (value) {
        table.set(key, *value);
    } else {
        table.erase(key);
    }
}

void drop_idle(auto& changes) {
    for (const auto& key : changes.ids()) {
        if (changes.at(key).before == changes.at(key).after) {
            changes.erase(key);
        }
    }
}

} // namespace

Editor::Editor(Things& things, Joints& joints, Mover& mover, Journal& journal)
    : things_(things), joints_(joints), mover_(mover), journal_(journal) {}

void Editor::open(Level level) {
    state_.level = std::move(level);
    bring_in(state_.level.things.ids());
}

ThingId Editor::place(const command::Place& place) {
    Placement placement{.block = place.block, .asset = place.asset, .variant = place.variant};
    if (!things_.can_make(placement) || !things_.has_room_for(1)) {
        return ThingId::none;
    }
    const ThingId id = things_.next_id();
    placement.move_to(place.position, place.yaw);
    Edit edit;
    edit.things.set(id, {.after = placement});
    commit(std::move(edit));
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
    if (!state_.level.things.empty()) {
        Edit edit;
        add_removals(edit, state_.level.things.ids());
        commit(std::move(edit));
        journal_.raise({.kind = Event::Kind::cleared});
    }
    for (const ThingId stray : things_.all().ids()) {
        things_.remove(stray);
    }
}

void Editor::undo() {
    if (state_.history.can_undo()) {
        apply(state_.history.undo());
        journal_.raise({.kind = Event::Kind::undone});
    }
}

void Editor::redo() {
    if (state_.history.can_redo()) {
        apply(state_.history.redo());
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
        state_.history.amend(key, change);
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
    if (!edit.empty()) {
        apply(edit);
        state_.history.record(std::move(edit));
    }
}

void Editor::record(Edit edit) {
    drop_idle(edit.things);
    drop_idle(edit.joints);
    if (!edit.empty()) {
        write(edit);
        state_.history.record(std::move(edit));
    }
}

void Editor::write(const Edit& edit) {
    for (const auto& [id, change] : edit.things) {
        write_into(state_.level.things, id, change.after);
    }
    for (const auto& [id, change] : edit.joints) {
        write_into(state_.level.joints, id, change.after);
    }
    for (const auto& [key, change] : edit.scripts) {
        write_into(state_.level.scripts, key, has_owner(key) ? change.after : std::nullopt);
    }
    ++state_.revision;
    state_.scripts_revision += edit.scripts.empty() ? 0 : 1;
}

void Editor::apply(const Edit& edit) {
    write(edit);
    std::set<ThingId> arrivals;
    for (const auto& [id, change] : edit.joints) {
        if (!change.after) {
            joints_.remove(id);
        } else if (change.before && change.before->ends == change.after->ends) {
            joints_.set_motor(id, change.after->motor);
        } else {
            arrivals.insert({change.after->ends[0].thing, change.after->ends[1].thing});
        }
    }
    arrivals.erase(ThingId::none);
    for (const auto& [id, change] : edit.things) {
        const Thing* thing = things_.find(id);
        if (!change.after) {
            things_.remove(id);
        } else if (!is_restyling(change)) {
            arrivals.insert(id);
        } else if (thing != nullptr && change.before->size != change.after->size) {
            things_.restyle(id, change.after->paint, thing->origin.size);
            mover_.resize(id, change.after->size);
        } else if (thing != nullptr) {
            things_.restyle(id, change.after->paint, thing->origin.size);
        }
    }
    // A part fits only where the level has it, so the rest of its machine goes back there too.
    std::vector<ThingId> ids = joined_to({arrivals.begin(), arrivals.end()}, state_.level.joints);
    std::ranges::sort(ids);
    for (const ThingId id : ids) {
        things_.remove(id);
    }
    bring_in(std::move(ids));
}

void Editor::bring_in(std::vector<ThingId> ids) {
    const Level& level = state_.level;
    if (ids.empty()) {
        return;
    }
    things_.reserve(ids.back());
    std::erase_if(ids, [&](ThingId id) { return !things_.can_make(level.things.at(id)); });

    std::set<ThingId> joined;
    for (const auto& [id, joint] : level.joints) {
        joined.insert({joint.ends[0].thing, joint.ends[1].thing});
    }
    // What is fixed, joined or tilted was put just so. A trigger takes up no room.
    const auto can_make_way = [&](ThingId id, const Placement& placement) {
        const Block& block = things_.block_for(placement);
        return block.body.is_loose() && !block.trigger && placement.tilt == unturned &&
               !joined.contains(id);
    };
    const auto size_of = [this](const Placement& placement) {
        const Block& block = things_.block_for(placement);
        return bounds_of(block.shape).size() * placement.size.value_or(block.size);
    };
    const auto above_the_lawn = [](Vec3 at) { return Vec3(at.x, std::max(at.y, 0.0f), at.z); };

    // The newest keeps a contested spot, since it was the last to be put there.
    ElbowRoom room;
    std::set<ThingId> crowded_out;
    for (const ThingId id : ids | std::views::reverse) {
        const Placement& placement = level.things.at(id);
        if (can_make_way(id, placement) &&
            !room.claim(above_the_lawn(placement.position), size_of(placement))) {
            crowded_out.insert(id);
        }
    }
    for (const ThingId id : ids) {
        Placement placement = level.things.at(id);
        if (crowded_out.contains(id)) {
            placement.position = room.claim_near(placement.position, size_of(placement));
        } else if (can_make_way(id, placement)) {
            placement.position = above_the_lawn(placement.position);
        }
        things_.add(id, placement);
        journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = placement.position});
    }
    for (const auto& [id, joint] : level.joints) {
        joints_.reserve(id);
        if (std::ranges::binary_search(ids, joint.ends[0].thing) ||
            std::ranges::binary_search(ids, joint.ends[1].thing)) {
            joints_.restore(id, joint);
        }
    }
}

} // namespace romp
