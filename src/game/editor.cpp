#include "game/editor.hpp"

#include "world/elbow_room.hpp"

#include <set>

namespace romp {
namespace {

Vec3 above_the_lawn(Vec3 point) {
    return {point.x, std::max(point.y, 0.0f), point.z};
}

} // namespace

Editor::Editor(const Blocks& blocks, Things& things, Journal& journal)
    : blocks_(blocks), things_(things), journal_(journal) {}

void Editor::open(Level level) {
    state_.level = std::move(level);
    bring_in(state_.level.things.ids());
}

ThingId Editor::place(const command::Place& place) {
    if (blocks_.find(place.block) == nullptr || !things_.has_room_for(1)) {
        return ThingId::none;
    }
    const ThingId id = things_.next_id();
    Placement placement{.block = place.block, .asset = place.asset, .variant = place.variant};
    placement.move_to(place.position, place.yaw);
    commit({{.thing = id, .after = placement}});
    return id;
}

void Editor::note_move(ThingId id, Vec3 position, float yaw) {
    if (Placement* placement = state_.level.things.find(id)) {
        const Placement before = *placement;
        placement->move_to(position, yaw);
        if (*placement != before) {
            state_.history.record({{id, before, *placement}});
            ++state_.revision;
        }
    }
    journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = position});
}

void Editor::remove(ThingId id) {
    if (const Placement* placement = state_.level.things.find(id)) {
        commit({{.thing = id, .before = *placement}});
    } else {
        things_.remove(id);
    }
}

void Editor::clear() {
    Edit removal;
    for (const auto& [id, placement] : state_.level.things) {
        removal.push_back({.thing = id, .before = placement});
    }
    if (!removal.empty()) {
        commit(std::move(removal));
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

void Editor::commit(Edit edit) {
    apply(edit);
    state_.history.record(std::move(edit));
}

void Editor::apply(const Edit& edit) {
    std::vector<ThingId> arrivals;
    for (const Change& change : edit) {
        things_.remove(change.thing);
        state_.level.things.erase(change.thing);
        if (change.after) {
            state_.level.things.set(change.thing, *change.after);
            arrivals.push_back(change.thing);
        }
    }
    bring_in(arrivals);
    ++state_.revision;
}

void Editor::bring_in(std::span<const ThingId> ids) {
    const auto size_of = [this](const Placement& placement) {
        return bounds_of(things_.block_for(placement).shape).size();
    };

    // The newest keeps a contested spot, since it was the last to be put there.
    ElbowRoom room;
    std::set<ThingId> crowded_out;
    for (const ThingId id : ids | std::views::reverse) {
        const Placement& placement = state_.level.things.at(id);
        if (!room.claim(above_the_lawn(placement.position), size_of(placement))) {
            crowded_out.insert(id);
        }
    }
    for (const ThingId id : ids) {
        Placement placement = state_.level.things.at(id);
        placement.position = crowded_out.contains(id)
                                 ? room.claim_near(placement.position, size_of(placement))
                                 : above_the_lawn(placement.position);
        things_.add(id, placement);
        journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = placement.position});
    }
}

} // namespace romp
