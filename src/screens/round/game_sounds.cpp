#include "screens/round/game_sounds.hpp"

#include "app/modules/open_game.hpp"
#include "app/modules/speakers.hpp"
#include "audio/music/jukebox.hpp"
#include "audio/sound_list.hpp"
#include "screens/hearing/world_sounds.hpp"
#include "world/show_names.hpp"

namespace romp {
namespace {

/// The music makes way for the fanfare, and for the pause menu.
constexpr float ducked = 0.3f;
/// The mixer starts no more than these at once.
constexpr std::size_t most_placed_files = 8;

} // namespace

std::filesystem::path GameSounds::in_game(const std::string& file) const {
    const auto* open = modules_->find<OpenGame>();
    return open != nullptr && open->game() != nullptr ? open->game()->folder / file : "";
}

void GameSounds::after_tick(const World& world) {
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::played) {
            FileSound sound{.file = in_game(event.text), .volume = event.size};
            std::vector<FileSound>& files = modules_->get<Speakers>().list().files;
            if (event.amount > 0 && files.size() < most_placed_files) {
                sound.position = event.point;
                sound.source = modules_->get<WorldSounds>().track(event.point, event.size,
                                                                  Jukebox::longest_sound_seconds);
            }
            files.push_back(std::move(sound));
        }
    }
}

void GameSounds::react(float /*seconds*/) {
    const Simulation& simulation = modules_->get<Simulation>();
    const Systems& systems = simulation.world().systems();
    const Staging& staging = systems.theatre.now();
    const bool is_a_tune =
        staging.music.empty() || std::ranges::contains(tune_names, staging.music);
    const bool makes_way = systems.rules.is_over() || simulation.is_paused();
    modules_->get<Speakers>().keep_playing(Music{is_a_tune ? staging.music : "",
                                                 is_a_tune ? "" : in_game(staging.music),
                                                 staging.music_volume * (makes_way ? ducked : 1)});
}

} // namespace romp
