// The whole program, run a frame at a time, and what is checked and counted after each.
#pragma once

#include "app/modules/simulation.hpp"
#include "screens/toy_box.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

namespace romp::test {

class Sitting {
public:
    /// With no window, only one frame in `draws_every` is drawn.
    Sitting(bool has_window, int draws_every);

    /// Throws at the first thing that is wrong.
    void run(int frames);
    void stop();
    bool is_over() const { return !box_ || modules().find<Simulation>() == nullptr; }

    Modules& modules() const { return box_->modules(); }
    const World& world() const { return modules().get<Simulation>().world(); }
    long frames() const { return frames_; }
    /// "play", "walk", "build", "look" or "menus".
    std::string place() const;

    Scratch scratch;
    /// How often each thing was seen to happen, such as "placed crate" or "walk by pad".
    std::map<std::string, int> seen;
    /// The names of the scripts that the player has changed, and so may have broken.
    std::set<std::string> meddled_with;

private:
    void count();
    void check_log();
    void check_numbers() const;

    Log log_;
    std::unique_ptr<ToyBox> box_;
    int draws_every_;
    long frames_ = 0;
    std::size_t errors_seen_ = 0;
    Tick tick_ = 0;
    std::string place_;
};

} // namespace romp::test
