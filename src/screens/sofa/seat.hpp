// One more player at this machine. A seat is a small list of the same modules that the first player
// has, with a display and controls of its own. It borrows the world, the picture and the sound.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/simulation.hpp"

namespace romp {

class Seat final : public Locator {
public:
    Seat(PlayerId id, int pad_number) : pad(pad_number), player_(id) {}

    /// Starts its modules, looking at what the first player is.
    void furnish(Modules& first_players);
    /// Stops them. It can be furnished again, in another game.
    void clear();
    bool is_furnished() const { return modules_ != nullptr; }

    PlayerId player() const { return player_; }
    const Rect& area() const { return area_; }
    void move_to(const Rect& area);
    Modules& modules() const { return *modules_; }

    /// An event from its pad.
    void feed(const SDL_Event& event) { modules_->get<Controls>().feed(event); }
    /// While it `is_hushed` the world hears nothing of its pad. True if it asked for Build, Look
    /// inside or a menu.
    bool react(float seconds, bool is_hushed);

    /// Calls each of its modules that is an `Interface`. For that long the simulation speaks for
    /// this player, so no screen or tool needs to know whose it is.
    template <class Interface>
    void each(const auto& call) {
        if (is_furnished()) {
            simulation_->speak_for(player_);
            modules_->each<Interface>(call);
            simulation_->speak_for(PlayerId::none);
        }
    }

    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;

    int pad;
    /// Which of the window's views it has. The first player's is 0.
    std::size_t place = 0;
    std::string name;
    bool is_unplugged = false;

private:
    void add_modules(Modules& first);

    PlayerId player_;
    Rect area_{{}, Vec2(1)};
    Simulation* simulation_ = nullptr;
    std::unique_ptr<Modules> modules_;
};

} // namespace romp
