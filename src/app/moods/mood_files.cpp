#include "app/moods/mood_files.hpp"

#include "base/text.hpp"
#include "game/sky/sky.hpp"
#include "ship/folders.hpp"
#include "world/moods/mood_file.hpp"

namespace romp {
namespace {

constexpr float seconds_between_looks_at_moods = 0.5f;

} // namespace

void MoodFiles::start(Modules& modules) {
    log_ = &modules.log();
    simulation_ = &modules.get<Simulation>();
    react(0);
}

void MoodFiles::react(float seconds) {
    seconds_until_look_ -= seconds;
    if (folder_ && seconds_until_look_ <= 0) {
        seconds_until_look_ = seconds_between_looks_at_moods;
        if (tripwire_.is_tripped()) {
            tripwire_.watch(*folder_);
            look(*folder_);
        }
    }
}

void MoodFiles::look(const std::filesystem::path& folder) {
    for (const std::string& name : files_in(folder, Depth::top)) {
        const std::filesystem::path path = folder / name;
        const std::string mood = path.stem().string();
        if (!lower_case(name).ends_with(".json")) {
            continue;
        }
        if (files_.size() == most_moods && !files_.contains(mood)) {
            if (!std::exchange(has_too_many_, true)) {
                log_->error(
                    {fmt::format("A game can have up to {} moods.", most_moods), path.string()});
            }
            continue;
        }
        std::error_code gone;
        const auto written = std::filesystem::last_write_time(path, gone);
        const auto [known, is_new] = files_.try_emplace(mood);
        if (std::exchange(known->second.written, written) == written && !is_new) {
            continue;
        }
        if (const Result<Atmosphere> read = load_mood(path)) {
            known->second.atmosphere = std::make_shared<const Atmosphere>(*read);
            simulation_->send(command::AddMood{mood, known->second.atmosphere});
        } else {
            log_->error(read.error());
        }
    }
}

void MoodFiles::after_opening(const World& world) {
    after_jump(world);
}

void MoodFiles::after_jump(const World& world) {
    for (const auto& [name, file] : files_) {
        const Atmosphere* known = world.systems().sky->mood(name);
        if (file.atmosphere && (known == nullptr || *known != *file.atmosphere)) {
            simulation_->send(command::AddMood{name, file.atmosphere});
        }
    }
}

void MoodFiles::after_tick(const World& world) {
    const std::string& name = world.settings().daylight.mood;
    if (name == checked_name_) {
        return;
    }
    checked_name_ = name;
    if (const Sky& sky = *world.systems().sky; !name.empty() && sky.mood(name) == nullptr) {
        log_->note(fmt::format("There is no mood called {}, so it is a sunny day. There are: {}.",
                               in_quotes(name), listed(sky.mood_names())));
    }
}

} // namespace romp
