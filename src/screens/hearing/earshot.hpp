// Keeps track of the places that are making sounds, and of how each reaches the ears, so that a
// bell dulls as the door shuts on it. It spends only so many rays in a tick.
#pragma once

#include "base/pool.hpp"
#include "game/hearing/sound_path.hpp"
#include "screens/hearing/rooms_heard.hpp"

#include <map>

namespace romp {

Falloff falloff_for(const Listener& listener);
/// How loud a sound would be at the ears with nothing in its way.
float level_at(const Listener& listener, Vec3 point, float volume);

class Earshot {
public:
    /// Sounds with the same key share a source.
    struct Key {
        enum class Kind : std::uint8_t { cell, thing, hum, cue };

        Kind kind = Kind::cell;
        std::array<std::int64_t, 3> numbers{};

        static Key at(Vec3 point, ThingId thing = ThingId::none);
        auto operator<=>(const Key&) const = default;
    };

    /// Call after each tick, before `keep`.
    void follow(const Systems& systems, const Listener& listener);
    /// There is a source at `point` for that much longer, which moves with `thing`. No rays are
    /// spent on it while it is too quiet to hear.
    SourceId keep(const Systems& systems, const Key& key, Vec3 point, ThingId thing, float volume,
                  float seconds);
    void clear();

    /// Null once it has fallen silent.
    const Arrival* arrival(SourceId id) const;
    void tell(SoundList& list) const;
    /// On paths, since `follow` began.
    std::size_t rays_spent() const { return rays_spent_; }

private:
    struct Source {
        Vec3 point{};
        ThingId thing = ThingId::none;
        Vec3 anchor{}; ///< The middle of its thing, or else its point, at the last tick.
        Vec3 velocity{};
        float volume = 0;
        bool is_heard = false; ///< Its path means nothing while it isn't.
        Tick until = 0;
        Tick traced_at = 0;
        SoundPath path;
        Vec3 shift{}; ///< From its point to where it is heard.
        Arrival arrival;
    };

    /// Finds its path at once if it has just come within hearing.
    void listen_for(const Systems& systems, Source& source);
    void trace(const Systems& systems, Source& source);
    /// Takes its arrival that share of the way to its path.
    void ease(const Systems& systems, Source& source, float share) const;

    Listener listener_;
    RoomsHeard rooms_;
    PooledMap<Key, Source> sources_;
    std::uint32_t last_id_ = 0;
    Tick now_ = 0;
    std::size_t rays_spent_ = 0;
};

} // namespace romp
