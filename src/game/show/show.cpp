#include "game/show/show.hpp"

#include "game/show/effect.hpp"
#include "world/level.hpp"

namespace romp {
namespace {

struct ShowTuning {
    /// A mark covers another whose middle is this near, as a share of its own size.
    float covering = 0.15f;
    /// Between a thing's top and the sprite above it.
    float sprite_gap = 0.15f;
};

constexpr ShowTuning show_tuning;

void remove_those(auto& table, const auto& fits) {
    for (auto each = table.begin(); each != table.end();) {
        const auto& [id, shown] = *each++;
        if (fits(shown.exhibit)) {
            table.erase(ShowId(id));
        }
    }
}

} // namespace

void ShowState::Definition::save(SnapshotWriter& out) const {
    out.write(*effect);
    out.write(owner);
}

void ShowState::Definition::load(SnapshotReader& in) {
    effect = std::make_shared<const Effect>(in.read<Effect>());
    in.read(owner);
}

Show::Show(const Things& things, const Joints& joints, const Mover& mover, Journal& journal)
    : things_(things), joints_(joints), mover_(mover), journal_(journal),
      built_in_(built_in_effects()) {}

EffectRef Show::effect(std::string_view id) const {
    for (const ShowState::Definition& definition : std::views::reverse(state_.definitions)) {
        if (definition.effect->id == id) {
            return definition.effect;
        }
    }
    const auto found = std::ranges::find(built_in_, id, &Effect::id);
    return found != built_in_.end() ? *found : nullptr;
}

std::vector<std::string_view> Show::effect_ids() const {
    std::vector<std::string_view> ids(std::from_range,
                                      built_in_ | std::views::transform(&Effect::id));
    for (const ShowState::Definition& definition : state_.definitions) {
        if (!std::ranges::contains(ids, definition.effect->id)) {
            ids.emplace_back(definition.effect->id);
        }
    }
    return ids;
}

bool Show::define(Effect effect, RunId owner) {
    std::erase_if(state_.definitions, [&](const ShowState::Definition& old) {
        return (old.owner == owner || old.owner == RunId{}) && old.effect->id == effect.id;
    });
    if (state_.definitions.size() >= most_definitions) {
        return false;
    }
    state_.definitions.push_back({std::make_shared<const Effect>(std::move(effect)), owner});
    return true;
}

std::optional<Event> Show::burst(std::string_view effect, Vec3 point, Manner manner) const {
    if (const Thing* thing = things_.find(manner.thing); thing == nullptr) {
        manner.thing = ThingId::none;
    } else if (!manner.colour) {
        manner.colour = thing->look.paint;
    }
    if (!accepts(point, manner)) {
        return {};
    }
    return Event{.kind = Event::Kind::effect,
                 .thing = manner.thing,
                 .point = point,
                 .normal = heading(manner),
                 .text = std::string(effect),
                 .size = std::clamp(manner.size, smallest, largest),
                 .colour = manner.colour};
}

ShowId Show::start(std::string_view effect, std::optional<Vec3> point, const Manner& manner) {
    if (!accepts(point, manner) || state_.emitters.size() >= most_emitters) {
        return ShowId::none;
    }
    const Pose frame{point ? *point : mover_.bounds(manner.thing).centre(),
                     turn_between(y_axis, heading(manner))};
    const ShowId id = new_id();
    state_.emitters.set(id, {exhibit_at(frame, manner), std::string(effect), !point});
    return id;
}

ShowId Show::mark(const Marking& marking, ThingId thing, Vec3 point, Vec3 normal) {
    const Manner manner{thing, normal, marking.size, marking.colour, marking.owner};
    if (!accepts(point, manner)) {
        return ShowId::none;
    }
    const Pose frame =
        thing == ThingId::none
            ? Pose{point, turn_between(y_axis, normal.y > 0.3f ? glm::normalize(normal) : y_axis)}
            : Pose{point, turn_between(y_axis, normalized_or(normal, y_axis))};
    const Mark mark{exhibit_at(frame, manner), marking.kind};
    make_room_for(mark);
    const ShowId id = new_id();
    state_.marks.set(id, mark);
    return id;
}

void Show::make_room_for(const Mark& mark) {
    const Exhibit& fresh = mark.exhibit;
    const Vec3 middle = where(fresh).position;
    std::vector<ShowId> beside;
    for (const ShowId id : state_.marks.ids()) {
        const Mark& old = state_.marks.at(id);
        if (old.exhibit.place.thing != fresh.place.thing) {
            continue;
        }
        if (old.kind == mark.kind && old.exhibit.size <= fresh.size &&
            glm::distance(where(old.exhibit).position, middle) <
                show_tuning.covering * fresh.size) {
            state_.marks.erase(id);
        } else {
            beside.push_back(id);
        }
    }
    if (fresh.place.thing != ThingId::none && beside.size() >= most_marks_on_a_thing) {
        state_.marks.erase(beside.front());
    } else if (state_.marks.size() >= most_marks) {
        state_.marks.erase(ShowId(state_.marks.begin()->first));
    }
}

ShowId Show::add_sprite(std::optional<SpritePicture> picture, std::string words,
                        std::optional<Vec3> point, const Manner& manner) {
    if (!accepts(point, manner) || state_.sprites.size() >= most_sprites) {
        return ShowId::none;
    }
    const Bounds bounds =
        manner.thing != ThingId::none ? mover_.bounds(manner.thing) : Bounds{Vec3(), Vec3()};
    const Exhibit exhibit = exhibit_at({bounds.centre()}, manner);
    const Vec3 above = y_axis * ((bounds.size().y + exhibit.size) / 2 + show_tuning.sprite_gap);
    const ShowId id = new_id();
    state_.sprites.set(
        id, {exhibit, picture, std::move(words), point ? *point - bounds.centre() : above});
    return id;
}

bool Show::move(ShowId id, Vec3 point) {
    if (!within_level(point)) {
        return false;
    }
    if (Emitter* emitter = state_.emitters.find(id)) {
        Exhibit& exhibit = emitter->exhibit;
        exhibit.place = joints_.end_at(exhibit.place.thing, {point, where(exhibit).rotation});
        emitter->all_over = false;
        return true;
    }
    if (Sprite* sprite = state_.sprites.find(id)) {
        sprite->offset = point - where(sprite->exhibit).position;
        return true;
    }
    return false;
}

bool Show::remove(ShowId id) {
    const bool was_here =
        state_.emitters.contains(id) || state_.marks.contains(id) || state_.sprites.contains(id);
    state_.emitters.erase(id);
    state_.marks.erase(id);
    state_.sprites.erase(id);
    return was_here;
}

void Show::hand_over(RunId from, RunId to) {
    const auto hand_over_in = [&](auto& table) {
        for (auto& [id, shown] : table) {
            shown.exhibit.owner = shown.exhibit.owner == from ? to : shown.exhibit.owner;
        }
    };
    hand_over_in(state_.emitters);
    hand_over_in(state_.marks);
    hand_over_in(state_.sprites);
}

void Show::end(RunId run) {
    const auto is_its = [&](const Exhibit& exhibit) { return exhibit.owner == run; };
    remove_those(state_.emitters, is_its);
    remove_those(state_.sprites, is_its);
    for (ShowState::Definition& definition : state_.definitions) {
        definition.owner = definition.owner == run ? RunId{} : definition.owner;
    }
    // What a living run has defined counts again at once.
    std::ranges::stable_partition(state_.definitions, [](const ShowState::Definition& definition) {
        return definition.owner == RunId{};
    });
}

void Show::remove_marks_of(RunId run) {
    remove_those(state_.marks, [&](const Exhibit& exhibit) { return exhibit.owner == run; });
}

void Show::tick() {
    std::erase_if(state_.definitions, [](const ShowState::Definition& definition) {
        return definition.owner == RunId{};
    });
}

void Show::forget(ThingId id) {
    const auto is_on_it = [&](const Exhibit& exhibit) { return exhibit.place.thing == id; };
    remove_those(state_.emitters, is_on_it);
    remove_those(state_.marks, is_on_it);
    remove_those(state_.sprites, is_on_it);
}

bool Show::accepts(std::optional<Vec3> point, const Manner& manner) const {
    const bool has_thing = manner.thing != ThingId::none;
    return (has_thing ? things_.find(manner.thing) != nullptr : point.has_value()) &&
           within_level(point.value_or(Vec3())) && std::isfinite(manner.size) &&
           is_finite(manner.direction.value_or(y_axis)) &&
           is_finite(manner.colour.value_or(Vec3()));
}

Vec3 Show::heading(const Manner& manner) const {
    if (manner.direction || manner.thing == ThingId::none) {
        return normalized_or(manner.direction.value_or(y_axis), y_axis);
    }
    return mover_.pose(manner.thing).rotation * z_axis;
}

Exhibit Show::exhibit_at(const Pose& frame, const Manner& manner) const {
    return {joints_.end_at(manner.thing, frame), std::clamp(manner.size, smallest, largest),
            manner.colour, journal_.now(), manner.owner};
}

} // namespace romp
