// What scripts have asked of the sound: which effects are on, the mix, the ears, and the sounds
// that go round and round. What is then heard is worked out from this, and is no part of the world.
#pragma once

#include "assets/ambience.hpp"
#include "assets/buses.hpp"
#include "base/table.hpp"
#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

enum class RunId : std::uint32_t;

/// Those before `headphones` are on until a script says otherwise. The rest are the player's.
enum class SoundSwitch : std::uint8_t {
    reverb,
    walls,
    doors,
    doppler,
    footsteps,
    rolling,
    ducking,
    headphones,
    marks,
    pings,
};
inline constexpr auto sound_switch_names =
    std::to_array<std::string_view>({"reverb", "walls", "doors", "doppler", "footsteps", "rolling",
                                     "ducking", "headphones", "marks", "pings"});

inline constexpr auto hum_names =
    std::to_array<std::string_view>({"buzz", "putt", "glug", "crackle", "sizzle"});

/// A point of the world, or one in a thing's own space.
struct SoundSpot {
    Vec3 point{};
    ThingId thing = ThingId::none;

    void fields(this auto& self, auto&& field) {
        field("point", self.point);
        field("thing", self.thing);
    }
};

/// A sound that goes on until it is stopped.
struct Hum {
    std::string name; ///< One of `hum_names`.
    SoundSpot spot;
    float volume = 1;
    float pitch = 1;
    RunId owner{};

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("spot", self.spot);
        field("volume", self.volume);
        field("pitch", self.pitch);
        field("owner", self.owner);
    }
};

struct AcousticsState {
    struct Duck {
        float gain = 1;
        Tick until = 0;

        void fields(this auto& self, auto&& field) {
            field("gain", self.gain);
            field("until", self.until);
        }
    };

    Table<SoundSwitch, bool> switches;
    Table<Bus, float> volumes;
    Table<Bus, Duck> ducks;
    /// In place of the mood's.
    Table<Ambient, float> ambience;
    std::optional<SoundSpot> ears;
    Table<std::int64_t, Hum> hums;
    std::int64_t last_hum = 0;
    bool recording = false;

    void fields(this auto& self, auto&& field) {
        field("switches", self.switches);
        field("volumes", self.volumes);
        field("ducks", self.ducks);
        field("ambience", self.ambience);
        field("ears", self.ears);
        field("hums", self.hums);
        field("last_hum", self.last_hum);
        field("recording", self.recording);
    }
};

class Acoustics final : public SystemWith<AcousticsState> {
public:
    static constexpr std::size_t most_hums = 64;

    explicit Acoustics(const Journal& journal) : journal_(journal) {}

    const AcousticsState& now() const { return state_; }

    /// Nothing while no script has set it.
    std::optional<bool> setting(SoundSwitch which) const;
    bool is_on(SoundSwitch which) const {
        return setting(which).value_or(which < SoundSwitch::headphones);
    }
    float volume(Bus bus) const;
    /// The volumes, with the ducks that are under way.
    BusGains gains() const;

    void set(SoundSwitch which, std::optional<bool> on) { state_.switches.put(which, on); }
    void set_volume(Bus bus, float volume) { state_.volumes.set(bus, volume); }
    void duck(Bus bus, float gain, Tick ticks);
    void set_ambience(Ambient kind, std::optional<float> level) {
        state_.ambience.put(kind, level);
    }
    void listen_from(const std::optional<SoundSpot>& ears) { state_.ears = ears; }
    void record(bool on) { state_.recording = on; }

    /// Nothing when there is no room.
    std::optional<std::int64_t> start(Hum hum);
    /// Null once it has stopped.
    Hum* hum(std::int64_t id) { return state_.hums.find(id); }
    void stop(std::int64_t id) { state_.hums.erase(id); }
    void hand_over(RunId from, RunId to);
    /// Stops the hums of a script that has stopped.
    void end(RunId run);

    void forget(ThingId thing) override;

private:
    const Journal& journal_;
};

} // namespace romp
