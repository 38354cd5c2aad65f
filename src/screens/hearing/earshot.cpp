#include "screens/hearing/earshot.hpp"

#include "base/sort_stably.hpp"
#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    float cell = 0.5f;
    Falloff close_falloff{.full_level_metres = 4, .power = 1};
    float quietest_level = 0.002f;
    std::size_t most_sources = 128;
    Tick ticks_between_traces = 8;
    /// Past the first of these in a tick, old paths wait. Past the second, new ones don't look for
    /// a door or a room until their turn comes.
    std::size_t rays_for_old_paths = 300;
    std::size_t rays_for_new_paths = 1500;
    float easing = 0.2f;
    /// Anything faster has been put somewhere else, and hasn't travelled there.
    float top_speed = 100;
    /// A sound that bends less than this has only passed a pillar, and is in the same room.
    float slight_detour = 0.7f;
} earshot_tuning;

std::optional<Vec3> middle_of(const Systems& systems, ThingId thing) {
    if (systems.things.find(thing) == nullptr) {
        return std::nullopt;
    }
    const BodyId body = systems.creatures.main_body(thing);
    return systems.physics.has_body(body) ? systems.physics.centre_of_mass(body)
                                          : std::optional<Vec3>();
}

} // namespace

Falloff falloff_for(const Listener& listener) {
    return listener.is_close ? earshot_tuning.close_falloff : Falloff{};
}

float level_at(const Listener& listener, Vec3 point, float volume) {
    return volume * falloff_for(listener).gain_at(glm::distance(point, listener.position));
}

Earshot::Key Earshot::Key::at(Vec3 point, ThingId thing) {
    if (thing != ThingId::none) {
        return {Kind::thing, {std::to_underlying(thing)}};
    }
    const Vec3 cell = point / earshot_tuning.cell;
    return {Kind::cell, {std::llround(cell.x), std::llround(cell.y), std::llround(cell.z)}};
}

void Earshot::follow(const Systems& systems, const Listener& listener) {
    ++now_;
    rays_spent_ = 0;
    listener_ = listener;
    rooms_.follow(systems, listener);
    std::erase_if(sources_, [this](const auto& each) { return each.second.until < now_; });
    PooledList<Source*> due;
    for (auto& [key, source] : sources_) {
        const std::optional<Vec3> middle = middle_of(systems, source.thing);
        const Vec3 anchor =
            middle.value_or(source.thing == ThingId::none ? source.point : source.anchor);
        const Vec3 moved = anchor - std::exchange(source.anchor, anchor);
        source.point += middle ? moved : Vec3();
        if (const Vec3 velocity = moved / tick_seconds;
            glm::length(velocity) < earshot_tuning.top_speed) {
            source.velocity = glm::mix(source.velocity, velocity, 0.4f);
        }
        listen_for(systems, source);
        if (source.is_heard && now_ - source.traced_at >= earshot_tuning.ticks_between_traces) {
            due.push_back(&source);
        }
    }
    // The loudest go first, but a quiet one that has waited long enough gets its turn.
    sort_stably(due, std::greater(), [this](const Source* source) {
        return level_at(listener_, source->point, source->volume) *
               seconds_in(now_ - source->traced_at);
    });
    for (Source* source : due) {
        if (rays_spent_ < earshot_tuning.rays_for_old_paths) {
            trace(systems, *source);
        }
    }
    for (auto& [key, source] : sources_) {
        ease(systems, source, earshot_tuning.easing);
    }
}

