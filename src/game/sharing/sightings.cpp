#include "game/sharing/sightings.hpp"

#include "game/world.hpp"

namespace romp {

const Sighting* Sightings::find(ThingId id) const {
    const auto found = slots_.find(id);
    return found != slots_.end() ? &by_slot_[found->second] : nullptr;
}

std::uint32_t Sightings::take_slot() {
    if (free_slots_.empty()) {
        by_slot_.emplace_back();
        return static_cast<std::uint32_t>(by_slot_.size() - 1);
    }
    const std::uint32_t slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
}

void Sightings::forget_old_parts(Frame frame) {
    looks_.emplace_back(frame, next_mark());
    while (frame - looks_.front().first > logged_frames) {
        looks_.pop_front();
    }
    // Waiting for half to be old makes this cheap on average.
    if (const LogMark old = looks_.front().second - first_mark_; old > log_.size() / 2) {
        log_.erase(log_.begin(), log_.begin() + static_cast<std::ptrdiff_t>(old));
        first_mark_ += old;
    }
}

void Sightings::look(const World& world, Frame frame, const PooledSet<ThingId>& arrivals,
                     bool has_jumped) {
    moved_.clear();
    cut_.clear();
    forget_old_parts(frame);
    // Both run in id order, so whatever this passes over has gone.
    auto known = slots_.begin();
    const auto drop_those_before = [&](std::optional<ThingId> id) {
        for (; known != slots_.end() && (!id || known->first < *id); known = slots_.erase(known)) {
            by_slot_[known->second] = {};
            free_slots_.push_back(known->second);
        }
    };
    for (const auto& [id, thing] : world.things().all()) {
        drop_those_before(id);
        if (known == slots_.end() || known->first != id) {
            known = slots_.emplace_hint(known, id, take_slot());
        }
        const std::uint32_t slot = known++->second;
        Sighting& last = by_slot_[slot];
        seen_.take(world, id, thing);
        const bool is_new = last.thing != id || arrivals.contains(id);
        const bool is_still =
            !is_new && last.motion.form == seen_.form && last.motion.parts == seen_.parts;
        if (is_still && last.motion.resting) {
            continue;
        }
        const bool is_cut = is_new || (has_jumped && !is_still);
        seen_.resting = is_still || (is_cut && thing.is_fixed());
        const bool is_alike = !is_cut && last.motion.parts.size() == seen_.parts.size();
        last.thing = id;
        last.slot = slot;
        last.mark = next_mark();
        last.alike_since = is_alike ? last.alike_since : last.mark;
        last.frame = frame;
        last.position = seen_.place();
        log_.append_range(seen_.parts);
        std::swap(last.motion, seen_);
        (is_cut ? cut_ : moved_).push_back(slot);
    }
    drop_those_before(std::nullopt);
}

} // namespace romp
