// Owns the mixers. Other modules add to its sound list, and each step it plays them aloud, into a
// recording, or both.
#pragma once

#include "app/modules.hpp"
#include "audio/sound.hpp"
#include "base/boxed.hpp"

namespace romp {

struct SoundList;

class Speakers final : public Module {
public:
    Speakers(bool aloud, std::optional<std::filesystem::path> record_to);
    ~Speakers() override;
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    Declaration declare() const override { return {.name = "sound"}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void stop() override;

    void play(const Sound& sound);
    /// For the next step only, so call it in each.
    void keep_playing(Music music);
    /// What the next step will play. Its sounds are forgotten after that.
    SoundList& list();
    /// Records into that file from now on, besides any recording of the whole run. With none, it
    /// stops and saves.
    void record_into(const std::optional<std::filesystem::path>& file);

private:
    struct State;

    void take_speakers();

    Boxed<State> state_;
};

} // namespace romp
