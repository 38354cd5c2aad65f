// The round: its lives, its clock, its end, and which level comes next.
#pragma once

#include "play/players.hpp"

namespace romp::console {

class Rules {
public:
    static constexpr int most_lives = 99;

    void begin();
    /// Start pauses, and Cross goes on from the last card. True while it is paused.
    bool heed_pads();
    void tick();

    bool end(Phase phase, Text words);
    bool lose_life(Player& player);
    void set_checkpoint(const Vec& place, Angle yaw);
    /// Steps them in at the checkpoint, if this game is played on foot.
    void admit(Player& player) const;
    Tick played() const { return played_; }

    void restart() { wants_restart_ = true; }
    bool wants_restart() const { return wants_restart_; }
    /// The score and the lives go along.
    void go_to(int level);
    int wanted_level() const { return wanted_level_; }

private:
    void run_clock();

    Vec checkpoint_;
    Angle checkpoint_yaw_ = 0;
    Tick played_ = 0;
    bool has_faded_ = false;
    bool wants_restart_ = false;
    int wanted_level_ = -1;
};

} // namespace romp::console
