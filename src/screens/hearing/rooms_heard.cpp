#include "screens/hearing/rooms_heard.hpp"

namespace romp {
namespace {

constexpr struct {
    Tick ticks_between = 8;
    int paths = 32;
    int first_paths = 96;
    /// The mean is of fewer measurings on the move, so that it keeps up.
    int most_measurings = 12;
    int most_on_the_move = 3;
    float jump_metres = 3;
    Tick stale_ticks = Tick{2} * ticks_per_second;
    /// Another room is kept for at least the first of these, and at most the second.
    Tick safe_ticks = ticks_per_second / 2;
    Tick kept_ticks = Tick{10} * ticks_per_second;
} rooms_tuning;

Reverb reverb_of(const MeasuredRoom& room) {
    return {room.decay(), room.size(), room.wetness()};
}

/// By more than chance would have it.
bool is_another_room(const MeasuredRoom& one, const MeasuredRoom& other) {
    return std::abs(one.enclosure - other.enclosure) > 0.3f ||
           std::abs(one.absorption.y - other.absorption.y) > 0.15f;
}

} // namespace

void RoomsHeard::follow(const Systems& systems, const Listener& listener) {
    ++now_;
    for (std::optional<Other>& other : others_) {
        if (other && now_ - other->used_at > rooms_tuning.kept_ticks) {
            other.reset();
        }
    }
    const float moved = glm::distance(measured_from_.value_or(Vec3(1e9f)), listener.position);
    const bool has_jumped = moved > rooms_tuning.jump_metres;
    if (!has_jumped && now_ % rooms_tuning.ticks_between != 0) {
        return;
    }
    SoundRays rays(systems, {listener.thing});
    const MeasuredRoom room =
        measure_room(rays, rays.come_out(listener.position),
                     has_jumped ? rooms_tuning.first_paths : rooms_tuning.paths, now_);
    measured_from_ = listener.position;
    measurings_ = has_jumped || is_another_room(room, here_)
                      ? 1
                      : std::min(measurings_ + 1, moved > 0.1f ? rooms_tuning.most_on_the_move
                                                               : rooms_tuning.most_measurings);
    here_ = blend(here_, room, 1 / static_cast<float>(measurings_));
}

std::size_t RoomsHeard::find(const SoundRays& rays, Vec3 point, Vec3 from) {
    if (!is_roofed(rays, point)) {
        return 0;
    }
    const auto measured = [&] { return measure_room(rays, point, rooms_tuning.first_paths, now_); };
    for (std::size_t index = 0; index < others_.size(); ++index) {
        if (std::optional<Other>& other = others_.at(index);
            other && glm::distance(other->anchor, point) < 2 * other->room.size() + 1 &&
            rays.is_clear(point, other->anchor)) {
            if (now_ - other->measured_at > rooms_tuning.stale_ticks) {
                other->room = blend(other->room, measured(), 0.5f);
                other->measured_at = now_;
            }
            other->from = from;
            other->used_at = now_;
            return index + 1;
        }
    }
    const auto idle_ticks = [this](const std::optional<Other>& other) {
        return other ? now_ - other->used_at : rooms_tuning.kept_ticks + 1;
    };
    const auto oldest = std::ranges::max_element(others_, {}, idle_ticks);
    if (idle_ticks(*oldest) < rooms_tuning.safe_ticks) {
        return 0;
    }
    *oldest = Other{point, from, measured(), now_, now_};
    return oldest - others_.begin() + 1;
}

void RoomsHeard::tell(SoundList& list) const {
    list.rooms = {reverb_of(here_)};
    list.shelter = here_.enclosure;
    for (std::size_t index = 0; index < others_.size(); ++index) {
        if (const std::optional<Other>& other = others_.at(index)) {
            list.rooms.at(index + 1) = reverb_of(other->room);
            list.rooms.at(index + 1).from = other->from;
        }
    }
}

} // namespace romp
