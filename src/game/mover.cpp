#include "game/mover.hpp"

namespace romp {
namespace {

struct MoverTuning {
    /// A blow pushes a heavier prop as hard as it would this mass, and so moves it less.
    float heaviest = 40;
    float blow_share = 0.8f;
    float blow_spin_share = 0.3f;
    /// A glide takes longer than it was asked to, sooner than go faster than these.
    float top_speed = 100;
    float top_turning_speed = 40;
    float longest_glide_seconds = 3600;
};

constexpr MoverTuning mover_tuning;

Glide::Span span_of(Tick now, float seconds) {
    const float ticks = std::min(seconds, mover_tuning.longest_glide_seconds) * ticks_per_second;
    return {now, std::max(Tick{1}, static_cast<Tick>(std::round(ticks)))};
}

float share_done(const Glide::Span& span, Tick now) {
    return span.ticks == 0 ? 1 : progress(0, seconds_in(span.ticks), seconds_in(now - span.began));
}

/// A turn starts and ends gently, as a door does.
float angle_at(const Glide& glide, Tick now) {
    return glide.turn * eased(0, 1, share_done(glide.turning, now));
}

Pose pose_at(const Glide& glide, Tick now) {
    return {glm::mix(glide.from.position, glide.to, share_done(glide.moving, now)),
            turn_by_yaw(angle_at(glide, now)) * glide.from.rotation};
}

} // namespace

Mover::Mover(Things& things, Creatures& creatures, const Joints& joints, Physics& physics,
             const Journal& journal)
    : things_(things), creatures_(creatures), joints_(joints), physics_(physics),
      journal_(journal) {}

Pose Mover::pose(ThingId id) const {
    const Creature* creature = creatures_.find(id);
    if (creature == nullptr) {
        return physics_.pose(things_.at(id).body);
    }
    return {creature->ragdoll ? bounds(id).bottom_centre()
                              : physics_.pose(things_.at(id).body).position,
            turn_by_yaw(creature->yaw)};
}

Vec3 Mover::velocity(ThingId id) const {
    return physics_.velocity(creatures_.main_body(id)).linear;
}

Bounds Mover::bounds(ThingId id) const {
    if (const Creature* creature = creatures_.find(id)) {
        return creature->rig->bounds(creatures_.poses(id));
    }
    return physics_.bounds(things_.at(id).body);
}

void Mover::push(ThingId id, Vec3 velocity, std::optional<Vec3> point) {
    const Thing& thing = things_.at(id);
    if (creatures_.find(id) != nullptr) {
        creatures_.push(id, velocity, point);
    } else if (point) {
        const float share =
            mover_tuning.blow_share * std::min(mover_tuning.heaviest / thing.mass(), 1.0f);
        physics_.push(thing.body, velocity * share, *point, mover_tuning.blow_spin_share);
    } else {
        physics_.push(thing.body, velocity, {}, 0);
    }
}

void Mover::move(ThingId id, Vec3 to, float seconds) {
    steady(id);
    const Vec3 from = pose(id).position;
    if (Glide* glide = seconds > 0 ? glide_of(id) : nullptr) {
        glide->from.position = from;
        glide->to = to;
        glide->moving = span_of(
            journal_.now(), std::max(seconds, glm::distance(from, to) / mover_tuning.top_speed));
        return;
    }
    for (const ThingId part : assembly_of(id)) {
        stop_gliding(part);
        shift(part, {to - from});
        const Creature* creature = creatures_.find(part);
        if (creature != nullptr && creature->ragdoll) {
            creature->ragdoll->set_velocity(physics_, {});
        } else {
            physics_.set_velocity(things_.at(part).body, {});
        }
    }
}

void Mover::turn(ThingId id, float angle, float seconds) {
    steady(id);
    if (Glide* glide = seconds > 0 ? glide_of(id) : nullptr) {
        const float done = angle_at(*glide, journal_.now());
        glide->from.rotation = glm::normalize(turn_by_yaw(done) * glide->from.rotation);
        glide->turn += angle - done;
        glide->turning =
            span_of(journal_.now(),
                    std::max(seconds, std::abs(glide->turn) / mover_tuning.top_turning_speed));
        return;
    }
    turn(id, turn_by_yaw(angle));
}

void Mover::turn(ThingId id, Quat by) {
    const Pose origin{pose(id).position};
    const Pose change = origin * Pose{{}, by} * origin.inverse();
    for (const ThingId part : assembly_of(id)) {
        shift(part, change);
        if (Glide* glide = state_.find(part)) {
            glide->from.rotation = glm::normalize(change.rotation * glide->from.rotation);
        }
    }
}

void Mover::resize(ThingId id, std::optional<float> size) {
    const float ground = physics_.ground_height(bounds(id).centre());
    const float floor = std::min(bounds(id).low.y - ground, 0.0f);
    things_.restyle(id, things_.at(id).origin.paint, size);

    // Each part closes the gap to one that is nearer to the resized thing.
    const std::vector<ThingId> parts = assembly_of(id);
    for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
        for (const JointId each : joints_.of(*part)) {
            const Joint& joint = joints_.all().at(each);
            if (joint.is_rigid() &&
                std::find(parts.begin(), part, joint.other_than(*part)) != part) {
                const auto [first, second] = joints_.ends_of(joint);
                shift(*part, {joint.ends[0].thing == *part ? second - first : first - second});
                break;
            }
        }
    }
    float lowest = 0;
    for (const ThingId part : parts) {
        if (things_.at(part).is_fixed()) {
            return;
        }
        lowest = std::min(lowest, bounds(part).low.y - ground);
    }
    if (lowest < floor) {
        for (const ThingId part : parts) {
            shift(part, {y_axis * -lowest});
        }
    }
}

