#include "audio/music/jukebox.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace romp {
namespace {

constexpr struct {
    float fade_seconds = 0.7f;
    /// Together they outlast a long frame.
    std::size_t buffers = 6;
    int buffers_a_second = 8;
    std::size_t most_decks = 3;
    std::size_t most_loaded_bytes = std::size_t{128} << 20;
} jukebox_tuning;

void fill_buffer(ALuint buffer, std::span<const float> samples, int channels, int rate) {
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                 samples.data(), static_cast<ALsizei>(samples.size_bytes()), rate);
}

/// As mono, since only that can come from a place.
Result<Samples> whole_of(MusicTrack& track, const std::filesystem::path& file) {
    Samples mono;
    Samples part(std::size_t{8192} * track.channels());
    while (const std::size_t count = track.read(part)) {
        for (std::size_t at = 0; at < count; at += track.channels()) {
            mono.push_back((part[at] + part[at + track.channels() - 1]) / 2);
        }
        if (std::cmp_greater(mono.size(), track.rate() * Jukebox::longest_sound_seconds)) {
            return fail({fmt::format("A sound may last {} seconds. audio.music plays longer ones.",
                                     Jukebox::longest_sound_seconds),
                         file.string()});
        }
    }
    return mono;
}

} // namespace

class Jukebox::Deck {
public:
    explicit Deck(std::unique_ptr<MusicTrack> track)
        : track_(std::move(track)), buffers_(jukebox_tuning.buffers) {
        alGenSources(1, &source_);
        alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
        idle_ = buffers_;
    }

    ~Deck() {
        alDeleteSources(1, &source_);
        alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    }

    Deck(const Deck&) = delete;
    Deck& operator=(const Deck&) = delete;

    void keep_going(const SoundList& list, const Soundstage& stage) {
        gain = approach(gain, wanted, list.seconds / jukebox_tuning.fade_seconds);
        stage.place(source_, {.bus = Bus::music, .gain = gain});
        ALint played = 0;
        for (alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played); played > 0; --played) {
            alSourceUnqueueBuffers(source_, 1, &idle_.emplace_back());
        }
        while (!idle_.empty() && queue(idle_.back())) {
            idle_.pop_back();
        }
        ALint state = 0;
        alGetSourcei(source_, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) {
            alSourcePlay(source_);
        }
    }

    float gain = 0;
    float wanted = 0;

private:
    /// False for a track with nothing in it.
    bool queue(ALuint buffer) {
        Samples samples(std::size_t(track_->rate() / jukebox_tuning.buffers_a_second) *
                        track_->channels());
        std::size_t count = 0;
        for (bool has_restarted = false; count < samples.size();) {
            const std::size_t more = track_->read(std::span(samples).subspan(count));
            if (std::exchange(has_restarted, more == 0) && more == 0) {
                return false;
            }
            count += more;
            if (more == 0) {
                track_->start_again();
            }
        }
        fill_buffer(buffer, samples, track_->channels(), track_->rate());
        alSourceQueueBuffers(source_, 1, &buffer);
        return true;
    }

    std::unique_ptr<MusicTrack> track_;
    ALuint source_ = 0;
    std::vector<ALuint> buffers_;
    std::vector<ALuint> idle_;
};

Jukebox::Jukebox(const Soundstage& stage) : stage_(stage) {
    alGenSources(static_cast<ALsizei>(sources_.size()), sources_.data());
}

Jukebox::~Jukebox() {
    forget_sounds();
    alDeleteSources(static_cast<ALsizei>(sources_.size()), sources_.data());
}

void Jukebox::play(const SoundList& list) {
    if (list.music.tune != music_.tune || list.music.file != music_.file) {
        change_music(list.music);
    } else if (!decks_.empty() && decks_.back().wanted >= 0) {
        decks_.back().wanted = list.music.volume;
    }
    for (Deck& deck : decks_) {
        deck.keep_going(list, stage_);
    }
    decks_.remove_if([](const Deck& deck) { return deck.gain <= 0 && deck.wanted < 0; });
    for (std::size_t index = 0; index < std::min(next_source_, sources_.size()); ++index) {
        stage_.keep_in_place(sources_.at(index), emissions_.at(index));
    }
    for (const FileSound& sound : list.files | std::views::take(sources_.size())) {
        start(sound);
    }
}

void Jukebox::change_music(const Music& music) {
    music_ = music;
    // Below 0, it is on its way out.
    for (Deck& deck : decks_) {
        deck.wanted = -std::numeric_limits<float>::min();
    }
    if (decks_.size() == jukebox_tuning.most_decks) {
        decks_.pop_front();
    }
    Result<std::unique_ptr<MusicTrack>> track =
        music.file.empty() ? play_tune(music.tune) : open_track(music.file);
    if (!track) {
        problems_.push_back(std::move(track).error());
    } else if (*track) {
        decks_.emplace_back(*std::move(track)).wanted = music.volume;
    }
}

void Jukebox::start(const FileSound& sound) {
    const ALuint buffer = load(sound.file).buffer;
    if (buffer == 0) {
        return;
    }
    const std::size_t index = next_source_++ % sources_.size();
    const ALuint source = sources_.at(index);
    emissions_.at(index) = {
        .position = sound.position, .source = sound.source, .gain = sound.volume};
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    stage_.place(source, emissions_.at(index));
    alSourcePlay(source);
}

const Jukebox::Loaded& Jukebox::load(const std::filesystem::path& file) {
    std::error_code missing;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, missing);
    const auto known = loaded_.find(file);
    if (known != loaded_.end() && known->second.written == written) {
        return known->second;
    }
    std::size_t bytes = 0;
    for (const auto& [path, each] : loaded_) {
        bytes += each.bytes;
    }
    if (known != loaded_.end() || bytes > jukebox_tuning.most_loaded_bytes) {
        forget_sounds();
    }
    Loaded& loaded = loaded_[file] = {.written = written};
    const Result<> read = open_track(file).and_then([&](const std::unique_ptr<MusicTrack>& track) {
        return whole_of(*track, file).transform([&](const Samples& samples) {
            alGenBuffers(1, &loaded.buffer);
            fill_buffer(loaded.buffer, samples, 1, track->rate());
            loaded.bytes = samples.size() * sizeof(float);
        });
    });
    if (!read) {
        problems_.push_back(read.error());
    }
    return loaded;
}

void Jukebox::forget_sounds() {
    for (const ALuint source : sources_) {
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, 0);
    }
    for (const auto& [file, each] : std::exchange(loaded_, {})) {
        alDeleteBuffers(1, &each.buffer);
    }
}

} // namespace romp
