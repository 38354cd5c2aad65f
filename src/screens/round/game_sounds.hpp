// Plays the music and the sound files that a game asks for, at the player's volumes.
#pragma once

#include "app/modules/simulation.hpp"

namespace romp {

class GameSounds final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"game sounds", {"simulation", "sound"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void after_tick(const World& world) override;
    void react(float seconds) override;

private:
    std::filesystem::path in_game(const std::string& file) const;

    Modules* modules_ = nullptr;
};

} // namespace romp