void Mover::tick() {
    const Tick now = journal_.now();
    for (const ThingId id : state_.ids()) {
        const Glide& glide = state_.at(id);
        const Thing& thing = things_.at(id);
        const bool arrived =
            share_done(glide.moving, now) == 1 && share_done(glide.turning, now) == 1;
        if (arrived || thing.handling != Thing::Handling::gliding || thing.body == BodyId::none) {
            stop_gliding(id);
            continue;
        }
        for (const ThingId passenger : passengers_of(id)) {
            guide(passenger, pose_at(glide, now + 1) * pose(id).inverse());
        }
        if (creatures_.find(id) != nullptr) {
            creatures_.turn(id, angle_at(glide, now + 1) - angle_at(glide, now));
            physics_.guide(thing.body, {pose_at(glide, now + 1).position,
                                        turn_by_yaw(creatures_.find(id)->yaw)});
        } else {
            physics_.guide(thing.body, pose_at(glide, now + 1));
        }
    }
}

void Mover::steady(ThingId id) {
    if (creatures_.find(id) != nullptr) {
        creatures_.steady(id);
    }
}

Glide* Mover::glide_of(ThingId id) {
    if (things_.at(id).body == BodyId::none) {
        return nullptr;
    }
    if (things_.at(id).handling != Thing::Handling::gliding || !state_.contains(id)) {
        const Pose now = pose(id);
        state_.set(id, {.from = now, .to = now.position});
        things_.set_handling(id, Thing::Handling::gliding);
    }
    return &state_.at(id);
}

void Mover::stop_gliding(ThingId id) {
    forget(id);
    if (things_.at(id).handling == Thing::Handling::gliding) {
        things_.set_handling(id, Thing::Handling::none);
    }
}

void Mover::forget(ThingId id) {
    if (state_.contains(id)) {
        for (const ThingId passenger : passengers_of(id)) {
            things_.set_handling(passenger, Thing::Handling::none);
        }
        state_.erase(id);
    }
}

PooledList<ThingId> Mover::passengers_of(ThingId id) const {
    PooledList<ThingId> passengers{id};
    for (std::size_t next = 0; next < passengers.size(); ++next) {
        for (const ThingId child : things_.family().children_of(passengers[next])) {
            const Thing& thing = things_.at(child);
            if (!thing.with_parent && thing.body != BodyId::none && !state_.contains(child) &&
                thing.handling != Thing::Handling::carried) {
                passengers.push_back(child);
            }
        }
    }
    passengers.erase(passengers.begin());
    return passengers;
}

void Mover::guide(ThingId id, const Pose& change) {
    if (things_.at(id).handling != Thing::Handling::gliding) {
        things_.set_handling(id, Thing::Handling::gliding);
    }
    Pose target = change * pose(id);
    if (creatures_.find(id) != nullptr) {
        creatures_.turn(id, yaw_of(change.rotation * z_axis));
        target.rotation = turn_by_yaw(creatures_.find(id)->yaw);
    }
    physics_.guide(things_.at(id).body, target);
}

void Mover::shift(ThingId id, const Pose& change) {
    if (creatures_.find(id) != nullptr) {
        creatures_.shift(id, change);
    } else {
        physics_.set_pose(things_.at(id).body, change * pose(id));
    }
}

bool Mover::is_held_in_place(std::span<const ThingId> assembly) const {
    return std::ranges::any_of(assembly, [this](ThingId id) {
        const auto is_a_fixture = [&](JointId each) {
            const Joint& joint = joints_.all().at(each);
            return joint.is_rigid() && joint.other_than(id) == ThingId::none;
        };
        const Creature* creature = creatures_.find(id);
        return things_.at(id).handling != Thing::Handling::none ||
               (creature != nullptr && creature->held) ||
               std::ranges::any_of(joints_.of(id), is_a_fixture);
    });
}

std::vector<ThingId> Mover::assembly_of(ThingId id) const {
    return things_.family().with_descendants(joined_to({id}, joints_.all(), Through::rigid_joints));
}

} // namespace romp