SourceId Earshot::keep(const Systems& systems, const Key& key, Vec3 point, ThingId thing,
                       float volume, float seconds) {
    if (!is_finite(point)) {
        return SourceId::none;
    }
    if (sources_.size() >= earshot_tuning.most_sources && !sources_.contains(key)) {
        sources_.erase(std::ranges::min_element(
            sources_, {}, [](const auto& each) { return each.second.traced_at; }));
    }
    const auto [kept, is_new] = sources_.try_emplace(key);
    Source& source = kept->second;
    source.point = point;
    // Others share their source with sounds that may still be ringing.
    source.volume = key.kind == Key::Kind::hum ? volume : std::max(source.volume, volume);
    source.until = std::max(source.until, now_ + std::lround(seconds * ticks_per_second));
    // Another sound nearby isn't the first one moving.
    if (is_new || key.kind == Key::Kind::cell || key.kind == Key::Kind::cue) {
        source.anchor = middle_of(systems, thing).value_or(point);
    }
    if (is_new) {
        source.thing = thing;
        source.velocity = systems.velocity(thing).value_or(Vec3());
        source.arrival.source = SourceId{++last_id_};
        ease(systems, source, 1);
    }
    listen_for(systems, source);
    return source.arrival.source;
}

void Earshot::listen_for(const Systems& systems, Source& source) {
    const bool is_heard =
        level_at(listener_, source.point, source.volume) > earshot_tuning.quietest_level;
    if (!std::exchange(source.is_heard, is_heard) && is_heard) {
        trace(systems, source);
        ease(systems, source, 1);
    }
}

void Earshot::trace(const Systems& systems, Source& source) {
    const Acoustics& acoustics = *systems.acoustics;
    const bool is_thorough = rays_spent_ < earshot_tuning.rays_for_new_paths;
    SoundRays rays(systems, {listener_.thing, source.thing});
    const Vec3 start = rays.come_out(source.point);
    const Vec3 ears = rays.come_out(listener_.position);
    const float straight = glm::distance(start, ears);
    source.traced_at = now_;
    source.path =
        acoustics.is_on(SoundSwitch::walls)
            ? trace_sound(rays, start, ears, is_thorough && acoustics.is_on(SoundSwitch::doors))
            : SoundPath{.from = start, .metres = straight};
    const bool is_elsewhere = source.path.way == SoundPath::Way::through ||
                              source.path.metres > straight + earshot_tuning.slight_detour;
    Arrival& arrival = source.arrival;
    arrival.room_share = is_elsewhere ? 1 : 1 - rooms_.here().enclosure;
    if (is_thorough) {
        arrival.room = arrival.room_share > 0.15f ? rooms_.find(rays, start, source.path.from) : 0;
    }
    rays_spent_ += rays.count();
}

void Earshot::ease(const Systems& systems, Source& source, float share) const {
    const SoundPath& path = source.path;
    const bool bends = path.way == SoundPath::Way::round;
    Arrival& arrival = source.arrival;
    source.shift = glm::mix(source.shift, bends ? path.from - source.point : Vec3(), share);
    arrival.from = source.point + source.shift;
    arrival.metres = glm::length(source.shift) + glm::distance(arrival.from, listener_.position);
    arrival.gain *= std::pow(path.muffling.gain / arrival.gain, share);
    arrival.treble *= std::pow(path.muffling.treble / arrival.treble, share);

    // A camera's swoops would make everything warble, so only ears that are on a thing count.
    const Vec3 toward = normalized_or(source.point - listener_.position, {});
    const float closing = glm::dot(systems.velocity(listener_.thing).value_or(Vec3()), toward);
    const float doppler =
        (speed_of_sound + closing) / (speed_of_sound + glm::dot(source.velocity, toward));
    arrival.pitch =
        systems.acoustics->is_on(SoundSwitch::doppler) ? std::clamp(doppler, 0.5f, 2.0f) : 1;
}

void Earshot::clear() {
    sources_.clear();
    rooms_ = {};
}

const Arrival* Earshot::arrival(SourceId id) const {
    const auto found = std::ranges::find(
        sources_, id, [](const auto& each) { return each.second.arrival.source; });
    return found != sources_.end() ? &found->second.arrival : nullptr;
}

void Earshot::tell(SoundList& list) const {
    list.listener = listener_.position;
    list.facing = listener_.facing;
    rooms_.tell(list);
    list.arrivals.clear();
    for (const auto& [key, source] : sources_) {
        list.arrivals.push_back(source.arrival);
    }
}

} // namespace romp
