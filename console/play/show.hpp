// What scripts have asked to be seen and heard, and the `Sight` and `Noises` that come of it.
#pragma once

#include "play/play.hpp"

#include <optional>

namespace romp::console {

struct Run;

/// Where something is: with a thing, and that far from it; or at a point; or with the player.
struct Whereabouts {
    Thing thing;
    std::optional<Vec> point;
};

class Show {
public:
    struct Sprite {
        Sign sign;
        Line words;
        Whereabouts where;
        Tick until = 0; ///< With 0, for as long as its run.
        const Run* run = nullptr;
        Whole id = 0;
    };
    struct Loop {
        Name sound = 0;
        Whereabouts where;
        Number volume;
        Number pitch;
        const Run* run = nullptr;
        Whole id = 0;
    };

    Hud& hud() { return sight_.hud; }
    const Hud& hud() const { return sight_.hud; }
    Mist& fog() { return sight_.fog; }
    ShortList<Sprite, Sight::most_sprites>& sprites() { return sprites_; }
    ShortList<Loop, 8>& loops() { return loops_; }
    Whole next_id() { return ++last_id_; }

    /// Null takes the row away. False if there is no room.
    bool set_row(Name name, const HudRow* row);
    void say(Thing speaker, const Line& words);
    void pop_up(const Line& words, const Vec& place, Colour colour);
    void burst(const Burst& burst);
    void fade_to(Number amount, Tick ticks, Colour colour);
    void sound(Name sound, const std::optional<Vec>& place, Number volume = 1, Number pitch = 1,
               std::uint16_t loop = 0);
    void print(Text line);
    void fault(const Line& words);

    void forget(Thing thing);
    void forget(const Run& run);
    void begin_tick();
    void tick();

    const Sight& compose();
    const Noises& noises() const { return noises_; }
    Text printed() const { return {printed_.begin(), printed_.end()}; }

private:
    void add_passing(const Sprite& sprite);

    Sight sight_;
    std::array<Name, decltype(Hud::rows)::most> row_names_{};
    ShortList<Sprite, Sight::most_sprites> sprites_;
    ShortList<Sprite, Sight::most_passing> passing_;
    ShortList<Loop, 8> loops_;
    Whole last_id_ = 0;
    Tick said_until_ = 0;
    Tick fault_until_ = 0;
    Number fade_from_;
    Number fade_to_;
    Tick fade_began_ = 0;
    Tick fade_ticks_ = 0;
    Noises noises_;
    ShortList<char, 4096> printed_;
};

} // namespace romp::console
