#include "play/rules.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    Tick away = 66; ///< From losing a life to coming back.
    Tick fade = 16;
    Tick loud_seconds = 5;
    /// So that a jump which was meant for the game doesn't dismiss the card.
    Tick least_on_the_card = 45;
    Number apart = 0.8; ///< Between players who step in together.
} rules_tuning;

Vec beside(const Vec& place, Angle yaw, int player) {
    const int steps = player % 2 == 0 ? player / 2 : -(player + 1) / 2;
    return place + direction_of(plus(yaw, quarter_turn)) * (rules_tuning.apart * steps);
}

} // namespace

void Rules::begin() {
    const Level& level = world().level;
    set_checkpoint(level->spawn, static_cast<Angle>(level->spawn_yaw));
    Hud& hud = world().show.hud();
    hud.score = luggage().score;
    hud.shows_score = hud.score != 0;
    hud.lives = std::exchange(luggage().lives, -1);
    hud.has_next_level = level->number + 1 < level->listed_levels;
}

bool Rules::heed_pads() {
    Hud& hud = world().show.hud();
    const Players& players = world().players;
    if (hud.phase == Phase::playing) {
        hud.is_paused ^= players.has_anyone_pressed(Pad::start);
        wants_restart_ |= hud.is_paused && players.has_anyone_pressed(Pad::select);
    } else if (world().now - hud.ended > rules_tuning.least_on_the_card &&
               players.has_anyone_pressed(Pad::cross | Pad::start)) {
        if (hud.phase == Phase::lost) {
            restart();
        } else if (hud.has_next_level) {
            go_to(world().level->number + 1);
        } else {
            go_to(0);
            luggage().score = 0;
            luggage().lives = -1;
        }
    }
    return hud.is_paused;
}

void Rules::go_to(int level) {
    wanted_level_ = level;
    luggage().score = world().show.hud().score;
    luggage().lives = world().show.hud().lives > 0 ? world().show.hud().lives : -1;
}

bool Rules::end(Phase phase, Text words) {
    Hud& hud = world().show.hud();
    if (hud.phase != Phase::playing) {
        return false;
    }
    hud.phase = phase;
    hud.ended = world().now;
    hud.last_words = words;
    const bool is_won = phase == Phase::won;
    world().scripts.raise({.name = name_of(is_won ? "Won" : "Lost"), .text = hud.last_words});
    world().show.sound(name_of(is_won ? "fanfare" : "sigh"), {});
    return true;
}

bool Rules::lose_life(Player& player) {
    Hud& hud = world().show.hud();
    if (hud.phase != Phase::playing || player.back_at > 0) {
        return false;
    }
    hud.lives -= hud.lives > 0 ? 1 : 0;
    world().scripts.raise({.name = name_of("LifeLost"),
                           .point = player.walker != nullptr ? player.walker->position : Vec{},
                           .player = player.index + 1});
    if (hud.lives == 0) {
        return end(Phase::lost, {});
    }
    player.back_at = world().now + rules_tuning.away;
    return true;
}

void Rules::set_checkpoint(const Vec& place, Angle yaw) {
    checkpoint_ = place;
    checkpoint_yaw_ = yaw;
}

void Rules::admit(Player& player) const {
    if (world().level->is_on_foot != 0) {
        player.step_in(beside(checkpoint_, checkpoint_yaw_, player.index), checkpoint_yaw_);
    }
}

void Rules::tick() {
    // The others play on, so the picture fades only for someone who is alone.
    const bool fades = world().players.count() == 1;
    for (Player& player : world().players) {
        // The level's scripts have had their turn to say where that is, or to do it themselves.
        if (world().now == 0 && player.is_here()) {
            admit(player);
        }
        if (player.back_at == 0) {
            continue;
        }
        if (const Tick wait = player.back_at - world().now; wait == rules_tuning.fade && fades) {
            has_faded_ = true;
            world().show.fade_to(1, rules_tuning.fade - 2, 0);
        } else if (wait == 0) {
            player.return_to(beside(checkpoint_, checkpoint_yaw_, player.index), checkpoint_yaw_);
            if (std::exchange(has_faded_, false)) {
                world().show.fade_to(0, rules_tuning.fade, 0);
            }
        }
    }
    if (world().show.hud().phase == Phase::playing) {
        run_clock();
    }
}

void Rules::run_clock() {
    ++played_;
    Tick& left = world().show.hud().time_left;
    // Scripts hear TimeUp in between, and may give more.
    if (left == 0) {
        end(Phase::lost, "Time's up!");
    } else if (left == 1) {
        left = 0;
        world().scripts.raise({.name = name_of("TimeUp")});
    } else if (left > 1) {
        --left;
        if (left % ticks_per_second == 0 && left / ticks_per_second <= rules_tuning.loud_seconds) {
            world().show.sound(name_of("click"), {});
        }
    }
}

} // namespace romp::console
