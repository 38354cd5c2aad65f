// Turns what happens in the world into a list of sounds, each as it would reach the ears.
#pragma once

#include "app/modules/simulation.hpp"
#include "audio/sound.hpp"
#include "base/boxed.hpp"

namespace romp {

class Pings;
class SoundMarks;
struct Listener;
struct SoundList;

class WorldSounds final : public Module, public TickWatcher {
public:
    /// What `sound.record` records goes in that folder. With none, it does nothing.
    explicit WorldSounds(std::optional<std::filesystem::path> recordings);
    ~WorldSounds() override;
    WorldSounds(const WorldSounds&) = delete;
    WorldSounds& operator=(const WorldSounds&) = delete;

    /// It doesn't need speakers, since the marks and the pings are seen too.
    Declaration declare() const override { return {"world sounds", {"simulation"}}; }
    void start(Modules& modules) override;
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void advance(float seconds) override;

    /// For a sound that another module starts at `point`.
    SourceId track(Vec3 point, float volume, float seconds);
    void ping();

    bool is_recording() const;
    const Listener& listener() const;
    const SoundMarks& marks() const;
    const Pings& pings() const;

private:
    struct State;

    /// Build and a new round change the world between ticks, and tell nobody.
    void notice_new_start(const World& world);
    void record(float seconds);
    void gather_sounds(const World& world);
    void gather_lasting_sounds(const World& world);
    /// All of the list but its sounds.
    void tell(SoundList& list) const;

    Boxed<State> state_;
};

} // namespace romp
