// The values that screens show of a round without being told: those of Romp's own HUD and ending,
// and `game` and `key`, which any screen may use.
#pragma once

#include "app/modules/controls.hpp"
#include "game/world.hpp"

namespace romp {

class RoundFacts {
public:
    /// What the world doesn't know.
    struct Setting {
        double tick = 0; ///< Between the last two.
        Vec2 corner{};   ///< Of the room that the palette leaves, in dp.
        bool can_share = false;
    };

    /// Says so, if a round that nobody could win has just begun.
    void ask_for_a_goal(const World& world);
    void after_tick(const World& world);
    void clear() { *this = {}; }
    void advance(float seconds);

    // What each gives is good until it is next asked. The first two give null when there is nothing
    // to show.
    const Datum* for_hud(const World& world, const Controls& controls, const Setting& setting);
    const Datum* for_ending(const World& world, const Setting& setting);
    const Datum& of_game(const World& world);
    const Datum& of_keys(const World& world, const Controls& controls);

private:
    struct News {
        std::int64_t id = 0;
        std::string text;
        float age = 0;
        Vec3 point{};
        Vec3 colour{1};
    };

    void add_news();

    Datum hud_;
    Datum ending_;
    Datum game_;
    Datum keys_;
    std::vector<News> toasts_;
    std::vector<News> pop_ups_;
    std::int64_t last_id_ = 0;
    float seconds_since_hurt_ = 100;
};

} // namespace romp
