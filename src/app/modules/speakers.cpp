#include "app/modules/speakers.hpp"

#include "app/settings/preferences.hpp"

#include <fmt/format.h>

namespace romp {

void Speakers::start(Modules& modules) {
    modules_ = &modules;
    log_ = &modules.log();
    // Making all the sounds takes a while, which the first frame needn't wait for. A recording must
    // be whole, and two mixers can't be made at once.
    if (std::exchange(aloud_, false)) {
        Mixer::prepare();
        opening_ = std::async(record_to_ ? std::launch::deferred : std::launch::async,
                              Mixer::open_speakers);
    }
    if (record_to_ && !recorder_) {
        recorder_ = or_throw(Mixer::open_recorder());
    }
}

void Speakers::advance(float seconds) {
    if (opening_.valid() &&
        opening_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
        take_speakers();
    }
    const Preferences::Volumes& volumes = preferences_of(*modules_).volumes;
    // Squared, since the ear hears half the level as much more than half as loud.
    const auto gain = [&](float volume) { return std::pow(volumes.master * volume, 2.0f); };
    list_.effects_volume = gain(volumes.effects);
    list_.music_volume = gain(volumes.music);
    list_.seconds = seconds;
    if (speakers_) {
        speakers_->play(list_);
    }
    if (recorder_) {
        recorder_->play(list_);
        recorder_->record(seconds);
    }
    list_.sounds.clear();
    list_.lasting.clear();
    list_.files.clear();
    list_.music = {};
    list_.ambience = {};
    // Both have met the same ones.
    if (Mixer* mixer = speakers_ ? speakers_.get() : recorder_.get()) {
        for (Error& problem : mixer->take_problems()) {
            log_->error(std::move(problem));
        }
    }
}

void Speakers::take_speakers() {
    if (auto opened = opening_.get()) {
        speakers_ = *std::move(opened);
    } else {
        log_->note(opened.error().sentence);
    }
}

void Speakers::stop() {
    if (opening_.valid()) {
        take_speakers();
    }
    if (!recorder_ || !record_to_) {
        return;
    }
    if (recorder_->recording_was_cut_short()) {
        log_->note(fmt::format("{} holds only the first {} seconds, which is the limit.",
                               record_to_->string(), Mixer::longest_recording_seconds));
    }
    or_throw(recorder_->save_wav(*record_to_));
}

void Speakers::listen_from(Vec3 position, Vec3 facing) {
    list_.listener = position;
    list_.facing = facing;
}

} // namespace romp
