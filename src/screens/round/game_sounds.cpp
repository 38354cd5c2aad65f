#include "screens/round/game_sounds.hpp"

#include "app/modules/open_game.hpp"
#include "app/modules/speakers.hpp"
#include "audio/sound_list.hpp"
#include "world/show_names.hpp"

namespace romp {
namespace {

/// The music makes way for the fanfare, and for the pause menu.
constexpr float ducked = 0.3f;

} // namespace

std::filesystem::path GameSounds::in_game(const std::string& file) const {
    const auto* open = modules_->find<OpenGame>();
    return open != nullptr && open->game() != nullptr ? open->game()->folder / file : "";
}

void GameSounds::after_tick(const World& world) {
    for (const Event& event : world.events()) {
        if (event.kind == Event::Kind::played) {
            modules_->get<Speakers>().list().files.push_back(
                {in_game(event.text), event.amount > 0 ? std::optional(event.point) : std::nullopt,
                 event.size});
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
