// Sound that is read a little at a time: a file, or one of Romp's own tunes.
#pragma once

#include "audio/synth.hpp"
#include "base/error.hpp"

#include <filesystem>
#include <memory>
#include <span>

namespace romp {

class MusicTrack {
public:
    virtual ~MusicTrack() = default;
    /// 1 or 2.
    virtual int channels() const = 0;
    virtual int rate() const = 0;
    /// With the channels in turn. Gives how many samples there were, which is 0 at the end.
    virtual std::size_t read(std::span<float> samples) = 0;
    virtual void start_again() = 0;
};

/// WAV, Ogg, FLAC or MP3. Any channels after the first two are left out.
Result<std::unique_ptr<MusicTrack>> open_track(const std::filesystem::path& file);
/// It never ends. Null for an unknown name.
std::unique_ptr<MusicTrack> play_tune(std::string_view name);

} // namespace romp
