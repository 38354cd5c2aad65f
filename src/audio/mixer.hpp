// Plays each frame's `SoundList` through OpenAL Soft, either aloud or into a recording.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <memory>

namespace romp {

struct SoundList;

/// Use all mixers from one thread.
class Mixer {
public:
    /// Call it before opening one on another thread, since it changes the environment.
    static void prepare();
    static constexpr float longest_recording_seconds = 600;

    static Result<std::unique_ptr<Mixer>> open_speakers();
    /// Needs no sound device. Time passes for it only in `record`.
    static Result<std::unique_ptr<Mixer>>
    open_recorder(float longest_seconds = longest_recording_seconds);

    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Moves the ears and starts the sounds.
    void play(const SoundList& list);
    /// With the files that it couldn't play.
    std::vector<Error> take_problems();

    /// Adds the next `seconds` to a recorder's recording, until that is full.
    void record(float seconds);
    /// Whether `record` has had to leave something out.
    bool recording_was_cut_short() const;
    /// 16-bit stereo at 48 kHz.
    Result<> save_wav(const std::filesystem::path& path) const;

    std::string device_name() const;
    /// False once the device has been unplugged, or has failed.
    bool is_connected() const;
    /// Goes on with whichever device is now the usual one. False if there is none.
    bool reconnect();

private:
    struct State;

    explicit Mixer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace romp
