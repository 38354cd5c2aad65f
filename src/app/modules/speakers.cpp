#include "app/modules/speakers.hpp"

#include "app/settings/preferences.hpp"
#include "audio/mixer.hpp"
#include "audio/sound_list.hpp"

#include <fmt/format.h>

#include <future>

namespace romp {
namespace {

/// A mixer that records, and the file that it is for.
struct Tape {
    std::optional<std::filesystem::path> file;
    std::unique_ptr<Mixer> mixer;

    Result<> save(Log& log) const {
        if (!mixer || !file) {
            return {};
        }
        if (mixer->recording_was_cut_short()) {
            log.note(fmt::format("{} holds only the first {} seconds, which is the limit.",
                                 file->string(), Mixer::longest_recording_seconds));
        }
        return mixer->save_wav(*file);
    }
};

} // namespace

struct Speakers::State {
    bool aloud = false; ///< Until it begins to open them.
    std::future<Result<std::unique_ptr<Mixer>>> opening;
    const Modules* modules = nullptr;
    Log* log = nullptr;
    std::unique_ptr<Mixer> speakers;
    /// Only while their device has gone.
    std::optional<float> seconds_until_retry;
    std::future<bool> reconnecting;
    bool has_said_it_has_gone = false;
    Tape whole_run;
    Tape excerpt;
    SoundList list;

    void stay_connected(float seconds);
};

// Looking for a device can take longer than a frame, so another thread does it.
void Speakers::State::stay_connected(float seconds) {
    constexpr float retry_seconds = 3;
    if (!speakers || (!seconds_until_retry && speakers->is_connected())) {
        return;
    }
    if (!reconnecting.valid()) {
        seconds_until_retry = seconds_until_retry.value_or(0) - seconds;
        if (*seconds_until_retry <= 0) {
            reconnecting = std::async(std::launch::async, &Mixer::reconnect, speakers.get());
        }
    } else if (reconnecting.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        if (reconnecting.get()) {
            seconds_until_retry.reset();
            has_said_it_has_gone = false;
            return log->note(fmt::format("The sound now goes to {}.", speakers->device_name()));
        }
        seconds_until_retry = retry_seconds;
        if (!std::exchange(has_said_it_has_gone, true)) {
            log->error(
                {"The sound device has gone, so Romp will be silent until one is plugged in.",
                 "sound"});
        }
    }
}

Speakers::Speakers(bool aloud, std::optional<std::filesystem::path> record_to) {
    state_->aloud = aloud;
    state_->whole_run.file = std::move(record_to);
}

Speakers::~Speakers() = default;

void Speakers::start(Modules& modules) {
    State& state = *state_;
    state.modules = &modules;
    state.log = &modules.log();
    // Making all the sounds takes a while, which the first frame needn't wait for. A recording must
    // be whole, and two mixers can't be made at once.
    if (std::exchange(state.aloud, false)) {
        Mixer::prepare();
        state.opening =
            std::async(state.whole_run.file ? std::launch::deferred : std::launch::async,
                       Mixer::open_speakers);
    }
    if (state.whole_run.file && !state.whole_run.mixer) {
        state.whole_run.mixer = or_throw(Mixer::open_recorder());
    }
}

void Speakers::advance(float seconds) {
    State& state = *state_;
    if (state.opening.valid() &&
        state.opening.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
        take_speakers();
    }
    state.stay_connected(seconds);
    const Preferences::Volumes& volumes = preferences_of(*state.modules).volumes;
    // Squared, since the ear hears half the level as much more than half as loud.
    const auto gain = [&](float volume) { return std::pow(volumes.master * volume, 2.0f); };
    SoundList& list = state.list;
    list.effects_volume = gain(volumes.effects);
    list.music_volume = gain(volumes.music);
    list.voices_volume = gain(volumes.voices);
    list.ambience_volume = gain(volumes.ambience);
    list.seconds = seconds;
    bool has_told = false;
    // Sounds that were started with no device would all go off when one came.
    Mixer* const speakers = state.seconds_until_retry ? nullptr : state.speakers.get();
    for (Mixer* mixer : {speakers, state.whole_run.mixer.get(), state.excerpt.mixer.get()}) {
        if (mixer == nullptr) {
            continue;
        }
        mixer->play(list);
        mixer->record(seconds);
        // They all meet the same ones.
        if (std::vector<Error> problems = mixer->take_problems(); !std::exchange(has_told, true)) {
            for (Error& problem : problems) {
                state.log->error(std::move(problem));
            }
        }
    }
    list.sounds.clear();
    list.lasting.clear();
    list.files.clear();
    list.feed.clear();
    list.music = {};
    list.ambience = {};
}

void Speakers::take_speakers() {
    if (auto opened = state_->opening.get()) {
        state_->speakers = *std::move(opened);
    } else {
        state_->log->note(opened.error().sentence);
    }
}

void Speakers::stop() {
    if (state_->opening.valid()) {
        take_speakers();
    }
    record_into(std::nullopt);
    if (state_->log != nullptr) {
        or_throw(state_->whole_run.save(*state_->log));
    }
}

void Speakers::play(const Sound& sound) {
    state_->list.sounds.push_back(sound);
}

void Speakers::keep_playing(Music music) {
    state_->list.music = std::move(music);
}

SoundList& Speakers::list() {
    return state_->list;
}

void Speakers::record_into(const std::optional<std::filesystem::path>& file) {
    Tape& tape = state_->excerpt;
    if (tape.file == file) {
        return;
    }
    if (const Result<> saved = std::exchange(tape, {.file = file}).save(*state_->log); !saved) {
        state_->log->error(saved.error());
    }
    if (!file) {
        return;
    }
    if (state_->opening.valid()) {
        take_speakers();
    }
    if (auto opened = Mixer::open_recorder()) {
        tape.mixer = *std::move(opened);
    } else {
        state_->log->error(opened.error());
    }
}

} // namespace romp
