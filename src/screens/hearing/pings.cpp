#include "screens/hearing/pings.hpp"

#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    float seconds_between = 0.2f;
    float seconds_between_knocks = 0.08f;
    float warning_metres = 4;
    float slowest_warning_seconds = 0.7f;
    float drop_pitch = 0.4f;
    float heard_metres = 2;
} ping_tuning;

/// A flying camera pings from the place that it looks at.
Vec3 feet_of(const Systems& systems, const Listener& listener) {
    if (listener.thing != ThingId::none) {
        return systems.bounds(listener.thing).bottom_centre();
    }
    const Vec3 place = listener.is_close ? listener.position : listener.target;
    const auto floor = systems.physics.cast_ray({place + 0.1f * y_axis, -y_axis}, Sounding::reach);
    return floor ? floor->point : place;
}

Sound ping_for(const Sounding& found, Vec3 ears) {
    Sound sound{.cue = found.kind == Sounding::Kind::open ? Cue::chime : Cue::ping,
                .position = ears + found.way * ping_tuning.heard_metres};
    if (found.kind == Sounding::Kind::wall) {
        // An octave for each four times nearer.
        sound.pitch = std::sqrt(3 / std::max(found.metres, 0.5f));
        sound.volume = 1 - 0.4f * found.metres / Sounding::reach;
    } else if (found.kind == Sounding::Kind::drop) {
        sound.pitch = ping_tuning.drop_pitch;
    }
    return sound;
}

} // namespace

void Pings::go_round(const Systems& systems, const Listener& listener) {
    if (coming_.empty()) {
        blips_.clear();
        coming_.append_range(
            sound_all_round(systems, feet_of(systems, listener), listener.facing, listener.thing));
    }
}

void Pings::add(const Systems& systems, const Listener& listener, bool warns,
                std::vector<Sound>& sounds) {
    for (Blip& blip : blips_) {
        blip.age += tick_seconds;
    }
    std::erase_if(blips_, [](const Blip& blip) { return blip.age > shown_seconds; });
    quiet_seconds_ += tick_seconds;
    if (second_knock_ && quiet_seconds_ >= ping_tuning.seconds_between_knocks) {
        sounds.push_back(*second_knock_);
        second_knock_.reset();
    }
    if (quiet_seconds_ < ping_tuning.seconds_between) {
        return;
    }
    const Creature* walker = warns ? systems.creatures.find(listener.thing) : nullptr;
    if (coming_.empty() && walker != nullptr && glm::length(walker->intent.velocity) > 0.1f) {
        const Sounding ahead =
            sound_out(systems, feet_of(systems, listener), walker->intent.velocity, listener.thing);
        const float farness = ahead.metres / ping_tuning.warning_metres;
        if (farness < 1 && quiet_seconds_ >= farness * ping_tuning.slowest_warning_seconds) {
            blips_.clear();
            coming_.push_back(ahead);
        }
    }
    if (coming_.empty()) {
        return;
    }
    sounds.push_back(ping_for(coming_.front(), listener.position));
    if (coming_.front().kind == Sounding::Kind::drop) {
        second_knock_ = sounds.back();
    }
    blips_.push_back({coming_.front()});
    coming_.pop_front();
    quiet_seconds_ = 0;
}

} // namespace romp
