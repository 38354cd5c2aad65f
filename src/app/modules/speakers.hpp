// Owns the mixers. Other modules add to its sound list, and each step it plays them aloud, into a
// recording, or both.
#pragma once

#include "app/modules.hpp"
#include "audio/mixer.hpp"

#include <future>

namespace romp {

class Speakers final : public Module {
public:
    Speakers(bool aloud, std::optional<std::filesystem::path> record_to)
        : aloud_(aloud), record_to_(std::move(record_to)) {}

    Declaration declare() const override { return {.name = "sound"}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void stop() override;

    void play(const Sound& sound) { list_.sounds.push_back(sound); }
    /// For the next step only, so call it in each.
    void keep_playing(std::span<const LastingSound> sounds) { list_.lasting.append_range(sounds); }
    void keep_playing(Music music) { list_.music = std::move(music); }
    void keep_playing(const Ambience& ambience) { list_.ambience = ambience; }
    void play_file(FileSound sound) { list_.files.push_back(std::move(sound)); }
    void listen_from(Vec3 position, Vec3 facing);

private:
    void take_speakers();

    bool aloud_; ///< Until it begins to open them.
    std::future<Result<std::unique_ptr<Mixer>>> opening_;
    std::optional<std::filesystem::path> record_to_;
    const Modules* modules_ = nullptr;
    Log* log_ = nullptr;
    std::unique_ptr<Mixer> speakers_;
    std::unique_ptr<Mixer> recorder_;
    SoundList list_;
};

} // namespace romp
