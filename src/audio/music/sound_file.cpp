#include "audio/music/track.hpp"

#include <sndfile.h>

namespace romp {
namespace {

using SoundFile = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

class FileTrack final : public MusicTrack {
public:
    FileTrack(SoundFile file, const SF_INFO& about) : file_(std::move(file)), about_(about) {}

    int channels() const override { return std::min(about_.channels, 2); }
    int rate() const override { return about_.samplerate; }
    void start_again() override { sf_seek(file_.get(), 0, SEEK_SET); }

    std::size_t read(std::span<float> samples) override {
        const std::size_t frames = samples.size() / channels();
        std::vector<float> all(frames * about_.channels);
        const sf_count_t got = sf_readf_float(file_.get(), all.data(), sf_count_t(frames));
        std::size_t count = 0;
        for (sf_count_t frame = 0; frame < got; ++frame) {
            for (const float sample : std::span(all).subspan(frame * about_.channels, channels())) {
                samples[count++] = std::isfinite(sample) ? std::clamp(sample, -1.0f, 1.0f) : 0;
            }
        }
        return count;
    }

private:
    SoundFile file_;
    SF_INFO about_;
};

} // namespace

Result<std::unique_ptr<MusicTrack>> open_track(const std::filesystem::path& file) {
    constexpr int lowest_rate = 4000;
    constexpr int highest_rate = 192'000;
    constexpr int most_channels = 8;
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
        return fail({"There is no such file.", file.string()});
    }
    SF_INFO about{};
    SoundFile opened(sf_open(file.string().c_str(), SFM_READ, &about), sf_close);
    if (!opened) {
        return fail({.sentence = "This isn't a WAV, Ogg, FLAC or MP3 file that Romp can play.",
                     .source = file.string(),
                     .detail = sf_strerror(nullptr)});
    }
    if (about.samplerate < lowest_rate || about.samplerate > highest_rate ||
        about.channels > most_channels) {
        return fail(
            {fmt::format("A sound may have up to {} channels, at {} to {} samples a second.",
                         most_channels, lowest_rate, highest_rate),
             file.string()});
    }
    return std::make_unique<FileTrack>(std::move(opened), about);
}

} // namespace romp
